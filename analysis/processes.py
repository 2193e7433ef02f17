"""Worker processes that leave Ctrl-C to their parent, and never outlive it."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any

# It can wait for 63 handles at once, and a pool takes two of its own.
_MOST_ON_WINDOWS = 61


def every_core() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def new_pool(count: int, prepare: Callable[[], Any] | None = None, method: str | None = None) -> ProcessPoolExecutor:
    """`prepare` runs in each process as it starts."""
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    return ProcessPoolExecutor(count, multiprocessing.get_context(method), _start, (prepare, gc.get_threshold()[0]))


@contextmanager
def pool_of(count: int, prepare: Callable[[], Any] | None = None) -> Generator[ProcessPoolExecutor]:
    """Work that is still going on at the end is cut short."""
    others, pool = set(multiprocessing.active_children()), new_pool(count, prepare)
    try:
        yield pool
    finally:
        for child in set(multiprocessing.active_children()) - others:
            child.terminate()
        pool.shutdown()


def _start(prepare: Callable[[], Any] | None, collection_threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    gc.set_threshold(collection_threshold)
    threading.Thread(target=_leave_with_the_parent, args=(os.getppid(),), daemon=True).start()
    if prepare:
        prepare()


def _leave_with_the_parent(first_parent: int) -> None:
    # A forked sibling can hold the parent's pipe open, and Windows never changes a process's parent.
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive() and os.getppid() == first_parent:
        parent.join(1)
    os._exit(1)
