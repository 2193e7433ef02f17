"""A row has a number that no rule can read for that row.

A flag or a sort that would lead to the rule is usually missing from it. If `air_lost` is read only for what
`is_dangerous`, this is reported:

    Reef Shark: {air_lost: 4}
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Member, Message
from ...dsl.model.types import NUMBER, Field
from ..evidence.subject import Subject
from ..evidence.tables import columns
from ..possible.ledger import IN_PLAY
from ..registry import Vote, check


@check("unread-cell", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for kind, field, cells in columns(subject):
        given = [each for each in cells if each.value] if field.type is NUMBER and field.role == "printed" else []
        # A column that every row fills in is part of what they are, and may well be idle on some.
        if not kind.is_piece or len(given) in (0, len(kind.rows)):
            continue
        read, in_play = _readers(subject, field), subject.possible.read(IN_PLAY).ids
        unread = [each for each in given if (in_play & ~read) >> each.row.id & 1]
        for cell in given:
            message = f"No rule can read the {field.name} of `{cell.row.name}`, as it does for the others."
            found = Diagnostic("unread-cell", message, cell.span, "Does the row lack a flag that they have?")
            yield Vote(cell.span, found if unread == [cell] != given else None)


def _readers(subject: Subject, field: Field) -> int:
    """The things that it can be read of."""
    ids = 0
    for use in (each for each in subject.every(Member) if each.field is field and each.subject):
        seen = subject.possible.value(use.subject or use)
        is_in_play = use in subject.outline.home
        ids |= seen.ids if is_in_play and not subject.outline.nearest(use, Message) else 0
        ids |= -seen.open
    return ids
