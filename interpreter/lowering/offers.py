"""Works out which ways to take an action are open, and why the others are not.

One plan is walked in three ways: to list moves, to find whether a first stage can be completed, and to list refusals.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.rules import Action, Cost, Gate, Limit, Modifier, Parameter, Requirement
from ...dsl.model.types import FLAG, NOTHING, NUMBER, Field, Type, list_of
from ...dsl.wording import spoken
from ..ir import primitives as does
from ..ir.building import (
    FALSE,
    NOOP,
    TRUE,
    ZERO,
    all_held,
    apply,
    assign,
    at,
    both,
    call,
    either,
    gather,
    get,
    held,
    let,
    load,
    negated,
    number,
    opaque,
    returning,
    seq,
    test,
    when,
    yielding,
)
from ..ir.image import Mark, Stage
from ..ir.nodes import MOVE, MOVES, OPAQUE, Callee, Const, Node, Origin, Var
from .expressions import NULL
from .messages import number_of, values_of
from .modifiers import is_active, unless_overridden
from .plans import Step, before_stage, plan, stage_start, with_lets_in_use
from .scope import Scope, packed, scope_of, variable_for
from .streams import over, stream
from .uniqueness import is_unique
from .unit import LOOKS, Unit


class _Walk:
    """Nested loops and tests along a plan. It stops at the first way that it finds."""

    def __init__(self, scope: Scope, action: Action) -> None:
        self.scope, self.unit, self.action = scope, scope.unit, action
        self.values: list[Node] = []

    def finish(self) -> Node:
        return returning(TRUE)

    def refuse(self, scope: Scope, reason: code.Message, gate: Gate | None = None) -> Node:
        return NOOP

    def candidates(self, scope: Scope, parameter: Parameter, each: Callable[[Node], Node]) -> Node:
        return stream(scope, parameter.domain, each, stops_early=True)

    def along(self, steps: Sequence[Step]) -> Node:
        if not steps:
            return self.finish()
        step, rest, scope = steps[0], partial(self.along, steps[1:]), self.scope.at(steps[0].span)
        if isinstance(step, code.Let):
            return seq(scope.block([step]), rest())
        if isinstance(step, Parameter):
            return at(scope.origin, self.candidates(scope, step, partial(self._given, step, rest)))
        if isinstance(step, Modifier):
            return at(scope.origin, self._prohibition(scope, step, rest))
        if isinstance(step, Cost):
            return at(scope.origin, self._cost(scope, step, rest))
        if not self.unit.is_tested(self.action, step):
            return rest()
        passes = either(FLAG, self._passes(scope, step), TRUE, is_active(scope, step.waivers))
        return at(scope.origin, when(passes, rest(), self.refuse(scope, step.reason, step)))

    def if_held(self, steps: Sequence[Step]) -> Node:
        if (ability := self.action.ability) is None:
            return self.along(steps)
        me = code.Read(ability.span, self.action.me.type, self.action.me)
        times = self.scope.value(code.Call(ability.span, NUMBER, ability.holding, [me]))
        reason = code.Message(ability.span, [code.Slot(me.type), f" does not have {ability.name}"], [me])
        return when(test(does.NONZERO, times), self.along(steps), self.refuse(self.scope, reason))

    def _given(self, parameter: Parameter, rest: Callable[[], Node], value: Node) -> Node:
        self.scope.names[parameter.local] = value
        self.values.append(value)
        inside = rest()
        self.values.pop()
        return inside

    def _passes(self, scope: Scope, gate: Gate) -> Node:
        if isinstance(gate, Limit):
            used = load(self.unit.limits[gate], list_of(gate.per.type))
            return test(ops.LESS, apply(ops.OCCURRENCES, NUMBER, used, scope.value(gate.per)), scope.value(gate.times))
        assert isinstance(gate, Requirement)
        return scope.value(gate.condition)

    def _cost(self, scope: Scope, cost: Cost, rest: Callable[[], Node]) -> Node:
        left, type = scope.value(cost.budget), cost.amount.type
        for earlier in self.unit.paid_before(self.action, cost):
            left = apply(ops.SUBTRACT if type is NUMBER else ops.WITHOUT, type, left, _owed(scope, earlier, cost))

        def afford(amounts: list[Node]) -> Node:
            passes = either(FLAG, _covers(type, *amounts), TRUE, is_active(scope, cost.waivers))
            told = scope.binding([(cost.amount, amounts[0]), (cost.budget, amounts[1])])
            return when(passes, rest(), self.refuse(told, _reason_for(self.action, cost), cost))

        return all_held([scope.value(cost.price), left], afford)

    def _prohibition(self, scope: Scope, prohibition: Modifier, rest: Callable[[], Node]) -> Node:
        allowed = Var("allowed", FLAG, changes=True)

        def forbid(scope: Scope, _: Node) -> Node:
            return seq(assign(allowed, FALSE), self.refuse(scope, prohibition.reason) if prohibition.reason else NOOP)

        forbidding = unless_overridden(scope, prohibition, self.action.prohibitions, forbid)
        return seq(let(allowed, TRUE), forbidding, when(get(allowed), rest()))


def _covers(type: Type, price: Node, budget: Node) -> Node:
    if type is NUMBER:
        return test(ops.AT_MOST, price, budget)
    return negated(test(ops.ANY, apply(ops.WITHOUT, type, price, budget)))


def nothing_to_pay(cost: Cost) -> Node:
    return ZERO if cost.amount.type is NUMBER else Const(cost.amount.type, ())


def _owed(scope: Scope, earlier: Cost, cost: Cost) -> Node:
    """What an earlier cost takes out of this one's purse."""
    type, is_owed, price = cost.amount.type, negated(is_active(scope, earlier.waivers)), scope.value(earlier.price)
    keys, earlier_keys = cost.account[1], earlier.account[1]
    for pair in zip(earlier_keys, keys, strict=False):
        is_owed = both(test(ops.EQUAL, *scope.values(pair)), is_owed)
    # One cost may be of whole counts, and the other of one sort among them.
    if len(keys) > len(earlier_keys):
        price = apply(ops.OCCURRENCES, NUMBER, price, scope.value(keys[-1]))
    elif len(keys) < len(earlier_keys):
        price = apply(ops.REPEAT, type, packed(scope.value(earlier_keys[-1]), type=type), price)
    elif type is NUMBER:
        price = apply(ops.MAX_OF, NUMBER, price, ZERO)
    return either(type, is_owed, price, nothing_to_pay(cost))


