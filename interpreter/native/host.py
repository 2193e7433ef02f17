"""Runs a module in wasmtime. It imports nothing, so all that it can touch is its own memory."""

from __future__ import annotations

import atexit
import ctypes
import os
import threading
import weakref
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeVar

import wasmtime

from ..position import Position
from . import words
from .data import Block, OutOfRange, read
from .handing_over import HandedOver

_Result = TypeVar("_Result")
_FIRST_PROCESS, _PATIENCE = os.getpid(), 0.2
# An instance whose heap has been larger is not used again, so that its memory goes back to the system.
_KEPT_BYTES = words.SHELF_BYTES + (64 << 20)


@dataclass(frozen=True)
class Compiled:
    """Machine code, as the cache keeps it."""

    code: bytes
    constants: bytes
    texts: dict[str, int]


@cache
def _engine(process: int) -> wasmtime.Engine:
    config = wasmtime.Config()
    # The threads that compile do not come along into a forked process.
    config.parallel_compilation = process == _FIRST_PROCESS
    # `perfmap` lets Linux's perf name the functions.
    if profiler := os.environ.get("RULEWRIGHT_PROFILER"):
        config.profiler = profiler
    engine = wasmtime.Engine(config)
    atexit.register(engine.close)
    return engine


def machine_code(text: str) -> bytes:
    return _interruptibly(lambda: bytes(wasmtime.Module(_engine(os.getpid()), text).serialize()))


class Program:
    """Many threads can run it at once, each in an instance of its own."""

    def __init__(self, compiled: Compiled) -> None:
        self.compiled, self.engine = compiled, _engine(os.getpid())
        self.module = wasmtime.Module.deserialize(self.engine, compiled.code)
        self.texts = {word: text for text, word in compiled.texts.items()}
        self._idle = [_Instance(self)]
        # Left until Python shuts down, wasmtime's own finalisers find their library gone, and complain.
        weakref.finalize(self, _close, self.module, self._idle)

    def run(self, *arguments: Any) -> Any:
        """Raises HandedOver if the Python engine must do it: at a fault or a limit, or when a number is too large."""
        try:
            instance = self._idle.pop()
        except IndexError:
            instance = _Instance(self)
        result = instance.run(arguments)
        if instance.tidies_at < _KEPT_BYTES:
            self._idle.append(instance)
        return result


def _close(module: wasmtime.Module, idle: list[_Instance]) -> None:
    for each in (module, *(instance.store for instance in idle)):
        each.close()


class _Instance:
    def __init__(self, program: Program) -> None:
        self.words_for, self.texts, self.store = program.compiled.texts, program.texts, wasmtime.Store(program.engine)
        exports: Any = wasmtime.Instance(self.store, program.module, []).exports(self.store)
        self.entry, self.top = exports["run"], exports["top"]
        start = ctypes.addressof(exports["memory"].data_ptr(self.store).contents)
        self.memory = memoryview((ctypes.c_char * words.MEMORY_BYTES).from_address(start)).cast("B")
        self.cells = self.memory.cast("q")
        self.memory[: len(program.compiled.constants)] = program.compiled.constants

    @property
    def tidies_at(self) -> int:
        return self.cells[words.TIDY_AT // 8]

    def run(self, arguments: Sequence[Any]) -> Any:
        block = Block(self.top.value(self.store), self.words_for)
        try:
            given = [block.word(_bare(each) if isinstance(each, Position) else each) for each in arguments]
        except OutOfRange:
            raise HandedOver(0) from None
        self.cells[block.start // 8 : block.end // 8] = block.cells
        self.top.set_value(self.store, block.end)
        try:
            result = _interruptibly(partial(self._enter, given))
        except wasmtime.Trap:
            result = words.RAISED
        except KeyboardInterrupt:
            self.cells[words.STOP // 8], self.cells[words.TIDY_AT // 8] = 1, 0
            raise
        if result == words.RAISED:
            raise HandedOver(self.cells[words.PROGRESS // 8])
        return read(self.cells, result, self.texts)

    def _enter(self, given: list[int]) -> int:
        return self.entry(self.store, *given)


def _interruptibly(work: Callable[[], _Result]) -> _Result:
    """Python hears Ctrl-C only in its main thread, and only while that is not in native code."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    done: Future[_Result] = Future()

    def finish() -> None:
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)

    threading.Thread(target=finish, daemon=True).start()
    # On Windows, a wait with no end cannot be interrupted.
    while not wait([done], _PATIENCE).done:
        pass
    return done.result()


def _bare(state: Position) -> Position:
    """Less its log and history, which only grow."""
    bare = object.__new__(Position)
    bare.become(state)
    bare.more_lines += len(bare.entries)
    bare.entries, bare.history, bare.store = [], [], state.engine.layout.with_masks(state.store)
    return bare
