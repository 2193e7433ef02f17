"""How much a stronger bot gains, which tells a game of skill from one of luck."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..analysis.bots import effort_of, style_of
from ..analysis.choosing import GREEDY
from ..analysis.reports.explaining import is_team
from ..analysis.reports.statistics import Figures, difference
from ..analysis.simulation import Simulation
from ..interpreter.strategy import USUAL

# A search takes far longer than the games that were asked for, so it plays fewer.
_SEARCH, _MOST_SEARCHED, _MOST_GAMES = "mcts:20", 50, 2_000


def skill(simulation: Simulation, run: Callable[[Simulation], object]) -> Figures | None:
    """Plays the first set-up again with another bot in the first seat or, in a team, in every seat."""
    job, tally = simulation.job, simulation.tallies[0]
    game, bot, strategy = job.games[0], job.seats[0], job.games[0].strategy
    effort = effort_of(bot)
    is_skilled = effort > GREEDY or (effort == GREEDY and strategy.guides(style_of(bot, game)))
    other = "random" if is_skilled else "greedy" if strategy.guides(USUAL) else _SEARCH
    together = is_team(tally, game.players)
    seats = (other,) * game.players if together else (other, *job.seats[1:])
    searches = any(effort_of(each) > GREEDY for each in seats)
    seeds = simulation.seeds[: min(simulation.done, _MOST_SEARCHED if searches else _MOST_GAMES)]
    run(again := Simulation(replace(job, games=(game,), seats=seats, explains=False), seeds))
    sides = [(bot, tally), (other, again.tallies[0])][:: 1 if is_skilled else -1]
    (stronger, its), (weaker, theirs) = sides
    change = difference([((its.wins(0), its.finished), (theirs.wins(0), theirs.finished))])
    return change and {"stronger": stronger, "weaker": weaker, **change}
