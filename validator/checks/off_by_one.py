"""A limit lets one too many through.

The test still passes when the limit has been reached, and one more is then added. This allows four workers in room for
three:

    require site.workers <= site.room
    add 1 to site.workers

A die of `0..6` or `1..7` is reported too.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Code, Effect, Expression, If, Member, Operation, walk
from ...dsl.model.rules import Requirement
from ..evidence.changes import change_by
from ..evidence.reading import LIMIT_WORDS, both_ways, called, operands_of, parts, words_in, written
from ..evidence.subject import Subject
from ..registry import check

_NEARLY_DICE = ((0, 6), (1, 7), (0, 20), (1, 21))


@check("off-by-one", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    opened = [(each.condition, each.then) for each in subject.own(If)]
    opened += ((each.condition, home.body) for each in subject.own(Requirement) if (home := subject.outline.home[each]))
    for test, lines in ((test, lines) for condition, lines in opened for test in parts(condition)):
        for amount, sign, limit in both_ways(test):
            if sign is ops.AT_MOST and _is_a_limit(subject, amount, limit) and (line := _one_more(amount, [*lines])):
                message = f"{amount.quoted} can be {limit.quoted} here, and then one more is added."
                yield Diagnostic(
                    "off-by-one", message, test.span, "Leave out the `=`.", (("it is added here", line.span),)
                )
    for roll in subject.own_operations(ops.RANDOM):
        if (ends := tuple(map(subject.fixed, operands_of(roll.operands[0], ops.RANGE)))) in _NEARLY_DICE:
            message = (
                f"Both ends of a range count, so this die has {len(range(ends[0] or 0, (ends[1] or 0) + 1))} faces."
            )
            yield Diagnostic("off-by-one", message, roll.operands[0].span, "A usual die is `1..6`.")


def _is_a_limit(subject: Subject, amount: Expression, limit: Expression) -> bool:
    piles = [pile for items in operands_of(amount, ops.COUNT) for pile in operands_of(items, ops.CONTENTS)]
    is_capacity = any(
        isinstance(each, Member) and each.field.capacity == subject.fixed(limit) is not None for each in piles
    )
    return is_capacity or not LIMIT_WORDS.isdisjoint(words_in(called(limit)))


def _one_more(amount: Expression, lines: list[Code]) -> Code | None:
    piles = [written(pile) for each in walk(operands_of(amount, ops.COUNT)) for pile in operands_of(each, ops.CONTENTS)]
    for line in lines:
        grown = isinstance(line, Assign) and operands_of(line.value, ops.CONCATENATE)
        if grown and written(grown[0]) in map(written, operands_of(amount, ops.COUNT)):
            return line
        if (change := change_by(line)) and change.how == "add" and written(change.target) == written(amount):
            return line
        for move in (
            each for each in walk([line]) if isinstance(each, Effect | Operation) and not isinstance(line, If)
        ):
            place = move.operands[2:3] if move.operator is ops.DRAW else move.operands[1:2] * (move.operator is ops.PUT)
            if any(written(each) in piles for each in place):
                return line
    return None
