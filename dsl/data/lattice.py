"""The geometry of hexes, and of the corners and sides of hexes and squares."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from ..model.board import CORNER, HEX, SIDE, Cell

# Hexes have a point at the top. A step east is two columns, so that every hex has whole coordinates.
HEX_STEPS: dict[str, Cell] = {"east": (2, 0), "southeast": (1, 1), "southwest": (-1, 1)}
# Clockwise, from the middle of a cell. Each side runs from the corner in the same place to the next.
_HEX_CORNERS = {"N": (0, -2), "NE": (1, -1), "SE": (1, 1), "S": (0, 2), "SW": (-1, 1), "NW": (-1, -1)}
_SQUARE_CORNERS = {"NW": (-1, -1), "NE": (1, -1), "SE": (1, 1), "SW": (-1, 1)}
_HEX_SIDES, _SQUARE_SIDES = ("NE", "E", "SE", "SW", "W", "NW"), ("N", "E", "S", "W")


@dataclass
class Part:
    """A corner or a side. `names` has one for each cell that it touches."""

    sort: str
    outline: tuple[Cell, ...]
    cells: list[int] = field(default_factory=list[int])
    names: list[str] = field(default_factory=list[str])


def outline_of(cell: Cell, sort: str) -> tuple[Cell, ...]:
    x, y = (cell[0], 3 * cell[1]) if sort == HEX else (2 * cell[0], 2 * cell[1])
    return tuple((x + right, y + down) for right, down in (_HEX_CORNERS if sort == HEX else _SQUARE_CORNERS).values())


def parts_of(cells: list[tuple[str, Cell]], sort: str, wanted: list[str]) -> list[Part]:
    """The corners and then the sides of the named cells, each once."""
    found: dict[frozenset[Cell], Part] = {}
    for part_sort in wanted:
        for number, (name, cell) in enumerate(cells):
            for bearing, outline in _around(outline_of(cell, sort), sort, part_sort):
                part = found.setdefault(frozenset(outline), Part(part_sort, outline))
                part.cells.append(number)
                part.names.append(f"{name} {bearing} {part_sort.lower()}")
    return list(found.values())


def _around(corners: tuple[Cell, ...], sort: str, part_sort: str) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    if part_sort == CORNER:
        return zip(_HEX_CORNERS if sort == HEX else _SQUARE_CORNERS, zip(corners), strict=True)
    ends = zip(corners, (*corners[1:], corners[0]), strict=True)
    return zip(_HEX_SIDES if sort == HEX else _SQUARE_SIDES, ends, strict=True)


def meetings(parts: list[Part], cell_outlines: list[tuple[Cell, ...]]) -> list[tuple[int, int]]:
    """The pairs of parts that are next to each other: by a corner that they share, or as the ends of a side."""
    at_point: dict[Cell, list[int]] = {}
    for number, part in enumerate(parts):
        for point in part.outline:
            at_point.setdefault(point, []).append(number)
    pairs = {pair for numbers in at_point.values() for pair in combinations(numbers, 2)}
    corners = {part.outline[0]: number for number, part in enumerate(parts) if part.sort != SIDE}
    for outline in cell_outlines if corners else ():
        ends = [corners[point] for point in outline]
        pairs.update((min(pair), max(pair)) for pair in zip(ends, [*ends[1:], ends[0]], strict=True))
    return sorted(pairs)
