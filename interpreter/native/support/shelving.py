"""Results that hold for good are copied below the heap, where the collector need not go through them each time."""

from typing import Any

from ..words import EMPTY, REFERENCE, SHELF_BYTES, SHELVED
from .heap import push_all, reserved, shelves_are_full, shelves_start
from .instructions import address, cooked, hand_over, heap_start, load, raw, set_top, store, top
from .tables import put

_MOST_ENTRIES = 1 << 17


def keep(self: Any, shelf: Any, key: Any, result: Any) -> Any:
    """In place of `Shelves.keep`. Once they are full nothing is kept, until the next collection empties them."""
    if len(shelf) >= _MOST_ENTRIES:
        store(SHELVED, SHELF_BYTES)
    if shelves_are_full():
        return result
    heap_top = _to_the_shelves()
    put(cooked(shelf), _lasting(key), kept := _lasting(result))
    _back_to(heap_top)
    return kept


def keep_by_id(shelf: Any, id: int, result: Any) -> Any:
    """On a shelf that has a place for each thing."""
    if shelves_are_full():
        return result
    heap_top = _to_the_shelves()
    shelf[id] = kept = _lasting(result)
    _back_to(heap_top)
    return kept


def _to_the_shelves() -> int:
    heap_top = top()
    set_top(shelves_start() + load(SHELVED))
    return heap_top


def _back_to(heap_top: int) -> None:
    store(SHELVED, top() - shelves_start())
    set_top(heap_top)


def _lasting(value: Any) -> Any:
    if raw(value) < REFERENCE or address(value) < heap_start():
        return value
    tag = raw(value) - address(value)
    if not len(value):
        return cooked(tag | EMPTY)
    if top() - shelves_start() > SHELF_BYTES * 3 // 4:
        hand_over()
    at = reserved(8)
    store(at, len(value) | at + 8 << 32)
    push_all(value)
    twin: tuple[Any, ...] = cooked(tag | at)
    for nth, item in enumerate(twin):
        if raw(item) >= REFERENCE:
            store(at + 8 + (nth << 3), _lasting(item))
    return twin
