"""An action can be taken again and again in one turn, for nothing.

It has no cost and no limit, and it changes nothing that its own conditions or the turn's loop look at. One player could
hold up the game for ever, or gain without end. This is reported:

    while me.energy > 0
      me takes an action

    action Pray
      add 1 to me.faith

Give it a cost, a limit such as `once per Turn`, or a requirement that it uses up.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, End, If, Repeat, Statement, Step, TakeAction
from ...dsl.model.rules import Action, Cost, Limit
from ...dsl.model.types import FLAG, Field
from ..evidence.access import changes, reads, running
from ..evidence.changes import change_by
from ..evidence.courses import changes_in_play
from ..evidence.deeds import Deed, deeds_of
from ..evidence.reading import deeds_in, written
from ..evidence.subject import Subject
from ..registry import Vote, check

_FEWEST_OTHERS = 2


@check("free-action", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for loop in (each for each in subject.every(Repeat) if each in subject.possible.reached):
        body = _flattened(loop.body)
        tests: list[Code | None] = [loop.condition, *(each.condition for each in body if isinstance(each, If))]
        others = [each for each in body if not isinstance(each, If | Step | TakeAction)]
        for turn in (each for each in body if isinstance(each, TakeAction) and any(tests)):
            for action in (subject.ruleset.actions[name] for name in turn.actions):
                is_odd = _is_free(subject, action) and _is_the_only_free_one(subject, action, turn, tests)
                if is_odd or (_is_free(subject, action) and _can_go_on(subject, action, [*tests, turn.actor], others)):
                    message = f"`{action.name}` is free, and nothing limits how often it is taken."
                    hint = "Give it a cost, a limit such as `once per Turn`, or a requirement that it uses up."
                    offered = ("it is offered again and again here", turn.span)
                    yield Vote(action.span, Diagnostic("free-action", message, action.span, hint, (offered,)))
    yield from _unpaid(subject)


def _unpaid(subject: Subject) -> Iterator[Vote]:
    """One action gains something for nothing, where each of the others uses up one and the same allowance."""
    for offer in subject.offers:
        actions = [each for name in offer.actions if not _is_a_pass(each := subject.ruleset.actions[name])]
        purses = {each: {gate.account[0] for gate in each.gates if isinstance(gate, Cost)} for each in actions}
        for purse, payers in Counter(purse for each in purses.values() for purse in each).items():
            if isinstance(purse, Field) and payers == len(actions) - 1 > _FEWEST_OTHERS:
                action = next(each for each in actions if purse not in purses[each])
                is_refilled = any(each.how == "set" for each in changes_in_play(subject, purse))
                if is_refilled and _only_gains(subject, action, purse, offer):
                    message = f"`{action.name}` is the only action here that costs no `{purse.name}`."
                    yield Vote(action.span, Diagnostic("free-action", message, action.span, "Is its `cost` missing?"))


def _is_a_pass(action: Action) -> bool:
    return not action.gates and [*map(written, deeds_in(action.effect.body))] == ["end_turn"]


def _only_gains(subject: Subject, action: Action, purse: Field, offer: TakeAction) -> bool:
    """A flag that it sets may end the turn."""
    changed = changes(subject, [running(action.effect)]).names
    is_checked = any(isinstance(each, Limit) for each in action.gates) or purse in changed
    is_checked |= any(isinstance(each, Field) and each.type is FLAG for each in changed)
    is_bare = not action.gates and not any(each.local.type.is_piece for each in action.parameters)
    is_endless = is_bare and isinstance(subject.outline.parent.get(offer), Repeat)
    return not is_checked and (
        is_endless or any(each and each.how == "add" for each in map(change_by, action.effect.body))
    )


def _flattened(statements: list[Statement]) -> list[Statement]:
    """With those inside steps and `if`s, but not those inside other loops."""
    found = list(statements)
    for each in found:
        found += each.body if isinstance(each, Step) else [*each.then, *each.otherwise] if isinstance(each, If) else []
    return found


def _is_free(subject: Subject, action: Action) -> bool:
    costs = [subject.possible.value(each.price).high for each in action.gates if isinstance(each, Cost)]
    is_limited = Limit in map(type, action.gates) or End in map(type, action.effect.body)
    spent = {each.target.field for each in deeds_of(action.effect.body) if _is_spent(each)}
    is_limited |= bool(spent) and not spent.isdisjoint(reads(subject, [*subject.final_tests]).names)
    return action.effect in subject.possible.reached and not is_limited and all(each <= 0 for each in costs)


def _is_spent(deed: Deed) -> bool:
    return deed.how == "subtract" and deed.path.startswith("me.")


def _can_go_on(subject: Subject, action: Action, tests: list[Code | None], others: list[Statement]) -> bool:
    changed = changes(subject, [running(action.effect), *others])
    gates = [each for each in action.gates if not isinstance(each, Cost)]
    held = [running(action.ability.holding)] if action.ability else []
    # Moving on changes where one can go next, but does not use the moves up.
    wanted = reads(subject, [*tests, *gates, *action.prohibitions, *held]), reads(subject, action.parameters, False)
    return not any(changed.touches(each) for each in wanted)


def _is_the_only_free_one(subject: Subject, action: Action, turn: TakeAction, tests: list[Code | None]) -> bool:
    """Whether all the others are paid for out of what the turn lasts by, or end it."""
    lasts_by = reads(subject, tests)

    def shortens(other: Action) -> bool:
        return changes(subject, [running(other.effect), *other.gates]).touches(lasts_by)

    others = [subject.ruleset.actions[name] for name in turn.actions if name != action.name]
    paid = sum(any(isinstance(gate, Cost) and gate.purse for gate in each.gates) for each in others)
    is_bare = not action.gates and not action.ability and paid >= _FEWEST_OTHERS
    return is_bare and not shortens(action) and all(map(shortens, others))
