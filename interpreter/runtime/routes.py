"""Answers about the board with only some edges and zones passable. A route's two ends need not be passable."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile
from typing import Any, TypeVar

from ...dsl.limits import SHAPE_CELLS
from ...dsl.model.board import DIRECTIONS
from ..board import Board, Zones
from .faults import Fault
from .machine import Machine
from .meter import Meter

# By edge or by zone: whether it can be passed. None lets all pass.
Mask = tuple[bool, ...] | None
_Answer = TypeVar("_Answer")
_KEPT_ITEMS, _STEPS_PER_ITEM = 2_000_000, 4


class Routes:
    """An answer depends only on its question, so all threads share them."""

    PRIMITIVES = ("distance", "ray_of", "rays", "shapes", "steps_toward")

    def __init__(self, board: Board, meter: Meter) -> None:
        self.board, self.meter = board, meter
        self._answers: dict[tuple[Any, ...], Any] = {}
        self._items = 0

    def _keep(self, key: tuple[Any, ...], answer: _Answer, items: int) -> _Answer:
        self._items += items
        if self._items > _KEPT_ITEMS:
            self._items, self._answers = 0, {}
        self._answers[key] = answer
        return answer

    def _kept(self, machine: Machine, find: Callable[..., _Answer], *question: Any) -> _Answer:
        if (answer := self._answers.get(key := (find.__name__, *question))) is None:
            work = len(self.board.geometry.cells) + len(self.board.geometry.connections)
            self.meter.pay(machine, _STEPS_PER_ITEM * work)
            answer = self._keep(key, find(*question), work)
        return answer

    def _distances_to(self, end: int, edges: Mask, zones: Mask) -> dict[int, int]:
        distances, reached, first, ways_in = {end: 0}, [end], self.board.first_edge, self.board.ways_in
        for zone in reached:
            if zones is None or zones[zone] or zone == end:
                for edge, start in ways_in[zone]:
                    if start not in distances and (edges is None or edges[edge - first]):
                        distances[start] = distances[zone] + 1
                        reached.append(start)
        return distances

    def distance(self, machine: Machine, start: int, end: int, edges: Mask, zones: Mask) -> int | None:
        return self._kept(machine, self._distances_to, end, edges, zones).get(start)

    def steps_toward(self, machine: Machine, start: int, end: int, edges: Mask, zones: Mask) -> Zones:
        distances, first = self._kept(machine, self._distances_to, end, edges, zones), self.board.first_edge
        nearer, ways = distances.get(start, 0) - 1, self.board.crossings[start]
        machine.steps -= len(ways)
        found = [
            zone for edge, zone in ways if distances.get(zone) == nearer and (edges is None or edges[edge - first])
        ]
        return tuple(dict.fromkeys([zone for zone in found if zones is None or zones[zone] or zone == end]))

    def ray_of(self, start: int, heading: int, with_edges: bool) -> tuple[Any, ...]:
        if (ray := self._answers.get(key := (start, heading, with_edges))) is None:
            ray = self.board.ray(start, heading, with_edges)
            self._keep(key, ray, 10 + 8 * len(ray))
        return ray

    def rays(self, machine: Machine, start: int, edges: Mask, zones: Mask) -> tuple[Zones, ...]:
        return self._kept(machine, self._rays, start, edges, zones)

    def _rays(self, start: int, edges: Mask, zones: Mask) -> tuple[Zones, ...]:
        def is_open(crossing: tuple[int, int]) -> bool:
            return (edges is None or edges[crossing[0] - self.board.first_edge]) and (
                zones is None or zones[crossing[1]]
            )

        cells = self.board.geometry.cells[start]
        lines = (self.board.line(cell, direction) for direction in range(len(DIRECTIONS)) for cell in cells)
        return tuple(filter(None, dict.fromkeys(tuple(zone for _, zone in takewhile(is_open, line)) for line in lines)))

    def shapes(self, machine: Machine, zone: int, pattern: str, edges: Mask, zones: Mask) -> tuple[Zones, ...]:
        shapes = self._answers.get(key := ("shapes", zone, pattern))
        if shapes is None:
            shape = [
                (x, y) for y, row in enumerate(pattern.split("/")) for x, mark in enumerate(row) if mark not in ". "
            ]
            if len(shape) > SHAPE_CELLS:
                raise Fault("too-large", f"A shape can have at most {SHAPE_CELLS} cells.")
            self.meter.pay(
                machine, len(pattern) + _STEPS_PER_ITEM * len(shape) ** 2 * len(self.board.geometry.cells[zone])
            )
            shapes = self._keep(key, self.board.shapes(zone, shape), len(shape) ** 2)
        machine.steps -= sum(map(len, shapes))
        return shapes if zones is None else tuple([each for each in shapes if all(map(zones.__getitem__, each))])
