"""The rules go wrong before anyone has taken an action.

Lint sets the game up with many seeds and each number of players that can matter. A pile filled past its capacity, a
broken invariant or a piece that is not there is reported with the number of players. With `pile hand of Card,
holds 5`, this is reported:

    draw 6 from deck into player.hand
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..evidence.openings import blamed, with_players
from ..evidence.subject import Subject
from ..registry import check


@check("setup-fails", "error", "opening")
def find(subject: Subject) -> Iterator[Diagnostic]:
    fault = subject.openings.fault
    # A game with no ending has a check of its own.
    if fault and fault.code not in ("shortage", "no-ending"):
        message = f"The game cannot start{with_players(subject.ruleset)}. {fault.message}"
        yield blamed(subject.game, fault, "setup-fails", message, fault.hint)
