"""Two rows of a table are alike in all but name.

One is often a copy that was never filled in, or the old name of the other. These are reported:

    Knight: {attack: 2, health: 3}
    Rider: {attack: 2, health: 3}

Rows are left alone when the rules name both, when they give fewer than two values, when other rows are alike too,
or when they are numbered, as `Gate A` and `Gate B` are.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.types import Row
from ..evidence.subject import Subject
from ..possible.values import mask
from ..registry import Vote, check


@check("twin-rows", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    components, named = subject.components, subject.named_in(subject.code)
    for hint in subject.ruleset.hints:
        named |= mask(hint.ids) if hint.ids and len({components.rows[each] for each in hint.ids}) == 1 else 0
    mission = subject.ruleset.mission
    in_data = {each for span, each in components.named_in_data if span.source is mission}
    for kind in (each for each in components.kinds.values() if each.is_piece):
        fields = [each for each in kind.all_members.values() if each.role != "pile" and each.name != "name"]
        alike: dict[tuple[Any, ...], list[Row]] = {}
        for row in kind.rows:
            if sum((field, row.id) in components.value_at for field in fields if field.name != "home") >= 2:
                alike.setdefault(tuple(field.values[row.id] for field in fields), []).append(row)
        pairs = [rows for rows in alike.values() if len(rows) == 2 and not _are_a_set(*rows)]
        unnamed = [rows for rows in pairs if not named >> rows[0].id & named >> rows[1].id & 1]
        # A mission's boss may be one of the game's own under a name that its goals use.
        unnamed = [[a, b] for a, b in unnamed if not (b in in_data and b.span.source is mission is not a.span.source)]
        for first, second in pairs:
            message = f"`{second.name}` is the same as `{first.name}` in all but name."
            hint = "Give it its own values, or keep one row and add up the copies."
            twins = Diagnostic("twin-rows", message, second.span, hint, (("the other row", first.span),))
            yield Vote(second.span, twins if unnamed == [[first, second]] else None)


def _are_a_set(first: Row, second: Row) -> bool:
    one, other = (re.fullmatch(r"(.+) ([A-Z]|\d+|II)", each.name) for each in (first, second))
    return bool(one and other and one[1] == other[1])
