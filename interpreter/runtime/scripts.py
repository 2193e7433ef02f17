"""Chance results given by their labels."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from .machine import Labeller


class OutOfLabels(Exception):
    """Chance was needed, and no result was left to give."""

    def __init__(self, outcomes: Sequence[Any], label: Labeller) -> None:
        self.outcomes, self.label = outcomes, label


class ImpossibleLabel(Exception):
    """The result given cannot happen here."""


def find_label(wanted: str, outcomes: Sequence[Any], label: Labeller) -> int:
    for index, outcome in enumerate(outcomes):
        if label(outcome)[1] == wanted:
            return index
    raise ImpossibleLabel(wanted)


class Labels:
    def __init__(self, labels: Iterable[str]) -> None:
        self.left = deque(labels)

    def choose(self, outcomes: Sequence[Any], label: Labeller, pile: int | None) -> int | None:
        if not self.left:
            raise OutOfLabels(outcomes, label)
        return find_label(self.left.popleft(), outcomes, label)
