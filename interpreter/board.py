"""The board as a networkx graph, and the tables that play reads instead of asking it again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from ..dsl.graphs import nx
from ..dsl.model.board import DIRECTIONS, Cell
from ..dsl.model.ruleset import Components

Zones = tuple[int, ...]
# An edge, and the zone at its other end.
Crossing = tuple[int, int]


@dataclass(frozen=True)
class _Grid:
    across: range
    down: range
    # By the number of a cell.
    columns: tuple[int, ...]
    rows: tuple[int, ...]
    zones: list[int | None]

    def zone_at(self, x: int, y: int) -> int | None:
        is_on = x in self.across and y in self.down
        return self.zones[(y - self.down.start) * len(self.across) + x - self.across.start] if is_on else None


class Board:
    def __init__(self, components: Components) -> None:
        self.geometry = components.geometry
        self.first_edge, self._headings = components.kinds["Edge"].ids.start, components.kinds["Direction"].ids

    @cached_property
    def graph(self) -> nx.MultiDiGraph[int]:
        """Nodes are zones' ids. Each edge is an arc each way that it can be crossed, keyed by its id."""
        graph: nx.MultiDiGraph[int] = nx.MultiDiGraph()
        graph.add_nodes_from(range(len(self.geometry.cells)))
        for edge, connection in enumerate(self.geometry.connections, self.first_edge):
            graph.add_edge(connection.start, connection.end, edge)
            if not connection.one_way:
                graph.add_edge(connection.end, connection.start, edge)
        return graph

    @cached_property
    def _numbers(self) -> dict[Cell, int]:
        return {cell: number for number, cell in enumerate(dict.fromkeys(chain(*self.geometry.cells)))}

    @cached_property
    def cells(self) -> list[tuple[int, ...]]:
        """By zone: the numbers of its cells."""
        return [tuple(self._numbers[cell] for cell in cells) for cells in self.geometry.cells]

    @cached_property
    def _zone_at(self) -> dict[Cell, int]:
        return {cell: zone for zone, cells in enumerate(self.geometry.cells) for cell in cells}

    @cached_property
    def _steps(self) -> list[tuple[int, int | None, int] | None]:
        """For each cell in each direction: the next cell, any edge on the way, and its zone."""
        steps = (
            self.geometry.steps.get((cell, heading)) for cell in self._numbers for heading in range(len(DIRECTIONS))
        )
        return [
            step
            and (self._numbers[step[0]], None if step[1] is None else self.first_edge + step[1], self._zone_at[step[0]])
            for step in steps
        ]

    @cached_property
    def _grid(self) -> _Grid:
        columns, rows = zip(*self._numbers or [(0, 0)], strict=True)
        across, down = (range(min(each), max(each) + 1) for each in (columns, rows))
        return _Grid(across, down, columns, rows, [self._zone_at.get((x, y)) for y in down for x in across])

    @cached_property
    def crossings(self) -> tuple[tuple[Crossing, ...], ...]:
        """By zone: each way out, in the order of the zones that they lead to."""
        graph: Any = self.graph
        ways = (sorted((end, edge) for _, end, edge in graph.out_edges(zone, keys=True)) for zone in self.graph)
        return tuple(tuple((edge, end) for end, edge in each) for each in ways)

    @cached_property
    def ways_in(self) -> tuple[tuple[Crossing, ...], ...]:
        graph: Any = self.graph
        return tuple(tuple((edge, start) for start, _, edge in graph.in_edges(zone, keys=True)) for zone in self.graph)

    @cached_property
    def neighbours(self) -> tuple[Zones, ...]:
        return tuple(tuple(sorted(self.graph.successors(zone))) for zone in self.graph)

    @cached_property
    def has_parallel_edges(self) -> bool:
        return any(len(a) != len(b) for a, b in zip(self.crossings, self.neighbours, strict=True))

    def line(self, cell: int, direction: int) -> list[Crossing]:
        passed, crossings = {cell}, list[Crossing]()
        while (step := self._steps[cell * len(DIRECTIONS) + direction]) and step[0] not in passed:
            cell, edge, zone = step
            passed.add(cell)
            if edge is not None:
                crossings.append((edge, zone))
        return crossings

    def ray(self, start: int, heading: int, with_edges: bool) -> tuple[Crossing, ...] | Zones:
        """`heading` is a direction's id."""
        direction = heading - self._headings.start
        for cell in self.cells[start]:
            if direction < len(DIRECTIONS) and (crossings := self.line(cell, direction)):
                return tuple(crossings) if with_edges else tuple([zone for _, zone in crossings])
        return ()

    def all_rays(self, with_edges: bool) -> dict[int, tuple[Any, ...]]:
        """By direction's id, and then by zone."""
        zones, headings = range(len(self.geometry.cells)), self._headings[: len(DIRECTIONS)]
        return {heading: tuple(self.ray(zone, heading, with_edges) for zone in zones) for heading in headings}

    def shapes(self, zone: int, shape: Sequence[Cell]) -> tuple[Zones, ...]:
        grid, found = self._grid, set[Zones]()
        for cell in self.cells[zone]:
            for anchor_x, anchor_y in shape:
                left, top = grid.columns[cell] - anchor_x, grid.rows[cell] - anchor_y
                zones = [under for x, y in shape if (under := grid.zone_at(left + x, top + y)) is not None]
                if len(zones) == len(shape):
                    found.add(tuple(sorted(set(zones))))
        return tuple(sorted(found))
