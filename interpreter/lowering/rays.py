"""Loops along a ray, or round a zone's neighbours and borders."""

from __future__ import annotations

from collections.abc import Callable

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.types import FLAG, NOTHING, list_of, optional
from ..ir import primitives as does
from ..ir.building import NOOP, all_held, apply, assign, block, get, let, seq, test, when
from ..ir.nodes import OPAQUE, Const, For, Node, Var, tuple_of
from .expressions import NULL, looked_up
from .scope import Scope

# The rays of a larger board are found as they are needed.
_TABLED_ZONES = 400


def is_walked(question: code.BoardQuery) -> bool:
    is_guarded = question.operator in (ops.RAY, ops.NEIGHBOURS) and bool(question.edges or question.zones)
    return is_guarded or question.operator is ops.BORDERS


def ways_from(scope: Scope, question: code.BoardQuery, with_edges: bool) -> Node:
    """The zones that a ray or a step reaches, each perhaps with the edge that leads to it."""
    unit, board, zone = scope.unit, scope.unit.board, scope.unit.kinds["Zone"].type
    type = list_of(tuple_of(unit.kinds["Edge"].type, zone) if with_edges else zone)
    operands = scope.values(question.operands)
    if question.operator is not ops.RAY:
        steps = unit.table(("steps", with_edges), lambda: board.crossings if with_edges else board.neighbours)
        return looked_up(steps, type, operands[0])
    if len(unit.layout.zones) > _TABLED_ZONES:
        return apply(does.RAY_OF, type, *operands, Const(FLAG, with_edges))
    rays = unit.table(("rays", with_edges), lambda: board.all_rays(with_edges))
    return all_held(operands, lambda operands: looked_up(looked_up(rays, OPAQUE, operands[1]), type, operands[0]))


def walk_board(scope: Scope, question: code.BoardQuery, consume: Callable[[Node], Node]) -> Node:
    unit, operator = scope.unit, question.operator
    edge, zone = Var("edge", unit.kinds["Edge"].type), Var("zone", unit.kinds["Zone"].type)
    with_edges = question.edges is not None or operator is ops.BORDERS
    # Two edges may lead to one neighbour. They are listed together, so remembering the last is enough.
    may_repeat = operator is ops.NEIGHBOURS and with_edges and unit.board.has_parallel_edges
    previous = Var("previous", optional(zone.type), changes=True)

    def loop(when_barred: Node) -> Node:
        ways = ways_from(scope, question, with_edges)
        tests = [
            scope.tried_on(test, get(item)) for test, item in ((question.edges, edge), (question.zones, zone)) if test
        ]
        body = consume(get(edge if operator is ops.BORDERS else zone))
        if may_repeat:
            body = when(test(ops.UNEQUAL, get(zone), get(previous)), seq(assign(previous, get(zone)), body))
        for passes in reversed(tests):
            body = when(passes, body, when_barred)
        return For(NOTHING, (edge, zone) if with_edges else (zone,), (ways, body))

    return block(loop) if operator is ops.RAY else seq(let(previous, NULL) if may_repeat else NOOP, loop(NOOP))
