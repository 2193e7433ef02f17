"""Drops the weights that a strategy can do without, so that what is left can be read."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .matches import Described

# The share of the decisions in which the favourites may change, for each weight and for all together.
_FOR_EACH, _FOR_ALL = 0.001, 0.02


def pruned(weights: Sequence[int], decisions: Sequence[Sequence[Described]]) -> list[int]:
    """The smallest effects are tried first."""
    if not decisions:
        return list(weights)
    options = [each for decision in decisions for each in decision]
    starts = np.cumsum([0, *map(len, decisions)])[:-1]
    owners = np.repeat(np.arange(len(decisions)), [len(each) for each in decisions])
    effects: dict[int, tuple[list[int], list[int]]] = {}
    for index, (places, values) in enumerate(options):
        for place, value in zip(places, values, strict=True):
            if value and weights[place]:
                where, amounts = effects.setdefault(place, ([], []))
                where.append(index)
                amounts.append(value * weights[place])
    scores = np.zeros(len(options), dtype=np.int64)
    for where, amounts in effects.values():
        scores[where] += amounts

    def changed_from(first: NDArray[np.bool_], scores: NDArray[np.int64]) -> int:
        return len(np.unique(owners[(scores == np.maximum.reduceat(scores, starts)[owners]) != first]))

    left = [weight * (place in effects) for place, weight in enumerate(weights)]
    favourites, changed = scores == np.maximum.reduceat(scores, starts)[owners], 0
    for place, (where, amounts) in sorted(effects.items(), key=lambda each: sum(map(abs, each[1][1]))):
        without = scores.copy()
        without[where] -= amounts
        now = changed_from(favourites, without)
        is_rare = len(set(owners[where].tolist())) < 1 / _FOR_ALL
        if now <= changed + _FOR_EACH * len(decisions) * (not is_rare) and now <= _FOR_ALL * len(decisions):
            scores, changed, left[place] = without, now, 0
    return left
