"""Taking an action: offering the moves, asking the later stages, paying, and running the effect."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.rules import Action, Cost, Limit
from ...dsl.model.types import FLAG, NOTHING, NUMBER, list_of
from ...dsl.wording import listed, one_or_some, spoken
from ..ir import primitives as does
from ..ir.building import (
    FALSE,
    NOOP,
    TRUE,
    ZERO,
    apply,
    assign,
    at,
    block,
    call,
    do,
    either,
    forever,
    gather,
    get,
    let,
    load,
    negated,
    number,
    opaque,
    seq,
    store,
    test,
    when,
)
from ..ir.image import Site
from ..ir.nodes import MOVE, MOVES, WAITS, Callee, Const, If, Look, Node, Origin, Var
from .choices import ask, checkpoint, picked_by
from .endings import check_endings
from .expressions import NULL
from .messages import values_of
from .modifiers import is_active
from .offers import nothing_to_pay, offers
from .plans import before_stage
from .routines import callee_of
from .scope import Scope, lowers, packed, scope_of, variable_for
from .statements import looping
from .unit import ACTS, Unit


def _performer(unit: Unit, action: Action) -> Callee:
    """Takes `me` and the first stage's parameters."""
    stages = sorted({each.stage for each in action.parameters} - {0})
    if not stages and not any(isinstance(gate, Cost | Limit | code.Let) for gate in action.gates):
        return callee_of(unit, action.effect)
    locals, origin = [action.me, *(each.local for each in before_stage(action, 1))], Origin(action.span, action.name)

    def write(parameters: list[Var]) -> Node:
        scope = scope_of(unit, origin, locals, parameters)
        before = [*(_ask_stage(scope, action, stage) for stage in stages), _pay(scope, action)]
        return seq(
            *before, call(callee_of(unit, action.effect), *(scope.names[each] for each in action.effect.parameters))
        )

    payments = [each.payment for each in action.gates if isinstance(each, Cost)]
    called = [action.effect, *(each.routine for each in payments if isinstance(each, code.Call))]
    waits = bool(stages) or not unit.calls.pausing.isdisjoint(called)
    parameters = [variable_for(unit, each) for each in locals]
    return unit.function((action, "perform"), origin, parameters, NOTHING, ACTS | WAITS * waits, write)


def _listed(unit: Unit, actions: tuple[Action, ...], stage: int, given: list[Node]) -> Node:
    moves = gather(MOVES, lambda found: seq(*(call(offers(unit, each, stage), *given, found) for each in actions)))
    return Look(MOVES, None, (moves,))


def _ask_stage(scope: Scope, action: Action, stage: int) -> Node:
    unit, earlier = scope.unit, [each.local for each in before_stage(action, stage)]
    wanted = [each.local for each in action.parameters if each.stage == stage]
    slots = [part for each in earlier for part in (", ", code.Slot(each.type))][1:]
    request = f": choose {listed(one_or_some(spoken(each.name)) for each in wanted)}"
    words = [action.name, *(["(", *slots, ")"] if slots else []), request]
    prompt = code.Message(action.span, words, [code.Read(action.span, each.type, each) for each in earlier])
    site = number(unit.numbered(unit.image.sites, Site(action.name, prompt, staged=action, stage=stage)))
    me, given = scope.names[action.me], [scope.names[each] for each in earlier]
    moves, move = Var("moves", MOVES), Var("move", MOVE, changes=True)
    asked = packed(site, me, packed(*given), opaque(()))
    asking = checkpoint(
        let(moves, _listed(unit, (action,), stage, [me, *given])),
        when(negated(test(ops.ANY, get(moves))), do(does.NO_OPTIONS)),
        ask(scope, move, get(moves), scope.seat(action.seat), asked, [each.type for each in wanted]),
    )
    answers = [let(scope.declare(each), picked_by(move, position, each.type)) for position, each in enumerate(wanted)]
    return seq(let(move, NULL), asking, *answers)


