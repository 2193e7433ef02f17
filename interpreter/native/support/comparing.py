"""Equality, order and hashes."""

from typing import Any

from ..words import REFERENCE, SEQUENCE, TEXT
from .instructions import address, items_of, load, raw, shifted_down

_A_SEQUENCE = REFERENCE | SEQUENCE
_SCATTER = 0x9E3779B97F4A7C15


def is_sequence(value: Any) -> bool:
    return raw(value) >= REFERENCE and raw(value) & SEQUENCE != 0


def same(a: Any, b: Any) -> bool:
    return a is b or (raw(a) >= REFERENCE and same_items(a, b))


def same_items(a: Any, b: Any) -> bool:
    if not (raw(a) & raw(b) & _A_SEQUENCE == _A_SEQUENCE and raw(a) | raw(b) >= 0 and len(a) == len(b)):
        return False
    apart = items_of(b) - items_of(a)
    for cell in range(items_of(a), items_of(a) + (len(a) << 3), 8):
        mine, theirs = load(cell), load(cell + apart)
        if mine != theirs and (mine < REFERENCE or not same_items(mine, theirs)):
            return False
    return True


def less(a: Any, b: Any) -> bool:
    return raw(a) < raw(b) if raw(a) < REFERENCE else _comes_first(a, b)


def _comes_first(a: Any, b: Any) -> bool:
    if raw(a) - address(a) == TEXT:
        # A text holds only its place in the order of all texts.
        return load(address(a) + 8) < load(address(b) + 8)
    for at in range(min(len(a), len(b))):
        if not same(a[at], b[at]):
            return less(a[at], b[at])
    return len(a) < len(b)


def lesser(a: Any, b: Any) -> Any:
    return b if b < a else a


def greater(a: Any, b: Any) -> Any:
    return b if a < b else a


def hash_of(value: Any) -> int:
    """Of 29 bits. No key is a list."""
    return shifted_down((_hash_of_items(value) if is_sequence(value) else raw(value)) * _SCATTER, 35)


def _hash_of_items(items: tuple[Any, ...]) -> int:
    mixed = len(items)
    for item in items:
        mixed = (mixed << 7) - mixed + (raw(item) if raw(item) < REFERENCE else hash_of(item) << 20)
    return mixed ^ shifted_down(mixed, 32)
