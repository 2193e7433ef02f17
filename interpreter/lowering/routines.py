"""A routine's function: its own statements, wrapped in its modifiers or listeners."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.provenance import Found
from ...dsl.model.rules import Listener
from ...dsl.model.types import FLAG, NOTHING, NUMBER, Type, list_of, optional
from ..ir import primitives as does
from ..ir.building import (
    FALSE,
    NOOP,
    TRUE,
    apply,
    assign,
    at,
    both,
    call,
    gather,
    get,
    held,
    let,
    load,
    negated,
    number,
    returning,
    seq,
    store,
    test,
    when,
    yielding,
)
from ..ir.nodes import OPAQUE, Callee, Const, If, Node, Origin, Var, tuple_of
from .endings import check_endings
from .expressions import NULL, grants_now, looked_up
from .modifiers import for_each_holder, modified, times_held
from .scope import Scope, lowers, packed, scope_of, variable_for
from .streams import over
from .unit import Specialised, Unit

# Lowers one firing of a listener, given its owner.
_Firing = Callable[[Listener, Node], Node]
Founds = tuple[Found, ...] | None


def moment(unit: Unit, phase: code.Routine, at_end: bool) -> int:
    """The number by which a grant names its expiry."""
    return 2 * list(unit.ruleset.routines.values()).index(phase) + at_end


@lowers(code.Call)
def _call(scope: Scope, called: code.Call) -> Node:
    return call(callee_of(scope.unit, called.routine, founds_of(scope, called)), *scope.values(called.arguments))


def founds_of(scope: Scope, called: code.Call) -> Founds:
    unit, routine = scope.unit, called.routine
    if scope.watching is None or routine not in unit.near_secrets or routine in unit.ruleset.published:
        return None
    founds = unit.provenance.of_arguments(called, scope.watching)
    # A value of many pieces would have too many forms.
    return founds if sum(each.type.holds_things for each in called.arguments) <= 3 else (Found.UNKNOWN,) * len(founds)


def callee_of(unit: Unit, routine: code.Routine, founds: Founds = None) -> Callee:
    """With `founds`, the function for one seat's eyes, given arguments that were come by in those ways."""
    key = routine if founds is None else Specialised((routine, founds))
    if key in unit.callees:
        return unit.callees[key]
    is_event = routine in unit.ruleset.listeners or _expires(unit, routine, at_end=True)
    write = _modified if routine in unit.ruleset.modifiers else _event if is_event else _body
    return function_for(unit, key, routine, founds, write)


def function_for(
    unit: Unit,
    key: Hashable,
    routine: code.Routine,
    founds: Founds,
    write: Callable[[Scope, code.Routine], Node],
    result: Type | None = None,
) -> Callee:
    origin = Origin(routine.span, routine.name)
    is_amended = write is _event and any(each.timing == "before" for each in unit.ruleset.listeners.get(routine, ()))

    def written(parameters: list[Var]) -> Node:
        is_aside = routine.role == "strategy" or (unit.settings.coverage and routine in unit.calls.outside_play)
        watching = None if founds is None else dict(zip(routine.parameters, founds, strict=True))
        is_in_play = founds is None and not is_aside
        return write(
            scope_of(unit, origin, routine.parameters, parameters, is_in_play=is_in_play, watching=watching), routine
        )

    parameters = [variable_for(unit, each, is_amended) for each in routine.parameters]
    traits = unit.traits_of(routine) | ops.READS * (founds is not None)
    callee = unit.function(key, origin, parameters, result or _result_of(routine), traits, written)
    unit.image.functions[callee.number].is_value = routine.role in ("value", "ability")
    return callee


def _result_of(routine: code.Routine) -> Type:
    """A listener gives back the event's parameters as it leaves them, or none if it cancels the event."""
    return optional(OPAQUE) if routine.role == "listener" else routine.result


def _own_body(scope: Scope, routine: code.Routine) -> Node:
    founds = None if scope.watching is None else tuple(scope.watching[each] for each in routine.parameters)
    callee = function_for(scope.unit, (routine, founds, "body"), routine, founds, _body)
    return call(callee, *(scope.names[each] for each in routine.parameters))


def _expires(unit: Unit, routine: code.Routine, at_end: bool) -> bool:
    return (routine, at_end) in unit.expiries


def _expire(scope: Scope, routine: code.Routine, at_end: bool) -> Node:
    unit, grants = scope.unit, grants_now(scope.unit)
    if not _expires(unit, routine, at_end):
        return NOOP
    actor = scope.names[routine.parameters[0]] if routine.parameters else NULL
    return store(unit.grants, apply(does.EXPIRED, grants.type, grants, number(moment(unit, routine, at_end)), actor))


def _body(scope: Scope, routine: code.Routine) -> Node:
    unit, lines = scope.unit, list[Node]()
    scope = replace(scope, secret_choices=frozenset(unit.secrecy.secret_choices(routine)))
    if routine.role == "listener":
        scope = replace(
            scope, plain_return=packed(*(scope.names[each] for each in routine.parameters if each.changeable))
        )
    if routine.role not in ("scenario", "ability"):
        kind = "listener of" if routine.role == "listener" else routine.role
        lines.append(scope.mark(routine.span, f"{kind} {routine.name}", is_rule=True))
    for limit, region in unit.limits.items():
        if limit.phase is routine:
            lines.append(store(region, Const(list_of(limit.per.type), ())))
    lines.append(_expire(scope, routine, at_end=False))
    for statement in routine.body:
        lines.append(scope.block([statement]))
        if routine.role == "phase" and unit.may_change_game(statement):
            lines.append(at(scope.origin.at(statement.span), check_endings(unit)))
    is_over = routine.body and isinstance(routine.body[-1], code.Return)
    return seq(*lines, NOOP if is_over else returning(scope.plain_return))


