from __future__ import annotations

from contextlib import nullcontext
from typing import Annotated

import typer

from ...analysis.processes import every_core, pool_of
from ...dsl.diagnostics import in_reading_order
from ...dsl.wording import counted
from ...validator.mutating import mutate as try_changes
from ...validator.targets import expand
from ...validator.testing import Results, run_scenarios
from ..arguments import Mission, Paths, Players, Variants, within
from ..output import print_diagnostics, progress, say


def test(
    paths: Paths = None,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="List the rules and branches that no scenario reached.")
    ] = False,
    mutate: Annotated[
        bool, typer.Option("--mutate", help="Change the rules a step at a time, and list what no scenario notices.")
    ] = False,
    changes: Annotated[
        int, typer.Option("--changes", metavar="N", help="The most that --mutate tries.", **within(1))
    ] = 300,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
) -> None:
    """Run the scenarios of games, or of single files."""
    targets = [target for path in paths or ["."] for target in expand(path, with_scenarios=True)]
    results = run_scenarios(targets, coverage or mutate, mission, variant or (), players)
    mistakes = in_reading_order(results.mistakes)
    print_diagnostics([*mistakes, *results.failures])
    if coverage and not mistakes:
        _print_coverage(results)
    if mistakes:
        say("Some scenarios could not run, because of the mistakes above.")
    elif not results.passed and not results.failures:
        say('No scenarios were found. Write one under `scenario "title"`, in the rules or in a file in scenarios/.')
    say(f"{results.passed} passed, {len(results.failures)} failed")
    if mutate and (mistakes or results.failures):
        say("Nothing was changed, since the scenarios must all pass first.")
    elif mutate and results.passed:
        _print_mutations(results, changes)
    raise typer.Exit(1 if mistakes or results.failures else 0)


def _print_coverage(results: Results) -> None:
    for mark in results.unreached:
        say(f"{mark.span}: not reached: {mark.description}: {mark.span.source.line_text(mark.span.line).strip()}")
    for noun, is_rule in (("rules", True), ("branches", False)):
        reached, every = (sum(mark.is_rule == is_rule for mark in marks) for marks in (results.reached, results.marks))
        say(f"Scenarios reached {reached} of {every} {noun}.")


def _print_mutations(results: Results, most: int) -> None:
    with pool_of(every_core()) if every_core() > 1 else nullcontext() as pool:
        found = try_changes(results, most, pool, progress)
    progress("")
    for mutant in found.unnoticed:
        say(f"{mutant.place}: not noticed: {mutant}")
    tried = found.noticed + len(found.unnoticed)
    say(
        f"Scenarios noticed {found.noticed} of {counted(tried, 'change')}."
        + f" {found.broken} more did not load." * bool(found.broken)
    )
    if found.possible > most:
        say(f"These are {most} of {found.possible:,}. `--changes` tries more.")
