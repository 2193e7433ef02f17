"""A tracked value decides something, and no rule ever changes it.

The line that should count it up or set it is usually missing. With no `add 1 to round`, this is reported:

    track round: number
    lose when round > last_round

What is meant to stay as it is should be a `setting`, or a member without `track`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Expression
from ...dsl.model.types import FLAG, NUMBER
from ..evidence.names import is_named_in
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("never-changed", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    seen = subject.possible.value
    for field in (each for each in subject.components.fields if each.role == "tracked" and each.type in (NUMBER, FLAG)):
        uses = subject.uses[field]
        tests = [
            each
            for use in uses
            for each in (use, *subject.outline.around(use))
            if isinstance(each, Expression) and each.type is FLAG
        ]
        # A test that can only go one way has a check of its own.
        is_told = any(seen(each).low == seen(each).high and not seen(each).open for each in tests)
        if subject.changes[field] or not uses or is_told or is_named_in("scenarios", field.name, field.span):
            yield Vote(field.span, None)
        else:
            hint = "Add the rule that changes it, or declare it without `track`."
            message, related = f"No rule ever changes `{field.name}`.", (("it is read here", uses[0].span),)
            yield Vote(field.span, Diagnostic("never-changed", message, field.span, hint, related))
