"""A piece is picked by its position in a shuffled deck.

Chance decides which piece lies where only when one is drawn. Until then a shuffled pile reads in the order of its
table, so this is the same card in every game:

    let trump = first(deck)

Write `draw from the bottom of deck`, `draw from deck`, or `peek(deck, 1)` to leave it there.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Effect, Operation, walk
from ...dsl.model.types import Field
from ..evidence.reading import operands_of, plain
from ..evidence.subject import Subject
from ..registry import check

# Which operand is the list.
_BY_POSITION = {ops.FIRST: 0, ops.LAST: 0, ops.INDEX: 0, ops.TAKE: 1, ops.DROP: 1}


@check("shuffled-order", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    shuffles = [each for each in subject.outline.every(Effect) if each.operator is ops.SHUFFLE]
    shuffled = {pile for each in shuffles for pile in subject.piles_of(each.operands[0])}
    for each in subject.own_operations(*_BY_POSITION):
        for place in operands_of(plain(each.operands[_BY_POSITION[each.operator]]), ops.CONTENTS):
            piles = subject.piles_of(place)
            is_mixed = all(pile.seen_by == "nobody" and (pile.shuffled or pile in shuffled) for pile in piles)
            if piles and is_mixed and not _is_settled(subject, each, piles):
                name, end = place.span.text, "the bottom of " * (each.operator is ops.FIRST)
                message = (
                    f"{place.quoted} is shuffled, but {each.quoted} goes by the order of the table, and not by chance."
                )
                hint = f"Write `draw from {end}{name}`, or `peek({name}, 1)` to look at the top."
                yield Diagnostic("shuffled-order", message, each.span, hint)


def _is_settled(subject: Subject, pick: Operation, piles: list[Field]) -> bool:
    """Whether the last thing that its rule did to the pile was to look at it, or to put something there."""
    home, is_settled = subject.outline.home[pick], False
    for each in walk(home.body if home else ()):
        if each is pick:
            break
        if isinstance(each, Effect | Operation) and each.operator in (ops.SHUFFLE, ops.PEEK, ops.PUT, ops.PUT_UNDER):
            place = each.operands[1] if each.operator in ops.PUTS else each.operands[0]
            if not set(piles).isdisjoint(subject.piles_of(place)):
                is_settled = each.operator is not ops.SHUFFLE
    return is_settled
