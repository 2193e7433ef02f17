"""Results that are kept, within bounds."""

from __future__ import annotations

from typing import Any

from .operations import size_of
from .subset import Changing, Kept

UNKNOWN = object()
_REMEMBERED = 20_000
_SHELVED_ITEMS, _ITEMS_OF_AN_ENTRY = 2_000_000, 8
# Weighing costs more than keeping. The entries are picked at random, so that no pattern in the rules can dodge it.
_ONE_WEIGHED_IN = 16


def remember(memo: dict[Any, Any] | None, key: Any, result: Any) -> Any:
    if memo is not None:
        if len(memo) > _REMEMBERED:
            memo.clear()
        memo[key] = result
    return result


def groups(memo: dict[Any, Any] | None, key: Any) -> dict[int, Any]:
    """By zone: the groups that one flood has found, while the store has been only looked at."""
    if memo is None:
        return {}
    if (found := memo.get(key)) is None:
        found = remember(memo, key, {})
    return found


class _Scales(Changing):
    __slots__ = ("items", "luck")
    items: int
    luck: int

    def __init__(self) -> None:
        self.items, self.luck = 0, 1


class Shelves:
    """Results that hold in every position, so that all threads can share them. Each value has a shelf."""

    def __init__(self, count: int) -> None:
        self.all, self._scales = [Kept[Any, Any]() for _ in range(count)], _Scales()

    def keep(self, shelf: dict[Any, Any], key: Any, result: Any) -> Any:
        scales = self._scales
        scales.luck = scales.luck * 48271 % 2147483647
        if not scales.luck % _ONE_WEIGHED_IN:
            scales.items += _ONE_WEIGHED_IN * (_ITEMS_OF_AN_ENTRY + size_of((key, result)))
            if scales.items > _SHELVED_ITEMS:
                scales.items = 0
                for each in self.all:
                    each.clear()
        shelf[key] = result
        return result
