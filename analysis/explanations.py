"""Adds up the stories of games. Like the tallies, it is all whole numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from .endings import Ending
from .footprints import Change
from .stories import NOBODY, NOWHERE, Story

# In place of a seat: any of them, for a team.
ANYONE = -1
# An action's name, or the id of a piece's row.
Used = str | int


class Played(NamedTuple):
    """One game, as a row for a spreadsheet. One that met a fault or the cap has no winners, not even an empty list."""

    seed: int
    ending: str
    winners: tuple[int, ...] | None = None
    is_tied: bool = False
    decisions: int | None = None
    measures: Sequence[int | None] = ()


class Footprint(NamedTuple):
    """One change that followed a use of a row. With no `change`, it stands for the use itself."""

    # An action's name, or the number of a choice's stage.
    way: str | int
    is_alone: bool
    row: int
    change: Change | None


@dataclass
class Explanation:
    """Of the games that came to an end by the rules."""

    forced: int = 0
    lead_changes: Counter[int] = field(default_factory=Counter[int])
    # By what was used, the seat, and whether that seat won.
    uses: Counter[tuple[Used, int, bool]] = field(default_factory=Counter[tuple[Used, int, bool]])
    # By row, and whether it was for an action: the games in which it was among the options.
    offers: Counter[tuple[int, bool]] = field(default_factory=Counter[tuple[int, bool]])
    # How often each change came of a use, and by how much in all.
    changes: Counter[Footprint] = field(default_factory=Counter[Footprint])
    sizes: Counter[Footprint] = field(default_factory=Counter[Footprint])
    # Each by the ending, and then: the length, the row that it names, that thing's zone, and a measure's place.
    lengths: Counter[tuple[Ending, int]] = field(default_factory=Counter[tuple[Ending, int]])
    named: Counter[tuple[Ending, int]] = field(default_factory=Counter[tuple[Ending, int]])
    zones: Counter[tuple[Ending, int]] = field(default_factory=Counter[tuple[Ending, int]])
    measured: Counter[tuple[Ending, int, int]] = field(default_factory=Counter[tuple[Ending, int, int]])

    def add_game(
        self, story: Story, ending: Ending, winners: int, used: dict[Used, int], rows: Sequence[int], seats: int
    ) -> None:
        self.forced += story.forced
        if story.leader != NOBODY:
            self.lead_changes[story.lead_changes] += 1
        for what, users in used.items():
            self.uses[what, ANYONE, winners != 0] += 1
            for seat in range(seats):
                if users >> seat & 1:
                    self.uses[what, seat, bool(winners >> seat & 1)] += 1
        self.offers.update({(rows[each // 2], bool(each % 2)) for each in story.offered})
        self.lengths[ending, story.decisions] += 1
        if story.named != NOBODY:
            self.named[ending, rows[story.named]] += 1
        if story.zone != NOWHERE:
            self.zones[ending, story.zone] += 1
        self.measured.update((ending, at, int(value)) for at, value in enumerate(story.measures) if value is not None)

    def uses_by(self, what: Used, seat: int) -> int:
        return self.uses[what, seat, True] + self.uses[what, seat, False]

    def __add__(self, other: Explanation) -> Explanation:
        return Explanation(*(getattr(self, each.name) + getattr(other, each.name) for each in fields(self)))
