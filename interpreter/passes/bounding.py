"""Drops the checks for overflow, division by zero and size that can never fail."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...dsl import operators as ops
from ...dsl.limits import COLLECTION_SIZE, LARGEST_NUMBER
from ..ir import primitives as does
from ..ir.image import Image
from ..ir.nodes import Apply, Const, Node
from ..ir.rewriting import rewritten
from .facts import Facts

_ARITHMETIC = {ops.ADD: does.PLUS, ops.SUBTRACT: does.MINUS, ops.MULTIPLY: does.TIMES}
_DIVISIONS = {ops.DIVIDE: does.QUOTIENT, ops.MODULO: does.REMAINDER}
_HELD_BY_ANY_ENGINE = LARGEST_NUMBER // 2
_FEW, _SMALL = 6, 2_000


def bound(image: Image) -> None:
    tables: dict[tuple[int, int], list[Any]] = {}
    for function in image.callees_first():
        facts = Facts(image, function.body, tables)
        function.body = rewritten(function.body, partial(_unchecked, facts), only_with=ops.FAILS)


def _unchecked(facts: Facts, node: Node) -> Node:
    if type(node) is not Apply:
        return node
    operator, parts = node.detail, node.parts
    if operator in _ARITHMETIC and facts.unchecked(node) <= _HELD_BY_ANY_ENGINE:
        return Apply(node.type, _ARITHMETIC[operator], parts)
    if operator in _DIVISIONS and type(parts[1]) is Const and parts[1].detail:
        return Apply(node.type, _DIVISIONS[operator], parts)
    if operator is does.BOUNDED and (most := facts.longest(parts[0])) is not None and most <= COLLECTION_SIZE:
        return parts[0]
    if (
        operator is does.BOUNDED_LISTS
        and (most := facts.size_of_lists(parts[0])) is not None
        and most <= COLLECTION_SIZE
    ):
        return parts[0]
    if operator is ops.UNIQUE and parts[0].type.is_two_deep:
        count, size = facts.longest(parts[0]), facts.size_of_lists(parts[0])
        if count is not None and size is not None and count <= _FEW and size <= _SMALL:
            return Apply(node.type, does.FEW_UNIQUE, parts)
    return node
