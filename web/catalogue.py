"""The rulesets on offer. A browser names them, and no name that it sends is ever used as a path."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from ..dsl.diagnostics import Diagnostic, RulesetError, UsageError
from ..dsl.library import BUNDLED, GAME_FILE, SHEET_SUFFIXES, SUFFIXES, DiskLibrary, choices, files_in, text_at
from ..dsl.loading import check_ruleset, select
from ..dsl.wording import sentence
from ..interpreter.caching import engine_for
from ..interpreter.game import Game
from .refusals import Refusal

_KEPT_GAMES = 32


@dataclass(frozen=True)
class Setup:
    """`subject` is a game's file, or the mission or variant that is being served."""

    subject: Path
    mission: Path | None
    variants: tuple[Path, ...]
    players: int | None


@dataclass
class _Loaded:
    files: list[Path] = field(default_factory=list[Path])
    marks: set[tuple[Path, int, int]] = field(default_factory=set[tuple[Path, int, int]])
    stamp: str = ""
    result: Game | RulesetError | None = None


class Catalogue:
    def __init__(
        self, given: str | None, mission: str | None = None, variants: Sequence[str] = (), players: int | None = None
    ) -> None:
        """With nothing `given`, the bundled games. The rest is what the start page opens with."""
        path = DiskLibrary().given("game", given).path if given else None
        self.subjects = {
            _name(each): each
            for each in ([path] if path else [BUNDLED / name / GAME_FILE for name in choices("game", None)])
        }
        self._loaded: dict[Setup, _Loaded] = {}
        self._lock = threading.Lock()
        self._players, self._chosen = players, {"mission": dict[str, Path](), "variant": dict[str, Path]()}
        if mission or variants or players is not None:
            self._choose(given, mission, variants)

    def _choose(self, given: str | None, mission: str | None, variants: Sequence[str]) -> None:
        if given is None:
            raise UsageError("Name the game that --mission, --variant and --players are for.")
        selection = select(given, mission, variants, self._players)
        # Only a wrong number of players is refused here. The page shows mistakes in the rules.
        check_ruleset(selection)
        for role, sources in (("mission", [selection.mission]), ("variant", selection.variants)):
            paths = (each.path for each in sources if each and each.path and each is not selection.subject)
            self._chosen[role] = {each.stem: each for each in paths}

    def listing(self) -> list[dict[str, Any]]:
        chosen = [path for paths in self._chosen.values() for path in paths.values()]
        return [
            {
                "name": name,
                "title": _title(subject),
                "is_editable": any(not each.is_relative_to(BUNDLED) for each in (subject, *chosen)),
                "players": self._players,
            }
            | {
                f"{role}s": [
                    {"name": key, "title": _title(path), "is_chosen": key in self._chosen[role]}
                    for key, path in self._shelf(subject, role).items()
                ]
                for role in ("mission", "variant")
            }
            for name, subject in self.subjects.items()
        ]

    def _shelf(self, subject: Path, role: str) -> dict[str, Path]:
        with suppress(RulesetError, ValueError):
            selection = select(subject)
            if selection.game.path and not (role == "mission" and selection.mission):
                paths = files_in("mission" if role == "mission" else "variant", selection.game.path.parent)
                return {each.stem: each for each in paths if each != subject} | self._chosen[role]
        return self._chosen[role]

    def setup(self, wish: dict[str, Any]) -> Setup:
        """From `{game, mission, variants, players}` as a browser sent it."""
        subject, players = _one_of(self.subjects, wish.get("game")), wish.get("players")
        variants: object = wish.get("variants", ())
        if not isinstance(variants, list | tuple) or not (players is None or type(players) is int):
            raise Refusal("`variants` is a list of names, and `players` a number.")
        mission = _one_of(self._shelf(subject, "mission"), wish["mission"]) if wish.get("mission") else None
        shelf = self._shelf(subject, "variant") if variants else {}
        return Setup(
            subject, mission, tuple(sorted({_one_of(shelf, each) for each in cast("list[object]", variants)})), players
        )

    def load(self, setup: Setup) -> tuple[Game | RulesetError, str]:
        """As the files now stand, and a stamp that changes when they do."""
        with self._lock:
            loaded = self._loaded[setup] = self._loaded.pop(setup, _Loaded())
            if len(self._loaded) > _KEPT_GAMES:
                del self._loaded[next(iter(self._loaded))]
            if loaded.result is None or _marks(setup, loaded.files) != loaded.marks:
                started = time.time_ns()
                loaded.result, loaded.files = _attempt(setup)
                # A file that was saved during the load is left out, and so shows as a change next time.
                loaded.marks = {
                    each for each in _marks(setup, loaded.files) if not started <= each[1] <= time.time_ns()
                }
                loaded.stamp = f"{started:x}"
            return loaded.result, loaded.stamp


def told(error: RulesetError, setup: Setup) -> list[str]:
    """A wrong mix of variants is a player's slip, and no mistake in a file."""
    slips = [said for each in error.diagnostics if (said := _wrong_mix(each, setup))]
    return slips or [each.render() for each in error.diagnostics]


def _wrong_mix(mistake: Diagnostic, setup: Setup) -> str:
    if mistake.code not in ("variant-clash", "variant-needs") or not (own := mistake.span.source.path):
        return ""
    others = [each for each in re.findall('"([^"]+)"', mistake.message) if each != own.stem]
    paths = (path for name in others for path in (*setup.variants, *own.parent.glob("*")) if path.stem == name)
    both = _title(own), next(map(_title, paths), " and ".join(others))
    if mistake.code == "variant-needs":
        return "“{}” needs “{}”. Tick that too.".format(*both)
    return "“{}” and “{}” cannot be played together. Untick one of them.".format(*both)


def _marks(setup: Setup, files: list[Path]) -> set[tuple[Path, int, int]]:
    """They change whenever a file that this set-up reads, or could come to read, does."""
    marks: set[tuple[Path, int, int]] = set()
    for path in (path for folder in {each.parent for each in (setup.subject, *files)} for path in folder.glob("*")):
        with suppress(OSError):
            if path.suffix.lower() in SUFFIXES + SHEET_SUFFIXES:
                marks.add((path, path.stat().st_mtime_ns, path.stat().st_size))
    return marks


def _attempt(setup: Setup) -> tuple[Game | RulesetError, list[Path]]:
    selection = None
    try:
        selection = select(setup.subject, setup.mission, setup.variants, setup.players)
        result: Game | RulesetError = Game(engine_for(selection))
    except RulesetError as error:
        result = error
    return result, [each.path for each in (selection.library.sources.values() if selection else ()) if each.path]


def _one_of(known: dict[str, Path], name: object) -> Path:
    if not isinstance(name, str) or name not in known:
        raise Refusal("This server has no such game, mission or variant.", 404)
    return known[name]


def _name(path: Path) -> str:
    return path.parent.name if path.name == GAME_FILE else path.stem


def _title(path: Path) -> str:
    """Without loading it, so that a broken file has one too."""
    found = re.search(r"""(?m)^(?:(?:game|variant) +["“](.*?)["”]|title: *["']?(.*?)["']? *(?:#.*)?$)""", text_at(path))
    return (found and (found[1] or found[2])) or sentence(_name(path).replace("-", " "))
