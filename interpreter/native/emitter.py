"""Writes one function of the IR as WebAssembly.

An operator is its Python, translated, so that it means the same in both engines. A function takes the machine and its
store first, as in the Python engine.
"""

from __future__ import annotations

import ast
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from ...dsl import operators as ops
from ...dsl.limits import CALL_DEPTH
from ...dsl.model.types import FLAG, NOTHING
from ..ir import nodes
from ..ir import primitives as does
from ..ir.building import NOOP
from ..ir.nodes import EFFECTS, Function, Label, Node, Var
from ..ir.rewriting import walk
from ..passes.facts import Facts
from ..runtime.machine import Machine
from . import kinds, words
from .code import Body, Condition, Gathering, Known, Operand, Value, as_jump, both, either, in_local, negated, truth_of
from .harmless import bare, is_harmless, is_one_more, simple_test, steady_test
from .kinds import ANY, INT, Kind
from .support import instructions, numbers, rules, sequences, shelving
from .translating.functions import Translator
from .translating.module import Module
from .translating.sources import parsed

_MACHINE, _STORE = Value("local.get 0", Kind("object", cls=Machine)), Value("local.get 1", Kind("list", ANY))
# In place of an operator's Python: where that leans on numbers without bounds, makes words, or has a quicker way here.
_NATIVE: dict[ops.Operator, str] = {
    ops.ADD: "checked({0} + {1})",
    ops.SUBTRACT: "checked({0} - {1})",
    ops.MULTIPLY: "numbers_.product({0}, {1})",
    ops.SUM: "sum({0})",
    does.TIMES: "instructions_.wrapped_product({0}, {1})",
    does.SCALED: "numbers_.scaled({0}, {1}, {2})",
    does.SHIFTED: "checked({0} + numbers_.product({1}, {2}))",
    does.TOLD: "''",
    does.FORCED: "None",
    does.SPEND: "rules_.pay(None, S, {0})",
    does.SETTLE_STEPS: "rules_.pay(None, S, 0)",
    does.SAY: "S.more_lines += 1",
    does.SET_OF: "rules_.set_of({0}, zones_)",
    does.IS_IN: "rules_.is_in({0}, {1})",
    does.ADD_TO: "rules_.add_to({0}, {1})",
    does.GROUPS: "rules_.groups(S.memo, {0}, zones_)",
    does.GROUP_OF: "rules_.group_of({0}, {1})",
    does.KEEP_GROUP: "rules_.keep_group({0}, {1})",
}
_UNWANTED_OPERANDS = (does.TOLD, does.FORCED, does.SAY)
# Room for so many items is taken at once, if a list is sure to come to no more.
_ROOMY, _MANY = 400, 12


@cache
def _template(operator: ops.Operator, operands: int, first: int | None) -> Sequence[ast.stmt]:
    names = [f"_{at}" for at in range(operands)]
    text = (
        _NATIVE.get(operator, operator.python)
        .replace("!h}", "}")
        .replace("M{0}", f"M{first}")
        .replace("K{0}", f"K{first}")
    )
    return parsed(text.format(*names, t="t", all=", ".join(names) + "," * (operands == 1)))


def names_for(module: Module) -> dict[str, Any]:
    """All that an operator's Python can name."""
    own = {"instructions": instructions, "numbers": numbers, "rules": rules, "zones": len(module.engine.layout.zones)}
    return {**module.engine.namespace, **{f"{name}_": value for name, value in own.items()}}


def emit(module: Module, names: Mapping[str, Any], function: Function) -> tuple[str, list[int]]:
    """Its text, and the functions that it calls."""
    emitter = _Emitter(module, names, function)
    return emitter.text(), list(emitter.callees)


