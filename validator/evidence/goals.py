"""For each ending, action and branch: how near a position is to it, so that a search can steer there."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce

from ...dsl import operators as ops
from ...dsl.checking.conversions import operation
from ...dsl.checking.instinct import free_names, only_looks
from ...dsl.model.code import Everything, Expression, If, Lambda, Query, Return, Routine
from ...dsl.model.rules import Ending, Requirement
from ...dsl.model.types import FLAG, NUMBER, list_of
from ...dsl.sources import Span
from .reading import parts
from .subject import Subject


def goals_in(subject: Subject) -> dict[Span, Routine]:
    """By the place of the mark that coverage gives it."""
    found: dict[Span, Routine] = {}
    for span, conditions in _guarded(subject):
        tests = [test for each in conditions for test in parts(each) if _can_be_asked(test)]
        if tests:
            nearness = operation(ops.NEARNESS, NUMBER, _of_anyone(tests))
            found[span] = Routine("goal", "strategy", span, [], NUMBER, [Return(span, nearness)])
    return found


def _guarded(subject: Subject) -> Iterator[tuple[Span, list[Expression]]]:
    yield from ((each.span, [each.condition]) for each in subject.own(Ending))
    for arm in subject.own(If):
        yield from ((line.span, [arm.condition]) for line in (*arm.then[:1], *arm.then[-1:]))
    for action in (each for each in subject.ruleset.actions.values() if subject.is_own(each.span)):
        yield action.effect.span, [each.condition for each in action.gates if isinstance(each, Requirement)]


def _can_be_asked(test: Expression) -> bool:
    names = free_names(test)
    return only_looks(test) and len(names) <= 1 and all(each.type.form == "thing" for each in names)


def _of_anyone(tests: list[Expression]) -> Expression:
    """Those that are about the same thing, if about any, asked of whichever is nearest."""
    name = next((name for each in tests for name in free_names(each)), None)
    whole = reduce(lambda a, b: operation(ops.AND, FLAG, a, b), (each for each in tests if free_names(each) <= {name}))
    if name is None:
        return whole
    things = Everything(whole.span, list_of(name.type), name.type.kind)
    return operation(ops.ANY, FLAG, Query(whole.span, things.type, ops.WHERE, things, Lambda(whole.span, name, whole)))
