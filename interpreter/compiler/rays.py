"""Loops along a ray, or round a zone's neighbours and borders."""

from __future__ import annotations

from functools import partial

from ...dsl.model.code import BoardQuery, Constant, Expression, Lambda, Member, Read
from ...dsl.model.types import Field
from .estimates import longest
from .filters import field_tested
from .inlining import Consumer, apply
from .unit import Function


def board_table(function: Function, question: BoardQuery, with_edges: bool) -> str:
    """The zones that a ray or a step reaches, each perhaps with the edge that leads to it."""
    board, start = function.unit.board, function.value(question.operands[0])
    name = (
        ("ray_crossings" if with_edges else "rays")
        if question.operator.name == "ray"
        else "crossings"
        if with_edges
        else "neighbours"
    )
    table = function.unit.shared(name, lambda: getattr(board, name))
    if question.operator.name != "ray":
        return f"{table}[{start}]"
    if (heading := function.value(question.operands[1])).isdigit():
        return f"{function.unit.shared((name, heading), lambda: getattr(board, name)[int(heading)])}[{start}]"
    return f"{table}[{heading}][{start}]"


def _walk_slots(
    function: Function, ray: BoardQuery, field: Field, wanted: Expression | None, consume: Consumer
) -> None:
    """A ray through zones with one value steps from slot to slot, and at the edge to one that matches nothing."""
    unit, base = function.unit, function.layout.fields[field]
    start, heading = function.value(ray.operands[0]), int(function.value(ray.operands[1]))

    def steps(offset: int) -> list[int]:
        rays = (unit.board.rays[heading][zone] for zone in function.layout.zones)
        return [0] * offset + [base + each[0] if each else function.layout.nowhere for each in rays]

    first, onward = (unit.shared(("steps", field, heading, offset), partial(steps, offset)) for offset in (0, base))
    test, slot = "is None" if wanted is None else f"== {function.atom(wanted)}", function.hold(f"{first}[{start}]")
    with function.while_(f"s[{slot}] {test}", unit.board.longest_ray):
        zone = function.if_wanted(f"{slot} - {base}")
        function.line(f"{slot} = {onward}[{slot}]")
        consume(zone)


def _fixed_heading(function: Function, heading: Expression) -> bool:
    if isinstance(heading, Member) and heading.subject and heading.field.role == "printed":
        return _fixed_heading(function, heading.subject)
    return isinstance(heading, Constant) or (isinstance(heading, Read) and function.names[heading.local].isdigit())


def walk_board(function: Function, question: BoardQuery, consume: Consumer) -> None:
    is_plain_ray = question.operator.name == "ray" and not question.edges and function.unit.board.is_plain_grid
    tested = field_tested(question.zones) if is_plain_ray and question.zones else None
    if tested and _fixed_heading(function, question.operands[1]):
        _walk_slots(function, question, *tested, consume)
        return
    edge, zone, operator = function.fresh(), function.fresh(), question.operator.name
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
