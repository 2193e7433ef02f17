"""Bots, hints and lint run in other processes, so that no page waits for them."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from ..analysis.bots import bot, hint
from ..analysis.processes import every_core, new_pool
from ..dsl.diagnostics import RuleError
from ..interpreter.game import State
from ..validator.lint import Options, lint
from .catalogue import Setup

_Result = TypeVar("_Result")
_FEWEST, _MOST = 2, 4


class Thinkers:
    def __init__(self, engine: str) -> None:
        self.engine, self._pool = engine, _new_pool()

    async def run(self, work: Callable[..., _Result], *arguments: Any) -> _Result:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenProcessPool:
            self._pool = _new_pool() if self._pool is pool else self._pool
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))

    def stop(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        for child in multiprocessing.active_children():
            child.terminate()


def _new_pool() -> ProcessPoolExecutor:
    # A fork would take the server's sockets and threads along.
    return new_pool(min(max(every_core() - 1, _FEWEST), _MOST), _give_way, "spawn")


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(5)


def choice_of(name: str, state: State, engine: str) -> tuple[str, str]:
    """The option, or else the fault that the bot ran into while looking ahead."""
    try:
        return str(bot(name, engine=engine)(state)), ""
    except RuleError as error:
        return "", error.diagnostic.render()


def hint_for(state: State, engine: str) -> list[str]:
    try:
        return [str(each) for each in hint(state, engine=engine)[1]]
    except RuleError:
        return []


def findings_in(setup: Setup) -> list[str]:
    return [each.render() for each in lint([setup.subject], Options(setup.mission, setup.variants, setup.players))]
