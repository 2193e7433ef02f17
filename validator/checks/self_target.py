"""A player can pick themselves as their own opponent.

Lint goes by the name of what is picked. This is reported:

    action Rob(victim: Player)

Write `victim: Player except me`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Choose, Everything, Expression, ForEach, Local, Read, walk
from ...dsl.model.rules import Parameter
from ...dsl.model.types import FLAG
from ..evidence.changes import name_of
from ..evidence.reading import vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import check

_OTHERS = vocabulary("others")


@check("self-target", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    picks: list[tuple[Local, Expression]] = [(each.local, each.domain) for each in subject.own(Parameter)]
    picks += ((each.local, each.candidates) for each in subject.own(Choose))
    picks += ((each.local, each.source) for each in subject.own(ForEach))
    for local, among in picks:
        is_everyone = isinstance(among, Everything) and not among.row and not _OTHERS.isdisjoint(words_in(local.name))
        if is_everyone and (me := _the_one(subject, among, local)):
            uses = (each for each in subject.outline.every(Read) if each.local is local)
            if not any(_is_held_against(subject, each, me) for each in uses):
                hint = f"Write `{among.span.text} except {me.name}`."
                yield Diagnostic("self-target", f"`{local.name}` can be `{me.name}`.", among.span, hint)


def _the_one(subject: Subject, among: Expression, other: Local) -> Local | None:
    """Whom the rule is about: whoever acts, or its only parameter of that type."""
    action, home = subject.outline.action_of(among), subject.outline.home[among]
    given = [action.me] if action else home.parameters if home else []
    alike = [each for each in given if each.type is other.type and (action or each.type.is_thing("Player"))]
    return alike[0] if len(alike) == 1 else None


def _is_held_against(subject: Subject, use: Read, me: Local) -> bool:
    """Whether it stands in a test that names `me` too."""
    test = next(
        (each for each in subject.outline.around(use) if isinstance(each, Expression) and each.type is FLAG), None
    )
    return any(name_of(each) is me for each in walk([test]))
