"""Python's expressions, but for calls."""

from __future__ import annotations

import ast
import builtins
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from itertools import pairwise
from typing import Any

from .. import kinds, words
from ..code import Body, Condition, Known, Operand, Untranslatable, Value, as_jump, both, either, truth_of
from ..kinds import ANY, INT, Kind
from ..support import comparing, heap, numbers, sequences, tables
from .loops import Consumer, Items, Loops, Parts
from .module import Module

# Python's name for each, and WebAssembly's if it has one that means the same.
_ARITHMETIC: dict[type, tuple[str, str]] = {
    ast.Add: ("add", "add"),
    ast.Sub: ("sub", "sub"),
    ast.Mult: ("mul", "mul"),
    ast.FloorDiv: ("floordiv", ""),
    ast.Mod: ("mod", ""),
    ast.BitAnd: ("and_", "and"),
    ast.BitOr: ("or_", "or"),
    ast.BitXor: ("xor", "xor"),
    ast.LShift: ("lshift", "shl"),
    ast.RShift: ("rshift", "shr_s"),
}
Comprehension = ast.ListComp | ast.GeneratorExp


class Expressions(Loops):
    def __init__(self, module: Module, body: Body, outer: Mapping[str, Any]) -> None:
        super().__init__(module, body)
        self.outer, self.names = outer, dict[str, Operand]()

    def assign(self, target: ast.expr, parts: Parts, is_own: bool = False) -> str:
        """With `is_own`, the names are those of a comprehension or a lambda."""
        raise NotImplementedError

    def items_in(self, node: ast.expr) -> Items:
        raise NotImplementedError

    def evaluate(self, node: ast.expr) -> Operand:
        if (method := getattr(self, f"_{type(node).__name__}", None)) is None:
            raise Untranslatable(f"`{ast.unparse(node)}` is beyond the subset.")
        return method(node)

    def condition(self, node: ast.expr) -> Condition:
        return self.truth(self.evaluate(node))

    def constant(self, node: ast.expr) -> Any:
        if not isinstance(found := self.evaluate(node), Known):
            raise Untranslatable(f"`{ast.unparse(node)}` must be known before play.")
        return found.value

    def _Constant(self, node: ast.Constant) -> Operand:
        return Known(node.value)

    def _JoinedStr(self, node: ast.JoinedStr) -> Operand:
        """Words are for faults, which the Python engine tells of."""
        return Known("")

    def _Name(self, node: ast.Name) -> Operand:
        if found := self.names.get(node.id):
            return found
        if node.id == "IS_NATIVE":
            return Known(True)
        return self.known(self.outer[node.id] if node.id in self.outer else getattr(builtins, node.id))

    def _Attribute(self, node: ast.Attribute) -> Operand:
        return self.attribute(self.evaluate(node.value), node.attr)

    def _NamedExpr(self, node: ast.NamedExpr) -> Operand:
        return self.after(self.assign(node.target, self.evaluate(node.value)), self.names[node.target.id])

    def _IfExp(self, node: ast.IfExp) -> Operand:
        if isinstance(holds := self.condition(node.test), bool):
            return self.evaluate(node.body if holds else node.orelse)
        return self.chosen(holds, self.evaluate(node.body), self.evaluate(node.orelse))

    def _UnaryOp(self, node: ast.UnaryOp) -> Operand:
        operand = self.evaluate(node.operand)
        if isinstance(node.op, ast.Not):
            return self.opposite(operand)
        return self.arithmetic(ast.Sub(), Known(-isinstance(node.op, ast.Invert)), operand)

    def _BoolOp(self, node: ast.BoolOp) -> Operand:
        goes_on_if, operands = isinstance(node.op, ast.And), list[Operand]()
        for each in node.values:
            operand = self.evaluate(each)
            if isinstance(operand, Value) or bool(operand.value) != goes_on_if or each is node.values[-1]:
                operands.append(operand)
                if isinstance(operand, Known):
                    break
        *earlier, result = operands
        if not earlier:
            return result
        holds = reduce(both if goes_on_if else either, map(self.truth, operands))
        is_settled = isinstance(result, Known) and bool(result.value) != goes_on_if
        has_effects = any("call" in self.code(each) for each in earlier) or ast.NamedExpr in map(type, ast.walk(node))
        for each in reversed(earlier):
            first, (held,) = self.held(each)
            pair = (result, held) if goes_on_if else (held, result)
            result = self.after(first, self.chosen(self.truth(held), *pair))
        is_always = not goes_on_if if is_settled and not has_effects else None
        return Value(self.code(result), self.kind(result), as_jump(holds), is_always)

    def _Compare(self, node: ast.Compare) -> Operand:
        left, last = self.evaluate(node.left), node.comparators[-1]
        if isinstance(last, ast.Tuple) and isinstance(node.ops[0], ast.In | ast.NotIn) and isinstance(left, Value):
            found = self.is_one_of(left, [self.evaluate(each) for each in last.elts])
            return found if isinstance(node.ops[0], ast.In) else self.opposite(found)
        operands = [left, *map(self.evaluate, node.comparators)]
        if len(operands) == 2:
            return self._comparison(node.ops[0], *operands)
        first, operands = self.held(*operands)
        steps = (self._comparison(sign, *pair) for sign, pair in zip(node.ops, pairwise(operands), strict=True))
        return self.after(first, truth_of(reduce(both, map(self.truth, steps))))

    def _comparison(self, sign: ast.cmpop, a: Operand, b: Operand) -> Operand:
        if isinstance(sign, ast.Gt | ast.LtE):
            first, (a, b) = self.held(a, b)
            found = self.after(first, self.less(b, a))
        elif isinstance(sign, ast.Lt | ast.GtE):
            found = self.less(a, b)
        elif isinstance(sign, ast.In | ast.NotIn):
            found = self.contains(b, a)
        else:
            found = self.equal(a, b) if isinstance(sign, ast.Eq | ast.NotEq) else self.identical(a, b)
        return (
            self.opposite(found) if isinstance(sign, ast.LtE | ast.GtE | ast.NotIn | ast.NotEq | ast.IsNot) else found
        )

    def _BinOp(self, node: ast.BinOp) -> Operand:
        return self.arithmetic(node.op, self.evaluate(node.left), self.evaluate(node.right))

    def arithmetic(self, sign: ast.operator, a: Operand, b: Operand) -> Operand:
        """A product is checked unless one side is a constant. A sum is not."""
        name, instruction = _ARITHMETIC[type(sign)]
        if isinstance(a, Known) and isinstance(b, Known):
            return Known(getattr(operator, name)(a.value, b.value))
        left, right = self.kind(a), self.kind(b)
        if left.is_sequence or (right.is_sequence and isinstance(sign, ast.Add)):
            kind = (
                kinds.join(left, right)
                if left.is_sequence and right.is_sequence
                else left
                if left.is_sequence
                else right
            )
            combine = sequences.joined if isinstance(sign, ast.Add) else sequences.repeated
            return self.sequence(combine, kind, a, b)
        if isinstance(sign, ast.Add) and left is ANY and right is ANY:
            raise Untranslatable("I need an annotation to tell a sum from a join.")
        if isinstance(sign, ast.Mult) and isinstance(a, Value) and isinstance(b, Value):
            return self.call(numbers.product, a, b)
        if instruction:
            return self.sum_of(a, b, instruction)
        is_division = isinstance(sign, ast.FloorDiv)
        if isinstance(b, Known) and b.value > 0 and b.value.bit_count() == 1:
            by = Known(b.value.bit_length() - 1 if is_division else b.value - 1)
            return self.sum_of(a, by, "shr_s" if is_division else "and")
        return self.call(numbers.quotient if is_division else numbers.remainder, a, b)

    def sequence(self, make: Callable[..., Any], like: Kind, *operands: Operand) -> Operand:
        """A new list, if it is like one; or else a tuple."""
        form, tag = ("list", words.LIST) if like.form == "list" else ("tuple", words.TUPLE)
        return self.typed(self.call(make, *operands, Known(tag)), Kind(form, like.each))

    def _Subscript(self, node: ast.Subscript) -> Operand:
        items = self.evaluate(node.value)
        if not isinstance(part := node.slice, ast.Slice):
            return self.item(items, self.evaluate(part))
        if not (part.lower or part.upper):
            return self.sequence(sequences.backwards if part.step else sequences.copied, self.kind(items), items)
        return self.sequence(sequences.sliced, self.kind(items), items, *self._bounds(part))

    def _bounds(self, part: ast.Slice) -> list[Operand]:
        return [self.evaluate(each) if each else Known(end) for each, end in ((part.lower, 0), (part.upper, 1 << 30))]

    def _Tuple(self, node: ast.Tuple) -> Operand:
        return self.display(node.elts, "tuple")

    def _List(self, node: ast.List) -> Operand:
        return self.display(node.elts, "list")

    def display(self, parts: Sequence[ast.expr], form: kinds.Form) -> Operand:
        tag = words.TUPLE if form == "tuple" else words.LIST
        if not any(isinstance(each, ast.Starred) for each in parts):
            items = [self.evaluate(each) for each in parts]
            item = kinds.join_all(map(self.kind, items)) if items else ANY
            return (
                self.packed(items)
                if form == "tuple"
                else self.made(tag, items, Kind(form, item))
                if items
                else self.new_list()
            )
        # All are worked out first, so that nothing else is made while this is.
        first, pushes, found = "", list[str](), list[Kind]()
        for each in parts:
            push, operands = self._pushed(each)
            holding, operands = self.held(*operands)
            found.append(self.kind(operands[0]) if push is heap.push else self.kind(operands[0]).each)
            first += holding
            pushes.append(self.effect(self.call(push, *operands)))
        holding, start = self.copied(self.call(heap.reserved, Known(8)))
        closed = self.typed(self.call(heap.closed, start, Known(tag)), Kind(form, kinds.join_all(found)))
        return self.after(" ".join([first, holding, *pushes]), closed)

    def new_list(self) -> Operand:
        return self.typed(self.call(sequences.new_list), Kind("list", ANY))

    def _pushed(self, part: ast.expr) -> tuple[Callable[..., None], list[Operand]]:
        if not isinstance(part, ast.Starred):
            return heap.push, [self.evaluate(part)]
        if (
            isinstance(inner := part.value, ast.Subscript)
            and isinstance(cut := inner.slice, ast.Slice)
            and not cut.step
        ):
            return sequences.push_slice, [self.evaluate(inner.value), *self._bounds(cut)]
        return heap.push_all, [self.evaluate(inner)]

    def _Dict(self, node: ast.Dict) -> Operand:
        pairs = [
            (self.evaluate(key), self.evaluate(value)) for key, value in zip(node.keys, node.values, strict=True) if key
        ]
        return self.table(lambda add: " ".join(map(add, pairs)), "dict")

    def _DictComp(self, node: ast.DictComp) -> Operand:
        pairs = ast.ListComp(ast.Tuple([node.key, node.value]), node.generators)
        return self.table(lambda add: self.go_through(pairs, add), "dict")

    def _Set(self, node: ast.Set) -> Operand:
        return self.keys_of(ast.Tuple(node.elts), "set")

    def _SetComp(self, node: ast.SetComp) -> Operand:
        return self.keys_of(ast.ListComp(node.elt, node.generators), "set")

    def keys_of(self, node: ast.expr | None, form: kinds.Form) -> Operand:
        return self.table(lambda add: self.go_through(node, lambda key: add((key, Known(None)))) if node else "", form)

    def table(self, go_through: Callable[[Consumer], str], form: kinds.Form) -> Operand:
        """Of the pairs that it is given."""
        (first, table), found = self.copied(self.call(tables.new_table)), list[Kind]()

        def add(pair: Parts) -> str:
            holding, (key, value) = self.taken_apart(pair, 2)
            found.extend(self.kind(each) for each in (key, value))
            return holding + self.effect(self.call(tables.put, table, key, value))

        first += go_through(add)
        key, value = (kinds.join_all(found[at::2]) if found else ANY for at in range(2))
        return self.after(first, self.typed(table, Kind(form, key, (value,))))

    def taken_apart(self, parts: Parts, count: int) -> tuple[str, list[Operand]]:
        if isinstance(parts, tuple):
            return "", [self.whole(each) for each in parts]
        first, whole = self.copied(parts)
        return first, [self.item(whole, Known(at)) for at in range(count)]

    def _ListComp(self, node: Comprehension) -> Operand:
        return self.listed(node, words.LIST, "list")

    _GeneratorExp = _ListComp

    def listed(self, node: ast.expr, tag: int, form: kinds.Form) -> Operand:
        """A new sequence of all that something gives."""
        if isinstance(node, Comprehension) and len(node.generators) > 1:
            return self.gathered(lambda add: self.go_through(node, add), tag, form)
        items = self.items_in(node.generators[0].iter if isinstance(node, Comprehension) else node)
        if items.whole and not isinstance(node, Comprehension):
            copy = self.call(sequences.copied, items.whole, Known(tag))
            return self.after(items.first, self.typed(copy, Kind(form, self.kind(items.whole).each)))

        def go_through(add: Consumer) -> str:
            return self.loop(
                items, partial(self._comprehended, node, 0, consume=add) if isinstance(node, Comprehension) else add
            )

        first, items.first = items.first, ""
        room = self.code(items.count if items.whole else self.call(comparing.greater, items.count, Known(0)))
        return self.after(first, self.gathered(go_through, tag, form, room))

    def go_through(self, node: ast.expr, consume: Consumer, depth: int = 0) -> str:
        if not isinstance(node, Comprehension):
            return self.loop(self.items_in(node), consume)
        items = self.items_in(node.generators[depth].iter)
        return self.loop(items, lambda item: self._comprehended(node, depth, item, consume))

    def _comprehended(self, node: Comprehension, depth: int, item: Parts, consume: Consumer) -> str:
        outside, self.names, generator = self.names, dict(self.names), node.generators[depth]
        code = self.assign(generator.target, item, is_own=True)
        passes: Condition = True
        for test in generator.ifs:
            passes = both(passes, self.condition(test))
        if passes is not False:
            is_last = depth == len(node.generators) - 1
            inside = consume(self.parts(node.elt)) if is_last else self.go_through(node, consume, depth + 1)
            code += " " + self.body.when(passes, inside)
        self.names = outside
        return code

    def parts(self, node: ast.expr) -> Parts:
        if isinstance(node, ast.Tuple) and node.elts and not any(isinstance(each, ast.Starred) for each in node.elts):
            return tuple(map(self.parts, node.elts))
        return self.evaluate(node)

    def as_number(self, operand: Operand) -> Operand:
        return Known(int(operand.value)) if isinstance(operand, Known) else self.typed(operand, INT)
