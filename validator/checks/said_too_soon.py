"""A message names a card while it is still secret, and the next line shows it to everyone.

The other players read "a hidden Card" in place of its name. This is reported:

    say "{me} plays {card}"
    put card in discards

Change the two lines round.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Constant, Effect, Member, Say, walk
from ..evidence.changes import name_of
from ..evidence.reading import operands_of, plain
from ..evidence.subject import Subject
from ..registry import check


@check("said-too-soon", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for action in (each for each in subject.ruleset.actions.values() if subject.is_own(each.span)):
        piles = {each.local: pile for each in action.parameters for pile in operands_of(each.domain, ops.CONTENTS)}
        secret = {local for local, pile in piles.items() if isinstance(pile, Member) and pile.field.seen_by == "owner"}
        for say, put in pairwise(action.effect.body):
            if not isinstance(say, Say):
                secret -= {name_of(each) for each in walk([say])}
            elif not say.audience and not say.is_open and isinstance(put, Effect) and _shows(put):
                moved = {name_of(each) for each in walk(put.operands[:1])} & secret
                for card in (each for each in map(plain, say.message.arguments) if name_of(each) in moved):
                    message = f"{card.quoted} is still secret here, so the others are not told which it is."
                    yield Diagnostic("said-too-soon", message, say.span, "Move this line below the next.")


def _shows(put: Effect) -> bool:
    if put.operator is not ops.PUT:
        return False
    _, place, face_down = put.operands
    is_public = not isinstance(place, Member) or place.field.role != "pile" or place.field.seen_by == "everyone"
    return is_public and isinstance(face_down, Constant) and not face_down.value
