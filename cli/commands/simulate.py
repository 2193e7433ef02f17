from __future__ import annotations

import json
import shlex
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from ...analysis.batch_workers import in_processes, in_this_process, on_cluster
from ...analysis.batches import Job, play_one
from ...analysis.processes import every_core
from ...analysis.reports.expectations import expectation, misses
from ...analysis.reports.spreadsheet import FIRST_COLUMNS, GameRows, as_csv
from ...analysis.reports.summary import summarise
from ...analysis.seating import named_seats, seating, with_enough_seats
from ...analysis.setups import MOST_SETUPS, Setup, change, setups, taken_out
from ...analysis.simulation import Simulation, WorkerError
from ...analysis.tallies import Tally
from ...balance.probing import probe
from ...balance.soundness import lint_errors
from ...dsl.diagnostics import UsageError
from ...dsl.wording import counted
from ...dsl.writing import replace_file
from ...interpreter.game import Game
from ...interpreter.records import RecordFile, record_text
from ..arguments import Engine, EngineName, GameName, Mission, Players, Variants, within
from ..bot_arguments import Bot, Changes, Jobs, Seats
from ..files import claim, in_a_folder
from ..output import complain, console, say
from ..simulation_tables import print_tables

_INTERRUPTED = 130


class SimulateFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


def _many(flag: str, metavar: str, help: str) -> typer.models.OptionInfo:
    return typer.Option(flag, metavar=metavar, help=help)


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option("--games", metavar="N", help="How many to play.", **within(1, 10**9))] = 100,
    bot: Bot = "greedy",
    seats: Seats = "",
    compare: Annotated[list[str] | None, _many("--compare", "VARIANT", "Also play this on the same seeds.")] = None,
    sweep: Annotated[list[str] | None, _many("--sweep", "NAME=A..B", "Play each value of a piece of data.")] = None,
    changes: Changes = None,
    without: Annotated[list[str] | None, _many("--without", "NAME", "Also play with no such action or piece.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Also say why games end as they do.")] = False,
    each_game: Annotated[
        Path | None, typer.Option("--each-game", metavar="FILE", help="Also write a CSV file with a row for each game.")
    ] = None,
    expected: Annotated[
        list[str] | None, _many("--expect-win-rate", "[SEAT:]A..B", "Fail unless the win rates are in this range.")
    ] = None,
    format: Annotated[SimulateFormat, typer.Option("--format", help="How to print it.")] = SimulateFormat.TEXT,
    report: Annotated[
        Path | None, typer.Option("--report", metavar="FILE", help="Also write an HTML page with charts.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option("--save", metavar="FILE", help="Play only the game of --seed; write its record.")
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Play only the game of --seed; show it in the browser.")
    ] = False,
    jobs: Jobs = None,
    cluster: Annotated[
        str | None, typer.Option("--cluster", metavar="ADDRESS", help="The address of a Dask scheduler.")
    ] = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="The first game's seed. The others follow it.")] = 0,
    engine: Engine = EngineName.NATIVE,
) -> None:
    """Have bots play many games, and report who wins and how."""
    named = named_seats(seats)
    base = Setup(game, mission, tuple(variant or ()), players, tuple(change(each, "--set") for each in changes or ()))
    first = with_enough_seats(base.load_for, players, named)
    base = replace(base, players=first.players)
    bots, compared = tuple(seating(first, named, bot)), setups(base, compare or (), sweep or ())
    if without and sweep:
        raise UsageError("--without is measured against one set-up. Use --set in place of --sweep.")
    compared += [taken_out(base, first, each) for each in (without or ())[: MOST_SETUPS + 1]]
    if len(compared) > MOST_SETUPS:
        raise UsageError(f"One run can compare {MOST_SETUPS} set-ups.")
    expectations = [expectation(each, first.players, "--expect-win-rate") for each in expected or ()]
    if save or watch:
        flag = "--save writes" if save else "--watch shows"
        if compared != [base]:
            raise UsageError(f"{flag} one game. Name its set-up with --variant and --set.")
        if report or expectations or explain or each_game:
            raise UsageError(f"{flag} one game, and gives no figures to report, explain or expect.")
        return _just_one(first, bots, seed, save, watch, engine == EngineName.NATIVE)
    report = report and _writable(report, "an HTML page", ".html", ".htm")
    each_game = each_game and _writable(each_game, "a CSV file", ".csv")
    loaded, labels = (
        tuple(first if each == base else each.load() for each in compared),
        [each.label(base) for each in compared],
    )
    job = Job(loaded, bots, bool(explain or report or each_game), engine == EngineName.NATIVE)
    mistakes, jobs = lint_errors(loaded), jobs or every_core()
    with _rows_to(each_game, loaded, labels) as on_batch:
        simulation = Simulation(job, range(seed, seed + games), on_batch)
        status = _run(simulation, jobs, cluster)
    summary, command = summarise(simulation, labels, mistakes), _command_for(base, bots)
    if (explain or report) and not status:
        statuses = list[int]()

        def again(probing: Simulation) -> None:
            if not any(statuses):
                statuses.append(_run(probing, jobs, cluster))

        found = probe(simulation, again)
        summary["explanation"] |= {} if any(statuses) else found
        status = _INTERRUPTED * (_INTERRUPTED in statuses)
    if format == SimulateFormat.TEXT:
        print_tables(summary)
        say(f"\nTo keep one game, or to --watch it in the browser:\n  {command} --seed SEED --save game.record")
    else:
        print(json.dumps(summary, indent=2) + "\n" if format == SimulateFormat.JSON else as_csv(summary), end="")
    if report:
        from ...analysis.reports.page import as_html

        replace_file(report, as_html(simulation, summary, command).encode())
    if status:
        raise typer.Exit(status)
    missed = list(misses(summary, expectations))
    for each in missed:
        complain(each)
    raise typer.Exit(1 if missed or any(each.faults for each in simulation.tallies) else 0)


