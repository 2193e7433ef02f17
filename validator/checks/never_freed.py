"""A space fills up, and no rule ever frees it.

The step that takes the workers back is usually missing. With no line that sets `worker` to none, this is reported:

    action Labour(site: Workplace)
      require site.worker is none else "{site} is taken"
      set site.worker to me

It is left alone if anything but a requirement reads who is there, as scoring a claim does. So is a flag, which may well
mean "searched".
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Member, walk
from ...dsl.model.rules import Gate, Parameter
from ..evidence.courses import changes_in_play, only_goes_one_way
from ..evidence.deeds import deeds_to
from ..evidence.reading import both_ways, operands_of
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("never-freed", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    outline = subject.outline
    for field in (each for each in subject.components.fields if each.role == "tracked" and subject.is_own(each.span)):
        is_of_a_space = not field.owner.type.is_thing("Player") if field.owner else field.type.form == "counts"
        if not is_of_a_space or not (field.type.form in ("number", "counts") or field.type.present.is_thing("Player")):
            continue
        made = changes_in_play(subject, field)
        uses = set(subject.uses[field]).difference(walk(each.line for each in made))
        deeds = [each.how for each in deeds_to(subject, field)]
        only_fills = set(deeds) == {"add"} if field.type.form == "counts" else only_goes_one_way(subject, field)
        is_filled = only_fills and all(outline.only_serves(each.line, outline.action_of) for each in made)
        is_asked = partial(outline.only_serves, is_served=lambda each: outline.nearest(each, Gate, Parameter))
        if is_filled and uses and all(map(is_asked, uses)) and not any(_opens_a_way(subject, each) for each in uses):
            space = field.owner or field.type.item
            message = f"Nothing frees `{field.name}` again, so each {space} is taken for good."
            hint, related = "Set it back where each round begins.", (("it is taken here", made[0].line.span),)
            yield Vote(field.span, Diagnostic("never-freed", message, field.span, hint, related))
        else:
            yield Vote(field.span, None)


def _opens_a_way(subject: Subject, use: Member) -> bool:
    """As a level does, which must be high enough."""
    test = subject.outline.parent.get(use, use)
    is_enough = any(each.left is use and each.sign in (ops.AT_LEAST, ops.MORE) for each in both_ways(test))
    return is_enough and not any(operands_of(each, ops.NOT) for each in subject.outline.around(test))
