"""A limit is joined to another test in such a way that it limits nothing.

`or` and `and` are usually mixed up. The first of these lends a third time, and the second outlasts its rounds:

    if me.cash < 3 or me.loans < 2
      add 1 to me.loans

    if round >= 12 and any Player has score >= goal
      rank by highest score
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, End, Expression, If, Member, Repeat, walk
from ...dsl.model.rules import Ending
from ..evidence.changes import change_by, name_of
from ..evidence.courses import only_goes_one_way
from ..evidence.reading import both_ways, parts, vocabulary, words_in, written
from ..evidence.remarks import comments_in
from ..evidence.subject import Subject
from ..registry import check

_PERIODS, _OVERTIME = vocabulary("periods"), vocabulary("overtime")


@check("loose-limit", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    loops = [(each.condition, each.body) for each in subject.own(Repeat) if each.condition and not _is_overtime(each)]
    for condition, lines in (*subject.conditions_with_lines, *loops):
        ways = parts(condition, ops.OR)
        for test in ways if len(ways) > 1 else ():
            others = (each for way in ways if way is not test for each in subject.calls.reach([way]))
            if (counter := _capped(subject, test, lines)) and counter.field not in map(name_of, others):
                message = f"{counter.quoted} can rise past this limit, since the other side of `or` is enough."
                yield Diagnostic("loose-limit", message, test.span, "Is `and` meant?")
    ends = subject.outline.every(End)
    when = subject.outline.parent.get(ends[0]) if len(ends) == 1 and subject.is_own(ends[0].span) else None
    tests = parts(when.condition) if isinstance(when, If | Ending) and not _is_overtime(when) else []
    for clock in (each for each in tests if len(tests) > 1 and _is_a_clock(subject, each)):
        message = "The game goes on past this limit, since the other side of `and` is needed too."
        yield Diagnostic("loose-limit", message, clock.span, "Is `or` meant?")


def _capped(subject: Subject, test: Expression, lines: Sequence[Code]) -> Member | None:
    """The number that it holds under a limit, if the lines go on to raise that by one."""
    for counter, sign, limit in both_ways(test):
        if sign is ops.LESS and isinstance(counter, Member) and subject.fixed(limit) is not None:
            changes = filter(None, map(change_by, walk(lines)))
            steps = (each for each in changes if each.how == "add" and subject.fixed(each.amount) == 1)
            if any(written(each.target) == written(counter) for each in steps):
                return counter
    return None


def _is_a_clock(subject: Subject, test: Expression) -> bool:
    return any(
        isinstance(clock, Member)
        and sign in (ops.AT_LEAST, ops.MORE)
        and (subject.fixed(limit) or 0) > 2
        and not clock.subject
        and _PERIODS.issuperset(words_in(clock.field.name))
        and only_goes_one_way(subject, clock.field)
        for clock, sign, limit in both_ways(test)
    )


def _is_overtime(line: Code) -> bool:
    """Whether the game is said to go on while players are level, or the number to be a least."""
    told = f"{comments_in(line.span.source)} {written(line)}"
    return "at least" in told.lower() or not _OVERTIME.isdisjoint(words_in(told))
