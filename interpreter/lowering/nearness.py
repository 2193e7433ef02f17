"""How near a condition is to holding, read from the condition itself.

The answer is `WHOLE` exactly when it holds. It works out no part that the condition's own guards keep from going wrong.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.types import FLAG, NUMBER, Type, list_of, optional
from ..ir.building import (
    TRUE,
    ZERO,
    all_held,
    apply,
    assign,
    call,
    either,
    get,
    held,
    let,
    number,
    returning,
    seq,
    test,
    when,
)
from ..ir.nodes import Node, Var
from .modifiers import for_each_holder
from .routines import founds_of, function_for
from .scope import Scope, lowers
from .streams import stream
from .unit import Specialised

_WHOLE, _ALMOST = number(ops.WHOLE), number(ops.WHOLE - 1)
# Where nothing says how far there was to go, so many steps away is half way.
_HALF_WAY = 3
# Numbers are cut to this, so that no sum can overflow. A longer value is all or nothing.
_LARGEST, _LONGEST_VALUE = 10**9, 400
_PAIRS = [(ops.LESS, ops.AT_LEAST), (ops.AT_MOST, ops.MORE), (ops.EQUAL, ops.UNEQUAL)]
_OPPOSITES = dict(_PAIRS) | {other: one for one, other in _PAIRS}


def _sum(operator: ops.Operator, *operands: Node) -> Node:
    return apply(operator, NUMBER, *operands)


def _closeness(gap: Node) -> Node:
    return _sum(ops.DIVIDE, number(ops.WHOLE * _HALF_WAY), _sum(ops.ADD, gap, number(_HALF_WAY)))


def _exact(scope: Scope, condition: code.Expression, wanted: bool, otherwise: Node = ZERO) -> Node:
    short = otherwise if otherwise is ZERO else _sum(ops.MIN_OF, otherwise, _ALMOST)
    return either(NUMBER, scope.value(condition), *((_WHOLE, short) if wanted else (short, _WHOLE)))


@lowers(ops.HOW_NEAR)
def _in_hundredths(scope: Scope, asked: code.Operation) -> Node:
    return _sum(ops.DIVIDE, _near(scope, asked.operands[0], True), number(ops.WHOLE // 100))


@lowers(ops.NEARNESS)
def _finely(scope: Scope, asked: code.Operation) -> Node:
    return _near(scope, asked.operands[0], True)


def _near(scope: Scope, condition: code.Expression, wanted: bool) -> Node:
    if isinstance(condition, code.Call):
        return _of_a_value(scope, condition, wanted)
    if not isinstance(condition, code.Operation) or _is_fixed(scope, condition):
        return _exact(scope, condition, wanted)
    operator, operands = condition.operator, condition.operands
    if operator is ops.NOT:
        return _near(scope, operands[0], not wanted)
    if operator in (ops.AND, ops.OR):
        return (_all if (operator is ops.AND) == wanted else _any)(scope, _parts(condition), wanted)
    if operator is ops.IF:
        return either(NUMBER, scope.value(operands[0]), *(_near(scope, each, wanted) for each in operands[1:]))
    if operator is ops.ANY:
        return (_some if wanted else _none)(scope, condition)
    operator = operator if wanted else _OPPOSITES.get(operator)
    if operator in (*ops.ORDERINGS, ops.EQUAL) and all(each.type == NUMBER for each in operands):
        return _exact(scope, condition, wanted, _compared(scope, operator, operands))
    if operator in (ops.EQUAL, ops.CONTAINS) and (way := _way(scope, operator, operands)):
        return _exact(scope, condition, wanted, way)
    return _exact(scope, condition, wanted)


def _is_fixed(scope: Scope, condition: code.Expression) -> bool:
    return not any(
        code.reads_state(each) or (isinstance(each, code.Call) and each.routine in scope.unit.reading)
        for each in code.walk([condition])
    )


def _needs_a_guard(scope: Scope, condition: code.Expression) -> bool:
    return any(
        code.needs_a_guard(each) or (isinstance(each, code.Call) and each.routine in scope.unit.guarded)
        for each in code.walk([condition])
    )


def _parts(chain: code.Operation) -> list[code.Expression]:
    first, later = chain.operands[0], [chain.operands[1]]
    while isinstance(first, code.Operation) and first.operator is chain.operator:
        first, later = first.operands[0], [first.operands[1], *later]
    return [first, *later]


def _all(scope: Scope, parts: list[code.Expression], wanted: bool) -> Node:
    """The mean of the parts. One that play cannot change only says whether the rest are of any use."""
    total, is_open, is_whole = Var("total", NUMBER, True), Var("open", FLAG, True), Var("whole", FLAG, True)
    lines, counted = list[Node](), 0

    def add(is_fixed: bool, near: Node) -> Node:
        holds = test(ops.EQUAL, near, _WHOLE)
        noted = assign(is_open, holds) if is_fixed else assign(total, _sum(ops.ADD, get(total), near))
        return seq(noted, when(test(ops.NOT, holds), assign(is_whole, holds)))

    for part in parts:
        is_fixed = _is_fixed(scope, part)
        counted += not is_fixed
        may_look = is_whole if _needs_a_guard(scope, part) else is_open
        lines.append(when(get(may_look), held(_near(scope, part, wanted), partial(add, is_fixed))))
    mean = _sum(ops.DIVIDE, get(total), number(max(counted, 1)))
    result = either(NUMBER, get(is_whole), _WHOLE, either(NUMBER, get(is_open), _sum(ops.MIN_OF, mean, _ALMOST), ZERO))
    return seq(let(total, ZERO), let(is_open, TRUE), let(is_whole, TRUE), *lines, result)


def _raised(best: Var, near: Node) -> Node:
    return when(test(ops.LESS, get(best), _WHOLE), assign(best, _sum(ops.MAX_OF, near, get(best))))


def _any(scope: Scope, parts: list[code.Expression], wanted: bool) -> Node:
    best = Var("best", NUMBER, True)
    return seq(let(best, ZERO), *(_raised(best, _near(scope, each, wanted)) for each in parts), get(best))


def _each(query: code.Query, wanted: bool) -> code.Query:
    """How near each item is to passing the query's test, or to failing it."""
    span, body = query.span, query.test.body
    body = body if wanted else code.Operation(span, FLAG, ops.NOT, [body])
    asked = replace(query.test, body=code.Operation(span, NUMBER, ops.NEARNESS, [body]))
    return replace(query, type=list_of(NUMBER), operator=ops.EACH, test=asked)


