"""Reads a drawn map: named cells between walls, with a legend character for each door."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise

from ..diagnostics import Mistake, Report
from ..limits import BOARD_CELLS, BOARD_SIDE
from ..model.board import Cell, LaidTile
from ..sources import Span
from ..wording import suggestion
from .reading import Datum, Entry
from .tables import RowData, columns_of

WALL, GAP = "wall", ""
Legend = dict[str, Entry]


@dataclass(frozen=True)
class Border:
    """`symbol` is WALL, GAP or a character, and `columns` what the legend says of it."""

    symbol: str
    span: Span
    columns: dict[str, Entry] = field(default_factory=dict[str, Entry])


@dataclass
class Drawing:
    size: Cell = (0, 0)
    # Cells with one name are one zone.
    cells: dict[Cell, RowData] = field(default_factory=dict[Cell, RowData])
    # What lies between a cell and a later one beside it.
    borders: dict[tuple[Cell, Cell], Border] = field(default_factory=dict[tuple[Cell, Cell], Border])
    tiles: list[LaidTile] = field(default_factory=list[LaidTile])


def too_large(span: Span) -> Mistake:
    return Mistake("too-large", f"A board can have {BOARD_CELLS:,} cells, and {BOARD_SIDE} along a side.", span)


def meaning(symbol: str, span: Span, legend: Legend, report: Report) -> dict[str, Entry]:
    if symbol in legend:
        return columns_of(legend[symbol].value)
    hint = suggestion(symbol, legend, "Add it under `legend:`, or check that the drawing lines up.")
    report.add(Mistake("board", f"The legend does not say what `{symbol}` is.", span, hint))
    return {}


def drawn_rows(datum: Datum) -> list[Span]:
    """The lines of a `|` block where they stand in the file, without their common margin."""
    source, rows = datum.span.source, datum.text.rstrip().split("\n")
    if not datum.span.text.startswith("|"):
        hint = "Write `|` after the colon, and start the drawing on the next line."
        raise Mistake("board", "A drawing must keep its line breaks.", datum.span, hint)
    spans: list[Span] = []
    for line, row in enumerate(rows, datum.span.line + 1):
        if row.strip() and line <= len(source.line_starts):
            end = source.line_starts[line - 1] + len(source.line_text(line).rstrip())
            spans.append(Span(source, end - len(row.rstrip()), end))
    if not spans:
        raise Mistake("board", "This drawing is empty.", datum.span)
    return spans


def part(row: Span, start: int, end: int) -> Span:
    """Some columns of a row, less the spaces around them."""
    text = row.text[start:end]
    first = min(row.start + start + (len(text) - len(text.lstrip()) if text.strip() else 0), row.end)
    return Span(row.source, first, first + len(text.strip()))


def read_drawing(datum: Datum, legend: Legend, report: Report, rim_marks: str = "") -> Drawing:
    """`rim_marks` may stand on the outer border with no entry in the legend."""
    rows = drawn_rows(datum)
    posts = [found.start() for found in re.finditer(r"\+", rows[0].text)]
    if len(posts) < 2 or len(rows) % 2 == 0:
        hint = "Lines of walls (`+----+----+`) and lines of names (`| hall | den |`) take turns."
        where, end = (rows[0], "starts") if len(posts) < 2 else (rows[-1], "ends")
        raise Mistake("board", f"A map {end} with a line of walls, with `+` at every corner.", where, hint)
    drawing, before = Drawing((len(posts) - 1, len(rows) // 2)), len(report.found)
    for index, row in enumerate(rows):
        with report.attempt():
            if len(row.text) > posts[-1] + 1:
                where = part(row, posts[-1] + 1, len(row.text))
                raise Mistake("board", "This line is longer than the top line of the map.", where, _LINE_UP)
            read = _read_names if index % 2 else _read_walls
            read(drawing, row, posts, index // 2)
    if len(report.found) > before:
        report.unread_files = True
        return Drawing()
    if len(drawing.cells) > BOARD_CELLS:
        raise too_large(datum.span)
    for (first, second), border in drawing.borders.items():
        if border.symbol in legend and legend[border.symbol].value.text == "remove":
            drawing.borders[first, second] = Border(WALL, border.span)
            continue
        is_rim = min(first) < 0 or second[0] == drawing.size[0] or second[1] == drawing.size[1]
        if border.symbol not in (WALL, GAP) and not (is_rim and border.symbol in rim_marks):
            border.columns.update(meaning(border.symbol, border.span, legend, report))
    return drawing


_LINE_UP = "Keep every `+` and `|` under a `+` of the top line."


def _read_walls(drawing: Drawing, row: Span, posts: list[int], y: int) -> None:
    for corner in (part(row, post, post + 1) for post in posts):
        if corner.text not in "+-|":
            hint = "A door stands between two corners, or in the wall between two names."
            raise Mistake("board", f"This `{corner.text}` stands on a corner.", corner, hint)
    for x, (left, right) in enumerate(pairwise(posts)):
        between = part(row, left + 1, right)
        marks = set(between.text) - set("- ")
        if "+" in marks or "|" in marks:
            raise Mistake("board", "A corner here is out of line.", between, _LINE_UP)
        if len(marks) > 1:
            hint = "Lines of walls and lines of names take turns. A door is one character from the legend."
            raise Mistake("board", "I expected a wall, a gap or one door here.", between, hint)
        symbol = marks.pop() if marks else WALL if between.text else GAP
        at = left + 1 + row.text[left + 1 :].find(symbol)
        drawing.borders[(x, y - 1), (x, y)] = Border(symbol, part(row, at, at + 1) if len(symbol) == 1 else between)


def _read_names(drawing: Drawing, row: Span, posts: list[int], y: int) -> None:
    for x, (left, right) in enumerate(pairwise(posts)):
        name = part(row, left + 1, right)
        if re.search(r"[|+]|  ", name.text):
            raise Mistake("board", "A wall or a name in this cell is out of line.", name, _LINE_UP)
        if name.text:
            drawing.cells[x, y] = RowData(name.text, name)
    for x, post in enumerate(posts):
        mark = part(row, post, post + 1)
        drawing.borders[(x - 1, y), (x, y)] = Border(WALL if mark.text == "|" else mark.text, mark)
