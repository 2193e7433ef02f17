"""Calls. A small function is written in place, and any other once for each set of constants that it is given."""

from __future__ import annotations

import ast
import bisect
import heapq
import inspect
import math
import types
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from operator import itemgetter
from typing import Any, NoReturn

from ...ir.nodes import Callee
from ...runtime import caches, chance, meter, operations, pieces, subset
from ...runtime.faults import Fault
from ...runtime.subset import Fixed, is_shared
from .. import kinds, words
from ..code import RESTORE, SAVE, Body, Known, Operand, Untranslatable, Value, flag, in_local
from ..data import slots_of
from ..kinds import ANY, Kind
from ..support import heap, keys, masks, numbers, remembering, rules, sequences, shelving
from ..support.instructions import Instruction, is_below
from .builtins import Builtins
from .module import Translated
from .operations import RESUMER
from .sources import source_of
from .statements import Widened

# Where the Python leans on numbers without bounds or on a library, or is a matter of memory or of speed alone.
_IN_PLACE_OF: dict[Any, Callable[..., Any]] = {
    abs: numbers.absolute,
    bisect.bisect_left: sequences.bisect_left,
    heapq.heappush: sequences.heappush,
    heapq.heapreplace: sequences.heapreplace,
    math.isqrt: numbers.isqrt,
    chance.random_below: numbers.random_below,
    caches.key_of_mask: keys.of_mask,
    caches.Shelf.get: shelving.get,
    caches.Shelves.keep: shelving.keep,
    operations.unique: rules.unique,
    operations.few_unique: rules.unique,
    operations.without_few: rules.without_few,
    operations.taken_out: rules.taken_out,
    operations.slipped_in: rules.slipped_in,
    operations.checked: numbers.checked,
    meter.Meter.pay: rules.pay,
    pieces.Pieces.in_zone: masks.in_zone,
    subset.note_progress: heap.note_progress,
}
_IN_A_LOOP = 90
# These are seldom run.
_NEVER_INLINED = (
    heap.widened,
    heap.collect,
    shelving.keep,
    shelving.keep_by_id,
    shelving.keep_by_pair,
    remembering.in_its_dict,
    remembering.to_its_dict,
)


