"""Actions: their parameters, the gates at their top, and their effect."""

from __future__ import annotations

from functools import partial

from ..diagnostics import AlreadyReported, Mistake
from ..extension import COST, Definition, steps_of
from ..model.code import Call, Constant, Expression, Let, Local, Routine, composed
from ..model.rules import Action, Cost, Gate, Limit, Parameter, Requirement
from ..model.types import FLAG, NUMBER, Field
from ..syntax.tree import BROKEN, Node
from ..wording import spoken
from .blocks import GATES, block
from .context import Context
from .conversions import convert, expect, number, present, read
from .effects import adjusted, changeable, holding, is_entry
from .messages import message
from .names import decider
from .queries import collection
from .scope import Scope


def declare_action(context: Context, definition: Definition) -> None:
    try:
        _declare(context, definition)
    except (Mistake, AlreadyReported):
        context.report.unread_words.add(definition.name)
        raise


def _declare(context: Context, definition: Definition) -> None:
    node, name, ability = definition.node, definition.name, None
    if name in context.components.shared:
        raise Mistake("duplicate-name", f"`{name}` already means something else.", node[0].span, "Choose another name.")
    if definition.within and definition.within.node.kind == "ability":
        ability = context.ruleset.abilities.get(context.id_of(definition.within.name, "Ability"))
        if ability is None:
            raise AlreadyReported
    actor = (
        context.kind_named(node[2]).type
        if node.maybe(2)
        else ability.owner.type
        if ability
        else context.kinds["Player"].type
    )
    if ability and actor != ability.owner.type:
        message = f"An action under this ability is taken by its owner, {ability.owner.type.described}."
        hint = f"For whoever carries one, make it an ability `of {actor}`, and have their `abilities` take it in."
        raise Mistake("type", message, node[2].span, hint)
    me, effect = Local("me", actor, (node.maybe(2) or node[0]).span), Routine(name, "action", node[0].span)
    scope = Scope(context, effect, pure="the parameters of an action").adopt([me])
    action = Action(name, node[0].span, context.id_of(name, "Action"), me, decider(read(me, me.span), scope), effect)
    action.ability, action.is_any_time = ability, node.maybe(4) is not None
    if node.maybe(3):
        with context.report.attempt():
            action.during = context.phase_named(node[3]).name
    stage = 0
    for written in node[1].rest():
        stage += written.kind == "later_choice"
        with context.report.attempt():
            try:
                domain = collection(written[1], scope, written[0])
            except (Mistake, AlreadyReported):
                scope.locals[written[0].text] = None
                context.report.unread_words.update((name, written[0].text))
                context.spoiled.add(effect)
                raise
            action.parameters.append(Parameter(written.span, scope.bind_item(written[0], domain), domain, stage))
    effect.parameters = [me, *(each.local for each in action.parameters)]
    context.ruleset.actions[name], context.ruleset.routines[name] = action, effect
    top, rest = _split(node.block)
    for label, line in top:
        with context.report.attempt():
            scope.pure = "the top of an action"
            _add_gate(action, label, line, scope)
    scope.pure = ""
    context.unchecked[effect] = partial(_check_effect, effect, rest, scope)


def _check_effect(effect: Routine, lines: list[Node], scope: Scope) -> None:
    effect.body = block(lines, scope)


def _flattened(line: Node, label: str = "") -> list[tuple[str, Node]]:
    if line.kind != "step" or not steps_of(line):
        return [(label, line)]
    return [each for inner in steps_of(line) for each in _flattened(inner, line[0].text)]


def _split(lines: list[Node]) -> tuple[list[tuple[str, Node]], list[Node]]:
    """The top runs to the last cost, limit or requirement that has only `let` lines before it."""
    end = 0
    for index, line in enumerate(lines):
        kinds = {each.kind for _, each in _flattened(line)}
        if kinds - {"let", BROKEN, *GATES}:
            break
        if kinds & set(GATES):
            end = index + 1
    return [each for line in lines[:end] for each in _flattened(line)], lines[end:]


def _add_gate(action: Action, label: str, line: Node, scope: Scope) -> None:
    if line.kind in GATES:
        check = {"require": _requirement, "cost": _cost, "limit": _limit}[line.kind]
        action.gates.append(check(action, label, line, scope))
        return
    for let in block([line], scope):
        assert isinstance(let, Let)
        action.gates.append(let)
        action.effect.parameters.append(let.local)


