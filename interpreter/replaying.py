"""Reads a record, and plays it again with the sources that it carries."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from ..dsl.diagnostics import RecordError, RuleError, RulesetError, UsageError
from ..dsl.json_text import json_object
from ..dsl.limits import FILE_BYTES, FILES, LANGUAGE_VERSION, RECORD_BYTES
from ..dsl.model.ruleset import Edition
from ..dsl.sources import decode, encoding_of, normalised
from ..schemas import violations
from .first_release import as_first_released
from .game import Game, State, restore
from .options import IllegalOption
from .records import RECORD_MARK
from .runtime.scripts import ByLabel, ImpossibleLabel, OutOfResults


@dataclass
class Record:
    """`moves` holds (line number, choice, chance results). `cut_short`: its last line was not whole."""

    name: str
    game: Game
    seed: int
    seats: list[str]
    first_chances: list[str]
    moves: list[tuple[int, str, list[str]]]
    cut_short: bool
    version: int

    def states(self) -> Iterator[State]:
        """One state, after set-up and again after each decision. Copy it to keep a moment."""
        state = State(self.game, self.seed)
        self._scripted(state, 1, self.first_chances, partial(state.run, self.game.engine.first_frames))
        yield state
        for line, choice, chances in self.moves:
            self._scripted(state, line, chances, partial(state.apply, choice))
            yield state

    def _scripted(self, state: State, line: int, chances: list[str], step: Callable[[], None]) -> None:
        # Format 1 could be written in the middle of a chance event.
        is_open_ended = self.version == 1 and line == (self.moves[-1][0] if self.moves else 1)
        state.script = script = ByLabel(self.game.engine.labels, chances, is_open_ended)
        try:
            step()
            problem = f"nothing here is left to chance, but it gives `{script.left[0]}`." if script.left else ""
        except IllegalOption as error:
            problem = str(error)
        except ImpossibleLabel as error:
            problem = f"the chance result `{error}` cannot happen here."
        except OutOfResults:
            problem = "a chance result is missing."
        finally:
            state.script = None
        if problem:
            raise RecordError(f"{self.name}:{line}: the record does not fit its rules: {problem}")


def is_record(path: Path) -> bool:
    if not os.path.isfile(path):
        return False
    with path.open("rb") as file:
        return RECORD_MARK in decode(file.read(64))


def read_record(path: str | os.PathLike[str]) -> Record:
    try:
        with Path(path).open("rb") as file:
            raw = file.read(RECORD_BYTES + 1)
    except OSError as error:
        raise UsageError(f"I cannot read {os.fspath(path)}: {error.strerror}.") from None
    if len(raw) > RECORD_BYTES:
        raise RecordError(f"{os.fspath(path)}: a record can be at most {RECORD_BYTES:,} bytes.")
    # A record that is cut short may end in the middle of a character.
    whole = raw.rfind(b"\n") + 1
    encoding = encoding_of(raw[: whole + whole % 2] or raw)
    return parse_record(normalised(raw.decode(encoding, errors="replace")), os.fspath(path))


def parse_record(text: str, name: str = "record") -> Record:
    lines = [(number, json_object(line)) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    head = _checked_head(lines[0][1] if lines else None, name, text.lstrip().startswith(f'{{"{RECORD_MARK}"'))
    cut_short = lines[-1][1] is None
    moves: list[tuple[int, str, list[str]]] = []
    for number, line in lines[1 : len(lines) - cut_short]:
        choice, chances = (line or {}).get("choice"), (line or {}).get("chance", [])
        if not isinstance(choice, str) or not isinstance(chances, list):
            raise RecordError(f"{name}:{number}: this line is damaged: it does not hold a decision.")
        moves.append((number, choice, [str(each) for each in cast("list[object]", chances)]))
    edition = Edition(head["game"], head["mission"], tuple(head["variants"]), int(head["players"]))
    rules = tuple(sorted(head["sources"].items())), tuple(sorted(head["links"].items())), edition
    try:
        game = restore(*rules)
    except UsageError as error:
        raise RecordError(f"{name}:1: the record is damaged. {error}") from None
    except RulesetError as error:
        raise RecordError(
            f"{name}:1: the record is damaged: its rules do not load.\n{error.diagnostics[0].render()}"
        ) from None
    version = head[RECORD_MARK]
    record = Record(name, game, int(head["seed"]), head.get("seats", []), head["chance"], moves, cut_short, version)
    return _upgraded(replace(record, game=as_first_released(*rules)), record) if version == 1 else record


def _upgraded(first: Record, today: Record) -> Record:
    """The record under today's rules, unless its game went another way under those that it was played by."""
    ending = _ending_of(first)
    return today if ending is None or ending == _ending_of(today) else first


def _ending_of(record: Record) -> object:
    """Where it leads, as far as play can tell. None if it does not fit."""
    try:
        *_, state = record.states()
    except (RecordError, RuleError):
        return None
    layout, store = record.game.engine.layout, state.store
    tracked = [store[base + owner] for field, base in layout.fields.items() for owner in field.values]
    places = [store[layout.place + piece] for piece in layout.pieces]
    return state.outcome, state.frames and state.player, places, tracked, store[layout.grants], len(state.entries)


def _checked_head(head: dict[str, Any] | None, name: str, looks_like_one: bool) -> dict[str, Any]:
    if head is None or RECORD_MARK not in head:
        problem = "the record's first line is damaged" if looks_like_one else "this is not a Rulewright record"
        raise RecordError(f"{name}:1: {problem}.")
    for key, newest in ((RECORD_MARK, Game.engine_class.record_version), ("language", LANGUAGE_VERSION)):
        if isinstance(head.get(key), int) and head[key] > newest:
            raise RecordError(f"{name}:1: this record was made by a newer Rulewright. Upgrade to open it.")
    for violation in violations("record", head):
        what = f"`{violation.path[0]}` is not what it should be" if violation.path else violation.message
        raise RecordError(f"{name}:1: the record is damaged: {what}.")
    if len(head["sources"]) > FILES or any(len(text) > FILE_BYTES for text in head["sources"].values()):
        raise RecordError(f"{name}:1: a record can hold {FILES} sources of {FILE_BYTES:,} characters each.")
    return head


def replay(record: str | os.PathLike[str]) -> State:
    """The state at the end of a record, given by its path or its text, ready to play on."""
    is_text = isinstance(record, str) and record.lstrip().startswith(f'{{"{RECORD_MARK}"')
    *_, state = (parse_record(str(record)) if is_text else read_record(record)).states()
    return state
