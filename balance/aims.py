"""What `tune` aims at, and how far some games fall short of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, sqrt

from ..analysis.reports.expectations import Expectation
from ..analysis.tallies import Tally

# Seats are level if none wins this much more often than another.
LEVEL = 0.05


@dataclass(frozen=True)
class Aim:
    win_rates: tuple[Expectation, ...] = ()
    # The mean number of decisions.
    length: tuple[int, int] | None = None
    level_seats: bool = False

    def miss(self, tally: Tally, seats: int, errors: float = 0) -> float:
        """0 if it is met, give or take so many standard errors. Rules that go wrong or never end miss by infinity."""
        if tally.faults or 2 * tally.finished <= tally.games:
            return inf
        return sum(
            max(0, low - value - errors * error, value - high - errors * error) / scale
            for value, error, low, high, scale in self._demands(tally, seats)
        )

    def _demands(self, tally: Tally, seats: int) -> Iterator[tuple[float, float, float, float, float]]:
        games = tally.finished
        rates = [tally.wins(seat) / games for seat in range(seats)]
        errors = [sqrt(each * (1 - each) / games) for each in rates]
        for wanted in self.win_rates:
            for seat in range(seats) if wanted.seat is None else [wanted.seat]:
                yield rates[seat], errors[seat], wanted.low, wanted.high, 1
        if self.level_seats:
            yield max(rates) - min(rates), 2 * max(errors), 0, LEVEL, 1
        if self.length:
            mean = mean_length(tally)
            variance = sum((length - mean) ** 2 * times for length, times in tally.lengths.items()) / games
            yield mean, sqrt(variance / games), *self.length, max(self.length[1], 1)


def mean_length(tally: Tally) -> float:
    return sum(length * times for length, times in tally.lengths.items()) / tally.finished
