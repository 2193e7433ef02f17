"""Statements that offer actions: a turn, and a window in which to respond."""

from __future__ import annotations

from .. import operators as ops
from ..diagnostics import Mistake
from ..model.code import (
    Assign,
    Constant,
    Everything,
    Expression,
    ForEach,
    If,
    Local,
    Member,
    Repeat,
    Statement,
    Step,
    TakeAction,
)
from ..model.rules import Action
from ..model.types import FLAG, Type, fits, list_of
from ..sources import BUILT_IN
from ..syntax.tree import Node
from .blocks import block
from .choices import ASKING
from .conversions import operation, present, read
from .messages import message_maybe
from .names import decider, seat_of
from .scope import Scope, statement


@statement("take_action")
def take_action(node: Node, scope: Scope) -> Statement:
    turn = _offer(node, scope)
    any_time = [each for each in _usual(scope) if each.is_any_time]
    turn.free = [
        each.name for each in any_time if fits(turn.actor.type, each.me.type) and each.name not in turn.actions
    ]
    turn.actions += turn.free
    for type in dict.fromkeys(each.me.type for each in any_time):
        turn.window.append(_window(type, [each.name for each in any_time if each.me.type is type], turn, scope))
    return turn


@statement("may_take")
def may_take(node: Node, scope: Scope) -> Statement:
    taken = block(node.block, scope.inner())
    window = _offer(node, scope)
    window.may_decline, window.taken, window.prompt = True, taken, message_maybe(node.parts[-1], scope)
    return window


def _usual(scope: Scope) -> list[Action]:
    here = scope.routine.name if scope.routine else ""
    return [each for each in scope.context.ruleset.actions.values() if each.during in (None, here)]


def _offer(node: Node, scope: Scope) -> TakeAction:
    looking, context = scope.without_effects(ASKING), scope.context
    actor = present(looking.check(node[0]))
    seat, actions = decider(actor, looking), context.ruleset.actions
    named = [each for each in node.rest(1) if each.kind == "NAME"]
    for name in named:
        if name.text not in actions:
            raise context.terms.unknown(name.text, name.span, actions, f"There is no action `{name.text}`.")
        if not fits(actor.type, actions[name.text].me.type):
            taker = actions[name.text].me.type.described
            raise Mistake("type", f"`{name.text}` is taken by {taker}, not by {actor.type.described}.", name.span)
    names = list(dict.fromkeys(name.text for name in named)) or [
        each.name for each in _usual(scope) if fits(actor.type, each.me.type) and not each.is_any_time
    ]
    if not names and not context.report.found:
        hint = f"Declare one: `action Pass by {actor.type}`."
        raise Mistake("no-actions", f"There is no action for {actor.type.described} to take here.", node.span, hint)
    return TakeAction(node.span, actor, seat, names)


def _window(type: Type, actions: list[str], turn: TakeAction, scope: Scope) -> Statement:
    """Each of a kind, apart from the one whose turn it is, may take these. Players go clockwise from that one."""
    span = turn.span
    other = Local("it", type, span)
    everyone: Expression = Everything(span, list_of(type), type.kind)
    if type.is_thing("Player"):
        everyone = operation(ops.STARTING_FROM, everyone.type, turn.seat, everyone)
    seat = decider(read(other, span), scope)
    chance = TakeAction(span, read(other, span), seat, actions, free=actions, may_decline=True)
    is_due = operation(ops.UNEQUAL, FLAG, read(other, span), turn.actor)
    if (controller := seat_of(read(other, span), scope)) and controller.type.form == "optional":
        is_due = operation(ops.AND, FLAG, is_due, operation(ops.EXISTS, FLAG, controller))
    return ForEach(BUILT_IN, other, everyone, [If(BUILT_IN, is_due, [chance], [])])


@statement("take_actions")
def take_actions(node: Node, scope: Scope) -> Statement:
    field = scope.context.components.shared.get("is_taking_actions")
    if field is None or field.role != "tracked" or field.type != FLAG:
        hint = "Add `use turns`, and write `end_turn` where an action ends the turn."
        raise Mistake("unknown-name", "Nothing here could end these actions.", node.span, hint)
    goes_on, action = Member(node.span, FLAG, field, None), take_action(node, scope)
    assert isinstance(action, TakeAction)
    begin, end = (Assign(BUILT_IN, goes_on, Constant(BUILT_IN, FLAG, each)) for each in (True, False))
    action.otherwise = [end]
    return Step(BUILT_IN, "", [begin, Repeat(node.span, goes_on, [action])])
