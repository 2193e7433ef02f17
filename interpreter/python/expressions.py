"""Writes IR expressions as Python text.

Nothing from a ruleset is ever written into the source but whole numbers. Names, texts and tables are constants that
the engine links. A comment line `#7` says that the lines after it came from origin 7.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from string import Formatter
from typing import Any

from ...dsl import operators as ops
from ...dsl.model.types import FLAG
from ..ir import primitives as does
from ..ir.nodes import EFFECTS, Apply, At, Call, Callee, Const, Get, If, Load, Node, Origin, Var
from ..runtime.moves import MoveTable

# Python can nest 200 brackets.
_HIGHEST = 25
_TRUTHY = (ops.ANY, does.NONZERO)


class Module:
    """The constants and origins of all the functions written so far."""

    def __init__(self, tables: Sequence[MoveTable]) -> None:
        self.tables = tables
        self.constants: dict[str, Any] = {}
        self.origins: list[Origin] = []
        self._names: dict[int, str] = {}

    def constant(self, value: object) -> str:
        if isinstance(value, Callee):
            return f"r{value.number}"
        if value is None or isinstance(value, int):
            return repr(value) if value is None or value >= 0 else f"({value:d})"
        if id(value) not in self._names:
            self._names[id(value)] = name = f"k{len(self._names)}"
            self.constants[name] = value
        return self._names[id(value)]

    def comment(self, origin: Origin) -> str:
        self.origins.append(origin)
        return f"#{len(self.origins) - 1}"


@cache
def _fields(operator: ops.Operator) -> tuple[tuple[str, str | None, bool], ...]:
    return tuple((text, name, conversion == "h") for text, name, _, conversion in Formatter().parse(operator.python))


@cache
def _uses(operator: ops.Operator) -> tuple[tuple[int, ...], bool]:
    """The operands that a template needs as plain names, and whether it uses the rest out of their order."""
    named = [(int(name), holds) for _, name, holds in _fields(operator) if name and name.isdigit()]
    order = [index for index, _ in named]
    repeated = tuple({index for index in order if order.count(index) > 1 and (index, True) not in named})
    return repeated, order != sorted(order)


def is_name(node: Node) -> bool:
    return type(node) is Const or type(node) is Get


def needs_names(node: Node) -> bool:
    """Whether an operation's operands must be worked out first, and its template given their names."""
    repeated, is_out_of_order = _uses(node.detail)
    if any(not is_name(node.parts[index]) for index in repeated):
        return True
    return (
        is_out_of_order
        and any(each.has(EFFECTS) for each in node.parts)
        and sum(each.has(EFFECTS | ops.READS) for each in node.parts) > 1
    )


class Expressions:
    """For the nodes of one function that need no statements."""

    def __init__(self, module: Module, origin: Origin) -> None:
        self.module, self.origin = module, origin
        self._names: dict[Var, str] = {}
        self._heights: dict[Node, int] = {}
        self._temporaries = 0

    def name(self, var: Var) -> str:
        return self._names.get(var) or self._names.setdefault(var, f"v{len(self._names)}")

    def temporary(self) -> str:
        self._temporaries += 1
        return f"t{self._temporaries}"

    def is_simple(self, node: Node) -> bool:
        return self._height(node) <= _HIGHEST

    def _height(self, node: Node) -> int:
        sort = type(node)
        if sort is Const or sort is Get:
            return 0
        if node not in self._heights:
            is_operation = sort is Apply and node.detail.result != "nothing" and not needs_names(node)
            own = (
                len(node.parts) // 2 if sort is If else 1 if is_operation or sort in (Load, Call, At) else _HIGHEST + 1
            )
            self._heights[node] = own if own > _HIGHEST else own + max(map(self._height, node.parts), default=0)
        return self._heights[node]

    def simple(self, node: Node, is_test: bool = False) -> str:
        """With `is_test`, only its truth matters."""
        sort, parts = type(node), node.parts
        if sort is Const:
            return self.module.constant(node.detail)
        if sort is Get:
            return self.name(node.detail)
        if sort is At:
            outer, self.origin = self.origin, node.detail
            text, self.origin = self.simple(parts[0], is_test), outer
            return self.traced(text, node)
        if isinstance(node, If):
            return self._conditional(node, is_test)
        if is_test and node.applies(*_TRUTHY):
            return self.simple(parts[0])
        return self.filled(node, [self.simple(each, node.applies(ops.NOT)) for each in parts])

    def traced(self, text: str, marked: Node) -> str:
        if not marked.has(ops.FAILS) or text.isalnum():
            return text
        return f"(\n{self.module.comment(marked.detail)}\n{text}\n{self.module.comment(self.origin)}\n)"

    def _conditional(self, node: If, is_test: bool) -> str:
        if node.type is FLAG and len(node.parts) == 3:
            condition, then, otherwise = node.parts
            if type(otherwise) is Const and otherwise.detail is False:
                return f"({self.simple(condition, is_test)} and {self.simple(then, is_test)})"
            if type(then) is Const and then.detail is True:
                return f"({self.simple(condition, is_test)} or {self.simple(otherwise, is_test)})"
        arms = (
            f"{self.simple(branch, is_test)} if {self.simple(condition, True)} else " for condition, branch in node.arms
        )
        return f"({''.join(arms)}{self.simple(node.parts[-1], is_test)})"

    def slot(self, node: Node, index: str) -> str:
        base = node.detail.base
        return f"s[{base + int(index)}]" if index.isdigit() else f"s[{base} + {index}]" if base else f"s[{index}]"

    def filled(self, node: Node, operands: list[str]) -> str:
        """A load, a call or an operation, given the text of its parts."""
        if type(node) is Load:
            return self.slot(node, operands[0])
        if type(node) is Call:
            own = node.detail.number
            return (
                f"r{own}(S, s, ({own}, {', '.join(operands)}), None)"
                if node.detail.waits
                else f"r{own}({', '.join(['S', 's', *operands])})"
            )
        if node.detail is does.PLAIN_MOVE and type(node.parts[1]) is Const:
            return self.module.constant(self.module.tables[int(node.parts[0].detail)][node.parts[1].detail])
        fields, temporary, words = _fields(node.detail), self.temporary(), list[str]()
        kept = {name: temporary for _, name, holds in fields if holds and name and not operands[int(name)].isalnum()}
        for text, name, holds in fields:
            if name in kept:
                word = f"({temporary} := {operands[int(name or 0)]})" if holds else temporary
            elif name == "all":
                word = ", ".join(operands) + "," * (len(operands) == 1)
            else:
                word = "" if name is None else temporary if name == "t" else operands[int(name)]
            words += [text, word]
        return "".join(words)
