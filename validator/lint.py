"""Loads each target in its game's context, and gathers what the loader and the checks find."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ..dsl.diagnostics import Diagnostic, RulesetError, in_reading_order
from ..dsl.loading import Reference, Selection, check_ruleset, select
from ..interpreter.compiler.program import Program, may_nest_too_deeply
from .checks import ON_MODEL, ON_PROGRAM


def lint(
    targets: Iterable[Path],
    mission: Reference | None = None,
    variants: Iterable[Reference] = (),
    players: int | None = None,
) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    read: set[Path | None] = set()
    for target in targets:
        # A game's default mission has been checked with the game.
        if target.resolve() in read and target.parent.name == "missions":
            continue
        try:
            selection = select(target, mission, variants, players)
            found += _lint(selection, every_board=players is None)
            read |= {source.path for source in selection.library.sources.values()}
        except RulesetError as error:
            found += error.diagnostics
    return in_reading_order(found)


def _lint(selection: Selection, every_board: bool) -> Iterator[Diagnostic]:
    ruleset, report = check_ruleset(selection, with_scenarios=True)
    yield from report.found
    if ruleset is None:
        return
    for check in ON_MODEL:
        yield from check(ruleset, report)
    if not report.found:
        program = Program(ruleset)
        for check in ON_PROGRAM:
            yield from check(program)
        if may_nest_too_deeply(ruleset):
            program.compile_play()
    for count in ruleset.board_counts if every_board else ():
        if count != ruleset.edition.players:
            yield from _lint(replace(selection, players=count), every_board=False)
