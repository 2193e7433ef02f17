"""Of several like lines, one was only half changed when it was copied.

The second of these pays the cost in wood from the stone, and nothing uses `stone_cost`:

    subtract building.wood_cost from me.wood
    subtract building.wood_cost from me.stone
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Expression, Member
from ...dsl.model.rules import Cost
from ...dsl.model.types import Field
from ..evidence.changes import change_by
from ..evidence.reading import both_ways, words_in
from ..evidence.subject import Subject
from ..registry import check

_MOST = 40


@check("crossed-names", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    changes = filter(None, map(change_by, (*subject.own(Assign), *subject.own(Cost))))
    pairs: list[tuple[Expression, Expression]] = [(each.target, each.amount) for each in changes]
    pairs += ((left, right) for each in subject.own_operations(*ops.ORDERINGS) for left, _, right in both_ways(each))
    by_rule: dict[object, list[tuple[Field, Member]]] = {}
    for held, given in pairs:
        if isinstance(held, Member) and isinstance(given, Member) and given.field.role == "printed" != held.field.role:
            by_rule.setdefault(subject.outline.home[held], []).append((held.field, given))
    for found in (each[:_MOST] for each in by_rule.values()):
        for (held, given), (other, same) in permutations(found, 2):
            meant = _counterpart(subject, given.field, other, held) if same.field is given.field else None
            near = (each.field for one, each in found if one is held and abs(each.span.line - given.span.line) < 3)
            if meant and meant not in near:
                message = f"`{given.field.name}` goes with `{other.name}`, and here it is used for `{held.name}`."
                related = (("as it is here", same.span),)
                yield Diagnostic("crossed-names", message, given.span, f"Should it be `{meant.name}`?", related)


def _counterpart(subject: Subject, given: Field, matched: Field, held: Field) -> Field | None:
    """What is to `held` as `given` is to `matched`."""
    words, old, new = (words_in(each.name) for each in (given, matched, held))
    if len(old) != 1 or old[0] not in words or old == new:
        return None
    wanted = tuple(word for each in words for word in (new if each == old[0] else (each,)))
    members = given.owner.all_members if given.owner else subject.components.shared
    return next((each for each in members.values() if words_in(each.name) == wanted), None)
