"""A value or a pile is used just after it has been emptied.

The two lines are usually in the wrong order. This pays nothing:

    set pot to 0
    add pot to me.coins
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Call,
    Code,
    Constant,
    Do,
    Effect,
    Everything,
    Expression,
    ForEach,
    Let,
    Member,
    Read,
    Say,
    Step,
    walk,
)
from ..evidence.changes import change_by, name_of
from ..evidence.reading import operands_of, varies, written
from ..evidence.subject import Subject
from ..registry import check

_LOOK_AHEAD = 6
_HINT = "Move this line above the one that empties it."


@check("already-cleared", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for block in subject.own_blocks:
        lines = [line for each in block for line in (each.body if isinstance(each, Step) else [each])]
        for first, second in pairwise(lines):
            yield from _across_rules(subject, first, second)
            yield from _of_an_entry(first, second)
        for at, line in enumerate(lines):
            if (cleared := _cleared_by(line)) and (
                use := _next_use(subject, cleared, lines[at + 1 : at + _LOOK_AHEAD])
            ):
                message = f"{cleared.quoted} has just been emptied, so this finds nothing in it."
                yield Diagnostic("already-cleared", message, use.span, _HINT, (("it is emptied here", line.span),))


def _cleared_by(line: Code) -> Member | None:
    if isinstance(line, Assign) and isinstance(line.value, Constant) and line.value.value in (0, ()):
        return (
            line.target
            if isinstance(line.target, Member) and line.target.type.form in ("number", "list", "set")
            else None
        )
    if isinstance(line, Effect) and line.operator in (*ops.PUTS, ops.REMOVE):
        pile = next(iter(operands_of(line.operands[0], ops.CONTENTS)), None)
        is_elsewhere = all(name_of(each) is not name_of(pile) for each in line.operands[1:])
        return pile if isinstance(pile, Member) and pile.field.role == "pile" and is_elsewhere else None
    return None


def _of_an_entry(first: Code, second: Code) -> Iterator[Diagnostic]:
    entry = operands_of(first.value, ops.WITH_COUNT) if isinstance(first, Assign) else []
    read = (operands_of(each, ops.OCCURRENCES) for each in walk(_amounts(second)))
    if entry and written(entry[2]) == "0" and [*map(written, entry[:2])] in ([*map(written, each)] for each in read):
        message = f"`{written(entry[0])}[{written(entry[1])}]` has just been emptied, so this finds nothing in it."
        yield Diagnostic("already-cleared", message, second.span, _HINT, (("it is emptied here", first.span),))


def _across_rules(subject: Subject, first: Code, second: Code) -> Iterator[Diagnostic]:
    """One step empties something for everyone, and the next adds up what is in it."""
    lines = _lines_of(first)
    for line in lines if len(lines) < _LOOK_AHEAD and lines != [first] else ():
        cleared = _cleared_by(line)
        if not cleared or not all(isinstance(each, Member | Read) for each in walk([cleared])):
            continue
        code = subject.calls.reach([second])
        added = subject.calls.reach(each.amount for each in map(change_by, code) if each and each.how == "add")
        filled = {name_of(place) for each in (*code, *lines) if each is not line for place in _filled_by(each)}
        counted = set(map(name_of, added)) - {None}
        # What has only moved to another pile may be counted there.
        is_kept = isinstance(line, Effect) and not counted.isdisjoint(map(name_of, line.operands[1:]))
        if cleared.field in counted - filled and not is_kept and not subject.outline.waits(second):
            message = f"`{cleared.field.name}` has just been emptied, so this finds nothing in it."
            yield Diagnostic("already-cleared", message, second.span, _HINT, (("it is emptied here", line.span),))


def _lines_of(step: Code) -> list[Code]:
    """Those of a procedure with no parameters, or of a loop over a whole kind."""
    lines: list[Code] = [step]
    if isinstance(step, Do) and isinstance(step.value, Call) and not step.value.arguments:
        lines = [*step.value.routine.body]
    found: list[Code] = []
    for line in lines:
        found += line.body if isinstance(line, ForEach) and isinstance(line.source, Everything) else [line]
    return found


def _filled_by(line: Code) -> list[Code]:
    """All that it names, if it may put something somewhere."""
    if isinstance(line, Assign):
        return [line.target]
    return line.children() if isinstance(line, Effect | Call) or operands_of(line, ops.DRAW) else []


def _next_use(subject: Subject, cleared: Member, lines: Sequence[Code]) -> Code | None:
    for line in lines:
        used = [each for each in _amounts(line) if not any(map(varies, walk([each])))]
        if any(_reads(subject, each, cleared) for each in used):
            return line
        change = change_by(line)
        if (
            not isinstance(line, Say | Let | Assign)
            or any(map(varies, walk([line])))
            or (change and name_of(change.target) in map(name_of, walk([cleared])))
        ):
            return None
    return None


def _amounts(line: Code) -> list[Expression]:
    """What the line would have got from it. A message may well tell that it is empty."""
    if change := change_by(line):
        return [change.amount]
    if isinstance(line, Do) and isinstance(line.value, Call):
        return [each for each in line.value.arguments if each.type.form != "pile"]
    if isinstance(line, Effect) and line.operator in (*ops.PUTS, ops.REMOVE, ops.SHUFFLE):
        return line.operands[:1]
    return [line.source] if isinstance(line, ForEach) else [line.value] if isinstance(line, Let) else []


def _reads(subject: Subject, value: Expression, cleared: Member) -> bool:
    for each in walk([value]):
        if isinstance(each, Member) and each.field is cleared.field and written(each) == written(cleared):
            return True
        # A value of the one thing that has just been emptied.
        if isinstance(each, Call) and [*map(written, each.arguments)] == [*map(written, cleared.children())]:
            own = (member for member in subject.calls.reach([each]) if isinstance(member, Member))
            fields = {member.field for member in own if member.field.role == cleared.field.role}
            if fields == {cleared.field} or (cleared.field in fields and cleared.field.role == "tracked"):
                return True
    return False
