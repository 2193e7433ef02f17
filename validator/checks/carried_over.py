"""A number lasts longer than the thing that it belongs to.

Pieces keep their tracked values in the box, so one that was beaten comes back beaten. Where more Rats are put on the
board in play, this is reported:

    if rat.wounds >= rat.health
      remove rat

So is what the cards of a player's own deck bring in, if it is never set back: those cards come round again. So is a
limit `per Play` whose comment speaks of a turn or a round.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Effect, End, Everything, Member
from ...dsl.model.rules import Limit
from ...dsl.model.types import Field
from ..evidence.courses import changes_in_play, only_goes_one_way
from ..evidence.purses import is_tracked_number
from ..evidence.reading import both_ways, parts
from ..evidence.remarks import comments_in, remarks_on
from ..evidence.stakes import terms_of
from ..evidence.subject import Subject
from ..registry import Vote, check

_A_WHILE = re.compile(r"(?i)\b(once|twice|one|times) (\w+ )?(a|an|per|each|every) (?!game|play|match)\w+")
_KEPT = re.compile(r"(?i)\b(carr(y|ies|ied) over|are kept|is kept|saved?|banked)\b")


@check("carried-over", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    yield from _back_from_the_box(subject)
    for purse in filter(is_tracked_number, subject.components.kinds["Player"].members.values()):
        message = f"`{purse.name}` comes from cards that are played again and again, and is never set back."
        found = Diagnostic(
            "carried-over", message, purse.span, "Set it to 0 each turn, or say in a comment that it is kept."
        )
        yield Vote(purse.span, found if _is_of_one_hand(subject, purse) else None)
    for limit in (each for each in subject.own(Limit) if each.phase.name == "Play"):
        if told := _A_WHILE.search(remarks_on(subject.outline, limit)):
            message = f'This limit is for the whole game, and its comment says "{told[0]}".'
            yield Vote(limit.span, Diagnostic("carried-over", message, limit.span, "Name the phase that it is for."))


def _back_from_the_box(subject: Subject) -> Iterator[Vote]:
    outline, arriving = subject.outline, 0
    for put in (
        each for each in outline.every(Effect) if each.operator in ops.PUTS and not outline.is_preparation(each)
    ):
        for spare in (each for each in subject.sources_of(put.operands[0]) if isinstance(each, Everything)):
            arriving |= subject.items_of(spare) * (spare.scope == "spare")
    for removal in (each for each in subject.own(Effect) if each.operator is ops.REMOVE):
        tests = (test for guards in outline.guards_from_afar(removal) for each in guards for test in parts(each))
        for number, sign, _ in (each for test in tests for each in both_ways(test)):
            if isinstance(number, Member) and number.subject and number.subject.type.is_piece and sign is ops.AT_LEAST:
                comes_back = arriving & subject.items_of(number.subject) & subject.items_of(removal.operands[0])
                message = f"This leaves `{number.field.name}` as it is, and the piece can come into play again."
                found = Diagnostic("carried-over", message, removal.span, "Set it back first.")
                yield Vote(
                    (removal.span, number.field.span),
                    found if comes_back and only_goes_one_way(subject, number.field) else None,
                )


def _is_of_one_hand(subject: Subject, purse: Field) -> bool:
    made = changes_in_play(subject, purse)
    members = subject.components.kinds["Player"].members.values()
    cards = [each.type.kind for each in members if each.role == "pile" and each.seen_by == "nobody"]
    printed = (
        each.field.owner
        for change in made
        if change.how == "add"
        for each in subject.sources_of(change.amount)
        if isinstance(each, Member) and each.field.role == "printed"
    )
    ranked = (key.body for each in subject.outline.every(End) for key in each.keys)
    is_spent = {each.how for each in made} == {"add", "subtract"} and len(made) == len(subject.changes[purse])
    return (
        is_spent
        and not any(purse.values.values())
        and any(kind and kind.overlaps(each) for kind in printed for each in cards)
        and not any(purse is field for key in ranked for field, _ in terms_of(subject, key))
        and not _KEPT.search(comments_in(purse.span.source))
    )
