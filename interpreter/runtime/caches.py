"""Results that are kept, within bounds."""

from __future__ import annotations

import marshal
import random
from typing import Any

from .subset import Kept

UNKNOWN = object()
_REMEMBERED = 20_000
# Sizes are as marshal writes them, which is the quickest way to weigh a nest of tuples: five bytes for an item.
_SHELVED_BYTES, _BYTES_OF_AN_ENTRY = 20_000_000, 80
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


def key_of_mask(mask: tuple[bool, ...] | None) -> Any:
    """The native engine makes it shorter."""
    return mask


class Shelf(Kept[Any, Any]):
    __slots__ = ()


class Shelves:
    """Results that hold in every position, so that all threads can share them. Each value has a shelf."""

    def __init__(self, count: int) -> None:
        self.all, self._bytes = [Shelf() for _ in range(count)], 0
        self._luck = random.Random(0).random

    def keep(self, shelf: dict[Any, Any], key: Any, result: Any) -> Any:
        """The native engine has its own, since this is a matter of memory."""
        if self._luck() * _ONE_WEIGHED_IN < 1:
            self._weigh(key, result)
        shelf[key] = result
        return result

    def _weigh(self, key: Any, result: Any) -> None:
        self._bytes += _ONE_WEIGHED_IN * (_BYTES_OF_AN_ENTRY + len(marshal.dumps((key, result))))
        if self._bytes > _SHELVED_BYTES:
            self._bytes = 0
            for each in self.all:
                each.clear()
