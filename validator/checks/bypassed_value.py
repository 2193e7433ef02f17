"""A rule reads a number as it is printed, where the others ask the value that abilities change.

Those abilities then do nothing here. The last line is reported:

    value attack(beast: Beast) = beast.power
    ability Fury of Beast "has 2 more attack"
      add 2 to attack for owner

    action Charge(beast: me.arena)
      subtract beast.power from opponent(me).life

Messages, captions and strategies are left alone, and so are the lines of abilities and a pick by the highest or lowest.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Member, Message, Query, Return
from ...dsl.model.types import NUMBER
from ..evidence.changes import name_of
from ..evidence.subject import Subject
from ..registry import check


@check("bypassed-value", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    outline = subject.outline
    for value in subject.ruleset.modifiers:
        match value.body:
            case [Return(value=Member() as printed)] if printed.field.role == "printed" and printed.type is NUMBER:
                pass
            case _:
                continue
        if [name_of(each) for each in printed.children()] != value.parameters:
            continue
        for use in (each for each in subject.uses[printed.field] if subject.is_own(each.span)):
            home = outline.home[use]
            is_a_rule = home is not None and home.role in ("action", "procedure", "phase")
            pick = outline.nearest(use, Query)
            is_a_key = pick is not None and pick.test.body is use and pick.operator is not ops.EACH
            if is_a_rule and not is_a_key and not outline.nearest(use, Message):
                message = f"{use.quoted} leaves out what abilities do to `{value.name}`."
                related = (("that is defined here", value.span),)
                yield Diagnostic("bypassed-value", message, use.span, f"Use `{value.name}`.", related)
