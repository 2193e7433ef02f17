from __future__ import annotations

import gc
import sys
from contextlib import AbstractContextManager, nullcontext
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...dsl.diagnostics import RulesetError
from ...dsl.wording import counted
from ...validator.config import chosen
from ...validator.fixing import fix_all
from ...validator.formats import FORMATS
from ...validator.options import Depth, Findings, Options
from ...validator.running import lint_paths
from ..arguments import Engine, EngineName, Mission, Paths, Players, Variants, within
from ..output import print_diagnostics, progress, say

if TYPE_CHECKING:
    from concurrent.futures import Executor

_TARGETS_A_JOB, _MOST_JOBS = 2, 8


class LintFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    SARIF = "sarif"


def lint(
    paths: Paths = None,
    format: Annotated[LintFormat, typer.Option("--format", help="How to print the findings.")] = LintFormat.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    fix: Annotated[bool, typer.Option("--fix", help="Make the safe repairs, and report the rest.")] = False,
    select: Annotated[
        list[str] | None, typer.Option("--select", help="Run only these checks.", metavar="CODES")
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option("--ignore", help="Leave these checks out.", metavar="CODES")
    ] = None,
    deep: Annotated[bool, typer.Option("--deep", help="Also play games, to find what only play shows.")] = False,
    games: Annotated[
        int,
        typer.Option("--games", metavar="N", help="How many --deep plays of each mission and variant.", **within(1)),
    ] = Depth.games,
    records: Annotated[
        Path, typer.Option("--records", metavar="FOLDER", help="The folder for --deep's records of faults.")
    ] = Depth.records,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Gives --deep other games.")] = 0,
    engine: Engine = EngineName.NATIVE,
    against: Annotated[
        str | None,
        typer.Option("--against", help="Hold rule texts against this game or sheet of cards.", metavar="GAME"),
    ] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Work everything out afresh.")] = False,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
) -> None:
    """Find mistakes in games, missions, variants and rule texts."""
    paths, fixed = paths or ["."], 0
    options = Options(
        mission,
        tuple(variant or ()),
        players,
        chosen(select or (), ignore or ()),
        Depth(games, seed, records, lambda title: progress(f"Playing {title}"), engine == EngineName.NATIVE)
        if deep
        else None,
        against=against,
        cache=not no_cache,
    )
    try:
        once = partial(lint_paths, paths, options, _workers)
        findings, fixed = fix_all(once) if fix else (once(), 0)
    except RulesetError as error:
        findings = Findings(list(error.diagnostics), set())
    progress("")
    found = findings.diagnostics
    errors = sum(each.severity == "error" for each in found)
    if format in FORMATS:
        print(FORMATS[format](found))
        if format is LintFormat.GITHUB:
            print(findings.tally, file=sys.stderr)
    else:
        print_diagnostics(found)
        say(str(findings.tally))
        say(_summary(errors, len(found) - errors, fixed, 0 if fix else len(findings.fixable)))
    raise typer.Exit(1 if errors or (strict and found) else 0)


def _workers(targets: int) -> AbstractContextManager[Executor | None]:
    from ...analysis.processes import every_core, pool_of

    # What has been imported is never garbage, so the collector need not go through it again and again.
    gc.freeze()
    jobs = min(every_core(), targets // _TARGETS_A_JOB, _MOST_JOBS)
    return pool_of(jobs) if jobs > 1 else nullcontext()


def _summary(errors: int, warnings: int, fixed: int, mendable: int) -> str:
    amounts = [counted(amount, noun) for amount, noun in ((errors, "error"), (warnings, "warning")) if amount]
    found = f"Found {' and '.join(amounts)}." if amounts else "No mistakes are left." if fixed else "No mistakes found."
    return f"Fixed {fixed}. " * bool(fixed) + found + f" `--fix` can mend {mendable}." * bool(mendable)
