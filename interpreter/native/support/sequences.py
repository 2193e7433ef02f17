"""Tuples and lists."""

from typing import Any

from ...runtime.subset import Fixed
from ..words import LIST, REFERENCE, TUPLE
from .comparing import is_sequence, less, same_items
from .heap import closed, new, push, push_all, push_bytes, push_zeros, reserved
from .instructions import (
    cooked,
    copy_bytes,
    hand_over,
    items_of,
    least,
    load,
    load32,
    most,
    ones,
    raw,
    sixteen_same,
    store,
    store32,
    trailing_zeros,
)
from .numbers import checked

_SORTED_BY_INSERTION = 12


def new_list() -> Any:
    """With room for three."""
    at = reserved(40)
    store(at, at + 16 << 32)
    store(at + 8, 3)
    return cooked(LIST | at)


def copied(items: Any, tag: int) -> Any:
    start = reserved(8)
    push_all(items)
    return closed(start, tag)


def joined(first: Any, second: Any, tag: int) -> Any:
    start = reserved(8)
    push_all(first)
    push_all(second)
    return closed(start, tag)


def _within(index: int, length: int) -> int:
    return max(index + length, 0) if index < 0 else min(index, length)


def push_slice(items: Any, first: int, end: int) -> None:
    first = _within(first, len(items))
    push_bytes(items_of(items) + (first << 3), max(_within(end, len(items)) - first, 0) << 3)


def sliced(items: Any, first: int, end: int, tag: int) -> Any:
    start = reserved(8)
    push_slice(items, first, end)
    return closed(start, tag)


def backwards(items: Any, tag: int) -> Any:
    start = reserved(8)
    for item in reversed(items):
        push(item)
    return closed(start, tag)


def repeated(items: Any, times: int, tag: int) -> Any:
    start = reserved(8)
    if len(items) == 1 and not raw(items[0]):
        push_zeros(max(times, 0) << 3)
        return closed(start, tag)
    for _ in range(times if items else 0):
        for item in items:
            push(item)
    return closed(start, tag)


def overwrite(items: Any, others: Any) -> None:
    """With as many others."""
    copy_bytes(items_of(items), items_of(others), len(items) << 3)


def where_same(cell: int, count: Fixed, word: Any) -> int:
    """A bit for each of up to 64 words. Those past the last are any."""
    found = sixteen_same(cell, word)
    if count > 16:
        found |= sixteen_same(cell + 128, word) << 16
    if count > 32:
        found |= sixteen_same(cell + 256, word) << 32
    if count > 48:
        found |= sixteen_same(cell + 384, word) << 48
    return found


def place_of_word(items: Any, word: Any) -> int:
    """-1 if it is not there, here and below."""
    at = 0
    for each in items:
        if each is word:
            return at
        at += 1  # noqa: SIM113
    return -1


def place_of(items: Any, item: Any) -> int:
    return place_of_word(items, item) if raw(item) < REFERENCE else _place_of_object(items, item)


def _place_of_object(items: Any, item: Any) -> int:
    if not (is_sequence(item) and len(item) and raw(first := item[0]) < REFERENCE):
        return next((at for at, each in enumerate(items) if each is item or same_items(each, item)), -1)
    # Most differ at once.
    for at, each in enumerate(items):
        if raw(each) >= REFERENCE and load(items_of(each)) == raw(first) and (each is item or same_items(each, item)):
            return at
    return -1


def index(items: Any, item: Any) -> int:
    return at if (at := place_of(items, item)) >= 0 else hand_over()


def are_apart(members: Any, items: Any) -> bool:
    return not any(each in members for each in items)


def count(items: Any, item: Any) -> int:
    times = 0
    for each in items:
        times += each == item
    return times


def total(numbers: Any) -> int:
    so_far = 0
    for each in numbers:
        so_far = checked(so_far + raw(each))
    return so_far


def bisect_left(items: Any, item: int) -> int:
    low, high = 0, len(items)
    while high - low > 8:
        if items[middle := low + high >> 1] < item:
            low = middle + 1
        else:
            high = middle
    while low < high and items[low] < item:
        low += 1
    return low


def heappush(heap: Any, item: Any) -> None:
    at = len(heap)
    append(heap, item)
    while at and less(item, heap[at - 1 >> 1]):
        heap[at] = heap[at - 1 >> 1]
        at = at - 1 >> 1
    heap[at] = item


def heapreplace(heap: Any, item: Any) -> None:
    """Its items may lie in another order than Python's, but the least is the same."""
    at = 0
    while (child := 2 * at + 1) < len(heap):
        if child + 1 < len(heap) and less(heap[child + 1], heap[child]):
            child += 1
        if not less(heap[child], item):
            break
        heap[at] = heap[child]
        at = child
    heap[at] = item


