"""Moves a deeply nested expression to a function of its own, since an engine can nest only so many loops."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model.types import NOTHING
from ..ir.building import call, get, returning
from ..ir.image import Image
from ..ir.nodes import (
    JUMPS,
    SETS,
    WAITS,
    At,
    Block,
    Callee,
    For,
    Function,
    Loop,
    Node,
    Origin,
    Var,
)
from ..ir.rewriting import copied, free_variables, stands_alone

_DEEPEST = 12
_NESTING = (For, Loop, Block)


def outline(image: Image) -> None:
    for function in image.callees_first():
        function.body = _within(image, function.body, function.origin, 0)


def _depth(node: Node) -> int:
    return (
        (type(node) in _NESTING) + max(map(_depth, node.parts), default=0)
        if node.has(SETS | JUMPS | ops.CHANGES)
        else 0
    )


def _within(image: Image, node: Node, origin: Origin, depth: int) -> Node:
    if not node.has(SETS):
        return node
    origin = node.detail if type(node) is At else origin
    if depth >= _DEEPEST // 2 and (own := _depth(node)) and depth + own > _DEEPEST and _can_move(node):
        return _called(image, node, origin)
    depth += type(node) in _NESTING
    return node.with_parts([_within(image, part, origin, depth) for part in node.parts])


def _can_move(node: Node) -> bool:
    return not node.has(WAITS) and (node.type is not NOTHING or type(node) in _NESTING) and stands_alone(node)


def _called(image: Image, node: Node, origin: Origin) -> Node:
    outer, number = free_variables(node), len(image.points)
    parameters = [Var(each.name, each.type) for each in outer]
    body = copied(node, {var: get(own) for var, own in zip(outer, parameters, strict=True)})
    callee = Callee(number, origin.rule, node.type, (node.traits | ops.FAILS) & ~JUMPS)
    image.add(function := Function(callee, parameters, body, origin))
    if image.in_hand is not None:
        image.in_hand.append(function)
    body = _within(image, body, origin, 0)
    function.body = body if node.type is NOTHING else returning(body)
    return call(callee, *map(get, outer))
