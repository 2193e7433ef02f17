"""A set-up, mission or deal needs more pieces than there are.

A draw or a `put` takes as many as it finds, so the last player would silently get too few. Lint sets the game up with
many seeds and each number of players that can matter, and plays up to the first action. With 52 cards and up to 8
players, this is reported:

    deal(deck, (player.hand for each player in Player), 7)

To take whatever is left, say so: `draw min(7, count(deck)) from deck`, or test what was drawn for none.
Where play never draws from the deck, so that a deal may be meant to use it up, it is a warning.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.library import is_standard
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
        is_a_deal = fault.message.startswith("In `deal`")
        hint = "Add pieces, or ask for fewer." + " To deal it all out, give `count(deck)` as the size." * is_a_deal
        found = blamed(subject.game, fault, "shortage", message, hint)
        # A turn may well begin with a draw that finds nothing the first time.
        lines = (each for each in subject.outline.every(Operation) if _line_of(each.span) == _line_of(fault.span))
        is_of_every_turn = any(not subject.outline.is_preparation(each) for each in lines)
        may_be_meant = is_of_every_turn or (is_a_deal and _may_deal_it_all(subject))
        yield replace(found, severity="warning") if may_be_meant else found


def _may_deal_it_all(subject: Subject) -> bool:
    """Hands are often uneven where any number can play, and play never draws from the deck that was dealt."""
    draws = [each for each in subject.outline.every(Operation) if each.operator is ops.DRAW]
    dealt = {pile for each in draws if is_standard(each.span.source) for pile in subject.piles_of(each.operands[0])}
    later = (each for each in draws if not (is_standard(each.span.source) or subject.outline.is_preparation(each)))
    is_drawn_later = any(not dealt.isdisjoint(subject.piles_of(each.operands[0])) for each in later)
    return len(subject.ruleset.player_counts) > 1 and not is_drawn_later


def _line_of(span: Span) -> tuple[Source, int]:
    return span.source, span.line
