"""A tracked value is read or shown, and no rule ever changes it.

The line that should count it up or set it is usually missing. With no `add 1 to round`, this is reported:

    track round: number
    lose when round > last_round

What is meant to stay as it is should be a `setting`, or a member without `track`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Constant, Expression, Member, walk
from ...dsl.model.types import FLAG, NUMBER, Field
from ..evidence.names import is_named_in
from ..evidence.subject import Subject, once
from ..registry import Vote, check


@check("never-changed", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for field in (each for each in subject.components.fields if each.role == "tracked"):
        is_optional = field.type.form == "optional" and set(field.values.values()) == {None}
        is_a_thing = field.type.form == "thing" and not field.owner and subject.is_own(field.span)
        if field.type in (NUMBER, FLAG) or is_optional or is_a_thing:
            yield Vote(field.span, _judge(subject, field))


def _judge(subject: Subject, field: Field) -> Diagnostic | None:
    seen, starts = subject.possible.value, set(field.values.values())
    made = subject.changes[field]
    # Setting it back to where it began is no change.
    if not all(
        each.how == "set" and isinstance(each.amount, Constant) and {each.amount.value} == starts for each in made
    ):
        return None
    targets = {each.target for each in made}
    uses = [each for each in subject.uses[field] if each not in targets]
    tests = [
        each
        for use in uses
        for each in (use, *subject.outline.around(use))
        if isinstance(each, Expression) and each.type is FLAG
    ]
    # A test that can only go one way has a check of its own.
    is_told = any(seen(each).low == seen(each).high and not seen(each).open for each in tests)
    uses += _shown(subject).get(field, [])
    if not uses or is_told or is_named_in("scenarios", field.name, field.span):
        return None
    hint = "Add the rule that changes it, or declare it without `track`."
    related = (("it is read here", uses[0].span),)
    return Diagnostic("never-changed", f"No rule ever changes `{field.name}`.", field.span, hint, related)


@once
def _shown(subject: Subject) -> dict[Field, list[Member]]:
    return {each.field: [each] for each in walk(subject.ruleset.all_hints) if isinstance(each, Member)}
