"""What a passage does to who holds what: through its procedures, to counts as to numbers, and in its own names."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from ...dsl import operators as ops
from ...dsl.model.code import Assign, Call, Code, Effect, Expression, Local, Member, Operation, Read, Step, walk
from ...dsl.model.rules import Cost
from ...dsl.model.types import Field
from .changes import change_by
from .reading import Comparison, both_ways, operands_of, plain, written
from .subject import Subject, once

# What a procedure's or a value's parameters stand for.
Given = Mapping[Local, str]
_DEPTH = 3
_DIRECTIONS: dict[ops.Operator, Literal["add", "subtract"]] = {
    ops.ADD: "add",
    ops.CONCATENATE: "add",
    ops.SUBTRACT: "subtract",
    ops.WITHOUT: "subtract",
}


class Deed(NamedTuple):
    """A change to a tracked value, or a piece put in a pile."""

    line: Code
    target: Member
    how: Literal["set", "add", "subtract"]
    amount: Expression
    # The target as the passage would write it, such as `me.coins`.
    path: str


def deeds_of(lines: Iterable[Code], given: Given | None = None, depth: int = _DEPTH) -> Iterator[Deed]:
    for line in walk(lines):
        if isinstance(line, Call) and line.routine.role == "procedure" and depth:
            yield from deeds_of(line.routine.body, _arguments(line, given), depth - 1)
        elif deed := deed_by(line, given):
            yield deed


def deed_by(line: Code, given: Given | None = None) -> Deed | None:
    if isinstance(line, Effect) and line.operator in ops.PUTS and isinstance(pile := line.operands[1], Member):
        return Deed(line, pile, "add", line.operands[0], path_of(pile, given))
    if not (change := change_by(line)) or not isinstance(target := change.target, Member):
        return None
    how, amount = (change.how, change.amount) if change.how != "set" else _within(target, change.amount)
    return Deed(line, target, how, amount, path_of(target, given))


def _within(target: Member, value: Expression) -> tuple[Literal["set", "add", "subtract"], Expression]:
    """A change to counts or to one of their entries, or one that stops at a limit, is written as a new value."""
    inner = (operands_of(value, ops.TO_COUNTS) or operands_of(value, ops.WITH_COUNT, ops.WITH_ENTRY)[2:] or [value])[0]
    for each in (inner, *operands_of(inner, ops.MIN_OF, ops.MAX_OF)):
        old = operands_of(each, *_DIRECTIONS)
        if isinstance(each, Operation) and old and path_of(store_of(old[0]) or each) == path_of(target):
            return _DIRECTIONS[each.operator], old[1]
    return "set", inner


def store_of(amount: Expression) -> Member | None:
    """What holds it: the number itself, or the counts, map or pile that it is an entry or the size of."""
    while inner := operands_of(amount, ops.COUNT, ops.CONTENTS, ops.OCCURRENCES, ops.LOOKUP, ops.OTHERWISE):
        amount = inner[0]
    return amount if isinstance(amount := plain(amount), Member) and amount.field.role != "printed" else None


def path_of(value: Expression, given: Given | None = None) -> str:
    match plain(value):
        case Read(local=local):
            return (given or {}).get(local, local.name)
        case Member(field=field, subject=owner):
            return f"{path_of(owner, given)}.{field.name}" if owner else field.name
        case other:
            return written(other)


def _arguments(call: Call, given: Given | None) -> Given:
    return {local: path_of(each, given) for local, each in zip(call.routine.parameters, call.arguments, strict=False)}


def comparisons_in(subject: Subject, test: Expression) -> Iterator[tuple[Comparison, Given]]:
    """Both ways round, and through a value such as `has_room`. `room - used >= 0` is read as `room >= used`."""
    given: Given = {}
    if isinstance(test, Call) and (result := subject.result_of(test)):
        test, given = result, _arguments(test, None)
    for left, sign, right in both_ways(test):
        yield Comparison(left, sign, right), given
        is_to_spare = isinstance(left, Call) and written(right) == "0"
        if isinstance(left, Call) and is_to_spare and (terms := operands_of(subject.result_of(left), ops.SUBTRACT)):
            opened = Operation(test.span, test.type, sign, terms)
            yield from ((each, _arguments(left, given)) for each in both_ways(opened))


def transfers_in(lines: Iterable[Code]) -> Iterator[tuple[Deed, Deed]]:
    """The two halves of each `give`, and of each `cost` that is paid to someone."""
    for each in walk(lines):
        halves = (
            each.transfer if isinstance(each, Cost) else each.body if isinstance(each, Step) and not each.name else []
        )
        purse = [each] if isinstance(each, Cost) and each.purse else []
        for taken, given in pairwise(filter(None, map(deed_by, [*purse, *halves]))):
            if (taken.how, given.how) == ("subtract", "add"):
                yield taken, given


@once
def all_deeds(subject: Subject) -> list[Deed]:
    """Those of play, each in the names of its own rule."""
    outline = subject.outline
    lines = (each for sort in (Assign, Cost, Effect) for each in outline.every(sort))
    return [deed for each in lines if (deed := deed_by(each)) and not outline.is_preparation(each)]


@once
def deeds_to(subject: Subject, field: Field) -> list[Deed]:
    return [each for each in all_deeds(subject) if each.target.field is field]
