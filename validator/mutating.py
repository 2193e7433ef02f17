"""Changes the rules one small step at a time, and finds the changes that no scenario notices."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..dsl.diagnostics import RulesetError, UsageError
from ..dsl.disk import UNSAVED
from ..dsl.layers import is_data
from ..dsl.loading import load_ruleset, select
from ..dsl.sources import Span
from ..interpreter.game import compiled_as_needed
from ..interpreter.scenarios import run_all
from .mutants import Mutant, mutants_of
from .testing import Results, Suite, is_to_be_covered

Fate = Literal["noticed", "unnoticed", "broken"]


@dataclass
class Mutations:
    possible: int
    noticed: int = 0
    unnoticed: list[Mutant] = field(default_factory=list[Mutant])
    # Those that leave a ruleset which does not load. They say nothing about the scenarios.
    broken: int = 0


def mutate(results: Results, most: int, pool: Executor | None, progress: Callable[[str], None]) -> Mutations:
    """`results` are of a run with coverage, in which all passed. Of too many changes, an even share is tried."""
    read = {source: suite for suite in results.suites for source in suite.sources - suite.built_on}
    sources = sorted(
        (each for each, suite in read.items() if not is_data(each) and is_to_be_covered(each, suite.target)),
        key=lambda each: each.shown,
    )
    every = [mutant for source in sources for mutant in mutants_of(source) if not _is_aside(mutant, results.suites)]
    chosen = [every[at] for at in sorted(random.Random(0).sample(range(len(every)), min(most, len(every))))]
    trials = [(each.line.source.path, each.file_text, *_suites_for(each, results.suites)) for each in chosen]
    begun = [pool.submit(_fate, *each) for each in trials] if pool else []
    fates: Iterable[Fate] = (each.result() for each in begun) if pool else (_fate(*each) for each in trials)
    found = Mutations(len(every))
    for done, (mutant, fate) in enumerate(zip(chosen, fates, strict=True), 1):
        progress(f"Change {done} of {len(chosen)}")
        found.noticed += fate == "noticed"
        found.broken += fate == "broken"
        found.unnoticed += [mutant] * (fate == "unnoticed")
    return found


def _is_aside(mutant: Mutant, suites: Sequence[Suite]) -> bool:
    readers = (each for each in suites if mutant.rule.source in each.sources)
    return all(any(_holds(mutant.rule, span) for span in each.aside) for each in readers)


def _holds(rule: Span, part: Span) -> bool:
    return part.source is rule.source and rule.start <= part.start <= rule.end


def _suites_for(mutant: Mutant, suites: Sequence[Suite]) -> tuple[list[Suite], Suite]:
    """Those that may notice, the likeliest first; and one that shows whether it loads."""

    def within(suite: Suite) -> list[bool]:
        return [is_reached for mark, is_reached in suite.marks.items() if _holds(mutant.rule, mark.span)]

    readers = {at: within(each) for at, each in enumerate(suites) if mutant.line.source in each.sources}
    # A setting has no marks, and may matter anywhere.
    likely = sorted((at for at, marks in readers.items() if any(marks) or not marks), key=lambda at: -sum(readers[at]))
    return [suites[at].bare for at in likely if suites[at].scenarios], suites[min(readers)].bare


def _fate(path: Path | None, text: str, suites: list[Suite], reader: Suite) -> Fate:
    assert path is not None
    before = UNSAVED.set({path: text})
    try:
        for suite in suites or [reader]:
            ruleset = load_ruleset(select(suite.target, *suite.edition), with_scenarios=True)
            if any(run_all(compiled_as_needed(ruleset))):
                return "noticed"
    except (RulesetError, UsageError):
        return "broken"
    finally:
        UNSAVED.reset(before)
    return "unnoticed"
