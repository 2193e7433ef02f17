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
from ..evidence.access import changes, running
from ..evidence.purses import Means, is_about_paying, is_purse, means_in
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("never-spent", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for means in means_in([*subject.own_operations(*ops.ORDERINGS)]):
        field, bought = means.purse.field, _what_it_opens(subject, means)
        in_play = [each for each in subject.changes[field] if not subject.outline.is_preparation(each.line)]
        only_rises = bool(in_play) and all(
            each.how == "add" and subject.possible.value(each.amount).low >= 0 for each in in_play
        )
        is_payment = is_about_paying(subject, means) or _has_a_precedent(subject, means)
        is_required = any(isinstance(each, Requirement) for each in subject.outline.around(means.test))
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
        if getattr(inner, "operator", None) in (ops.NOT, ops.OR):
            return None
        if isinstance(outer, Requirement | Parameter) and home:
            return [running(home), *subject.outline.actions[home].gates]
        if isinstance(outer, If) and inner is outer.condition:
            return [*outer.then] if home and home.role != "value" else None
    return None


def _pays(subject: Subject, means: Means, bought: list[Code]) -> bool:
    """A bid is tested when it is made, and paid later out of what it has changed."""
    changed = changes(subject, bought).names
    later = [each.amount for each in subject.changes[means.purse.field] if each.how != "add"]
    later += [subject.ruleset.settled.get(each.local, each) for each in walk(later) if isinstance(each, Read)]
    owed = {each.field for each in subject.calls.reach(later) if isinstance(each, Member)}
    done = set(subject.calls.reach(bought))
    takes = (
        each.line
        for each in subject.changes[means.purse.field]
        if each.how != "add" or subject.possible.value(each.amount).low < 0
    )
    return not done.isdisjoint(takes) or not (changed - {means.purse.field}).isdisjoint(owed)


def _has_a_precedent(subject: Subject, means: Means) -> bool:
    """Whether it is a whole requirement, and another action that asks the same way does pay."""
    outline, field = subject.outline, means.purse.field

    def is_required(test: Code) -> bool:
        return isinstance(outline.parent.get(test), Requirement)

    asked = means_in([outline.parent[each] for each in subject.uses[field] if each in outline.parent])
    askers = {outline.home[each.test] for each in asked if is_required(each.test) and not each.is_strict}
    payers = {outline.home[each.line] for each in subject.changes[field] if each.how == "subtract"}
    return is_required(means.test) and not means.is_strict and field.owner is not None and bool(askers & payers)
