"""Collections. Filters and maps run inside the one loop that consumes them, item by item.

That is part of the meaning: `any` and `first` stop at the first item found, and a fault in a later one is never met.
"""

from __future__ import annotations

from collections.abc import Callable

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.types import FLAG, NUMBER, Type, list_of
from ..ir import primitives as does
from ..ir.building import (
    FALSE,
    NOOP,
    TRUE,
    ZERO,
    all_held,
    apply,
    assign,
    at,
    block,
    either,
    for_each,
    gather,
    get,
    held,
    let,
    load,
    negated,
    number,
    seq,
    test,
    when,
    yielding,
)
from ..ir.nodes import Const, Node, Var, tuple_of
from . import watching
from .expressions import NULL, bounded, looked_up, place_of, plain_operation
from .rays import is_walked, walk_board
from .scope import Scope, lowers, packed
from .uniqueness import is_unique
from .unit import Unit

# Lowers what is done with one item, which is an atom. It is called once.
Consumer = Callable[[Node], Node]
_STREAMED_SIZE = 120


def is_streamed(unit: Unit, items: code.Expression, stops_early: bool = False) -> bool:
    if isinstance(items, code.Call):
        routine = items.routine
        # Any other value is called, so that its result can be remembered.
        is_wanted = (routine.parameters and routine in unit.reading) or (stops_early and routine in unit.failing)
        return bool(is_wanted and _size(unit, routine)) and is_streamed(unit, _body(routine), stops_early)
    if isinstance(items, code.BoardQuery):
        return is_walked(items)
    if isinstance(items, code.Everything):
        return code.reads_state(items)
    return isinstance(items, code.Query | code.Operation) and items.operator in (
        ops.WHERE,
        ops.EACH,
        ops.CONTENTS_OF_ALL,
    )


def _body(routine: code.Routine) -> code.Expression:
    statement = routine.body[0]
    assert isinstance(statement, code.Return) and statement.value
    return statement.value


def _size(unit: Unit, routine: code.Routine) -> int | None:
    """Of a small list-valued value that is one expression, and that nothing modifies. None for any other."""
    if routine not in unit.stream_sizes:
        unit.stream_sizes[routine] = None
        is_plain = (
            routine.role == "value" and routine not in unit.ruleset.modifiers and routine not in unit.calls.recursive
        )
        if is_plain and routine.result.is_collection and [type(each) for each in routine.body] == [code.Return]:
            parts = list(code.walk(routine.body))
            size = len(parts) + sum(_size(unit, each.routine) or 0 for each in parts if isinstance(each, code.Call))
            unit.stream_sizes[routine] = size if size <= _STREAMED_SIZE else None
    return unit.stream_sizes[routine]


def over(items: Node, type: Type, consume: Consumer) -> Node:
    item = Var("item", type)
    return for_each(item, items, consume(get(item)))


def stream(scope: Scope, items: code.Expression, consume: Consumer, stops_early: bool = False) -> Node:
    unit = scope.unit
    if items in scope.names or not is_streamed(unit, items, stops_early):
        return over(scope.value(items), items.type.item, consume)
    if isinstance(items, code.Query):
        return _through_query(scope, items, consume, stops_early)
    if isinstance(items, code.Everything):

        def if_placed(piece: Node) -> Node:
            place = place_of(unit, watching.named(scope, piece, watching.IN_PLAY))
            return when(test(ops.MISSING if items.scope == "spare" else ops.EXISTS, place), consume(piece))

        return over(_all_of(scope, items), items.type.item, if_placed)
    if isinstance(items, code.Operation):
        return _through_places(scope, items, consume, stops_early, items.type.item)
    if isinstance(items, code.BoardQuery):
        return walk_board(scope, items, consume)
    assert isinstance(items, code.Call)
    return _through_call(scope, items, consume, stops_early)


def _through_query(scope: Scope, query: code.Query, consume: Consumer, stops_early: bool) -> Node:
    def through(scope: Scope) -> Node:
        def stage(item: Node) -> Node:
            result = scope.tried_on(query.test, item)
            return held(result, consume) if query.operator is ops.EACH else when(result, consume(item))

        source = query.source
        is_sifted = query.operator is ops.WHERE and source not in scope.names
        if is_sifted and isinstance(source, code.Operation) and source.operator is ops.CONTENTS_OF_ALL:
            return _through_places(scope, source, stage, stops_early, query.type.item)
        return stream(scope, source, stage, stops_early)

    if (given := query.given) is None:
        return through(scope)
    return held(scope.value(given.value), lambda value: through(scope.binding([(given.local, value)])))


