"""The course that a tracked value takes once play has begun."""

from __future__ import annotations

from ...dsl.model.code import Constant
from ...dsl.model.types import FLAG, NUMBER, Field
from .changes import Change
from .subject import Subject, once


@once
def changes_in_play(subject: Subject, field: Field) -> list[Change]:
    return [each for each in subject.changes[field] if not subject.outline.is_preparation(each.line)]


@once
def only_goes_one_way(subject: Subject, field: Field) -> bool:
    """Whether play changes it, and never back toward where it began."""
    made = changes_in_play(subject, field)
    return bool(made) and all(_goes_onward(subject, field, each) for each in made)


def _goes_onward(subject: Subject, field: Field, change: Change) -> bool:
    amount = subject.possible.value(change.amount)
    if field.type is NUMBER:
        return change.how == "add" and amount.low >= 0
    if field.type.form in ("set", "list"):
        return change.line.span.text.startswith("add ")
    if field.type is FLAG:
        return isinstance(change.amount, Constant) and change.amount.value not in field.values.values()
    return field.type.form == "optional" and not amount.none and None in field.values.values()
