"""What is known at one place in a rule, from the conditions that led there."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache
from math import inf
from typing import NamedTuple

from ...dsl import operators as ops
from ...dsl.model.code import (
    Assign,
    Call,
    Constant,
    Everything,
    Expression,
    IsKind,
    Member,
    Operation,
    Read,
    is_chance,
)
from .ledger import Ledger
from .values import ONLY_NONE, Possible, flag, meet, within

_OPPOSITES = {
    ops.LESS: ops.AT_LEAST,
    ops.AT_MOST: ops.MORE,
    ops.MORE: ops.AT_MOST,
    ops.AT_LEAST: ops.LESS,
    ops.EQUAL: ops.UNEQUAL,
    ops.UNEQUAL: ops.EQUAL,
}
MIRRORS = {
    ops.LESS: ops.MORE,
    ops.AT_MOST: ops.AT_LEAST,
    ops.MORE: ops.LESS,
    ops.AT_LEAST: ops.AT_MOST,
    ops.EQUAL: ops.EQUAL,
    ops.UNEQUAL: ops.UNEQUAL,
}
_FIXED_OPERATIONS = (ops.ROW_OF, ops.CAST, ops.PART, ops.COUNT, ops.ADD, ops.SUBTRACT, ops.LOOKUP, ops.INDEX)


class Key(NamedTuple):
    """Two expressions with one key give the same. One that is not `lasting` may change with any effect."""

    shape: Hashable
    lasting: bool


Facts = dict[Key, Possible]


def lasting(facts: Facts) -> Facts:
    return {key: value for key, value in facts.items() if key.lasting}


class Narrower:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self.printed = ledger, ledger.printed
        targets = [each.target for each in ledger.ruleset.every(Assign)]
        self.set_again = {each.local for each in targets if isinstance(each, Read)}
        self.key = cache(self._key)

    def _key(self, value: Expression) -> Key | None:
        head: Hashable
        if isinstance(value, Read):
            return Key(value.local, value.local not in self.set_again)
        if isinstance(value, Constant):
            return Key((value.type, value.value), True)
        if isinstance(value, Member):
            head, lasts = value.field, value.field.role != "tracked"
        elif isinstance(value, Call) and value.routine.role in ("value", "ability"):
            head, lasts = value.routine, False
        elif isinstance(value, Everything):
            head, lasts = (value.kind, value.scope), False
        elif isinstance(value, Operation) and value.operator is ops.PRESENT:
            return self.key(value.operands[0])
        elif isinstance(value, Operation) and not is_chance(value):
            head, lasts = (value.operator, value.type), value.operator in _FIXED_OPERATIONS
        else:
            return None
        keys = [self.key(each) for each in value.children() if isinstance(each, Expression)]
        return Key((head, *keys), lasts and all(each and each.lasting for each in keys)) if all(keys) else None

    def assuming(self, condition: Expression, truth: bool, facts: Facts) -> Facts:
        """The facts, and what follows from a condition that has just been worked out."""
        facts = dict(facts)
        self._assume(condition, truth, facts)
        return facts

    def _assume(self, condition: Expression, truth: bool, facts: Facts) -> None:
        seen = self.ledger.value
        operator, operands = (
            (condition.operator, condition.operands) if isinstance(condition, Operation) else (None, [])
        )
        if isinstance(condition, IsKind):
            subject, ids = seen(condition.subject), self.printed.ids(condition.kind)
            kept = Possible(ids=ids) if truth else Possible(ids=subject.ids & ~ids, none=True)
            self._restrict(condition.subject, kept, facts)
        elif operator is ops.NOT:
            self._assume(operands[0], not truth, facts)
        elif operator in (ops.AND, ops.OR):
            for each in operands if truth == (operator is ops.AND) else ():
                self._assume(each, truth, facts)
        elif operator and operator in _OPPOSITES:
            sign = operator if truth else _OPPOSITES[operator]
            self._compare(operands[0], sign, operands[1], facts)
            self._compare(operands[1], MIRRORS[sign], operands[0], facts)
        elif operator in (ops.EXISTS, ops.MISSING):
            present = truth == (operator is ops.EXISTS)
            self._restrict(operands[0], seen(operands[0]).or_none(False) if present else ONLY_NONE, facts)
        elif operator is ops.ANY:
            self._restrict(operands[0], Possible(1, inf) if truth else Possible(0, 0), facts)
        elif operator is ops.CONTAINS:
            pool, item = map(seen, operands)
            if truth and not pool.open:
                self._restrict(operands[1], pool.item, facts)
            elif not truth and holds_all(pool) and item.ids:
                self._restrict(operands[1], item._replace(ids=item.ids & ~pool.item.ids), facts)
        else:
            self._restrict(condition, flag(truth, not truth), facts)

    def _compare(self, this: Expression, sign: ops.Operator, that: Expression, facts: Facts) -> None:
        mine, theirs = self.ledger.value(this), self.ledger.value(that)
        if this.type.present.form not in ("number", "flag", "thing", "row") or theirs.is_impossible:
            return
        (low, high), kept = theirs.bounds, theirs
        if sign is ops.UNEQUAL:
            if not self.printed.is_single(theirs, that.type):
                return
            ends = mine.low + (mine.low == low), mine.high - (mine.high == high)
            kept = mine._replace(ids=mine.ids & ~theirs.ids) if mine.ids else within(mine, *ends)
        elif sign is not ops.EQUAL:
            limits = {
                ops.LESS: (-inf, high - 1),
                ops.AT_MOST: (-inf, high),
                ops.MORE: (low + 1, inf),
                ops.AT_LEAST: (low, inf),
            }
            kept = within(mine, *limits[sign])
        if not theirs.open:
            self._restrict(this, kept, facts)

    def _restrict(self, value: Expression, kept: Possible, facts: Facts) -> None:
        key = self.key(value)
        now = meet(facts[key] if key and key in facts else self.ledger.value(value), kept)
        if now.open and now.is_impossible:
            return
        if key:
            facts[key] = now
        if isinstance(value, Member) and value.subject and value.field.role == "printed":
            if value.type.form != "text" and not now.open:
                self._restrict(value.subject, Possible(ids=self.printed.owners_with(value.field, now)), facts)
        elif isinstance(value, Operation) and value.operator in (ops.PRESENT, ops.ROW_OF, ops.COUNT):
            self._restrict(value.operands[0], now, facts)


def holds_all(items: Possible) -> bool:
    """Whether a list is sure to hold each thing that it may hold."""
    return not items.open and not items.repeats and not items.item.none and items.low == items.item.ids.bit_count()
