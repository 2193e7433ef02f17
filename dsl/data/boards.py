"""Turns a board's data (a map, a grid or a list of edges) into geometry and rows of zones and edges."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

import networkx as nx

from ..diagnostics import AlreadyReported, Mistake, Report
from ..limits import BOARD_CELLS, BOARD_SIDE
from ..model.board import DIRECTIONS, Cell, Connection, Geometry
from ..sources import Span
from ..terms import unknown_name
from ..wording import suggestion
from .drawing import WALL, drawn_rows, part, read_drawing
from .reading import Datum, Entry
from .tables import RowData, columns_of, read_flag

FORMS = ("map", "grid", "edges")
# Positions go up to here. Zones of an edge list that have none are parked in the rows beyond.
_PLACED = BOARD_SIDE // 2
_HEADINGS = {offset: index for index, offset in enumerate(DIRECTIONS.values())}


@dataclass
class BoardData:
    geometry: Geometry = field(default_factory=Geometry)
    zones: list[RowData] = field(default_factory=list[RowData])
    edges: list[RowData] = field(default_factory=list[RowData])


def read_board(datum: Datum, report: Report) -> BoardData:
    forms = [form for form in FORMS if form in datum.entries]
    if not forms or {"map", "grid"} <= set(forms):
        raise Mistake("board", "A board needs one of `map:`, `grid:` or `edges:`.", datum.span)
    builder = _Builder(datum, report)
    if drawing := datum.get("map"):
        builder.add_map(drawing)
    elif grid := datum.get("grid"):
        builder.add_grid(grid)
    builder.describe_zones(declare=forms == ["edges"])
    for item in (datum.get("edges") or datum).items:
        with report.attempt():
            builder.add_listed_edge(item)
    return builder.board


class _Builder:
    def __init__(self, datum: Datum, report: Report) -> None:
        self.datum, self.report, self.board = datum, report, BoardData()
        self.geometry = self.board.geometry
        self.numbers: dict[str, int] = {}
        legend = datum.get("legend")
        self.legend = legend.entries if legend else {}

    def add_cell(self, name: str, span: Span, cell: Cell) -> int:
        if name not in self.numbers:
            self.numbers[name] = len(self.board.zones)
            self.board.zones.append(RowData(name, span))
            self.geometry.cells.append([])
        if max(cell) >= BOARD_SIDE or len(self.numbers) > BOARD_CELLS:
            raise _too_large(span)
        self.geometry.cells[self.numbers[name]].append(cell)
        return self.numbers[name]

    def add_edge(self, connection: Connection, span: Span, columns: dict[str, Entry]) -> int:
        columns = dict(columns)
        name = columns.pop("name", None)
        ends = "/".join(self.board.zones[end].name for end in (connection.start, connection.end))
        self.board.edges.append(RowData(name.value.text if name else ends, span, columns, anonymous=not name))
        self.geometry.connections.append(connection)
        return len(self.board.edges) - 1

    def meaning(self, symbol: str, span: Span) -> dict[str, Entry]:
        if symbol in self.legend:
            return columns_of(self.legend[symbol].value)
        hint = suggestion(symbol, self.legend, "Add it under `legend:`, or check that the drawing lines up.")
        self.report.add(Mistake("board", f"The legend does not say what `{symbol}` is.", span, hint))
        return {}

    def add_map(self, datum: Datum) -> None:
        self.geometry.style = "map"
        drawing, self.geometry.drawn = read_drawing(datum, self.report), drawn_rows(datum)
        if len(drawing.names) > BOARD_CELLS:
            raise _too_large(datum.span)
        zones = {cell: self.add_cell(name.text, name, cell) for cell, name in drawing.names.items()}
        edges: dict[tuple[int, int, str], int] = {}
        for (first, second), (symbol, span) in drawing.borders.items():
            if symbol == WALL:
                continue
            heading = _HEADINGS[second[0] - first[0], second[1] - first[1]]
            if first not in zones or second not in zones or zones[first] == zones[second]:
                if symbol:
                    hint = "A door stands between two zones with different names."
                    self.report.add(Mistake("board", f"This `{symbol}` leads nowhere.", span, hint))
                elif first in zones and second in zones:
                    self.geometry.link(first, heading, second, None)
                continue
            start, end = sorted((zones[first], zones[second]))
            if (start, end, symbol) not in edges:
                columns = self.meaning(symbol, span) if symbol else {}
                edges[start, end, symbol] = self.add_edge(Connection(start, end), span, columns)
            self.geometry.link(first, heading, second, edges[start, end, symbol])
        self._check_zones_are_whole(drawing.names)

    def _check_zones_are_whole(self, names: dict[Cell, Span]) -> None:
        inside: nx.Graph[Cell] = nx.Graph()
        inside.add_nodes_from(names)
        inside.add_edges_from((cell, to) for (cell, _), (to, edge) in self.geometry.steps.items() if edge is None)
        for first, *others in self.geometry.cells:
            joined = set(nx.bfs_tree(inside, first)) if others else set[Cell]()
            for cell in others:
                if cell not in joined:
                    message = f"This part of `{names[cell].text}` is cut off from the rest of it."
                    hint = "Cells with one name make one zone. Join them, or give this one another name."
                    self.report.add(Mistake("board", message, names[cell], hint, ("the rest", names[first])))
                    break

    def add_grid(self, datum: Datum) -> None:
        self.geometry.style = "grid"
        self.geometry.drawn = [] if _size(datum) else drawn_rows(datum)
        zones: dict[Cell, int] = {}
        for cell, span, symbol in _grid_cells(datum):
            zones[cell] = self.add_cell(f"{column_name(cell[0])}{cell[1] + 1}", span, cell)
            if symbol != "." or symbol in self.legend:
                self.board.zones[-1].columns.update(self.meaning(symbol, span))
        diagonals = self.datum.get("diagonals")
        offsets = [(1, 0), (0, 1), *([(1, 1), (-1, 1)] if diagonals and read_flag(diagonals) else [])]
        for (x, y), zone in zones.items():
            for right, down in offsets:
                if (to := (x + right, y + down)) in zones:
                    edge = self.add_edge(Connection(zone, zones[to]), datum.span, {})
                    self.geometry.link((x, y), _HEADINGS[right, down], to, edge)

    def describe_zones(self, declare: bool) -> None:
        zones = self.datum.get("zones")
        taken: set[Cell] = set()
        for index, (name, entry) in enumerate(zones.entries.items() if zones else ()):
            with self.report.attempt():
                columns = columns_of(entry.value)
                if declare:
                    position = columns.pop("position", None)
                    cell = _position(position.value) if position else (index % _PLACED, _PLACED + index // _PLACED)
                    self.add_cell(name, entry.key, cell)
                    self.geometry.drawable &= position is not None
                    if cell in taken:
                        raise Mistake("board", "Another zone already has this position.", entry.value.span)
                    taken.add(cell)
                self.board.zones[self.zone(name, entry.key)].columns.update(columns)

    def zone(self, name: str, span: Span) -> int:
        if name not in self.numbers:
            if self.report.unread_files:
                raise AlreadyReported
            raise unknown_name(name, span, self.numbers, f"The board has no zone `{name}`.")
        return self.numbers[name]

    def add_listed_edge(self, item: Datum) -> None:
        text, entry = next(iter(item.entries.items()), (item.text, Entry(item.span, Datum("empty", item.span))))
        ends = re.fullmatch(r"(.+?)\s+(-|–|->)\s+(.+)", text)
        if not ends:
            raise Mistake("board", "An edge is written `a - b`, or `a -> b` for one way.", entry.key)
        start, end = self.zone(ends[1], entry.key), self.zone(ends[3], entry.key)
        if start == end:
            raise Mistake("board", "An edge joins two different zones.", entry.key)
        columns = columns_of(entry.value)
        stated = columns.pop("direction", None)
        edge = self.add_edge(Connection(start, end, ends[2] == "->"), entry.key, columns)
        first, second = self.geometry.cells[start][0], self.geometry.cells[end][0]
        if stated:
            if stated.value.text not in DIRECTIONS:
                hint = suggestion(stated.value.text, DIRECTIONS)
                raise Mistake("unknown-name", "This is not a direction.", stated.value.span, hint)
            self.geometry.link(first, list(DIRECTIONS).index(stated.value.text), second, edge)
        elif self.geometry.style == "graph" and max(first[1], second[1]) < _PLACED:
            heading = _HEADINGS.get((second[0] - first[0], second[1] - first[1]))
            if heading is not None:
                self.geometry.link(first, heading, second, edge)


def column_name(index: int) -> str:
    """a to z, then aa, as in a spreadsheet."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("a") + index % 26)


