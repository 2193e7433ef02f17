"""Questions about the board."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.types import FLAG, list_of
from ..ir.building import TRUE, apply, gather, get, yielding
from ..ir.nodes import Const, Flood, Node, Var
from .expressions import NULL
from .rays import is_walked, ways_from
from .scope import Scope, lowers
from .streams import gathered, over


@lowers(code.BoardQuery)
def _question(scope: Scope, question: code.BoardQuery) -> Node:
    if is_walked(question):
        return gathered(scope, question)
    if question.operator in (ops.RAY, ops.NEIGHBOURS):
        return ways_from(scope, question, with_edges=False)
    if question.operator is ops.GROUP:
        return _group(scope, question)
    masks = [_mask(scope, test) if test else NULL for test in (question.edges, question.zones)]
    return apply(question.operator, question.type, *scope.values(question.operands), *masks)


def _mask(scope: Scope, test: code.Lambda) -> Node:
    """Which edges or zones pass. The board keeps its answers under these."""
    type = test.local.type
    everything = Const(list_of(type), scope.unit.table(("ids", type), lambda: tuple(type.kind.ids)).detail)
    return gather(
        list_of(FLAG), lambda found: over(everything, type, lambda item: yielding(found, scope.tried_on(test, item)))
    )


def _group(scope: Scope, question: code.BoardQuery) -> Node:
    edge, zone = Var("edge", scope.unit.kinds["Edge"].type), Var("zone", scope.unit.kinds["Zone"].type)
    tests = [
        scope.tried_on(test, get(item)) if test else TRUE
        for test, item in ((question.edges, edge), (question.zones, zone))
    ]
    return Flood(question.type, (edge, zone), (scope.value(question.operands[0]), *tests))
