"""A loop that only looks for a piece becomes one test: of a list against a set, or of its length."""

from __future__ import annotations

from ...dsl import operators as ops
from ..ir import primitives as does
from ..ir.building import negated, opaque, test, when
from ..ir.image import Image
from ..ir.nodes import EFFECTS, JUMPS, Block, Const, For, Get, If, Leave, Let, Node, Seq, Set
from ..ir.rewriting import free_variables, rewritten
from .folding import folded


def narrow(image: Image) -> None:
    sets: dict[range, Const] = {}

    def change(node: Node) -> Node:
        if type(node) is For and _is(node.parts[1], Seq, Set, Leave) and not _uses_its_item(node, node.parts[1]):
            return when(test(ops.ANY, node.parts[0]), node.parts[1])
        if (ids := _sought_by(node)) is None:
            return _without_flag(node)
        if ids not in sets:
            sets[ids] = opaque(frozenset(ids))
        return when(negated(test(does.HOLDS_NONE, sets[ids], node.parts[0])), node.parts[1].parts[1])

    for function in image.callees_first():
        if (body := rewritten(function.body, change, only_with=JUMPS)) is not function.body:
            function.body = folded(body)


def _sought_by(loop: Node) -> range | None:
    """The ids, if this is a loop that is left at the first of them, and has no other use for it."""
    if type(loop) is not For or (arm := _only_arm(loop.parts[1])) is None or not arm[0].applies(does.BETWEEN):
        return None
    (first, item, end), found = arm[0].parts, arm[1]
    is_search = _is(found, Seq, Set, Leave) and loop.detail == (item.detail,) and type(first) is type(end) is Const
    return range(first.detail, end.detail) if is_search and not _uses_its_item(loop, found) else None


def _uses_its_item(loop: Node, part: Node) -> bool:
    return not set(loop.detail).isdisjoint(free_variables(part))


def _without_flag(node: Node) -> Node:
    """A flag that one test raises is that test."""
    if not _is(node, Seq, Let, Block, Get) or (arm := _only_arm(node.parts[1].parts[0])) is None:
        return node
    (start, block, flag), (condition, found) = node.parts, arm
    is_plain = (
        _is(found, Seq, Set, Leave)
        and start.detail is found.parts[0].detail is flag.detail
        and (start.parts[0].detail, found.parts[0].parts[0].detail) == (False, True)
        and flag.type.form == "flag"
        and found.parts[1].detail is block.detail
        and not condition.has(JUMPS)
    )
    return condition if is_plain else node


def _only_arm(node: Node) -> tuple[Node, Node] | None:
    return node.arms[0] if isinstance(node, If) and len(node.parts) == 3 and not node.parts[2].has(EFFECTS) else None


def _is(node: Node, sort: type[Node], *parts: type[Node]) -> bool:
    return type(node) is sort and tuple(map(type, node.parts)) == parts
