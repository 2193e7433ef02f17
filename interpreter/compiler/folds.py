"""`any`, `first`, `last` and `count` of a collection that is never built."""

from __future__ import annotations

from ...dsl.model.code import Expression, IsKind, Operation, Query, Read
from ...dsl.model.types import Kind
from .inlining import apply
from .loops import holds_any, loop
from .scans import LARGE_BOARD, any_piece_beside, count_of_neighbours
from .unit import Function

# The starting value, what each item does to it, and whether the first item settles it.
FOLDS = {
    "any": ("False", "{result} = True", True),
    "first": ("None", "{result} = {item}", True),
    "last": ("None", "{result} = {item}", False),
    "count": ("0", "{result} += 1", False),
}


def _kind_sought(query: Query) -> Kind | None:
    """The kind in `Kind in place` or `Kind in places`."""
    source, test = query.source, query.test.body
    if query.operator.name != "where" or not (
        isinstance(source, Operation) and source.operator.name.startswith("contents")
    ):
        return None
    is_about_item = (
        isinstance(test, IsKind) and isinstance(test.subject, Read) and test.subject.local is query.test.local
    )
    return test.kind if is_about_item and isinstance(test, IsKind) else None


def _any_of_kind(function: Function, query: Query) -> str:
    """`any Kind in place` is the commonest question of all, and a set answers it without a loop."""
    kind, source = _kind_sought(query), query.source
    if kind is None or not isinstance(source, Operation):
        return ""
    if source.operator.name == "contents":
        return holds_any(function, frozenset(kind.ids), function.value(source))
    places, unit = source.operands[0], function.unit
    # On a large board a named list of zones is often a group, which is long and is asked about again and again.
    is_kept = (
        isinstance(places, Read) and places.type.item.is_thing("Zone") and len(function.layout.zones) > LARGE_BOARD
    )
    if not (is_kept and unit.has_memos):
        return _look_through(function, places, kind)
    # Hashing the list would cost as much as looking through it. The entry keeps it alive, so its id stays its own.
    zones = function.value(places)
    key = function.hold(f"({unit.shared(kind.ids, object)}, id({zones}))")
    kept = function.hold(f"S.memo and S.memo.get({key})")
    with function.if_(f"not {kept}"):
        function.line(f"{kept} = remember(S.memo, {key}, ({_look_through(function, places, kind)}, {zones}))")
    return f"{kept}[0]"


def _look_through(function: Function, places: Expression, kind: Kind) -> str:
    result = function.hold("False")

    def look_in(place: str) -> None:
        with function.if_(f"s[{place}] and {holds_any(function, frozenset(kind.ids), f's[{place}]')}"):
            function.line(f"{result} = True")
            function.break_()

    loop(function, places, look_in)
    return result


def fold(function: Function, operation: Operation) -> str:
    items = operation.operands[0]
    if operation.operator.name == "any" and (quick := any_piece_beside(function, items)):
        return quick
    if (
        operation.operator.name == "any"
        and isinstance(items, Query)
        and items.operator.name == "where"
        and not items.given
    ):
        one = items.source
        if isinstance(one, Operation) and one.operator.name == "list" and len(one.operands) == 1:
            return apply(function, items.test, function.atom(one.operands[0]))
        if quick := _any_of_kind(function, items):
            return quick
    if operation.operator.name == "count" and (quick := count_of_neighbours(function, items)):
        return quick
    start, step, stops = FOLDS[operation.operator.name]
    result = function.hold(start)

    def consume(item: str) -> None:
        function.line(step.format(result=result, item=item))
        if stops:
            function.break_()

    loop(function, items, consume)
    return result
