"""One row has two numbers the other way round from all the others.

Lint compares columns that belong together: those with a word in common, and a price with what the thing brings back in
the same coin. Where every other fruit is worth more than it costs, this is reported:

    Melon: {price: 7, worth: 4}
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Member
from ...dsl.model.types import NUMBER, Field
from ..evidence.changes import name_of
from ..evidence.reading import vocabulary, words_in
from ..evidence.subject import Subject, once
from ..evidence.tables import columns
from ..registry import Vote, check

_FEWEST = 4
_ORDERED = vocabulary("lower_bounds", "upper_bounds", "in_order")


@check("swapped-columns", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    numbers = [each for each in columns(subject) if each[1].type is NUMBER and len(each[2]) >= _FEWEST]
    for (kind, one, firsts), (same, other, seconds) in combinations(numbers, 2):
        if kind is not same or not any(subject.is_own(each.span) for each in firsts):
            continue
        rows = {each.row for each in seconds}
        cells = [each for each in firsts if each.row in rows]
        under = [each for each in cells if each.value < other.values[each.row.id]]
        over = [each for each in cells if each.value > other.values[each.row.id]]
        odd, usual = sorted((under, over), key=len)
        # What starts in every hand is often free.
        is_odd = len(odd) == 1 and odd[0].value and other.values[odd[0].row.id]
        if is_odd and len(usual) >= max(_FEWEST - 1, len(cells) - 2) and _belong_together(subject, one, other):
            cell, word = odd[0], "more" if odd is over else "less"
            message = f"`{cell.row.name}` has {word} {one.name} than {other.name}, and no other row does."
            yield Vote(cell.span, Diagnostic("swapped-columns", message, cell.span, "Are the two swapped?"))


def _belong_together(subject: Subject, one: Field, other: Field) -> bool:
    first, second = set(words_in(one.name)), set(words_in(other.name))
    if first & second and all(each and each <= _ORDERED for each in (first - second, second - first)):
        return True
    paid, gained = _accounts(subject, "subtract"), _accounts(subject, "add")
    return any(
        (purse, price) in paid and (purse, worth) in gained
        for purse, _ in paid
        for price, worth in ((one, other), (other, one))
    )


@once
def _accounts(subject: Subject, how: str) -> set[tuple[object, Field]]:
    """Each purse, with the columns that actions pay out of it, or into it."""
    by_actions = (each for made in subject.changes.values() for each in made if subject.outline.action_of(each.line))
    return {
        (name_of(change.target), each.field)
        for change in by_actions
        if change.how == how
        for each in subject.sources_of(change.amount)
        if isinstance(each, Member) and each.field.role == "printed" and each.subject
    }
