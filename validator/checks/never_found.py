"""A rule looks among the pieces in play for one that is marked only as it leaves play.

`Coin` stands for the coins in play, and `all Coin` for those in the box too. If `Collect` sets `coin.taken` and removes
the coin, this never counts any:

    win when count(Coin where taken) >= 2
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Constant, Effect, Everything, Expression, Member, Query, Read
from ...dsl.model.types import FLAG, Field, Kind
from ..evidence.reading import operands_of
from ..evidence.removals import puts, removal_of
from ..evidence.subject import Subject
from ..registry import check


@check("never-found", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for query in subject.own(Query):
        pieces = query.source
        if query.operator is not ops.WHERE or not isinstance(pieces, Everything) or pieces.scope != "play":
            continue
        for test in _needed(query.test.body):
            is_of_the_item = (
                isinstance(test, Member) and isinstance(test.subject, Read) and test.subject.local is query.test.local
            )
            if (
                is_of_the_item
                and isinstance(test, Member)
                and (removal := _leaves_when_set(subject, test.field, pieces.kind))
            ):
                message = f"No {pieces.kind.name} in play is ever {test.quoted}: it leaves play as that is set."
                hint = f"Write `all {pieces.span.text}` to look in the box too."
                yield Diagnostic("never-found", message, pieces.span, hint, (("it leaves play here", removal.span),))


def _needed(condition: Expression) -> list[Expression]:
    return [part for each in operands_of(condition, ops.AND) for part in _needed(each)] or [condition]


def _leaves_when_set(subject: Subject, flag: Field, kind: Kind) -> Effect | None:
    if flag.type is not FLAG or flag.role != "tracked" or any(flag.values.values()) or not kind.is_piece:
        return None
    removals: list[Effect | None] = []
    for line in (each for each in subject.every(Assign) if isinstance(each.target, Member)):
        assert isinstance(line.target, Member)
        if line.target.field is flag and not (isinstance(line.value, Constant) and not line.value.value):
            home, owner = subject.outline.home.get(line), line.target.subject
            if not home or line not in home.body or not isinstance(owner, Read):
                return None
            removals.append(removal_of(subject, home.body[home.body.index(line) :], owner.local))
    return removals[0] if removals and all(removals) and not puts(subject.own(Effect), kind) else None
