"""Makes one module of a piece of shared code and all that it leads to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..ir.image import Image, callees_of
from ..python.engine import Engine
from . import words
from .code import Body, Known
from .data import OutOfRange
from .emitter import emit
from .operators import names_for
from .support import heap
from .translating.functions import Translator
from .translating.module import Module

# In nodes of Python. Writing more in place runs faster and compiles more slowly, so a large game gets less.
_INLINED_IN_SMALL, _INLINED_IN_LARGE, _LARGE = 90, 40, 8_000
# Python may run out of stack beyond this, which is a fault that native code would not meet.
_LONGEST_CHAIN = 300


@dataclass(frozen=True)
class Linked:
    text: str
    # What memory starts with, and the word for each text in it.
    constants: bytes
    texts: dict[str, int]


def link(engine: Engine, entry: Callable[..., Any]) -> Linked:
    """The module exports the entry as `run`, with its `memory` and the `top` of its heap."""
    image, roots = engine.image, [int(frame[0]) for frame in engine.first_frames]
    if _longest_chain(engine) > _LONGEST_CHAIN:
        raise OutOfRange(f"its rules call each other more than {_LONGEST_CHAIN} deep")
    is_large = sum(image.functions[each].body.size for each in image.reachable(roots)) > _LARGE
    module = Module(engine, _INLINED_IN_LARGE if is_large else _INLINED_IN_SMALL)
    constants, translator = module.constants, Translator(module, Body(), {})
    owner = getattr(entry, "__self__", None)
    started = translator.translated(getattr(entry, "__func__", entry), {"self": Known(owner)} if owner else {})
    widened = translator.translated(heap.widened, {})
    # A state that is passed in may hold any text that the store starts with.
    constants.word(engine.native_store)
    written = _write_rules(module, roots)
    kept, shelves = (constants.laid(words.TUPLE, each) for each in (constants.kept, constants.shelves))
    constants.finish()
    heap_start = constants.end + words.STACK_BYTES + words.SHELF_BYTES
    pages = words.MEMORY_BYTES >> 16
    head = f"""(module
(type $rule (func (param i64 i64 i64) (result i64)))
(memory (export "memory") {pages} {pages})
(global $top (export "top") (mut i32) (i32.const {heap_start}))
(global $heap i32 (i32.const {heap_start}))
(global $stack (mut i32) (i32.const {constants.end}))
(global $kept i64 (i64.const {kept}))
(global $shelves i64 (i64.const {shelves}))
(global $ending (mut i64) (i64.const 0))
(export "run" (func {started.name}))
(func $widened (param i32 i32) (result i32)
local.get 0 i64.extend_i32_u local.get 1 i64.extend_i32_u call {widened.name} i32.wrap_i64)"""
    text = "\n".join([head, _resuming(engine.image, written, roots), *_table_of_rules(module), *module.functions, ")"])
    return Linked(text, constants.cells.tobytes(), constants.texts)


def _longest_chain(engine: Engine) -> int:
    if len(engine.image.functions) <= _LONGEST_CHAIN:
        return 0
    lengths: dict[int, int] = {}
    for each in engine.image.callees_first():
        lengths[each.callee.number] = 1 + max((lengths.get(callee, 0) for callee in callees_of(each.body)), default=0)
    return max(lengths.values())


def _write_rules(module: Module, roots: list[int]) -> set[int]:
    names, written, waiting = names_for(module), set[int](), list(roots)
    while waiting := waiting or [each for each in module.constants.rules if each not in written]:
        if (number := waiting.pop()) not in written:
            written.add(number)
            text, callees = emit(module, names, module.engine.image.functions[number])
            module.functions.append(text)
            waiting += callees
    return written


def _resuming(image: Image, written: set[int], roots: list[int]) -> str:
    """Goes on from a frame's point. A jump and a direct call are quicker than a call through a table."""
    ways = [each for each in sorted(written) if image.functions[each].callee.waits or each in roots]
    labels = {number: f"$to{number}" for number in ways}
    targets = (labels.get(each.function, "$none") for each in image.points)
    lines = [
        "(func $resume (param i64 i64 i64 i64 i32) (result i64) block $none",
        *(f"block {labels[each]}" for each in reversed(ways)),
        f"local.get 4 br_table {' '.join(targets)} $none",
    ]
    for number in ways:
        rest = "local.get 2 local.get 3" * image.functions[number].callee.waits
        lines.append(f"end local.get 0 local.get 1 {rest} return_call $rule{number}")
    return " ".join([*lines, "end unreachable)"])


def _table_of_rules(module: Module) -> list[str]:
    """For the runtime to call, with a tuple of arguments."""
    image = module.engine.image
    lines = [f"(table $rules {len(image.points)} funcref)"]
    for number in module.constants.rules:
        places = range(len(image.functions[number].parameters))
        arguments = " ".join(f"local.get 2 i32.wrap_i64 i64.load offset={8 + 8 * at}" for at in places)
        lines.append(f"(func $a{number} (type $rule) local.get 0 local.get 1 {arguments} call $rule{number})")
        lines.append(f"(elem (table $rules) (i32.const {number}) func $a{number})")
    return lines