def _just_one(game: Game, bots: tuple[str, ...], seed: int, path: Path | None, watches: bool, is_native: bool) -> None:
    state, error = play_one(game, bots, seed, is_native)
    if path:
        RecordFile(claim(path), bots).write(state)
        say(f"Saved. To see it: rulewright replay {shlex.quote(str(path))}")
    if error:
        raise error
    if watches:
        from ..serving import watch

        watch(record_text(state, bots))


def _writable(path: Path, sort: str, *suffixes: str) -> Path:
    """Checked before the games are played, and not after."""
    path = in_a_folder(path)
    if path.is_dir():
        raise UsageError(f"{path} is a folder.")
    if path.is_file() and path.stat().st_size and path.suffix.lower() not in suffixes:
        raise UsageError(f"{path} exists, and is not {sort}. Choose another name.")
    return path


@contextmanager
def _rows_to(path: Path | None, games: Sequence[Game], labels: list[str]) -> Generator[Callable[[list[Tally]], None]]:
    if path is None:
        yield lambda tallies: None
        return
    # A game's own tables are CSV files too.
    if path.is_file() and path.stat().st_size:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            if not file.readline(100).startswith(",".join(FIRST_COLUMNS)):
                raise UsageError(f"{path} exists, and is not a list of games. Choose another name.")
    # With the mark by which Excel knows UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        yield GameRows(file, games, labels).write


def _run(simulation: Simulation, jobs: int, cluster: str | None) -> int:
    """The exit status, if the run did not finish."""
    job, jobs = simulation.job, min(jobs, len(simulation.seeds))
    place = on_cluster(job, cluster) if cluster else in_processes(job, jobs) if jobs > 1 else in_this_process(job)
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.default_int_handler)
    try:
        if not cluster:
            job.compile()
        with place as workers, _progress_bar(len(simulation.seeds)) as advance:
            try:
                simulation.run(workers, advance)
            finally:
                # A second Ctrl-C must not lose what the first was meant to show.
                signal.signal(signal.SIGINT, signal.SIG_IGN)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except WorkerError as error:
        complain(str(error))
        return 1
    if simulation.done < len(simulation.seeds):
        complain(f"Stopped after {counted(simulation.done, 'game')}, because the rules keep running into a limit.")
        return 1
    return 0


@contextmanager
def _progress_bar(total: int) -> Generator[Callable[[int], None]]:
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # It is redrawn from here and not by a thread, which a forked worker could catch holding a lock.
    bar = Progress(*columns, console=console(True), transient=True, auto_refresh=False, disable=not sys.stderr.isatty())
    with bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def _command_for(base: Setup, bots: tuple[str, ...]) -> str:
    seats = ["--bot", bots[0]] if len(set(bots)) == 1 else ["--seats", ",".join(bots)]
    return shlex.join(["rulewright", "simulate", *base.arguments, *seats])