def _through_call(scope: Scope, call: code.Call, consume: Consumer, stops_early: bool) -> Node:
    routine, unit = call.routine, scope.unit

    def inside(arguments: list[Node]) -> Node:
        inner = scope.binding(zip(routine.parameters, arguments, strict=True)).entering(
            routine.body[0].span, routine.name
        )
        if scope.watching is not None:
            inner = inner.finding(
                zip(routine.parameters, unit.provenance.of_arguments(call, scope.watching), strict=True)
            )
        mark = inner.mark(routine.span, f"value {routine.name}", is_rule=True)
        items = stream(inner, _body(routine), lambda item: at(scope.origin, consume(item)), stops_early)
        return seq(mark, at(inner.origin, items))

    return all_held(scope.values(call.arguments), inside)


def _through_places(scope: Scope, contents: code.Operation, consume: Consumer, stops_early: bool, wanted: Type) -> Node:
    unit, places, met = scope.unit, contents.operands[0], Var("met", contents.type, changes=True)
    # To a search that stops at its first find, meeting a piece again makes no difference.
    may_spread = not stops_early and any(not each or each.overlaps(wanted.kind) for each in unit.layout.spreading)

    def once(piece: Node) -> Node:
        """A piece that covers several of the zones is met in each."""
        assert unit.covers is not None
        spreads = test(ops.ANY, load(unit.covers, list_of(unit.kinds["Zone"].type), piece))
        is_new = either(FLAG, spreads, negated(test(ops.CONTAINS, get(met), piece)), TRUE)
        noted = assign(met, apply(ops.CONCATENATE, met.type, get(met), packed(piece, type=met.type)))
        return when(is_new, seq(when(spreads, noted), consume(piece)))

    def inside(place: Node) -> Node:
        pieces = load(unit.contents, contents.type, watching.named(scope, place, ops.CONTENTS))
        return over(watching.listed(scope, pieces), contents.type.item, once if may_spread else consume)

    if is_unique(unit, places):
        looking = stream(scope, places, inside, stops_early)
    else:
        listed = scope.value(places)
        looking = over(listed if stops_early else apply(ops.UNIQUE, places.type, listed), places.type.item, inside)
    return seq(let(met, Const(met.type, ())) if may_spread else NOOP, looking)


def _all_of(scope: Scope, things: code.Everything) -> Node:
    unit, components = scope.unit, scope.unit.layout.components
    if things.row is None:
        return Const(things.type, unit.table(things.kind, lambda: components.things(things.kind)).detail)
    copies = unit.table("copies", lambda: {row.id: tuple(row.ids) for row in components.kinds["Piece"].all_rows})
    return looked_up(copies, things.type, scope.value(things.row))


@lowers(ops.CONTENTS_OF_ALL)
def gathered(scope: Scope, items: code.Expression) -> Node:
    found = gather(items.type, lambda found: stream(scope, items, lambda item: yielding(found, item)))
    return bounded(found) if items.type.item.present.inner else found


@lowers(code.Everything)
def _everything(scope: Scope, things: code.Everything) -> Node:
    return gathered(scope, things) if code.reads_state(things) else _all_of(scope, things)


@lowers(code.Query)
def _query(scope: Scope, query: code.Query) -> Node:
    if query.operator in (ops.WHERE, ops.EACH):
        return gathered(scope, query)
    pair = tuple_of(query.test.body.type, query.source.type.item)

    def pairs(found: Node) -> Node:
        return stream(
            scope, query.source, lambda item: yielding(found, packed(scope.tried_on(query.test, item), item, type=pair))
        )

    return apply(query.operator, query.type, watching.keyed(scope, query, gather(list_of(pair), pairs)))


@lowers(ops.ANY, ops.FIRST, ops.LAST, ops.COUNT)
def _fold(scope: Scope, fold: code.Operation) -> Node:
    operator, items = fold.operator, fold.operands[0]
    stops_early = operator in (ops.ANY, ops.FIRST)
    if not is_streamed(scope.unit, items, stops_early):
        return plain_operation(scope, fold)
    result = Var(operator.name, fold.type, changes=True)

    def step(item: Node) -> Node:
        counted = apply(does.PLUS, NUMBER, get(result), number(1))
        return assign(result, TRUE if operator is ops.ANY else counted if operator is ops.COUNT else item)

    if stops_early:
        looking: Node = block(lambda leave: stream(scope, items, lambda item: seq(step(item), leave), stops_early))
    else:
        looking = stream(scope, items, step)
    start = FALSE if operator is ops.ANY else ZERO if operator is ops.COUNT else NULL
    return seq(let(result, start), looking, get(result))
