"""Results that are kept, within bounds."""

from __future__ import annotations

from typing import Any

from .operations import size_of

UNKNOWN = object()
_REMEMBERED, _SHELVED_ITEMS, _ITEMS_IN_AN_ENTRY = 20_000, 4_000_000, 16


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


class Shelves:
    """Results that hold in every position, so that all threads can share them. Each value has a shelf."""

    def __init__(self, count: int) -> None:
        self.all, self._items = [dict[Any, Any]() for _ in range(count)], 0

    def keep(self, shelf: dict[Any, Any], key: Any, result: Any) -> Any:
        self._items += _ITEMS_IN_AN_ENTRY + size_of((key, result))
        if self._items > _SHELVED_ITEMS:
            self._items = 0
            for each in self.all:
                each.clear()
        shelf[key] = result
        return result
