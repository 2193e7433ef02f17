"""Applies modifiers to a value, in layers: set, add, multiply, bounds, then permissions and prohibitions."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from ...dsl.model.code import Call, Local, Read
from ...dsl.model.rules import Clause, Modifier
from ...dsl.model.types import NUMBER, Type, fits
from .loops import loop, sized
from .pycode import Origin, kind_test
from .unit import Function

_CHANGES = {
    "add": "checked({value} + {amount} * {times})",
    "subtract": "checked({value} - {amount} * {times})",
    "multiply": "checked({value} * {amount} ** min({times}, 64))",
    "least": "max({value}, {amount})",
    "most": "min({value}, {amount})",
    "allow": "True",
    "forbid": "False",
}


def times_held(function: Function, clause: Clause, owner: str) -> str:
    assert clause.ability is not None
    holder = Local("holder", clause.ability.owner.type, clause.span)
    with function.binding([(holder, owner)]):
        return function.value(
            Call(clause.span, NUMBER, clause.ability.holding, [Read(clause.span, holder.type, holder)])
        )


def for_each_holder(function: Function, clause: Clause, write: Callable[[str, str], None]) -> None:
    """Writes `write(owner, times held)` for each holder of the clause's ability, or once if it has none."""
    ability = clause.ability
    if ability is None:
        write("None", "1")
        return

    def if_held(owner: str) -> None:
        times = function.simple(times_held(function, clause, owner))
        with function.if_(times), function.binding([(ability.owner, owner)]):
            write(owner, times)

    if clause.pinned is None:
        loop(function, ability.holders, if_held)
    elif fits(clause.pinned.type, ability.owner.type):
        if_held(function.names[clause.pinned])
    else:
        with function.if_(kind_test(function.names[clause.pinned], ability.owner.type.kind.ids, True)):
            if_held(function.names[clause.pinned])


def when_active(function: Function, modifier: Modifier, write: Callable[[str], None]) -> None:
    def if_it_applies(_: str, times: str) -> None:
        with ExitStack() as blocks:
            if modifier.condition:
                blocks.enter_context(function.if_(function.value(modifier.condition)))
            write(times)

    outer = function.origin
    with function.at(Origin(modifier.span, modifier.rule, ((outer.rule, outer.span), *outer.callers), outer.loop)):
        for_each_holder(function, modifier, if_it_applies)


def mark(function: Function, modifier: Modifier) -> None:
    function.mark(modifier.span, f"modifier of {modifier.rule}", is_rule=True)


def is_active(function: Function, modifiers: list[Modifier]) -> str:
    """Whether any of them applies."""
    flag = function.hold("False")

    def raise_flag(modifier: Modifier, _: str) -> None:
        mark(function, modifier)
        function.line(f"{flag} = True")

    for modifier in modifiers:
        when_active(function, modifier, partial(raise_flag, modifier))
    return flag


def unless_overridden(
    function: Function, modifier: Modifier, rivals: list[Modifier], write: Callable[[str], None]
) -> None:
    overriders = [each for each in rivals if modifier.rule in each.overrides]
    with ExitStack() as blocks:
        if overriders:
            blocks.enter_context(function.if_(f"not {is_active(function, overriders)}"))
        when_active(function, modifier, write)


def modify(function: Function, name: str, value: str, type: Type, modifiers: list[Modifier]) -> None:
    setter = function.hold("None") if any(each.layer == "set" for each in modifiers) else ""

    def change(modifier: Modifier, times: str) -> None:
        mark(function, modifier)
        amount = function.atom(modifier.amount) if modifier.amount else ""
        if modifier.layer == "set":
            rule = function.unit.constant(modifier.rule)
            with function.if_(f"{setter} is not None and {value} != {amount}"):
                function.line(f"conflict({function.unit.constant(name)}, {setter}, {rule})")
            function.line(f"{value} = {amount}; {setter} = {rule}")
        elif type.is_collection:
            joined = sized(f"{value} + {amount} * {times}", type)
            function.line(f"{value} = {f'tuple(sorted(set({joined})))' if type.form == 'set' else joined}")
        else:
            function.line(f"{value} = {_CHANGES[modifier.layer].format(value=value, amount=amount, times=times)}")

    for modifier in sorted(modifiers, key=lambda each: each.order):
        unless_overridden(function, modifier, modifiers, partial(change, modifier))
