"""A value is kept up, and decides nothing but itself.

The rule that it is there for is usually missing. With no action that costs coal, this is reported:

    action Load
      require me.coal < 3 else "the bunker is full"
      add 1 to me.coal

So is a door that can be unlocked, in a game where nothing goes `through (not locked) edges`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Code, If, Member, Message, walk
from ...dsl.model.rules import Hint, Requirement
from ...dsl.model.types import FLAG, NUMBER, Field
from ..evidence.changes import name_of
from ..evidence.courses import changes_in_play
from ..evidence.reading import deeds_in
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("idle-value", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    ruleset = subject.ruleset
    claims = (each for each in ruleset.commentary() if not isinstance(each, Hint))
    consulted = set(map(name_of, walk([*ruleset.advice(), *claims])))
    for field in (each for each in subject.components.fields if each.role == "tracked" and subject.is_own(each.span)):
        is_idle = field.type in (NUMBER, FLAG) and field not in consulted and _is_idle(subject, field)
        message = f"`{field.name}` is kept up, and decides nothing but itself."
        found = Diagnostic("idle-value", message, field.span, "Is a cost, or a test of it, missing?")
        yield Vote(field.span, found if is_idle else None)


def _is_idle(subject: Subject, field: Field) -> bool:
    made = changes_in_play(subject, field)
    if not made or not all(isinstance(each.line, Assign) for each in made):
        return False
    # A count that is set back limits how often its action is taken in a row.
    if field.type is NUMBER and not field.owner and {each.how for each in made} == {"add", "set"}:
        return False
    # What is only added to is `unused`, and a count that is shown may be there to be shown.
    plain = {each for change in subject.changes[field] for each in change.line.children()[:1]}
    plain.update(each for change in made if change.how != "set" for each in change.line.children()[1].children()[:1])
    uses = [each for each in subject.uses[field] if each not in plain and not subject.outline.nearest(each, Message)]
    return bool(uses) and all(_serves_only_itself(subject, each) for each in uses)


def _serves_only_itself(subject: Subject, use: Member) -> bool:
    outline, line = subject.outline, subject.outline.nearest(use, Assign, If, Requirement)
    action = outline.action_of(use)
    if isinstance(line, Requirement) and action and action.effect not in subject.ruleset.listeners:
        lines = [*action.effect.body]
        # Forcing a door may have its price, but what a door is for is to keep someone out.
        if use.field.owner and use.field.owner.name == "Edge" and use.type is FLAG:
            return any(_changes(each, use.field) for each in walk(lines))
    elif isinstance(line, If) and use in walk([line.condition]):
        lines = [*line.then, *line.otherwise]
    else:
        return line is not None and _changes(line, use.field)
    deeds = deeds_in(lines)
    return bool(deeds) and all(_changes(each, use.field) for each in deeds)


def _changes(line: Code, field: Field) -> bool:
    return isinstance(line, Assign) and name_of(line.target) is field