def _modified(scope: Scope, routine: code.Routine) -> Node:
    result = Var(routine.name, routine.result, changes=True)
    changes = modified(scope, routine.name, result, scope.unit.ruleset.modifiers[routine])
    return seq(let(result, _own_body(scope, routine)), changes, returning(get(result)))


def _event(scope: Scope, routine: code.Routine) -> Node:
    unit, parameters = scope.unit, [scope.names[each] for each in routine.parameters]
    replaced, result = Var("replaced", FLAG, changes=True), Var("result", optional(routine.result), changes=True)

    def run(listener: Listener, owner: Node) -> Node:
        return call(callee_of(unit, listener.routine), *parameters, *([owner] if listener.ability else []))

    def before(listener: Listener, owner: Node) -> Node:
        def go_on(amended: Node) -> Node:
            changes = (
                assign(each.detail, looked_up(amended, each.type, number(index)))
                for index, each in enumerate(parameters)
            )
            return seq(when(test(ops.MISSING, amended), returning()), *changes)

        return held(run(listener, owner), go_on)

    def instead(listener: Listener, owner: Node) -> Node:
        """A listener that runs the event itself does not replace it a second time."""
        replacing = load(unit.replacing, list_of(unit.layout.replacement))
        entry = packed(number(unit.ruleset.unnamed.index(listener.routine)), owner, type=unit.layout.replacement)
        replacement = seq(
            assign(replaced, TRUE),
            store(
                unit.replacing, apply(ops.CONCATENATE, replacing.type, replacing, packed(entry, type=replacing.type))
            ),
            run(listener, owner),
            store(unit.replacing, apply(does.ALL_BUT_LAST, replacing.type, replacing)),
        )
        return when(both(negated(get(replaced)), negated(test(ops.CONTAINS, replacing, entry))), replacement)

    def notify(timing: str, fire: _Firing) -> Node:
        listeners = [each for each in unit.ruleset.listeners.get(routine, ()) if each.timing == timing]
        return _notify(scope, sorted(listeners, key=lambda each: (-each.priority, each.rule)), fire)

    has_result = routine.result is not NOTHING
    # The order of asking numbers the decisions, which trained agents see in their observations.
    body = _own_body(scope, routine)
    return seq(
        notify("before", before),
        let(replaced, FALSE),
        let(result, NULL) if has_result else NOOP,
        notify("instead", instead),
        when(negated(get(replaced)), held(body, partial(assign, result)) if has_result else body),
        notify("after", run),
        _expire(scope, routine, at_end=True),
        returning(get(result) if has_result else NOOP),
    )


def _notify(scope: Scope, listeners: list[Listener], fire: _Firing) -> Node:
    """Finds who is listening, puts them in order, and checks each again just before it fires."""
    unit, thing = scope.unit, optional(scope.unit.kinds["Thing"].type)

    def if_it_applies(listener: Listener, owner: Node, nth: Node) -> Node:
        inner = scope.at(listener.span)
        inner = inner.binding([(listener.ability.owner, owner)]) if listener.ability else inner
        is_held = test(ops.AT_LEAST, times_held(inner, listener), nth) if listener.ability else TRUE
        condition = inner.value(listener.condition) if listener.condition else TRUE
        return at(inner.origin, when(both(is_held, condition), fire(listener, owner)))

    if not any(each.ability for each in listeners):
        return seq(*(if_it_applies(each, NULL, NULL) for each in listeners))

    def enlist(found: Node, rank: int, scope: Scope, owner: Node, times: Node) -> Node:
        listener = listeners[rank]
        player = scope.value(listener.seat) if listener.seat else NULL
        firings = times if unit.fires_for_each_grant(listener) else number(1)
        return yielding(found, packed(number(rank), owner, player, number(listener.priority), firings))

    def in_turn(waiting: Node) -> Node:
        entry = tuple_of(NUMBER, thing, NUMBER)
        return when(
            test(ops.ANY, waiting),
            over(apply(does.IN_TURN, list_of(entry), waiting, load(unit.active, NUMBER)), entry, dispatch),
        )

    def dispatch(entry: Node) -> Node:
        rank, owner, nth = (Var(name, type) for name, type in (("rank", NUMBER), ("owner", thing), ("nth", NUMBER)))
        parts = [let(each, looked_up(entry, each.type, number(index))) for index, each in enumerate((rank, owner, nth))]
        arms = [
            part
            for index, each in enumerate(listeners)
            for part in (test(ops.EQUAL, get(rank), number(index)), if_it_applies(each, get(owner), get(nth)))
        ]
        return seq(*parts, If(NOTHING, None, (*arms, NOOP)))

    def everyone(found: Node) -> Node:
        return seq(*(for_each_holder(scope, each, partial(enlist, found, rank)) for rank, each in enumerate(listeners)))

    return held(gather(list_of(OPAQUE), everyone), in_turn)
