"""Collections. Filters and maps are fused into the one loop that consumes them, and build no list."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from ...dsl.limits import COLLECTION_SIZE
from ...dsl.model.code import (
    BoardQuery,
    Call,
    Constant,
    Everything,
    Expression,
    IsKind,
    Lambda,
    Member,
    Operation,
    Query,
    Read,
)
from ...dsl.model.types import Kind, Type
from .analysis import inlined, is_unique, longest
from .filters import can_pass, row_sought
from .pycode import Origin
from .unit import EXPRESSIONS, Function

# Writes the code for one item. It may `break`, since it always stands in exactly one loop.
Consumer = Callable[[str], None]
_STREAMED_QUESTIONS = ("ray", "neighbours", "borders")
_FEW, _UNROLLED_LINES = 8, 150


def apply(function: Function, test: Lambda, item: str) -> str:
    with function.binding([(test.local, item)]):
        return function.value(test.body)


@contextmanager
def inside(function: Function, call: Call, arguments: list[str]) -> Generator[None]:
    """Writes a value's expression in place of its call."""
    routine, outer = call.routine, function.origin
    origin = Origin(routine.body[0].span, routine.name, ((outer.rule, outer.span), *outer.callers), outer.loop)
    with function.binding(zip(routine.parameters, arguments, strict=True)), function.at(origin):
        if routine.role == "value" and routine not in function.unit.outside_play:
            function.mark(routine.span, f"value {routine.name}", is_rule=True)
        yield


def is_streamed(function: Function, items: Expression) -> bool:
    """Whether looping over it is cheaper than having it as a tuple."""
    if isinstance(items, Call):
        return (body := inlined(function.unit, items.routine)) is not None and is_streamed(function, body)
    if isinstance(items, BoardQuery):
        return items.operator in _STREAMED_QUESTIONS and bool(items.edges or items.zones or items.operator == "borders")
    if isinstance(items, Everything):
        return items.kind.is_piece and items.scope != "all"
    return isinstance(items, Query | Operation) and items.operator in ("where", "each", "contents_of_all")


def loop(
    function: Function, items: Expression, consume: Consumer, tests: tuple[Lambda, ...] = (), is_real: bool = False
) -> None:
    """`tests` are the conditions that an item meets next. `is_real` asks for a loop in which `continue` works."""
    if few := () if is_real or function.is_unrolled else _few_things(function, items):
        _unroll(function, few, consume)
    elif not is_streamed(function, items):
        over(function, function.value(items), longest(function.unit, items), consume)
    elif isinstance(items, Query):
        if items.given:
            function.names[items.given.local] = function.atom(items.given.value)
        source, row = items.source, row_sought(items)
        if row and isinstance(source, Everything) and not source.row and source.kind in row.type.kind.lineage:
            loop(function, replace(source, row=row), consume, tests, is_real)
        else:
            later = (items.test, *tests) if items.operator == "where" else ()
            loop(function, source, partial(_stage, function, items, consume), later, is_real)
    elif isinstance(items, Everything):
        wanted = "is None" if items.scope == "spare" else "is not None"

        def if_placed(piece: str) -> None:
            with function.if_(f"s[{function.layout.place} + {piece}] {wanted}"):
                consume(piece)

        over(function, _all_of(function, items), longest(function.unit, items), if_placed)
    elif isinstance(items, Operation):
        _walk_places(function, items.operands[0], consume, _pieces_sought(function, tests))
    elif isinstance(items, BoardQuery):
        _walk_board(function, items, consume)
    else:
        assert isinstance(items, Call)
        origin, names, body = function.origin, function.names, inlined(function.unit, items.routine)
        assert body is not None

        def back_outside(item: str) -> None:
            with function.at(origin), function.binding(names.items()):
                consume(item)

        with inside(function, items, [function.atom(each) for each in items.arguments]):
            loop(function, body, back_outside, tests, is_real)


def _few_things(function: Function, items: Expression) -> tuple[int, ...]:
    """The items of a short list that is fixed before play."""
    things: tuple[int, ...] = ()
    if isinstance(items, Constant):
        things = items.value
    elif isinstance(items, Member) and items.subject is None and items.field.role == "printed":
        things = items.field.values[0]
    elif isinstance(items, Everything) and not items.row and not is_streamed(function, items):
        things = function.layout.components.things(items.kind)
    return things if items.type.is_collection and items.type.item.form == "thing" and len(things) <= _FEW else ()


