"""Writes a small function, or one with a single caller, in the place of its call."""

from __future__ import annotations

from collections import Counter

from ...dsl import operators as ops
from ...dsl.model.types import NOTHING
from ..ir import primitives as does
from ..ir.building import NOOP, assign, at, block, get, is_atom, let, seq
from ..ir.image import Image
from ..ir.nodes import JUMPS, At, Call, Const, For, Function, Node, Origin, Return, Seq, Var
from ..ir.rewriting import copied, rewritten, walk

# In nodes. A caller that has grown past the last takes no more in.
SMALL, _IN_A_LOOP, _ALONE, _GROWN = 70, 150, 500, 3_000
# A result that is remembered is seldom worked out.
_KEEPING = (does.REMEMBER, does.REMEMBER_FIXED, does.REMEMBER_PAIR)


def inline(image: Image) -> None:
    functions = image.callees_first()
    calls = Counter(node.detail.number for each in functions for node in walk(each.body) if type(node) is Call)
    for function in functions:
        function.body = _Inliner(image, calls, function.body.size).within(function.body, function.origin)


class _Inliner:
    def __init__(self, image: Image, calls: Counter[int], size: int) -> None:
        self.image, self.calls, self.size = image, calls, size

    def within(self, node: Node, origin: Origin, small: int = SMALL) -> Node:
        if not node.has(ops.FAILS) or node.applies(*_KEEPING):
            return node
        origin = node.detail if type(node) is At else origin
        inner = _IN_A_LOOP if type(node) is For else small
        node = node.with_parts([self.within(part, origin, inner) for part in node.parts])
        if type(node) is not Call or node.detail.waits or node.detail.is_recursive:
            return node
        callee = self.image.functions[int(node.detail.number)]
        if callee.body.size > (_ALONE if self.calls[node.detail.number] == 1 else small) or self.size > _GROWN:
            return node
        self.size += callee.body.size
        return _in_place(callee, node, origin)


def _in_place(callee: Function, call: Node, origin: Origin) -> Node:
    given, lets = dict[Var, Node](), list[Node]()
    for parameter, argument in zip(callee.parameters, call.parts, strict=True):
        if is_atom(argument) and not parameter.changes:
            given[parameter] = argument
        else:
            given[parameter] = get(own := Var(parameter.name, parameter.type, parameter.changes))
            lets.append(let(own, argument))
    body = _without_returns(copied(callee.body, given, origin), call)
    return seq(*lets, at(callee.origin.inside(origin), body))


def _without_returns(body: Node, call: Node) -> Node:
    is_wanted = call.type is not NOTHING
    plain = _last_return_dropped(body)
    if (plain is not body or not is_wanted) and not any(type(each) is Return for each in walk(plain)):
        return plain
    result = Var("result", call.type, changes=True)

    def leaving(leave: Node) -> Node:
        def change(node: Node) -> Node:
            if type(node) is not Return:
                return node
            return seq(
                assign(result, node.parts[0]) if is_wanted and node.parts[0] is not NOOP else node.parts[0], leave
            )

        return rewritten(body, change, only_with=JUMPS)

    return seq(let(result, Const(call.type, None)), block(leaving), get(result)) if is_wanted else block(leaving)


def _last_return_dropped(node: Node) -> Node:
    if type(node) is Return:
        return node.parts[0]
    if (
        type(node) not in (Seq, At)
        or not node.parts
        or (last := _last_return_dropped(node.parts[-1])) is node.parts[-1]
    ):
        return node
    return at(node.detail, last) if type(node) is At else seq(*node.parts[:-1], last)
