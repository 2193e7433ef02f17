"""A player can pick themselves as their own opponent.

Lint goes by the name of what is picked, and by a payment between the two. This is reported:

    action Rob(victim: Player)

Write `victim: Player except me`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Choose, Constant, Everything, Expression, ForEach, Local, Read, walk
from ...dsl.model.rules import Parameter
from ...dsl.model.types import FLAG
from ..evidence.changes import name_of
from ..evidence.reading import both_ways, vocabulary, words_in, written
from ..evidence.subject import Subject
from ..registry import check

_OTHERS = vocabulary("others")


@check("self-target", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    picks: list[tuple[Local, Expression]] = [(each.local, each.domain) for each in subject.own(Parameter)]
    picks += ((each.local, each.candidates) for each in subject.own(Choose))
    picks += ((each.local, each.source) for each in subject.own(ForEach))
    for local, among in picks:
        is_everyone = isinstance(among, Everything) and not among.row
        if is_everyone and (me := _the_one(subject, among, local)):
            uses = (each for each in subject.outline.every(Read) if each.local is local)
            is_another = not _OTHERS.isdisjoint(words_in(local.name)) or _is_paid(subject, among, local, me)
            if is_another and not any(_is_held_against(subject, each, me) for each in uses):
                hint = f"Write `{among.span.text} except {me.name}`."
                yield Diagnostic("self-target", f"`{local.name}` can be `{me.name}`.", among.span, hint)


def _the_one(subject: Subject, among: Expression, other: Local) -> Local | None:
    """Whom the rule is about: whoever acts, or its only parameter of that type."""
    action, home = subject.outline.action_of(among), subject.outline.home[among]
    given = [action.me] if action else home.parameters if home else []
    alike = [each for each in given if each.type is other.type and (action or each.type.is_thing("Player"))]
    return alike[0] if len(alike) == 1 else None


def _is_paid(subject: Subject, among: Expression, picked: Local, me: Local) -> bool:
    """Whether an action has it and the actor give something to each other."""
    action, ends = subject.outline.action_of(among), (rf"{picked.name}\.\w+", rf"{me.name}\.\w+")
    is_picked = action is not None and isinstance(subject.outline.parent.get(among), Parameter)
    lines = walk(action.effect.body) if action and is_picked else ()
    return any(re.search(rf"^give .* from {a} to {b}$", written(each)) for each in lines for a, b in (ends, ends[::-1]))


def _is_held_against(subject: Subject, use: Read, me: Local) -> bool:
    """Whether it stands in a test that names `me` too. To ask how near the two are does not tell them apart."""
    tests = (each for each in subject.outline.around(use) if isinstance(each, Expression) and each.type is FLAG)
    test = next(tests, None)
    is_nearness = any(
        sign in (ops.AT_MOST, ops.LESS) and isinstance(limit, Constant) for _, sign, limit in both_ways(test or use)
    )
    return not is_nearness and any(name_of(each) is me for each in walk([test]))