def _unroll(function: Function, things: tuple[int, ...], consume: Consumer) -> None:
    """With each thing written in, what is printed on it and its tables need no looking up."""
    function.is_unrolled, start = True, function.size
    with function.once():
        for at, thing in enumerate(things):
            if function.size - start > _UNROLLED_LINES:
                over(function, function.unit.constant(things[at:]), len(things) - at, consume)
                break
            consume(str(thing))
    function.is_unrolled = False


def over(function: Function, text: str, most: int | None, consume: Consumer) -> None:
    item = function.fresh()
    with function.for_(item, text, most):
        consume(item)


def _kind_sought(query: Query) -> Kind | None:
    """The kind in `Kind in place` or `Kind in places`."""
    source, test = query.source, query.test.body
    if query.operator != "where" or not (isinstance(source, Operation) and source.operator.startswith("contents")):
        return None
    is_about_item = (
        isinstance(test, IsKind) and isinstance(test.subject, Read) and test.subject.local is query.test.local
    )
    return test.kind if is_about_item and isinstance(test, IsKind) else None


def _pieces_sought(function: Function, tests: tuple[Lambda, ...]) -> frozenset[int] | None:
    """Those that may pass the tests, if that is not all of them."""
    every = sought = frozenset(function.layout.pieces)
    for test in tests:
        sought, is_whole = can_pass(function.unit, test, sought)
        if not is_whole:
            break
    return None if sought == every else sought


