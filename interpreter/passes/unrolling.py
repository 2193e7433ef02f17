"""Writes out a loop over a few fixed things, so that what is printed on each needs no looking up."""

from __future__ import annotations

from ..ir.building import seq
from ..ir.image import Image
from ..ir.nodes import SETS, WAITS, Const, For, Node
from ..ir.rewriting import copied
from .folding import folded

_FEW, _UNROLLED_SIZE = 16, 900


def unroll(image: Image) -> None:
    for function in image.callees_first():
        if (body := _within(function.body)) is not function.body:
            function.body = folded(body)


def _within(node: Node) -> Node:
    """Only the outermost loop that fits is written out."""
    if type(node) is For and type(items := node.parts[0]) is Const and len(node.detail) == 1:
        var, body = node.detail[0], node.parts[1]
        is_small = len(items.detail) <= _FEW and len(items.detail) * body.size <= _UNROLLED_SIZE
        if is_small and var.type.form == "thing" and not var.changes and not body.has(WAITS):
            return seq(*(copied(body, {var: Const(var.type, each)}) for each in items.detail))
    return node.with_parts([_within(part) for part in node.parts]) if node.has(SETS) else node
