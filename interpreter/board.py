"""The board as a networkx graph, and the tables that play reads instead of asking it again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import networkx as nx

from ..dsl.model.board import DIRECTIONS, Cell
from ..dsl.model.ruleset import Components

Zones = tuple[int, ...]
# An edge, and the zone at its other end.
Crossing = tuple[int, int]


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
    def zone_at(self) -> dict[Cell, int]:
        return {cell: zone for zone, cells in enumerate(self.geometry.cells) for cell in cells}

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

    def line(self, cell: Cell, direction: int) -> Iterator[Crossing]:
        passed = {cell}
        while (step := self.geometry.steps.get((cell, direction))) and step[0] not in passed:
            cell, edge = step
            passed.add(cell)
            if edge is not None:
                yield self.first_edge + edge, self.zone_at[cell]

    def ray(self, start: int, heading: int, with_edges: bool) -> tuple[Crossing, ...] | Zones:
        """`heading` is a direction's id."""
        lines = (tuple(self.line(cell, heading - self._headings.start)) for cell in self.geometry.cells[start])
        crossings: tuple[Crossing, ...] = next(filter(None, lines), ())
        return crossings if with_edges else tuple(zone for _, zone in crossings)

    def all_rays(self, with_edges: bool) -> dict[int, tuple[Any, ...]]:
        """By direction's id, and then by zone."""
        zones, headings = range(len(self.geometry.cells)), self._headings[: len(DIRECTIONS)]
        return {heading: tuple(self.ray(zone, heading, with_edges) for zone in zones) for heading in headings}

    def shapes(self, zone: int, shape: Sequence[Cell]) -> tuple[Zones, ...]:
        found: set[Zones] = set()
        for column, row in self.geometry.cells[zone]:
            for anchor_x, anchor_y in shape:
                cells = [(column + x - anchor_x, row + y - anchor_y) for x, y in shape]
                if all(cell in self.zone_at for cell in cells):
                    found.add(tuple(sorted({self.zone_at[cell] for cell in cells})))
        return tuple(sorted(found))
