"""Thresholds do not rise, or fall, in the order of their levels.

A level with a lower threshold than the one before it is skipped, or reached too soon. If the rules compare points with
`threshold`, the third row is reported:

    blue: {threshold: 0}
    yellow: {threshold: 7}
    orange: {threshold: 5}
    red: {threshold: 43}

It covers a number of an enum, and a list or map of numbers in the data, when the rules compare something with it.
"""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import pairwise
from typing import Any

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Constant, Expression, ForEach, Member, Operation, Query, Read
from ...dsl.model.types import NUMBER, Field
from ...dsl.sources import Span
from ..evidence.changes import name_of
from ..evidence.reading import plain, vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import check

_LADDERS = vocabulary("ladders")
_Step = tuple[str, int, Span]


@check("threshold-order", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for field, use in _compared(subject).items():
        for steps in _ladders(subject, field):
            rises = [later[1] - earlier[1] for earlier, later in pairwise(steps)]
            if len(steps) < 3 or min(rises) >= 0 or max(rises) <= 0:
                continue
            way = 1 if 2 * sum(each > 0 for each in rises) >= sum(each != 0 for each in rises) else -1
            wrong = [at for at, each in enumerate(rises) if each * way < 0]
            if len(wrong) == 1:
                earlier, later = steps[wrong[0]], steps[wrong[0] + 1]
                message = (
                    f"`{field.name}` is out of order: {later[0]} has {later[1]}, after {earlier[1]} for {earlier[0]}."
                )
                hint = f"The others {'rise' if way > 0 else 'fall'}: {', '.join(str(each[1]) for each in steps)}."
                before = (("the one before it", earlier[2]),) * (earlier[2] != later[2])
                yield Diagnostic("threshold-order", message, later[2], hint, (*before, ("it is compared here", use)))


def _compared(subject: Subject) -> dict[Field, Span]:
    """The printed fields that something which changes is measured against."""
    items = {each.test.local: each.source for each in subject.every(Query)}
    items |= {each.local: each.source for each in subject.every(ForEach)}

    def origin(value: Expression) -> Expression:
        if isinstance(value, Operation) and value.operator in (ops.PRESENT, ops.LOOKUP, ops.INDEX):
            return origin(value.operands[0])
        return items.get(value.local, value) if isinstance(value, Read) else value

    found: dict[Field, Span] = {}
    for test in subject.code:
        if isinstance(test, Operation) and test.operator in ops.ORDERINGS:
            for this, that in (map(origin, test.operands), map(origin, reversed(test.operands))):
                is_given = isinstance(this, Member) and this.field.role == "printed" and not isinstance(that, Constant)
                # One entry that is held against another is no mark to reach.
                is_given &= name_of(this) is not name_of(that)
                if is_given and isinstance(this, Member) and not _is_of_one_row(this, items):
                    found.setdefault(this.field, test.span)
    return found


def _is_of_one_row(number: Member, items: Container[object]) -> bool:
    """Whether it is asked of the one row in hand, and so is no step of a ladder that is gone through."""
    row = number.subject
    is_given = row is not None and name_of(plain(row)) not in items and number.type is NUMBER
    return is_given and _LADDERS.isdisjoint(words_in(f"{number.field.name} {number.field.owner}"))


def _ladders(subject: Subject, field: Field) -> Iterator[list[_Step]]:
    rows, given, type = subject.components.rows, subject.components.value_at, field.type
    if type == NUMBER and field.owner and field.owner.is_enum:
        yield [(row.name, field.values[row.id], given.get((field, row.id), row.span)) for row in field.owner.rows]
    elif type.form in ("list", "map") and type.item == NUMBER:
        key = type.parts[0]
        for owner in (each for each in field.values if (field, each) in given):
            pairs: Any = field.values[owner] if type.form == "map" else enumerate(field.values[owner], 1)
            if key == NUMBER or (key.form == "thing" and key.kind.is_enum):
                yield [
                    (f"entry {at}" if key == NUMBER else rows[int(at)].name, n, given[field, owner]) for at, n in pairs
                ]
