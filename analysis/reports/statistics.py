"""Rates, their 95% intervals, and spreads."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import log, sqrt
from typing import Any

Figures = dict[str, Any]
_Z = 1.959964
# Wins, and games.
Rate = tuple[int, int]


def wilson(wins: int, games: int) -> list[float] | None:
    """Wilson's 95% interval, which stays sound near 0% and 100%."""
    if not games:
        return None
    middle, half = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return [rounded(max(0, min(1, (middle + sign * half) / (games + _Z**2)))) for sign in (-1, 1)]


def paired_change(gained: int, lost: int, pairs: int) -> Figures | None:
    """With Bonett and Price's 95% interval for paired proportions."""
    if not pairs:
        return None
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    return _change((gained - lost) / pairs, up - down, sqrt((up + down - (up - down) ** 2) / (pairs + 2)))


def rounded(number: float) -> float:
    return round(float(number), 6)


def spread(counts: Counter[int]) -> Figures | None:
    if not counts:
        return None
    values, total = sorted(counts), counts.total()
    ranks = list(accumulate(counts[each] for each in values))

    def at(rank: int) -> int:
        return next(value for value, reached in zip(values, ranks, strict=True) if reached > rank)

    mean = rounded(sum(value * times for value, times in counts.items()) / total)
    return {"mean": mean, "median": (at((total - 1) // 2) + at(total // 2)) / 2, "min": values[0], "max": values[-1]}


def difference(strata: Iterable[tuple[Rate, Rate]]) -> Figures | None:
    """The first rate less the second, pooled by Mantel and Haenszel's weights, with Agresti and Caffo's interval.

    The strata are seats of the same games, so their errors are added as if they all went the same way.
    """
    weights = change = middle = error = 0.0
    for (wins, games), (other_wins, other_games) in strata:
        if games and other_games:
            weight = games * other_games / (games + other_games)
            one, other = (wins + 1) / (games + 2), (other_wins + 1) / (other_games + 2)
            weights += weight
            change += weight * (wins / games - other_wins / other_games)
            middle += weight * (one - other)
            error += weight * sqrt(one * (1 - one) / (games + 2) + other * (1 - other) / (other_games + 2))
    return _change(change / weights, middle / weights, error / weights) if weights else None


def log_odds_ratio(strata: Iterable[tuple[Rate, Rate]], fewest: int) -> tuple[float, float] | None:
    """And its standard error, by Woolf's pooling of the strata that have enough games on each side."""
    weights = total = 0.0
    for (wins, games), (other_wins, other_games) in strata:
        if min(games, other_games) >= fewest:
            a, b, c, d = (each + 0.5 for each in (wins, games - wins, other_wins, other_games - other_wins))
            weight = 1 / (1 / a + 1 / b + 1 / c + 1 / d)
            weights, total = weights + weight, total + weight * log(a * d / (b * c))
    return (total / weights, sqrt(1 / weights)) if weights else None


def mean_change(values: Mapping[float, int]) -> Figures | None:
    """Of values from -1 to 1, by how often each came. Half a game at each extreme keeps a short run in doubt."""
    if not (games := sum(values.values())):
        return None
    padded = [*values.items(), (-1, 0.5), (1, 0.5)]
    middle = sum(value * times for value, times in padded) / (games + 1)
    variance = sum((value - middle) ** 2 * times for value, times in padded) / (games + 1)
    return _change(sum(value * times for value, times in values.items()) / games, middle, sqrt(variance / (games + 1)))


def _change(change: float, middle: float, error: float) -> Figures:
    interval = [rounded(max(-1, min(1, middle + sign * _Z * error))) for sign in (-1, 1)]
    return {"change": rounded(change), "interval": interval}
