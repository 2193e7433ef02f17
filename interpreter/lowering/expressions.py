"""Expressions that go through no collection."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.running_short import may_come_short
from ...dsl.model.types import FLAG, NONE, NUMBER, TEXT, Kind, Type, list_of, optional
from ..ir import primitives as does
from ..ir.building import TRUE, ZERO, all_held, apply, both, either, held, load, number, opaque, seq, test
from ..ir.nodes import Const, Node
from . import watching
from .scope import Scope, lowers
from .unit import Unit

NULL = Const(NONE, None)


def looked_up(table: Node, type: Type, index: Node) -> Node:
    return apply(ops.PART, type, table, index)


def is_of_kind(thing: Node, kind: Kind) -> Node:
    def ask(thing: Node) -> Node:
        is_among = test(does.BETWEEN, number(kind.ids.start), thing, number(kind.ids.stop))
        return both(test(ops.EXISTS, thing), is_among) if thing.type.form in ("optional", "none") else is_among

    return held(thing, ask)


def bounded(items: Node) -> Node:
    """Checks a new collection against the limit on size."""
    type = items.type.present
    if not any(each.present.inner for each in type.inner):
        return apply(does.BOUNDED, type, items)
    if type.width:
        return items
    if type.is_collection and type.item.width:
        return apply(does.BOUNDED_RECORDS, type, items, number(1 + type.item.width))
    return apply(does.BOUNDED_LISTS if type.is_two_deep else does.BOUNDED_DEEPLY, type, items)


def place_of(unit: Unit, piece: Node) -> Node:
    return load(unit.place, optional(unit.kinds["Place"].type), piece)


def grants_now(unit: Unit) -> Node:
    return load(unit.grants, list_of(unit.layout.grant))


@lowers(code.Constant)
def _constant(scope: Scope, constant: code.Constant) -> Node:
    return Const(constant.type, constant.value)


@lowers(code.Read)
def _read(scope: Scope, read: code.Read) -> Node:
    return scope.names[read.local]


@lowers(code.Member)
def _member(scope: Scope, member: code.Member) -> Node:
    field, subject = member.field, member.subject
    if field.role == "tracked":
        owner = watching.owner_of(scope, field, scope.value(subject) if subject else ZERO)
        return load(scope.unit.fields[field], member.type, owner)
    if subject is None or field.owner is None:
        return Const(member.type, field.values[0])
    ids = range(field.owner.ids.stop)
    table = scope.unit.table(field, lambda: tuple(map(field.values.get, ids)))
    is_pile = field.role == "pile"
    owner = watching.owner_of(scope, field, scope.value(subject)) if is_pile else watching.face(scope, subject, table)
    return looked_up(table, member.type, owner)


@lowers(code.IsKind)
def _is_kind(scope: Scope, asked: code.IsKind) -> Node:
    return is_of_kind(watching.face(scope, asked.subject, opaque(asked.kind.ids)), asked.kind)


@lowers(ops.CAST)
def _cast(scope: Scope, cast: code.Operation) -> Node:
    kind = cast.type.item.kind
    thing = watching.face(scope, cast.operands[0], opaque(kind.ids))
    return held(thing, lambda thing: either(cast.type, is_of_kind(thing, kind), thing, NULL))


@lowers(code.Operation)
def plain_operation(scope: Scope, operation: code.Operation) -> Node:
    operator = operation.operator
    result = watching.compared(scope, operation) or apply(operator, operation.type, *scope.values(operation.operands))
    return bounded(result) if operator.has(ops.GROWS) else result


@lowers(ops.LIST)
def _list(scope: Scope, operation: code.Operation) -> Node:
    result = apply(does.TUPLE, operation.type, *scope.values(operation.operands))
    nested = [each.type.present for each in operation.operands if each.type.present.inner]
    # A bundle around one flat list is hardly larger than that list, which has been checked.
    is_small = not nested or (len(nested) == 1 and nested[0].is_collection and not nested[0].item.present.inner)
    return result if is_small else bounded(result)


@lowers(ops.AND)
def _and(scope: Scope, operation: code.Operation) -> Node:
    first, second = scope.values(operation.operands)
    return both(first, second)


@lowers(ops.OR)
def _or(scope: Scope, operation: code.Operation) -> Node:
    first, second = scope.values(operation.operands)
    return either(FLAG, first, TRUE, second)


@lowers(ops.IF)
def _if(scope: Scope, operation: code.Operation) -> Node:
    condition, is_written = scope.value(operation.operands[0]), operation.span.text.startswith("if")
    then, otherwise = (
        seq(scope.mark(each.span, "branch"), scope.value(each)) if is_written else scope.value(each)
        for each in operation.operands[1:]
    )
    return either(operation.type, condition, then, otherwise)


@lowers(ops.OTHERWISE)
def _otherwise(scope: Scope, operation: code.Operation) -> Node:
    value, fallback = scope.values(operation.operands)
    return held(value, lambda value: either(operation.type, test(ops.EXISTS, value), value, fallback))


@lowers(ops.PRESENT)
def _present(scope: Scope, operation: code.Operation) -> Node:
    read, written = operation.operands[0], operation.quoted
    # Where a piece decides, its `controller` is read and not written.
    if isinstance(read, code.Member) and read.subject and read.subject.span == read.span:
        written = written if read.span.text == read.field.name else f"The `{read.field.name}` of {written}"
    complaint = apply(does.IS_NONE, operation.type, Const(TEXT, written))
    value = scope.value(operation.operands[0])
    return held(value, lambda value: either(operation.type, test(ops.EXISTS, value), value, complaint))


@lowers(ops.EXISTS, ops.MISSING)
def _exists(scope: Scope, operation: code.Operation) -> Node:
    value = operation.operands[0]
    if isinstance(value, code.Operation) and value.operator is ops.PLACE:
        return test(
            operation.operator, place_of(scope.unit, watching.placed(scope, value.operands[0], watching.IN_PLAY))
        )
    return test(operation.operator, scope.value(value))


@lowers(ops.CONTENTS)
def _contents(scope: Scope, operation: code.Operation) -> Node:
    unit, place = scope.unit, watching.placed(scope, operation.operands[0], ops.CONTENTS)
    if operation.operands[0].type.form == "optional":
        nowhere = number(unit.layout.nowhere)
        place = held(place, lambda place: either(NUMBER, test(ops.EXISTS, place), place, nowhere))
    return watching.listed(scope, load(unit.contents, operation.type, place))


@lowers(ops.ROW_OF)
def _row_of(scope: Scope, operation: code.Operation) -> Node:
    rows = scope.unit.table("rows", lambda: tuple(row.id for row in scope.unit.layout.components.rows))
    piece, type = watching.face(scope, operation.operands[0], rows), operation.type
    if operation.operands[0].type.form != "optional":
        return looked_up(rows, type, piece)
    return held(piece, lambda piece: either(type, test(ops.EXISTS, piece), looked_up(rows, type, piece), NULL))


@lowers(ops.PLACE)
def _place(scope: Scope, operation: code.Operation) -> Node:
    return place_of(scope.unit, watching.placed(scope, operation.operands[0], operation.operator))


@lowers(ops.ZONES)
def _zones(scope: Scope, operation: code.Operation) -> Node:
    return apply(ops.ZONES, operation.type, watching.placed(scope, operation.operands[0], ops.ZONES))


@lowers(ops.HOLDER)
def _holder(scope: Scope, operation: code.Operation) -> Node:
    layout = scope.unit.layout
    owners = scope.unit.table("owners", lambda: {each: layout.pile_owners.get(each) for each in _places(scope.unit)})
    return looked_up(owners, operation.type, _place(scope, operation))


def _places(unit: Unit) -> list[int | None]:
    return [None, *range(unit.layout.piles.stop)]


@lowers(ops.ZONE)
def _zone(scope: Scope, operation: code.Operation) -> Node:
    """Most places cannot move, so their zones are tabled. The others have -1."""
    layout, type = scope.unit.layout, operation.type

    def fixed_zone(place: int | None) -> int | None:
        base = place and layout.pile_owners.get(place, place)
        return None if base is None else -1 if base in layout.pieces else base if base in layout.zones else None

    def of_place(place: Node) -> Node:
        moving = apply(does.ZONE_OF, type, place)
        tabled = looked_up(zones, type, place)
        return held(tabled, lambda zone: either(type, test(ops.UNEQUAL, zone, number(-1)), zone, moving))

    zones = scope.unit.table("zones", lambda: {each: fixed_zone(each) for each in _places(scope.unit)})
    return held(_place(scope, operation), of_place)


@lowers(ops.GRANTED)
def _granted(scope: Scope, operation: code.Operation) -> Node:
    unit, (ability, owner) = scope.unit, operation.operands
    granted = [each.ability for each in unit.layout.granting]
    if isinstance(ability, code.Constant) and all(
        isinstance(each, code.Constant) and each.value != ability.value for each in granted
    ):
        return ZERO
    times = apply(does.TIMES_GRANTED, NUMBER, grants_now(unit), scope.value(ability), watching.whole(scope, owner))
    return either(NUMBER, test(ops.ANY, grants_now(unit)), times, ZERO)


@lowers(ops.WITH_GRANTEES)
def _with_grantees(scope: Scope, operation: code.Operation) -> Node:
    grants, type = grants_now(scope.unit), operation.type

    def joined(operands: list[Node]) -> Node:
        with_them = apply(does.GRANTEES, type, operands[0], grants, operands[1], opaque(type.item.kind.ids))
        return either(type, test(ops.ANY, grants), with_them, operands[0])

    return all_held(scope.values(operation.operands), joined)


@lowers(ops.RANDOM)
def _random(scope: Scope, operation: code.Operation) -> Node:
    return apply(does.PICK, operation.type, scope.value(operation.operands[0]), opaque(operation.type))


@lowers(ops.COULD_BE)
def _could_be(scope: Scope, operation: code.Operation) -> Node:
    rows = Const(operation.type, tuple(row.id for row in operation.type.item.kind.all_rows if row.copies))
    return apply(does.FITTING, operation.type, watching.placed(scope, operation.operands[0], ops.COULD_BE), rows)


@lowers(ops.SHUFFLED)
def _shuffled(scope: Scope, operation: code.Operation) -> Node:
    return apply(does.MIX, operation.type, scope.value(operation.operands[0]), opaque(operation.type.item))


@lowers(ops.DRAW)
def _draw(scope: Scope, draw: code.Operation) -> Node:
    is_exact = scope.unit.settings.exacting and draw not in may_come_short(scope.unit.ruleset)
    operator = does.DRAW_EXACTLY if is_exact else ops.DRAW
    return apply(operator, draw.type, *scope.values(draw.operands))
