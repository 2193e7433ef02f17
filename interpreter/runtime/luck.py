"""The chance in a bot's thinking and in a sample. Whole numbers only, so that both engines come to the same."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from .chance import random_below

_Item = TypeVar("_Item")
WIDEST = 1 << 32


class Luck:
    __slots__ = ("_drawn", "_seed")
    _seed: int
    _drawn: int

    def __init__(self, seed: int) -> None:
        self._seed, self._drawn = seed, 0

    def below(self, bound: int) -> int:
        """The bound is at most WIDEST."""
        self._drawn += 1
        return random_below(self._seed, self._drawn, bound)

    def new_seed(self) -> int:
        return self.below(WIDEST)

    def is_within(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[_Item]) -> _Item:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        for at in range(len(items) - 1, 0, -1):
            other = self.below(at + 1)
            items[at], items[other] = items[other], items[at]

    def sample(self, items: Sequence[_Item], amount: int) -> list[_Item]:
        """So many of them, or all if there are fewer, in a random order."""
        left = list(items)
        for at in range(min(amount, len(left))):
            other = at + self.below(len(left) - at)
            left[at], left[other] = left[other], left[at]
        return left[:amount]
