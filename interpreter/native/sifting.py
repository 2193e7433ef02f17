"""Simple tests on many things, made with no branch, since a processor guesses them badly."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ...dsl import operators as ops
from ..ir import nodes
from ..ir.nodes import Node, Var
from .code import Gathering, Known, Value, without_lowest_bit
from .harmless import bare, is_harmless, is_one_more, whole_test
from .kinds import INT
from .sweeping import Sweeping


class Sifting(Sweeping):
    gatherings: dict[Var, Gathering]

    def in_turn(self, statements: Sequence[Node]) -> str:
        lines: list[str] = []
        for gathering, group in groupby(statements, self._sifted_into):
            run = list(group)
            lines.append(self._sift(gathering, run) if gathering else " ".join(map(self.statement, run)))
        return " ".join(filter(None, lines))

    def _sifted_into(self, node: Node) -> Gathering | None:
        """If all that it does is to list an item that passes a simple test."""
        test, then = whole_test(node) or (None, node)
        return self._listed_in(then) if test else None

    def _listed_in(self, node: Node) -> Gathering | None:
        gathering = self.gatherings.get(node.parts[0].detail) if type(node) is nodes.Yield else None
        return gathering if gathering and gathering.room and is_harmless(node.parts[1]) else None

    def _sift(self, gathering: Gathering, statements: list[Node]) -> str:
        """The tests come first, so that none has to wait for a write."""
        pairs = [each for each in map(whole_test, statements) if each]
        with self.body.scratch():
            bits = [self.copied(Value(self._as_bit(test), INT)) for test, _ in pairs]
            items = (self.code(self.operand(then.parts[1])) for _, then in pairs)
            adding = (gathering.add_if(item, self.code(bit)) for item, (_, bit) in zip(items, bits, strict=True))
            return " ".join([*(code for code, _ in bits), *adding])

    def without_branching(self, node: Node) -> str:
        if gathering := self._sifted_into(node):
            return self._sift(gathering, [node])
        test, then = whole_test(node) or (None, node)
        if not (test and is_one_more(then)):
            return ""
        with self.body.scratch():
            return f"{self._as_bit(test)} local.get {self.slot(then.detail)} i64.add local.set {self.slot(then.detail)}"

    def counted_at_once(self, loop: Node, test: Node, count: Var, most: int) -> str:
        """Every place of a very short list is tried, even past its end."""
        with self.body.scratch():
            (first, items), goes_on = self.copied(self.value(self.operand(loop.parts[0]))), self.body.local()
            lines = [f"{first}i64.const 1 local.set {goes_on}"]
            for at in range(most):
                is_there = f"{self.code(self.length(items))} i64.const {at} i64.gt_u"
                lines.append(
                    f"{self.code(self.item(items, Known(at)))} i64.const 0 {is_there} select "
                    f"local.set {self.slot(loop.detail[0])} {self._as_bit(test)} {is_there} i64.extend_i32_u i64.and "
                    f"local.get {goes_on} i64.and local.tee {goes_on} local.get {self.slot(count)} i64.add "
                    f"local.set {self.slot(count)}"
                )
            return " ".join(lines)

    def sought_at_once(self, loop: Node, test: Node, flag: Var) -> str:
        with self.body.scratch():
            bit, item = self._as_bit(test), self.slot(loop.detail[0])
            tests = (f"{self.code(Known(each))} local.set {item} {bit} i64.or" for each in loop.parts[0].detail)
            return f"local.get {self.slot(flag)} {' '.join(tests)} local.set {self.slot(flag)}"

    def by_masks(self, var: Var, items: tuple[Any, ...], test: Node, then: Node) -> str:
        """A loop over many things, in which a simple test comes first. All are tested before any is dealt with."""
        body, item = self.body, self.slot(var)
        mask, at, first = body.local(), body.local(), body.local()
        is_a_run = items == tuple(range(items[0], items[0] + len(items)))

        def nth(index: str) -> str:
            found = Value(index, INT)
            return self.code(self.sum_of(found, Known(items[0])) if is_a_run else self.item(Known(items), found))

        if is_a_run and (sweep := self.sweep(test, var)):
            left = f"i64.const {len(items)} local.get {first} i64.sub"
            testing = (
                f"{sweep(nth(f'local.get {first}'), min(64, len(items)))} i64.const -1 i64.const 1 {left} i64.shl "
                f"i64.const 1 i64.sub {left} i64.const 64 i64.ge_u select i64.and local.set {mask}"
            )
        else:
            testing = (
                f"i64.const 0 local.set {mask} local.get {first} i64.const 64 i64.add local.tee {at} "
                f"i64.const {len(items)} local.get {at} i64.const {len(items)} i64.lt_u select local.set {at} "
                f"loop $test {nth(f'local.get {at} i64.const 1 i64.sub local.tee {at}')} local.set {item} "
                f"{self._as_bit(test)} local.get {mask} i64.const 1 i64.shl i64.add local.set {mask} "
                f"local.get {at} local.get {first} i64.ne br_if $test end"
            )
        lowest = f"{nth(f'local.get {mask} i64.ctz local.get {first} i64.add')} local.set {item}"
        if is_a_run and (gathering := self._listed_in(then)):
            passed = gathering.add_each(mask, f"{lowest} {self.code(self.operand(then.parts[1]))}")
        else:
            # A plain test for zero compiles to a slower loop.
            is_left = f"local.get {mask} i64.popcnt i32.wrap_i64"
            each = f"{lowest} {self.statement(then)} {without_lowest_bit(mask)}"
            passed = f"{is_left} if loop $passed {each} {is_left} br_if $passed end end"
        return (
            f"i64.const 0 local.set {first} loop $chunk {testing} {passed} "
            f"local.get {first} i64.const 64 i64.add local.tee {first} i64.const {len(items)} i64.lt_u br_if $chunk end"
        )

    def _as_bit(self, test: Node) -> str:
        test = bare(test)
        if type(test) is nodes.If:
            condition, then, otherwise = map(self._as_bit, test.parts)
            if bare(test.parts[2]).detail is False:
                return f"{condition} {then} i64.and"
            return f"{then} {otherwise} {condition} i32.wrap_i64 select"
        return (
            f"{self._as_bit(test.parts[0])} i64.const 1 i64.xor"
            if test.applies(ops.NOT)
            else self.code(self.operand(test))
        )
