"""Works out what is known before play, and drops what can never run or is never used."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from ...dsl import operators as ops
from ...dsl.limits import LARGEST_NUMBER
from ...dsl.model.types import FLAG, NOTHING, NUMBER
from ..ir import primitives as does
from ..ir.building import NOOP, apply, assign, get, is_atom, let, seq, when
from ..ir.image import Image
from ..ir.nodes import (
    EFFECTS,
    JUMPS,
    MOVES,
    SETS,
    Apply,
    At,
    Block,
    Const,
    Flood,
    For,
    Gather,
    Get,
    If,
    Leave,
    Let,
    Node,
    Seq,
    Set,
    Var,
    Yield,
)
from ..ir.rewriting import walk


def _is_between(first: int, id: int, end: int) -> bool:
    return first <= id < end


_KNOWN: dict[ops.Operator, Callable[..., Any]] = {
    **dict.fromkeys((ops.ADD, does.PLUS), operator.add),
    **dict.fromkeys((ops.SUBTRACT, does.MINUS), operator.sub),
    ops.MULTIPLY: operator.mul,
    **ops.HOLDS,
    ops.NOT: operator.not_,
    ops.EXISTS: partial(operator.is_not, None),
    ops.MISSING: partial(operator.is_, None),
    ops.COUNT: len,
    ops.ANY: bool,
    ops.PART: operator.getitem,
    ops.CONTAINS: operator.contains,
    ops.OCCURRENCES: operator.countOf,
    does.NONZERO: bool,
    does.BETWEEN: _is_between,
    does.TUPLE: lambda *parts: parts,
}


def fold(image: Image) -> None:
    for function in image.callees_first():
        function.body = folded(function.body)


def folded(body: Node) -> Node:
    return _Folder().node(body)


class _Folder:
    def __init__(self) -> None:
        self.atoms: dict[Var, Node] = {}
        self.uses: Counter[Var] = Counter()
        # Those of loops, which are surely of their types. Any other may hold none for a time.
        self.items: set[Var] = set()

    def node(self, node: Node) -> Node:
        sort = type(node)
        if sort is Get:
            node = self.atoms.get(node.detail, node)
            if type(node) is Get:
                self.uses[node.detail] += 1
            return node
        if not node.parts:
            return node
        if sort is Seq:
            return self._sequence(node)
        if sort is If:
            return self._choice(node)
        if sort is For:
            return self._loop(node)
        if sort is Flood:
            self.items.update(node.detail)
        node = node.with_parts([self.node(part) for part in node.parts])
        if sort is Apply:
            return self._by_type(node) or _applied(node)
        if sort is Gather and _yields_each_item(node.parts[0]) and node.type is not MOVES:
            return node.parts[0].parts[0]
        if sort is At:
            return node if node.has(EFFECTS) else node.parts[0]
        if sort is Block and not (
            node.has(JUMPS) and any(type(each) is Leave and each.detail is node.detail for each in walk(node))
        ):
            return node.parts[0]
        return node

    def _by_type(self, node: Node) -> Node | None:
        if not node.applies(does.BETWEEN, ops.EXISTS, ops.MISSING):
            return None
        item = node.parts[node.detail is does.BETWEEN]
        if type(item) is not Get or item.detail not in self.items or item.detail.changes or item.type.form != "thing":
            return None
        if node.detail is not does.BETWEEN:
            return Const(FLAG, node.detail is ops.EXISTS)
        ids, first, end = item.type.kind.ids, node.parts[0].detail, node.parts[2].detail
        return Const(FLAG, True) if first <= ids.start and ids.stop <= end else None

    def _sequence(self, node: Node) -> Node:
        parts: list[Node] = []
        for part in node.parts:
            part = self.node(part)
            if type(part) is Let and not part.detail.changes:
                *before, value = (
                    part.parts[0].parts if type(part.parts[0]) is Seq and part.parts[0].parts else part.parts
                )
                if is_atom(value):
                    self.atoms[part.detail], part = value, seq(*before)
            parts.append(part)
        if len(parts) == 2 and type(parts[0]) is Let and type(parts[1]) is Yield:
            (value,), (found, item) = parts[0].parts, parts[1].parts
            if item.detail is parts[0].detail and not value.has(SETS):
                return parts[1].with_parts([found, value])
        last = parts[-1:] if node.type is not NOTHING else []
        kept = [each for each in parts[: len(parts) - len(last)] if self._matters(each)]
        return seq(*kept, *last)

    def _matters(self, statement: Node) -> bool:
        if type(statement) is Let and not statement.detail.changes and not self.uses[statement.detail]:
            return statement.parts[0].has(EFFECTS)
        return statement.has(EFFECTS)

    def _choice(self, node: Node) -> Node:
        parts, otherwise = list[Node](), node.parts[-1]
        for condition, branch in zip(node.parts[:-1:2], node.parts[1::2], strict=True):
            condition = self.node(condition)
            if type(condition) is not Const:
                parts += [condition, self.node(branch)]
            elif condition.detail:
                otherwise = branch
                break
        otherwise = self.node(otherwise)
        if len(parts) != 2:
            return If(node.type, None, (*parts, otherwise)) if parts else otherwise
        condition, then = parts
        if node.type is FLAG and _is(then, True) and _is(otherwise, False):
            return condition
        if node.type is NOTHING and not then.has(EFFECTS) and not otherwise.has(EFFECTS):
            return condition if condition.has(EFFECTS) else NOOP
        if node.type is NOTHING and otherwise.size == 1:
            return _nested(condition, then, otherwise)
        return If(node.type, None, (condition, then, otherwise))

    def _loop(self, node: Node) -> Node:
        items = self.node(node.parts[0])
        if type(items) is Const and not items.detail:
            return NOOP
        if items.applies(does.TUPLE) and len(items.parts) == len(node.detail) == 1:
            return seq(let(node.detail[0], items.parts[0]), self.node(node.parts[1]))
        self.items.update(node.detail)
        body = self.node(node.parts[1])
        if type(body) is Set and body.parts[0].applies(does.PLUS) and _is_step(body.parts[0], body.detail):
            return assign(body.detail, body.parts[0].with_parts([get(body.detail), apply(ops.COUNT, NUMBER, items)]))
        return node.with_parts([items, body])


def _is_step(total: Node, count: Var) -> bool:
    return total.parts[0].detail is count and type(total.parts[1]) is Const and total.parts[1].detail == 1


def _yields_each_item(loop: Node) -> bool:
    return type(loop) is For and type(body := loop.parts[1]) is Yield and loop.detail == (body.parts[-1].detail,)


def _is(node: Node, value: bool) -> bool:
    return type(node) is Const and node.detail is value


def _nested(condition: Node, then: Node, otherwise: Node) -> Node:
    """`if a and b` becomes one `if` in another where `b` needs statements, so that no flag is kept for it."""
    is_both = type(condition) is If and len(condition.parts) == 3 and _is(condition.parts[2], False)
    if is_both and condition.parts[1].has(SETS):
        return _nested(condition.parts[0], _nested(condition.parts[1], then, otherwise), otherwise)
    return when(condition, then, otherwise)


def _applied(node: Node) -> Node:
    operator, parts = node.detail, node.parts
    if operator in _KNOWN and all(type(each) is Const for each in parts):
        try:
            value = _KNOWN[operator](*(each.detail for each in parts))
        except (TypeError, LookupError):
            # It lies in a branch that a test of its operand keeps from running.
            return node
        return node if isinstance(value, int) and abs(value) > LARGEST_NUMBER else Const(node.type, value)
    if operator is ops.NOT and parts[0].applies(ops.NOT):
        return parts[0].parts[0]
    if operator in (ops.ADD, ops.SUBTRACT) and type(parts[1]) is Const and parts[1].detail == 0:
        return parts[0]
    if operator is ops.ADD and type(parts[0]) is Const and parts[0].detail == 0:
        return parts[1]
    return node
