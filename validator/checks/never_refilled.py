"""A display is dealt from a deck in set-up, players take from it, and nothing deals to it again.

Most of the deck then never comes into play. With no other `draw`, this is reported:

    phase Setup
      draw 4 from deck into market

A few `goals`, `awards` or the like that are picked for one game are left alone.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Member, Operation, walk
from ...dsl.model.rules import Parameter
from ...dsl.model.types import Field
from ..evidence.access import changes, running
from ..evidence.changes import name_of
from ..evidence.deeds import deeds_to
from ..evidence.reading import operands_of, vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_FOR_ONE_GAME = vocabulary("for_one_game")


@check("never-refilled", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for draw in filter(subject.outline.is_preparation, subject.own_operations(ops.DRAW)):
        deck, amount, display = draw.operands[:3]
        if isinstance(deck, Member) and isinstance(display, Member) and not (deck.subject or display.subject):
            dealt, cards = (
                subject.fixed(amount) or 0,
                subject.possible.contents(subject.possible.value(deck).ids).bit_count(),
            )
            is_idle = 1 < dealt <= cards // 2 and all(map(subject.outline.is_preparation, _uses(subject, deck.field)))
            message = f"Players take from {display.quoted}, and the other {cards - dealt} of {deck.quoted} never come."
            found = Diagnostic("never-refilled", message, draw.span, "Draw again when one is taken, or once a round.")
            yield Vote(draw.span, found if is_idle and _only_empties(subject, display.field) else None)


def _uses(subject: Subject, deck: Field) -> list[Member]:
    """Less those that only ask whether it is empty."""
    parent = subject.outline.parent
    return [each for each in subject.uses[deck] if not operands_of(parent.get(parent[each]), ops.ANY, ops.COUNT)]


def _only_empties(subject: Subject, display: Field) -> bool:
    outline, names = subject.outline, f"{display.name} {display.type.kind.name}"
    picks = (each for each in outline.every(Parameter) if display in map(name_of, walk([each.domain])))
    is_taken_from = any(
        (home := outline.home[each]) and changes(subject, [running(home)]).moving & subject.items_of(each.domain)
        for each in picks
    )
    is_filled = bool(deeds_to(subject, display)) or any(
        not outline.is_preparation(each) and name_of(each.operands[2]) is display
        for each in outline.every(Operation)
        if each.operator is ops.DRAW
    )
    return is_taken_from and not is_filled and _FOR_ONE_GAME.isdisjoint(words_in(names))
