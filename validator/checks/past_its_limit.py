"""A least or starting value is larger than the most that goes with it.

Lint pairs settings, and columns, by their names. Together these are reported:

    setting start_oil: number = 16
    setting max_oil: number = 10

So is a gain with no cap, for a number such as `health` that starts at `full_health`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.types import NUMBER, Field
from ..evidence.changes import name_of
from ..evidence.courses import changes_in_play
from ..evidence.reading import vocabulary, words_in
from ..evidence.subject import Subject
from ..evidence.watching import bounds_in
from ..registry import check

_LOWER = vocabulary("lower_bounds")
_UPPER = vocabulary("upper_bounds")


@check("past-its-limit", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    components = subject.components
    numbers = [each for each in components.fields if each.type is NUMBER and each.role != "pile"]
    by_stem: dict[frozenset[str], list[Field]] = {}
    for each in numbers:
        words = frozenset(words_in(each.name))
        if each.role == "tracked" or words & _LOWER:
            by_stem.setdefault(words - _LOWER, []).append(each)
    for upper in (each for each in numbers if each.role == "printed" and not _UPPER.isdisjoint(words_in(each.name))):
        fellows = by_stem.get(frozenset(words_in(upper.name)) - _UPPER, ())
        for lower in (each for each in fellows if upper.owner in (each.owner, None)):
            for id, value in lower.values.items():
                # A limit of 0 often stands for none.
                if 0 < (most := upper.values.get(id if upper.owner else 0, 0)) < value:
                    span = components.value_at.get((lower, id and components.rows[id].id), lower.span)
                    message = f"`{lower.name}` is {value}, which is more than `{upper.name}` at {most}."
                    yield Diagnostic(
                        "past-its-limit", message, span, "Are the two swapped?", (("it is here", upper.span),)
                    )
                    break
    yield from _uncapped(subject)


def _uncapped(subject: Subject) -> Iterator[Diagnostic]:
    """A number that starts at its limit, and a gain that nothing holds back."""
    for bound in (each for each in bounds_in(subject) if each.limit and subject.is_own(each.field.span)):
        number, limit = bound.field, bound.limit
        assert limit is not None
        starts_full = set(number.values.values()) == set(limit.values.values())
        if starts_full and not any(subject.outline.home[each] for each in subject.uses[limit]):
            gains = (each for each in changes_in_play(subject, number) if each.how == "add")
            for gain in (each for each in gains if subject.possible.value(each.amount).high > 0):
                guards = (each for tests in subject.outline.guards_from_afar(gain.line) for each in tests)
                if number not in map(name_of, subject.calls.reach([gain.amount, *guards])):
                    message = f"This can take `{number.name}` past `{limit.name}`, where it starts."
                    hint, related = f"Stop it with `min({limit.name}, ...)`.", (("it is here", limit.span),)
                    yield Diagnostic("past-its-limit", message, gain.line.span, hint, related)
