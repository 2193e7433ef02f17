"""Turns a board's data into geometry, and into rows of zones and edges."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ..diagnostics import AlreadyReported, Mistake, Report
from ..graphs import nx
from ..limits import BOARD_CELLS, BOARD_SIDE
from ..model.board import CORNER, DIRECTIONS, HEX, SIDE, SQUARE, Cell, Connection, Geometry
from ..sources import Span
from ..terms import unknown_name
from ..wording import column_name, identifier, listed, suggestion
from .circuits import ring_cells, track_cells
from .drawing import GAP, WALL, Border, Drawing, drawn_rows, meaning, part, read_drawing, too_large
from .lattice import HEX_STEPS, meetings, outline_of, parts_of
from .reading import Datum, Entry
from .tables import RowData, columns_of, read_flag, read_number
from .tiles import Tile, lay_out

DRAWN_FORMS = ("map", "layout", "grid", "hexes", "ring", "track")
FORMS = (*DRAWN_FORMS, "edges")
# Positions go up to here. Zones of an edge list that have none are parked in the rows beyond.
_PLACED = BOARD_SIDE // 2
_HEADINGS = {offset: index for index, offset in enumerate(DIRECTIONS.values())}
_HEX_HEADINGS = {offset: list(DIRECTIONS).index(name) for name, offset in HEX_STEPS.items()}
_LONGEST_RING = 300


@dataclass
class BoardData:
    geometry: Geometry = field(default_factory=Geometry)
    zones: list[RowData] = field(default_factory=list[RowData])
    edges: list[RowData] = field(default_factory=list[RowData])


def read_board(datum: Datum, tiles: dict[str, Tile], report: Report) -> BoardData:
    drawn = [form for form in DRAWN_FORMS if form in datum.entries]
    if len(drawn) > 1 or not (drawn or "edges" in datum.entries):
        message = f"A board needs one of {listed((f'`{each}:`' for each in FORMS), 'or')}."
        hint = "Keep only one of them." if drawn else "If nothing joins its zones, write `edges: []`."
        raise Mistake("board", message, datum.span, hint)
    builder = _Builder(datum, report)
    if drawing := datum.get("map"):
        builder.geometry.drawn = drawn_rows(drawing)
        builder.add_map(read_drawing(drawing, builder.legend, report))
    elif layout := datum.get("layout"):
        builder.add_map(lay_out(layout, tiles, builder.legend, report))
    elif grid := datum.get("grid"):
        builder.add_grid(grid)
    elif hexes := datum.get("hexes"):
        builder.add_hexes(hexes)
    elif spaces := datum.get("ring") or datum.get("track"):
        builder.add_circuit(spaces, is_ring="ring" in datum.entries)
    else:
        builder.declare_zones()
    builder.add_corners_and_sides()
    builder.name_zones()
    builder.describe_zones()
    builder.add_edges()
    return builder.board


class _Builder:
    def __init__(self, datum: Datum, report: Report) -> None:
        self.datum, self.report, self.board = datum, report, BoardData()
        self.geometry = self.board.geometry
        self.numbers: dict[str, int] = {}
        self.drawing, self.zone_at = Drawing(), dict[Cell, int]()
        self.legend = self._section("legend")
        # The values that entries under `edges:` have given.
        self.listed: set[Datum] = set()
        # The corners, and the sides, that are next to each other.
        self.joins: list[tuple[int, int]] = []

    def _section(self, key: str) -> dict[str, Entry]:
        section = self.datum.get(key)
        return section.entries if section else {}

    def add_cell(self, zone: RowData, cell: Cell) -> None:
        if zone.name not in self.numbers:
            self.numbers |= dict.fromkeys([zone.name, *zone.aliases], len(self.board.zones))
            self.board.zones.append(zone)
            self.geometry.cells.append([])
        # Hexes are two columns apart, and each row starts one further on.
        column = cell[0] // 3 if self.geometry.style == "hexes" else cell[0]
        if max(column, cell[1]) >= BOARD_SIDE or len(self.board.zones) > BOARD_CELLS:
            raise too_large(zone.span)
        self.zone_at[cell] = self.numbers[zone.name]
        self.geometry.cells[self.zone_at[cell]].append(cell)

    def add_map(self, drawing: Drawing) -> None:
        self.geometry.style, self.geometry.tiles, self.drawing = "map", drawing.tiles, drawing
        for cell, zone in drawing.cells.items():
            self.add_cell(zone, cell)
            if zone.span.text == zone.name:
                self.geometry.names_drawn.setdefault(zone.name, []).append(zone.span)

    def add_grid(self, datum: Datum) -> None:
        self.geometry.style = "grid"
        self.geometry.drawn = [] if _size(datum) else drawn_rows(datum)
        for cell, span, symbol in _grid_cells(datum):
            self._add_numbered(cell, cell, span, symbol)
        diagonals = self.datum.get("diagonals")
        offsets = [(1, 0), (0, 1), *([(1, 1), (-1, 1)] if diagonals and read_flag(diagonals) else [])]
        gap = Border(GAP, datum.span)
        self.drawing.borders = {
            ((x, y), (x + right, y + down)): gap for x, y in self.zone_at for right, down in offsets
        }

    def _add_numbered(self, cell: Cell, numbers: Cell, span: Span, symbol: str) -> None:
        columns = meaning(symbol, span, self.legend, self.report) if symbol != "." or symbol in self.legend else {}
        self.add_cell(RowData(f"{column_name(numbers[0])}{numbers[1] + 1}", span, columns), cell)
        self.geometry.numbers.append(numbers)

    def add_hexes(self, datum: Datum) -> None:
        """A size gives a rhombus. Each row is lettered from its own first hex."""
        self.geometry.style, is_drawn, starts = "hexes", not _size(datum), dict[int, int]()
        self.geometry.drawn = drawn_rows(datum) if is_drawn else []
        cells = _grid_cells(datum)
        for (x, y), span, symbol in cells:
            if is_drawn and (x + y - sum(cells[0][0])) % 2:
                hint = (
                    "Put one space between the hexes of a row, and start each row one place before or after the last."
                )
                raise Mistake("board", f"This `{symbol}` is out of line.", span, hint)
            cell = (x, y) if is_drawn else (2 * x + y, y)
            self._add_numbered(cell, ((cell[0] - starts.setdefault(y, cell[0])) // 2, y), span, symbol)
        gap = Border(GAP, datum.span)
        self.drawing.borders = {
            ((x, y), (x + right, y + down)): gap for x, y in self.zone_at for right, down in HEX_STEPS.values()
        }

    def add_circuit(self, datum: Datum, is_ring: bool) -> None:
        """A number of spaces, or their names in order."""
        length = len(datum.items) if datum.form == "list" else read_number(datum)
        if length < (3 if is_ring else 1):
            raise Mistake(
                "board", f"A {'ring has at least 3 spaces' if is_ring else 'track needs a space'}.", datum.span
            )
        if length > (_LONGEST_RING if is_ring else BOARD_CELLS):
            raise Mistake(
                "too-large", f"A ring can have {_LONGEST_RING} spaces, and a track {BOARD_CELLS:,}.", datum.span
            )
        names = datum.items or [Datum("scalar", datum.span, f"space {at + 1}") for at in range(length)]
        cells = ring_cells(length) if is_ring else track_cells(length)
        for name, cell in zip(names, cells, strict=True):
            if name.text in self.numbers:
                first = ("the other space", self.board.zones[self.numbers[name.text]].span)
                raise Mistake(
                    "duplicate-name", f"Two spaces are called `{name.text}`.", name.span, "Number them.", first
                )
            self.add_cell(RowData(name.text, name.span), cell)
        self.drawing.borders = dict.fromkeys(
            pairwise([*cells, cells[0]] if is_ring else cells), Border(GAP, datum.span)
        )

    def add_corners_and_sides(self) -> None:
        geometry, zones = self.geometry, self.board.zones
        asked = {CORNER: self.datum.get("corners"), SIDE: self.datum.get("sides")}
        wanted = {sort: each for sort, each in asked.items() if each and read_flag(each)}
        if wanted and geometry.style not in ("grid", "hexes"):
            message = "Only a board of `hexes:` or a `grid:` has corners and sides."
            raise Mistake("board", message, next(iter(wanted.values())).span)
        if not wanted and geometry.style != "hexes":
            return
        sort, first = HEX if geometry.style == "hexes" else SQUARE, len(zones)
        cells = [(zone.name, cell) for zone, (cell,) in zip(zones, geometry.cells, strict=True)]
        geometry.sorts, geometry.outlines = [sort] * first, [outline_of(cell, sort) for _, cell in cells]
        parts = parts_of(cells, sort, list(wanted))
        if first + len(parts) > BOARD_CELLS:
            raise Mistake("too-large", f"A board can have {BOARD_CELLS:,} cells, corners and sides.", self.datum.span)
        touches = [(cell, number) for number, each in enumerate(parts, first) for cell in each.cells]
        for one, other in meetings(parts, geometry.outlines):
            (self.joins if parts[one].sort == parts[other].sort else touches).append((first + one, first + other))
        for each in parts:
            self.numbers |= dict.fromkeys(each.names, len(zones))
            zones.append(RowData(each.names[0], wanted[each.sort].span, aliases=each.names[1:]))
            geometry.cells.append([])
            geometry.sorts.append(each.sort)
            geometry.outlines.append(each.outline)
            geometry.numbers.append(geometry.numbers[each.cells[0]])
        touching: list[list[int]] = [[] for _ in zones]
        for one, other in touches:
            touching[one].append(other)
            touching[other].append(one)
        geometry.touching = [tuple(sorted(each)) for each in touching]

    def declare_zones(self) -> None:
        for index, (name, entry) in enumerate(self._section("zones").items()):
            with self.report.attempt():
                position = columns_of(entry.value).get("position")
                cell = _position(position.value) if position else (index % _PLACED, _PLACED + index // _PLACED)
                is_taken = cell in self.zone_at
                self.add_cell(RowData(name, entry.key), cell)
                self.geometry.drawable &= position is not None
                if is_taken:
                    raise Mistake("board", "Another zone already has this position.", entry.value.span)

    def name_zones(self) -> None:
        for name, entry in self._section("names").items():
            with self.report.attempt():
                number = self.zone(entry.value.text, entry.value.span)
                if self.numbers.setdefault(name, number) != number:
                    raise Mistake("duplicate-name", f"Another zone is already called `{name}`.", entry.key)
                zone = self.board.zones[number]
                aliases = [each for each in [*zone.aliases, zone.name] if each != name]
                self.board.zones[number] = replace(zone, name=name, span=entry.key, aliases=aliases)

    def describe_zones(self) -> None:
        for name, entry in self._section("zones").items():
            with self.report.attempt():
                columns = columns_of(entry.value)
                if self.geometry.style == "graph" and not self.drawing.borders:
                    columns.pop("position", None)
                self.board.zones[self.zone(name, entry.key)].columns.update(columns)

    def zone(self, name: str, span: Span) -> int:
        if name not in self.numbers:
            if self.report.unread_files:
                raise AlreadyReported
            spelt = [number for each, number in self.numbers.items() if identifier(each) == identifier(name)]
            if not spelt:
                raise unknown_name(name, span, self.numbers, f"The board has no zone `{name}`.")
            return spelt[0]
        return self.numbers[name]

    def add_edges(self) -> None:
        """An entry for two zones that lie side by side changes the border between them. Any other is an edge more."""
        between: dict[frozenset[int], list[tuple[Cell, Cell]]] = {}
        items, extra = (self.datum.get("edges") or self.datum).items, list[tuple[Connection, Entry]]()
        for first, second in self.drawing.borders if items else ():
            if first in self.zone_at and second in self.zone_at:
                between.setdefault(frozenset((self.zone_at[first], self.zone_at[second])), []).append((first, second))
        for item in items:
            with self.report.attempt():
                connection, entry = self._read_edge(item)
                borders = between.get(frozenset((connection.start, connection.end)))
                if borders and not connection.one_way and not entry.value.get("direction"):
                    self._change_border(borders, entry)
                else:
                    extra.append((connection, entry))
        self._add_drawn_edges()
        for ends in self.joins:
            self._add_edge(Connection(*ends), self.board.zones[ends[0]].span, {})
        for connection, entry in extra:
            with self.report.attempt():
                self._add_listed_edge(connection, entry)

    def _read_edge(self, item: Datum) -> tuple[Connection, Entry]:
        text, entry = next(iter(item.entries.items()), (item.text, Entry(item.span, Datum("empty", item.span))))
        ends = re.fullmatch(r"(.+?)\s+(-|–|->)\s+(.+)", text)
        if not ends:
            raise Mistake("board", "An edge is written `a - b`, or `a -> b` for one way.", entry.key)
        start, end = self.zone(ends[1], entry.key), self.zone(ends[3], entry.key)
        if start == end:
            raise Mistake("board", "An edge joins two different zones.", entry.key)
        if not (self.geometry.cells[start] and self.geometry.cells[end]):
            raise Mistake("board", "Corners and sides are joined as they lie, and that cannot be changed.", entry.key)
        return Connection(start, end, ends[2] == "->"), entry

    def _change_border(self, places: list[tuple[Cell, Cell]], entry: Entry) -> None:
        borders = self.drawing.borders
        ways = [each for each in places if borders[each].symbol != WALL]
        for place in ways or [places[len(places) // 2]]:
            if entry.value.text == "remove":
                borders[place] = Border(WALL, entry.key)
            else:
                self._warn_of_second_values(borders[place], entry)
                borders[place] = Border("listed", entry.key, borders[place].columns | columns_of(entry.value))

    def _warn_of_second_values(self, border: Border, entry: Entry) -> None:
        for name, later in columns_of(entry.value).items():
            earlier = border.columns.get(name)
            if earlier and earlier.value in self.listed and earlier.value.plain() != later.value.plain():
                message = f"This `{name}` replaces the one that line {earlier.key.line} gives the same edge."
                hint = "An edge has one value for each key. Keep one, or see whether the game has a key for several."
                self.report.warn("dropped-data", message, later.value.span, hint)
        self.listed.update(each.value for each in columns_of(entry.value).values())

    def _add_edge(self, connection: Connection, span: Span, columns: dict[str, Entry]) -> int:
        columns = dict(columns)
        name = columns.pop("name", None)
        ends = "/".join(self.board.zones[end].name for end in (connection.start, connection.end))
        self.board.edges.append(RowData(name.value.text if name else ends, span, columns, anonymous=not name))
        self.geometry.connections.append(connection)
        return len(self.board.edges) - 1

    def _add_drawn_edges(self) -> None:
        zones, edges = self.zone_at, dict[tuple[int, int, str], int]()
        headings = _HEX_HEADINGS if self.geometry.style == "hexes" else _HEADINGS
        for (first, second), border in self.drawing.borders.items():
            if border.symbol == WALL:
                continue
            heading = headings[second[0] - first[0], second[1] - first[1]]
            if first not in zones or second not in zones or zones[first] == zones[second]:
                if border.symbol != GAP:
                    hint = "A door stands between two zones with different names."
                    self.report.add(Mistake("board", f"This `{border.symbol}` leads nowhere.", border.span, hint))
                elif first in zones and second in zones:
                    self.geometry.link(first, heading, second, None)
                continue
            start, end, symbol = min(zones[first], zones[second]), max(zones[first], zones[second]), border.symbol
            if (start, end, symbol) not in edges:
                edges[start, end, symbol] = self._add_edge(Connection(start, end), border.span, border.columns)
            self.geometry.link(first, heading, second, edges[start, end, symbol])
        self._check_zones_are_whole()

    def _check_zones_are_whole(self) -> None:
        cells = self.drawing.cells
        inside: nx.Graph[Cell] = nx.Graph()
        inside.add_nodes_from(cells)
        inside.add_edges_from((cell, to) for (cell, _), (to, edge) in self.geometry.steps.items() if edge is None)
        for first, *others in filter(None, self.geometry.cells):
            joined = set(nx.bfs_tree(inside, first)) if others else set[Cell]()
            for cell in others:
                if cell not in joined:
                    message = f"This part of `{cells[cell].name}` is cut off from the rest of it."
                    hint = "Cells with one name make one zone. Join them, or give this one another name."
                    self.report.add(Mistake("board", message, cells[cell].span, hint, ("the rest", cells[first].span)))
                    break

    def _add_listed_edge(self, connection: Connection, entry: Entry) -> None:
        if entry.value.text == "remove":
            raise Mistake("board", "These two zones have no border to wall up.", entry.key)
        columns = columns_of(entry.value)
        stated = columns.pop("direction", None)
        edge = self._add_edge(connection, entry.key, columns)
        first, second = self.geometry.cells[connection.start][0], self.geometry.cells[connection.end][0]
        if stated:
            if stated.value.text not in DIRECTIONS:
                hint = suggestion(stated.value.text, DIRECTIONS)
                raise Mistake("unknown-name", "This is not a direction.", stated.value.span, hint)
            self.geometry.link(first, list(DIRECTIONS).index(stated.value.text), second, edge)
        elif self.geometry.style == "graph" and max(first[1], second[1]) < _PLACED:
            heading = _HEADINGS.get((second[0] - first[0], second[1] - first[1]))
            if heading is not None:
                self.geometry.link(first, heading, second, edge)


def _size(grid: Datum) -> re.Match[str] | None:
    return re.fullmatch(r"([0-9]{1,9}) *[x×] *([0-9]{1,9})", grid.text.strip())


def _grid_cells(datum: Datum) -> list[tuple[Cell, Span, str]]:
    if size := _size(datum):
        width, height = int(size[1]), int(size[2])
        if width * height > BOARD_CELLS or max(width, height) > BOARD_SIDE:
            raise too_large(datum.span)
        return [((x, y), datum.span, ".") for y in range(height) for x in range(width)]
    rows = drawn_rows(datum)
    if sum(len(row.text) for row in rows) > BOARD_CELLS:
        raise too_large(datum.span)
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