class Translator(Builtins):
    # The functions that are being written in place around this one.
    around: tuple[Any, ...] = ()

    def _Call(self, node: ast.Call) -> Operand:
        is_alone = node is self.alone
        if isinstance(named := node.func, ast.Attribute):
            if named.attr == "__new__":
                return self._blank(self.class_of(self.value(self.names["self"]), "a class"))
            if isinstance(named.value, ast.Call) and getattr(named.value.func, "id", "") == "super":
                base = self.outer[self.function.__qualname__.partition(".")[0]].__base__
                return self._called(getattr(base, named.attr), node, is_alone, self.names["self"])
            owner = self.evaluate(named.value)
            if isinstance(owner, Value) and owner.kind.cls:
                return self._called(getattr(owner.kind.cls, named.attr), node, is_alone, owner)
            if isinstance(owner, Value) or _has_built_in(owner.value, named.attr):
                return self.method(owner, named.attr, [self.evaluate(each) for each in node.args])
            callee = self.attribute(owner, named.attr)
        else:
            callee = self.evaluate(named)
        if isinstance(callee, Value) or isinstance(callee.value, Callee | None):
            return self._rule(self.value(callee), node)
        return self.builtin(callee.value, node) or self._called(callee.value, node, is_alone)

    def _rule(self, rule: Value, node: ast.Call) -> Operand:
        """A function of the image, called with a machine and its store."""
        first, (number,) = self.held(rule)
        if rule.kind is RESUMER:
            given, way = [self.evaluate(each) for each in node.args], "call $resume"
        else:
            given = [*map(self.evaluate, node.args[:2]), self._rest(node.args[2:])]
            way = "call_indirect $rules (type $rule)"
        call = f"{first}{' '.join(map(self.code, given))} {self.code(number)} i32.wrap_i64 {way}"
        return Value(self.body.passing_on(call), ANY)

    def _rest(self, arguments: list[ast.expr]) -> Operand:
        if len(arguments) == 1 and isinstance(only := arguments[0], ast.Starred):
            rest = self.evaluate(only.value)
            return rest if self.kind(rest).form == "tuple" else self.sequence(sequences.copied, ANY, rest)
        return self.display(arguments, "tuple")

    def _called(self, function: Any, node: ast.Call, is_alone: bool, *owner: Operand) -> Operand:
        plain = inspect.unwrap(getattr(function, "__func__", function))
        if plain is subset.tidy or getattr(plain, "is_long_running", False):
            if not (is_alone and getattr(self.function, "is_long_running", False)):
                raise Untranslatable(f"`{plain.__name__}` may move what is half worked out here.")
            if plain is subset.tidy:
                return self._tidying()
        if isinstance(plain, types.FunctionType) and kinds.hints_of(plain).get("return") is NoReturn:
            return Value(self.fault("" if node.args else _code_of(function)), kinds.NEVER)
        named = {each.arg: self.evaluate(each.value) for each in node.keywords if each.arg}
        if not (isinstance(plain, types.FunctionType) and plain.__code__.co_flags & inspect.CO_VARARGS):
            return self.call(function, *owner, *map(self.evaluate, node.args), **named)
        fixed = plain.__code__.co_argcount - len(owner) - (plain is not function and hasattr(function, "__self__"))
        return self.call(function, *owner, *map(self.evaluate, node.args[:fixed]), self._rest(node.args[fixed:]))

    def _tidying(self) -> Value:
        collect = self.translated(heap.collect, {}).name
        due = f"global.get $top i32.const {words.TIDY_AT} i32.load i32.gt_u"
        return Value(f"{due} if {SAVE} call {collect} drop {RESTORE} end i64.const 0", kinds.NONE)

    def call(self, function: Callable[..., Any], *arguments: Operand, **named: Operand) -> Operand:
        if isinstance(function, Instruction):
            code = function.code.format(*map(self.code, arguments))
            return flag(code) if function is is_below else Value(code, kinds.INT if function.is_number else ANY)
        if function is len:
            return self.length(arguments[0])
        if isinstance(function, itemgetter):
            return self.item(arguments[0], Known(function(range(1 << 10))))
        if isinstance(function, type):
            return self._constructed(function, arguments, named)
        if not inspect.ismethod(function):
            function = inspect.unwrap(function)
        if isinstance(function, types.MethodType):
            function, arguments = inspect.unwrap(function.__func__), (self.known(function.__self__), *arguments)
        if function in _IN_PLACE_OF:
            return self.call(_IN_PLACE_OF[function], *arguments)
        if not is_shared(function):
            return self._settled(function, arguments)
        return self._shared(function, _matched(function, arguments, named))

    def _shared(self, function: Any, given: dict[str, Operand]) -> Operand:
        is_long = getattr(function, "is_long_running", False)
        is_small = source_of(function).size <= (_IN_A_LOOP if self.body.loops else self.module.inlined_size)
        if is_small and not is_long and function not in (*_NEVER_INLINED, *self.around, self.function):
            return self.piece(function, list(given.values()), partial(self._in_place, function))
        known = ((name, each) for name, each in given.items() if isinstance(each, Known))
        fixed = {name: each for name, each in known if _is_fixed(function, name, each)}
        callee = self.translated(function, fixed)
        passed = " ".join(self.code(each) for name, each in given.items() if name not in fixed)
        code = f"{passed} {SAVE} call {callee.name} {RESTORE}" if is_long else f"{passed} call {callee.name}"
        return Value(self.body.passing_on(code) if callee.raises else code, callee.result)

    def _settled(self, function: Any, arguments: tuple[Operand, ...]) -> Operand:
        """A question about the model."""
        things = [each for each in arguments if isinstance(each, Value)]

        def answer(thing: Any) -> Any:
            return function(*(each.value if isinstance(each, Known) else thing for each in arguments))

        if not things:
            return self.known(answer(None))
        if len(things) > 1 or things[0].kind.cls is None:
            raise Untranslatable(f"`{function.__name__}` is not shared code, and so needs constants.")
        return self.settled(
            things[0], (function, *(id(each.value) for each in arguments if isinstance(each, Known))), answer, function
        )

    def _blank(self, cls: type) -> Operand:
        return self.made(words.OBJECT, [Known(0)] * len(slots_of(cls)), Kind("object", cls=cls))

    def _constructed(self, cls: type, arguments: tuple[Operand, ...], named: Mapping[str, Operand]) -> Operand:
        if (fields := getattr(cls, "__dataclass_fields__", None)) is None:
            first, made = self.copied(self._blank(cls))
            return self.after(first + self.effect(self.call(vars(cls)["__init__"], made, *arguments, **named)), made)
        given = dict(zip(fields, arguments, strict=False)) | dict(named)
        parts = [given.get(name) or Known(each.default) for name, each in fields.items()]
        return self.made(words.OBJECT, parts, Kind("object", cls=cls))

    def _written(
        self, function: Any, body: Body, given: Mapping[str, Operand], around: tuple[Any, ...]
    ) -> tuple[Translator, str]:
        source = source_of(function)
        while True:
            inner = Translator(self.module, body, function.__globals__, function, source.variables)
            inner.around, inner.names = around, dict(given)
            with suppress(Widened):
                first = "".join(inner.bind(name, each) for name, each in given.items() if name in source.variables)
                return inner, f"{first} {inner.run(source.statements)}".strip()

    def _in_place(self, function: Any, body: Body, operands: list[Operand]) -> Operand:
        pairs = zip(_parameters(function), operands, strict=True)
        given = {name: self.typed(each, _refined(_declared(function, name), self.kind(each))) for name, each in pairs}
        inner, code = self._written(function, body, given, (*self.around, self.function))
        declared = _declared(function, "return")
        if inner.has_left and len(inner.returned) == 1 and code.endswith(last := inner.returning(inner.returned[0])):
            result = inner.returned[0]
            return self.after(code.removesuffix(last), self.typed(result, _refined(declared, self.kind(result))))
        if not inner.returned and not inner.has_left:
            return self.after(code, Known(None))
        found = kinds.join_all(map(self.kind, inner.returned))
        return Value(f"block {inner.exit} (result i64) {code} i64.const {words.NONE} end", _refined(declared, found))

    def translated(self, function: Any, fixed: Mapping[str, Known]) -> Translated:
        module = self.module
        key = (function, *((name, each.identity) for name, each in fixed.items()))
        if found := module.translated.get(key):
            return found
        name = f"${function.__qualname__}.{len(module.translated)}"
        found = module.translated[key] = Translated(name, _declared(function, "return"))
        module.derived[key] = fixed, None
        passed = [each for each in _parameters(function) if each not in fixed]
        body = Body(len(passed))
        given = {**fixed, **{each: in_local(at, _declared(function, each)) for at, each in enumerate(passed)}}
        inner, code = self._written(function, body, given, ())
        found.raises = body.raises
        module.functions.append(
            body.finished(name, f"block {inner.exit} (result i64) {code} i64.const {words.NONE} end")
        )
        return found


