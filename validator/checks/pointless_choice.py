"""A player is offered something that costs, and brings nothing.

A `stop`, or the line with the gain, is usually missing. This is reported:

    me may "spend a charm"
      subtract 1 from me.charms

So is an action with several costs, or a cost and a requirement, and no line but a message.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Choose, Constant, Member, Say, Statement, reads_state, walk
from ...dsl.model.rules import Action, Cost, Requirement
from ..evidence.changes import change_by
from ..evidence.purses import is_tracked_number
from ..evidence.reading import deeds_in, said, vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_SPENDING = vocabulary("spending")


@check("pointless-choice", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for offer in (each for each in subject.own(Choose) if each.form == "confirm" and not each.otherwise):
        is_spending = not _SPENDING.isdisjoint(words_in(said(offer.prompt)))
        if is_spending and _only_pays(deeds_in(offer.chosen)):
            message, hint = "Whoever says yes pays, and gets nothing for it.", "Is a `stop`, or a gain, missing?"
            yield Vote(offer.span, Diagnostic("pointless-choice", message, offer.span, hint))
    for action in (each for each in subject.ruleset.actions.values() if subject.is_own(each.span)):
        found = Diagnostic(
            "pointless-choice", f"`{action.name}` is paid for, and only speaks.", action.span, "Is a line missing?"
        )
        yield Vote(action.span, found if _is_all_talk(subject, action) else None)


def _only_pays(lines: list[Statement]) -> bool:
    change = change_by(lines[0]) if len(lines) == 1 else None
    is_a_payment = change is not None and change.how == "subtract" and isinstance(change.amount, Constant)
    return is_a_payment and isinstance(purse := change and change.target, Member) and is_tracked_number(purse.field)


def _is_all_talk(subject: Subject, action: Action) -> bool:
    """A pass may well cost an action, and a signal or a look at a secret may be worth paying for."""
    costs, lines = [each for each in action.gates if isinstance(each, Cost)], action.effect.body
    # One that asks for some state of things is there to do something about it.
    asked = walk(each.condition for each in action.gates if isinstance(each, Requirement))
    has_an_aim = any(map(reads_state, asked))
    is_dear = len(costs) + has_an_aim > 1 and not any(each.transfer for each in costs)
    is_heard = action.effect in subject.ruleset.listeners or action.id in subject.named_actions
    is_plain = all(isinstance(each, Say) and not each.audience and not each.is_open for each in lines)
    return is_dear and is_plain and not is_heard and not action.parameters
