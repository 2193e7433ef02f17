"""What only the IR asks for, where the native engine has a quicker way than the Python."""

from typing import Any

from ..words import TUPLE
from .heap import push_zeros
from .instructions import load8, raw, store8
from .sequences import copied, sort


def set_of(first: int, zones: int) -> int:
    """A byte for each zone. It does not outlive its flood, so the collector never meets it."""
    met = push_zeros(zones + 7 & ~7)
    store8(met + first, 1)
    return met


def is_in(zone: int, met: Any) -> bool:
    return load8(raw(met) + zone) != 0


def add_to(met: Any, zone: int) -> None:
    store8(raw(met) + zone, 1)


def ascending(ids: Any) -> Any:
    return sort(copied(ids, TUPLE))


def groups(memo: dict[Any, Any] | None, key: Any, zones: int) -> Any:
    """By zone: its group, or 0."""
    if memo is None:
        return [0] * zones
    return memo.get(key) or memo.setdefault(key, [0] * zones)


def group_of(groups: Any, zone: int) -> Any:
    return found if raw(found := groups[zone]) else None


def keep_group(groups: Any, group: tuple[int, ...]) -> None:
    for zone in group:
        groups[zone] = group
