"""Reads a drawn map: named cells between walls, with a legend character for each door."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise

from ..diagnostics import Mistake, Report
from ..model.board import Cell
from ..sources import Span
from .reading import Datum

WALL = "wall"


@dataclass
class Drawing:
    names: dict[Cell, Span] = field(default_factory=dict[Cell, Span])
    # What lies between a cell and the one east or south of it: WALL, "" or a legend character.
    borders: dict[tuple[Cell, Cell], tuple[str, Span]] = field(
        default_factory=dict[tuple[Cell, Cell], tuple[str, Span]]
    )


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


def read_drawing(datum: Datum, report: Report) -> Drawing:
    rows = drawn_rows(datum)
    posts = [found.start() for found in re.finditer(r"\+", rows[0].text)]
    if len(posts) < 2 or len(rows) % 2 == 0:
        hint = "Lines of walls (`+----+----+`) and lines of names (`| hall | den |`) take turns."
        where, end = (rows[0], "starts") if len(posts) < 2 else (rows[-1], "ends")
        raise Mistake("board", f"A map {end} with a line of walls, with `+` at every corner.", where, hint)
    drawing, before = Drawing(), len(report.found)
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
        symbol = marks.pop() if marks else WALL if between.text else ""
        at = left + 1 + row.text[left + 1 :].find(symbol)
        drawing.borders[(x, y - 1), (x, y)] = (symbol, part(row, at, at + 1) if len(symbol) == 1 else between)


def _read_names(drawing: Drawing, row: Span, posts: list[int], y: int) -> None:
    for x, (left, right) in enumerate(pairwise(posts)):
        name = part(row, left + 1, right)
        if re.search(r"[|+]|  ", name.text):
            raise Mistake("board", "A wall or a name in this cell is out of line.", name, _LINE_UP)
        if name.text:
            drawing.names[x, y] = name
    for x, post in enumerate(posts):
        mark = part(row, post, post + 1)
        drawing.borders[(x - 1, y), (x, y)] = (WALL if mark.text == "|" else mark.text, mark)
