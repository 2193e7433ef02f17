"""Equality, order and hashes."""

from typing import Any

from ..words import REFERENCE, SEQUENCE, TEXT
from .instructions import address, load, raw, shifted_down

_SCATTER = 0x9E3779B97F4A7C15


def is_sequence(value: Any) -> bool:
    return raw(value) >= REFERENCE and raw(value) & SEQUENCE != 0


def same(a: Any, b: Any) -> bool:
    return a is b or (raw(a) >= REFERENCE and same_items(a, b))


def same_items(a: Any, b: Any) -> bool:
    if not (is_sequence(a) and is_sequence(b) and len(a) == len(b)):
        return False
    return all(same(mine, theirs) for mine, theirs in zip(a, b, strict=True))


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
    return shifted_down((_hash_of_items(value) if is_sequence(value) else raw(value)) * _SCATTER, 34)


def _hash_of_items(items: Any) -> int:
    mixed = len(items)
    for item in items:
        mixed = (mixed ^ shifted_down(mixed, 29)) * _SCATTER + (
            _hash_of_items(item) if is_sequence(item) else raw(item)
        )
    return mixed
