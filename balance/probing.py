"""Plays the first set-up again with other bots, to tell skill from luck and to find what needs no skill at all."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from ..analysis.batches import Job
from ..analysis.bots import effort_of, style_of
from ..analysis.choosing import GREEDY, RANDOM
from ..analysis.reports.explaining import is_team
from ..analysis.reports.imbalances import imbalances
from ..analysis.reports.odd_pieces import Tests
from ..analysis.reports.statistics import Figures, difference
from ..analysis.setups import without_piece
from ..analysis.simulation import Simulation
from ..analysis.tallies import Tally
from ..dsl.model.types import Row
from ..interpreter.strategy import USUAL

# A search takes far longer than the games that were asked for, so it plays fewer.
_SEARCH, _MOST_SEARCHED, _MOST_GAMES = "mcts:20", 50, 2_000
# The seats after the first are only asked whether they win with no skill.
_GAMES_A_SEAT = 200
_GAMES_A_TEST = 500


def probe(simulation: Simulation, run: Callable[[Simulation], object]) -> Figures:
    """The `skill` and `imbalances` of its explanation."""
    job, tally = simulation.job, simulation.tallies[0]
    game, bot, together = job.games[0], job.seats[0], is_team(simulation.tallies[0], job.games[0])

    @cache
    def with_bot(other: str, seat: int) -> Tally:
        seats = tuple(other if together or at == seat else each for at, each in enumerate(job.seats))
        if seats == job.seats:
            return tally
        most = _MOST_SEARCHED if max(map(effort_of, seats)) > GREEDY else _GAMES_A_SEAT if seat else _MOST_GAMES
        seeds = simulation.seeds[: min(simulation.done, most)]
        # The code that played the games asked for can mostly play these too, and compiling takes longer than they do.
        run(again := Simulation(replace(job, games=(game,), seats=seats, also_for=job.efforts), seeds))
        return again.tallies[0]

    def tested(changed: Job) -> Tally:
        most = _MOST_SEARCHED if max(job.efforts) > GREEDY else _GAMES_A_TEST
        run(again := Simulation(changed, simulation.seeds[: min(simulation.done, most)]))
        return again.tallies[-1]

    def without(row: Row) -> Tally | None:
        less = without_piece(game, row)
        return None if less is None else tested(replace(job, games=(game, less), explains=False))

    def kept_from_the_first_seat(row: Row) -> Tally:
        return tested(replace(job, games=(game,), barred=2 * row.id + bool(tally.played[row.id])))

    def is_skilled(name: str) -> bool:
        effort = effort_of(name)
        return effort > GREEDY or (effort != RANDOM and game.strategy.guides(style_of(name, game)))

    other = "random" if is_skilled(bot) else "greedy" if game.strategy.guides(USUAL) else _SEARCH
    (stronger, its), (weaker, theirs) = [(bot, tally), (other, with_bot(other, 0))][:: 1 if is_skilled(bot) else -1]
    change = difference([((its.wins(0), its.finished), (theirs.wins(0), theirs.finished))])
    # To beat rivals who have no skill either says nothing.
    tried = [0] if together else range(game.players * all(map(is_skilled, job.seats)))
    return {
        "skill": change and {"stronger": stronger, "weaker": weaker, **change},
        "imbalances": imbalances(
            game,
            job.seats,
            tally,
            {seat: with_bot("random", seat) for seat in tried},
            Tests(without, kept_from_the_first_seat),
        ),
    }