def append(items: Any, item: Any) -> None:
    length = len(items)
    if length == load32(items_of(items) - 8):
        _make_room(items, 1)
    store32(items, length + 1)
    store(items_of(items) + (length << 3), item)


def _make_room(items: Any, wanted: int) -> None:
    start = reserved(8)
    push_all(items)
    reserved(2 * len(items) + wanted + 3 << 3)
    store32(raw(items) + 4, items_of(closed(start, TUPLE)))


def extend(items: Any, more: Any) -> None:
    length, added = len(items), len(more)
    if length + added > load32(items_of(items) - 8):
        _make_room(items, added)
    for at, each in enumerate(more):
        items[length + at] = each
    store32(items, length + added)


def insert(items: Any, at: int, item: Any) -> None:
    append(items, item)
    for later in range(len(items) - 1, at, -1):
        items[later] = items[later - 1]
    items[at] = item


def pop(items: Any) -> Any:
    last = items[-1]
    store32(items, len(items) - 1)
    return last


def remove(items: Any, item: Any) -> None:
    for later in range(index(items, item) + 1, len(items)):
        items[later - 1] = items[later]
    store32(items, len(items) - 1)


def best(items: Any, is_highest: bool) -> Any:
    return items[place_of_best(items, is_highest)] if raw(items[0]) >= REFERENCE else best_number(items, is_highest)


def best_number(items: Any, is_highest: bool) -> Any:
    found = raw(items[0])
    for each in items:
        number = raw(each)
        found = most(found, number) if is_highest else least(found, number)
    return found


def place_of_best(keys: Any, is_highest: bool) -> int:
    """The first of those that tie."""
    best = 0
    for at in range(1, len(keys)):
        if less(keys[best], keys[at]) if is_highest else less(keys[at], keys[best]):
            best = at
    return best


def sort(items: Any) -> Any:
    if len(items) > 1:
        _sort(cooked(items), 0, len(items), None, False) if raw(items[0]) >= REFERENCE else _sort_numbers(cooked(items))
    return items


def _sort_numbers(items: Any) -> None:
    disorder, previous = 0, raw(items[0])
    lowest = highest = previous
    for each in items:
        disorder += raw(each) < previous
        previous = raw(each)
        lowest, highest = least(lowest, previous), most(highest, previous)
    is_dense = len(items) > 4 and highest - lowest < len(items) << 6
    if disorder and not (is_dense and _sort_by_bits(items, lowest, highest - lowest)):
        _sort(items, 0, len(items), None, True)


def _sort_by_bits(items: Any, lowest: int, span: int) -> bool:
    """With no comparing, which a processor guesses badly. False if two are the same."""
    size = (span >> 6) + 1 << 3
    bits, found = push_zeros(size), 0
    for each in items:
        cell = bits + (raw(each) - lowest >> 6 << 3)
        store(cell, load(cell) | 1 << raw(each) - lowest)
    for at in range(0, size, 8):
        found += ones(load(bits + at))
    if found < len(items):
        return False
    list_bits(bits, size, lowest, items_of(items))
    return True


def list_bits(bits: int, size: int, lowest: int, target: int) -> None:
    for at in range(0, size, 8):
        word = load(bits + at)
        for _ in range(ones(word)):
            store(target, lowest + (at << 3) + (bit := trailing_zeros(word)))
            target += 8
            word ^= 1 << bit


def sorted_by(items: Any, keys: Any) -> Any:
    order = new(len(items), LIST)
    for at in range(len(items)):
        order[at] = at
    _sort(order, 0, len(order), keys, False)
    for at, place in enumerate(order):
        order[at] = items[place]
    return order


def _is_before(a: Any, b: Any, keys: Any, are_numbers: bool) -> bool:
    return raw(a) < raw(b) if are_numbers else less(a, b) if keys is None else less(keys[a], keys[b])


def _sort(items: Any, first: int, end: int, keys: Any, are_numbers: bool) -> None:
    """A stable merge sort. With `keys`, the items are places in that list."""
    if end - first <= _SORTED_BY_INSERTION:
        for at in range(first + 1, end):
            item, gap = items[at], at
            while gap > first and _is_before(item, items[gap - 1], keys, are_numbers):
                items[gap] = items[gap - 1]
                gap -= 1
            items[gap] = item
        return
    right = first + end >> 1
    _sort(items, first, right, keys, are_numbers)
    _sort(items, right, end, keys, are_numbers)
    if not _is_before(items[right], items[right - 1], keys, are_numbers):
        return
    left = sliced(items, first, right, LIST)
    for item in left:
        while right < end and _is_before(items[right], item, keys, are_numbers):
            items[first] = items[right]
            first, right = first + 1, right + 1
        items[first] = item
        first += 1