def _too_large(span: Span) -> Mistake:
    message = f"A board can have {BOARD_CELLS:,} cells, and {BOARD_SIDE} along a side."
    return Mistake("too-large", message, span)


def _size(grid: Datum) -> re.Match[str] | None:
    return re.fullmatch(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})", grid.text.strip())


def _grid_cells(datum: Datum) -> list[tuple[Cell, Span, str]]:
    if size := _size(datum):
        width, height = int(size[1]), int(size[2])
        if width * height > BOARD_CELLS or max(width, height) > BOARD_SIDE:
            raise _too_large(datum.span)
        return [((x, y), datum.span, ".") for y in range(height) for x in range(width)]
    rows = drawn_rows(datum)
    if sum(len(row.text) for row in rows) > BOARD_CELLS:
        raise _too_large(datum.span)
    return [
        ((x, y), part(row, x, x + 1), symbol)
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row.text)
        if symbol != " "
    ]


def _position(datum: Datum) -> Cell:
    texts = [item.text for item in datum.items]
    if len(texts) != 2 or not all(re.fullmatch("[1-9][0-9]?", text) and int(text) <= _PLACED for text in texts):
        raise Mistake("board", f"A position is `[column, row]`, each from 1 to {_PLACED}.", datum.span)
    return int(texts[0]) - 1, int(texts[1]) - 1
