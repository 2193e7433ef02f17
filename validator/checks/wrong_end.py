"""The bottom of a pile is read where its top seems meant, or the other way round.

Pieces are put on the end of a pile, so `last` is its top. This goes by the same card all game:

    action Shed(card: me.hand)
      require card.rank > first(discards).rank
      put card in discards

So is `first` under a name such as `top_card`, and `last` under one such as `oldest`. A pile that is cleared again and
again may be read at either end.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Effect, Let, Member, Operation, Return
from ...dsl.model.rules import Requirement
from ...dsl.model.types import Field
from ..evidence.access import running
from ..evidence.changes import name_of
from ..evidence.deeds import deeds_of, deeds_to, store_of
from ..evidence.reading import vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_NEWEST, _OLDEST = vocabulary("newest"), vocabulary("oldest")


@check("wrong-end", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for pick in subject.own_operations(ops.FIRST, ops.LAST):
        pile = store_of(pick.operands[0])
        if pile and pile.field.capacity != 1 and (pile.field.role == "pile" or pile.type.form == "list"):
            is_first, words = pick.operator is ops.FIRST, set(words_in(_name_given(subject, pick)))
            same, opposite = (_OLDEST, _NEWEST) if is_first else (_NEWEST, _OLDEST)
            is_wrong = (words & opposite and pile.field.role == "pile") or (
                is_first and _is_covered(subject, pick, pile)
            )
            message = f"{pick.quoted} is the {'oldest' if is_first else 'newest'} in {pile.quoted}."
            found = Diagnostic("wrong-end", message, pick.span, f"Is `{'last' if is_first else 'first'}` meant?")
            yield Vote(pick.span, found if is_wrong and words.isdisjoint(same) else None)


def _name_given(subject: Subject, pick: Operation) -> str:
    line, home = subject.outline.nearest(pick, Let, Return), subject.outline.home[pick]
    return line.local.name if isinstance(line, Let) else home.name if line and home else ""


def _is_covered(subject: Subject, pick: Operation, pile: Member) -> bool:
    """Whether an action is tested against it, and then adds to the pile, which nothing but a refill takes from."""
    for action in subject.ruleset.actions.values():
        tested = subject.calls.reach(each for each in action.gates if isinstance(each, Requirement | Let))
        if pick in tested and any(
            each.target.field is pile.field and each.how == "add" for each in deeds_of(action.effect.body)
        ):
            return not _is_cleared(subject, pile.field)
    return False


def _is_cleared(subject: Subject, pile: Field) -> bool:
    outline = subject.outline
    refilling = set(subject.calls.reach(map(running, subject.ruleset.refills.values())))
    moves = (each for each in outline.every(Effect) if each not in refilling and not outline.is_preparation(each))
    taken = subject.calls.reach(each.operands[0] for each in moves)
    taken += (each.operands[0] for each in outline.every(Operation) if each.operator is ops.DRAW)
    return pile in map(name_of, taken) or any(each.how != "add" for each in deeds_to(subject, pile))