def _requirement(action: Action, label: str, line: Node, scope: Scope) -> Gate:
    condition: list[Expression] = []
    with scope.context.report.attempt():
        condition.append(expect(line[0], scope, FLAG))
    reason = message(line[1], scope)
    if not condition:
        raise AlreadyReported
    scope.assumed = (*scope.assumed, (condition[0], True))
    return Requirement(line.span, label, reason, [], condition[0])


def _cost(action: Action, label: str, line: Node, scope: Scope) -> Gate:
    span, me = line.span, read(action.me, line.span)
    cost = _paid_from(line, scope) if line.maybe(1) else _paid_by_the_game(action, line, scope)
    account, keys = cost.account
    unit: list[str | Expression] = []
    if isinstance(account, Field) and cost.amount.type is NUMBER:
        is_an_entry = len(keys) > bool(account.owner)
        unit = ["not enough ", keys[-1] if is_an_entry else spoken(account.name), ": "]
    is_owned = isinstance(account, Field) and account.owner and keys
    cost.name, payer = label or COST, keys[0] if is_owned else me
    cost.reason = composed(
        span, *unit, "it costs ", read(cost.amount, span), ", and ", payer, " has only ", cost.budget
    )
    return cost


def _paid_by_the_game(action: Action, line: Node, scope: Scope) -> Cost:
    span, me = line.span, read(action.me, line.span)
    price, amount = expect(line[0], scope, NUMBER), Local("cost", NUMBER, span)
    named = Constant(span, scope.context.kinds["Action"].type, action.id)
    budget = convert(_economy("budget", [me, named], line, scope), NUMBER, scope)
    payment = _economy("spend", [me, named, read(amount, span)], line, scope)
    return Cost(span, "", composed(span), [], amount, price, budget, None, payment)


def _paid_from(line: Node, scope: Scope) -> Cost:
    span, paying = line.span, scope.without_effects("")
    source = scope.check(line[1])
    budget = holding(source, scope)
    price, amount = expect(line[0], scope, budget.type), Local("cost", budget.type, span)
    cost = Cost(span, "", composed(span), [], amount, price, budget, None, None)
    if source.type.present is NUMBER and not is_entry(source):
        cost.purse = changeable(source, paying)
    else:
        cost.transfer.append(adjusted(line, source, read(amount, span), False, paying))
    if line.maybe(2):
        cost.transfer.append(adjusted(line, scope.check(line[2]), read(amount, span), True, paying))
    return cost


def _economy(name: str, arguments: list[Expression], line: Node, scope: Scope) -> Expression:
    routine = scope.context.ruleset.routines.get(name)
    if name in scope.context.report.unread_words or (routine is None and scope.context.report.unread_files):
        raise AlreadyReported
    if routine is None or len(routine.parameters) != len(arguments) or (routine.role == "value") != (name == "budget"):
        actor = arguments[0].type
        hint = (
            f"Say what it is paid from, as in `cost 1 from me.coins`. Or define `value budget(actor: {actor}, "
            f"action: Action)` and `to spend(actor: {actor}, action: Action, amount: number)`."
        )
        raise Mistake("no-currency", "I do not know what this cost is paid with.", line.span, hint)
    given = [convert(each, want.type, scope) for each, want in zip(arguments, routine.parameters, strict=True)]
    return Call(line.span, scope.context.result_of(routine, line), routine, given)


def _limit(action: Action, label: str, line: Node, scope: Scope) -> Gate:
    once, phase = line[0].kind == "once", scope.context.phase_named(line[1])
    times = number(1, line.span) if once else expect(line[0], scope, NUMBER)
    per = present(scope.check(line[2])) if line.maybe(2) else read(action.me, line.span)
    if per.type.form not in ("thing", "row"):
        raise Mistake(
            "type", f"A limit is counted for a piece, zone or player, not for {per.type.described}.", per.span
        )
    often: list[str | Expression] = ["once"] if once else [times, " times"]
    whose: list[str | Expression] = [" for ", per] if line.maybe(2) else []
    reason = composed(line.span, "it can be done only ", *often, f" per {phase.name}", *whose)
    return Limit(line.span, label, reason, [], times, phase, per)
