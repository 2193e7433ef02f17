"""Answers about the board with only some edges and zones passable. A route's two ends need not be passable."""

from __future__ import annotations

from typing import Any

from ...dsl.limits import SHAPE_CELLS
from ...dsl.model.board import DIRECTIONS, cells_of_pattern
from ..board import Board, Crossing, Zones
from .caches import Shelves, key_of_mask
from .faults import Fault
from .machine import Machine
from .meter import Meter
from .operations import unique

# By edge or by zone: whether it can be passed. None lets all pass.
Mask = tuple[bool, ...] | None
_STEPS_PER_ITEM, _OUT_OF_REACH = 4, -2


class Routes:
    """An answer depends only on its question, so all threads share them."""

    PRIMITIVES = ("distance", "ray_of", "rays", "shapes", "steps_toward")

    def __init__(self, board: Board, meter: Meter) -> None:
        self.board, self.meter, shelves = board, meter, Shelves(4)
        self._keep, (self._distances, self._ray, self._rays, self._shapes) = shelves.keep, shelves.all
        self._steps = _STEPS_PER_ITEM * (len(board.geometry.cells) + len(board.geometry.connections))

    def _distances_to(self, machine: Machine, end: int, edges: Mask, zones: Mask) -> tuple[int, ...]:
        if known := self._distances.get(key := (end, key_of_mask(edges), key_of_mask(zones))):
            return known
        self.meter.pay(machine, self._steps)
        first, ways_in, reached = self.board.first_edge, self.board.ways_in, [end]
        distances = [_OUT_OF_REACH] * len(ways_in)
        distances[end] = 0
        for zone in reached:
            if zones is None or zones[zone] or zone == end:
                for edge, start in ways_in[zone]:
                    if distances[start] < 0 and (edges is None or edges[edge - first]):
                        distances[start] = distances[zone] + 1
                        reached.append(start)
        return self._keep(self._distances, key, tuple(distances))

    def distance(self, machine: Machine, start: int, end: int, edges: Mask, zones: Mask) -> int | None:
        return steps if (steps := self._distances_to(machine, end, edges, zones)[start]) >= 0 else None

    def steps_toward(self, machine: Machine, start: int, end: int, edges: Mask, zones: Mask) -> Zones:
        distances, first = self._distances_to(machine, end, edges, zones), self.board.first_edge
        nearer, ways = distances[start] - 1, self.board.crossings[start]
        machine.steps -= len(ways)
        found = [zone for edge, zone in ways if distances[zone] == nearer and (edges is None or edges[edge - first])]
        return unique(tuple([zone for zone in found if zones is None or zones[zone] or zone == end]))

    def ray_of(self, start: int, heading: int, with_edges: bool) -> tuple[Any, ...]:
        if (ray := self._ray.get(key := (start, heading, with_edges))) is not None:
            return ray
        return self._keep(self._ray, key, self.board.ray(start, heading, with_edges))

    def rays(self, machine: Machine, start: int, edges: Mask, zones: Mask) -> tuple[Zones, ...]:
        if (known := self._rays.get(key := (start, key_of_mask(edges), key_of_mask(zones)))) is not None:
            return known
        self.meter.pay(machine, self._steps)
        lines = [
            self._as_far_as_open(self.board.line(cell, direction), edges, zones)
            for direction in range(len(DIRECTIONS))
            for cell in self.board.cells[start]
        ]
        return self._keep(self._rays, key, unique(tuple([each for each in lines if each])))

    def _as_far_as_open(self, line: list[Crossing], edges: Mask, zones: Mask) -> Zones:
        passed: list[int] = []
        for edge, zone in line:
            if not ((edges is None or edges[edge - self.board.first_edge]) and (zones is None or zones[zone])):
                break
            passed.append(zone)
        return tuple(passed)

    def shapes(self, machine: Machine, zone: int, pattern: str, edges: Mask, zones: Mask) -> tuple[Zones, ...]:
        shapes: tuple[Zones, ...] | None = self._shapes.get(key := (zone, pattern))
        if shapes is None:
            if len(shape := cells_of_pattern(pattern)) > SHAPE_CELLS:
                raise Fault("too-large", f"A shape can have at most {SHAPE_CELLS} cells.")
            self.meter.pay(
                machine, len(pattern) + _STEPS_PER_ITEM * len(shape) * len(shape) * len(self.board.cells[zone])
            )
            shapes = self.board.shapes(zone, shape)
            self._keep(self._shapes, key, shapes)
        machine.steps -= sum(map(len, shapes))
        return shapes if zones is None else tuple([each for each in shapes if all(zones[part] for part in each)])
