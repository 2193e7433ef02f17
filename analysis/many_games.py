"""`simulate`, for a script."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..dsl.diagnostics import UsageError
from ..dsl.wording import counted
from ..interpreter.game import Game
from ..interpreter.native.programs import is_native
from .batch_workers import MOST_JOBS, in_processes, in_this_process
from .batches import Job
from .reports.summary import summarise
from .seating import seating
from .setups import UNCHANGED
from .simulation import Simulation


def simulate(
    game: Game,
    games: int = 100,
    bots: str | Sequence[str] = "greedy",
    *,
    seed: int = 0,
    jobs: int = 1,
    engine: str = "native",
) -> dict[str, Any]:
    """Has one bot in every seat, or a bot for each, play the games of consecutive seeds.

    It gives what `rulewright simulate --format json` prints.
    """
    if games < 1 or not 1 <= jobs <= MOST_JOBS:
        raise UsageError(f"`games` must be at least 1, and `jobs` from 1 to {MOST_JOBS}.")
    named = [bots] * game.players if isinstance(bots, str) else list(bots)
    if len(named) != game.players:
        raise UsageError(f"`bots` names {len(named)}, but the game has {counted(game.players, 'player')}.")
    job = Job((game,), tuple(seating(game, [each.lower() for each in named], "random")), is_native=is_native(engine))
    job.compile()
    simulation = Simulation(job, range(seed, seed + games))
    with in_processes(job, min(jobs, games)) if min(jobs, games) > 1 else in_this_process(job) as workers:
        simulation.run(workers)
    return summarise(simulation, [UNCHANGED])
