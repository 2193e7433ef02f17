"""A set-up, mission or deal needs more pieces than there are.

A draw or a `put` takes as many as it finds, so the last player would silently get too few. Lint sets the game up with
many seeds and each number of players that can matter, and plays up to the first action. With 52 cards and up to 8
players, this is reported:

    deal(deck, (player.hand for each player in Player), 7)

To take whatever is left, say so: `draw min(7, count(deck)) from deck`, or test what was drawn for none.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Operation
from ...dsl.sources import Source, Span
from ..evidence.openings import blamed, with_players
from ..evidence.subject import Subject
from ..registry import check


@check("shortage", "error", "opening")
def find(subject: Subject) -> Iterator[Diagnostic]:
    fault = subject.openings.fault
    if fault and fault.code == "shortage":
        message = f"There are not enough pieces to set up{with_players(subject.ruleset)}. {fault.message}"
        found = blamed(subject.game, fault, "shortage", message, "Add pieces, or ask for fewer.")
        # A turn may well begin with a draw that finds nothing the first time.
        lines = (each for each in subject.outline.every(Operation) if _line_of(each.span) == _line_of(fault.span))
        is_of_every_turn = any(not subject.outline.is_preparation(each) for each in lines)
        yield replace(found, severity="warning") if is_of_every_turn else found


def _line_of(span: Span) -> tuple[Source, int]:
    return span.source, span.line
