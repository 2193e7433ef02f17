"""Which of a player's values a ranking goes by, and whether each counts for them or against."""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.model.code import Call, End, Expression, Let, Member, Read, Return, walk
from ...dsl.model.types import Field
from .reading import operands_of, plain
from .subject import Subject, once

_DEPTH = 12


def terms_of(subject: Subject, score: Expression, sign: int = 1, depth: int = _DEPTH) -> Iterator[tuple[Field, int]]:
    """The tracked values in a sum: 1 for one that is added, and -1 for one that is taken off."""
    score, inner = plain(score), list[tuple[Expression, int]]()
    if isinstance(score, Member) and score.field.role == "tracked":
        yield score.field, sign
    elif isinstance(score, Call):
        inner = [(each.value, 1) for each in walk(score.routine.body) if isinstance(each, Return) and each.value]
    elif isinstance(score, Read):
        inner = [(each.value, 1) for each in subject.outline.every(Let) if each.local is score.local]
        inner += ((each.amount, -1 if each.how == "subtract" else 1) for each in subject.changes[score.local])
    elif terms := operands_of(score, ops.SUBTRACT):
        inner = [(terms[0], 1), (terms[1], -1)]
    else:
        inner = [(each, 1) for each in operands_of(score, ops.ADD, ops.MULTIPLY) or operands_of(score, ops.DIVIDE)[:1]]
    for each, factor in inner if depth else ():
        yield from terms_of(subject, each, sign * factor, depth - 1)


@once
def scoring(subject: Subject) -> set[Field]:
    """Those that count toward the best place."""
    firsts = (
        (each.keys[0].body, -1 if each.lowest_first[0] else 1) for each in subject.outline.every(End) if each.keys
    )
    return {field for key in firsts for field, sign in terms_of(subject, *key) if sign > 0}
