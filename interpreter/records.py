"""Writes records: one line of JSON for the sources and set-up, then one line for each decision."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..dsl.diagnostics import RuleError
from ..dsl.limits import LANGUAGE_VERSION
from ..dsl.model.types import Type
from ..dsl.writing import append_to_file, replace_file
from .options import Option
from .position import Position
from .runtime.machine import Store
from .runtime.scripts import FromHistory, OutOfResults

RECORD_MARK = "rulewright_record"


class Transcriber:
    """Finds the labels of a game's decisions and chance results, by playing its history again."""

    def __init__(self, state: Position) -> None:
        self._follower, self._script, self._words = Position(state.engine, state.seed), FromHistory(()), list[str]()
        self.done: list[int] | None = None

    def choose(self, store: Store, outcomes: Sequence[Any], type: Type, pile: int | None) -> int:
        index = self._script.choose(store, outcomes, type, pile)
        self._words.append(self._follower.engine.labels.of_chance(store, outcomes, type)(outcomes[index]))
        return index

    def follows(self, state: Position) -> bool:
        return self.done is not None and state.history[: len(self.done)] == self.done

    def catch_up(self, state: Position) -> list[str]:
        """What is new since the last time: each decision as an Option, and each chance result as a plain string."""
        follower, self._words = self._follower, list[str]()
        self._script = FromHistory(state.history[len(self.done or ()) :])
        follower.script = self
        # A game that stopped at a fault stops here at the same one.
        with suppress(RuleError, OutOfResults):
            if self.done is None:
                follower.run(follower.engine.first_frames)
            while self._script.left and follower.moves:
                index = self._script.left.popleft()
                self._words.append(
                    follower.engine.labels.option(follower.store, follower.player, follower.moves[index])
                )
                follower.play(index)
        self.done = state.history[:]
        return self._words


def choices_made(state: Position) -> list[Option]:
    return [each for each in Transcriber(state).catch_up(state) if isinstance(each, Option)]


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


def record_text(state: Position, seats: Sequence[str] = (), transcriber: Transcriber | None = None) -> str:
    if state.is_sample:
        raise ValueError("A sample did not come about by play, so it has no record.")
    edition, archive = state.engine.ruleset.edition, state.engine.ruleset.archive
    head: dict[str, Any] = {
        RECORD_MARK: state.engine.record_version,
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
    return "".join(_lines((transcriber or Transcriber(state)).catch_up(state), head))


class RecordFile:
    """Keeps a file in step with a game, so that a crash loses at most the last decision."""

    def __init__(self, path: Path, seats: Sequence[str] = ()) -> None:
        self.path, self.seats = path, seats
        self._transcriber: Transcriber | None = None

    def write(self, state: Position) -> None:
        transcriber, self._transcriber = self._transcriber, None
        if transcriber and transcriber.follows(state) and self.path.exists():
            append_to_file(self.path, "".join(_lines(transcriber.catch_up(state))).encode())
        else:
            replace_file(self.path, record_text(state, self.seats, transcriber := Transcriber(state)).encode())
        self._transcriber = transcriber
