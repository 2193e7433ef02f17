"""Gets jobs done: from the cache, in other processes, or here."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import cache, partial
from pathlib import Path

from ..dsl import disk
from ..dsl.cache import Shelf
from ..dsl.collecting import without_collecting
from ..dsl.syntax.trees import keeping_trees
from .evidence.deep import Memory
from .examination import Examination, Job
from .examining import examine_job
from .options import Options

_EXAMINATIONS = Shelf[Examination]("examinations", ("validator.examination",))


class Dispatcher:
    def __init__(self, options: Options, pool: Executor | None) -> None:
        self.options, self.pool, self.memory = options, pool, Memory()
        self._look = cache(disk.look_again)

    def each(self, jobs: Sequence[Job]) -> list[Examination]:
        done = {
            job: kept for job in jobs if self.options.is_cached and (kept := _EXAMINATIONS.find(_key(job), self._look))
        }
        left = [job for job in dict.fromkeys(jobs) if job not in done]
        if self.options.deep:
            # It shares what it has seen between its targets, and shows its progress, so it needs one process.
            done |= {job: examine_job(job, None if job.is_pairing else self.options.deep, self.memory) for job in left}
        else:
            do = partial(_do, self.options.cache)
            begun = [self.pool.submit(do, job) for job in left] if self.pool and len(left) > 1 else []
            results = (each.result() for each in begun) if begun else map(do, left)
            for job, (result, looks) in zip(left, results, strict=True):
                done[job] = result
                disk.note(looks)
        return [done[job] for job in jobs]


def _key(job: Job) -> object:
    """Messages name files from the working folder."""
    return job, Path.cwd()


def _do(is_cached: bool, job: Job) -> tuple[Examination, disk.Looks]:
    # The last job's model is garbage by now. To look for it only between jobs spares going through one that is in use.
    gc.collect(0)
    with disk.noting() as looks, keeping_trees(is_cached), without_collecting():
        return _EXAMINATIONS.make(_key(job), partial(examine_job, job)) if is_cached else examine_job(job), looks
