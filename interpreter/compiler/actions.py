"""Taking an action: offering the options, asking the later stages, paying, and running the effect."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model.code import Assign, Let, Message, Operation, Read, Slot, TakeAction
from ...dsl.model.rules import Action, Cost, Limit
from ...dsl.model.types import NUMBER
from ...dsl.wording import listed, spoken, with_article
from .choices import ask
from .endings import check_endings
from .modifiers import is_active
from .offers import before_stage, offers, write_offers
from .pycode import Checkpoint, Origin, Wait
from .routines import callee_of
from .state_machines import packed
from .statements import branch
from .unit import STATEMENTS, Callee, Function, Site, Unit


def _is_bare(action: Action) -> bool:
    """Whether taking it is just running its effect."""
    return not any(isinstance(gate, Cost | Limit | Let) for gate in action.gates) and not any(
        each.stage for each in action.parameters
    )


def performer(unit: Unit, action: Action) -> Callee:
    """Takes `me` and the first stage's parameters. It is always started from a frame."""
    if _is_bare(action):
        return callee_of(unit, action.effect, as_entry=True)
    locals = [action.me, *(each.local for each in before_stage(action, 1))]

    def write(function: Function) -> None:
        function.names.update(zip(locals, function.parameters, strict=True))
        for stage in sorted({each.stage for each in action.parameters} - {0}):
            _ask_stage(function, action, stage)
        _pay(function, action)
        function.run(
            function.call(callee_of(unit, action.effect), [function.names[each] for each in action.effect.parameters])
        )

    return unit.function(
        (action, "perform"), Origin(action.span, action.name), [each.type for each in locals], True, write
    )


def _ask_stage(function: Function, action: Action, stage: int) -> None:
    unit, earlier = function.unit, [each.local for each in before_stage(action, stage)]
    wanted = [each.local for each in action.parameters if each.stage == stage]
    slots = [part for each in earlier for part in (", ", Slot(each.type))][1:]
    request = f": choose {listed(with_article(spoken(each.name)) for each in wanted)}"
    reads = [Read(action.span, each.type, each) for each in earlier]
    site = unit.numbered(
        unit.sites,
        Site(
            action.name,
            Message(action.span, [action.name, *(["(", *slots, ")"] if slots else []), request], [*reads]),
            staged=action,
            stage=stage,
        ),
    )
    me, names = function.names[action.me], [function.names[each] for each in earlier]
    function.add(Checkpoint(function.origin))
    options = function.hold("[]")
    with function.remembering():
        function.line(function.call(offers(unit, action, stage, 0), [me, *names, options]))
    function.line(f"if not {options}: no_options()")
    ask(function, options, function.seat(action.seat), f"({site}, {me}, {packed(names)}, ())")
    for position, local in enumerate(wanted):
        function.names[local] = function.keep(f"v.values[{position}]", local.type)


def _pay(function: Function, action: Action) -> None:
    """Every price is worked out before any is paid. A cost that is waived is not paid."""
    for gate in action.gates:
        if isinstance(gate, Let):
            function.block([gate])
        elif isinstance(gate, Cost):
            price = function.value(gate.price)
            price = f"0 if {is_active(function, gate.waivers)} else {price}" if gate.waivers else price
            function.names[gate.amount] = function.keep(price, NUMBER)
        elif isinstance(gate, Limit):
            used = f"s[{function.layout.limits[gate]}]"
            function.line(f"{used} = sized(S, {used} + ({function.value(gate.per)},))")
    for gate in action.gates:
        with function.at_span(gate.span):
            if isinstance(gate, Cost) and gate.payment:
                function.run(function.value(gate.payment))
            elif isinstance(gate, Cost) and gate.purse:
                left = Operation(gate.span, NUMBER, ops.SUBTRACT, [gate.budget, Read(gate.span, NUMBER, gate.amount)])
                function.block([Assign(gate.span, gate.purse, left)])


def _take_action(function: Function, statement: TakeAction) -> None:
    unit = function.unit
    actions = tuple(unit.ruleset.actions[name] for name in statement.actions)
    site = unit.numbered(unit.sites, Site(function.origin.rule, None, actions))
    check_endings(function)
    function.add(Checkpoint(function.origin))
    actor, options = function.atom(statement.actor), function.hold("[]")
    with function.remembering(), function.binding([]):
        for action in actions:
            entry = performer(unit, action).entry or 0
            if len(actions) == 1:
                write_offers(function, action, 0, [actor], options, entry)
            else:
                function.line(function.call(offers(unit, action, 0, entry), [actor, options]))
    with function.if_(options):
        listening = any(each.ability for listeners in unit.ruleset.listeners.values() for each in listeners)
        if listening:
            function.line(f"s[{function.layout.active}] = {function.seat(statement.seat)}")
        ask(function, options, function.seat(statement.seat), f"({site}, {actor})")
        # Temporaries do not survive the pause, and nothing has changed since it.
        actor = function.atom(statement.actor)
        if len(actions) == 1 and _is_bare(actions[0]):
            values = [f"v.values[{position}]" for position in range(len(actions[0].parameters))]
            function.run(function.call(callee_of(unit, actions[0].effect), [actor, *values]))
        else:
            function.add(Wait(function.origin, f"resume[v.entry](S, s, (v.entry, {actor}) + v.values, None)"))
        check_endings(function)
    with function.else_():
        if statement.otherwise is None:
            function.line(f"no_actions(S, {site}, {function.atom(statement.actor)})")
        branch(function, statement.otherwise or [])


STATEMENTS[TakeAction] = _take_action
