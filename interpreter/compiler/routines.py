"""A routine's function: its own statements, wrapped in its modifiers or listeners."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from ...dsl.model.code import Assign, Call, Code, Do, Effect, Grant, Member, Operation, Routine, TakeAction, walk
from ...dsl.model.rules import Listener
from ...dsl.model.types import FLAG, NUMBER, optional
from ..layout import tuple_of
from .endings import check_endings
from .estimates import caching, may_be_secret
from .modifiers import for_each_holder, modify, times_held
from .pycode import Origin
from .state_machines import packed
from .unit import Callee, Function, Unit


def moment(unit: Unit, phase: Routine, at_end: bool) -> int:
    """The number by which a grant names its expiry."""
    return 2 * list(unit.ruleset.routines.values()).index(phase) + at_end


def callee_of(unit: Unit, routine: Routine, as_entry: bool = False) -> Callee:
    """`as_entry` gives a function that can be started from a frame, even if it never waits."""
    waits, origin = routine in unit.calls.pausing, Origin(routine.span, routine.name)
    types = [each.type for each in routine.parameters]
    if as_entry and not waits:
        inner = callee_of(unit, routine)
        return unit.function(
            (routine, "entry"), origin, types, True, lambda f: f.line(f"return {f.call(inner, f.parameters)}")
        )
    is_new = routine not in unit.callees
    wrapped = routine in unit.ruleset.modifiers or routine in unit.ruleset.listeners or _expires(unit, routine, True)
    callee = unit.function(routine, origin, types, waits, partial(_write_wrapper if wrapped else _write_body, routine))
    if is_new and routine in unit.calls.recursive:
        unit.recursive.append(callee.name)
    return callee


def _expires(unit: Unit, routine: Routine, at_end: bool) -> bool:
    return any(grant.phase is routine and grant.at_end == at_end for grant in unit.layout.granting)


def _expire(function: Function, routine: Routine, at_end: bool) -> None:
    if _expires(function.unit, routine, at_end):
        grants, actor = f"s[{function.layout.grants}]", [*function.parameters, "None"][0]
        function.line(f"{grants} = expired({grants}, {moment(function.unit, routine, at_end)}, {actor})")
        function.touch()


def _write_body(routine: Routine, function: Function) -> None:
    function.names.update(zip(routine.parameters, function.parameters, strict=True))
    if routine.role == "action":
        # It runs once for each decision, so its own few steps need no counting.
        function.items.clear()
    function.is_kept = caching(function.unit, routine) == "for good"
    function.tainted.update(each for each in routine.parameters if may_be_secret(function.unit, each.type))
    function.is_in_play = routine.role != "strategy" and routine not in function.unit.outside_play
    if routine.role not in ("scenario", "ability"):
        kind = "listener of" if routine.role == "listener" else routine.role
        function.mark(routine.span, f"{kind} {routine.name}", is_rule=True)
    if amended := [
        name
        for each, name in zip(routine.parameters, function.parameters, strict=True)
        if each.changeable and routine.role == "listener"
    ]:
        function.plain_return = packed(amended)
    elif routine.role == "listener":
        function.plain_return = "()"
    for limit, slot in function.layout.limits.items():
        if limit.phase is routine:
            function.line(f"s[{slot}] = ()")
    _expire(function, routine, at_end=False)
    for statement in routine.body:
        function.block([statement])
        if routine.role == "phase" and not isinstance(statement, TakeAction) and _may_change_game(statement):
            with function.at_span(statement.span):
                check_endings(function)
    function.line(f"return {function.plain_return}")


def _may_change_game(statement: Code) -> bool:
    return any(
        isinstance(each, Do | Effect | Grant | TakeAction)
        or (isinstance(each, Assign) and isinstance(each.target, Member))
        or (isinstance(each, Call) and each.routine.role in ("procedure", "phase"))
        or (isinstance(each, Operation) and each.operator.name == "draw")
        for each in walk([statement])
    )


def _write_wrapper(routine: Routine, function: Function) -> None:
    unit, parameters = function.unit, function.parameters
    function.names.update(zip(routine.parameters, parameters, strict=True))
    types, waits = [each.type for each in routine.parameters], routine in unit.calls.pausing
    body = unit.function((routine, "body"), function.origin, types, waits, partial(_write_body, routine))
    if routine.role == "value":
        function.is_in_play = routine not in unit.outside_play
        result = function.hold(function.call(body, parameters))
        modify(function, routine.name, result, routine.result, unit.ruleset.modifiers[routine])
        function.line(f"return {result}")
        return

    def run(listener: Listener, owner: str) -> str:
        return function.call(callee_of(unit, listener.routine), [*parameters, *([owner] if listener.ability else [])])

    def before(listener: Listener, owner: str) -> None:
        amended = function.simple(run(listener, owner))
        function.line(f"if {amended} is None: return")
        if parameters:
            function.line(f"{packed(parameters)} = {amended}")

    def instead(listener: Listener, owner: str) -> None:
        replacing, entry = (
            f"s[{function.layout.replacing}]",
            f"({unit.ruleset.unnamed.index(listener.routine)}, {owner})",
        )
        with function.if_(f"not {replaced} and {entry} not in {replacing}"):
            function.line(f"{replaced} = True; {replacing} += ({entry},)")
            function.run(run(listener, owner))
            function.line(f"{replacing} = {replacing}[:-1]")

    listeners = unit.ruleset.listeners.get(routine, [])
    replaced, result = function.keep("False", FLAG), function.keep("None", optional(routine.result))
    _notify(function, [each for each in listeners if each.timing == "before"], before)
    _notify(function, [each for each in listeners if each.timing == "instead"], instead)
    with function.if_(f"not {replaced}"):
        function.line(f"{result} = {function.call(body, parameters)}")
    _notify(
        function,
        [each for each in listeners if each.timing == "after"],
        lambda each, owner: function.run(run(each, owner)),
    )
    _expire(function, routine, at_end=True)
    function.line(f"return {result}")


def _notify(function: Function, listeners: list[Listener], fire: Callable[[Listener, str], None]) -> None:
    """Finds who is listening, puts them in order, and checks each again just before it fires."""
    if not listeners:
        return
    listeners = sorted(listeners, key=lambda each: (-each.priority, each.rule))

    def if_it_applies(listener: Listener, owner: str) -> None:
        with ExitStack() as blocks:
            blocks.enter_context(function.at_span(listener.span))
            if listener.ability:
                blocks.enter_context(function.binding([(listener.ability.owner, owner)]))
                blocks.enter_context(function.if_(times_held(function, listener, owner)))
            if listener.condition:
                blocks.enter_context(function.if_(function.value(listener.condition)))
            fire(listener, owner)

    if not any(each.ability for each in listeners):
        for listener in listeners:
            if_it_applies(listener, "None")
        return
    waiting, layout = function.hold("[]"), function.layout

    def enlist(rank: int, listener: Listener, owner: str, _: str) -> None:
        seat = function.value(listener.seat) if listener.seat else "None"
        function.line(f"{waiting}.append(({rank}, {owner}, {seat}, {listener.priority}))")

    for rank, listener in enumerate(listeners):
        for_each_holder(function, listener, partial(enlist, rank, listener))
    with function.if_(waiting):
        ordered, entry = function.hold(f"in_turn({waiting}, s[{layout.active}], players)"), function.fresh()
        with function.for_(entry, ordered, None, tuple_of(NUMBER, optional(layout.components.kinds["Thing"].type))):
            owner = function.keep(f"{entry}[1]", optional(layout.components.kinds["Thing"].type))
            for rank, listener in enumerate(listeners):
                with function.if_(f"{entry}[0] == {rank}"):
                    if_it_applies(listener, owner)
