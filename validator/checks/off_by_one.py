"""A limit lets one too many through.

The test still passes when the limit has been reached, and one more is then added. This allows four workers in room for
three:

    require site.workers <= site.room
    add 1 to site.workers

So are a die of `0..6` or `1..7`, a price that needs more than itself to be paid, and a death
at more wounds than health, unless a comment says that.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Call,
    Choose,
    Code,
    Constant,
    Effect,
    Expression,
    If,
    Lambda,
    Member,
    Operation,
    Repeat,
    Step,
    walk,
)
from ...dsl.model.rules import Ending, Requirement
from ..evidence.changes import change_by, name_of
from ..evidence.deeds import comparisons_in, deeds_of, path_of, store_of
from ..evidence.purses import is_about_paying, is_purse, means_in
from ..evidence.reading import LIMIT_WORDS, both_ways, called, operands_of, parts, said, vocabulary, words_in, written
from ..evidence.remarks import most_in, remarks_on
from ..evidence.subject import Subject
from ..registry import check

_FULL, _HURTS, _LIFE = vocabulary("full"), vocabulary("hurts"), vocabulary("life")
_BEYOND = re.compile(r"(?i)#.*\b(exceeds?|more \w+ than|beyond)\b")
_A_CONDITION = re.compile(r"(?i)\b(if|when|while|with|or fewer|or less)\b")
_NEARLY_DICE = ((0, 6), (1, 7), (0, 20), (1, 21))


@check("off-by-one", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    opened = [*subject.conditions_with_lines, *((each.condition, each.body) for each in subject.own(Repeat))]
    for test, lines in ((test, lines) for condition, lines in opened if condition for test in parts(condition)):
        if _gives_one_back(test, lines):
            continue
        yield from _by_way_of_other_rules(subject, test, lines)
        for amount, sign, limit in both_ways(test):
            is_a_limit = sign is ops.AT_MOST and _is_a_limit(subject, amount, limit)
            if is_a_limit and (line := _one_more(subject, amount, [*lines])):
                message = f"{amount.quoted} can be {limit.quoted} here, and then one more is added."
                yield Diagnostic(
                    "off-by-one", message, test.span, "Leave out the `=`.", (("it is added here", line.span),)
                )
            if sign is ops.AT_LEAST and written(limit) == "0" and (line := _one_fewer(amount, lines)):
                message = f"{amount.quoted} can be 0 here, and then one is taken."
                yield Diagnostic(
                    "off-by-one", message, test.span, "Leave out the `=`.", (("it is taken here", line.span),)
                )
    for test in subject.own_operations(ops.MORE, ops.LESS):
        if message := _too_strict(subject, test):
            yield Diagnostic("off-by-one", message, test.span, "Add an `=`.")
    for roll in subject.own_operations(ops.RANDOM):
        if (ends := tuple(map(subject.fixed, operands_of(roll.operands[0], ops.RANGE)))) in _NEARLY_DICE:
            message = (
                f"Both ends of a range count, so this die has {len(range(ends[0] or 0, (ends[1] or 0) + 1))} faces."
            )
            yield Diagnostic("off-by-one", message, roll.operands[0].span, "A usual die is `1..6`.")


def _gives_one_back(test: Expression, lines: Sequence[Code]) -> bool:
    """Whether a piece is then chosen from the very pile that is counted, as in drawing and discarding."""
    counted = {written(each) for code in walk([test]) for each in operands_of(code, ops.COUNT)}
    return any(isinstance(each, Choose) and each.candidates and written(each.candidates) in counted for each in lines)


def _by_way_of_other_rules(subject: Subject, test: Expression, lines: Sequence[Code]) -> Iterator[Diagnostic]:
    """The test is in a value such as `has_room`, or a procedure adds the one more."""
    for (amount, sign, limit), given in comparisons_in(subject, test):
        names = " ".join(each.routine.name for each in walk([test]) if isinstance(each, Call))
        is_a_limit = not LIMIT_WORDS.isdisjoint(words_in(names)) or _is_a_limit(subject, amount, limit)
        if sign is ops.AT_MOST and is_a_limit and (store := store_of(amount)) and subject.is_own(amount.span):
            inner, wanted = subject.outline.parent[amount], ("add", path_of(store, given))
            for deed in (each for each in deeds_of(lines) if (each.how, each.path) == wanted):
                shown = inner if isinstance(inner, Operation) and inner.operator in ops.ORDERINGS else test
                if shown is not test or not _one_more(subject, amount, [*lines]):
                    message = f"{shown.quoted} still holds at the limit, and then one more is added."
                    related = (("it is added here", deed.line.span),)
                    yield Diagnostic("off-by-one", message, shown.span, "Leave out the `=`.", related)
                return


def _is_a_limit(subject: Subject, amount: Expression, limit: Expression) -> bool:
    piles = [pile for items in operands_of(amount, ops.COUNT) for pile in operands_of(items, ops.CONTENTS)]
    is_capacity = any(
        isinstance(each, Member) and each.field.capacity == subject.fixed(limit) is not None for each in piles
    )
    gate = subject.outline.nearest(limit, Requirement)
    is_said = gate is not None and not _FULL.isdisjoint(words_in(said(gate.reason)))
    # "Draw if you have two or fewer" tells when, and not how many there may be.
    remarks = remarks_on(subject.outline, limit) if isinstance(limit, Constant) else ""
    is_said |= bool(remarks) and most_in(remarks) == subject.fixed(limit) and not _A_CONDITION.search(remarks)
    is_a_sum = isinstance(amount, Call) and any(operands_of(each, ops.SUM) for each in subject.calls.reach([amount]))
    is_a_load = gate is not None and (is_a_sum or (bool(operands_of(amount, ops.COUNT)) and isinstance(limit, Member)))
    return is_capacity or is_said or is_a_load or not LIMIT_WORDS.isdisjoint(words_in(called(limit)))


def _too_strict(subject: Subject, test: Operation) -> str:
    for means in means_in([test]):
        is_asked = isinstance(subject.outline.parent.get(test), Requirement) and subject.fixed(means.price) != 0
        if is_asked and is_purse(subject, means.purse.field) and is_about_paying(subject, means):
            return f"This refuses someone who has exactly {means.price.quoted}."
        is_an_if = isinstance(whole := subject.outline.parent.get(test), If) and subject.fixed(means.price) != 0
        paid = filter(
            None, map(change_by, whole.then if is_an_if and isinstance(whole, If) and whole.otherwise else ())
        )
        asked = "subtract", written(means.purse), written(means.price)
        if is_purse(subject, means.purse.field) and asked in (
            (each.how, written(each.target), written(each.amount)) for each in paid
        ):
            return f"Someone who has exactly {means.price.quoted} is taken to have too little."
    hurts, life = (set(words_in(called(each))) for each in test.operands)
    is_a_death = test.operator is ops.MORE and hurts & _HURTS and life and life <= _LIFE
    is_whole = isinstance(subject.outline.parent.get(test), If | Ending | Lambda)
    if is_a_death and is_whole and not _BEYOND.search(test.span.source.text):
        return f"It takes one more than {test.operands[1].quoted} to pass this test."
    return ""


def _one_fewer(amount: Expression, lines: Sequence[Code]) -> Code | None:
    changes = (change_by(inner) for each in lines for inner in _opened(each))
    taken = (each for each in changes if each and each.how == "subtract" and written(each.amount) == "1")
    return next(
        (each.line for each in taken if isinstance(amount, Member) and written(each.target) == written(amount)), None
    )


def _opened(line: Code) -> Sequence[Code]:
    return line.body if isinstance(line, Step) else line.chosen if isinstance(line, Choose) else [line]


def _one_more(subject: Subject, amount: Expression, lines: list[Code]) -> Code | None:
    piles = [written(pile) for each in walk(operands_of(amount, ops.COUNT)) for pile in operands_of(each, ops.CONTENTS)]
    # A value such as `load`, with nothing added for what is about to join it.
    inside = subject.calls.reach([amount]) if isinstance(amount, Call) else []
    weighed = {name_of(pile) for each in inside for pile in operands_of(each, ops.CONTENTS)} - {None}
    for line in (inner for each in lines for inner in _opened(each)):
        value = line.value if isinstance(line, Assign) else None
        grown = operands_of((operands_of(value, ops.TO_COUNTS) or [value])[0], ops.CONCATENATE)
        if grown and written(grown[0]) in map(written, operands_of(amount, ops.COUNT)):
            return line
        if (change := change_by(line)) and change.how == "add" and written(change.target) == written(amount):
            return line
        for move in (
            each for each in walk([line]) if isinstance(each, Effect | Operation) and not isinstance(line, If)
        ):
            place = move.operands[2:3] if move.operator is ops.DRAW else move.operands[1:2] * (move.operator is ops.PUT)
            if any(written(each) in piles or (move is line and name_of(each) in weighed) for each in place):
                return line
    return None
