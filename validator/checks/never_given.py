"""The rules read a column that no row of the table fills in.

Every row then has the default, and the rule does nothing. The value was usually left out, or written under another
column. If no spell has any `warding`, this is reported:

    kind Spell from "spells.yaml"
      warding: number = 0

A game with missions is left alone, since any of them may give it.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.types import FLAG, NUMBER
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("never-given", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    components = subject.components
    given = {field for field, _ in components.value_at}
    for field in (each for each in components.fields if each.role == "printed" and each.type in (NUMBER, FLAG)):
        kind, uses = field.owner, subject.uses[field]
        is_blank = field not in given and not any(field.values.values())
        is_settled = subject.is_own(field.span) and not subject.ruleset.mission
        if kind and len(kind.all_rows) > 1 and not kind.is_phrase and is_blank and is_settled and uses:
            message, related = f"No {kind.name} is given any `{field.name}`.", (("it is read here", uses[0].span),)
            hint = "Give it to a row, or delete it."
            yield Vote(field.span, Diagnostic("never-given", message, field.span, hint, related))
        else:
            yield Vote(field.span, None)
