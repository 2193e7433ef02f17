"""An engine that compiles each rule when play first gets to it. Set-up and scenarios need little of a large game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from ..compiler import compile_one
from ..ir.image import callees_of
from ..ir.nodes import Function, Point
from ..lowering.entries import declare
from ..lowering.unit import Unit
from .engine import Engine


class LazyEngine(Engine):
    """For one thread. Its image is unfinished, and cannot be stored."""

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        super().__init__(declare(unit))

    def _to_link(self, roots: Sequence[int]) -> list[Function]:
        self._first_new_point = len(self.image.points)
        new = [each for root in roots if root not in self._linked for each in compile_one(self._unit, root)]
        for callee in (number for each in new for number in callees_of(each.body)):
            self._namespace.setdefault(f"r{callee}", partial(self._first_call, callee))
        return new

    def _points_of(self, new: list[Function]) -> Sequence[Point]:
        points = self.image.points
        return [*(points[each.callee.number] for each in new), *points[self._first_new_point :]]

    def _first_call(self, number: int, *arguments: Any) -> Any:
        self._link([number])
        return self._linked[number](*arguments)
