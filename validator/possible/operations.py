"""What each operation can give, from what its operands can be. One that is not here can give anything."""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from ...dsl import operators as ops
from .values import (
    ANY_NUMBER,
    IMPOSSIBLE,
    Possible,
    added,
    collection,
    divided,
    flag,
    join,
    join_all,
    meet,
    multiplied,
    negated,
    within,
)


def _below(a: Possible, b: Possible, or_equal: bool) -> Possible:
    if not (a.is_present and b.is_present):
        return IMPOSSIBLE
    if a.parts or b.parts:
        return flag(True, True)
    (a_low, a_high), (b_low, b_high) = a.bounds, b.bounds
    return flag(a_low < b_high + or_equal, a_high >= b_low + or_equal)


def _some(items: Possible, low: float, high: float = inf) -> Possible:
    return collection(items.item, max(low, 0), max(min(items.high, high), 0), items.repeats)


def _one(items: Possible) -> Possible:
    return (items.item if items.high > 0 else IMPOSSIBLE).or_none(items.low == 0 or items.item.none)


def _extreme(pick: Callable[..., float]) -> Callable[..., Possible]:
    def extreme(*values: Possible) -> Possible:
        both = join_all(values)
        if both.parts or not all(each.is_present for each in values):
            return both
        return within(both, pick(each.bounds[0] for each in values), pick(each.bounds[1] for each in values))

    return extreme


def _size(items: Possible) -> Possible:
    return Possible(items.low, items.high, dense=items.dense)


def _range(first: Possible, last: Possible) -> Possible:
    size = added(added(last, negated(first)), Possible(1, 1))
    numbers = within(ANY_NUMBER, first.low, last.high)._replace(dense=first.dense and last.dense)
    return collection(numbers, max(size.low, 0), max(size.high, 0), repeats=False)


def _position(item: Possible, items: Possible) -> Possible:
    is_listed = not items.repeats and items.low == items.item.ids.bit_count() and not item.ids & ~items.item.ids
    dense = is_listed and item.ids == items.item.ids
    return within(ANY_NUMBER, 1, items.high)._replace(none=not (item.ids and is_listed), dense=dense)


def _flatten(lists: Possible) -> Possible:
    size = multiplied(lists, lists.item) if lists.item.is_present else Possible(0, 0)
    return collection(lists.item.item, size.low, size.high)


def _sum(numbers: Possible) -> Possible:
    total = multiplied(numbers, numbers.item) if numbers.item.is_present else Possible(0, 0)
    return total._replace(dense=numbers.item.dense and numbers.low == numbers.high)


def _times_in(items: Possible, item: Possible) -> Possible:
    return Possible(0, 0 if meet(item, items.item).is_impossible else max(items.high, 0))


def _unique(items: Possible) -> Possible:
    return collection(items.item, min(items.low, 1), items.high, repeats=False)


def _repeated(items: Possible, times: Possible) -> Possible:
    size = multiplied(_size(items), within(join(times, Possible(0, 0)) if times.low < 0 else times, 0, inf))
    return collection(items.item, size.low, size.high)


def _with_count(counts: Possible, item: Possible, _: Possible) -> Possible:
    return collection(join(counts.item, item), 0, inf)


def _with_entry(table: Possible, key: Possible, value: Possible) -> Possible:
    return join(table, Possible(1, inf, parts=(key, value)))


_OF_ONE: dict[ops.Operator, Callable[[Possible], Possible]] = {
    ops.NOT: lambda a: flag(a.can_be(False), a.can_be(True)),
    ops.EXISTS: lambda a: flag(a.is_present, a.none),
    ops.MISSING: lambda a: flag(a.none, a.is_present),
    ops.PRESENT: lambda a: a.or_none(False),
    ops.ABS: lambda a: within(join(a, negated(a)), 0, inf),
    ops.ONE_OR_NONE: lambda a: collection(a.or_none(False), 0 if a.none else 1, 1, repeats=False),
    ops.ANY: lambda items: flag(items.high > 0, items.low == 0),
    ops.COUNT: _size,
    ops.SUM: _sum,
    **dict.fromkeys((ops.FIRST, ops.LAST, ops.MIN, ops.MAX), _one),
    ops.RANDOM: lambda items: items.item,
    **dict.fromkeys((ops.REVERSED, ops.SHUFFLED, ops.TO_COUNTS), lambda items: items),
    ops.ROLL_DIE: lambda sides: Possible(1, max(sides.high, 1), dense=sides.dense),
    **dict.fromkeys((ops.UNIQUE, ops.TO_SET), _unique),
    ops.FLATTEN: _flatten,
    ops.KEYS: lambda table: collection(table.part(0), table.low, table.high, repeats=False),
    ops.ROLL: lambda dice: collection(Possible(1, 6, dense=True), max(dice.low, 0), max(dice.high, 0)),
}
_OF_TWO: dict[ops.Operator, Callable[[Possible, Possible], Possible]] = {
    ops.LESS: lambda a, b: _below(a, b, False),
    ops.AT_MOST: lambda a, b: _below(a, b, True),
    ops.MORE: lambda a, b: _below(b, a, False),
    ops.AT_LEAST: lambda a, b: _below(b, a, True),
    ops.ADD: added,
    ops.SUBTRACT: lambda a, b: added(a, negated(b)),
    ops.MULTIPLY: multiplied,
    ops.DIVIDE: divided,
    ops.DIVIDE_UP: lambda a, b: negated(divided(negated(a), b)),
    ops.REPEAT: _repeated,
    ops.HANDFULS: lambda amount, goods: collection(_some(goods, amount.low, amount.high), 0, inf),
    ops.TURNED: lambda rows, _: collection(collection(rows.item.item, 0, inf), 0, inf),
    ops.MODULO: lambda _, b: Possible(0, max(b.high - 1, 0)) if b.low >= 0 else ANY_NUMBER,
    ops.RANGE: _range,
    ops.OCCURRENCES: _times_in,
    ops.POSITION: _position,
    ops.INDEX: lambda items, _: items.item.or_none(),
    ops.LOOKUP: lambda table, _: table.item.or_none(),
    ops.CONCATENATE: lambda a, b: collection(join(a.item, b.item), a.low + b.low, max(a.high, 0) + max(b.high, 0)),
    ops.WITHOUT: lambda items, _: _some(items, 0),
    ops.TAKE: lambda amount, items: _some(items, min(amount.low, items.low), amount.high),
    ops.DROP: lambda _, items: _some(items, 0),
    ops.STARTING_FROM: lambda _, items: items,
}
OPERATIONS: dict[ops.Operator, Callable[..., Possible]] = {
    **_OF_ONE,
    **_OF_TWO,
    ops.MIN_OF: _extreme(min),
    ops.MAX_OF: _extreme(max),
    ops.WITH_ENTRY: _with_entry,
    ops.WITH_COUNT: _with_count,
}
