"""Python's built-in functions, and the methods of its lists, dicts and sets."""

from __future__ import annotations

import ast
import typing
from collections.abc import Callable
from functools import reduce
from typing import Any

from .. import kinds, words
from ..code import Known, Operand, Untranslatable, Value, as_jump, in_local, truth_of
from ..kinds import ANY, INT, Kind
from ..support import comparing, instructions, numbers, sequences, tables
from .loops import Items, Parts
from .statements import Statements

_OF_SEQUENCES: dict[str, Callable[..., Any]] = {
    **{name: getattr(sequences, name) for name in ("append", "count", "index", "insert", "pop", "remove", "sort")},
    "bit_count": instructions.ones,
    "bit_length": numbers.bit_length,
}
_OF_TABLES: dict[str, Callable[..., Any]] = {
    "add": tables.setdefault,
    "clear": tables.clear,
    "get": tables.get,
    "setdefault": tables.setdefault,
}


class Builtins(Statements):
    def items_in(self, node: ast.expr) -> Items:
        if isinstance(node, ast.IfExp) and isinstance(holds := self.condition(node.test), bool):
            return self.items_in(node.body if holds else node.orelse)
        if not isinstance(node, ast.Call):
            return self.items_of(self.evaluate(node))
        if isinstance(node.func, ast.Attribute) and node.func.attr in ("items", "values"):
            if isinstance(table := self.evaluate(node.func.value), Known):
                return self.items_of(Known(getattr(table.value, node.func.attr)()))
            return self.entries_of(table, with_keys=node.func.attr == "items")
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name == "range":
            bounds = [self.evaluate(each) for each in node.args[:2]]
            start, stop = bounds if bounds[1:] else (Known(0), bounds[0])
            return self.numbers(start, stop, self.constant(node.args[2]) if node.args[2:] else 1)
        if name == "map":
            function, given = self.constant(node.args[0]), self.items_in(node.args[1])
            return Items(given.first, given.count, lambda index: self.call(function, self.whole(given.at(index))))
        if name not in ("enumerate", "reversed", "zip"):
            return self.items_of(self.evaluate(node))
        inner = [self.items_in(each) for each in node.args]
        first, (count, at) = "".join(each.first for each in inner), (inner[0].count, inner[0].at)
        if name == "reversed":
            return Items(first, count, lambda index: at(self.sum_of(self.sum_of(count, Known(-1)), index, "sub")))
        counting = name == "enumerate"
        return Items(first, count, lambda index: (*[index] * counting, *(each.at(index) for each in inner)))

    def builtin(self, function: Any, node: ast.Call) -> Operand | None:
        """None if it is not one."""
        origin = typing.get_origin(function) or function
        if not isinstance(origin, type) or origin not in (*words.TAGS, dict, set):
            is_built_in = getattr(origin, "__module__", None) in ("builtins", None, "typing")
            method = getattr(self, f"_of_{getattr(origin, '__name__', '')}", None) if is_built_in else None
            return method and method(node)
        kind = kinds.of_annotation(function)
        if kind.form == "dict":
            made = self.table(lambda add: self.go_through(node.args[0], add) if node.args else "", "dict")
        elif kind.form == "set":
            made = self.keys_of(next(iter(node.args), None), "set")
        elif origin is tuple and node.args and getattr(getattr(node.args[0], "func", None), "id", "") == "sorted":
            # Nothing else has the new list, so it need not be copied.
            ordered = self.value(self.evaluate(node.args[0]))
            made = Value(
                f"{ordered.code} i64.const {words.LIST ^ words.TUPLE} i64.xor", Kind("tuple", ordered.kind.each)
            )
        elif node.args:
            made = self.listed(node if origin is range else node.args[0], words.TAGS[origin], kind.form)
        else:
            made = self.new_list() if origin is list else Known(())
        return made if function is origin else self.typed(made, kind)

    def _of_fromkeys(self, node: ast.Call) -> Operand:
        return self.keys_of(node.args[0], "dict")

    def _of_len(self, node: ast.Call) -> Operand:
        return self.length(self.evaluate(node.args[0]))

    def _of_bool(self, node: ast.Call) -> Operand:
        return truth_of(self.condition(node.args[0]))

    def _of_int(self, node: ast.Call) -> Operand:
        return self.as_number(self.evaluate(node.args[0]))

    def _of_id(self, node: ast.Call) -> Operand:
        return self.call(instructions.address, self.evaluate(node.args[0]))

    def _of_type(self, node: ast.Call) -> Operand:
        return self.attribute(self.evaluate(node.args[0]), "__class__")

    def _of_cast(self, node: ast.Call) -> Operand:
        return self.typed(self.evaluate(node.args[1]), kinds.of_annotation(self.constant(node.args[0])))

    def _of_isinstance(self, node: ast.Call) -> Operand:
        wanted = self.constant(node.args[1])
        classes = [Known(each) for each in words.TAGS if issubclass(each, wanted)]
        return self.is_one_of(self.attribute(self.value(self.evaluate(node.args[0])), "__class__"), classes)

    def _of_sum(self, node: ast.Call) -> Operand:
        if isinstance(node.args[0], ast.Name):
            return self.call(sequences.total, self.evaluate(node.args[0]))
        total = in_local(local := self.body.local(), INT)

        def add(parts: Parts) -> str:
            return f"{self.code(self.call(numbers.checked, self.sum_of(self.whole(parts), total)))} local.set {local}"

        return self.after(f"i64.const 0 local.set {local} {self.go_through(node.args[0], add)}", total)

    def _some(self, node: ast.Call, wanted: bool) -> Operand:
        """Whether the truth of some item is the one wanted."""
        found = self.body.label()
        code = self.go_through(node.args[0], lambda item: as_jump(self.truth(self.whole(item)))(wanted, found))

        def jump(when: bool, label: str) -> str:
            return (
                f"block {found} {code} br {label} end"
                if not when
                else f"block {found}_ {jump(False, f'{found}_')} br {label} end"
            )

        return truth_of(jump if code else False)

    def _of_any(self, node: ast.Call) -> Operand:
        return self._some(node, True)

    def _of_all(self, node: ast.Call) -> Operand:
        return self.opposite(self._some(node, False))

    def _of_next(self, node: ast.Call) -> Operand:
        done, found = self.body.label(), list[Kind]()

        def give(parts: Parts) -> str:
            found.append((item := self.value(self.whole(parts))).kind)
            return f"{item.code} br {done}"

        code = self.go_through(node.args[0], give)
        otherwise = give(self.evaluate(node.args[1])) if node.args[1:] else "unreachable"
        return Value(f"block {done} (result i64) {code} {otherwise} end", kinds.join_all(found))

    def _with_keys(self, node: ast.Call, finish: Callable[[Operand, Operand | None], Operand]) -> Operand:
        """`finish` is given a new list of the items, and their keys if they have any."""
        key = next((each.value for each in node.keywords if each.arg == "key"), None)
        self.is_sorting = key is None
        first, items = self.copied(self.listed(node.args[0], words.LIST, "list"))
        self.is_sorting = False
        if key is None:
            return self.after(first, finish(items, None))
        self.names["the items"], name = items, key.args.args[0].arg if isinstance(key, ast.Lambda) else "the item"
        each = ast.comprehension(ast.Name(name), ast.Name("the items"), [], 0)
        keys = ast.ListComp(key.body if isinstance(key, ast.Lambda) else ast.Call(key, [ast.Name(name)], []), [each])
        return self.after(first, finish(items, self.evaluate(keys)))

    def _of_sorted(self, node: ast.Call) -> Operand:
        def finish(items: Operand, keys: Operand | None) -> Operand:
            ordered = self.call(sequences.sorted_by, items, keys) if keys else self.call(sequences.sort, items)
            return self.typed(ordered, self.kind(items))

        return self._with_keys(node, finish)

    def _best(self, node: ast.Call, is_highest: bool) -> Operand:
        if len(node.args) > 1:
            return self.best_of([self.evaluate(each) for each in node.args], is_highest)

        def finish(items: Operand, keys: Operand | None) -> Operand:
            if keys:
                best = self.item(items, self.call(sequences.place_of_best, keys, Known(is_highest)))
            else:
                find = sequences.best_number if self.kind(items).each.form == "int" else sequences.best
                best = self.typed(self.call(find, items, Known(is_highest)), self.kind(items).each)
            default = next((self.evaluate(each.value) for each in node.keywords if each.arg == "default"), None)
            return self.chosen(self.truth(items), best, default) if default else best

        if isinstance(node.args[0], ast.Name) and not any(each.arg == "key" for each in node.keywords):
            return finish(self.evaluate(node.args[0]), None)
        return self._with_keys(node, finish)

    def best_of(self, operands: list[Operand], is_highest: bool) -> Operand:
        if all(isinstance(each, Known) for each in operands) or INT not in map(self.kind, operands):
            return reduce(lambda a, b: self.call(comparing.greater if is_highest else comparing.lesser, a, b), operands)

        def better(a: Operand, b: Operand) -> Operand:
            first, pair = self.held(a, b)
            return self.after(first, self.call(instructions.most if is_highest else instructions.least, *pair))

        return reduce(better, operands)

    def _of_min(self, node: ast.Call) -> Operand:
        return self._best(node, False)

    def _of_max(self, node: ast.Call) -> Operand:
        return self._best(node, True)

    def method(self, owner: Operand, name: str, arguments: list[Operand]) -> Operand:
        """Of a number, a sequence, a dict or a set."""
        kind = self.kind(owner)
        if name == "copy":
            return self.sequence(sequences.copied, Kind("list", kind.each), owner)
        if isinstance(owner, Known) and all(isinstance(each, Known) for each in arguments):
            return self.known(
                getattr(owner.value, name)(*(each.value for each in arguments if isinstance(each, Known)))
            )
        if name == "isdisjoint":
            is_empty = isinstance(owner, Known) and not owner.value
            return Known(True) if is_empty else self.call(sequences.are_apart, owner, *arguments)
        if isinstance(owner, Known) and name == "get" and isinstance(key := arguments[0], Value):
            default = arguments[1] if arguments[1:] else Known(None)
            if isinstance(default, Known):
                return self.looked_up(owner.value, key, default) if owner.value else default
        if name in _OF_TABLES:
            found = self.call(_OF_TABLES[name], owner, *arguments)
            default = self.kind(arguments[1]) if arguments[1:] else kinds.NONE
            return self.typed(found, kinds.join(kind.value, default) if kind.is_table else ANY)
        if name not in _OF_SEQUENCES:
            raise Untranslatable(f"The method `{name}` is beyond the subset.")
        found = self.call(_OF_SEQUENCES[name], owner, *arguments)
        return self.typed(found, kind.each) if name == "pop" else found