def _pay(scope: Scope, action: Action) -> Node:
    """Every price is worked out before any is paid. A cost that is waived is not paid."""
    unit, lines = scope.unit, list[Node]()
    for gate in action.gates:
        inner = scope.at(gate.span)
        if isinstance(gate, code.Let):
            lines.append(scope.block([gate]))
        elif isinstance(gate, Cost):
            price = either(
                gate.amount.type, is_active(inner, gate.waivers), nothing_to_pay(gate), inner.value(gate.price)
            )
            lines.append(inner.here(let(scope.declare(gate.amount), price)))
        elif isinstance(gate, Limit):
            region, type = unit.limits[gate], list_of(gate.per.type)
            used = apply(ops.CONCATENATE, type, load(region, type), packed(inner.value(gate.per), type=type))
            lines.append(inner.here(store(region, apply(does.BOUNDED, type, used))))
    for gate in action.gates:
        if isinstance(gate, Cost) and gate.payment:
            lines.append(scope.block([code.Do(gate.span, gate.payment)]))
        elif isinstance(gate, Cost) and gate.purse:
            left = code.Operation(
                gate.span, NUMBER, ops.SUBTRACT, [gate.budget, code.Read(gate.span, NUMBER, gate.amount)]
            )
            lines.append(scope.block([code.Assign(gate.span, gate.purse, left)]))
        if isinstance(gate, Cost):
            lines.append(scope.block(gate.transfer))
    return seq(*lines)


@lowers(code.TakeAction)
def _take_action(scope: Scope, statement: code.TakeAction) -> Node:
    if statement.free:
        inner = looping(scope)
        asking = block(lambda leave: at(inner.origin, forever(_asking(inner, statement, leave))))
    else:
        asking = _asking(scope, statement, NOOP)
    return seq(scope.block(statement.window), check_endings(scope.unit), asking)


def _asking(scope: Scope, statement: code.TakeAction, leave: Node) -> Node:
    """One decision. `leave` follows anything but an action that can be taken at any time."""
    unit = scope.unit
    actions = tuple(unit.ruleset.actions[name] for name in statement.actions)
    site = number(unit.numbered(unit.image.sites, Site(scope.origin.rule, statement.prompt, actions)))
    actor, moves, move = Var("actor", statement.actor.type), Var("moves", MOVES), Var("move", MOVE, changes=True)
    taken, arms = Var("action", NUMBER), list[Node]()
    for action in actions:
        values = [picked_by(move, position, each.local.type) for position, each in enumerate(before_stage(action, 1))]
        arms += [test(ops.EQUAL, get(taken), number(action.id)), call(_performer(unit, action), get(actor), *values)]
    is_heard = any(each.ability for listeners in unit.ruleset.listeners.values() for each in listeners)
    types = [each.local.type for action in actions for each in before_stage(action, 1)]
    asking = seq(
        # A response leaves the turn with the one whose turn it is.
        store(unit.active, scope.seat(statement.seat)) if is_heard and not statement.may_decline else NOOP,
        let(move, NULL),
        ask(
            scope,
            move,
            _offered(unit, statement, get(moves), get(actor)),
            scope.seat(statement.seat),
            packed(site, get(actor), *([values_of(scope, statement.prompt)] if statement.prompt else [])),
            types,
        ),
        let(taken, apply(does.ACTION_OF, NUMBER, get(move))),
    )
    acting = seq(If(NOTHING, None, (*arms[:-2], arms[-1])) if len(actions) > 1 else seq(*arms[1:]), check_endings(unit))
    if statement.otherwise is None and not statement.may_decline:
        otherwise = do(does.NO_ACTIONS, site, scope.value(statement.actor) if statement.free else get(actor))
    else:
        otherwise = scope.branch(statement.otherwise or [])
    listing = seq(let(actor, scope.value(statement.actor)), let(moves, _listed(unit, actions, 0, [get(actor)])))
    if not (statement.free or statement.may_decline):
        return checkpoint(listing, when(test(ops.ANY, get(moves)), seq(asking, acting), otherwise))

    has_acted = Var("acted", FLAG, changes=True)
    free = Const(list_of(NUMBER), tuple(unit.ruleset.actions[name].id for name in statement.free))
    is_over = negated(test(ops.CONTAINS, free, get(taken)))
    acted = seq(assign(has_acted, TRUE), acting, when(is_over, seq(scope.branch(statement.taken), leave)))
    is_asked = TRUE if statement.may_decline and unit.secrecy.is_secretly_open(actions) else test(ops.ANY, get(moves))
    answered = seq(asking, when(test(ops.AT_LEAST, get(taken), ZERO), acted))
    return seq(
        let(has_acted, FALSE),
        checkpoint(listing, when(is_asked, answered)),
        when(negated(get(has_acted)), seq(otherwise, leave)),
    )


def _offered(unit: Unit, statement: code.TakeAction, moves: Node, actor: Node) -> Node:
    """An actor who has only actions for any time need not take one."""
    or_decline = apply(does.OR_DECLINE, MOVES, moves)
    if statement.may_decline or not statement.free:
        return or_decline if statement.may_decline else moves
    due = tuple(unit.ruleset.actions[name] for name in statement.actions if name not in statement.free)
    return either(MOVES, test(ops.ANY, _listed(unit, due, 0, [actor])), moves, or_decline)
