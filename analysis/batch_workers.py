"""Where batches are played: in this process, in several, or on a Dask cluster."""

from __future__ import annotations

import pickle
import time
import zlib
from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from ..dsl.diagnostics import UsageError
from .batches import Job, play_batch
from .processes import pool_of
from .tallies import Tally

MOST_JOBS = 256
_PATIENCE = 20
# The tallies, and the seconds that they took.
Batch = tuple[list[Tally], float]


@dataclass(frozen=True)
class Workers:
    submit: Callable[[range], Future[Batch]]
    # How many batches to keep under way.
    width: int


def _timed(job: Job, seeds: range) -> Batch:
    start = time.perf_counter()
    return play_batch(job, seeds), time.perf_counter() - start


@contextmanager
def in_this_process(job: Job) -> Generator[Workers]:
    def submit(seeds: range) -> Future[Batch]:
        done: Future[Batch] = Future()
        done.set_result(_timed(job, seeds))
        return done

    yield Workers(submit, 1)


_adopted: list[Job] = []


def _adopt(job: Job) -> None:
    _adopted.append(job)


def _play_adopted(seeds: range) -> Batch:
    return _timed(_adopted[0], seeds)


@contextmanager
def in_processes(job: Job, count: int) -> Generator[Workers]:
    with pool_of(count, partial(_adopt, job)) as pool:
        yield Workers(lambda seeds: pool.submit(_play_adopted, seeds), 3 * count)


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Job:
    return pickle.loads(zlib.decompress(packed))


def _play_packed(packed: bytes, seeds: range) -> Batch:
    return _timed(_unpacked(packed), seeds)


@contextmanager
def on_cluster(job: Job, address: str) -> Generator[Workers]:
    """Each task carries the rules' sources, so a worker needs no files, and any worker can redo a lost one's task."""
    try:
        import distributed
    except ImportError:
        raise UsageError('--cluster needs Dask. Install Rulewright with its "cluster" extra.') from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_PATIENCE / 2, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"I cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            raise UsageError(f"The scheduler at {address} has no workers.") from None
        packed, executor = zlib.compress(pickle.dumps(job)), client.get_executor(pure=False)
        try:
            yield Workers(
                lambda seeds: executor.submit(_play_packed, packed, seeds), 3 * max(len(client.nthreads()), 2)
            )
        finally:
            executor.shutdown(wait=False)
