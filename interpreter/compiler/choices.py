"""Choices inside an effect. Subsets, orders and shares are asked one item at a time."""

from __future__ import annotations

from ...dsl.model.code import Choose, Lambda
from ...dsl.model.types import FLAG
from .endings import check_endings
from .estimates import reads_secrets
from .inlining import apply
from .pycode import Checkpoint, Wait
from .statements import branch
from .unit import STATEMENTS, Function, Site


def ask(function: Function, options: str, seat: str, asked: str) -> None:
    function.line(f"S.offered = {options}; S.player = {seat}; S.asked = {asked}")
    function.add(Wait(function.origin))


def _answer(function: Function, choice: Choose, options: str, seat: str, picked: str = "()") -> int:
    """Leaves the chosen option in `v`. A forced choice is not asked, unless that would give a secret away."""
    unit, item = function.unit, choice.candidates.type.item
    names = tuple(function.names[each] for each in choice.in_reach)
    site = unit.numbered(unit.sites, Site(function.origin.rule, choice.prompt, item=item, choice=choice, names=names))
    secret = reads_secrets(function, [choice.candidates, choice.least, choice.most, choice.test])
    is_open = f"len({options}) > 1" + f" or {options}.__class__ is MustAsk" * (choice.form == "some")
    with function.if_("True" if secret else is_open):
        _, values = function.message(choice.prompt)
        ask(function, options, seat, f"({site}, None, {values}, {picked})")
    with function.else_():
        function.line(f"v = {options}[0]")
        if choice.is_stepwise:
            function.line("if S.forced is not None: S.forced.append(v)")
    if secret:
        function.tainted.add(choice.local)
    return site


def _options(function: Function, choice: Choose, method: str, *more: str) -> tuple[str, str]:
    seat, items = function.hold(function.seat(choice.seat)), function.value(choice.candidates)
    arguments = ", ".join([seat, items, function.unit.constant(choice.candidates.type.item), *more])
    return function.hold(f"choices.{method}(S, {arguments})"), seat


def _otherwise(function: Function, choice: Choose) -> None:
    if choice.otherwise is None:
        function.line("no_options()")


def _single(function: Function, choice: Choose) -> None:
    result = function.names[choice.local] = function.keep("None", choice.local.type)
    function.add(Checkpoint(function.origin))
    options, seat = _options(function, choice, "maybe" if choice.form == "maybe" else "one")
    with function.if_(options):
        _answer(function, choice, options, seat)
        function.line(f"{result} = v.values[0]")
    with function.else_():
        _otherwise(function, choice)
    if choice.chosen or choice.otherwise:
        with function.if_(
            result if choice.local.type == FLAG and choice.form == "confirm" else f"{result} is not None"
        ):
            branch(function, choice.chosen)
        with function.else_():
            branch(function, choice.otherwise or [])


def _as_callable(function: Function, test: Lambda | None) -> str:
    """A condition that the runtime tries on many values. It gets the locals that it reads as arguments."""
    if test is None:
        return "None"
    outer = function.captured([test])

    def write(inner: Function) -> None:
        inner.names.update(zip(outer, inner.parameters, strict=False))
        inner.line(f"return {apply(inner, test, inner.parameters[-1])}")

    callee = function.unit.function(test, function.origin, [each.type for each in (*outer, test.local)], False, write)
    return f"partial({', '.join([callee.name, 'S', 's', *(function.names[each] for each in outer)])})"


def _stepwise(function: Function, choice: Choose) -> None:
    picked = function.keep("()", choice.local.type)
    with function.forever():
        function.add(Checkpoint(function.origin))
        bounds = {"some": [choice.least, choice.most], "share": [choice.most]}.get(choice.form, [])
        more = [function.atom(each) for each in bounds if each] + (
            [_as_callable(function, choice.test)] if bounds else []
        )
        options, seat = _options(function, choice, choice.form, picked, *more)
        with function.if_(f"not {options}"):
            with function.if_(f"{options} is not None"):
                _otherwise(function, choice)
            function.break_()
        _answer(function, choice, options, seat, picked)
        with function.if_("not v.values"):
            function.break_()
        function.line(f"{picked} = sized(S, {picked} + v.values)")
    if choice.form != "arrange":
        function.line(f"{picked} = in_order({function.value(choice.candidates)}, {picked})")
    function.names[choice.local] = picked
    if choice.otherwise:
        with function.if_(f"not {picked}"):
            branch(function, choice.otherwise)


def _sealed(function: Function, choice: Choose) -> None:
    """The answers wait in the store, where a sample can replace those of other seats."""
    assert choice.each is not None and choice.choosers is not None
    sealed, chooser = f"s[{function.layout.sealed}]", function.fresh()
    function.names[choice.each] = chooser
    with function.for_(chooser, function.atom(choice.choosers), None, choice.each.type):
        function.add(Checkpoint(function.origin))
        options, seat = _options(function, choice, "one")
        function.line(f"if not {options}: no_options()")
        site = _answer(function, choice, options, seat)
        seat, candidates = function.seat(choice.seat), function.value(choice.candidates)
        function.line(f"{sealed} += (({site}, {seat}, {chooser}, v.values[0], {candidates}),)")
    function.names[choice.local] = function.keep(f"to_map([each[2:4] for each in {sealed}])", choice.local.type)
    function.line(f"{sealed} = ()")


def _choose(function: Function, choice: Choose) -> None:
    check_endings(function)
    write = _sealed if choice.form == "sealed" else _stepwise if choice.is_stepwise else _single
    write(function, choice)


STATEMENTS[Choose] = _choose
