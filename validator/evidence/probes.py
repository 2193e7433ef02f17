"""The parts of rules that `--deep` watches, to see whether each ever makes a difference."""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.model.code import (
    Assign,
    Choose,
    Constant,
    Effect,
    End,
    Expression,
    ForEach,
    If,
    Member,
    Message,
    Query,
    Repeat,
    Statement,
    walk,
)
from ...dsl.model.rules import Claim, Ending, Requirement
from ...dsl.model.types import FLAG, NUMBER
from ...dsl.sources import Span
from ...interpreter.ir.image import NOTHING_AT_ALL, SOMETHING, Mark
from .changes import name_of
from .reading import both_ways, is_unwritten, operands_of, parts, whose, written
from .subject import Subject


def probes_in(subject: Subject) -> dict[Expression, list[Mark]]:
    """Each with what it ought to come to at some time. Outer ones come first."""
    found: dict[Span, tuple[Expression, list[Mark]]] = {}
    for value in _worked_out(subject):
        if value.span not in found and not is_constant(subject, value):
            found[value.span] = value, [Mark(value.span, each, False) for each in _expected(subject, value)]
    return {value: marks for value, marks in found.values() if marks}


def _worked_out(subject: Subject) -> Iterator[Expression]:
    """Less what only speaks, the old values that are added to, and what is left after taking all that there is."""
    outline = subject.outline
    aside = {each.span for line in subject.own(Assign) for each in walk([line.target])}
    aside |= {
        old[0].span
        for each in subject.own_operations(ops.WITH_COUNT, ops.WITH_ENTRY)
        if (old := operands_of(each.operands[2], ops.ADD, ops.SUBTRACT))
    }
    aside |= {each.span for line in subject.own(Assign) if operands_of(line.value, ops.MAX_OF) for each in walk([line])}
    # The new value in `subtract 1 from lives` may well be always 0.
    aside |= {line.span for line in subject.own(Assign) if operands_of(line.value, ops.SUBTRACT)}
    # A list that is built up is empty at its first step.
    grown = ((line, each) for line in subject.own(Assign) for each in operands_of(line.value, ops.CONCATENATE))
    aside |= {each.span for line, each in grown if written(each) == written(line.target)}
    for value in (each for each in outline.home if isinstance(each, Expression) and subject.is_own(each.span)):
        is_measured = not isinstance(value, Constant) and (value.type in (FLAG, NUMBER) or value.type.form == "list")
        is_measured = is_measured and not (isinstance(outline.parent.get(value), Expression) and is_unwritten(value))
        if is_measured and value.span not in aside and not outline.nearest(value, Claim, Message):
            yield value


def is_constant(subject: Subject, value: Expression) -> bool:
    """Plain lint tells of that, unless it is up to a setting or the number of players."""
    seen = subject.possible.value(value)
    return not seen.is_present or (value.type in (FLAG, NUMBER) and seen.low == seen.high)


def _expected(subject: Subject, value: Expression) -> list[str]:
    outline, parent = subject.outline, subject.outline.parent.get(value)
    statement = outline.nearest(value, Ending, Statement)
    if isinstance(statement, Ending) or (isinstance(statement, If) and End in map(type, statement.then)):
        # An ending that no game reaches has a check of its own, which knows a backstop.
        is_a_test = any(isinstance(each, Query) or operands_of(each, *ops.ORDERINGS) for each in walk([value]))
        is_a_part = is_a_test and bool(operands_of(parent, ops.AND))
        return [NOTHING_AT_ALL] * (is_a_part and not _yields_to_another(subject, value))
    if isinstance(statement, Repeat) and statement in subject.ruleset.routines["Play"].body:
        return []
    if isinstance(parent, Effect) and any(
        whose(each) for each in operands_of(value, ops.CONTENTS) if isinstance(each, Member)
    ):
        # To clear a player's pile is good housekeeping, even if nothing is ever left in it.
        return []
    if value.type is not FLAG:
        # What is only tested has its test probed.
        return [SOMETHING] * (not operands_of(parent, ops.ANY) and not isinstance(parent, ForEach | Choose))
    if (query := outline.nearest(value, Query)) and operands_of(outline.parent.get(query), ops.FIRST, ops.LAST):
        # The search stops at the first item that passes, so those that would fail may never be tried.
        return [SOMETHING] * (not operands_of(parent, ops.NOT, ops.IF) and not is_precaution(value, False))
    if isinstance(parent, Requirement):
        return [NOTHING_AT_ALL] * (not is_precaution(value, True))
    if isinstance(parent, If):
        # A branch that is never taken has a check of its own.
        return [NOTHING_AT_ALL] * (not parent.otherwise and not is_precaution(value, True))
    if operands_of(parent, ops.NOT, ops.IF) or isinstance(parent, Repeat):
        return []
    return [each for each in (SOMETHING, NOTHING_AT_ALL) if not is_precaution(value, each is NOTHING_AT_ALL)]


def _yields_to_another(subject: Subject, part: Expression) -> bool:
    """Whether it is about what another ending tests, and so may only say that that one has not come first."""
    read = {each.field for each in walk([part]) if isinstance(each, Member) and each.field.role == "tracked"}
    others = (each for each in subject.final_tests if part not in walk([each]))
    return not read.isdisjoint(map(name_of, walk(others))) and bool(operands_of(part, *ops.ORDERINGS))


def is_precaution(condition: Expression, is_always_true: bool) -> bool:
    """Whether the way that it never comes out is the one in which something is missing."""
    tests = [way for each in parts(condition) for way in parts(each, ops.OR)]
    denied = [each for test in tests for each in operands_of(test, ops.NOT)]
    if is_always_true:
        return any(map(_asks_for_some, tests))
    return any(operands_of(each, ops.MISSING) for each in tests) or any(map(_asks_for_some, denied))


def _asks_for_some(test: Expression) -> bool:
    over_zero = (each.sign is ops.MORE and written(each.right) == "0" for each in both_ways(test))
    return bool(operands_of(test, ops.ANY, ops.EXISTS)) or any(over_zero)
