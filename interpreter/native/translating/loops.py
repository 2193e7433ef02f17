"""Going through things."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .. import kinds
from ..code import SAVE, Gathering, Known, Operand, Untranslatable, Value, in_local
from ..kinds import INT, Kind
from ..support import tables
from .operations import Operations

# A tuple that is taken apart as soon as it is made need not be made at all.
Parts = Operand | tuple["Parts", ...]
Consumer = Callable[[Parts], str]


@dataclass
class Items:
    """`first` sets up what `count` and `at` read. The count is read each time round, since a list may grow."""

    first: str
    count: Operand
    at: Callable[[Value], Parts]
    # The sequence, if they are simply its items.
    whole: Operand | None = None
    # The start, stop and step, if they are a range.
    bounds: tuple[Operand, Operand, int] | None = None


class Loops(Operations):
    is_sorting = False

    def whole(self, parts: Parts) -> Operand:
        return self.packed([self.whole(each) for each in parts]) if isinstance(parts, tuple) else parts

    def sum_of(self, a: Operand, b: Operand, instruction: str = "add") -> Value:
        return Value(f"{self.code(a)} {self.code(b)} i64.{instruction}", INT)

    def items_of(self, operand: Operand) -> Items:
        if isinstance(operand, Known):
            held = operand.value
            if isinstance(held, range) and held.step == 1:
                return self.numbers(Known(held.start), Known(held.stop))
            if not isinstance(held, Iterable):
                return Items("", Known(0), lambda at: at)
            operand = operand if isinstance(held, tuple) else Known(tuple(operand.value))
        elif operand.kind.form == "set" and not self.is_sorting:
            raise Untranslatable("The two engines would go through a set in different orders.")
        first, items = self.copied(operand)
        items = self.typed(items, Kind("list", kind.each)) if (kind := self.kind(items)).is_table else items
        return Items(first, self.length(items), lambda at: self.item(items, at), items)

    def numbers(self, start: Operand, stop: Operand, step: int = 1) -> Items:
        (first, start), (then, stop) = self.copied(start), self.copied(stop)
        if isinstance(start, Known) and isinstance(stop, Known):
            count: Operand = Known(len(range(start.value, stop.value, step)))
        else:
            span = self.sum_of(stop, start, "sub") if step > 0 else self.sum_of(start, stop, "sub")
            count = Value(f"{span.code} i64.const {abs(step) - 1} i64.add i64.const {abs(step)} i64.div_s", INT)

        def at(index: Value) -> Value:
            return self.sum_of(start, self.sum_of(index, Known(step), "mul"))

        return Items(first + then, count, at, bounds=(start, stop, step))

    def entries_of(self, table: Value, with_keys: bool) -> Items:
        keys = self.items_of(table)

        def entry(at: Value) -> Parts:
            value = self.typed(self.call(tables.value_at, keys.whole or table, at), table.kind.value)
            return (keys.at(at), value) if with_keys else value

        return Items(keys.first, keys.count, entry)

    def loop(self, items: Items, consume: Consumer) -> str:
        with self.body.looping():
            return self._loop(items, consume)

    def _loop(self, items: Items, consume: Consumer) -> str:
        if isinstance(items.count, Known) and items.count.value <= 0:
            return items.first
        body = self.body
        index, again = body.local(), body.label()
        start, stop, step = items.bounds or (Known(0), items.count, 1)
        if items.whole is None:
            inside = consume(in_local(index, INT) if items.bounds else items.at(in_local(index, INT)))
        else:
            kind, item, ends = self.kind(items.whole), body.local(), (body.local("i32"), body.local("i32"))
            inside = consume(in_local(item, kind.each))
            stays = kind.form in ("tuple", "range") or not ("call" in inside or "store" in inside)
            if stays and SAVE not in inside:
                return items.first + self._by_address(items.whole, item, inside, *ends)
            inside = f"{self.code(self.item(items.whole, in_local(index, INT)))} local.set {item} {inside}"
        goes_on = f"local.tee {index} {self.code(stop)} i64.{'lt_s' if step > 0 else 'gt_s'}"
        return (
            f"{items.first} {self.code(start)} {goes_on} if loop {again} {inside} "
            f"local.get {index} i64.const {step} i64.add {goes_on} br_if {again} end end"
        )

    def _by_address(self, items: Operand, item: str, inside: str, at: str, end: str) -> str:
        body, (start, offset) = self.body, self.cell(self.value(items), Known(0))
        again = body.label()
        return (
            f"{self.code(items)} i32.wrap_i64 i32.load local.tee {end} if {start} local.tee {at} local.get {end} "
            f"i32.const 3 i32.shl i32.add local.set {end} loop {again} local.get {at} i64.load offset={offset} "
            f"local.set {item} {inside} local.get {at} i32.const 8 i32.add local.tee {at} local.get {end} i32.ne "
            f"br_if {again} end end"
        )

    def gathered(self, go_through: Callable[[Consumer], str], tag: int, form: kinds.Form, room: str = "") -> Value:
        gathering, found = Gathering(self.body, room), list[Kind]()

        def add(parts: Parts) -> str:
            found.append((item := self.value(self.whole(parts))).kind)
            return gathering.add(item.code)

        return Value(gathering.around(go_through(add), tag), Kind(form, kinds.join_all(found)))
