"""The game lasts one round more, or one fewer, than its setting says.

Lint counts from where the counter starts, where it goes up, and how it is tested. With `track day: number`, which
starts at 0, this plays 11 days when `last_day` is 10:

    while day <= last_day
      add 1 to day

So does `for each day in 0..days`, since both ends of a range count.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, ForEach, If, Member, Repeat, Statement, Step
from ...dsl.model.rules import Ending
from ...dsl.wording import plural
from ..evidence.purses import is_tracked_number
from ..evidence.reading import both_ways, called, operands_of, vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_PERIODS, _LAST = vocabulary("periods"), vocabulary("last_of")


@check("round-count", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for test in subject.own_operations(*ops.ORDERINGS, ops.EQUAL):
        for counter, sign, limit in both_ways(test):
            length = subject.fixed(limit)
            if isinstance(counter, Member) and length and _is_the_length(called(limit), called(counter)):
                played = _rounds_played(subject, test, counter, sign, length)
                yield _vote(test, called(limit), length, played)
    for loop in subject.own(ForEach):
        ends = operands_of(loop.source, ops.RANGE)
        length = subject.fixed(ends[1]) if ends and _is_the_length(called(ends[1]), loop.local.name) else None
        if length:
            yield _vote(loop.source, called(ends[1]), length, length + (subject.fixed(ends[0]) == 0))


def _vote(code: Code, setting: str, length: int, played: int | None) -> Vote:
    message = f"This goes round {played} times, and `{setting}` is {length}."
    found = Diagnostic("round-count", message, code.span, "Change the test, or where the count starts.")
    return Vote(code.span, found if played is not None and abs(played - length) == 1 else None)


def _is_the_length(setting: str, counter: str) -> bool:
    """As `rounds` and `last_round` are of `round`."""
    words, own = set(words_in(setting)) - _LAST, set(words_in(counter))
    return bool(words) and (words == own & _PERIODS or setting == plural(counter))


def _rounds_played(subject: Subject, test: Code, counter: Member, sign: ops.Operator, length: int) -> int | None:
    outline, field = subject.outline, counter.field
    steps = subject.changes[field]
    if not is_tracked_number(field) or field.owner or len(steps) != 1:
        return None
    if steps[0].how != "add" or subject.fixed(steps[0].amount) != 1:
        return None
    step, whole = _whole_line(subject, steps[0].line), outline.parent.get(test)
    while operands_of(whole, ops.AND, ops.OR):
        whole = outline.parent.get(whole) if whole else None
    lines = outline.block_of(step)
    waits = [at for at, line in enumerate(lines) if outline.waits(line)]
    if not waits or isinstance(outline.parent.get(step), If):
        return None
    if isinstance(whole, Repeat) and sign in (ops.LESS, ops.AT_MOST) and _is_a_pass_of(subject, step, whole):
        return length + (sign is ops.AT_MOST) - field.values[0]
    if sign not in (ops.MORE, ops.AT_LEAST, ops.EQUAL):
        return None
    stepped_at = lines.index(step)
    if isinstance(whole, Ending):
        tested_at = stepped_at
    elif isinstance(whole, If) and whole in lines and subject.ends_the_game([*whole.then]):
        tested_at = lines.index(whole)
    else:
        return None
    last_pass = length + (sign is ops.MORE) - field.values[0] + (tested_at < stepped_at)
    return last_pass if tested_at > waits[-1] else last_pass - 1 if tested_at < waits[0] else None


def _whole_line(subject: Subject, line: Code) -> Statement:
    outer = subject.outline.parent.get(line)
    whole = outer if isinstance(outer, Step) else line
    assert isinstance(whole, Statement)
    return whole


def _is_a_pass_of(subject: Subject, step: Statement, loop: Repeat) -> bool:
    """Whether it runs just once on each pass, there or in the phase that the loop calls."""
    outline = subject.outline
    if step in outline.parent or not (home := outline.home[step]):
        return step in loop.body
    return [outline.parent[each] in loop.body for each in outline.calls.get(home, ())] == [True]
