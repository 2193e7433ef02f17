"""Results that are kept, within bounds."""

from __future__ import annotations

from typing import Any

from .operations import size_of

UNKNOWN = object()
_REMEMBERED, _SHELVED_ITEMS = 20_000, 200_000


def remember(memo: dict[Any, Any] | None, key: Any, result: Any) -> Any:
    if memo is not None:
        if len(memo) > _REMEMBERED:
            memo.clear()
        memo[key] = result
    return result


class Shelf(dict[Any, Any]):
    """Results that hold in every position, so that all threads can share them."""

    __slots__ = ("_items",)

    def __init__(self) -> None:
        self._items = 0

    def keep(self, key: Any, result: Any) -> Any:
        self._items += 4 + size_of(key) + size_of(result)
        if self._items > _SHELVED_ITEMS:
            self._items = 0
            self.clear()
        self[key] = result
        return result
