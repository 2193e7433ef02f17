"""What an expression can give."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import Any

from ...dsl import operators as ops
from ...dsl.model.code import (
    BoardQuery,
    Call,
    Constant,
    Everything,
    Expression,
    IsKind,
    Lambda,
    Local,
    Member,
    Operation,
    Query,
    Read,
)
from ...dsl.model.types import Type
from .facts import Facts, Key, Narrower, holds_all
from .ledger import GRANTED, IN_PLAY, REMOVED, Ledger
from .operations import OPERATIONS
from .values import IMPOSSIBLE, Possible, collection, flag, join, join_all, meet


class Evaluator:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self.printed, self.narrower = ledger, ledger.printed, Narrower(ledger)
        self.bound: dict[Local, Possible] = {}
        self._by_sort: dict[type[Expression], Callable[[Any, Facts], Possible]] = {
            Read: lambda read, facts: self.local(read.local, facts),
            Constant: lambda constant, _: self.printed.exactly(constant.value, constant.type),
            Operation: self._operation,
            Member: self._member,
            Call: self._call,
            Query: self._query,
            Everything: self._everything,
            IsKind: self._is_kind,
            BoardQuery: self._board_query,
        }

    def bind(self, local: Local, value: Possible) -> None:
        if local in self.narrower.set_again:
            self.ledger.grow(local, value)
        else:
            self.bound[local] = value

    def local(self, local: Local, facts: Facts) -> Possible:
        known = facts.get(Key(local, local not in self.narrower.set_again)) if facts else None
        return known or self.bound.get(local) or self.ledger.read(local)

    def each(self, items: Possible, type: Type) -> Possible:
        """One of the items. A list that only this mission leaves empty could hold anything."""
        item = items.item if items.high > 0 else IMPOSSIBLE
        return self.printed.anything(type).opened() if items.open and item.is_impossible else item.opened(items.open)

    def apply(self, test: Lambda, item: Possible, facts: Facts) -> Possible:
        self.bind(test.local, item)
        return IMPOSSIBLE if item.is_impossible else self.value(test.body, facts)

    def value(self, expression: Expression, facts: Facts) -> Possible:
        value, type = self._by_sort[expression.__class__](expression, facts), expression.type
        if facts and (key := self.narrower.key(expression)):
            value = facts.get(key, value)
        if value.none and type.form not in ("optional", "none"):
            value = value.or_none(False)
        if not value.open and self.printed.is_open(type) and expression.__class__ is not Query:
            value = value.opened()
        if value.open and value.is_impossible:
            value = self.printed.anything(type).opened()
        self.ledger.seen[expression] = value
        return value

    def _call(self, call: Call, facts: Facts) -> Possible:
        return self.ledger.call(call.routine, [self.value(each, facts) for each in call.arguments])

    def _is_kind(self, test: IsKind, facts: Facts) -> Possible:
        subject, ids = self.value(test.subject, facts), self.printed.ids(test.kind)
        is_open = subject.open or self.printed.is_open(test.kind.type)
        return flag(bool(subject.ids & ids), bool(subject.ids & ~ids) or subject.none, is_open)

    def _board_query(self, expression: BoardQuery, facts: Facts) -> Possible:
        for operand in expression.operands:
            self.value(operand, facts)
        for test in filter(None, (expression.edges, expression.zones)):
            self.apply(test, self.printed.anything(test.local.type), facts)
        anything = self.printed.anything(expression.type)
        if expression.operator is ops.DISTANCE:
            return anything._replace(low=0)
        return anything if expression.operator is ops.RAY else collection(anything.item, 0, inf, repeats=False)

    def _member(self, member: Member, facts: Facts) -> Possible:
        field, owners = member.field, member.subject and self.value(member.subject, facts)
        if owners and not owners.ids:
            return Possible(open=owners.open)
        if field.role == "tracked":
            return self.ledger.read(field)
        is_open = field.role == "printed" and (owners is None or owners.open)
        return self.printed.attribute(field, owners.ids if owners else 1).opened(is_open)

    def _everything(self, things: Everything, facts: Facts) -> Possible:
        printed, ruleset = self.printed, self.ledger.ruleset
        ids = sure = printed.ids(things.kind) & printed.existing
        row = things.row and self.value(things.row, facts)
        if things.row and row:
            ids &= printed.whole_rows(row.ids)
            sure = ids if isinstance(things.row, Constant) else 0
        if things.kind.name == "Player":
            counts = ruleset.player_counts
            return Possible(counts[0], counts[-1], parts=(Possible(ids=ids),), dense=True)
        if things.kind.is_piece and things.scope != "all":
            in_play, staying = self.ledger.read(IN_PLAY).ids, printed.starting_in_play & ~self.ledger.read(REMOVED).ids
            ids, sure = (ids & in_play, sure & staying) if things.scope == "play" else (ids & ~staying, sure & ~in_play)
        elif things.kind.name in ("Thing", "Place"):
            sure = 0
        return collection(Possible(ids=ids), sure.bit_count(), inf, repeats=False, open=bool(row and row.open))

    def _query(self, query: Query, facts: Facts) -> Possible:
        if query.given:
            self.bind(query.given.local, self.value(query.given.value, facts))
        source, test = self.value(query.source, facts), query.test
        item = self.each(source, test.local.type)
        result = self.apply(test, item, facts)
        if query.operator is ops.EACH:
            return collection(result, source.low, source.high, open=source.open)
        if query.operator is ops.WHERE:
            kept = self.local(test.local, self.narrower.assuming(test.body, True, facts))
            low = 0 if result.may_be(False) else source.low
            is_open = result.open or (source.open and (result.can_be(True) or item.is_impossible))
            return collection(kept if result.may_be(True) else IMPOSSIBLE, low, source.high, source.repeats, is_open)
        if query.operator is ops.SORTED:
            return source
        some = collection(source.item, min(source.low, 1), source.high, source.repeats, source.open)
        if query.operator is ops.GROUPED:
            return collection(collection(item, 1, source.high, source.repeats), some.low, some.high, open=source.open)
        return some

    def _operation(self, operation: Operation, facts: Facts) -> Possible:
        operator, operands = operation.operator, operation.operands
        if operator in (ops.AND, ops.OR, ops.IF):
            return self._branching(operator, operands, facts)
        values = [self.value(each, facts) for each in operands]
        if operator in OPERATIONS:
            result = OPERATIONS[operator](*values)
        elif operator.has(ops.READS) and operator not in (ops.FETCH, ops.COULD_BE):
            return self._of_the_state(operation, values)
        else:
            result = self._by_type(operation, values)
        return result.opened(True in [each.open for each in values])

    def _branching(self, operator: ops.Operator, operands: list[Expression], facts: Facts) -> Possible:
        condition = self.value(operands[0], facts)

        def branch(truth: bool, at: int) -> Possible:
            if not condition.may_be(truth):
                return IMPOSSIBLE
            return self.value(operands[at], self.narrower.assuming(operands[0], truth, facts))

        if operator is ops.IF:
            return join(branch(True, 1), branch(False, 2)).opened(condition.open)
        goes_on = operator is ops.AND
        right = branch(goes_on, 1)
        stopped = flag(not goes_on, goes_on) if condition.can_be(not goes_on) else IMPOSSIBLE
        result = join(stopped, right if condition.can_be(goes_on) else IMPOSSIBLE)
        # A right side that settles the matter alone leaves nothing to the settings.
        return result.opened(right.open or (condition.open and right.can_be(goes_on)))

    def _by_type(self, operation: Operation, values: list[Possible]) -> Possible:
        operator, type, printed = operation.operator, operation.type, self.printed
        if operator in (ops.EQUAL, ops.UNEQUAL):
            a, b = values
            are_single = all(map(printed.is_single, values, (each.type for each in operation.operands)))
            same = not meet(a, b).is_impossible
            different = not (are_single and same) and not a.is_impossible and not b.is_impossible
            return flag(same, different) if operator is ops.EQUAL else flag(different, same)
        if operator is ops.CONTAINS:
            pool, item = values
            is_sure = bool(item.ids) and not item.none and holds_all(pool) and not item.ids & ~pool.item.ids
            found = pool.high > 0 and not meet(item, pool.item).is_impossible
            return IMPOSSIBLE if item.is_impossible else flag(found, not is_sure)
        if operator is ops.OTHERWISE:
            return join(values[0].or_none(False), values[1] if values[0].none or values[0].open else IMPOSSIBLE)
        if operator is ops.ROW_OF:
            return values[0]._replace(ids=printed.whole_rows(values[0].ids))
        if operator is ops.CAST:
            subject, ids = values[0], printed.ids(type.item.kind)
            return Possible(ids=subject.ids & ids, none=subject.none or bool(subject.ids & ~ids))
        if operator is ops.PART:
            return values[0].part(int(values[1].low))
        if operator is ops.LIST and type.form == "record":
            return Possible(0, inf, parts=tuple(values))
        if operator is ops.LIST and type.is_collection:
            return collection(join_all(values), len(values), len(values), repeats=len(values) > 1)
        if operator is ops.TO_MAP and isinstance(operation.operands[0], Constant):
            return values[0]._replace(low=min(values[0].low, 1))
        return printed.anything(type)

    def _of_the_state(self, operation: Operation, values: list[Possible]) -> Possible:
        operator, ledger, printed = operation.operator, self.ledger, self.printed
        if operator is ops.GRANTED:
            return Possible(0, inf if ledger.read(GRANTED).ids & values[0].ids else 0)
        if operator is ops.WITH_GRANTEES:
            return printed.anything(operation.type)
        if operator in ops.WHEREABOUTS:
            anywhere = printed.anything(operation.type)
            if operator is not ops.PLACE or values[0].open:
                return anywhere
            can_leave = values[0].ids & ~(printed.starting_in_play & ~ledger.read(REMOVED).ids)
            return Possible(ids=anywhere.ids if values[0].ids & ledger.read(IN_PLAY).ids else 0, none=bool(can_leave))
        places = self.places(
            values[0].item if operator is ops.CONTENTS_OF_ALL else values[0], operation.operands[0].type
        )
        piles = printed.piles_among(places)
        for pile in piles if operator in ops.FROM_A_PILE else ():
            if refill := ledger.ruleset.refills.get(pile):
                ledger.call(refill, [printed.anything(each.type) for each in refill.parameters])
        pieces = Possible(ids=ledger.contents(places) & printed.ids(operation.type.item.kind))
        if operator is ops.DRAW:
            ledger.put(pieces.ids, self.places(values[2], operation.operands[2].type))
        most = max(values[1].high, 0) if operator in ops.FROM_A_PILE and not values[1].open else inf
        if operator is ops.CONTENTS and operation.operands[0].type.form == "pile":
            most = max((inf if pile.capacity is None else pile.capacity for pile in piles), default=0)
        return collection(pieces, 0, most, repeats=operator is ops.DRAW)

    def places(self, value: Possible, type: Type) -> int:
        """All zones count as one place, so it matters little which a mission names."""
        while type.parts:
            type = type.item
        return self.printed.ids("Zone") if type.is_thing("Zone") else value.ids
