"""A list of one field of every zone or edge is a slice of the store or, if the field is printed, a constant."""

from __future__ import annotations

from ...dsl import operators as ops
from ..ir import primitives as does
from ..ir.building import apply, number
from ..ir.image import Image
from ..ir.nodes import SETS, Const, For, Gather, Load, Node, Yield
from ..ir.rewriting import rewritten


def table(image: Image) -> None:
    for function in image.callees_first():
        function.body = rewritten(function.body, _tabled, only_with=SETS)


def _tabled(node: Node) -> Node:
    if type(node) is not Gather or type(loop := node.parts[0]) is not For:
        return node
    items, body = loop.parts
    if type(items) is not Const or not items.detail or type(body) is not Yield or not (value := body.parts[1]).parts:
        return node
    ids, is_of_item = items.detail, value.parts[-1].detail is loop.detail[0] and len(loop.detail) == 1
    if is_of_item and value.applies(ops.PART) and type(value.parts[0]) is Const:
        return Const(node.type, tuple(value.parts[0].detail[each] for each in ids))
    # A place's contents are not always held as a list.
    is_a_field = type(value) is Load and not value.detail.is_contents
    if is_of_item and is_a_field and ids == tuple(range(ids[0], ids[0] + len(ids))):
        first = value.detail.base + ids[0]
        return apply(does.SLOTS, node.type, number(first), number(first + len(ids)))
    return node
