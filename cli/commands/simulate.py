from __future__ import annotations

import json
import re
import shlex
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table as RichTable

from ...analysis.batch_workers import MOST_JOBS, in_processes, in_this_process, on_cluster
from ...analysis.batches import Job, play_one
from ...analysis.processes import every_core
from ...analysis.reports.spreadsheet import as_csv
from ...analysis.reports.summary import Figures, summarise
from ...analysis.reports.tables import heading, overview, tables
from ...analysis.seating import named_seats, seating, with_enough_seats
from ...analysis.setups import Setup, change, setups
from ...analysis.simulation import Simulation, WorkerError
from ...display.terminal_text import plain
from ...dsl.diagnostics import UsageError
from ...interpreter.records import RecordFile
from ..arguments import GAME_HELP, Mission, Players, Variants
from ..files import claim
from ..output import complain, console, say

_SHOWN_LINES = 20
_INTERRUPTED = 130


class SimulateFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


def _many(flag: str, metavar: str, help: str) -> typer.models.OptionInfo:
    return typer.Option(flag, metavar=metavar, help=help)


def simulate(
    game: Annotated[str, typer.Argument(help=GAME_HELP)],
    games: Annotated[int, typer.Option("--games", min=1, max=10**9, help="How many to play.")] = 100,
    bot: Annotated[str, typer.Option("--bot", help="random, greedy or mcts:N, for each seat not named.")] = "greedy",
    seats: Annotated[str, typer.Option("--seats", help="The bot in each seat, such as mcts:500,random.")] = "",
    compare: Annotated[list[str] | None, _many("--compare", "VARIANT", "Also play this on the same seeds.")] = None,
    sweep: Annotated[list[str] | None, _many("--sweep", "NAME=A..B", "Play each value of a piece of data.")] = None,
    changes: Annotated[list[str] | None, _many("--set", "NAME=VALUE", "Change a piece of data.")] = None,
    expected: Annotated[
        list[str] | None, _many("--expect-win-rate", "[SEAT:]A..B", "Fail unless the win rates are in this range.")
    ] = None,
    format: Annotated[SimulateFormat, typer.Option("--format", help="How to print.")] = SimulateFormat.TEXT,
    report: Annotated[Path | None, typer.Option("--report", help="Also write an HTML page with charts.")] = None,
    save: Annotated[Path | None, typer.Option("--save", help="Play only the game of --seed; write its record.")] = None,
    jobs: Annotated[int, typer.Option("--jobs", min=0, max=MOST_JOBS, help="Processes; 0 is one for each core.")] = 0,
    cluster: Annotated[str | None, typer.Option("--cluster", help="The address of a Dask scheduler.")] = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Annotated[int, typer.Option("--seed", help="The first game's seed. The others follow it.")] = 0,
) -> None:
    """Have bots play many games, and report who wins and how."""
    bands, named = [_band(each) for each in expected or ()], named_seats(seats)
    base = Setup(game, mission, tuple(variant or ()), players, tuple(change(each, "--set") for each in changes or ()))
    first = with_enough_seats(base.load_for, players, named)
    base = replace(base, players=first.players)
    bots, compared = tuple(seating(first, named, bot)), setups(base, compare or (), sweep or ())
    if any(seat is not None and seat >= first.players for seat, _, _ in bands):
        raise UsageError(f"Seats count from 0 to {first.players - 1}.")
    if save:
        if len(compared) > 1 or compared[0] != base:
            raise UsageError("--save writes one game. Name its set-up with --variant and --set.")
        state, error = play_one(first, bots, seed)
        RecordFile(claim(save), bots).write(state)
        say(f"Saved. To see it: rulewright replay {shlex.quote(str(save))}")
        raise error or typer.Exit(0)
    if report:
        _check_writable(report)
    job = Job(
        tuple(first if each == base else each.load() for each in compared), bots, watches_board=report is not None
    )
    simulation = Simulation(job, range(seed, seed + games))
    status = _run(simulation, min(jobs or every_core(), games), cluster)
    summary, command = summarise(simulation, [each.label(base) for each in compared]), _record_command(base, bots)
    if format == SimulateFormat.TEXT:
        _print_tables(summary, command)
    else:
        print(json.dumps(summary, indent=2) + "\n" if format == SimulateFormat.JSON else as_csv(summary), end="")
    if report:
        from ...analysis.reports.page import as_html

        report.write_text(as_html(simulation, summary, command), encoding="utf-8")
    has_errors = any(each.faults for each in simulation.tallies)
    raise typer.Exit(status or int(not _meets(summary, bands) or has_errors))


