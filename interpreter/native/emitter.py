"""Writes one function of the IR as WebAssembly.

A function takes the machine and its store first, as in the Python engine.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ...dsl import operators as ops
from ...dsl.limits import CALL_DEPTH
from ...dsl.model.types import FLAG, NOTHING
from ..ir import nodes
from ..ir import primitives as does
from ..ir.building import NOOP, is_atom
from ..ir.nodes import EFFECTS, Function, Label, Node, Var
from ..ir.rewriting import declared_by, walk
from ..passes.facts import Facts, result_of
from ..runtime.caches import UNKNOWN
from . import kinds, words
from .code import (
    SPARE_ITEMS,
    Body,
    Condition,
    Gathering,
    Known,
    Operand,
    Value,
    as_jump,
    both,
    either,
    in_local,
    negated,
    truth_of,
)
from .harmless import bare, members_by_id, run_counted, short_search, steady_test
from .kinds import ANY, INT, Kind
from .masking import Masking
from .operators import MACHINE, STORE, UNWANTED_OPERANDS, is_quicker_afresh
from .support import rules, sequences
from .translating.module import Module
from .translating.sources import parsed

# Room for so many items is taken at once, if a list is sure to come to no more. What is made meanwhile keeps the rest
# from being given back.
_ROOMY, _MANY = 400, 12
_VERY_SHORT = range(1, 4)


def emit(module: Module, names: Mapping[str, Any], function: Function) -> tuple[str, list[int]]:
    """Its text, and the functions that it calls."""
    emitter = _Emitter(module, names, function)
    return emitter.text(), list(emitter.callees)


class _Emitter(Masking):
    def __init__(self, module: Module, names: Mapping[str, Any], function: Function) -> None:
        super().__init__(module, Body(4 if function.resumption else 2 + len(function.parameters)), names)
        self.written, self.callees = function, dict[int, None]()
        self.facts = Facts(module.engine.image, NOOP, module.tables)
        self.slots: dict[Var, int | str] = (
            {} if function.resumption else {each: at for at, each in enumerate(function.parameters, 2)}
        )
        self.labels: dict[Label, str] = {}
        self.gatherings = {}
        # The floods that come out in order, and the variables that hold them.
        self.ascending = set[Node | Var]()
        # The variables that are still being added to. One that is a parameter was made by a caller.
        inside = walk(function.body)
        self.lists = {each.parts[0].detail for each in inside if type(each) is nodes.Yield and function.parameters}
        # A frame's variables are lists, since the Python engine may have saved them.
        self.masks = self.masks_among(inside) if module.engine.layout.masked and not function.resumption else set()
        kept = (each.parts for each in inside if each.applies(does.REMEMBER_FIXED))
        self.unused_shelves = {shelf.detail for shelf, _, call in kept if self._is_quicker_afresh(result_of(call))}

    def _is_quicker_afresh(self, call: Node) -> bool:
        is_of_lists = any(type(each) is nodes.Get and each.type.is_collection for each in call.parts)
        functions = self.module.engine.image.functions
        return type(call) is nodes.Call and is_of_lists and is_quicker_afresh(functions[int(call.detail.number)])

    def text(self) -> str:
        function, first = self.written, ""
        if function.resumption:
            next, answer = function.resumption
            self.slots[answer] = 3
            first = f"local.get 2 i32.wrap_i64 i64.load offset=8 local.set {self.slot(next)}"
        code = f"{first} block {self.exit} (result i64) {self.statement(function.body)} i64.const {words.NONE} end"
        if function.callee.is_recursive:
            deeper = self.filled(parsed(f"S.depth += 1\nif S.depth > {CALL_DEPTH}: instructions_.hand_over()"), [])
            code = f"{self.effect(deeper)} {code} {self.effect(self.filled(parsed('S.depth -= 1'), []))}"
        return self.body.finished(f"$rule{function.callee.number}", code)

    def slot(self, var: Var) -> int | str:
        if var not in self.slots:
            self.slots[var] = self.body.lasting()
        return self.slots[var]

    def statement(self, node: Node) -> str:
        if not node.traits & EFFECTS:
            return ""
        sort, parts, body = type(node), node.parts, self.body
        if sort in (nodes.Seq, nodes.At, nodes.Look):
            return self.in_turn(parts)
        if sort is nodes.Let or sort is nodes.Set:
            value = self.code((node.detail in self.masks and self.mask_of(parts[0])) or self.operand(parts[0]))
            if parts[0] in self.ascending and not node.detail.changes:
                self.ascending.add(node.detail)
            return f"{value} local.set {self.slot(node.detail)}"
        if sort is nodes.If:
            return self.without_branching(node) or self._choice(node, False)
        if sort is nodes.For:
            return self._each(node)
        if sort is nodes.Loop:
            return f"loop {(again := body.label())} {self.statement(parts[0])} br {again} end"
        if sort is nodes.Block:
            if (run := run_counted(node)) and (most := self.facts.longest(run[0].parts[0]) or 0) in _VERY_SHORT:
                return self.counted_at_once(*run, most)
            if search := short_search(node):
                return self.sought_at_once(*search)
            return f"block {self.labels.setdefault(node.detail, body.label())} {self.statement(parts[0])} end"
        if sort is nodes.Leave:
            return f"br {self.labels[node.detail]}"
        if sort is nodes.Return:
            return self.returning(self.operand(parts[0]))
        if sort is nodes.Restore:
            saved = enumerate(node.detail.saved, 2)
            return " ".join(
                f"local.get 2 i32.wrap_i64 i64.load offset={8 * at} local.set {self.slot(each)}" for at, each in saved
            )
        with body.scratch():
            if sort is nodes.Suspend:
                frame = self.packed(
                    [Known(node.detail.number), *(in_local(self.slot(each), ANY) for each in node.detail.saved)]
                )
                saving = self.call(sequences.append, self.attribute(MACHINE, "frames"), frame)
                return f"{self.effect(saving)} i64.const {words.PAUSED} br {self.exit}"
            if sort is nodes.Store:
                first, (value, index) = self.in_order(parts)
                code, offset = self._in_store(node, index)
                return f"{first}{code} {self.code(value)} i64.store offset={offset}"
            if sort is nodes.Yield and (gathering := self.gatherings.get(parts[0].detail)):
                return gathering.add(self.code(self.operand(parts[1])))
            if sort is nodes.Yield:
                first, operands = self.in_order(parts)
                return first + self.effect(self.call(sequences.append, *operands))
        if sort is nodes.Load or (sort is nodes.Apply and not node.detail.has(EFFECTS)):
            return " ".join(map(self.statement, parts))
        return self.effect(self.operand(node))

    def loaded(self, load: Node) -> Operand:
        first, (index,) = self.in_order(load.parts)
        code, offset = self._in_store(load, index)
        return Value(f"{first}{code} i64.load offset={offset}", ANY)

    def _in_store(self, node: Node, index: Operand) -> tuple[str, int]:
        """A store is never made longer, so its slots follow its header."""
        code, offset = self.cell(Value(STORE.code, Kind("tuple")), index)
        offset += 8 * node.detail.base
        return (code, offset) if offset >= 0 else (f"{code} i32.const {offset} i32.add", 0)

    def in_order(self, parts: Sequence[Node]) -> tuple[str, list[Operand]]:
        first, operands = "", list[Operand]()
        for at, part in enumerate(parts, 1):
            operand = self.operand(part)
            is_steady = is_atom(part) or not any(each.traits & nodes.SETS for each in parts[at:])
            holding, operand = (
                ("", operand) if is_steady and isinstance(operand, Value) and operand.is_atom else self.copied(operand)
            )
            first += holding
            operands.append(operand)
        return first, operands

    def operand(self, node: Node) -> Operand:
        sort, parts = type(node), node.parts
        if sort is nodes.Const:
            is_too_large = isinstance(node.detail, int) and abs(node.detail) > words.LARGEST
            return Value("unreachable", INT) if is_too_large else Known(node.detail)
        if sort is nodes.Get:
            kind = kinds.of_type(node.type)
            return in_local(self.slot(node.detail), Kind("list", kind.each) if node.detail in self.lists else kind)
        if sort is nodes.At or sort is nodes.Look:
            return self.operand(parts[0])
        if sort is nodes.Seq and parts:
            return self.after(" ".join(map(self.statement, parts[:-1])), self.operand(parts[-1]))
        if sort is nodes.If and node.type is not NOTHING:
            if node.type is FLAG and (holds := self._logic(node)) is not None:
                return truth_of(holds)
            return Value(self._choice(node, True), kinds.of_type(node.type))
        if sort not in (nodes.Apply, nodes.Load, nodes.Call, nodes.Gather):
            return self.after(self.statement(node), Known(None))
        with self.body.scratch():
            result = self._gather(node) if sort is nodes.Gather else self._operation(node)
        kind = kinds.of_type(node.type)
        return result if kind is ANY or self.kind(result) is kinds.NEVER else self.typed(result, kind)

    def _operation(self, node: Node) -> Operand:
        sort, detail = type(node), node.detail
        if self.module.engine.layout.masked and (quick := self.by_bits(node)):
            return quick
        if detail is ops.NOT:
            return truth_of(negated(self.holds(node.parts[0])))
        if node.applies(does.RECALL_FIXED, does.REMEMBER_FIXED) and node.parts[0].detail in self.unused_shelves:
            return self.operand(node.parts[2]) if detail is does.REMEMBER_FIXED else Known(UNKNOWN)
        if node.applies(*UNWANTED_OPERANDS):
            return self.after(" ".join(map(self.statement, node.parts)), self.applied(node, []))
        if detail is ops.COUNT and type(node.parts[0]) is nodes.Get and node.parts[0].detail in self.gatherings:
            return Value(f"{self.gatherings[node.parts[0].detail].count} i64.extend_i32_u", INT)
        if detail is ops.CONCATENATE and (last := node.parts[1]).applies(does.TUPLE) and len(last.parts) == 1:
            first, operands = self.in_order([node.parts[0], *last.parts])
            return self.after(first, self.call(rules.with_one_more, *operands))
        if rows := members_by_id(node):
            lowest = min(each for row in rows for each in row)
            masks = Known(tuple(sum(1 << each - lowest for each in set(row)) for row in rows))
            mask = self.item(masks, self.operand(bare(node.parts[0]).parts[1]))
            return self.call(rules.has_bit, mask, self.operand(node.parts[1]), Known(lowest))
        if sort is nodes.Apply:
            operands = [self.operand(each) for each in node.parts]
            is_done = detail is does.ASCENDING and not self.ascending.isdisjoint((node.parts[0], node.parts[0].detail))
            return operands[0] if is_done else self.applied(node, operands)
        if sort is nodes.Load:
            return self.loaded(node)
        first, operands = self.in_order(node.parts)
        self.callees[detail.number] = None
        given = [self.packed([Known(detail.number), *operands]), Known(None)] if detail.waits else operands
        call = f"{first}local.get 0 local.get 1 {' '.join(map(self.code, given))} call $rule{detail.number}"
        return Value(self.body.passing_on(call), ANY)

    def holds(self, node: Node) -> Condition:
        with self.body.scratch():
            operand = self.operand(node)
            return self.truth(operand if isinstance(operand, Known) else self.typed(operand, INT))

    def _logic(self, node: Node) -> Condition | None:
        if len(node.parts) != 3:
            return None
        condition, then, otherwise = node.parts
        if type(otherwise) is nodes.Const and otherwise.detail is False:
            return both(self.holds(condition), self.holds(then))
        if type(then) is nodes.Const and then.detail is True:
            return either(self.holds(condition), self.holds(otherwise))
        return None

    def _choice(self, node: Node, is_wanted: bool) -> str:
        def branch(part: Node) -> str:
            return self.code(self.operand(part)) if is_wanted else self.statement(part)

        end, arms = self.body.label(), list[str]()
        for condition, then in zip(node.parts[:-1:2], node.parts[1::2], strict=True):
            skip = self.body.label()
            arms.append(f"block {skip} {as_jump(self.holds(condition))(False, skip)} {branch(then)} br {end} end")
        if not (otherwise := branch(node.parts[-1])) and len(arms) == 1:
            return arms[0].removesuffix(f" br {end} end") + " end"
        return f"block {end}{' (result i64)' * is_wanted} {' '.join(arms)} {otherwise} end"

    def _each(self, node: Node) -> str:
        def consume(item: Any) -> str:
            first, parts = self.taken_apart(item, len(node.detail)) if len(node.detail) > 1 else ("", [item])
            named = (
                f"{self.code(part)} local.set {self.slot(var)}" for var, part in zip(node.detail, parts, strict=True)
            )
            return f"{first}{' '.join(named)} {self.statement(node.parts[1])}"

        items, var = node.parts[0], node.detail[0]
        with self.body.scratch():
            if type(items) is nodes.Get and (gathering := self.gatherings.get(items.detail)):
                with self.body.looping():
                    at, item = self.body.local("i32"), self.slot(var)
                    return gathering.going_through(at, item, self.statement(node.parts[1]))
            if mask := self.mask_of(items):
                return self.each_bit(node, mask)
            is_many = type(items) is nodes.Const and len(items.detail) >= _MANY and var.type.form == "thing"
            if is_many and len(node.detail) == 1 and (split := steady_test(node.parts[1])):
                with self.body.looping():
                    return self.by_masks(var, items.detail, *split)
            return self.loop(self.items_of(self.operand(node.parts[0])), consume)

    def _room_for(self, gather: Node) -> str:
        """As much as the list that it goes through, if it takes one item at most from each."""
        inside = walk(gather)
        loops = [each for each in inside if type(each) in (nodes.For, nodes.Loop)]
        if len(loops) != 1 or sum(type(each) is nodes.Yield for each in inside) != 1 or gather.has(ops.CHANGES):
            return ""
        items, own = bare(loops[0].parts[0]), {var for each in inside for var in declared_by(each)}
        own |= self.lists | self.masks
        is_at_hand = type(items) is nodes.Get and not items.detail.changes and items.detail not in own
        if not is_at_hand or type(loops[0]) is nodes.Loop or any(map(_makes_objects, inside[1:])):
            return ""
        return self.sum_of(self.length(self.operand(items)), Known(SPARE_ITEMS)).code

    def _gather(self, node: Node) -> Operand:
        var, inside = node.detail, node.parts[0]
        tag = words.LIST if node.type is nodes.MOVES else words.TUPLE
        uses = [each for each in walk(inside) if (each.parts and each.parts[0].detail is var) or each.detail is var]
        if 2 * sum(type(each) is nodes.Yield for each in uses) == len(uses):
            most = self.facts.longest(node)
            is_worth_it = most is not None and most <= (_MANY if any(map(_makes_objects, walk(inside))) else _ROOMY)
            room = f"i64.const {(most or 0) + SPARE_ITEMS}" if is_worth_it else self._room_for(node)
            gathering = self.gatherings[var] = Gathering(self.body, room)
            return Value(gathering.around(self.statement(inside), tag), ANY)
        if flooding := self.flooded(node):
            self.ascending.add(node)
            return self.after(flooding, in_local(self.slot(var), ANY))
        # Only a flood goes through what it has gathered, and it meets no zone twice.
        zones = len(self.module.engine.layout.zones)
        if zones <= _ROOMY and any(type(each) is nodes.For for each in uses):
            gathering = self.gatherings[var] = Gathering(self.body, f"i64.const {zones + SPARE_ITEMS}")
            return Value(gathering.around(self.statement(inside), tag), ANY)
        self.lists.add(var)
        found = in_local(self.slot(var), Kind("list"))
        filling = f"{self.code(self.new_list())} local.set {self.slot(var)} {self.statement(inside)}"
        return self.after(filling, found if tag == words.LIST else self.call(sequences.copied, found, Known(tag)))


def _makes_objects(node: Node) -> bool:
    return type(node) is nodes.Gather or (
        type(node) in (nodes.Apply, nodes.Call) and bool(node.type.present.inner) and not node.applies(ops.PART)
    )
