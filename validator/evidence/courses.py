"""The course that a tracked value takes once play has begun."""

from __future__ import annotations

from collections.abc import Sequence

from ...dsl.model.code import Code, Constant, ForEach, Repeat, TakeAction
from ...dsl.model.types import FLAG, NUMBER, Field
from .changes import Change
from .outline import Outline
from .subject import Subject, once

_MOST_CALLS = 4


@once
def changes_in_play(subject: Subject, field: Field) -> list[Change]:
    return [each for each in subject.changes[field] if not subject.outline.is_preparation(each.line)]


@once
def only_goes_one_way(subject: Subject, field: Field) -> bool:
    """Whether play changes it, and never back toward where it began."""
    made = changes_in_play(subject, field)
    return bool(made) and all(_goes_onward(subject, field, each) for each in made)


@once
def only_runs_down(subject: Subject, field: Field) -> bool:
    """Whether it is a number that play takes from, and never adds to or sets."""
    made = changes_in_play(subject, field) if field.type is NUMBER else []
    return bool(made) and all(each.how == "subtract" and subject.possible.value(each.amount).low >= 0 for each in made)


def _goes_onward(subject: Subject, field: Field, change: Change) -> bool:
    amount = subject.possible.value(change.amount)
    if field.type is NUMBER:
        return change.how == "add" and amount.low >= 0
    if field.type.form in ("set", "list"):
        return change.line.span.text.startswith("add ")
    if field.type is FLAG:
        return isinstance(change.amount, Constant) and change.amount.value not in field.values.values()
    return field.type.form == "optional" and not amount.none and None in field.values.values()


def loops_around(outline: Outline, code: Code, depth: int = _MOST_CALLS) -> list[Repeat | ForEach]:
    """Those in which players act, that it or a call that leads to it stands in."""
    home = outline.home[code]
    own = [each for each in outline.around(code) if isinstance(each, Repeat | ForEach) and outline.waits(each)]
    callers: Sequence[Code] = outline.calls.get(home, [])[:_MOST_CALLS] if home and depth else []
    if home and home in outline.actions and depth:
        callers = [each for each in outline.every(TakeAction) if home.name in each.actions][:_MOST_CALLS]
    return own + [loop for each in callers for loop in loops_around(outline, each, depth - 1)]