def _highest(scope: Scope, numbers: code.Expression) -> Node:
    best = Var("best", NUMBER, True)
    return seq(let(best, ZERO), stream(scope, numbers, partial(_raised, best)), get(best))


def _changing_test(scope: Scope, items: code.Expression) -> code.Query | None:
    if not (isinstance(items, code.Query) and items.operator is ops.WHERE):
        return None
    return items if items.given or not _is_fixed(scope, items.test.body) else None


def _some(scope: Scope, condition: code.Operation) -> Node:
    items = condition.operands[0]
    if query := _changing_test(scope, items):
        return _exact(scope, condition, True, _highest(scope, _each(query, True)))
    if not (isinstance(items, code.Query) and items.operator is ops.WHERE and items.type.item.is_piece):
        return _exact(scope, condition, True)
    # `any Hero in exit` is as near as the nearest Hero.
    span, piece = items.span, code.Local("it", items.type.item, items.span)
    is_there = code.Operation(span, FLAG, ops.CONTAINS, [items.source, code.Read(span, piece.type, piece)])
    if not (isinstance(items.test.body, code.IsKind) and _zones_holding(items.source)):
        return _exact(scope, condition, True)
    everyone = code.Everything(span, items.type, piece.type.kind)
    arriving = code.Query(span, items.type, ops.WHERE, everyone, code.Lambda(span, piece, is_there))
    return _exact(scope, condition, True, _highest(scope, _each(arriving, True)))


def _none(scope: Scope, condition: code.Operation) -> Node:
    """Either each item must change, as in `every Hero is armed`, or the items must go, as in `no Monster`."""
    items = condition.operands[0]
    if any(_needs_a_guard(scope, each.body) for each in code.walk([items]) if isinstance(each, code.Lambda)):
        return _exact(scope, condition, False)
    if not (query := _changing_test(scope, items)):
        return _closeness(scope.value(code.Operation(items.span, NUMBER, ops.COUNT, [items])))

    def mean(nears: Node) -> Node:
        return _sum(ops.DIVIDE, _sum(ops.SUM, nears), _sum(ops.MAX_OF, _sum(ops.COUNT, nears), number(1)))

    return _exact(scope, condition, False, held(scope.value(_each(query, False)), mean))


def _compared(scope: Scope, operator: ops.Operator, operands: list[code.Expression]) -> Node:
    """For a comparison that fails. What must rise to a fixed mark above 0 has come that share of the way."""
    low, high = operands if operator in (ops.AT_LEAST, ops.MORE, ops.EQUAL) else operands[::-1]
    values = [
        _sum(ops.MAX_OF, _sum(ops.MIN_OF, each, number(_LARGEST)), number(-_LARGEST))
        for each in scope.values([low, high])
    ]
    values[1] = _sum(ops.ADD, values[1], number(int(operator in (ops.MORE, ops.LESS))))

    def measured(pair: list[Node]) -> Node:
        have, want = pair
        by_the_gap = _closeness(_sum(ops.ABS, _sum(ops.SUBTRACT, want, have)))
        if _is_fixed(scope, low):
            return by_the_gap
        share = _sum(ops.DIVIDE, _sum(ops.MULTIPLY, _sum(ops.MAX_OF, have, ZERO), _WHOLE), want)
        return either(NUMBER, test(ops.MORE, want, _sum(ops.MAX_OF, have, ZERO)), share, by_the_gap)

    return all_held(values, measured)


