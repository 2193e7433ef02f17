"""Collections. Filters and maps are fused into the one loop that consumes them, and build no list."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ...dsl.limits import COLLECTION_SIZE
from ...dsl.model.code import (
    BoardQuery,
    Call,
    Constant,
    Everything,
    Expression,
    Lambda,
    Member,
    Operation,
    Query,
)
from ...dsl.model.types import Type
from .estimates import inlined, is_unique, longest
from .filters import may_pass_all, row_sought
from .inlining import Consumer, apply, inside
from .rays import walk_board
from .unit import EXPRESSIONS, Function

_STREAMED_QUESTIONS = ("ray", "neighbours", "borders")
_FEW, _UNROLLED_LINES = 8, 250


def is_streamed(function: Function, items: Expression) -> bool:
    """Whether looping over it is cheaper than having it as a tuple."""
    if isinstance(items, Call):
        return (body := inlined(function.unit, items.routine)) is not None and is_streamed(function, body)
    if isinstance(items, BoardQuery):
        return items.operator.name in _STREAMED_QUESTIONS and bool(
            items.edges or items.zones or items.operator.name == "borders"
        )
    if isinstance(items, Everything):
        return items.kind.is_piece and items.scope != "all"
    return isinstance(items, Query | Operation) and items.operator.name in ("where", "each", "contents_of_all")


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
            later = (items.test, *tests) if items.operator.name == "where" else ()
            loop(function, source, partial(_stage, function, items, consume), later, is_real)
    elif isinstance(items, Everything):
        wanted = "is None" if items.scope == "spare" else "is not None"

        def if_placed(piece: str) -> None:
            with function.if_(f"s[{function.layout.place} + {piece}] {wanted}"):
                consume(piece)

        pieces = function.layout.components.things(items.kind)
        if items.row or is_real or function.is_unrolled or not 0 < len(pieces) <= 2 * _FEW:
            over(function, _all_of(function, items), longest(function.unit, items), if_placed)
        else:
            _unroll(function, pieces, if_placed)
    elif isinstance(items, Operation):
        _walk_places(function, items.operands[0], consume, _pieces_sought(function, tests))
    elif isinstance(items, BoardQuery):
        walk_board(function, items, consume)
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
    # A trial on the side shows how long each copy would be.
    with function.trial():
        consume(str(things[0]))
        is_small = (function.size - start) * len(things) <= _UNROLLED_LINES
    if is_small:
        with function.once():
            for thing in things:
                consume(str(thing))
    else:
        over(function, function.unit.shared(things, lambda: things), len(things), consume)
    function.is_unrolled = False


def over(function: Function, text: str, most: int | None, consume: Consumer) -> None:
    item = function.fresh()
    with function.for_(item, text, most):
        consume(item)


def _pieces_sought(function: Function, tests: tuple[Lambda, ...]) -> frozenset[int] | None:
    """Those that may pass the tests, if that is not all of them."""
    sought = may_pass_all(function.unit, tests)
    return None if len(sought) == len(function.layout.pieces) else sought


def holds_any(function: Function, pieces: frozenset[int], contents: str) -> str:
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
        with function.if_(f"{contents} and {holds_any(function, sought, contents)}" if sought else contents):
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
    if query.operator.name == "each":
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
    inner = (
        longest(function.unit, items.test.body) if isinstance(items, Query) and items.operator.name == "each" else None
    )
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
    if query.operator.name in ("where", "each"):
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
    return finish[query.operator.name].format(pairs)


EXPRESSIONS.update({Everything: _everything, Query: _query})
