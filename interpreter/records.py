"""Writes records: one line of JSON for the sources and set-up, then one line for each decision."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..dsl.limits import LANGUAGE_VERSION
from ..dsl.writing import append_to_file, replace_file
from .options import Option

if TYPE_CHECKING:
    from .state import State

RECORD_VERSION = 1
RECORD_MARK = "rulewright_record"


def _lines(history: Sequence[str], first: dict[str, Any] | None = None) -> Iterator[str]:
    """Each line takes the chance results that follow it."""
    line: dict[str, Any] | None = first
    for entry in history:
        if isinstance(entry, Option):
            if line is not None:
                yield json.dumps(line, ensure_ascii=False) + "\n"
            line = dict[str, Any](choice=str(entry))
        elif line is not None:
            line.setdefault("chance", []).append(entry)
    if line is not None:
        yield json.dumps(line, ensure_ascii=False) + "\n"


def record_text(state: State, seats: Sequence[str] = ()) -> str:
    if state.is_sample:
        raise ValueError("A sample did not come about by play, so it has no record.")
    edition, archive = state.game.ruleset.edition, state.game.ruleset.archive
    head: dict[str, Any] = {
        RECORD_MARK: RECORD_VERSION,
        "language": LANGUAGE_VERSION,
        "game": edition.game,
        "mission": edition.mission,
        "variants": edition.variants,
        "players": edition.players,
        "seed": state.seed,
        "seats": list(seats),
        "chance": [],
        "links": dict(sorted(archive.links.items())),
        "sources": dict(sorted(archive.texts.items())),
    }
    return "".join(_lines(state.history, head))


class RecordFile:
    """Keeps a file in step with a game, so that a crash loses at most the last decision."""

    def __init__(self, path: Path, seats: Sequence[str] = ()) -> None:
        self.path, self.seats = path, seats
        self._written: list[str] | None = None

    def write(self, state: State) -> None:
        written = self._written
        if written is not None and state.history[: len(written)] == written and self.path.exists():
            append_to_file(self.path, "".join(_lines(state.history[len(written) :])).encode())
        else:
            replace_file(self.path, record_text(state, self.seats).encode())
        self._written = state.history[:]
