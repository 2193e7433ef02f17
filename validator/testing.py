"""Runs the scenarios of some targets, and finds the rules and branches that none of them reached."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ..dsl.diagnostics import Diagnostic, RulesetError
from ..dsl.library import BUNDLED, is_standard
from ..dsl.loading import Reference, load_ruleset, select
from ..interpreter.game import Game, compiled_as_needed
from ..interpreter.ir.image import Mark
from ..interpreter.scenarios import run_all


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
            # Scenarios are short, so optimising would take longer than it saves.
            game = Game(ruleset, coverage, optimise=False) if coverage else compiled_as_needed(ruleset)
            outcomes = list(run_all(game))
        except RulesetError as error:
            results.mistakes += error.diagnostics
            continue
        results.failures += filter(None, outcomes)
        results.passed += outcomes.count(None)
        for index, mark in enumerate(game.engine.image.marks):
            if _counts(mark, target):
                results.marks.add(mark)
                if index in game.engine.reached:
                    results.reached.add(mark)
    return results


def _counts(mark: Mark, target: Path) -> bool:
    """The standard library, a bundled game that is built on, and the scenarios' own helpers are not for it to cover."""
    path = mark.span.source.path
    if path is None or is_standard(mark.span.source) or "scenarios" in path.parts[-3:-1]:
        return False
    return not path.is_relative_to(BUNDLED) or target.resolve().is_relative_to(BUNDLED)
