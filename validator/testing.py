"""Runs the scenarios of some targets, and finds the rules and branches that none of them reached."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..dsl.diagnostics import Diagnostic, RulesetError
from ..dsl.library import is_standard
from ..dsl.loading import Reference, load_ruleset, select
from ..interpreter.compiler.unit import Mark
from ..interpreter.game import Game
from ..interpreter.scenarios import run_scenario


@dataclass
class Results:
    passed: int = 0
    failures: list[Diagnostic] = field(default_factory=list[Diagnostic])
    # Mistakes that kept a file's scenarios from running at all.
    mistakes: list[Diagnostic] = field(default_factory=list[Diagnostic])
    marks: set[Mark] = field(default_factory=set[Mark])
    reached: set[Mark] = field(default_factory=set[Mark])

    @property
    def unreached(self) -> list[Mark]:
        return sorted(
            self.marks - self.reached, key=lambda mark: (mark.span.source.shown, mark.span.start, mark.description)
        )


def run_scenarios(
    targets: Iterable[Path],
    coverage: bool = False,
    mission: Reference | None = None,
    variants: Iterable[Reference] = (),
    players: int | None = None,
) -> Results:
    results = Results()
    for target in targets:
        try:
            selection = select(target, mission, variants, players)
            ruleset = load_ruleset(selection, with_scenarios=True)
            if not (ruleset.scenarios or coverage):
                continue
            game = Game(ruleset, coverage)
        except RulesetError as error:
            results.mistakes += error.diagnostics
            continue
        for scenario in ruleset.scenarios:
            if failure := run_scenario(game, scenario):
                results.failures.append(failure)
            else:
                results.passed += 1
        for index, mark in enumerate(game.program.unit.marks):
            if _counts(mark):
                results.marks.add(mark)
                if index in game.program.reached:
                    results.reached.add(mark)
    return results


def _counts(mark: Mark) -> bool:
    """The standard library and the scenarios' own helpers are not the game's to cover."""
    path = mark.span.source.path
    return path is not None and not is_standard(mark.span.source) and "scenarios" not in path.parts[-3:-1]
