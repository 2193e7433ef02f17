from __future__ import annotations

import re
import signal
from dataclasses import replace
from typing import Annotated

import typer

from ...analysis.processes import every_core
from ...analysis.reports.caveats import without_strategy
from ...analysis.reports.cells import between, number
from ...analysis.reports.expectations import expectation
from ...analysis.reports.explaining import is_team
from ...analysis.reports.statistics import wilson
from ...analysis.seating import named_seats, seating, with_enough_seats
from ...analysis.setups import UNCHANGED, Setup, change
from ...balance.aims import Aim, mean_length
from ...balance.dials import dial, lines_to_paste
from ...balance.many_games import play_out
from ...balance.tuning import Trial, Tuning
from ...dsl.diagnostics import UsageError
from ...dsl.wording import counted
from ...interpreter.game import Game
from ..arguments import Engine, EngineName, GameName, Mission, Players, Variants, within
from ..bot_arguments import Bot, Changes, Jobs, Seats
from ..output import complain, say, warn


def tune(
    game: GameName,
    vary: Annotated[
        list[str], typer.Option("--vary", metavar="NAME=A..B", help="A piece of data that may change, and its range.")
    ],
    win_rates: Annotated[
        list[str] | None, typer.Option("--win-rate", metavar="[SEAT:]A..B", help="Aim at a win rate, such as 55%..65%.")
    ] = None,
    length: Annotated[
        str, typer.Option("--length", metavar="A..B", help="Aim at a mean number of decisions in a game.")
    ] = "",
    level_seats: Annotated[bool, typer.Option("--level-seats", help="Aim at win rates within 5 points.")] = False,
    games: Annotated[int, typer.Option("--games", metavar="N", help="How many in a trial.", **within(10, 10**7))] = 400,
    trials: Annotated[
        int, typer.Option("--trials", metavar="N", help="How many values to try.", **within(3, 1000))
    ] = 30,
    bot: Bot = "greedy",
    seats: Seats = "",
    changes: Changes = None,
    jobs: Jobs = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="The first game's seed.")] = 0,
    engine: Engine = EngineName.NATIVE,
) -> None:
    """Find the smallest change of some values that gives a win rate, a length or level seats."""
    if not (win_rates or length or level_seats):
        raise UsageError("Say what to aim at: --win-rate 55%..65%, --length 80..120 or --level-seats.")
    named = named_seats(seats)
    base = Setup(game, mission, tuple(variant or ()), players, tuple(change(each, "--set") for each in changes or ()))
    first = with_enough_seats(base.load_for, players, named)
    if level_seats and first.players == 1:
        raise UsageError("--level-seats needs two players or more.")
    rates = tuple(expectation(each, first.players, "--win-rate") for each in win_rates or ())
    aim, dials = Aim(rates, _length(length), level_seats), [dial(each, first.ruleset.components) for each in vary]
    paths = [f"{each.path}." for each in dials]
    if any(one.startswith(other) for at, one in enumerate(paths) for other in paths[:at] + paths[at + 1 :]):
        raise UsageError("--vary names one piece of data twice.")
    bots = tuple(seating(first, named, bot))
    for each in without_strategy([first], bots):
        warn(each["message"])
    tuning = Tuning(
        replace(base, players=first.players),
        bots,
        dials,
        aim,
        range(seed, seed + games),
        trials,
        engine == EngineName.NATIVE,
        lambda simulation: play_out(simulation, jobs or every_core()),
        lambda trial: say(_line(trial, first)),
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        answer = tuning.search()
    except KeyboardInterrupt:
        _fall_short(tuning, "Stopped early.", first)
        raise typer.Exit(130) from None
    if answer is None:
        tried = "No values in these ranges reach" if tuning.is_exhaustive else "None of the values tried reaches"
        _fall_short(tuning, f"{tried} the aim.", first)
        raise typer.Exit(1)
    if answer.changes:
        say(f"\nThis reaches the aim. Put it in the mission or a variant:\n\n{lines_to_paste(answer.changes)}".rstrip())
    else:
        say("\nIt meets the aim as it is.")


def _length(written: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:\.\.|-)\s*([0-9]{1,9})\s*", written)
    if written and not (found and int(found[1]) <= int(found[2])):
        raise UsageError("--length takes a range of decisions, such as 80..120.")
    return found and (int(found[1]), int(found[2]))


def _fall_short(tuning: Tuning, why: str, game: Game) -> None:
    nearest = tuning.nearest
    complain(f"{why} The nearest was:\n{_line(nearest, game)}" if nearest else why)


def _line(trial: Trial, game: Game) -> str:
    tally, label = trial.tally, ", ".join(f"{path}={value}" for path, value in trial.changes.items()) or UNCHANGED
    if trial.refusal:
        return f"{label}: does not load. {trial.refusal}"
    if tally.faults or 2 * tally.finished <= tally.games:
        left_out = f"{tally.faults.total()} went wrong and {tally.truncated} never ended"
        return f"{label}: of {counted(tally.games, 'game')}, {left_out}"
    rates = [
        f"{'won' if is_team(tally, game) else name} {tally.wins(seat) / tally.finished:.1%}"
        + (f" ({between(wilson(tally.wins(seat), tally.finished))})" if trial.is_confirming else "")
        for seat, name in enumerate(game.player_names[: 1 if is_team(tally, game) else None])
    ]
    fresh = f", on {tally.games:,} fresh seeds" * trial.is_confirming
    return f"{label}{fresh}: {', '.join(rates)}, {number(mean_length(tally))} decisions"
