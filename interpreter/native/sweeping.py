"""Tests of a tracked field on many things at once, with a bit for each, and floods that go by those bits."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...dsl import operators as ops
from ..ir import primitives as does
from ..ir.building import seq
from ..ir.nodes import Const, For, If, Load, Node, Seq, Var, Yield
from ..ir.rewriting import free_variables
from . import words
from .code import SPARE_ITEMS, Gathering, Known, Operand, Value
from .harmless import bare, simple_test
from .kinds import INT
from .operators import STORE, Operators
from .support import sequences

# Given the code for the first of up to 64 things, and how many there are, it gives the code for their bits.
Sweep = Callable[[str, int], str]
# Past these, to go from zone to zone is quicker.
_MOST_ZONES, _MOST_STRIDES = 256, 8


class Sweeping(Operators):
    def slot(self, var: Var) -> int | str:
        raise NotImplementedError

    def statement(self, node: Node) -> str:
        raise NotImplementedError

    def operand(self, node: Node) -> Operand:
        raise NotImplementedError

    def sweep(self, test: Node, var: Var) -> Sweep | None:
        """Of a harmless test. The bits past the last thing are any."""
        test = bare(test)
        parts = list(map(bare, test.parts))
        if var not in free_variables(test):
            return lambda first, count: f"i64.const 0 {self.code(self.operand(test))} i64.sub"
        if type(test) is If or test.applies(ops.NOT):
            inner = [sweep for each in parts if (sweep := self.sweep(each, var))]
            return None if len(inner) < len(parts) else _chosen(*inner) if type(test) is If else _inverted(inner[0])
        if type(test) is Load:
            return self._compared(test, var, Const(test.type, 0), False)
        if test.applies(ops.MISSING, ops.EXISTS, does.NONZERO):
            nothing = Const(parts[0].type, 0 if test.applies(does.NONZERO) else None)
            return self._compared(parts[0], var, nothing, test.applies(ops.MISSING))
        if test.applies(ops.EQUAL, ops.UNEQUAL):
            field, other = sorted(parts, key=lambda each: var not in free_variables(each))
            return self._compared(field, var, other, test.applies(ops.EQUAL))
        return None

    def _compared(self, field: Node, var: Var, other: Node, is_same: bool) -> Sweep | None:
        if type(field) is not Load or field.parts[0].detail is not var or var in free_variables(other):
            return None

        def same(first: str, count: int) -> str:
            offset = f"{first} i64.const {1 + field.detail.base} i64.add i64.const 3 i64.shl"
            cell, word = Value(f"{STORE.code} {offset} i64.add", INT), self.value(self.operand(other))
            return self.code(self.call(sequences.where_same, cell, Known(count), word))

        return same if is_same else _inverted(same)

    def flooded(self, gather: Node) -> str | None:
        """Sets the variable of a flood to its zones, in ascending order, if a sweep can tell which may be entered."""
        inside = seq(*gather.parts[0].parts).parts if type(gather.parts[0]) is Seq else ()
        if (shape := _plain_flood(inside, gather.detail)) is None:
            return None
        start, neighbours, zone, test = shape
        strides = _strides(neighbours)
        if len(neighbours) > _MOST_ZONES or len(strides) > _MOST_STRIDES or max(map(abs, strides), default=64) > 63:
            return None
        if (sweep := self.sweep(test, zone)) is None:
            return None
        firsts, body = range(0, len(neighbours), 64), self.body
        passable, reached, grown = ([body.local() for _ in firsts] for _ in range(3))
        origin = self.code(self.operand(start))
        lines = [
            f"{sweep(f'i64.const {first}', min(64, len(neighbours) - first))} local.set {passable[at]} "
            f"{origin} i64.const 6 i64.shr_u i64.const {at} i64.eq i64.extend_i32_u {origin} i64.shl "
            f"local.set {reached[at]}"
            for at, first in enumerate(firsts)
        ]
        lines.append("loop $spreading i64.const 0")
        for at, word in enumerate(reached):
            lines.append(f"{_next_to(reached, at, strides)} local.get {passable[at]} i64.and local.get {word} i64.or")
            lines.append(f"local.tee {grown[at]} local.get {word} i64.xor i64.or")
        lines += (f"local.get {new} local.set {old}" for new, old in zip(grown, reached, strict=True))
        lines.append("i64.const 0 i64.ne br_if $spreading end")
        found = Gathering(body, f"i64.const {len(neighbours) + SPARE_ITEMS}")
        listing = (
            found.add_each(word, f"local.get {word} i64.ctz i64.const {first} i64.add")
            for word, first in zip(reached, firsts, strict=True)
        )
        lines.append(f"{found.around(' '.join(listing), words.TUPLE)} local.set {self.slot(gather.detail)}")
        return " ".join([*lines, *map(self.statement, inside[2:])])


def _inverted(sweep: Sweep) -> Sweep:
    return lambda first, count: f"{sweep(first, count)} i64.const -1 i64.xor"


def _chosen(condition: Sweep, then: Sweep, otherwise: Sweep) -> Sweep:
    def sweep(first: str, count: int) -> str:
        holds, a, b = (each(first, count) for each in (condition, then, otherwise))
        return f"{a} {b} i64.xor {holds} i64.and {b} i64.xor"

    return sweep


def _plain_flood(lines: Sequence[Node], found: Var) -> tuple[Node, Sequence[Sequence[int]], Var, Node] | None:
    """The start, the neighbours, and a zone with its test, if `passes/flooding.py` wrote these for any edge."""
    if list(map(type, lines[:2])) != [Yield, For] or lines[1].parts[0].detail is not found:
        return None
    steps = lines[1].parts[1]
    if type(steps) is not For or len(steps.detail) != 1 or type(steps.parts[1]) is not If:
        return None
    entering = simple_test(steps.parts[1].parts[1])
    return entering and (lines[0].parts[1], steps.parts[0].parts[0].detail, steps.detail[0], entering[0])


def _strides(neighbours: Sequence[Sequence[int]]) -> dict[int, int]:
    """By how far an edge leads in the order of the zones: a bit for each zone that such an edge leads to."""
    found: dict[int, int] = {}
    for zone, others in enumerate(neighbours):
        for other in others:
            found[other - zone] = found.get(other - zone, 0) | 1 << other
    return found


def _next_to(reached: list[str], at: int, strides: dict[int, int]) -> str:
    """One word of the zones that an edge leads to from those."""
    code = ["i64.const 0"]
    for stride, targets in strides.items():
        onward, back = ("shl", "shr_u") if stride > 0 else ("shr_u", "shl")
        code.append(f"local.get {reached[at]} i64.const {abs(stride)} i64.{onward}")
        if stride and 0 <= (beside := at - 1 if stride > 0 else at + 1) < len(reached):
            code.append(f"local.get {reached[beside]} i64.const {64 - abs(stride)} i64.{back} i64.or")
        code.append(f"i64.const {targets >> 64 * at & (1 << 64) - 1} i64.and i64.or")
    return " ".join(code)
