"""What is remembered while the store is looked at. That is seldom much, and to make a dict for it each time is slow.

So all memos share a table with one cell for each hash: a stamp, a key and a result. A memo's own dict takes only
the keys whose cell it has already filled.
"""

from typing import Any

from ...runtime import caches
from ..words import CELL_BYTES, CELLS, COLLECTIONS, MEMO
from .comparing import hash_of, same
from .instructions import address, load, load_any, store


def _stamp(memo: Any) -> int:
    """No two objects have one address between two collections."""
    return load(COLLECTIONS) << 32 | address(memo)


def _cell(key: Any) -> int:
    return MEMO + (hash_of(key) & CELLS - 1) * CELL_BYTES


def recall(memo: dict[Any, Any] | None, key: Any) -> Any:
    """Nothing is stamped for a memo that is None."""
    cell = _cell(key)
    if load(cell) != _stamp(memo):
        return caches.UNKNOWN
    return load_any(cell + 16) if same(load_any(cell + 8), key) else in_its_dict(memo, key)


def in_its_dict(memo: dict[Any, Any] | None, key: Any) -> Any:
    return memo.get(key, caches.UNKNOWN) if memo else caches.UNKNOWN


def remember(memo: dict[Any, Any] | None, key: Any, result: Any) -> Any:
    cell = _cell(key)
    if memo is None or load(cell) == _stamp(memo):
        return to_its_dict(memo, key, result)
    store(cell, _stamp(memo))
    store(cell + 8, key)
    store(cell + 16, result)
    return result


def to_its_dict(memo: dict[Any, Any] | None, key: Any, result: Any) -> Any:
    return caches.remember(memo, key, result)
