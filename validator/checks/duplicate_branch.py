"""Two branches, or two actions, do the very same.

One is usually a copy that was never changed. This is reported:

    if me.zone is harbour
      add 2 to me.coins
    else
      add 2 to me.coins

Actions count as the same even if their messages differ.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import pairwise

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Choose,
    Constant,
    Effect,
    End,
    Expression,
    If,
    Return,
    Say,
    Statement,
    is_chance,
    walk,
)
from ...dsl.model.rules import Action, Requirement
from ...dsl.model.types import FLAG
from ..evidence.changes import change_by
from ..evidence.reading import are_same, lines_of, operands_of, said, written
from ..evidence.subject import Subject
from ..registry import Vote, check

_HINT = "Change one of the two, or keep only one."


@check("duplicate-branch", "warning")
def find(subject: Subject) -> Iterator[Diagnostic | Vote]:
    for arm in subject.own(If):
        if _are_alike(arm.then, arm.otherwise):
            message, related = (
                f"The same happens whether or not {arm.condition.quoted} holds.",
                (("as here", arm.then[0].span),),
            )
            yield Diagnostic("duplicate-branch", message, arm.otherwise[0].span, _HINT, related)
    for offer in (each for each in subject.own(Choose) if each.form == "confirm"):
        if offer.otherwise and _are_alike(offer.chosen, offer.otherwise):
            message, related = "The same happens whatever is chosen.", (("as here", offer.chosen[0].span),)
            yield Diagnostic("duplicate-branch", message, offer.otherwise[0].span, _HINT, related)
    for choice in subject.own_operations(ops.IF):
        test, one, other = choice.operands
        if one.span != other.span and written(one) == written(other):
            message = f"This is {one.quoted} whether or not {test.quoted} holds."
            yield Diagnostic("duplicate-branch", message, other.span, _HINT)
    for block in subject.own_blocks:
        for first, second in pairwise(block):
            if isinstance(first, If) and not first.otherwise and (twin := _same_result(first, second)):
                message, related = (
                    "This gives just what the branch before it gives.",
                    (("as here", first.then[0].span),),
                )
                yield Diagnostic("duplicate-branch", message, twin.span, _HINT, related)
    yield from _twin_actions(subject)


def _are_alike(one: list[Statement], other: list[Statement]) -> bool:
    if [*map(written, one)] == [*map(written, other)]:
        reasons = [[said(each.reason) for each in walk(block) if isinstance(each, End)] for block in (one, other)]
        return bool(one) and lines_of(one) == lines_of(other) and reasons[0] == reasons[1]
    return len(one) == len(other) and (sums := _sums_in(one)) is not None and sums == _sums_in(other)


def _sums_in(block: list[Statement]) -> Counter[tuple[str, str, str]] | None:
    """If all that it does is to add and subtract fixed amounts, which may be written in any way and order."""
    changes = [
        each for each in map(change_by, block) if each and each.how != "set" and isinstance(each.amount, Constant)
    ]
    found = Counter((written(each.target), each.how, written(each.amount)) for each in changes)
    return found if len(changes) == len(block) else None


def _same_result(first: If, second: Statement) -> Return | None:
    """Two tests may well lead to one plain answer, such as `false`, but hardly to one sum."""
    match first.then, second.then if isinstance(second, If) else [second]:
        case [Return(value=Expression() as one)], [Return(value=Expression() as other) as twin]:
            is_a_sum = bool(operands_of(other, ops.ADD, ops.SUBTRACT, ops.MULTIPLY))
            return twin if are_same(one, other) and (twin is second or is_a_sum) else None
        case _:
            return None


def _twin_actions(subject: Subject) -> Iterator[Vote]:
    ruleset, first_of = subject.ruleset, dict[Hashable, Action]()
    named = subject.named_actions
    for action in ruleset.actions.values():
        code = list(walk(action.effect.body))
        does = tuple(lines_of(each for each in action.effect.body if not isinstance(each, Say)))
        matters = any(
            isinstance(each, Effect) or (isinstance(each, Assign) and each.value.type is not FLAG) for each in code
        )
        # Calling heads or tails is two actions with one effect.
        if not matters or any(map(is_chance, code)) or action.id in named or action.effect in ruleset.listeners:
            yield Vote(action.span, None)
            continue
        heading = [written(each.condition if isinstance(each, Requirement) else each) for each in action.gates]
        heading += (written(each.domain) for each in action.parameters)
        offers = tuple(each for each in subject.offers if action.name in each.actions)
        first = first_of.setdefault((does, *heading, offers, action.ability, action.me.type), action)
        if first is not action:
            message = f"`{action.name}` does just what `{first.name}` does."
            yield Vote(
                action.span, Diagnostic("duplicate-branch", message, action.span, _HINT, (("the other", first.span),))
            )
