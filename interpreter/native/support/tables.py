"""Dicts, which serve as sets too. The keys are kept in order of arrival, with an index once there are many."""

from typing import Any

from ..words import DICT, DICT_BYTES, EMPTY, INDEX, ROOM, TUPLE
from .comparing import hash_of, same
from .heap import closed, push_bytes, push_zeros, reserved
from .instructions import address, cooked, hand_over, items_of, load, load_any, raw, store, store32, top
from .sequences import place_of

_UNINDEXED = 8


def new_table() -> Any:
    table = cooked(DICT | reserved(DICT_BYTES))
    clear(table)
    return table


def clear(table: Any) -> None:
    store(table, EMPTY + 8 << 32)
    store(raw(table) + ROOM, 0)
    store(raw(table) + INDEX, 0)


def value_at(table: Any, at: int) -> Any:
    return load_any(_cell(table, at))


def _cell(table: Any, at: int) -> int:
    return items_of(table) + (load(raw(table) + ROOM) + at << 3)


def find(table: Any, key: Any) -> int:
    """Its place among the keys, or -1."""
    return _indexed(table, key) if load(raw(table) + INDEX) else place_of(cooked(table), key)


def _indexed(table: Any, key: Any) -> int:
    """An entry of the index is a key's hash, above its place counted from 1."""
    index: tuple[int, ...] = load_any(raw(table) + INDEX)
    slot = hashed = hash_of(key)
    while entry := index[slot & len(index) - 1]:
        if entry >> 32 == hashed and same(cooked(table)[address(entry) - 1], key):
            return address(entry) - 1
        slot += 1
    return -1


def add(table: Any, key: Any, value: Any) -> Any:
    """The key must be new."""
    count = len(table)
    if count == load(raw(table) + ROOM):
        _make_room(table)
    store32(table, count + 1)
    cooked(table)[count] = key
    store(_cell(table, count), value)
    if count >= _UNINDEXED:
        enter(load_any(raw(table) + INDEX), hash_of(key) << 32 | count + 1)
    return value


def _make_room(table: Any) -> None:
    count, keys = len(table), top()
    room = 4 * count if count else _UNINDEXED
    push_bytes(items_of(table), count << 3)
    reserved(room - count << 3)
    push_bytes(_cell(table, 0), count << 3)
    reserved(room - count << 3)
    store32(raw(table) + 4, keys)
    store(raw(table) + ROOM, room)
    if not count:
        return
    start = reserved(8)
    push_zeros(room << 4)
    index = closed(start, TUPLE)
    if count == _UNINDEXED:
        for at in range(count):
            enter(index, hash_of(cooked(table)[at]) << 32 | at + 1)
    else:
        for entry in load_any(raw(table) + INDEX):
            if raw(entry):
                enter(index, entry)
    store(raw(table) + INDEX, index)


def enter(index: list[int], entry: int) -> None:
    slot = entry >> 32
    while index[slot & len(index) - 1]:
        slot += 1
    index[slot & len(index) - 1] = entry


def get(table: Any, key: Any, default: Any = None) -> Any:
    return value_at(table, at) if (at := find(table, key)) >= 0 else default


def item(table: Any, key: Any) -> Any:
    return value_at(table, at) if (at := find(table, key)) >= 0 else hand_over()


def setdefault(table: Any, key: Any, default: Any = None) -> Any:
    return value_at(table, at) if (at := find(table, key)) >= 0 else add(table, key, default)


def put(table: Any, key: Any, value: Any) -> None:
    if (at := find(table, key)) >= 0:
        store(_cell(table, at), value)
    else:
        add(table, key, value)


def holds(container: Any, item: Any) -> bool:
    is_table = raw(container) - address(container) == DICT
    return (find(container, item) if is_table else place_of(container, item)) >= 0
