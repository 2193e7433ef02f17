"""Works out before play each loop or operation on lists that needs nothing of the state."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

from ...dsl import operators as ops
from ...dsl.model.types import NOTHING
from ..ir import primitives as does
from ..ir.image import Image
from ..ir.nodes import (
    MOVES,
    SETS,
    WAITS,
    Apply,
    At,
    Block,
    Call,
    Const,
    For,
    Gather,
    Get,
    If,
    Leave,
    Let,
    Node,
    Return,
    Seq,
    Set,
    Var,
    Yield,
)
from ..ir.rewriting import declared_by
from ..runtime import faults, operations
from ..runtime.machine import Machine

IMPURE = ops.READS | ops.CHANGES | ops.CHANCE | WAITS
# In nodes run and items made: for one piece of code, and for a whole game. What takes more is left to play.
_EFFORT, _ALL_EFFORT = 4_000, 100_000
_NAMES = {**vars(operations), **vars(faults)}
_ONLY_COUNT_STEPS = (does.BOUNDED_DEEPLY, does.BOUNDED_LISTS)


class _LeftToPlay(Exception):
    pass


class _Left(Exception):
    """By a `Leave`, or with no label by a `Return`."""

    def __init__(self, label: object, value: Any = None) -> None:
        self.label, self.value = label, value


def precompute(image: Image) -> None:
    evaluator = _Evaluator(image)
    for function in image.callees_first():
        function.body = evaluator.within(function.body)[0]


def leaves_a_trace(operator: ops.Operator) -> bool:
    return operator.has(SETS) and operator not in _ONLY_COUNT_STEPS


@cache
def _meaning(operator: ops.Operator, operands: int) -> Callable[..., Any] | None:
    """None if it needs more of an engine than the helpers that know no game."""
    names = [f"_{at}" for at in range(operands)]
    text = operator.python.replace("!h}", "}").format(*names, t="t", all=", ".join(names) + "," * (operands == 1))
    if operator.result == "nothing" or leaves_a_trace(operator):
        return None
    return eval(f"lambda {', '.join(['S', *names])}: {text}", _NAMES)


class _Evaluator:
    def __init__(self, image: Image) -> None:
        self.image, self.left, self.left_in_all = image, 0, _ALL_EFFORT

    def within(self, node: Node) -> tuple[Node, set[Var]]:
        """Also gives the variables that it uses and does not declare, if it needs nothing of the state."""
        sort = type(node)
        if not node.parts and sort is not Call:
            return node, {node.detail} if sort is Get else set()
        pairs = [self.within(part) for part in node.parts]
        if node.has(IMPURE):
            return node.with_parts([part for part, _ in pairs]), set()
        node, free = node.with_parts([part for part, _ in pairs]), set[Var]().union(*(each for _, each in pairs))
        if sort is Set:
            free.add(node.detail)
        elif sort is Seq:
            free.difference_update(each.detail for each in node.parts if type(each) is Let)
        elif sort is not Let:
            free.difference_update(declared_by(node))
        if free or sort not in (Apply, Call, Gather, Seq) or node.type in (NOTHING, MOVES) or self.left_in_all < 0:
            return node, free
        self.left = _EFFORT
        try:
            return Const(node.type, self._value(node, {})), free
        except (_LeftToPlay, _Left, faults.Fault, NameError, TypeError, LookupError, AttributeError, RecursionError):
            return node, free
        finally:
            self.left_in_all -= _EFFORT - max(self.left, 0)

    def _spend(self, effort: int) -> None:
        self.left -= effort
        if self.left < 0:
            raise _LeftToPlay

    def _value(self, node: Node, names: dict[Var, Any]) -> Any:
        sort, parts, detail = type(node), node.parts, node.detail
        self._spend(1)
        if sort is Const or sort is Get:
            return detail if sort is Const else names[detail]
        if sort is Seq or sort is At:
            return [None, *(self._value(each, names) for each in parts)][-1]
        if isinstance(node, If):
            return self._value(next((then for test, then in node.arms if self._value(test, names)), parts[-1]), names)
        if sort is For:
            for item in self._value(parts[0], names):
                names.update(zip(detail, item if len(detail) > 1 else (item,), strict=True))
                self._value(parts[1], names)
        elif sort is Block:
            try:
                self._value(parts[0], names)
            except _Left as left:
                if left.label is not detail:
                    raise
        elif sort is Gather:
            names[detail] = []
            self._value(parts[0], names)
            return tuple(names[detail])
        elif sort in (Apply, Call, Let, Set, Yield, Leave, Return):
            return self._done(node, [self._value(each, names) for each in parts], names)
        else:
            raise _LeftToPlay

    def _done(self, node: Node, operands: list[Any], names: dict[Var, Any]) -> Any:
        sort, detail = type(node), node.detail
        if sort is Apply:
            if (meaning := _meaning(detail, len(operands))) is None:
                raise _LeftToPlay
            result = meaning(Machine([]), *operands)
            self._spend(operations.size_of(result) if detail is not ops.PART else 0)
            return result
        if sort is Call:
            function = self.image.functions[int(detail.number)]
            if detail.is_recursive:
                raise _LeftToPlay
            try:
                return self._value(function.body, dict(zip(function.parameters, operands, strict=True)))
            except _Left as left:
                return left.value
        if sort is Leave or sort is Return:
            raise _Left(detail, *operands)
        if sort is Yield:
            operands[0].append(operands[1])
        else:
            names[detail] = operands[0]
