"""One row asks for more than can ever be rolled or had, while the others do not.

With `if sum(roll(1)) >= monster.armour`, this row is reported:

    Wight: {armour: 7}

So is a listed square or round that lies beyond the end of the game. With `--deep`, so is the dearest row of a
table if no game could ever take the action with it, though all the others could be taken often.
99 is taken to mean "never", and is left alone.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Constant,
    Expression,
    If,
    Member,
    Operation,
    is_chance,
    reads_state,
    walk,
)
from ...dsl.model.rules import Action, Cost, Ending, Requirement
from ...dsl.model.types import NUMBER, Field, Row
from ...dsl.sources import Span
from ..evidence.changes import name_of
from ..evidence.deep import DeepPlay
from ..evidence.reading import both_ways, operands_of
from ..evidence.subject import Subject, once
from ..registry import Vote, check

_NEVER, _OFTEN = 99, 12


@check("out-of-reach", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    seen = subject.possible.value
    for test in (each for each in subject.outline.every(Operation) if each.operator in (ops.AT_LEAST, ops.AT_MOST)):
        for got, sign, needed in both_ways(test):
            if (
                sign is ops.AT_LEAST
                and isinstance(needed, Member)
                and _is_a_column(needed)
                and _is_rolled(subject, got)
            ):
                rows, most = subject.rows_of(seen(needed.subject or needed).ids), seen(got).high
                over = [row for row in rows if most < needed.field.values[row.id]]
                for row in over if len(over) == 1 < len(rows) and needed.field.values[over[0].id] < _NEVER else ():
                    message = (
                        f"`{row.name}` needs {needed.field.values[row.id]}, and {got.quoted} is never over {most}."
                    )
                    span = _cell(subject, needed.field, row)
                    yield Vote(span, Diagnostic("out-of-reach", message, span, "", (("it is tested here", test.span),)))
            elif sign is ops.AT_LEAST and seen(got).dense and subject.is_own(test.span):
                for mark in (each for each in _alternatives(subject, needed) if seen(got).high < each.value < _NEVER):
                    message = f"This needs {mark.value}, and {got.quoted} is never over {seen(got).high}."
                    yield Vote(
                        mark.span,
                        Diagnostic("out-of-reach", message, mark.span, "", (("it is tested here", test.span),)),
                    )
    for test in (each for each in subject.outline.every(Operation) if each.operator is ops.CONTAINS):
        places, counter = test.operands
        if (
            isinstance(counter, Member)
            and counter.type is NUMBER
            and not any(map(reads_state, subject.calls.reach([places])))
        ):
            goals = _goals(subject, counter.field)
            if goals and seen(places).item.low <= max(goals) < seen(places).item.high < _NEVER:
                message = f"{places.quoted} has a {seen(places).item.high}, and the game ends at {max(goals)}."
                yield Vote(places.span, Diagnostic("out-of-reach", message, places.span, "Are two digits swapped?"))


def _alternatives(subject: Subject, value: Expression) -> list[Constant]:
    """The numbers that a value such as `if target.is_hidden then 5 else 4` chooses from."""
    return [each for each in operands_of(subject.result_of(value), ops.IF)[1:] if isinstance(each, Constant)]


def _is_rolled(subject: Subject, value: Expression) -> bool:
    """Whether its highest is known: each number up to that comes up, or it is a roll with a bonus."""
    terms = operands_of(value, ops.ADD)
    return subject.possible.value(value).dense or any(any(map(is_chance, subject.sources_of(each))) for each in terms)


@once
def _goals(subject: Subject, counter: Field) -> list[int]:
    """The values at which it ends the game."""
    found: list[int] = []
    for use in subject.uses[counter]:
        whole = [each for each in subject.outline.around(use) if isinstance(each, If | Ending)][:1]
        for left, sign, right in both_ways(subject.outline.parent.get(use, use)):
            if left is use and sign in (ops.AT_LEAST, ops.EQUAL) and subject.ends_the_game(whole):
                found += filter(None, [subject.fixed(right)])
    return found


@check("out-of-reach", "warning", "deep")
def find_in_play(play: DeepPlay) -> Iterator[Vote]:
    subject = play.subject
    for action in play.ruleset.actions.values():
        for price in _prices(action):
            rows = subject.rows_of(subject.possible.value(price.subject or price).ids)
            times = {row: sum((action.id, row.id) in each.seen.offered for each in play.playouts) for row in rows}
            dearest = max(rows, key=lambda row: price.field.values[row.id], default=None)
            if dearest and len(rows) > 2 and price.field.values[dearest.id] < _NEVER:
                span = _cell(subject, price.field, dearest)
                message = f"In no game could anyone take `{action.name}` with `{dearest.name}`."
                found = Diagnostic("out-of-reach", message, span, f"Is its {price.field.name} too high?")
                if times[dearest] or all(count >= _OFTEN for row, count in times.items() if row is not dearest):
                    yield Vote(span, None if times[dearest] else found)


def _is_a_column(value: Expression) -> bool:
    return isinstance(value, Member) and value.field.role == "printed" and value.type is NUMBER and bool(value.subject)


def _prices(action: Action) -> list[Member]:
    """The numbers of the action's first parameter that its costs and requirements go by."""
    first = [each.local for each in action.parameters[:1] if each.stage == 0]
    code = walk(
        each.price if isinstance(each, Cost) else each.condition
        for each in action.gates
        if isinstance(each, Cost | Requirement)
    )
    return [each for each in code if isinstance(each, Member) and _is_a_column(each) and name_of(each.subject) in first]


def _cell(subject: Subject, field: Field, row: Row) -> Span:
    return subject.components.value_at.get((field, row.id), row.span)
