"""An engine that compiles each rule when play first gets to it. Set-up and scenarios need little of a large game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from ...dsl import operators as ops
from ..compiler import compile_one, too_nested
from ..ir.image import callees_of
from ..ir.nodes import For, Function, Point
from ..ir.rewriting import walk
from ..lowering.entries import declare
from ..lowering.unit import Unit
from ..passes.inlining import SMALL
from ..runtime.caches import Shelves
from .engine import Engine, Rule


class LazyEngine(Engine):
    """For one thread. Its image is unfinished, and cannot be stored."""

    def __init__(self, unit: Unit) -> None:
        self._unit, self._shelves = unit, Shelves(1)
        image = declare(unit)
        if unit.settings.coverage:
            # What is never reached must be marked too.
            try:
                unit.write_queued()
            except RecursionError:
                raise too_nested(unit.ruleset.routines["Play"].span) from None
        super().__init__(image, is_proven=True)
        self._link([frame[0] for frame in self.first_frames])

    def _to_link(self, roots: Sequence[int]) -> list[Function]:
        self._first_new_point = len(self.image.points)
        new = [each for root in roots if root not in self._linked for each in compile_one(self._unit, root)]
        for callee in (number for each in new for number in callees_of(each.body)):
            self.namespace.setdefault(f"r{callee}", partial(self._first_call, callee))
        return new

    def _points_of(self, new: list[Function]) -> Sequence[Point]:
        points = self.image.points
        return [*(points[each.callee.number] for each in new), *points[self._first_new_point :]]

    def _first_call(self, number: int, *arguments: Any) -> Any:
        self._link([number])
        function, rule = self.image.functions[number], self._linked[number]
        if function.is_value and not function.callee.traits & ops.READS and _is_costly(function):
            rule = self.namespace[f"r{number}"] = partial(self._recalled, number, rule)
        return rule(*arguments)

    def _recalled(self, number: int, rule: Rule, machine: Any, store: Any, *arguments: Any) -> Any:
        """What play cannot change is worked out once here too, or a scenario would meet limits that play does not."""
        shelf, key = self._shelves.all[0], (number, *arguments)
        return shelf[key] if key in shelf else self._shelves.keep(shelf, key, rule(machine, store, *arguments))


def _is_costly(function: Function) -> bool:
    return function.body.size > SMALL or any(type(each) is For for each in walk(function.body))
