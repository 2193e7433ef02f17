"""Counts, tests and goes through the pieces in a zone by their bits, where `Layout.masked` says that it holds bits."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...dsl import operators as ops
from ..ir import primitives as does
from ..ir.nodes import Const, For, Get, Let, Load, Node, Var
from .code import Known, Operand, Value, flag, in_local, without_lowest_bit
from .harmless import bare
from .kinds import INT
from .operators import STORE
from .sifting import Sifting
from .support import masks


class Masking(Sifting):
    # The variables that hold a zone's bits.
    masks: set[Var]

    def loaded(self, load: Node) -> Operand:
        """The word in the store, as it is."""
        raise NotImplementedError

    def in_order(self, parts: Sequence[Node]) -> tuple[str, list[Operand]]:
        raise NotImplementedError

    def masks_among(self, code: Sequence[Node]) -> set[Var]:
        """Those that are given a zone's contents, and never need them as a list."""
        named = {each.detail for each in code if type(each) is Let and self._is_of_a_zone(each.parts[0])}
        uses = Counter(each.detail for each in code if type(each) is Get and each.detail in named)
        asked = (bare(each.parts[0]) for each in code if type(each) is For or each.applies(ops.COUNT, ops.ANY))
        uses.subtract(each.detail for each in asked if type(each) is Get)
        return {each for each in named if not uses[each] and not each.changes}

    def _is_of_a_zone(self, node: Node) -> bool:
        return type(node := bare(node)) is Load and node.detail.is_contents and self._is_masked(node.parts[0])

    def _is_masked(self, place: Node) -> bool:
        masked = self.module.engine.layout.masked
        return place.detail in masked if type(place) is Const else bool(masked) and place.type.is_thing("Zone")

    def mask_of(self, node: Node) -> Operand | None:
        if type(node := bare(node)) is Get and node.detail in self.masks:
            return in_local(self.slot(node.detail), INT)
        return self.typed(self.loaded(node), INT) if self._is_of_a_zone(node) else None

    def by_bits(self, node: Node) -> Operand | None:
        """An operation that can do without a list, or else a place's contents as a list."""
        engine = self.module.engine
        if node.applies(ops.COUNT, ops.ANY) and (mask := self.mask_of(node.parts[0])):
            code = self.code(mask)
            return flag(f"{code} i64.const 0 i64.ne") if node.applies(ops.ANY) else Value(f"{code} i64.popcnt", INT)
        if node.applies(does.PUT_AS) and self._is_masked(node.parts[1]) and node.parts[0].applies(does.TUPLE):
            first, (*pieces, zone, _, _, _) = self.in_order([*node.parts[0].parts, *node.parts[1:]])
            moves = (self.effect(self.call(engine.pieces.slide, STORE, each, zone)) for each in pieces)
            return self.after(first + " ".join(moves), Known(None))
        if type(node) is Load and node.detail.is_contents and node.parts[0].type.form != "pile":
            return self.call(masks.pieces_in, self.loaded(node), Known(engine.layout.pieces.start))
        return None

    def each_bit(self, loop: Node, mask: Operand) -> str:
        left, again, lowest = self.body.local(), self.body.label(), self.module.engine.layout.pieces.start
        with self.body.looping():
            inside = self.statement(loop.parts[1])
        return (
            f"{self.code(mask)} local.tee {left} i64.const 0 i64.ne if loop {again} local.get {left} i64.ctz "
            f"i64.const {lowest} i64.add local.set {self.slot(loop.detail[0])} {without_lowest_bit(left)} {inside} "
            f"local.get {left} i64.const 0 i64.ne br_if {again} end end"
        )
