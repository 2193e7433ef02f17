"""Where every edge runs both ways, all the zones of a group have that group. So one flood answers for them all."""

from __future__ import annotations

from collections.abc import Hashable
from typing import cast

from ...dsl import operators as ops
from ..ir import primitives as does
from ..ir.building import apply, assign, do, get, held, let, number, seq, test, when
from ..ir.image import Image
from ..ir.nodes import OPAQUE, At, Flood, Label, Node, Var
from ..ir.rewriting import copied, free_variables, rewritten, walk


def share(image: Image) -> None:
    if any(each.one_way for each in image.ruleset.components.geometry.connections):
        return
    numbers: dict[Hashable, int] = {}

    def change(node: Node) -> Node:
        if type(node) is not Flood:
            return node
        # Negative, to keep apart from the numbers of the functions whose results are remembered.
        return _shared(node, numbers.setdefault(_tests_of(node), -1 - len(numbers)))

    for function in image.callees_first():
        function.body = rewritten(function.body, change)


def _tests_of(flood: Node) -> Hashable:
    """The same for floods that differ only in their starts, and in the names and values of what their tests capture."""
    names: dict[object, int] = {each: at for at, each in enumerate(flood.detail)}

    def detail_of(detail: object) -> Hashable:
        if isinstance(detail, Var | Label):
            return names.setdefault(detail, len(names))
        if isinstance(detail, int | str | None):
            return type(detail), detail
        identity = id(detail)
        several = cast("tuple[object, ...]", detail) if type(detail) is tuple else ()
        return tuple(map(detail_of, several)) if several and isinstance(several[0], Var) else identity

    nodes = (each for test in flood.parts[1:] for each in walk(test) if type(each) is not At)
    return tuple((type(each), len(each.parts), detail_of(each.detail)) for each in nodes)


def _shared(flood: Node, own: int) -> Node:
    start, *tests = flood.parts
    captured = [get(each) for each in free_variables(*tests) if each not in flood.detail]
    groups, result = Var("groups", OPAQUE), Var("group", flood.type, changes=True)

    def from_(start: Node) -> Node:
        # The start need not pass. If it does not, its group is its own.
        passes = copied(tests[1], {flood.detail[1]: start})
        afresh = seq(
            assign(result, flood.with_parts([start, *tests])),
            when(passes, do(does.KEEP_GROUP, get(groups), get(result))),
        )
        return seq(
            let(groups, apply(does.GROUPS, OPAQUE, apply(does.TUPLE, OPAQUE, number(own), *captured))),
            let(result, apply(does.GROUP_OF, flood.type, get(groups), start)),
            when(test(ops.MISSING, get(result)), afresh),
            get(result),
        )

    # Trying the start, which the flood itself never does, must not be what brings a fault to light.
    return flood if tests[1].has(ops.FAILS) else held(start, from_)