class _Emitter(Translator):
    def __init__(self, module: Module, names: Mapping[str, Any], function: Function) -> None:
        super().__init__(module, Body(4 if function.resumption else 2 + len(function.parameters)), names)
        self.written, self.callees = function, dict[int, None]()
        self.facts = Facts(module.engine.image, NOOP, module.tables)
        self.slots: dict[Var, int | str] = (
            {} if function.resumption else {each: at for at, each in enumerate(function.parameters, 2)}
        )
        self.labels: dict[Label, str] = {}
        self.gatherings: dict[Var, Gathering] = {}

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
            return self._in_turn(parts)
        if sort is nodes.Let or sort is nodes.Set:
            return f"{self.code(self.operand(parts[0]))} local.set {self.slot(node.detail)}"
        if sort is nodes.If:
            return self._without_branching(node) or self._choice(node, False)
        if sort is nodes.For:
            return self._each(node)
        if sort is nodes.Loop:
            return f"loop {(again := body.label())} {self.statement(parts[0])} br {again} end"
        if sort is nodes.Block:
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
                saving = self.call(sequences.append, self.attribute(_MACHINE, "frames"), frame)
                return f"{self.effect(saving)} i64.const {words.PAUSED} br {self.exit}"
            if sort is nodes.Store:
                first, (value, index) = self._operands(parts)
                code, offset = self._in_store(node, index)
                return f"{first}{code} {self.code(value)} i64.store offset={offset}"
            if sort is nodes.Yield and (gathering := self.gatherings.get(parts[0].detail)):
                return gathering.add(self.code(self.operand(parts[1])))
            if sort is nodes.Yield:
                first, operands = self._operands(parts)
                return first + self.effect(self.call(sequences.append, *operands))
        if sort is nodes.Load or (sort is nodes.Apply and not node.detail.has(EFFECTS)):
            return " ".join(map(self.statement, parts))
        return self.effect(self.operand(node))

    def _in_store(self, node: Node, index: Operand) -> tuple[str, int]:
        """A store is never made longer, so its slots follow its header."""
        code, offset = self.cell(Value(_STORE.code, Kind("tuple")), index)
        offset += 8 * node.detail.base
        return (code, offset) if offset >= 0 else (f"{code} i32.const {offset} i32.add", 0)

    def _operands(self, parts: Sequence[Node]) -> tuple[str, list[Operand]]:
        first, operands = "", list[Operand]()
        for at, part in enumerate(parts, 1):
            operand = self.operand(part)
            may_change = type(part) is not nodes.Const and any(each.traits & nodes.SETS for each in parts[at:])
            is_steady = type(part) is nodes.Get and not part.detail.changes
            holding, (operand,) = self.held(operand) if is_steady or not may_change else _listed(*self.copied(operand))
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
            return in_local(
                self.slot(node.detail), Kind("list", kind.each) if node.detail in self.module.lists else kind
            )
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
        if detail is ops.NOT:
            return truth_of(negated(self.holds(node.parts[0])))
        if sort is nodes.Apply and detail in _UNWANTED_OPERANDS:
            return self.after(" ".join(map(self.statement, node.parts)), self.filled(_template(detail, 0, None), []))
        if sort is nodes.Apply and not self._is_special(node):
            return self._applied(node, [self.operand(each) for each in node.parts])
        first, operands = self._operands(node.parts)
        if sort is nodes.Load:
            code, offset = self._in_store(node, operands[0])
            return Value(f"{first}{code} i64.load offset={offset}", ANY)
        if sort is nodes.Call:
            self.callees[detail.number] = None
            given = [self.packed([Known(detail.number), *operands]), Known(None)] if detail.waits else operands
            call = f"{first}local.get 0 local.get 1 {' '.join(map(self.code, given))} call $rule{detail.number}"
            return Value(self.body.passing_on(call), ANY)
        if detail is does.TUPLE:
            return self.after(first, self._as_one_word(node, operands) or self.packed(operands))
        shelf = self._shelf_by_id(node.parts[0].detail, node.parts[1].type.kind.ids.stop)
        is_kept = detail is does.REMEMBER_FIXED
        return self.after(
            first, self.call(shelving.keep_by_id, shelf, *operands[1:]) if is_kept else self.item(shelf, operands[1])
        )

    def _is_special(self, node: Node) -> bool:
        is_by_id = node.applies(does.RECALL_FIXED, does.REMEMBER_FIXED) and node.parts[1].type.form in ("thing", "row")
        return is_by_id or (node.detail is does.TUPLE and node.type is nodes.OPAQUE)

    def _applied(self, node: Node, operands: list[Operand]) -> Operand:
        python = node.detail.python
        number = node.parts[0].detail if "M{0}" in python or "K{0}" in python else None
        if python.startswith(_OF_PLAIN_VALUES) and all(isinstance(each, Known) for each in operands):
            # Folding has left these alone, so they may be constants that it cannot take, in a branch that never runs.
            operands = [self.value(each) for each in operands]
        return self.filled(_template(node.detail, len(operands), number), operands)

    def _as_one_word(self, key: Node, operands: list[Operand]) -> Operand | None:
        """The key of a result that is kept, if it is a few ids, perhaps after a small number."""
        word: Operand = Known(1)
        for at, (part, operand) in enumerate(zip(key.parts, operands, strict=True)):
            if not at and isinstance(operand, Known) and part.type.form == "number" and abs(operand.value) < 1 << 11:
                word = Known(operand.value + (3 << 11))
            elif part.type.present.form in ("thing", "row", "flag", "none") and len(operands) - at <= 3:
                word = self.call(rules.with_id, word, operand)
            else:
                return None
        return word

    def _shelf_by_id(self, number: int, ids: int) -> Value:
        if (key := ("shelf", number, ids)) not in self.module.derived:
            # None, which can stand for a parameter that is never read, falls on the place of its address.
            word = self.constants.laid(words.LIST, [words.UNKNOWN] * max(ids, 1 + (words.NONE & words.ADDRESS)))
            self.constants.shelves.append(word)
            self.module.derived[key] = None, word
        return Value(f"i64.const {self.module.derived[key][1]}", Kind("tuple", ANY))

    def filled(self, template: Sequence[ast.stmt], operands: list[Operand]) -> Operand:
        def write(body: Body, operands: list[Operand]) -> Operand:
            inner = Translator(self.module, body, self.outer)
            inner.names = {"S": _MACHINE, "s": _STORE, **{f"_{at}": each for at, each in enumerate(operands)}}
            if isinstance(only := template[0], ast.Expr):
                return inner.evaluate(only.value)
            return inner.after(inner.run(template), Known(None))

        return self.piece(id(template), operands, write)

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

    def _in_turn(self, statements: Sequence[Node]) -> str:
        lines: list[str] = []
        for gathering, group in groupby(statements, self._sifted_into):
            run = list(group)
            lines.append(self._sift(gathering, run) if gathering else " ".join(map(self.statement, run)))
        return " ".join(filter(None, lines))

    def _sifted_into(self, node: Node) -> Gathering | None:
        """If all that it does is to list an item that passes a simple test. A processor guesses such tests badly."""
        test, then = simple_test(node) or (None, node)
        gathering = self.gatherings.get(then.parts[0].detail) if test and type(then) is nodes.Yield else None
        return gathering if gathering and gathering.room and is_harmless(then.parts[1]) else None

    def _sift(self, gathering: Gathering, statements: list[Node]) -> str:
        """The tests come first, so that none has to wait for a write."""
        pairs = [each for each in map(simple_test, statements) if each]
        with self.body.scratch():
            bits = [self.copied(Value(self._as_bit(test), INT)) for test, _ in pairs]
            items = (self.code(self.operand(then.parts[1])) for _, then in pairs)
            adding = (gathering.add_if(item, self.code(bit)) for item, (_, bit) in zip(items, bits, strict=True))
            return " ".join([*(code for code, _ in bits), *adding])

    def _without_branching(self, node: Node) -> str:
        if gathering := self._sifted_into(node):
            return self._sift(gathering, [node])
        test, then = simple_test(node) or (None, node)
        if not (test and is_one_more(then)):
            return ""
        with self.body.scratch():
            return f"{self._as_bit(test)} local.get {self.slot(then.detail)} i64.add local.set {self.slot(then.detail)}"

    def _by_masks(self, var: Var, items: tuple[Any, ...], test: Node, then: Node) -> str:
        """A loop over many things, in which a simple test comes first. All are tested before any is dealt with."""
        body, item = self.body, self.slot(var)
        mask, at, first = body.local(), body.local(), body.local()
        is_a_run = items == tuple(range(items[0], items[0] + len(items)))

        def nth(index: str) -> str:
            found = Value(index, INT)
            return self.code(self.sum_of(found, Known(items[0])) if is_a_run else self.item(Known(items), found))

        return (
            f"i64.const 0 local.set {first} loop $chunk i64.const 0 local.set {mask} "
            f"local.get {first} i64.const 64 i64.add local.tee {at} i64.const {len(items)} "
            f"local.get {at} i64.const {len(items)} i64.lt_u select local.set {at} "
            f"loop $test {nth(f'local.get {at} i64.const 1 i64.sub local.tee {at}')} local.set {item} "
            f"{self._as_bit(test)} local.get {mask} i64.const 1 i64.shl i64.add local.set {mask} "
            f"local.get {at} local.get {first} i64.ne br_if $test end "
            f"local.get {mask} i64.const 0 i64.ne if loop $passed "
            f"{nth(f'local.get {mask} i64.ctz local.get {first} i64.add')} local.set {item} {self.statement(then)} "
            f"local.get {mask} local.get {mask} i64.const 1 i64.sub i64.and local.tee {mask} i64.const 0 i64.ne "
            f"br_if $passed end end local.get {first} i64.const 64 i64.add local.tee {first} "
            f"i64.const {len(items)} i64.lt_u br_if $chunk end"
        )

    def _as_bit(self, test: Node) -> str:
        test = bare(test)
        if type(test) is nodes.If:
            condition, then, otherwise = map(self._as_bit, test.parts)
            return f"{then} {otherwise} {condition} i32.wrap_i64 select"
        return (
            f"{self._as_bit(test.parts[0])} i64.const 1 i64.xor"
            if test.applies(ops.NOT)
            else self.code(self.operand(test))
        )

    def _each(self, node: Node) -> str:
        def consume(item: Any) -> str:
            first, parts = self.taken_apart(item, len(node.detail)) if len(node.detail) > 1 else ("", [item])
            named = (
                f"{self.code(part)} local.set {self.slot(var)}" for var, part in zip(node.detail, parts, strict=True)
            )
            return f"{first}{' '.join(named)} {self.statement(node.parts[1])}"

        items, var = node.parts[0], node.detail[0]
        with self.body.scratch():
            is_many = type(items) is nodes.Const and len(items.detail) >= _MANY and var.type.form == "thing"
            if is_many and len(node.detail) == 1 and (split := steady_test(node.parts[1])):
                with self.body.looping():
                    return self._by_masks(var, items.detail, *split)
            return self.loop(self.items_of(self.operand(node.parts[0])), consume)

    def _gather(self, node: Node) -> Operand:
        var, inside = node.detail, node.parts[0]
        tag = words.LIST if node.type is nodes.MOVES else words.TUPLE
        uses = [each for each in walk(inside) if (each.parts and each.parts[0].detail is var) or each.detail is var]
        if 2 * sum(type(each) is nodes.Yield for each in uses) == len(uses):
            most = self.facts.longest(node)
            # One more, since an item may be written before it is known to be wanted.
            room = f"i64.const {most + 1}" if most is not None and most <= _ROOMY else ""
            gathering = self.gatherings[var] = Gathering(self.body, room)
            return Value(gathering.around(self.statement(inside), tag), ANY)
        self.module.lists.add(var)
        found = in_local(self.slot(var), Kind("list"))
        filling = f"{self.code(self.new_list())} local.set {self.slot(var)} {self.statement(inside)}"
        return self.after(filling, found if tag == words.LIST else self.call(sequences.copied, found, Known(tag)))


_OF_PLAIN_VALUES = ("(", "{", "len(")


def _listed(code: str, operand: Operand) -> tuple[str, list[Operand]]:
    return code, [operand]
