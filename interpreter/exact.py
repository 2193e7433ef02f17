"""States that stop at each chance event, for search and exact analysis.

Rules never pause for chance. So a state here remembers the last decision's starting point, and runs
it again with one more result fixed each time.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from .options import Decision, IllegalOption, Option, make_option
from .runtime.machine import Frame, Labeller
from .runtime.scripts import Labels, OutOfLabels
from .state import State

CHANCE = -1


class ExactState(State):
    """At a chance event `player` is CHANCE, and `options()` are its outcomes."""

    __slots__ = ("_odds", "_pending")
    stops_for_chance = True

    def __init__(self, game: Any, seed: int) -> None:
        super().__init__(game, seed)
        self._odds: dict[Option, Fraction] = {}
        self._pending: tuple[State, list[Frame], Any, tuple[str, ...]] | None = None

    def odds(self) -> dict[Option, Fraction]:
        return dict(self._odds)

    @property
    def decision(self) -> Decision | None:
        return Decision(CHANCE, "Chance decides", "") if self._pending else super().decision

    def apply(self, option: str) -> None:
        if self._pending is None:
            super().apply(option)
        elif option not in self._odds:
            raise IllegalOption(f"`{option}` cannot happen here. It can be: {', '.join(self._odds)}.")
        else:
            start, frames, answer, results = self._pending
            self.become(start)
            self._attempt(start, frames, answer, (*results, str(option)))

    def run(self, frames: list[Frame], answer: Any = None) -> None:
        self._attempt(self.copy(), frames, answer, ())

    def _attempt(self, start: State, frames: list[Frame], answer: Any, results: tuple[str, ...]) -> None:
        self.script = Labels(results)
        try:
            super().run(frames, answer)
        except OutOfLabels as event:
            self._pending, self._odds = (start, frames, answer, results), _odds(event.outcomes, event.label)
            self.player, self.offered, self.frames = CHANCE, list(self._odds), []
        finally:
            self.script = None

    def become(self, other: State) -> None:
        super().become(other)
        self._odds, self._pending = (other._odds, other._pending) if isinstance(other, ExactState) else ({}, None)

    def position(self) -> Any:
        return super().position(), self._pending and (self._pending[0].position(), self._pending[2:])


def _odds(outcomes: Sequence[Any], label: Labeller) -> dict[Option, Fraction]:
    counts = Counter(label(outcome)[1] for outcome in outcomes)
    return {make_option(text, (), (text,)): Fraction(count, len(outcomes)) for text, count in counts.items()}