def _reason_for(action: Action, cost: Cost) -> code.Message:
    """It does not say what a purse holds that the actor may not see."""
    purse, keys = cost.account
    if not isinstance(purse, Field) or purse.seen_by == "everyone":
        return cost.reason
    if purse.seen_by == "owner" and isinstance(keys[0], code.Read) and keys[0].local is action.me:
        return cost.reason
    return code.Message(cost.span, cost.reason.parts[:-4], cost.reason.arguments[:-2])


class _Listing(_Walk):
    """Yields a move for each way through one stage. Of candidates that are the same in every way, one is tried."""

    def __init__(self, scope: Scope, action: Action, stage: int, found: Node) -> None:
        super().__init__(scope, action)
        self.stage, self.found, self.seat = stage, found, Var("seat", NUMBER)
        self.types = tuple(each.local.type for each in action.parameters if each.stage == stage)
        self.has_more = any(each.stage > stage for each in action.parameters)
        self.is_plain = all(map(self.unit.layout.is_plain, self.types))
        self.among: list[Node] = []

    def candidates(self, scope: Scope, parameter: Parameter, each: Callable[[Node], Node]) -> Node:
        domain, type = parameter.domain, parameter.local.type

        def among(items: Node) -> Node:
            self.among.append(items)
            return over(items, type, each)

        if not self.unit.layout.is_plain(type):
            return held(apply(does.DISTINCT, domain.type, get(self.seat), scope.value(domain), opaque(type)), among)
        self.among.append(opaque(()))
        if self.unit.settings.optimise and is_unique(self.unit, domain):
            return stream(scope, domain, each)
        return over(apply(ops.UNIQUE, domain.type, scope.value(domain)), type, each)

    def finish(self) -> Node:
        unit, values, action = self.unit, self.values, self.action
        stage = number(
            unit.numbered(unit.image.stages, Stage(self.types, None if self.stage else action, self.has_more))
        )
        if self.is_plain:
            move = apply(does.PLAIN_MOVE, MOVE, stage, values[0] if len(values) == 1 else packed(*values))
        elif len(values) == 1:
            move = apply(does.ONE_AMONG, MOVE, stage, values[0], self.among[0])
        else:
            move = apply(does.MOVE_AMONG, MOVE, stage, packed(*values), packed(*self.among))
        if not self.has_more:
            return yielding(self.found, move)
        given = [self.scope.names[each] for each in _given_before(action, self.stage + 1)]
        return when(call(_completable(unit, action, self.stage + 1), *given), yielding(self.found, move))


