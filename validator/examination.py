"""One piece of lint's work, and what comes of it. Both are plain data, for other processes and for the cache."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..dsl.diagnostics import Diagnostic
from ..dsl.limits import FINDINGS
from ..dsl.sources import Source, Span
from .config import Choice
from .options import Reference
from .registry import CHECKS, Stage, Vote


@dataclass(frozen=True)
class Job:
    target: Path
    choice: Choice
    mission: Reference | None = None
    variants: tuple[Reference, ...] = ()
    players: int | None = None
    # A mission and variants that are each examined alone too. Only loading and set-up are tried.
    is_pairing: bool = False
    # Its game is examined in the same run.
    has_game_beside: bool = False


@dataclass
class Examination:
    # What keeps something from loading, and what the checks found.
    refusals: list[Diagnostic] = field(default_factory=list[Diagnostic])
    found: list[Diagnostic] = field(default_factory=list[Diagnostic])
    votes: dict[tuple[str, Hashable], Diagnostic | None] = field(default_factory=lambda: {})
    read: dict[Path, Source] = field(default_factory=dict[Path, Source])
    # The files and folders that are the author's own.
    homes: set[Path] = field(default_factory=set[Path])
    # Files that something which does not load has read. What it would have said of them is not known.
    unsettled: set[Path] = field(default_factory=set[Path])
    # The targets that were examined as they stand.
    examined: set[Path] = field(default_factory=set[Path])
    roles: Counter[str] = field(default_factory=Counter[str])
    scenarios: set[Span] = field(default_factory=set[Span])
    unloaded: int = 0
    left_out: list[str] = field(default_factory=list[str])
    # Of a single job: the game and the mission that it was examined with.
    game: Path | None = None
    mission: Path | None = None

    @property
    def is_sound(self) -> bool:
        return not self.refusals and all(each.severity != "error" for each in self.found)

    @property
    def goes_wrong(self) -> bool:
        return not self.is_sound or any(each.code == "instant-end" for each in self.found)

    def run(self, stage: Stage, subject: object, choice: Choice, variants: Iterable[Source] = ()) -> bool:
        """Runs the checks of one stage. Gives whether an error was found."""
        before = len(self.found)
        for check in (each for each in CHECKS.values() if stage in each.finders and choice.allows(each.code)):
            enough = len(self.found) + FINDINGS
            for finding in check.finders[stage](subject):
                if len(self.found) >= enough:
                    break
                if not isinstance(finding, Vote):
                    # A check of errors may be less than certain of one finding.
                    severity = check.severity if finding.severity == "error" else finding.severity
                    self.found.append(_placed(replace(finding, severity=severity), variants))
                elif finding.against is None:
                    self.votes[check.code, finding.about] = None
                elif (check.code, finding.about) not in self.votes:
                    against = replace(finding.against, severity=check.severity)
                    self.votes[check.code, finding.about] = _placed(against, variants)
        return any(each.severity == "error" for each in self.found[before:])

    def take_in(self, other: Examination) -> None:
        self.refusals += other.refusals
        self.found += other.found
        self.votes |= {key: each for key, each in other.votes.items() if each is None or key not in self.votes}
        self.read |= other.read
        self.homes |= other.homes
        self.unsettled |= other.unsettled
        self.examined |= other.examined
        self.roles += other.roles
        self.scenarios |= other.scenarios
        self.unloaded += other.unloaded

    def hear(self, witness: Examination) -> None:
        """One that was not asked for can clear a doubt, and raises none."""
        self.votes |= {key: None for key, each in witness.votes.items() if each is None}
        self.unsettled |= witness.unsettled


def _placed(found: Diagnostic, variants: Iterable[Source]) -> Diagnostic:
    """With the variants that brought it about, if it lies elsewhere."""
    shown = {found.span.source, *(span.source for _, span in found.related)}
    notes = tuple(("with this variant", each.top) for each in variants if each not in shown)
    return replace(found, related=found.related + notes)
