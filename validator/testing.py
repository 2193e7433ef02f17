"""Runs the scenarios of some targets, and finds the rules and branches that none of them reached."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from ..dsl.collecting import without_collecting
from ..dsl.diagnostics import Diagnostic, RulesetError
from ..dsl.library import BUNDLED, is_standard
from ..dsl.loading import Reference, load_ruleset, select
from ..dsl.model.call_graph import call_graph_of
from ..dsl.sources import Source, Span
from ..dsl.syntax.trees import keeping_trees
from ..interpreter.game import compiled_as_needed
from ..interpreter.ir.image import Mark
from ..interpreter.scenarios import run_all


@dataclass(frozen=True)
class Suite:
    """The scenarios of one target, with the files that they read, and whether they reached each rule and branch."""

    target: Path
    edition: tuple[Reference | None, tuple[Reference, ...], int | None]
    scenarios: int = 0
    sources: frozenset[Source] = frozenset()
    marks: dict[Mark, bool] = field(default_factory=dict[Mark, bool])
    # The values that only strategies, captions and claims use.
    aside: frozenset[Span] = frozenset()
    # The files of the game, where the target is a mission or a variant of it.
    built_on: frozenset[Source] = frozenset()

    @property
    def bare(self) -> Suite:
        """No more than another process needs to run it."""
        return Suite(self.target, self.edition)


@dataclass
class Results:
    passed: int = 0
    failures: list[Diagnostic] = field(default_factory=list[Diagnostic])
    # Mistakes that kept a file's scenarios from running at all.
    mistakes: list[Diagnostic] = field(default_factory=list[Diagnostic])
    marks: set[Mark] = field(default_factory=set[Mark])
    reached: set[Mark] = field(default_factory=set[Mark])
    suites: list[Suite] = field(default_factory=list[Suite])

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
    results, edition = Results(), (mission, tuple(variants), players)
    for target in targets:
        try:
            selection = select(target, *edition)
            with without_collecting(), keeping_trees(True):
                ruleset = load_ruleset(selection, with_scenarios=True)
            if not (ruleset.scenarios or coverage):
                continue
            # Scenarios are short, so optimising would take longer than it saves.
            game = compiled_as_needed(ruleset, coverage=coverage)
            outcomes = list(run_all(game))
        except RulesetError as error:
            results.mistakes += error.diagnostics
            continue
        results.failures += filter(None, outcomes)
        results.passed += outcomes.count(None)
        marks = dict.fromkeys(game.engine.image.marks, False) | {
            game.engine.image.marks[at]: True for at in game.engine.reached
        }
        aside = frozenset(each.span for each in (call_graph_of(ruleset).outside_play if coverage else ()))
        is_added = selection.subject in (selection.mission, *selection.variants)
        base = (layer for layer in ruleset.written.layers if is_added and layer.role == "game")
        built_on = frozenset(item.span.source for layer in base for item in layer.items)
        results.suites.append(Suite(target, edition, len(outcomes), frozenset(ruleset.sources), marks, aside, built_on))
        results.marks.update(each for each in marks if is_to_be_covered(each.span.source, target))
        results.reached.update(
            each for each, is_reached in marks.items() if is_reached and is_to_be_covered(each.span.source, target)
        )
    return results


@lru_cache(maxsize=256)
def is_to_be_covered(source: Source, target: Path) -> bool:
    """The standard library, a bundled game that is built on, and the scenarios' own helpers are not."""
    path = source.path
    if path is None or is_standard(source) or "scenarios" in path.parts[-3:-1]:
        return False
    return not path.is_relative_to(BUNDLED) or target.resolve().is_relative_to(BUNDLED)
