"""A rule asks whether someone can pay, and nothing is paid.

The line that takes the payment is usually missing, or adds where it should subtract. With no `subtract`, this is
reported:

    action Buy(card: market)
      require me.coins >= card.price
      put card in me.hand

`cost card.price from me.coins` both asks and pays.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, If, Member, Read, walk
from ...dsl.model.rules import Parameter, Requirement
from ...dsl.model.types import Field
from ..evidence.access import changes, running
from ..evidence.courses import changes_in_play
from ..evidence.purses import Means, is_about_paying, is_purse, means_in
from ..evidence.reading import operands_of
from ..evidence.subject import Subject, once
from ..registry import Vote, check


@check("never-spent", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for means in means_in([*subject.own_operations(*ops.ORDERINGS)]):
        field, bought = means.purse.field, _what_it_opens(subject, means)
        in_play, only_rises = _course_of(subject, field)
        is_payment = is_about_paying(subject, means) or (
            _is_required(subject, means) and _has_a_precedent(subject, field)
        )
        is_required = subject.outline.nearest(means.test, Requirement) is not None
        ends = bought is not None and subject.ends_the_game(bought)
        if only_rises and not ends and (is_payment or (is_required and is_purse(subject, field))):
            message = f"`{field.name}` only ever rises, although this asks whether there is enough."
        elif is_payment and bought and not ends and in_play and not _pays(subject, means, bought):
            message = f"This asks whether {means.purse.quoted} is enough, and then nothing is paid."
        else:
            yield Vote(means.test.span, None)
            continue
        hint = f"Subtract the price, or write `cost {means.price.span.text} from {means.purse.span.text}`."
        yield Vote(means.test.span, Diagnostic("never-spent", message, means.test.span, hint))


def _what_it_opens(subject: Subject, means: Means) -> list[Code] | None:
    for inner in (means.test, *subject.outline.around(means.test)):
        outer, home = subject.outline.parent.get(inner), subject.outline.home[inner]
        if operands_of(inner, ops.NOT, ops.OR):
            return None
        if isinstance(outer, Requirement | Parameter) and home:
            return [running(home), *subject.outline.actions[home].gates]
        if isinstance(outer, If) and inner is outer.condition:
            return [*outer.then] if home and home.role != "value" else None
    return None


@once
def _course_of(subject: Subject, field: Field) -> tuple[bool, bool]:
    """Whether play changes it, and whether it only ever rises."""
    in_play = {each.line for each in changes_in_play(subject, field)}
    return bool(in_play), bool(in_play) and in_play.isdisjoint(_payments(subject, field)[0])


@once
def _payments(subject: Subject, field: Field) -> tuple[set[Code], set[Field]]:
    """The lines that may lower it, and the other values that they go by."""
    takes = [
        each for each in subject.changes[field] if each.how != "add" or subject.possible.value(each.amount).low < 0
    ]
    amounts = [each.amount for each in takes]
    amounts += [subject.ruleset.settled.get(each.local, each) for each in walk(amounts) if isinstance(each, Read)]
    owed = {each.field for each in subject.calls.reach(amounts) if isinstance(each, Member)}
    return {each.line for each in takes}, owed - {field}


def _pays(subject: Subject, means: Means, bought: list[Code]) -> bool:
    """A bid is tested when it is made, and paid later out of what it has changed."""
    lines, owed = _payments(subject, means.purse.field)
    return not lines.isdisjoint(subject.calls.reach(bought)) or not owed.isdisjoint(changes(subject, bought).names)


def _is_required(subject: Subject, means: Means) -> bool:
    """Whether it is all that a requirement asks of someone."""
    is_whole = isinstance(subject.outline.parent.get(means.test), Requirement)
    return is_whole and not means.is_strict and means.purse.field.owner is not None


@once
def _has_a_precedent(subject: Subject, field: Field) -> bool:
    """Whether some action requires it and does pay."""
    outline = subject.outline
    asked = means_in([outline.parent[each] for each in subject.uses[field] if each in outline.parent])
    askers = {outline.home[each.test] for each in asked if _is_required(subject, each)}
    return any(outline.home[each.line] in askers for each in subject.changes[field] if each.how == "subtract")