def _check_writable(report: Path) -> None:
    """Before the games are played, and not after."""
    if report.is_dir() or not report.parent.is_dir():
        raise UsageError(f"{report} is a folder." if report.is_dir() else f"There is no folder {report.parent}.")
    if report.is_file() and report.stat().st_size and report.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"{report} exists, and is not an HTML page. Choose another name.")


def _run(simulation: Simulation, jobs: int, cluster: str | None) -> int:
    """The exit status, if the run did not finish."""
    job = simulation.job
    place = on_cluster(job, cluster) if cluster else in_processes(job, jobs) if jobs > 1 else in_this_process(job)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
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
    return 0


@contextmanager
def _progress_bar(total: int) -> Generator[Callable[[int], None]]:
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # It is redrawn from here and not by a thread, which a forked worker could catch holding a lock.
    bar = Progress(*columns, console=console(True), transient=True, auto_refresh=False, disable=not sys.stderr.isatty())
    with bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def _band(written: str) -> tuple[int | None, float, float]:
    number = r"\s*(\d*[.,]?\d+)\s*(%?)\s*"
    if found := re.fullmatch(rf"(?:(\d{{1,9}}):)?{number}(?:\.\.|-){number}", written):
        low, high = (float(found[at].replace(",", ".")) / (100 if found[3] or found[5] else 1) for at in (2, 4))
        if low <= high <= 1:
            return int(found[1]) if found[1] else None, low, high
    raise UsageError("--expect-win-rate takes a range such as 0.4..0.7 or 40%..70%, or 1:0.4..0.7 for one seat.")


def _meets(summary: Figures, bands: list[tuple[int | None, float, float]]) -> bool:
    misses = [
        (setup, seat, rate, low, high)
        for setup in summary.get("setups", [summary])
        for seat, rate in enumerate(setup["win_rate"])
        for whose, low, high in bands
        if whose in (None, seat) and (rate is None or not low <= rate <= high)
    ]
    for setup, seat, rate, low, high in misses:
        won, where = (
            "no finished game" if rate is None else f"{rate:.1%}",
            f" ({setup['setup']})" * ("setups" in summary),
        )
        complain(f"{summary['players'][seat]} wins {won}{where}, which is outside {low:.1%} to {high:.1%}.")
    return not misses


def _record_command(base: Setup, bots: tuple[str, ...]) -> str:
    words = ["rulewright", "simulate", str(base.game), *(["--mission", str(base.mission)] if base.mission else [])]
    words += [word for each in base.variants for word in ("--variant", each)]
    words += [word for path, value in base.changes for word in ("--set", f"{path}={value}")]
    words += [
        "--players",
        str(base.players),
        *(["--bot", bots[0]] if len(set(bots)) == 1 else ["--seats", ",".join(bots)]),
    ]
    return shlex.join([*words, "--seed", "SEED", "--save", "game.record"])


def _print_tables(summary: Figures, command: str) -> None:
    out = console()
    out.print(plain(heading(summary), "bold"))
    out.print(plain(overview(summary)))
    out.width = out.width if out.is_terminal else 200
    for table in tables(summary):
        grid = RichTable(box=None, pad_edge=False, header_style="dim")
        grid.add_column(plain(table.title, "bold not dim"), overflow="fold")
        for name in table.headings[1:]:
            grid.add_column(plain(name), justify="right", overflow="fold")
        shown = table.lines if table.title == "Wins" else table.lines[:_SHOWN_LINES]
        for line in shown:
            grid.add_row(*map(plain, line.cells))
        out.print()
        out.print(grid, soft_wrap=False)
        if len(shown) < len(table.lines):
            out.print(plain(f"and {len(table.lines) - len(shown)} more, in --report, JSON and CSV", "dim"))
    say(f"\nTo have one game as a record: {command}")
