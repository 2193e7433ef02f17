"""The plain data that generated code reads and writes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ...dsl.model.types import Type
from ..options import Move, Option, Outcome

Store = list[Any]
# A resume point, then the locals that are still needed there.
Frame = tuple[Any, ...]
# Steps are counted down from this, and the books are brought up to date each time that it runs out.
ALLOWANCE = 1_000_000
ONLOOKER = -1


class Script(Protocol):
    """Fixes chance results, for replays, scenarios and exact analysis."""

    def choose(self, store: Store, outcomes: Sequence[Any], type: Type, pile: int | None) -> int | None:
        """The index of the outcome, or None to leave it to the generator."""
        ...


@dataclass(frozen=True, slots=True)
class Books:
    """The steps taken up to the last audit: in all, and since the last decision; and how many decisions that was."""

    steps: int = 0
    undecided: int = 0
    decisions: int = -1


_BLANK = Books()


class Machine:
    __slots__ = (
        "asked",
        "books",
        "chances",
        "decisions",
        "depth",
        "ended_by",
        "entries",
        "forced",
        "frames",
        "history",
        "is_sample",
        "memo",
        "more_lines",
        "moves",
        "outcome",
        "player",
        "script",
        "seed",
        "steps",
        "store",
        "unchecked",
    )
    store: Store
    # Innermost first. These two lists are never changed once the machine has paused, so copies share them.
    frames: list[Frame]
    moves: list[Move]
    player: int
    decisions: int
    outcome: Outcome | None
    # The reason of the rule that ended the game: its message's number, and its values.
    ended_by: tuple[int, tuple[Any, ...]] | None
    # The asking site, the actor, the prompt's values, what is picked so far, and the names that a strategy can read.
    asked: tuple[Any, ...]
    entries: list[tuple[Any, ...]]
    # What the log counts for beyond one line for each entry. Native code keeps no entries, and counts them here.
    more_lines: int
    # Each decision as the index of its move, and each chance result as the complement (~) of its outcome's index.
    history: list[int]
    # While moves are listed or endings checked the store cannot change, so costly answers are kept here.
    memo: dict[Any, Any] | None
    # Whether anything that an ending or invariant reads has changed since they were last checked.
    unchecked: bool
    is_sample: bool
    seed: int
    chances: int
    steps: int
    books: Books
    depth: int
    script: Script | None
    # Given a list, the picks that are made for a player go in it, so that the player may still name them.
    forced: list[Option] | None

    def __init__(self, store: Store, seed: int = 0) -> None:
        self.store, self.seed, self.steps, self.books = store, seed, ALLOWANCE, _BLANK
        self.frames, self.moves, self.entries, self.history = [], [], [], []
        self.player = self.chances = self.decisions = self.depth = self.more_lines = 0
        self.outcome = self.ended_by = self.script = self.forced = self.memo = None
        self.asked, self.unchecked, self.is_sample = (), True, False

    @property
    def steps_taken(self) -> int:
        return self.books.steps + ALLOWANCE - self.steps

    def looker(self, seat: int | None = None) -> Machine:
        """A machine for looking at this one's store as it is now. All that it runs shares one decision's steps."""
        looker = Machine(self.store)
        looker.player, looker.memo = ONLOOKER if seat is None else seat, {}
        return looker
