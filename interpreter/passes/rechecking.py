"""Checks the endings and invariants only if something that they read has changed since the last check."""

from __future__ import annotations

from collections.abc import Callable

from ...dsl import operators as ops
from ..ir import primitives as does
from ..ir.building import FALSE, TRUE, do, held, seq, test, when
from ..ir.image import CHECK, Image
from ..ir.nodes import SETS, Apply, Load, Look, Node, Store
from ..ir.rewriting import rewritten, walk


def recheck(image: Image, moves_pieces: Callable[[Node], bool] = lambda node: True) -> None:
    """`moves_pieces` is asked of each operation that changes the store."""
    if CHECK not in image.entries:
        return
    check = image.entries[CHECK]
    code = [node for each in image.reachable([check]) for node in walk(image.functions[each].body)]
    regions = {node.detail for node in code if type(node) is Load}
    reads_pieces = any(each.is_of_pieces for each in regions) or any(
        type(node) is Apply and node.detail.has(ops.READS) for node in code
    )
    touch = do(does.SET_UNCHECKED, TRUE)

    def change(node: Node) -> Node:
        if type(node) is Store and node.detail in regions:
            return seq(node, touch)
        if type(node) is Apply and node.detail.has(ops.CHANGES) and reads_pieces and moves_pieces(node):
            return (
                seq(node, touch) if node.detail.result == "nothing" else held(node, lambda result: seq(touch, result))
            )
        if type(node) is Look and getattr(node.parts[0].detail, "number", None) == check:
            return when(test(does.IS_UNCHECKED), seq(do(does.SET_UNCHECKED, FALSE), node))
        return node

    for function in image.functions.values():
        function.body = rewritten(function.body, change, only_with=ops.CHANGES | SETS)
