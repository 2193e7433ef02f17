"""Nothing can end the game.

A game needs `win`, `lose`, `tie` or `rank by`, as a statement or with `when`. With none that can happen, this is
reported:

    phase Play
      repeat
        Turn
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import End
from ..evidence.subject import Subject
from ..registry import check


@check("no-way-to-end", "error")
def find(subject: Subject) -> Iterator[Diagnostic]:
    ends = subject.every(End)
    if not any(each in subject.possible.reached for each in ends):
        hint = "" if ends else "Add a line such as `win when ...` or `rank by highest score when ...`."
        related = tuple(("this never happens", each.span) for each in ends[:3])
        yield Diagnostic(
            "no-way-to-end", "This game has no way to end.", subject.ruleset.routines["Play"].span, hint, related
        )