def _is_a_zone(type: Type) -> bool:
    return type.present.is_thing("Zone")


def _zones_holding(pieces: code.Expression) -> code.Expression | None:
    """The zones, if these are the pieces that lie in some."""
    if not (isinstance(pieces, code.Operation) and pieces.operator in (ops.CONTENTS, ops.CONTENTS_OF_ALL)):
        return None
    places = _as_list(pieces.operands[0])
    return places if _is_a_zone(places.type.item) else None


def _as_list(value: code.Expression) -> code.Expression:
    if value.type.is_collection:
        return value
    operator = ops.ONE_OR_NONE if value.type.form == "optional" else ops.LIST
    return code.Operation(value.span, list_of(value.type.present), operator, [value])


def _way(scope: Scope, operator: ops.Operator, operands: list[code.Expression]) -> Node | None:
    """For something that must come to a zone, or to one of several: how close it is to the nearest."""
    ends, start = operands
    if operator is ops.CONTAINS and start.type.is_piece and (zones := _zones_holding(ends)):
        ends, start = zones, code.Operation(start.span, optional(scope.unit.kinds["Zone"].type), ops.ZONE, [start])
    starts, ends = _as_list(start), _as_list(ends)
    if not (_is_a_zone(start.type) and _is_a_zone(ends.type.item)):
        return None
    best, pair = Var("best", NUMBER, True), [code.Local("zone", each.type.item, each.span) for each in (starts, ends)]
    reads: list[code.Expression] = [code.Read(each.span, each.type, each) for each in pair]
    distance = code.BoardQuery(start.span, optional(NUMBER), ops.DISTANCE, reads)
    steps = code.Operation(start.span, NUMBER, ops.OTHERWISE, [distance, code.Constant(start.span, NUMBER, _LARGEST)])

    def between(one: Node, other: Node) -> Node:
        return _raised(best, _closeness(scope.binding(zip(pair, (one, other), strict=True)).value(steps)))

    return seq(
        let(best, ZERO), stream(scope, starts, lambda one: stream(scope, ends, partial(between, one))), get(best)
    )


def _of_a_value(scope: Scope, called: code.Call, wanted: bool) -> Node:
    routine, unit = called.routine, scope.unit
    is_short = sum(1 for _ in code.walk(routine.body)) <= _LONGEST_VALUE
    if not (routine.role == "value" and routine in unit.reading and is_short):
        return _exact(scope, called, wanted)
    founds = founds_of(scope, called)
    key = Specialised((routine, founds, "nearness", wanted))
    inside = function_for(unit, key, routine, founds, partial(_through_the_value, wanted), NUMBER)
    return _exact(scope, called, wanted, call(inside, *scope.values(called.arguments)))


def _through_the_value(wanted: bool, scope: Scope, routine: code.Routine) -> Node:
    """The nearest of its own lines and of each `allow`, or each `forbid`, that would settle it."""
    scope, best = replace(scope, is_in_play=False), Var("best", NUMBER, True)
    modifiers = scope.unit.ruleset.modifiers.get(routine, [])
    overridden = {name for each in modifiers for name in each.overrides}

    def by(condition: code.Expression, scope: Scope, _owner: Node, _times: Node) -> Node:
        return _raised(best, _near(scope, condition, True))

    lines = [
        for_each_holder(scope.entering(each.span, each.rule), each, partial(by, each.condition))
        for each in modifiers
        if each.condition and each.layer == ("allow" if wanted else "forbid") and each.rule not in overridden
    ]
    so_far = code.Local("best", NUMBER, routine.span)
    body = _with_nearness_returned(routine.body, wanted, code.Read(routine.span, NUMBER, so_far))
    return seq(let(best, ZERO), *lines, scope.binding([(so_far, get(best))]).block(body), returning(ZERO))


def _with_nearness_returned(body: list[code.Statement], wanted: bool, least: code.Read) -> list[code.Statement]:
    def changed(each: code.Statement) -> code.Statement:
        inner = partial(_with_nearness_returned, wanted=wanted, least=least)
        if isinstance(each, code.Return) and each.value:
            condition = each.value if wanted else code.Operation(each.span, FLAG, ops.NOT, [each.value])
            near = code.Operation(each.span, NUMBER, ops.NEARNESS, [condition])
            return code.Return(each.span, code.Operation(each.span, NUMBER, ops.MAX_OF, [near, least]))
        if isinstance(each, code.If):
            return replace(each, then=inner(each.then), otherwise=inner(each.otherwise))
        return (
            replace(each, body=inner(each.body)) if isinstance(each, code.ForEach | code.Repeat | code.Step) else each
        )

    return list(map(changed, body))
