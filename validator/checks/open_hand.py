"""Rivals draw from a hidden deck into hands that everyone can see.

A pile is public unless it says otherwise, so this is reported:

    extend kind Player
      pile hand of Card

Add `, seen by owner`. If hands are meant to be open, a comment that says "open" or "face up" will do.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Effect, End, Operation
from ..evidence.subject import Subject
from ..registry import Vote, check

_MEANT = re.compile(r"(?i)#.*\b(open(ly)?(?!-)|face[ -]up|public|visible|outward)\b")


@check("open-hand", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    hand = subject.components.kinds["Player"].members.get("hand")
    if hand is None or hand.role != "pile":
        return
    ends = subject.outline.every(End)
    is_contest = any(each.verdict == "rank" or not each.is_for_everyone for each in ends)
    draws = [
        [subject.piles_of(each.operands[at]) for at in (0, 2)]
        for each in subject.outline.every(Operation)
        if each.operator is ops.DRAW
    ]
    is_dealt_unseen = any(hand in into and any(pile.seen_by == "nobody" for pile in decks) for decks, into in draws)
    is_open = hand.seen_by in ("everyone", "others") and not _MEANT.search(hand.span.source.text)
    # Clues about one's own cards are the point of a hand that faces outward.
    has_clues = any(each.operator is ops.CLUE for each in subject.outline.every(Effect))
    is_odd = is_open and not has_clues and is_dealt_unseen and is_contest and subject.ruleset.player_counts[-1] > 1
    hint = 'Add `, seen by owner`. If hands lie open, say "face up" in a comment.'
    found = Diagnostic("open-hand", "Each player's `hand` can be seen by the others.", hand.span, hint)
    yield Vote(hand.span, found if is_odd else None)