def _has_built_in(owner: object, method: str) -> bool:
    return inspect.isbuiltin(getattr(owner, method)) and isinstance(owner, tuple | list | dict | set | frozenset | int)


def _code_of(stop: Callable[[], NoReturn]) -> str:
    try:
        stop()
    except Fault as fault:
        return fault.code


@cache
def _parameters(function: Any) -> tuple[str, ...]:
    code = function.__code__
    return code.co_varnames[: code.co_argcount + bool(code.co_flags & inspect.CO_VARARGS)]


def _matched(function: Any, arguments: tuple[Operand, ...], named: Mapping[str, Operand]) -> dict[str, Operand]:
    names, defaults = _parameters(function), function.__defaults__ or ()
    given = dict(zip(names[::-1], map(Known, defaults[::-1]), strict=False)) | dict(zip(names, arguments, strict=False))
    return {name: named.get(name) or given[name] for name in names}


@cache
def _declared(function: Any, name: str) -> Kind:
    owner = function.__globals__.get(function.__qualname__.partition(".")[0])
    if name == "self" and isinstance(owner, type):
        return Kind("object", cls=owner)
    kind = kinds.of_annotation(kinds.hints_of(function).get(name, Any), owner)
    is_rest = function.__code__.co_flags & inspect.CO_VARARGS and name == _parameters(function)[-1]
    return Kind("tuple", kind) if is_rest else kind


def _refined(declared: Kind, found: Kind) -> Kind:
    """What a function that is written in place can go by."""
    if declared is ANY or found is kinds.NEVER or (declared is kinds.WORD and found is kinds.INT):
        return found
    if declared.cls and found.cls and issubclass(found.cls, declared.cls):
        return found
    if not (declared.is_sequence and found.is_sequence):
        return declared
    if declared.each is ANY and found.form != "list":
        return found
    return Kind(found.form if declared.form == "list" else declared.form, declared.item, declared.parts)


def _is_fixed(function: Any, name: str, operand: Known) -> bool:
    return (
        type(operand.value) not in (int, tuple, str, subset.RuleNumber) or kinds.hints_of(function).get(name) == Fixed
    )
