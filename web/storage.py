"""Tables on disk. Each is an ordinary record, and beside it a small file with its seats and links."""

from __future__ import annotations

import json
import secrets
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from ..analysis.seating import HUMAN
from ..dsl.writing import replace_file
from ..interpreter.records import RecordFile
from .limits import IDLE_DAYS


@dataclass(frozen=True)
class Link:
    """Whoever has `token` plays these seats. With none, they watch."""

    token: str
    seats: tuple[int, ...]


@dataclass
class Papers:
    name: str
    seats: list[str]
    links: list[Link]
    # So that a move sent before an undo cannot pass for one after it.
    undos: int = 0
    is_over: bool = False
    # Whoever has this can get the links again. Tables of the first release have none.
    host: str = ""
    # What the people call themselves, by seat; the seats that a bot plays for them; the table of the next game.
    nicknames: dict[str, str] = field(default_factory=dict[str, str])
    stand_ins: list[int] = field(default_factory=list[int])
    successor: str = ""

    def for_the_next_game(self) -> Papers:
        """Each link differs only in the table's name, so everyone can follow."""
        name = secrets.token_hex(6)
        links = [Link(at_table(name, each.token), each.seats) for each in self.links]
        return Papers(name, list(self.seats), links, host=at_table(name, self.host), nicknames=dict(self.nicknames))


def at_table(name: str, token: str) -> str:
    return token and f"{name}.{token.partition('.')[2]}"


def new_papers(seats: Sequence[str], on_one_screen: bool) -> Papers:
    name, humans = secrets.token_hex(6), tuple(at for at, each in enumerate(seats) if each == HUMAN)
    holdings = [humans] if on_one_screen or len(humans) < 2 else [(each,) for each in humans]
    links = [Link(f"{name}.{secrets.token_urlsafe(24)}", each) for each in (*holdings, *[()] * bool(humans))]
    return Papers(name, list(seats), links, host=f"{name}.{secrets.token_urlsafe(24)}")


class Storage:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder, self.papers = folder, dict[str, Papers]()
        # Files that look like a table's and cannot be read. They are left as they are.
        self.damaged: list[Path] = []
        for path in sorted(folder.glob("*.table")):
            try:
                kept = json.loads(path.read_text(encoding="utf-8"))
                links = [Link(str(each["token"]), tuple(each["seats"])) for each in kept["links"]]
                later = {key: kept[key] for key in ("host", "nicknames", "stand_ins", "successor") if key in kept}
                self.papers[path.stem] = Papers(
                    path.stem, kept["seats"], links, int(kept["undos"]), kept["is_over"], **later
                )
            except (OSError, ValueError, KeyError, TypeError):
                self.damaged.append(path)

    def record_of(self, papers: Papers) -> RecordFile:
        return RecordFile(self.folder / f"{papers.name}.record", papers.seats)

    def save(self, papers: Papers) -> None:
        content = json.dumps({"rulewright_table": 1, **asdict(papers)}).encode()
        replace_file(self.folder / f"{papers.name}.table", content, permissions=0o600)

    def is_done_with(self, papers: Papers) -> bool:
        path = self.record_of(papers).path
        return papers.is_over or not path.exists() or time.time() - path.stat().st_mtime > IDLE_DAYS * 86_400

    def retire(self, papers: Papers) -> None:
        """Its links stop working. Its record stays."""
        (self.folder / f"{self.papers.pop(papers.name).name}.table").unlink(missing_ok=True)
