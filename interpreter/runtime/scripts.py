"""Chance results that are fixed beforehand."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from ...dsl.model.types import Type
from .labels import Labels
from .machine import Store


class OutOfResults(Exception):
    """Chance was needed, and no result was left to give."""

    def __init__(self, outcomes: Sequence[Any], type: Type) -> None:
        self.outcomes, self.type = outcomes, type


class ImpossibleLabel(Exception):
    """The result given cannot happen here."""


def find_label(wanted: str, labels: Labels, store: Store, outcomes: Sequence[Any], type: Type) -> int:
    label = labels.of_chance(store, outcomes, type)
    for index, outcome in enumerate(outcomes):
        if wanted.startswith(labels.naming.text(outcome, type)) and label(outcome) == wanted:
            return index
    raise ImpossibleLabel(wanted)


class ByLabel:
    """When `is_open_ended`, the seed gives the results that are not listed."""

    def __init__(self, labels: Labels, results: Iterable[str], is_open_ended: bool = False) -> None:
        self.labels, self.left, self.is_open_ended = labels, deque(results), is_open_ended

    def choose(self, store: Store, outcomes: Sequence[Any], type: Type, pile: int | None) -> int | None:
        if self.left:
            return find_label(self.left.popleft(), self.labels, store, outcomes, type)
        if not self.is_open_ended:
            raise OutOfResults(outcomes, type)
        return None


class FromHistory:
    """The results in a stretch of a machine's history. Whoever plays it takes the decisions off `left`."""

    def __init__(self, history: Iterable[int]) -> None:
        self.left = deque(history)

    def choose(self, store: Store, outcomes: Sequence[Any], type: Type, pile: int | None) -> int:
        if not self.left or self.left[0] >= 0:
            raise OutOfResults(outcomes, type)
        return ~self.left.popleft()
