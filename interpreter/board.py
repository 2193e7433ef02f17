"""The board as a networkx graph, and the tables that play reads instead of asking it again."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache, partial
from itertools import takewhile
from typing import Any

import networkx as nx

from ..dsl.limits import SHAPE_CELLS
from ..dsl.model.board import DIRECTIONS, Cell
from ..dsl.model.ruleset import Components
from .runtime.faults import Fault
from .runtime.lazy import Table

_SMALL_BOARD = 400
Zones = tuple[int, ...]
Crossing = tuple[int, int]
Mask = tuple[bool, ...] | None


class Board:
    """Nodes are zones' ids. Each edge is an arc each way that it can be crossed, keyed by its id."""

    def __init__(self, components: Components) -> None:
        self.geometry = components.geometry
        self.first_edge = components.kinds["Edge"].ids.start
        self.zone_at = {cell: zone for zone, cells in enumerate(self.geometry.cells) for cell in cells}
        self.graph: nx.MultiDiGraph[int] = nx.MultiDiGraph()
        self.graph.add_nodes_from(range(len(self.geometry.cells)))
        for edge, connection in enumerate(self.geometry.connections, self.first_edge):
            self.graph.add_edge(connection.start, connection.end, edge)
            if not connection.one_way:
                self.graph.add_edge(connection.end, connection.start, edge)
        graph: Any = self.graph
        # By zone: each way out as (edge, zone), in the order of the zones.
        self.crossings: list[tuple[Crossing, ...]] = [
            tuple((edge, end) for end, edge in sorted((end, edge) for _, end, edge in graph.out_edges(zone, keys=True)))
            for zone in self.graph
        ]
        self.neighbours = [tuple(sorted(self.graph.successors(zone))) for zone in self.graph]
        self.has_parallel_edges = any(len(a) != len(b) for a, b in zip(self.crossings, self.neighbours, strict=True))
        # Every step leads to the next cell, so no ray comes back to where it has been.
        offsets = list(DIRECTIONS.values())
        self.is_plain_grid = self.geometry.style == "grid" and all(
            (end[0] - cell[0], end[1] - cell[1]) == offsets[heading]
            for (cell, heading), (end, _) in self.geometry.steps.items()
        )
        self._headings = components.kinds["Direction"].ids
        self.longest_ray = max((max(cell) + 1 for cell in self.zone_at), default=0)
        self.under = lru_cache(maxsize=64)(self._under)
        self.shapes = cache(self._shapes)

    def _under(self, edges: Mask, zones: Mask) -> Passage:
        return Passage(self, edges, zones)

    def line(self, cell: Cell, direction: int) -> Iterator[Crossing]:
        passed = {cell}
        while (step := self.geometry.steps.get((cell, direction))) and step[0] not in passed:
            cell, edge = step
            passed.add(cell)
            if edge is not None:
                yield self.first_edge + edge, self.zone_at[cell]

    def _ray(self, direction: int, start: int) -> tuple[Crossing, ...]:
        return next(filter(None, (tuple(self.line(cell, direction)) for cell in self.geometry.cells[start])), ())

    def _ray_zones(self, direction: int, start: int) -> Zones:
        return tuple(zone for _, zone in self._ray(direction, start))

    def _tabled(self, find: Callable[[int, int], Any]) -> list[Any]:
        """By direction's id and then by zone. A small board is tabled at once, as lists are quicker to read."""
        zones = range(len(self.geometry.cells))
        return [None] * self._headings.start + [
            [find(direction, zone) for zone in zones] if len(zones) <= _SMALL_BOARD else Table(partial(find, direction))
            for direction in range(len(DIRECTIONS))
        ]

    @cached_property
    def ray_crossings(self) -> list[Any]:
        return self._tabled(self._ray)

    @cached_property
    def rays(self) -> list[Any]:
        return self._tabled(self._ray_zones)

    def _shapes(self, zone: int, pattern: str) -> tuple[Zones, ...]:
        shape = [(x, y) for y, row in enumerate(pattern.split("/")) for x, mark in enumerate(row) if mark not in ". "]
        if len(shape) > SHAPE_CELLS:
            raise Fault("too-large", f"A shape can have at most {SHAPE_CELLS} cells.")
        found: set[Zones] = set()
        for column, row in self.geometry.cells[zone]:
            for anchor_x, anchor_y in shape:
                cells = [(column + x - anchor_x, row + y - anchor_y) for x, y in shape]
                if all(cell in self.zone_at for cell in cells):
                    found.add(tuple(sorted({self.zone_at[cell] for cell in cells})))
        return tuple(sorted(found))


class Passage:
    """The board with only some edges and zones passable. A route's two ends need not be passable."""

    def __init__(self, board: Board, edges: Mask, zones: Mask) -> None:
        self.board, self._edges, self._zones = board, edges, zones
        self._distances_to = lru_cache(maxsize=256)(self._measure)
        self.rays = cache(self._rays)
        self.steps_toward = lru_cache(maxsize=4096)(self._steps_toward)

    def _open(self, edge: int) -> bool:
        return self._edges is None or self._edges[edge - self.board.first_edge]

    def _passable(self, zone: int) -> bool:
        return self._zones is None or self._zones[zone]

    @cached_property
    def graph(self) -> nx.DiGraph[int]:
        graph: nx.DiGraph[int] = nx.DiGraph()
        graph.add_nodes_from(self.board.graph)
        ways = enumerate(self.board.crossings)
        graph.add_edges_from((start, end) for start, out in ways for edge, end in out if self._open(edge))
        return graph

    def _toward(self, end: int) -> nx.DiGraph[int]:
        """The graph in which a route may enter only passable zones and its end."""
        if self._zones is None:
            return self.graph
        view: Any = nx.subgraph_view
        return view(self.graph, filter_edge=partial(self._may_enter, end))

    def _may_enter(self, end: int, _: int, zone: int) -> bool:
        return zone == end or self._passable(zone)

    def _measure(self, end: int) -> dict[int, int]:
        return dict(nx.single_target_shortest_path_length(self._toward(end), end))

    def distance(self, start: int, end: int) -> int | None:
        return self._distances_to(end).get(start)

    def _steps_toward(self, start: int, end: int) -> Zones:
        distances = self._distances_to(end)
        nearer = distances.get(start, 0) - 1
        return tuple(sorted(zone for zone in self._toward(end).successors(start) if distances.get(zone) == nearer))

    def _rays(self, start: int) -> tuple[Zones, ...]:
        lines: dict[Zones, None] = {}
        for direction in range(len(DIRECTIONS)):
            for cell in self.board.geometry.cells[start]:
                crossings = takewhile(
                    lambda each: self._open(each[0]) and self._passable(each[1]), self.board.line(cell, direction)
                )
                lines[tuple(zone for _, zone in crossings)] = None
        return tuple(line for line in lines if line)

    def shapes(self, zone: int, pattern: str) -> tuple[Zones, ...]:
        shapes = self.board.shapes(zone, pattern)
        return shapes if self._zones is None else tuple(each for each in shapes if all(map(self._passable, each)))
