"""What lint is asked, and what it answers."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from ..dsl.diagnostics import Diagnostic
from ..dsl.wording import counted, listed
from .config import Choice

Reference = str | os.PathLike[str]
ROLES = ("game", "mission", "variant", "scenario", "table", "text")


@dataclass(frozen=True)
class Depth:
    games: int = 100
    seed: int = 0
    records: Path = Path("rulewright-faults")
    # Told the title of what is about to be played.
    progress: Callable[[str], None] = lambda title: None
    is_native: bool = True


@dataclass(frozen=True)
class Options:
    mission: Reference | None = None
    variants: tuple[Reference, ...] = ()
    players: int | None = None
    # Codes chosen on the command line, which come before those of a config file.
    choice: Choice | None = None
    deep: Depth | None = None
    # Folders whose files are all the author's own, whichever game reads them.
    roots: tuple[Path, ...] = ()
    # The game that rule texts are held against. The mission, variants and players then choose its edition.
    against: Reference | None = None
    cache: bool = False

    @property
    def is_cached(self) -> bool:
        """`deep` is asked for to play games, and saves their records."""
        return self.cache and not self.deep


@dataclass
class Tally:
    """What a verdict rests on."""

    checked: Counter[str] = field(default_factory=Counter[str])
    pairings: int = 0
    # Those that do not load, so that most checks could not run on them.
    unloaded: int = 0
    switched_off: set[str] = field(default_factory=set[str])
    # Sentences on what was passed over, though nothing is wrong with it.
    left_out: list[str] = field(default_factory=list[str])

    def __str__(self) -> str:
        parts = listed(counted(self.checked[role], role) for role in ROLES if self.checked[role]) or "nothing"
        pairings = f", with {counted(self.pairings, 'pairing')} of a mission and a variant" * bool(self.pairings)
        lines = [f"Checked {parts}{pairings}."]
        if self.unloaded:
            lines.append(f"Most checks must wait for the {counted(self.unloaded, 'file')} that did not load.")
        if off := len(self.switched_off):
            lines.append(f"{counted(off, 'check is', 'checks are')} switched off.")
        return " ".join([*lines, *self.left_out])


@dataclass
class Findings:
    diagnostics: list[Diagnostic]
    # The files that are the author's to mend.
    own: set[Path]
    tally: Tally = field(default_factory=Tally)

    @property
    def fixable(self) -> list[Diagnostic]:
        # A name with a second mistake, such as being there twice once it is mended, is the author's to settle.
        troubled = {each.position for each in self.diagnostics if each.fix is None}
        own = (each for each in self.diagnostics if each.span.source.path in self.own and not each.span.source.places)
        return [each for each in own if each.fix is not None and each.position not in troubled]
