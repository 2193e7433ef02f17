"""What can be done with values, whether Python or the IR asks for it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence, Sized
from dataclasses import replace
from typing import Any

from ...runtime.lazy import Table
from ...runtime.subset import Kept, RuleNumber, is_shared
from .. import kinds, words
from ..code import (
    Body,
    Condition,
    Known,
    Operand,
    Tested,
    Untranslatable,
    Value,
    after,
    both,
    either,
    flag,
    in_local,
    negated,
    truth_of,
)
from ..kinds import ANY, INT, Kind
from ..support import comparing, sequences, tables
from .module import Module, Piece

# A point to go on from, as the function that does so.
RESUMER = Kind("object", cls=Known)
# For what makes no sense of this game's constants, and so lies behind a test that they never pass.
UNREACHED = Value("unreachable", kinds.NEVER)
_COMPARED_ONE_BY_ONE = 4


class Operations:
    def __init__(self, module: Module, body: Body) -> None:
        self.module, self.body, self.constants = module, body, module.constants

    def call(self, function: Callable[..., Any], *arguments: Operand, **named: Operand) -> Operand:
        raise NotImplementedError

    def known(self, value: Any) -> Operand:
        return self.value(Known(value)) if isinstance(value, Kept) else Known(value)

    def kind(self, operand: Operand) -> Kind:
        if isinstance(operand, Value):
            return operand.kind
        return INT if isinstance(operand.value, int) else self.module.kind_of(operand.value)

    def value(self, operand: Operand) -> Value:
        if isinstance(operand, Value):
            return operand
        held = operand.value
        if isinstance(held, type):
            return Value(f"i64.const {words.TAGS[held]}", INT)
        is_bits = isinstance(held, int) and not isinstance(held, RuleNumber)
        return Value(f"i64.const {int(held) if is_bits else self.constants.word(held)}", self.kind(operand))

    def code(self, operand: Operand) -> str:
        return self.value(operand).code

    def typed(self, operand: Operand, kind: Kind) -> Operand:
        return operand if isinstance(operand, Known) else Value(operand.code, kind, operand.jump)

    def effect(self, operand: Operand) -> str:
        return "" if isinstance(operand, Known) or operand.is_atom else f"{operand.code} drop"

    def after(self, first: str, operand: Operand) -> Operand:
        return after(first, self.value(operand)) if first.strip() else operand

    def copied(self, operand: Operand) -> tuple[str, Operand]:
        if isinstance(operand, Known):
            return "", operand
        return f"{operand.code} local.set {(local := self.body.local())} ", in_local(local, operand.kind)

    def held(self, *operands: Operand) -> tuple[str, list[Operand]]:
        """The code that works them out in turn, and what then stands for each as often as it is needed."""
        pairs = [("", each) if isinstance(each, Known) or each.is_atom else self.copied(each) for each in operands]
        return "".join(code for code, _ in pairs), [each for _, each in pairs]

    def piece(
        self, key: Hashable, operands: Sequence[Operand], write: Callable[[Body, list[Operand]], Operand]
    ) -> Operand:
        """Code that is written once for each sort of operands, and then copied wherever it is wanted."""
        pieces, values = self.module.pieces, [each for each in operands if isinstance(each, Value)]
        key = (
            key,
            self.body.loops > 0,
            *[each.kind if isinstance(each, Value) else each.identity for each in operands],
        )
        if (found := pieces.get(key)) is None:
            body = Body(loops=self.body.loops)
            inner = [each if isinstance(each, Known) else in_local(body.lasting(), each.kind) for each in operands]
            taking = " ".join(each.code.replace("get", "set") for each in reversed(inner) if isinstance(each, Value))
            found = pieces[key] = Piece(body, taking, write(body, inner), inner)
        self.body.include(found.body)
        if isinstance(found.result, Known):
            return self.after(" ".join(map(self.effect, values)), found.result)
        result = after(" ".join([*(each.code for each in values), found.taking]) if values else "", found.result)
        return (
            replace(result, is_always=found.result.is_always)
            if found.result.is_always is not None and all(each.is_atom for each in values)
            else result
        )

    def chosen(self, condition: Condition, then: Operand, otherwise: Operand) -> Operand:
        if isinstance(condition, bool):
            return then if condition else otherwise
        first, second = self.value(then), self.value(otherwise)
        return Value(
            self.body.when(condition, first.code, second.code, "(result i64)"), kinds.join(first.kind, second.kind)
        )

    def truth(self, operand: Operand) -> Condition:
        if isinstance(operand, Known):
            return bool(operand.value)
        if operand.is_always is not None:
            return operand.is_always
        form = operand.kind.form
        if operand.jump or form in ("int", "never"):
            return operand.jump or Tested(f"{operand.code} i64.const 0 i64.ne")
        if form not in ("word", "any"):
            return Tested(f"{operand.code} i32.wrap_i64 i32.load")
        held = self.body.local()
        return Tested(
            f"{operand.code} local.tee {held} i64.const {words.REFERENCE} i64.ge_s if (result i32) local.get {held} "
            f"i32.wrap_i64 i32.load else local.get {held} i64.const 0 i64.ne end"
        )

    def length(self, operand: Operand) -> Operand:
        if isinstance(operand, Known):
            return Known(len(operand.value)) if isinstance(operand.value, Sized) else UNREACHED
        return Value(f"{operand.code} i32.wrap_i64 i64.load32_u", INT)

    def cell(self, items: Operand, index: Operand) -> tuple[str, int]:
        """The code for an address, and the offset from it, at which a sequence has an item."""
        if isinstance(index, Known) and index.value < 0:
            first, (items,) = self.held(items)
            code, offset = self.cell(items, Value(f"{self.code(self.length(items))} {self.code(index)} i64.add", INT))
            return first + code, offset
        if isinstance(items, Known):
            return f"{self.code(index)} i32.wrap_i64 i32.const 3 i32.shl", self.address_of(items.value) + 8
        is_inline = items.kind.form in ("tuple", "range")
        start, offset = f"{items.code} i32.wrap_i64{'' if is_inline else ' i32.load offset=4'}", 8 * is_inline
        if isinstance(index, Known):
            return start, offset + 8 * index.value
        return f"{start} {index.code} i32.wrap_i64 i32.const 3 i32.shl i32.add", offset

    def address_of(self, constant: Any) -> int:
        return self.constants.word(constant) & words.ADDRESS

    def item(self, items: Operand, index: Operand) -> Operand:
        if self.kind(items) is kinds.NEVER:
            return UNREACHED
        if isinstance(items, Known):
            held, engine = items.value, self.module.engine
            if held is engine.rules or held is engine.resume:
                return Value(self.code(index), INT if held is engine.rules else RESUMER)
            if isinstance(index, Known):
                try:
                    return self.known(held[index.value])
                except (LookupError, TypeError):
                    return UNREACHED
            if isinstance(held, dict):
                return self.looked_up(items.value, index)
        kind = self.kind(items)
        if kind.form == "dict":
            return self.typed(self.call(tables.item, items, index), kind.value)
        code, offset = self.cell(items, index)
        return Value(
            f"{code} i64.load offset={offset}", kind.at(index.value) if isinstance(index, Known) else kind.each
        )

    def set_item(self, items: Operand, index: Operand, value: Operand) -> str:
        if isinstance(items, Known):
            raise Untranslatable("What was made before play cannot change in it, unless it is `Kept`.")
        if items.kind.form == "dict":
            return self.effect(self.call(tables.put, items, index, value))
        code, offset = self.cell(items, index)
        return f"{code} {self.code(value)} i64.store offset={offset}"

    def looked_up(self, entries: Mapping[Any, Any], key: Value, default: Known | None = None) -> Operand:
        """In a constant dict. With no default, the key is sure to be there."""
        if isinstance(entries, Table):
            if key.kind.form == "object":
                return self.settled(key, id(entries), entries.__getitem__, entries.compute)
            if entries.domain is None:
                return self.call(entries.compute, key)
        name = ("dense", id(entries), default and id(default.value))
        if name not in self.module.derived:
            self.module.derived[name] = (entries, default), self._densely(entries, default)
        address, lowest, count, kind = self.module.derived[name][1]
        index = f"{key.code} i64.const {lowest} i64.sub" if lowest else key.code
        if default or None in entries:
            # After those of the numbers come the entry for a key that is missing, and the one for None.
            held = self.body.local()
            beyond = f"i64.const {count}"
            if None in entries:
                beyond += f" local.get {held} i64.const {words.NONE - lowest} i64.eq i64.extend_i32_u i64.add"
            index = f"{index} local.tee {held} {beyond} local.get {held} i64.const {count} i64.lt_u select"
        return Value(f"{index} i32.wrap_i64 i32.const 3 i32.shl i64.load offset={address + 8}", kind)

    def _densely(self, entries: Mapping[Any, Any], default: Known | None) -> tuple[int, int, int, Kind]:
        if isinstance(entries, Table):
            entries = {key: entries[key] for key in entries.domain or ()}
        numbers, missing = [each for each in entries if each is not None], default.value if default else None
        keys = range(min(numbers, default=0), max(numbers, default=-1) + 1)
        row = (*(entries.get(each, missing) for each in keys), missing, entries.get(None, missing))
        kind = kinds.join_all(map(kinds.of_constant, [*entries.values(), *[missing] * bool(default)]))
        return self.address_of(row), keys.start, len(keys), kind

    def settled(self, thing: Value, question: Hashable, answer: Callable[[Any], Any], declared: Any) -> Value:
        """A question about a thing of the model is answered beforehand for each. `declared` gives the answer's type."""
        offset = self.constants.offset(thing.kind.cls or object, question, answer)
        kind = kinds.of_annotation(kinds.hints_of(declared)["return"])
        return Value(f"{thing.code} i32.wrap_i64 i64.load offset={offset}", kind)

    def class_of(self, owner: Value, name: str) -> type:
        if owner.kind.cls is None:
            raise Untranslatable(f"I need an annotation to tell what has `{name}`.")
        return owner.kind.cls

    def attribute(self, owner: Operand, name: str) -> Operand:
        if isinstance(owner, Known):
            return self.known(getattr(owner.value, name))
        if name == "__class__":
            return Value(f"{owner.code} i64.const {~words.ADDRESS} i64.and", INT)
        if owner.kind is kinds.NEVER or owner.kind is kinds.NONE:
            return UNREACHED
        cls = self.class_of(owner, name)
        if is_shared(cls) and isinstance(found := getattr(cls, name, None), property) and found.fget:
            return self.call(found.fget, owner)
        kind = kinds.of_attribute(cls, name)
        if kind.cls in self.module.only:
            return Known(self.module.only[kind.cls])
        return Value(f"{owner.code} i32.wrap_i64 i64.load offset={self.constants.offset(cls, name)}", kind)

    def set_attribute(self, owner: Operand, name: str, value: Operand) -> str:
        if isinstance(owner, Known):
            raise Untranslatable("What was made before play cannot change in it, unless it is `Kept`.")
        cls = self.class_of(owner, name)
        if kinds.of_attribute(cls, name).cls in self.module.only:
            return ""
        return f"{owner.code} i32.wrap_i64 {self.code(value)} i64.store offset={self.constants.offset(cls, name)}"

    def compared(self, instruction: str, a: Operand, b: Operand) -> Value:
        return flag(f"{self.code(a)} {self.code(b)} i64.{instruction}")

    def identical(self, a: Operand, b: Operand) -> Operand:
        if isinstance(a, Known) and isinstance(b, Known):
            return Known(a.value is b.value or (type(a.value) is int and a.value == b.value))
        return self.compared("eq", a, b)

    def equal(self, a: Operand, b: Operand) -> Operand:
        if isinstance(a, Known) and isinstance(b, Known):
            return Known(a.value == b.value)
        is_plain = self.kind(a).is_plain or self.kind(b).is_plain
        return self.compared("eq", a, b) if is_plain else self.call(comparing.same, a, b)

    def less(self, a: Operand, b: Operand) -> Operand:
        if isinstance(a, Known) and isinstance(b, Known):
            return Known(a.value < b.value)
        are_numbers = not {self.kind(a).form, self.kind(b).form}.isdisjoint(("int", "word"))
        return self.compared("lt_s", a, b) if are_numbers else self.call(comparing.less, a, b)

    def opposite(self, operand: Operand) -> Operand:
        return truth_of(negated(self.truth(operand)))

    def is_between(self, item: Operand, first: Operand, count: Operand) -> Value:
        return flag(f"{self.code(item)} {self.code(first)} i64.sub {self.code(count)} i64.lt_u")

    def is_one_of(self, item: Operand, others: Sequence[Operand]) -> Operand:
        first, (item, *others) = self.held(item, *others)
        found: Condition = False
        for each in others:
            found = either(found, self.truth(self.equal(item, each)))
        return self.after(first, truth_of(found))

    def contains(self, container: Operand, item: Operand) -> Operand:
        if isinstance(container, Known):
            if isinstance(item, Known):
                return Known(item.value in container.value)
            if (found := self._among_constants(container.value, item)) is not None:
                return found
        first, (item, container) = self.held(item, container)
        kind = self.kind(container)
        if kind.form == "range":
            is_in = self.truth(self.is_between(item, self.item(container, Known(0)), self.length(container)))
            return self.after(first, truth_of(both(self.truth(container), is_in)))
        if kind is ANY:
            return self.after(first, self.call(tables.holds, container, item))
        place = self.call(tables.find, container, item) if kind.is_table else self.place_of(container, item)
        return self.after(first, self.compared("ge_s", place, Known(0)))

    def place_of(self, items: Operand, item: Operand) -> Operand:
        is_plain = self.kind(item).is_plain or self.kind(items).each.is_plain
        return self.call(sequences.place_of_word if is_plain else sequences.place_of, items, item)

    def _among_constants(self, held: Any, item: Value) -> Operand | None:
        if not held:
            return self.after(self.effect(item) if "call" in item.code else "", Known(False))
        if (name := ("members", id(held))) not in self.module.derived:
            are_numbers = all(isinstance(each, int) for each in held)
            self.module.derived[name] = held, dict.fromkeys(sorted(held), True) if are_numbers else {}
        members: dict[int, bool] = self.module.derived[name][1]
        span = next(reversed(members)) - next(iter(members)) + 1 if members else 0
        if members and span == len(members):
            return self.is_between(item, Known(next(iter(members))), Known(span))
        if len(held) <= _COMPARED_ONE_BY_ONE:
            return self.is_one_of(item, [Known(each) for each in held])
        return self.looked_up(members, item, Known(False)) if 0 < span <= 100 * len(members) + 1000 else None

    def made(self, tag: int, parts: Sequence[Operand], kind: Kind) -> Operand:
        """A new object that holds these."""
        first, parts = self.held(*parts)
        at, size = self.body.local("i32"), 8 + 8 * len(parts)
        stores = (f"local.get {at} {self.code(each)} i64.store offset={8 * nth}" for nth, each in enumerate(parts, 1))
        return Value(
            f"{first}global.get $top local.tee {at} i32.const {size} i32.add global.set $top local.get {at} "
            f"local.get {at} i64.extend_i32_u i64.const 32 i64.shl i64.const {len(parts) + (8 << 32)} i64.add "
            f"i64.store {' '.join(stores)} local.get {at} i64.extend_i32_u i64.const {tag} i64.or",
            kind,
        )

    def packed(self, parts: Sequence[Operand]) -> Operand:
        if all(isinstance(each, Known) for each in parts):
            return Known(tuple(each.value for each in parts if isinstance(each, Known)))
        return self.made(words.TUPLE, parts, kinds.tuple_kind(map(self.kind, parts)))
