"""`simulate`, for a script."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..analysis.batch_workers import MOST_JOBS, in_processes, in_this_process
from ..analysis.batches import Job
from ..analysis.reports.summary import summarise
from ..analysis.seating import seating
from ..analysis.setups import UNCHANGED
from ..analysis.simulation import Simulation
from ..dsl.diagnostics import UsageError
from ..dsl.wording import counted
from ..interpreter.game import Game
from ..interpreter.native.programs import is_native
from .probing import probe
from .soundness import lint_errors


def simulate(
    game: Game,
    games: int = 100,
    bots: str | Sequence[str] = "greedy",
    *,
    seed: int = 0,
    jobs: int = 1,
    engine: str = "native",
    explain: bool = False,
) -> dict[str, Any]:
    """Has one bot in every seat, or a bot for each, play the games of consecutive seeds.

    It gives what `rulewright simulate --format json` prints.
    """
    if games < 1 or not 1 <= jobs <= MOST_JOBS:
        raise UsageError(f"`games` must be at least 1, and `jobs` from 1 to {MOST_JOBS}.")
    named = [bots] * game.players if isinstance(bots, str) else list(bots)
    if len(named) != game.players:
        raise UsageError(f"`bots` names {len(named)}, but the game has {counted(game.players, 'player')}.")
    seats = tuple(seating(game, [each.lower() for each in named], "random"))
    simulation = Simulation(Job((game,), seats, explain, is_native(engine)), range(seed, seed + games))
    play_out(simulation, jobs)
    summary = summarise(simulation, [UNCHANGED], lint_errors([game]))
    if explain:
        summary["explanation"] |= probe(simulation, lambda again: play_out(again, jobs))
    return summary


def play_out(simulation: Simulation, jobs: int) -> None:
    job, jobs = simulation.job, min(jobs, len(simulation.seeds))
    job.compile()
    with in_processes(job, jobs) if jobs > 1 else in_this_process(job) as workers:
        simulation.run(workers)
