"""What only the IR asks for, where the native engine has a quicker way than the Python."""

from typing import Any

from ....dsl.limits import STEPS
from ...runtime.caches import UNKNOWN
from ...runtime.machine import ALLOWANCE, Machine
from ..words import REFERENCE, TUPLE
from .heap import closed, copy_roughly, new, push, push_zeros, reserved
from .instructions import (
    eight_less,
    hand_over,
    is_below,
    items_of,
    least,
    load,
    load8,
    ones,
    raw,
    set_top,
    sixteen_same,
    store,
    store8,
    store32,
    top,
    trailing_zeros,
)
from .remembering import recall, remember
from .sequences import list_bits, place_of, place_of_word

_FEW, _MANY_ZONES, _DEEPEST_DEBT = 12, 1_000, 2 * ALLOWANCE - STEPS


def pay(self: Any, machine: Machine, steps: int) -> None:
    """In place of `Meter.pay`. The audit waits for the next decision, since a call here would slow every loop."""
    machine.steps = left = machine.steps - steps
    if left < _DEEPEST_DEBT:
        hand_over()


def has_bit(mask: int, id: Any, lowest: int) -> bool:
    return (is_below(raw(id) - lowest, 64) & mask >> raw(id) - lowest) != 0


def set_of(first: int, zones: int) -> int:
    """A byte for each zone. It does not outlive its flood, so the collector never meets it."""
    met = push_zeros(zones + 7 & ~7)
    store8(met + first, 1)
    return met


def ascending(group: tuple[int, ...], zones: int) -> Any:
    """By a bit for each zone, with no comparing."""
    if len(group) == 1 or zones > _MANY_ZONES:
        return tuple(sorted(group))
    size = (zones >> 6) + 1 << 3
    bits, found = push_zeros(size), new(len(group), TUPLE)
    for zone in group:
        store(cell := bits + (zone >> 6 << 3), load(cell) | 1 << zone)
    list_bits(bits, size, 0, items_of(found))
    return found


def is_in(zone: int, met: Any) -> bool:
    return load8(raw(met) + zone) != 0


def add_to(met: Any, zone: int) -> None:
    store8(raw(met) + zone, 1)


def unique(items: tuple[Any, ...]) -> Any:
    """Small numbers go by a bit or a byte each, and few of anything by a search."""
    spread = 0
    for each in items:
        spread |= raw(each)
    if is_below(spread, 64):
        start, met = reserved(8), 0
        target = top()
        for each in items:
            store(target, each)
            target += (~met >> raw(each) & 1) << 3
            met |= 1 << raw(each)
        set_top(target)
        return closed(start, TUPLE)
    if len(items) > 3 and is_below(spread, len(items) << 7):
        met, start = push_zeros(spread + 8 & ~7), reserved(8)
        for each in items:
            if not is_in(each, met):
                add_to(met, each)
                push(each)
        return closed(start, TUPLE)
    if len(items) > _FEW:
        return tuple(dict.fromkeys(items))
    found = new(0, TUPLE)
    for each in items:
        if place_of(found, each) < 0:
            push(each)
            store32(found, len(found) + 1)
    return found


def without_few(items: tuple[Any, ...], unwanted: tuple[Any, ...]) -> Any:
    """Plain words in a short list are all compared at once, with a bit for each that is left."""
    spread = 0
    for each in unwanted:
        spread |= raw(each)
    if len(items) > 16 or not is_below(spread, REFERENCE):
        rest = list(items)
        for each in unwanted:
            if each in rest:
                rest.remove(each)
        return tuple(rest)
    first, left = items_of(items), (1 << len(items)) - 1
    for each in unwanted:
        alike = sixteen_same(first, each) & left
        left ^= alike & -alike
    kept = new(ones(left), TUPLE)
    for cell in range(raw(kept) + 8, raw(kept) + 8 + (ones(left) << 3), 8):
        store(cell, load(first + (trailing_zeros(left) << 3)))
        left &= left - 1
    return kept


def with_one_more(items: Any, item: Any) -> Any:
    size = len(items) << 3
    longer = new(len(items) + 1, TUPLE)
    copy_roughly(raw(longer) + 8, items_of(items), size)
    store(raw(longer) + 8 + size, item)
    return longer


def taken_out(ids: tuple[int, ...], id: int) -> Any:
    rest, at = new(len(ids) - 1, TUPLE), 0
    if ids[0] != id:
        at = (len(ids) - 1 if ids[-1] == id else place_of_word(ids, id)) << 3
        copy_roughly(raw(rest) + 8, raw(ids) + 8, at)
    copy_roughly(raw(rest) + 8 + at, raw(ids) + 16 + at, (len(ids) - 1 << 3) - at)
    return rest


def slipped_in(ids: tuple[int, ...], id: int) -> Any:
    """The sorted ids with one more, whose place is sought eight at a time."""
    gap, more = 0, new(len(ids) + 1, TUPLE)
    while True:
        cell = raw(ids) + 8 + (gap << 3)
        lesser = trailing_zeros(~eight_less(cell, id))
        gap += lesser
        if (lesser < 8) | (gap >= len(ids)):
            break
    length = len(ids)
    at = least(gap, length) << 3
    copy_roughly(raw(more) + 8, raw(ids) + 8, at)
    store(raw(more) + 8 + at, id)
    copy_roughly(raw(more) + 16 + at, raw(ids) + 8 + at, (length << 3) - at)
    return more


def groups(memo: dict[Any, Any] | None, key: Any, zones: int) -> Any:
    """By zone: its group, or 0. None while the store can change."""
    if memo is None:
        return None
    return found if (found := recall(memo, key)) is not UNKNOWN else _no_groups(memo, key, zones)


def _no_groups(memo: dict[Any, Any], key: Any, zones: int) -> Any:
    start = reserved(8)
    push_zeros(zones << 3)
    return remember(memo, key, closed(start, TUPLE))


def group_of(groups: Any, zone: int) -> Any:
    return found if groups is not None and raw(found := groups[zone]) else None


def keep_group(groups: Any, group: tuple[int, ...]) -> None:
    if groups is not None:
        for zone in group:
            groups[zone] = group
