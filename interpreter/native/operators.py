"""An operator of the IR is its Python, translated, so that it means the same in both engines."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import cache
from typing import Any

from ...dsl import operators as ops
from ...dsl.model.types import NUMBER
from ..ir import nodes
from ..ir import primitives as does
from ..ir.nodes import Function, Node
from ..ir.rewriting import walk
from ..runtime.machine import Machine
from . import words
from .code import Body, Known, Operand, Value
from .kinds import ANY, Kind
from .support import instructions, keys, numbers, remembering, rules, shelving
from .translating.functions import Translator
from .translating.module import Module
from .translating.sources import parsed

MACHINE, STORE = Value("local.get 0", Kind("object", cls=Machine)), Value("local.get 1", Kind("list", ANY))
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
    does.ASCENDING: "rules_.ascending({0}, zones_)",
    does.SET_OF: "rules_.set_of({0}, zones_)",
    does.IS_IN: "rules_.is_in({0}, {1})",
    does.ADD_TO: "rules_.add_to({0}, {1})",
    does.RECALL: "remembering_.recall(S.memo, {0})",
    does.REMEMBER: "remembering_.remember(S.memo, {0}, {1})",
    does.GROUPS: "rules_.groups(S.memo, {0}, zones_)",
    does.GROUP_OF: "rules_.group_of({0}, {1})",
    does.KEEP_GROUP: "rules_.keep_group({0}, {1})",
}
UNWANTED_OPERANDS = (does.TOLD, does.FORCED, does.SAY)
# How the Python of an operator starts if it calls nothing of the runtime.
_OF_PLAIN_VALUES = ("(", "{", "len(")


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
    own = {"instructions": instructions, "numbers": numbers, "remembering": remembering, "rules": rules}
    zones = len(module.engine.layout.zones)
    return {**module.engine.namespace, **{f"{name}_": value for name, value in own.items()}, "zones_": zones}


def _is_like_an_id(part: Node) -> bool:
    is_small = type(part) is nodes.Const and part.type.form == "number" and 0 <= part.detail < 1 << 15
    return is_small or part.type.present.form in ("thing", "row", "flag", "none")


def is_quicker_afresh(function: Function) -> bool:
    """Whether a value goes through its lists only as often as hashing them would."""
    inside = walk(function.body)
    loops = [each for each in inside if type(each) is nodes.For]
    is_nested = any(type(part) is nodes.For for each in loops for part in walk(each.parts[1]))
    is_flat = not is_nested and not any(type(each) in (nodes.Call, nodes.Loop) for each in inside)
    is_over_its_own = all(type(each.parts[0]) is nodes.Get for each in loops)
    return is_flat and is_over_its_own


class Operators(Translator):
    def applied(self, node: Node, operands: list[Operand]) -> Operand:
        operator, python = node.detail, node.detail.python
        is_a_key = operator is does.KEY or (operator is does.TUPLE and node.type is nodes.OPAQUE)
        if is_a_key and (key := self._as_one_word(node, operands)):
            return key
        if operator is does.KEY and (key := self._as_one_word_if_short(node, operands)):
            return key
        if node.applies(does.RECALL_PAIR, does.REMEMBER_PAIR):
            return self._on_a_grid(node, operands)
        if node.applies(does.RECALL_FIXED, does.REMEMBER_FIXED) and node.parts[1].type.form in ("thing", "row"):
            # None, which can stand for a parameter that is never read, falls on the place of its address.
            ids = max(node.parts[1].type.kind.ids.stop, 1 + (words.NONE & words.ADDRESS))
            shelf = self._shelf_by_id(node.parts[0].detail, ids)
            return (
                self.call(shelving.keep_by_id, shelf, *operands[1:]) if operands[2:] else self.item(shelf, operands[1])
            )
        if python.startswith(_OF_PLAIN_VALUES) and all(isinstance(each, Known) for each in operands):
            # Folding has left these alone, so they may be constants that it cannot take, in a branch that never runs.
            operands = [self.value(each) for each in operands]
        number = node.parts[0].detail if "M{0}" in python or "K{0}" in python else None
        return self.filled(_template(operator, len(operands), number), operands)

    def _as_one_word(self, key: Node, operands: list[Operand]) -> Operand | None:
        """The key of a result that is kept, if it is a few ids, perhaps after a small number."""
        word: Operand = Known(1)
        for at, (part, operand) in enumerate(zip(key.parts, operands, strict=True)):
            if not at and isinstance(operand, Known) and part.type.form == "number" and abs(operand.value) < 1 << 11:
                word = Known(operand.value + (3 << 11))
            elif _is_like_an_id(part) and len(operands) - at <= 3:
                word = self.call(keys.with_id, word, operand)
            else:
                return None
        return word

    def _as_one_word_if_short(self, key: Node, operands: list[Operand]) -> Operand | None:
        """The same of numbers and lists of things. It goes by the parameters' types, which all calls have in common."""
        function = self.module.engine.image.functions[int(key.parts[0].detail)]
        if not all(isinstance(each, Known) or each.is_atom for each in operands):
            return None
        # A shelf serves one function, and a memo all.
        parts = [(NUMBER, operands[0])] if function.callee.traits & ops.READS else []
        word: Operand = Known(1)
        for type, operand in (*parts, *zip((each.type for each in function.parameters), operands[1:], strict=True)):
            if type.is_collection and type.item.form == "thing":
                ids = type.item.kind.ids
                word = self.call(keys.with_ids, word, operand, Known(ids.start), Known(len(ids).bit_length()))
            elif type.present.form in ("number", "flag", "thing", "row"):
                word = self.call(keys.with_number, word, operand)
            else:
                return None
        # No other key is below 0.
        whole = ", ".join(f"_{at}" for at in range(1, len(operands) + 1))
        return self.filled(parsed(f"-_0 or ({whole})"), [word, *operands])

    def _on_a_grid(self, node: Node, operands: list[Operand]) -> Operand:
        rows, columns = node.parts[1].detail
        shelf = self._shelf_by_id(node.parts[0].detail, len(rows) * len(columns) + 1)
        spans = (Known(end) for each in (rows, columns) for end in (each.start, len(each)))
        place = self.call(keys.of_pair, *operands[2:4], *spans)
        return self.call(shelving.keep_by_pair, shelf, place, operands[4]) if operands[4:] else self.item(shelf, place)

    def _shelf_by_id(self, number: int, ids: int) -> Value:
        if (key := ("shelf", number, ids)) not in self.module.derived:
            word = self.constants.laid(words.LIST, [words.UNKNOWN] * ids)
            self.constants.shelves.append(word)
            self.module.derived[key] = None, word
        return Value(f"i64.const {self.module.derived[key][1]}", Kind("tuple", ANY))

    def filled(self, template: Sequence[ast.stmt], operands: list[Operand]) -> Operand:
        def write(body: Body, operands: list[Operand]) -> Operand:
            inner = Translator(self.module, body, self.outer)
            inner.names = {"S": MACHINE, "s": STORE, **{f"_{at}": each for at, each in enumerate(operands)}}
            if isinstance(only := template[0], ast.Expr):
                return inner.evaluate(only.value)
            return inner.after(inner.run(template), Known(None))

        return self.piece(id(template), operands, write)
