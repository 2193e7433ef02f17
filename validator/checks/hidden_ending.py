"""An ending can never happen, because another is checked first and holds whenever it does.

Defeats are checked first, then victories, ties and rankings, each in the order written. The second of these is
reported:

    win when score >= 10 because "you scrape through"
    win when score >= 20 because "you triumph"
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Expression
from ...dsl.model.rules import in_order_of_checking
from ..evidence.reading import implies, operands_of
from ..evidence.subject import Subject
from ..registry import Vote, check

_MOST = 60


@check("hidden-ending", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    def fixed(value: Expression) -> int | None:
        match [*map(fixed, operands_of(value, ops.ADD, ops.SUBTRACT))]:
            case int(first), int(second):
                return first + second if operands_of(value, ops.ADD) else first - second
            case _:
                return subject.fixed(value)

    endings = in_order_of_checking(subject.ruleset.endings)[:_MOST]
    for at, ending in enumerate(endings):
        first = next((each for each in endings[:at] if implies(ending.condition, each.condition, fixed)), None)
        if first is None:
            yield Vote(ending.span, None)
            continue
        message = "This ending never happens: whenever it holds, so does one that is checked before it."
        hint = "Narrow the other, or put this one first. Defeats are always checked first, then victories and ties."
        yield Vote(
            ending.span, Diagnostic("hidden-ending", message, ending.span, hint, (("this comes first", first.span),))
        )
