"""A set of values, described by its bounds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import starmap, zip_longest
from math import inf
from typing import NamedTuple

# `_replace` is five times as slow, and took a tenth of the search.
_made: Callable[[type[Possible], tuple[object, ...]], Possible] = vars(tuple)["__new__"]


class Possible(NamedTuple):
    """`low` and `high` bound a number, a flag (0 is no) or the size of a collection."""

    low: float = inf
    high: float = -inf
    # One bit for each thing that it can be. A row has the bits of all its copies.
    ids: int = 0
    none: bool = False
    # A list's items; a map's keys and values; a record's members.
    parts: tuple[Possible, ...] = ()
    # It rests on something that a mission, a setting or the number of players could change.
    open: bool = False
    # Each number between the bounds does come up, as on a die.
    dense: bool = False
    repeats: bool = False

    @property
    def is_present(self) -> bool:
        return bool(self.ids) or self.low <= self.high

    @property
    def is_impossible(self) -> bool:
        return not (self.none or self.ids or self.low <= self.high)

    @property
    def item(self) -> Possible:
        return self.part(-1)

    def part(self, index: int) -> Possible:
        return self.parts[index] if self.parts else IMPOSSIBLE

    def can_be(self, truth: bool) -> bool:
        return self.low <= truth <= self.high

    def may_be(self, truth: bool) -> bool:
        """Also with other settings."""
        return self.open or self.low <= truth <= self.high

    @property
    def bounds(self) -> tuple[float, float]:
        """Of a number, or of an enum member's place in its order."""
        return ((self.ids & -self.ids).bit_length() - 1, self.ids.bit_length() - 1) if self.ids else self[:2]

    def opened(self, open: bool = True) -> Possible:
        return _made(Possible, (*self[:5], True, *self[6:])) if open and not self.open else self

    def or_none(self, none: bool = True) -> Possible:
        return self if none == self.none else _made(Possible, (*self[:3], none, *self[4:]))

    def with_ids(self, ids: int) -> Possible:
        return self if ids == self.ids else _made(Possible, (*self[:2], ids, *self[3:]))


IMPOSSIBLE, ONLY_NONE, ANY_NUMBER = Possible(), Possible(none=True), Possible(-inf, inf)


def flag(can_be_true: bool, can_be_false: bool, open: bool = False) -> Possible:
    if not (can_be_true or can_be_false):
        return Possible(open=open)
    return Possible(0 if can_be_false else 1, 1 if can_be_true else 0, open=open)


def collection(item: Possible, low: float, high: float, repeats: bool = True, open: bool = False) -> Possible:
    if item.is_impossible:
        high = 0
    elif item.ids and not repeats:
        high = min(high, item.ids.bit_count() + item.none)
    return Possible(min(low, high), high, parts=(item,), open=open, repeats=repeats)


def join(a: Possible, b: Possible) -> Possible:
    if a is IMPOSSIBLE or a == b:
        return b
    if b is IMPOSSIBLE:
        return a
    low, high = min(a.low, b.low), max(a.high, b.high)
    touch = a.dense and b.dense and max(a.low, b.low) <= min(a.high, b.high) + 1
    dense = touch or (a.dense and a[:2] == (low, high)) or (b.dense and b[:2] == (low, high))
    return Possible(
        low,
        high,
        a.ids | b.ids,
        a.none or b.none,
        tuple(starmap(join, zip_longest(a.parts, b.parts, fillvalue=IMPOSSIBLE))),
        a.open or b.open,
        dense,
        a.repeats or b.repeats,
    )


def join_all(values: Iterable[Possible]) -> Possible:
    return reduce(join, values, IMPOSSIBLE)


def within(value: Possible, low: float, high: float) -> Possible:
    """The numbers, sizes or enum members of `value` that lie between the bounds."""
    if value.ids:
        first, last = (int(min(max(each, -1), value.ids.bit_length())) for each in (low, high))
        return value.with_ids(value.ids & mask(range(max(first, 0), last + 1)))
    low, high = max(value.low, low), min(value.high, high)
    return _made(Possible, (low, high, *value[2:])) if low <= high else Possible(none=value.none, open=value.open)


def meet(value: Possible, other: Possible) -> Possible:
    """What `value` can be if it equals `other`."""
    value = value.or_none(value.none and other.none)
    return value.with_ids(value.ids & other.ids) if value.ids else within(value, other.low, other.high)


def widened(old: Possible, new: Possible, give_up: bool) -> Possible:
    """Jumps ahead of a value that keeps growing, so that the search comes to an end."""
    if old == new or not old.is_present:
        return new
    low = new.low if new.low >= old.low else 0 if new.low >= 0 else -inf
    high = new.high if new.high <= old.high else inf
    parts = tuple(widened(old.part(at), each, give_up) for at, each in enumerate(new.parts))
    ids = (1 << 2 * new.ids.bit_length()) - 1 if give_up and new.ids != old.ids else new.ids
    return new._replace(low=low, high=high, parts=parts, ids=ids, dense=new.dense and (low, high) == new[:2])


def added(a: Possible, b: Possible) -> Possible:
    if a.low > a.high or b.low > b.high:
        return IMPOSSIBLE
    return _number(a.low + b.low, a.high + b.high, a.dense and b.dense)


def negated(a: Possible) -> Possible:
    return a._replace(low=-a.high, high=-a.low)


def multiplied(a: Possible, b: Possible) -> Possible:
    if a.low > a.high or b.low > b.high:
        return IMPOSSIBLE
    corners = [x * y if x and y else 0 for x in a[:2] for y in b[:2]]
    return _number(min(corners), max(corners), False)


def divided(a: Possible, b: Possible) -> Possible:
    if a.low > a.high or b.low > b.high:
        return IMPOSSIBLE
    if a.low < 0 or b.low < 0:
        return ANY_NUMBER
    return Possible(a.low // max(b.high, 1) if b.high < inf else 0, a.high // max(b.low, 1) if a.high < inf else inf)


def _number(low: float, high: float, dense: bool) -> Possible:
    # Play stops at 64 bits, and bounds that were squared again and again would fill the memory.
    limit = 2**63
    return Possible(min(low, limit) if low > -limit else -inf, max(high, -limit) if high < limit else inf, dense=dense)


def mask(ids: range) -> int:
    return (1 << len(ids)) - 1 << ids.start


def ids_in(bits: int) -> Iterator[int]:
    return (id for id, digit in enumerate(reversed(f"{bits:b}")) if digit == "1")
