"""A player is offered something that costs, and brings nothing.

A `stop`, or the line with the gain, is usually missing. This is reported:

    me may "spend a charm"
      subtract 1 from me.charms

So is an action that can be taken again and again, and only sets a flag that nothing ever clears.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Choose, Constant, Member, Say, Statement
from ...dsl.model.rules import Action, Cost, Limit
from ...dsl.model.types import FLAG
from ..evidence.changes import change_by, name_of
from ..evidence.courses import only_goes_one_way
from ..evidence.purses import is_tracked_number
from ..evidence.reading import said, vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_SPENDING = vocabulary("spending")


@check("pointless-choice", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for offer in (each for each in subject.own(Choose) if each.form == "confirm" and not each.otherwise):
        is_spending = not _SPENDING.isdisjoint(words_in(said(offer.prompt)))
        if is_spending and _only_pays(_deeds(offer.chosen)):
            message, hint = "Whoever says yes pays, and gets nothing for it.", "Is a `stop`, or a gain, missing?"
            yield Vote(offer.span, Diagnostic("pointless-choice", message, offer.span, hint))
    for action in (each for each in subject.ruleset.actions.values() if subject.is_own(each.span)):
        flag = _lasting_flag(subject, action)
        message = f"`{action.name}` does nothing the second time, since no rule clears {flag and flag.quoted}."
        found = Diagnostic("pointless-choice", message, action.span, "Set it back where each turn begins.")
        yield Vote(action.span, found if flag else None)


def _deeds(lines: list[Statement]) -> list[Statement]:
    return [each for each in lines if not isinstance(each, Say)]


def _only_pays(lines: list[Statement]) -> bool:
    change = change_by(lines[0]) if len(lines) == 1 else None
    is_a_payment = change is not None and change.how == "subtract" and isinstance(change.amount, Constant)
    return is_a_payment and isinstance(purse := change and change.target, Member) and is_tracked_number(purse.field)


def _lasting_flag(subject: Subject, action: Action) -> Member | None:
    """The actor's flag, if setting it for good is all that is paid for, and nothing asks whether it is set."""
    match _deeds(action.effect.body):
        case [Assign(target=Member() as flag)] if flag.type is FLAG and name_of(flag.subject) is action.me:
            is_asked = flag.field in map(name_of, subject.calls.reach([*action.gates, *action.prohibitions]))
            sorts = set(map(type, action.gates))
            is_open = Cost in sorts and Limit not in sorts and action.effect not in subject.ruleset.listeners
            return flag if is_open and not is_asked and only_goes_one_way(subject, flag.field) else None
        case _:
            return None
