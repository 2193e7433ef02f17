"""Dicts, which serve as sets too. The keys are kept in order of arrival, with an index once there are many."""

from typing import Any

from ..words import DICT, DICT_BYTES, EMPTY, INDEX, ROOM, TUPLE
from .comparing import hash_of, same
from .heap import closed, push_bytes, push_zeros, reserved
from .instructions import address, cooked, hand_over, items_of, load, load32, raw, store, store32, top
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
    return cooked(load(_cell(table, at)))


def _cell(table: Any, at: int) -> int:
    return items_of(table) + (load(raw(table) + ROOM) + at << 3)


def find(table: Any, key: Any) -> int:
    """Its place among the keys, or -1."""
    index = load(raw(table) + INDEX)
    if not index:
        return place_of(cooked(table), key)
    slot, last = hash_of(key), 2 * load32(index) - 1
    while entry := load32(index + 8 + ((slot & last) << 2)):
        if same(cooked(table)[entry - 1], key):
            return entry - 1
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
        _enter(table, count)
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
    if count:
        index = reserved(8)
        push_zeros(room << 3)
        store(raw(table) + INDEX, closed(index, TUPLE))
        for at in range(count):
            _enter(table, at)


def _enter(table: Any, at: int) -> None:
    index = load(raw(table) + INDEX)
    slot, last = hash_of(cooked(table)[at]), 2 * load32(index) - 1
    while load32(cell := index + 8 + ((slot & last) << 2)):
        slot += 1
    store32(cell, at + 1)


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
