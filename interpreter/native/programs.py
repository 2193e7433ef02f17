"""Gives shared code to the engine that is asked for, and keeps what has been compiled."""

from __future__ import annotations

import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakKeyDictionary

from ...dsl.cache import Shelf
from ...dsl.collecting import without_collecting
from ...dsl.diagnostics import UsageError
from ..python.engine import Engine
from .handing_over import HandedOver

if TYPE_CHECKING:
    from .host import Compiled, Program

_Result = TypeVar("_Result")
_SHELF: Shelf[Compiled] = Shelf("native", ("interpreter.native.host",))
_programs: WeakKeyDictionary[Engine, dict[Hashable, Program | None]] = WeakKeyDictionary()
_spent: WeakKeyDictionary[Engine, dict[Hashable, float]] = WeakKeyDictionary()
_lock = threading.Lock()


def is_native(engine: str) -> bool:
    if engine not in ("native", "python"):
        raise UsageError(f'The engine is "native" or "python", and not "{engine}".')
    return engine == "native"


def run(engine: Engine, work: Callable[..., _Result], *arguments: Any, is_native: bool, waits: bool = False) -> _Result:
    """For work whose result is plain data. The Python engine does what the native one cannot, and tells of faults.

    Work that `waits` comes in small pieces. It stays in Python until that has cost about as much as compiling does.
    """
    if not is_native:
        return work(*arguments)
    spent, key = _spent.setdefault(engine, defaultdict(float)), _key_of(work)
    is_due = not waits or (_has_wasmtime() and spent[key] > _seconds_to_compile(engine))
    if is_due and (program := program_for(engine, work)):
        with suppress(HandedOver):
            return program.run(*arguments)
    start = time.perf_counter()
    try:
        return work(*arguments)
    finally:
        spent[key] += time.perf_counter() - start


def _seconds_to_compile(engine: Engine) -> float:
    return 0.3 + len(engine.image.points) / 1_000


def _key_of(work: Callable[..., Any]) -> Hashable:
    """A method's owner has a `purpose`, which tells it from others of its class."""
    owner: Any = getattr(work, "__self__", None)
    return work.__qualname__, owner and owner.purpose


def program_for(engine: Engine, work: Callable[..., Any]) -> Program | None:
    """None if only the Python engine can run it."""
    with _lock:
        programs, key = _programs.setdefault(engine, {}), _key_of(work)
        if key not in programs:
            programs[key] = _loaded(engine, work, key) if type(engine) is Engine and _has_wasmtime() else None
        return programs[key]


@cache
def _has_wasmtime() -> bool:
    return find_spec("wasmtime") is not None or bool(_do_without("wasmtime is not installed"))


def _loaded(engine: Engine, work: Callable[..., Any], key: Hashable) -> Program | None:
    try:
        import wasmtime

        from .host import Program
    except (ImportError, OSError, RuntimeError):
        return _do_without("wasmtime cannot be loaded")
    from .data import OutOfRange

    image, archive = engine.image, engine.ruleset.archive
    game = sorted(archive.texts.items()), sorted(archive.links.items()), engine.ruleset.edition, image.settings
    entry = game, len(image.points), key
    # wasmtime refuses code that another version of it, or another processor, has made.
    with suppress(wasmtime.WasmtimeError):
        if kept := _SHELF.find(entry):
            return Program(kept)
    try:
        return Program(_SHELF.make(entry, lambda: _compiled(engine, work)))
    except (OutOfRange, RecursionError) as error:
        return _do_without(f"This game is beyond the native engine ({error})")
    except wasmtime.WasmtimeError as error:
        return _do_without(f"wasmtime cannot run this here ({str(error).splitlines()[0]})")
    except Exception as error:
        # The answers are the same without it, so a mistake of ours need not stop anyone.
        return _do_without(f"Rulewright has a bug in compiling this game ({error!r})")


def _compiled(engine: Engine, work: Callable[..., Any]) -> Compiled:
    from .host import Compiled, machine_code
    from .linking import link

    with without_collecting():
        linked = link(engine, work)
    return Compiled(machine_code(linked.text), linked.constants, linked.texts)


@cache
def _do_without(reason: str) -> None:
    print(f"{reason}, so the slower Python engine is playing.", file=sys.stderr)
