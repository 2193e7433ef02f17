"""A board's geometry: its zones, edges and cells."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from ..limits import SHAPE_CELLS
from ..sources import Span

Cell = tuple[int, int]

# Column and row offsets, clockwise. Rows count downwards.
DIRECTIONS: dict[str, Cell] = {
    "north": (0, -1),
    "northeast": (1, -1),
    "east": (1, 0),
    "southeast": (1, 1),
    "south": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (-1, -1),
}


HEX, SQUARE, CORNER, SIDE = ZONE_SORTS = ("Hex", "Square", "Corner", "Side")


def opposite(direction: int) -> int:
    return (direction + 4) % 8


@dataclass(frozen=True)
class Connection:
    """An edge. Zones and edges are numbered from 0 in declaration order."""

    start: int
    end: int
    one_way: bool = False


@dataclass(frozen=True)
class LaidTile:
    """`label` starts the names of its zones, `quarters` are clockwise, and `corner` is its first cell."""

    name: str
    label: str
    quarters: int
    corner: Cell
    size: Cell


@dataclass
class Geometry:
    style: Literal["map", "grid", "hexes", "graph", "table"] = "graph"
    # False when some zone of an edge list has no position, so that the board cannot be drawn.
    drawable: bool = True
    # The lines of the map or grid, where they stand in their file.
    drawn: list[Span] = field(default_factory=list[Span])
    # Where a map writes each zone's name.
    names_drawn: dict[str, list[Span]] = field(default_factory=dict[str, list[Span]])
    # By zone. Hexes side by side are two columns apart, and a corner or a side has no cells.
    cells: list[list[Cell]] = field(default_factory=list[list[Cell]])
    connections: list[Connection] = field(default_factory=list[Connection])
    # From a cell in a direction: the cell reached, and the edge crossed (None inside one zone).
    steps: dict[tuple[Cell, int], tuple[Cell, int | None]] = field(
        default_factory=dict[tuple[Cell, int], tuple[Cell, int | None]]
    )
    # Of a map that is laid out from tiles.
    tiles: list[LaidTile] = field(default_factory=list[LaidTile])

    # The rest is for hexes, and for a grid with corners or sides. By zone: the name of its kind;
    sorts: list[str] = field(default_factory=list[str])
    # the column and row in its name; its corners, on a finer lattice; and the zones of other kinds that it touches.
    numbers: list[Cell] = field(default_factory=list[Cell])
    outlines: list[tuple[Cell, ...]] = field(default_factory=list[tuple[Cell, ...]])
    touching: list[tuple[int, ...]] = field(default_factory=list[tuple[int, ...]])

    # In a drawing of part of a grid, or of tiles on a table: the column and row that its first cell stands for.
    origin: Cell = (0, 0)

    def link(self, start: Cell, direction: int, end: Cell, edge: int | None) -> None:
        self.steps[start, direction] = (end, edge)
        if edge is None or not self.connections[edge].one_way:
            self.steps[end, opposite(direction)] = (start, edge)


def cells_of_pattern(pattern: str) -> tuple[Cell, ...]:
    """Of a shape such as "XX/.X". One past the limit is enough to refuse it by."""
    cells = ((x, y) for y, row in enumerate(pattern.split("/")) for x, mark in enumerate(row) if mark not in ". ")
    return tuple(islice(cells, SHAPE_CELLS + 1))
