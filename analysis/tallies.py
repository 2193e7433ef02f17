"""What some games came to. All of it is whole numbers, so tallies add up to the same in any order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from ..dsl.limits import STEPS
from .endings import Ending
from .explanations import Explanation, Played

# A measure's name, whose it is, and a value.
Measured = tuple[str, int | str | None, int]


class Fault(NamedTuple):
    """By the name that a record gives its file, since a worker may have no paths."""

    code: str
    source: str
    line: int


@dataclass
class Tally:
    games: int = 0
    decisions: int = 0
    truncated: int = 0
    # The games that came to an end by the rules, by their winners and whether they were tied.
    results: Counter[tuple[tuple[int, ...], bool]] = field(default_factory=Counter[tuple[tuple[int, ...], bool]])
    lengths: Counter[int] = field(default_factory=Counter[int])
    endings: Counter[Ending] = field(default_factory=Counter[Ending])
    # By the ending, and a seat that won by it.
    victories: Counter[tuple[Ending, int]] = field(default_factory=Counter[tuple[Ending, int]])
    faults: Counter[Fault] = field(default_factory=Counter[Fault])
    # By seat: the decisions that it made.
    decided: Counter[int] = field(default_factory=Counter[int])
    actions: Counter[str] = field(default_factory=Counter[str])
    # By row: as the parameter of an action, and in any other choice.
    played: Counter[int] = field(default_factory=Counter[int])
    chosen: Counter[int] = field(default_factory=Counter[int])
    # By row: how many lay anywhere but in the box, at the end of the games that were looked at.
    present: Counter[int] = field(default_factory=Counter[int])
    measures: Counter[Measured] = field(default_factory=Counter[Measured])
    # By zone: how often it was picked, and how many of each kind were seen there in `glances` looks at the board.
    picked: Counter[int] = field(default_factory=Counter[int])
    standing: Counter[tuple[str, int]] = field(default_factory=Counter[tuple[str, int]])
    glances: int = 0
    # Against the first set-up, over the seeds that both finished: by (seat, 1 for a win gained or -1 for one lost).
    paired: int = 0
    swings: Counter[tuple[int, int]] = field(default_factory=Counter[tuple[int, int]])
    # The games that ran into a limit, and the steps that they took to get there.
    at_a_limit: int = 0
    wasted_steps: int = 0
    explanation: Explanation = field(default_factory=Explanation)
    # Of one batch alone, so that memory does not grow with the games.
    each_game: list[Played] = field(default_factory=list[Played])
    # The first seed of each ending, ending at a length, and fault, and of truncation (None), with a fault's message.
    examples: dict[Hashable, tuple[int, str]] = field(default_factory=dict[Hashable, tuple[int, str]])

    @property
    def finished(self) -> int:
        return self.results.total()

    @property
    def is_hopeless(self) -> bool:
        """Whether games run into a limit so often, and so slowly, that to go on would take very long."""
        return self.wasted_steps >= 3 * STEPS and 10 * self.at_a_limit >= self.games

    def wins(self, seat: int) -> int:
        return sum(count for (winners, _), count in self.results.items() if seat in winners)

    def note(self, key: Hashable, seed: int, message: str = "") -> None:
        self.examples[key] = min(self.examples.get(key, (seed, message)), (seed, message))

    def __add__(self, other: Tally) -> Tally:
        counts = [each.name for each in fields(self) if each.name not in ("each_game", "examples")]
        both = Tally(*(getattr(self, name) + getattr(other, name) for name in counts))
        for key, example in (*self.examples.items(), *other.examples.items()):
            both.note(key, *example)
        return both