def _holds_any(function: Function, pieces: frozenset[int], contents: str) -> str:
    function.weigh(1 + len(function.layout.pieces) // 50)
    return f"(not {function.unit.shared(pieces, lambda: pieces)}.isdisjoint({contents}))"


def _walk_places(function: Function, places: Expression, consume: Consumer, sought: frozenset[int] | None) -> None:
    """Places with none of the pieces `sought` may be passed over."""
    covers = function.layout.covers
    may_spread = any(sought is None or not sought.isdisjoint(each.ids) for each in function.layout.spreading)
    met = function.hold("()") if may_spread else ""

    def once(piece: str) -> None:
        """A piece that covers several of the zones is met in each."""
        spread = f"s[{covers} + {piece}]"
        with function.if_(f"not {spread} or {piece} not in {met}"):
            function.line(f"if {spread}: {met} += ({piece},)")
            consume(piece)

    def inside_one(place: str) -> None:
        contents = f"s[{place}]"
        with function.if_(f"{contents} and {_holds_any(function, sought, contents)}" if sought else contents):
            over(function, contents, None, once if met else consume)
            # Passes a `break` on to the outer loop.
            with function.else_():
                function.line("continue")
            function.break_()

    if is_unique(function.unit, places):
        loop(function, places, inside_one, is_real=True)
    else:
        over(function, f"dict.fromkeys({function.value(places)})", None, inside_one)


def _stage(function: Function, query: Query, consume: Consumer, item: str) -> None:
    result = apply(function, query.test, item)
    if query.operator == "each":
        consume(function.simple(result))
        return
    with function.if_(result):
        consume(item)


def _all_of(function: Function, things: Everything) -> str:
    unit, components = function.unit, function.layout.components
    if things.row is None:
        return unit.shared(things.kind, lambda: components.things(things.kind))
    copies = unit.shared("copies", lambda: {row.id: tuple(row.ids) for row in components.kinds["Piece"].all_rows})
    return f"{copies}[{function.value(things.row)}]"


def board_table(function: Function, question: BoardQuery, with_edges: bool) -> str:
    """The zones that a ray or a step reaches, each perhaps with the edge that leads to it."""
    board, start = function.unit.board, function.value(question.operands[0])
    name = (
        ("ray_crossings" if with_edges else "rays")
        if question.operator == "ray"
        else "crossings"
        if with_edges
        else "neighbours"
    )
    table = function.unit.shared(name, lambda: getattr(board, name))
    if question.operator != "ray":
        return f"{table}[{start}]"
    if (heading := function.value(question.operands[1])).isdigit():
        return f"{function.unit.shared((name, heading), lambda: getattr(board, name)[int(heading)])}[{start}]"
    return f"{table}[{heading}][{start}]"


def _walk_board(function: Function, question: BoardQuery, consume: Consumer) -> None:
    edge, zone, operator = function.fresh(), function.fresh(), question.operator
    with_edges = question.edges is not None or operator == "borders"
    table = board_table(function, question, with_edges)
    # Two edges may lead to one neighbour. They are listed together, so remembering the last is enough.
    previous = (
        function.hold("None")
        if operator == "neighbours" and with_edges and function.unit.board.has_parallel_edges
        else ""
    )

    def guarded(tests: list[tuple[Lambda, str]]) -> None:
        if tests:
            with function.if_(apply(function, *tests[0])):
                guarded(tests[1:])
            if operator == "ray":
                with function.else_():
                    function.break_()
        elif previous:
            with function.if_(f"{zone} != {previous}"):
                function.line(f"{previous} = {zone}")
                consume(zone)
        else:
            consume(edge if operator == "borders" else zone)

    with function.for_(f"{edge}, {zone}" if with_edges else zone, table, longest(function.unit, question)):
        guarded([(test, item) for test, item in ((question.edges, edge), (question.zones, zone)) if test])


def sized(text: str, type: Type) -> str:
    """Checks a new collection against the size limit."""
    if not any(each.present.inner for each in type.inner):
        return f"sized(S, {text})"
    is_two_deep = type.is_collection and type.item.is_collection and not type.item.item.present.inner
    return f"{'sized_lists' if is_two_deep else 'sized_deeply'}(S, {text})"


def gathered(function: Function, items: Expression, once_each: bool = False) -> str:
    result, most = function.hold("[]"), longest(function.unit, items)
    is_short = most is not None and most <= _FEW

    def add(item: str) -> None:
        function.line(f"if {item} not in {result}: " * (once_each and is_short) + f"{result}.append({item})")

    loop(function, items, add)
    text = f"tuple(dict.fromkeys({result}))" if once_each and not is_short else f"tuple({result})"
    inner = longest(function.unit, items.test.body) if isinstance(items, Query) and items.operator == "each" else None
    is_small = (
        most is not None
        and inner is not None
        and most * (inner + 1) <= COLLECTION_SIZE
        and not items.type.item.item.present.inner
    )
    return sized(text, items.type) if items.type.item.present.inner and not is_small else text


def _everything(function: Function, things: Everything) -> str:
    return gathered(function, things) if is_streamed(function, things) else _all_of(function, things)


def _query(function: Function, query: Query) -> str:
    if query.operator in ("where", "each"):
        return gathered(function, query)
    pairs = function.hold("[]")

    def add(item: str) -> None:
        function.line(f"{pairs}.append(({apply(function, query.test, item)}, {item}))")
        function.weigh(5)

    loop(function, query.source, add)
    finish = {
        "highest": "best_by({}, max)",
        "lowest": "best_by({}, min)",
        "sorted": "sorted_by({})",
        "grouped": "grouped_by({})",
    }
    return finish[query.operator].format(pairs)


# The starting value, what each item does to it, and whether the first item settles it.
FOLDS = {
    "any": ("False", "{result} = True", True),
    "first": ("None", "{result} = {item}", True),
    "last": ("None", "{result} = {item}", False),
    "count": ("0", "{result} += 1", False),
}


def _any_of_kind(function: Function, query: Query) -> str:
    """`any Kind in place` is the commonest question of all, and a set answers it without a loop."""
    kind, source = _kind_sought(query), query.source
    if kind is None or not isinstance(source, Operation):
        return ""
    if source.operator == "contents":
        return _holds_any(function, frozenset(kind.ids), function.value(source))
    result = function.hold("False")

    def look_in(place: str) -> None:
        with function.if_(f"s[{place}] and {_holds_any(function, frozenset(kind.ids), f's[{place}]')}"):
            function.line(f"{result} = True")
            function.break_()

    loop(function, source.operands[0], look_in)
    return result


def fold(function: Function, operation: Operation) -> str:
    items = operation.operands[0]
    if operation.operator == "any" and isinstance(items, Query) and items.operator == "where" and not items.given:
        one = items.source
        if isinstance(one, Operation) and one.operator == "list" and len(one.operands) == 1:
            return apply(function, items.test, function.atom(one.operands[0]))
        if quick := _any_of_kind(function, items):
            return quick
    start, step, stops = FOLDS[operation.operator]
    result = function.hold(start)

    def consume(item: str) -> None:
        function.line(step.format(result=result, item=item))
        if stops:
            function.break_()

    loop(function, items, consume)
    return result


EXPRESSIONS.update({Everything: _everything, Query: _query})
