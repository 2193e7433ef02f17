"""Hands out seeds in batches, and adds up what comes back."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from .batch_workers import Batch, Workers
from .batches import Job
from .tallies import Tally

# Long enough to make the hand-over cheap, and short enough for the progress bar and Ctrl-C.
_BATCH_SECONDS, _LARGEST_BATCH = 0.2, 1_000_000


class WorkerError(Exception):
    """A worker died or could not play, through no fault of the rules."""


@dataclass
class Simulation:
    """Batches are added in order, so at any moment the tallies are those of the first `done` seeds."""

    job: Job
    seeds: range
    # Given the tallies of each batch, in order, while they still have `each_game`.
    on_batch: Callable[[list[Tally]], None] = lambda tallies: None

    def __post_init__(self) -> None:
        self.tallies = [Tally() for _ in self.job.games]

    @property
    def done(self) -> int:
        return self.tallies[0].games

    def run(self, workers: Workers, on_progress: Callable[[int], None] = lambda done: None) -> None:
        waiting: deque[tuple[range, Future[Batch]]] = deque()
        left, size = self.seeds, 1
        while (left or waiting) and not any(each.is_hopeless for each in self.tallies):
            try:
                while left and len(waiting) < workers.width:
                    # Batches shrink towards the end, so that the workers finish together.
                    amount = max(1, min(size, len(left) // workers.width))
                    waiting.append((left[:amount], workers.submit(left[:amount])))
                    left = left[amount:]
                seeds, batch = waiting.popleft()
                tallies, seconds = batch.result()
            except Exception as error:
                if workers.width == 1:
                    raise
                raise WorkerError(f"A worker failed: {str(error) or type(error).__name__}") from error
            # In one step, so that Ctrl-C cannot leave a batch half counted.
            self.tallies = [whole + part for whole, part in zip(self.tallies, tallies, strict=True)]
            self.on_batch(tallies)
            size = min(4 * size, _LARGEST_BATCH, 1 + int(tallies[0].games * _BATCH_SECONDS / (seconds or 1e-6)))
            on_progress(self.done)
            if (unplayed := seeds[tallies[0].games :]) and not any(each.is_hopeless for each in self.tallies):
                waiting.appendleft((unplayed, workers.submit(unplayed)))