class _Refusing(_Walk):
    """Yields (parameters so far, message, its values, mark) for each way, with no message if it is open."""

    def __init__(self, scope: Scope, action: Action, found: Node) -> None:
        super().__init__(scope, action)
        self.found = found

    def finish(self) -> Node:
        return yielding(self.found, packed(packed(*self.values), NULL, packed(), NULL))

    def refuse(self, scope: Scope, reason: code.Message, gate: Gate | None = None) -> Node:
        unit, mark = self.unit, NULL
        if isinstance(gate, Requirement | Limit) and unit.settings.coverage:
            mark = number(unit.numbered(unit.image.marks, Mark(gate.span, f"refusal of {self.action.name}", True)))
        return yielding(
            self.found, packed(packed(*self.values), number_of(unit, reason), values_of(scope, reason), mark)
        )

    def candidates(self, scope: Scope, parameter: Parameter, each: Callable[[Node], Node]) -> Node:
        noun, items, type = spoken(parameter.local.name), scope.value(parameter.domain), parameter.local.type
        reason = code.Message(
            parameter.span, [f"there {'are' if noun.endswith('s') else 'is'} no {noun} to choose"], []
        )
        if type.is_piece and self.unit.secrecy.can_hide(type):
            items = apply(does.IN_SEAT_ORDER, items.type, items, scope.seat(self.action.seat))
        return held(
            items, lambda items: when(test(ops.ANY, items), over(items, type, each), self.refuse(scope, reason))
        )


def _given_before(action: Action, stage: int) -> list[code.Local]:
    return [action.me, *(each.local for each in before_stage(action, stage))]


def _function(
    unit: Unit,
    action: Action,
    stage: int,
    result: Type,
    write: Callable[[Scope, list[Step], list[Var]], Node],
    *more: Var,
) -> Callee:
    """It takes `me`, the earlier stages' parameters, and any `more`. `write` is given the rest of the plan."""
    locals, origin = _given_before(action, stage), Origin(action.span, action.name)

    def written(parameters: list[Var]) -> Node:
        scope, steps = scope_of(unit, origin, locals, parameters), plan(action)
        start = stage_start(steps, stage)
        lets = with_lets_in_use(
            unit, action, [each for each in steps[:start] if isinstance(each, code.Let)], steps[start:]
        )
        return seq(scope.block(lets), write(scope, steps[start:], parameters))

    parameters = [*(variable_for(unit, each) for each in locals), *more]
    return unit.function((action, stage, result), origin, parameters, result, LOOKS, written)


def offers(unit: Unit, action: Action, stage: int) -> Callee:
    """Yields one stage's moves to its last parameter."""

    def write(scope: Scope, steps: list[Step], parameters: list[Var]) -> Node:
        listing, now = _Listing(scope, action, stage, get(parameters[-1])), steps[: stage_start(steps, stage + 1)]
        now = with_lets_in_use(unit, action, now) if listing.has_more else now
        seat = NOOP if listing.is_plain else let(listing.seat, scope.seat(action.seat))
        return seq(seat, listing.along(now) if stage else listing.if_held(now))

    return _function(unit, action, stage, NOTHING, write, Var("found", MOVES))


def later_moves(unit: Unit, action: Action, stage: int) -> Callee:
    """The moves of a later stage, for a strategy that weighs an earlier one."""
    origin = Origin(action.span, action.name)

    def write(given: list[Var]) -> Node:
        return returning(gather(MOVES, lambda found: call(offers(unit, action, stage), *map(get, given), found)))

    parameters = [variable_for(unit, each) for each in _given_before(action, stage)]
    return unit.function((action, stage, MOVES), origin, parameters, MOVES, LOOKS, write)


def _completable(unit: Unit, action: Action, stage: int) -> Callee:
    return _function(
        unit, action, stage, FLAG, lambda scope, steps, _: seq(_Walk(scope, action).along(steps), returning(FALSE))
    )


def refusals(unit: Unit, action: Action) -> Callee:
    def write(scope: Scope, steps: list[Step], _: list[Var]) -> Node:
        return returning(gather(list_of(OPAQUE), lambda found: _Refusing(scope, action, found).if_held(steps)))

    return _function(unit, action, 0, list_of(OPAQUE), write)
