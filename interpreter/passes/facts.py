"""What the passes can know of a value without running it. This file is no pass."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, cast

from ...dsl import operators as ops
from ...dsl.limits import COLLECTION_SIZE, LARGEST_NUMBER
from ..ir import primitives as does
from ..ir.image import Image
from ..ir.nodes import Apply, At, Const, Flood, For, Gather, Get, If, Let, Load, Loop, Node, Seq, Set, Var, Yield
from ..ir.rewriting import walk

_NO_LONGER = (
    ops.UNIQUE,
    does.FEW_UNIQUE,
    ops.REVERSED,
    ops.TO_SET,
    ops.WITHOUT,
    does.BOUNDED,
    does.BOUNDED_LISTS,
    does.BOUNDED_DEEPLY,
)
_COUNTS = (ops.COUNT, ops.OCCURRENCES, does.TIMES_GRANTED)
# More than the steps that any game may take.
_MOST_ROUNDS = 2**44


def result_of(node: Node) -> Node:
    while type(node) is At or (type(node) is Seq and node.parts):
        node = node.parts[-1]
    return node


class Facts:
    """About one function's body. Each is a bound that always holds."""

    def __init__(self, image: Image, body: Node, tables: dict[tuple[int, int], list[Any]]) -> None:
        """`tables` keeps the entries of each constant table, for all functions."""
        self._layout, self._tables = image.layout, tables
        self._longest: dict[Var, int | None] = {}
        self._largest: dict[Var, int] = {}
        lets, changes = list[Node](), dict[Var, list[Node]]()
        for node in walk(body):
            if type(node) is Let:
                lets.append(node)
            elif type(node) is Set:
                changes.setdefault(node.detail, []).append(node.parts[0])
        self._values = {each.detail: each.parts[0] for each in lets if not each.detail.changes}
        for each in lets:
            var, start = each.detail, each.parts[0]
            if var.changes and type(start) is Const and all(_counts_on(var, value) for value in changes.get(var, ())):
                self._largest[var] = (
                    abs(start.detail or 0) + _MOST_ROUNDS if var.type.form == "number" else LARGEST_NUMBER
                )

    def _entries(self, node: Node, depth: int = 0) -> list[Any] | None:
        """All that a constant, or a look-up in constant tables, can give."""
        if node.applies(ops.PART):
            return self._entries(node.parts[0], depth + 1)
        if type(node) is not Const:
            return None
        if depth and (key := (id(node.detail), depth)) in self._tables:
            return self._tables[key][1:]
        entries: list[Any] = [node.detail]
        for _ in range(depth):
            tables = cast("list[Iterable[Any]]", [each for each in entries if isinstance(each, tuple | dict)])
            entries = [inner for each in tables for inner in (each.values() if isinstance(each, dict) else each)]  # pyright: ignore
        if depth:
            # Only the extremes matter. The table goes first, to keep its id its own.
            lists = cast("list[tuple[Any, ...]]", [each for each in entries if isinstance(each, tuple)])
            entries = [
                max(lists, key=len, default=()),
                max((abs(each) for each in entries if isinstance(each, int)), default=0),
            ]
            self._tables[id(node.detail), depth] = [node.detail, *entries]
        return entries

    def longest(self, node: Node) -> int | None:
        node = result_of(node)
        sort, parts = type(node), node.parts
        if (entries := self._entries(node)) is not None:
            return max((len(cast("tuple[Any, ...]", each)) for each in entries if isinstance(each, tuple)), default=0)
        if sort is Get and node.detail in self._values:
            if node.detail not in self._longest:
                self._longest[node.detail] = self.longest(self._values[node.detail])
            return self._longest[node.detail]
        if sort is Load:
            is_contents = node.detail.is_contents and node.type.is_collection
            return len(node.type.item.kind.ids) if is_contents and node.type.item.form == "thing" else None
        if sort is Flood:
            return len(self._layout.zones)
        if sort is Gather:
            return self._yields(parts[0], node.detail)
        if sort is If:
            return _most([self.longest(each) for each in (*parts[1::2], parts[-1]) if not each.applies(does.IS_NONE)])
        return self._longest_result(node) if sort is Apply else None

    def size_of_lists(self, node: Node) -> int | None:
        """The most that a gathered list of lists can hold, counting the lists too."""
        node, count = result_of(node), self.longest(node)
        if type(node) is not Gather or count is None:
            return None
        yields = (each for each in walk(node) if type(each) is Yield and each.parts[0].detail is node.detail)
        longest = _most([self.longest(each.parts[1]) for each in yields])
        return None if longest is None else count * (1 + longest)

    def _longest_result(self, node: Node) -> int | None:
        operator, parts = node.detail, node.parts
        if operator is does.TUPLE:
            return len(parts)
        if operator is ops.ONE_OR_NONE:
            return 1
        if operator is ops.CONCATENATE:
            return _total([self.longest(each) for each in parts])
        if operator in (ops.TAKE, ops.DROP, ops.STARTING_FROM, does.DISTINCT):
            return self.longest(parts[1])
        if operator is ops.RANGE and type(parts[0]) is Const and type(parts[1]) is Const:
            return max(parts[1].detail - parts[0].detail + 1, 0)
        return self.longest(parts[0]) if operator in _NO_LONGER else None

    def _yields(self, node: Node, found: Var) -> int | None:
        sort, parts = type(node), node.parts
        if sort is Get:
            # Only a call is given the collector, and it may yield any number.
            return None if node.detail is found else 0
        if sort is Yield:
            return int(parts[0].detail is found)
        each_time = _total([self._yields(part, found) for part in parts])
        if each_time and sort in (For, Loop):
            rounds = self.longest(parts[0]) if sort is For else None
            return None if rounds is None else rounds * each_time
        return each_time

    def largest(self, node: Node) -> int:
        """A bound on a number's size."""
        node = result_of(node)
        sort, parts = type(node), node.parts
        if (entries := self._entries(node)) is not None:
            return max((abs(each) for each in entries if isinstance(each, int)), default=0)
        if sort is Get:
            if node.detail not in self._largest and node.detail in self._values:
                self._largest[node.detail] = self.largest(self._values[node.detail])
            return self._largest.get(node.detail, LARGEST_NUMBER)
        if sort is If:
            return max(self.largest(each) for each in (*parts[1::2], parts[-1]))
        if node.applies(*_COUNTS, does.IS_NONE):
            return _MOST_ROUNDS if node.detail is ops.COUNT and self.longest(parts[0]) is None else COLLECTION_SIZE**2
        if node.applies(ops.MIN_OF, ops.MAX_OF, ops.ABS):
            return max(map(self.largest, parts))
        is_arithmetic = node.applies(ops.ADD, ops.SUBTRACT, ops.MULTIPLY, does.PLUS, does.MINUS, does.TIMES)
        return min(self.unchecked(node), LARGEST_NUMBER) if is_arithmetic else LARGEST_NUMBER

    def unchecked(self, arithmetic: Node) -> int:
        left, right = map(self.largest, arithmetic.parts)
        return left * right if arithmetic.applies(ops.MULTIPLY, does.TIMES) else left + right


def _counts_on(var: Var, value: Node) -> bool:
    """By one, or by the length of a list."""
    if not value.applies(does.PLUS) or value.parts[0].detail is not var:
        return False
    return value.parts[1].applies(ops.COUNT) or (type(value.parts[1]) is Const and value.parts[1].detail == 1)


def _total(amounts: list[int | None]) -> int | None:
    return None if None in amounts else sum(filter(None, amounts))


def _most(amounts: list[int | None]) -> int | None:
    return None if None in amounts else max(filter(None, amounts), default=0)
