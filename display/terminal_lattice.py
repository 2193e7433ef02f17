"""Draws hexes, corners and sides, and tiles with their faces, as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rich.console import Console
from rich.text import Text

from ..dsl.model.board import Cell
from ..dsl.wording import column_name
from .scene_parts import Label, Scene
from .terminal_text import coloured, glyph_of, plain

_OPEN_SPOT = "[ ]"


class _Canvas:
    """Texts by row and column. One that would run into another is put after it."""

    def __init__(self) -> None:
        self.rows: dict[int, list[tuple[int, Text]]] = {}

    def centre(self, text: Text, column: int, row: int, room: int) -> None:
        text.truncate(room, overflow="ellipsis")
        self.rows.setdefault(row, []).append((column - text.cell_len // 2, text))

    def lines(self) -> Iterator[Text]:
        left = min(column for row in self.rows.values() for column, _ in row) - 2
        for row in range(min(self.rows), max(self.rows) + 1):
            line = Text()
            for column, text in sorted(self.rows.get(row, ()), key=lambda each: each[0]):
                line += Text(" " * (column - left - line.cell_len)) + text
            yield line


def hexes_alone(scene: Scene) -> Iterator[Text]:
    """Each row starts with its number. The letters are those of the top row."""
    canvas, geometry = _Canvas(), scene.geometry
    glyphs = list(map(glyph_of, scene.zones))
    half = min(max(each.cell_len for each in glyphs), 6) // 2 + 1
    half += half == 1
    for glyph, [(x, y)], (column, _) in zip(glyphs, geometry.cells, geometry.numbers, strict=True):
        canvas.centre(glyph, x * half, y, 2 * half - 1)
        if column == 0:
            canvas.centre(Text(f"{y + 1:>3}", "dim"), x * half - half - 2, y, 3)
        if y == 0:
            canvas.centre(Text(column_name(column), "dim"), (x - 1) * half, -1, 3)
    return canvas.lines()


def with_corners_and_sides(scene: Scene, console: Console) -> Iterator[Text]:
    canvas, geometry, is_hexes = _Canvas(), scene.geometry, scene.geometry.style == "hexes"
    xs = [x for outline in geometry.outlines for x, _ in outline]
    across = max(min((console.width - 8) // (max(xs) - min(xs)), 6 if is_hexes else 3), 2)

    def place(point: Cell) -> Cell:
        """Hexes take four lines each, of which the corners have two."""
        x, y = point
        return x * across, (4 * ((y + 2) // 3) + (2 if (y + 2) % 3 else 0)) if is_hexes else y

    for zone, outline in zip(scene.zones, geometry.outlines, strict=True):
        points = list(map(place, outline))
        x, y = (sum(axis) // len(points) for axis in zip(*points, strict=True))
        glyph = glyph_of(zone, _stroke(points))
        if outline[2:] and zone.tokens and zone.symbol:
            glyph = Text.assemble(coloured(replace(zone.name, text=zone.symbol)), " ", glyph)
        if outline[2:] and is_hexes:
            canvas.centre(plain(zone.name.text, "dim"), x, y - 1, 2 * across - 3)
            canvas.centre(coloured(replace(zone.name, text=", ".join(zone.captions))), x, y + 1, 2 * across - 3)
        elif outline[2:] and not (zone.tokens or zone.symbol):
            glyph = plain(zone.name.text, "dim")
        canvas.centre(glyph, x, y, 2 * across - 3 if outline[2:] else 3)
    return canvas.lines()


def _stroke(points: Sequence[Cell]) -> str:
    """How a bare corner or side is drawn."""
    if len(points) != 2:
        return "" if points[1:] else "·"
    (x1, y1), (x2, y2) = points
    return "│" if x1 == x2 else "───" if y1 == y2 else "╲" if (x2 - x1) * (y2 - y1) > 0 else "╱"


def tiles(scene: Scene, console: Console) -> Iterator[Text]:
    """Where whole faces would not fit side by side, each keeps the columns at its rims and in its middle."""
    canvas, (left, top) = _Canvas(), scene.geometry.origin
    columns, rows = (max(axis) + 1 for axis in zip(*scene.zone_at(), strict=True))
    size = max(max(len(each.face) for each in scene.zones), 1)
    across = range(size) if columns * (size + 1) + 8 <= console.width else sorted({0, size // 2, size - 1})
    width = max(len(across), len(_OPEN_SPOT)) + 1
    for zone, [(column, row)] in zip(scene.zones, scene.geometry.cells, strict=True):
        if not zone.face:
            glyph = Text(_OPEN_SPOT, "bold") if zone.is_option and not zone.symbol else glyph_of(zone)
            canvas.centre(glyph, column * width, row * size + size // 2, width - 1)
            continue
        cells = [[_cell(row[x]) if x < len(row) else Text(" ") for x in across] for row in zone.face]
        for token in zone.tokens:
            x, y = (each - 1 for each in token.at) if token.at else (size // 2, size // 2)
            mark = coloured(Label(token.symbol[:1], token.colour), "bold reverse")
            cells[min(max(y, 0), len(cells) - 1)][_nearest(across, x)] = mark
        for at, line in enumerate(cells):
            canvas.centre(Text.assemble(*line), column * width, row * size + at, width)
    for column in range(columns):
        canvas.centre(Text(str(left + column), "dim"), column * width, -1, width)
    for row in range(rows):
        canvas.centre(Text(f"{top + row:>3}", "dim"), -width, row * size + size // 2, 3)
    return canvas.lines()


def loose_faces(scene: Scene) -> Iterator[Text]:
    for name, face in scene.faces:
        for at, row in enumerate(face):
            yield Text.assemble("  ", *map(_cell, row), "  ", plain("" if at else name))


def _cell(cell: tuple[str | None, str | None]) -> Text:
    return coloured(Label(cell[0][:1], cell[1])) or Text(" ") if cell[0] else Text(" ")


def _nearest(kept: Sequence[int], wanted: int) -> int:
    """Of two as near, the one further from the middle."""
    return min(range(len(kept)), key=lambda at: (abs(kept[at] - wanted), at == len(kept) // 2))
