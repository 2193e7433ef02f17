"""Results that hold for good are copied below the heap, where the collector need not go through them each time."""

from typing import Any

from ..words import EMPTY, REFERENCE, SHELF_BYTES, SHELVED, TUPLE
from .comparing import hash_of, same
from .heap import closed, push_all, push_zeros, reserved, shelves_are_full, shelves_start
from .instructions import address, cooked, hand_over, heap_start, load, load_any, raw, set_top, store, top
from .tables import enter

_MOST_ENTRIES, _FIRST_ROOM = 1 << 18, 64
# A hit makes up for so many misses. A shelf that falls far behind costs more than it saves, and is shut for a while.
_HIT, _SHUT, _OPEN_AGAIN = 16, -_MOST_ENTRIES // 32, -_MOST_ENTRIES


def get(shelf: Any, key: Any, default: Any = None) -> Any:
    """A shelf is its count, index and credit. An entry is a hash, above the address of a key and its result."""
    credit = load(raw(shelf) + 24)
    store(raw(shelf) + 24, credit - 1 if credit > _OPEN_AGAIN else 0)
    if credit < _SHUT:
        return default
    index: tuple[int, ...] = cooked(load(raw(shelf) + 16))
    slot = hashed = hash_of(key)
    while index and (entry := index[slot & len(index) - 1]):
        if entry >> 32 == hashed and same(load_any(entry), key):
            store(raw(shelf) + 24, credit + _HIT if credit < -_SHUT else credit)
            return load_any(entry + 8)
        slot += 1
    return default


def keep(self: Any, shelf: Any, key: Any, result: Any) -> Any:
    """In place of `Shelves.keep`. Once they are full nothing is kept, until the next collection empties them."""
    count, index = load(raw(shelf) + 8), load_any(raw(shelf) + 16)
    if count >= _MOST_ENTRIES:
        store(SHELVED, SHELF_BYTES)
    if shelves_are_full() or load(raw(shelf) + 24) < _SHUT:
        return result
    heap_top = _to_the_shelves()
    if 4 * count >= len(index):
        store(raw(shelf) + 16, _wider(index))
    record = reserved(16)
    store(record, _lasting(key))
    store(record + 8, _lasting(result))
    enter(load_any(raw(shelf) + 16), hash_of(key) << 32 | record)
    store(raw(shelf) + 8, count + 1)
    _back_to(heap_top)
    return load_any(record + 8)


def _wider(index: tuple[int, ...]) -> Any:
    start = reserved(8)
    push_zeros(max(2 * len(index), _FIRST_ROOM) << 3)
    wider = closed(start, TUPLE)
    for entry in index:
        if entry:
            enter(wider, entry)
    return wider


def keep_by_id(shelf: Any, id: int, result: Any) -> Any:
    """On a shelf that has a place for each thing."""
    if shelves_are_full():
        return result
    heap_top = _to_the_shelves()
    shelf[id] = kept = _lasting(result)
    _back_to(heap_top)
    return kept


def keep_by_pair(shelf: Any, place: int, result: Any) -> Any:
    """The last place is for all that is off the grid, and stays empty."""
    return keep_by_id(shelf, place, result) if place < len(shelf) - 1 else result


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
