"""Writes a condition, or a small value, in the place where it is used."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import contextmanager

from ...dsl.model.code import Call, Lambda
from .pycode import Origin
from .unit import Function

# Writes the code for one item. It may `break`, since it always stands in exactly one loop.
Consumer = Callable[[str], None]


def apply(function: Function, test: Lambda, item: str) -> str:
    with function.binding([(test.local, item)]):
        return function.value(test.body)


@contextmanager
def inside(function: Function, call: Call, arguments: list[str]) -> Generator[None]:
    """Writes a value's expression in place of its call."""
    routine, outer = call.routine, function.origin
    origin = Origin(routine.body[0].span, routine.name, ((outer.rule, outer.span), *outer.callers), outer.loop)
    with function.binding(zip(routine.parameters, arguments, strict=True)), function.at(origin):
        if routine.role == "value" and routine not in function.unit.outside_play:
            function.mark(routine.span, f"value {routine.name}", is_rule=True)
        yield
