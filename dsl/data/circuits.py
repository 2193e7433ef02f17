"""Lays the spaces of a ring or a track out on cells, for drawing."""

from __future__ import annotations

from math import isqrt

from ..model.board import Cell

# As many as a terminal has room for, side by side.
_COLUMNS, _MOST_ROWS = 6, 50


def ring_cells(length: int) -> list[Cell]:
    """Clockwise round a rectangle from its top left. An odd ring cuts one corner."""
    half = (length + 1) // 2 + 2
    width = max(min((half + 1) // 2, _COLUMNS), half - _MOST_ROWS)
    right, bottom = width - 1, half - width - 1
    cells = [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
    cells += [(x, bottom) for x in range(right, 0, -1)] + [(0, y) for y in range(bottom, 0, -1)]
    if length % 2:
        cells.remove((0, bottom))
    return cells


def track_cells(length: int) -> list[Cell]:
    """To and fro, from the top left."""
    width = max(_COLUMNS, isqrt(length))
    rows = (divmod(at, width) for at in range(length))
    return [(width - 1 - x if y % 2 else x, y) for y, x in rows]
