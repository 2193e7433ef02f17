"""Keys of kept results as single words, which are quicker to hash and to compare than tuples."""

from typing import Any

from ...runtime.subset import Fixed
from ..words import TUPLE
from .heap import new
from .instructions import is_below, items_of, leading_zeros, least, raw, sixteen_same

_BITS, _BELOW_ZERO = 12, 100


def with_id(key: int, id: Any) -> int:
    """None is odd, and an id even."""
    return key << 16 | (raw(id) << 1 | raw(id) >> 62) & 0xFFFF


def with_number(key: int, number: Any) -> int:
    """Here and below, a key is 0 from the moment that a part does not fit. None takes the place below the least."""
    place = 0 if number is None else raw(number) + _BELOW_ZERO + 1
    fits = (number is None) | is_below(place - 1, (1 << _BITS) - 1)
    return key << _BITS | place if fits & is_below(key - 1, (1 << 62 - _BITS) - 1) else 0


def with_ids(key: int, ids: tuple[int, ...], lowest: Fixed, bits: Fixed) -> int:
    """They count from 1, and a 0 ends them."""
    if not key or (len(ids) + 1) * bits > leading_zeros(key) - 2:
        return 0
    for each in ids:
        key = key << bits | each - lowest + 1
    return key << bits


def of_pair(row: Any, column: Any, first_row: Fixed, rows: Fixed, first_column: Fixed, columns: Fixed) -> int:
    """A place on a grid. None, which can stand for a parameter that is never read, gives the place after its end."""
    down, across = raw(row) - first_row, raw(column) - first_column
    return down * columns + across if is_below(down, rows) and is_below(across, columns) else rows * columns


def of_mask(mask: tuple[bool, ...] | None) -> Any:
    """A bit for each flag."""
    if mask is None:
        return None
    if len(mask) <= 48:
        return _bits(mask, 0)
    parts = new((len(mask) + 47) // 48, TUPLE)
    for at in range(len(parts)):
        parts[at] = _bits(mask, 48 * at)
    return parts


def _bits(mask: tuple[bool, ...], first: int) -> int:
    count, bits, wanted = least(len(mask) - first, 48), 0, 1
    for at in range(0, count, 16):
        cell = items_of(mask) + (first + at << 3)
        bits |= sixteen_same(cell, wanted) << at
    return bits & (1 << count) - 1
