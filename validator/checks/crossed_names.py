"""Of several like lines, one was only half changed when it was copied.

The second of these pays the cost in wood from the stone, and nothing uses `stone_cost`:

    subtract building.wood_cost from me.wood
    subtract building.wood_cost from me.stone

So is a number that is tested against one limit, and filled up to another.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Expression, ForEach, Member, walk
from ...dsl.model.rules import Cost
from ...dsl.model.types import Field
from ..evidence.changes import change_by, name_of
from ..evidence.reading import both_ways, operands_of, parts, words_in, written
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
    yield from _other_limits(subject)
    yield from _other_owners(subject)


def _other_owners(subject: Subject) -> Iterator[Diagnostic]:
    """In a loop, one thing's number is set to the next thing's, plus or minus something."""
    for line in subject.own(Assign):
        loop, target = subject.outline.parent.get(line), line.target
        if (
            not isinstance(loop, ForEach)
            or not isinstance(target, Member)
            or loop.local in map(name_of, walk([target]))
        ):
            continue
        sums = [operands_of(each, ops.ADD, ops.SUBTRACT) for each in walk([line.value])]
        read = [each for each in walk([line.value]) if name_of(each) is target.field]
        if (
            len(read) == 1
            and [*map(name_of, read[0].children())] == [loop.local]
            and any(read[0] in each for each in sums)
        ):
            message = f"This works on `{written(read[0])}`, and keeps the result in {target.quoted}."
            yield Diagnostic("crossed-names", message, target.span, f"Should it be `{written(read[0])}`?")


def _other_limits(subject: Subject) -> Iterator[Diagnostic]:
    """A number is found to be under one limit, and is then filled up to another."""
    for condition, lines in subject.conditions_with_lines:
        for number, sign, limit in (each for test in parts(condition) for each in both_ways(test)):
            fills = (each for each in map(change_by, lines) if each and written(each.target) == written(number))
            for given in (each.amount for each in fills if each.how == "set" and sign is ops.LESS):
                given = next((each for each in operands_of(given, ops.MIN_OF) if _is_printed(each)), given)
                if _is_printed(limit) and _is_printed(given) and name_of(given) is not name_of(limit):
                    message = f"{number.quoted} is tested against {limit.quoted}, and filled to {given.quoted}."
                    yield Diagnostic("crossed-names", message, given.span, "Change one of the two.")


def _is_printed(value: Expression) -> bool:
    return isinstance(value, Member) and value.field.role == "printed"


def _counterpart(subject: Subject, given: Field, matched: Field, held: Field) -> Field | None:
    """What is to `held` as `given` is to `matched`."""
    words, old, new = (words_in(each.name) for each in (given, matched, held))
    if len(old) != 1 or old[0] not in words or old == new:
        return None
    wanted = tuple(word for each in words for word in (new if each == old[0] else (each,)))
    members = given.owner.all_members if given.owner else subject.components.shared
    return next((each for each in members.values() if words_in(each.name) == wanted), None)
