"""Nothing can take a piece off the board, although the game needs that or does it for the others of its kind.

An ending may wait for the last of them to go. Or the rule that removes them may never fit this one: if no weapon deals
more than 2 damage, a Monster with armour 3 is reported here:

    remove Monster in me.zone where armour <= weapon.damage

A piece that the rules name outright is taken to be a special case.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Everything, Expression, Operation
from ...dsl.model.types import Kind
from ..evidence.subject import Subject
from ..possible.ledger import ON_THE_BOARD, PUT_AWAY, REMOVED
from ..possible.values import mask
from ..registry import Vote, check


@check("unremovable", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    possible = subject.possible
    placed, removed = possible.read(ON_THE_BOARD).ids, possible.read(REMOVED).ids
    leaving, named = (
        removed | possible.read(PUT_AWAY).ids,
        subject.named_in(subject.ruleset.all_code),
    )
    awaited = {
        kind: ending
        for ending in subject.ruleset.endings
        for each in subject.calls.reach([ending.condition])
        if isinstance(each, Expression) and (kind := _none_left(each))
    }
    for kind, ending in awaited.items():
        rows = subject.rows_of(placed & possible.printed.ids(kind) & ~removed)
        message = f"This waits until no {kind.name} is in play, but nothing removes {rows[0].name if rows else ''}."
        found = Diagnostic("unremovable", message, ending.span, "A piece leaves play only by `remove`.")
        yield Vote((ending.span, kind.name), found if rows else None)
    for kind in subject.components.kinds.values():
        rows = [row for row in kind.rows if placed & mask(row.ids) and awaited.keys().isdisjoint(kind.lineage)]
        stuck = {row for row in rows if not (leaving | named) & mask(row.ids)}
        others = sum(bool(leaving & mask(row.ids)) for row in rows)
        for row in rows:
            message = f"Nothing can take `{row.name}` off the board, as it can any other {kind.name}."
            hint = "Compare its values with the condition of the rule that removes them."
            found = Diagnostic("unremovable", message, row.span, hint)
            yield Vote(row.span, found if row in stuck and others > len(stuck) else None)


def _none_left(test: Expression) -> Kind | None:
    """The kind in `no Kind`."""
    if isinstance(test, Operation) and test.operator is ops.NOT and isinstance(inner := test.operands[0], Operation):
        things = inner.operands[0] if inner.operator is ops.ANY else None
        if isinstance(things, Everything) and things.kind.is_piece and things.scope == "play" and not things.row:
            return things.kind
    return None
