"""Draws a scene's board as text: a grid of glyphs, a walled map, or zones joined by paths."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rich.console import Console
from rich.text import Text

from ..dsl.model.board import DIRECTIONS, Cell
from ..dsl.wording import column_name
from .scene_parts import Label, Scene, ZoneScene
from .terminal_lattice import hexes_alone, loose_faces, tiles, with_corners_and_sides
from .terminal_text import annotated, coloured, flowed, glyph_of, plain

EAST, SOUTHEAST, SOUTH, SOUTHWEST = (
    list(DIRECTIONS).index(each) for each in ("east", "southeast", "south", "southwest")
)
_NARROWEST, _WIDEST = 7, 20
# Indexed by the walls that meet: north 1, east 2, south 4, west 8.
_CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def draw_board(scene: Scene, console: Console) -> list[Text]:
    return [*(_board(scene, console) if scene.zones else ()), *loose_faces(scene)]


def _board(scene: Scene, console: Console) -> list[Text]:
    if scene.geometry.style == "table":
        return list(tiles(scene, console))
    drawer = _Drawer(scene, console)
    if scene.geometry.outlines:
        drawer.drawn.update(at for at, each in enumerate(scene.edges) if not each.text)
        is_plain = len(set(scene.geometry.sorts)) == 1
        return [*(hexes_alone(scene) if is_plain else with_corners_and_sides(scene, console)), *drawer.other_edges()]
    if scene.geometry.style == "grid":
        return [*drawer.grid(), *drawer.other_edges()]
    if not scene.geometry.drawable or drawer.width < _NARROWEST:
        return list(drawer.listing())
    return [*(drawer.map() if scene.geometry.style == "map" else drawer.paths()), *drawer.other_edges()]


def _fitted(text: Text, width: int, centred: bool = False) -> Text:
    text = text.copy()
    text.align("center" if centred else "left", width)
    return text


class _Drawer:
    def __init__(self, scene: Scene, console: Console) -> None:
        self.scene, self.console, self.zone_at = scene, console, scene.zone_at()
        self.columns, self.rows = (range(max(cell[axis] for cell in self.zone_at) + 1) for axis in (0, 1))
        gap = 1 if scene.geometry.style == "map" else 4
        wanted = max(each.cell_len for zone in scene.zones for each in self._words(zone)) + 2
        self.width = min(max(wanted, 16), _WIDEST, (console.width - 1) // len(self.columns) - gap)
        self.drawn: set[int | None] = set()

    def _words(self, zone: ZoneScene) -> list[Text]:
        return [
            coloured(zone.name, "underline" if zone.is_option else "dim"),
            *(annotated(each, "bold") for each in zone.contents),
        ]

    def _edge(self, cell: Cell, direction: int) -> Label | None:
        """What joins a cell to its neighbour; None for a wall."""
        x, y = list(DIRECTIONS.values())[direction]
        other = (cell[0] + x, cell[1] + y)
        for start, heading, end in ((cell, direction, other), (other, (direction + 4) % 8, cell)):
            step = self.scene.geometry.steps.get((start, heading))
            if step and step[0] == end:
                self.drawn.add(step[1])
                return Label("", note="inside") if step[1] is None else self.scene.edges[step[1]]
        return None

    def grid(self) -> Iterator[Text]:
        glyphs = [glyph_of(zone) for zone in self.scene.zones]
        left, top = self.scene.geometry.origin
        room = max(4, (self.console.width - 4) // len(self.columns) - 1)
        width = min(max(2, *(each.cell_len for each in glyphs)), room) + 1
        yield Text("    " + "".join(column_name(left + x).ljust(width) for x in self.columns), "dim")
        for y in self.rows:
            cells = [glyphs[self.zone_at[x, y]] if (x, y) in self.zone_at else Text() for x in self.columns]
            yield Text.assemble((f"{top + y + 1:>3} ", "dim"), *(_fitted(each, width) for each in cells))
        edges = (edge for _, edge in self.scene.geometry.steps.values() if edge is not None)
        self.drawn.update(edge for edge in edges if not self.scene.edges[edge].text)

    def _cell_lines(self, y: int) -> list[list[Text]]:
        """Each cell's lines. A zone's words go in its first cell."""
        cells: list[list[Text]] = []
        for x in self.columns:
            zone, lines = self.zone_at.get((x, y)), list[Text]()
            if zone is not None:
                name, *contents = self._words(self.scene.zones[zone])
                if self.scene.geometry.cells[zone][0] == (x, y):
                    for each in (name, *flowed(Text(), contents, ", ", self.width - 1)):
                        lines += each.wrap(self.console, self.width - 1)
            cells.append(lines)
        height = max(2, *map(len, cells))
        return [
            [_fitted(Text.assemble(" ", *lines[at : at + 1]), self.width) for lines in cells] for at in range(height)
        ]

    def _is_wall(self, cell: Cell, direction: int) -> bool:
        other = (cell[0] + (direction == EAST), cell[1] + (direction == SOUTH))
        edge = self._edge(cell, direction)
        return bool(edge.text) if edge else cell in self.zone_at or other in self.zone_at

    def map(self) -> Iterator[Text]:
        for y in [*self.rows, len(self.rows)]:
            yield Text.assemble(
                *(part for x in [*self.columns, len(self.columns)] for part in self._corner_and_top(x, y))
            )
            for at, line in enumerate(self._cell_lines(y) if y in self.rows else ()):
                yield Text.assemble(
                    self._side(-1, y, at), *(Text.assemble(text, self._side(x, y, at)) for x, text in enumerate(line))
                )

    def _corner_and_top(self, x: int, y: int) -> Iterator[Text]:
        arms = [((x - 1, y - 1), EAST), ((x, y - 1), SOUTH), ((x - 1, y), EAST), ((x - 1, y - 1), SOUTH)]
        yield Text(_CORNERS[sum(self._is_wall(*arm) << bit for bit, arm in enumerate(arms))])
        if x in self.columns:
            edge = self._edge((x, y - 1), SOUTH)
            if edge and edge.text:
                door = Text.assemble(" ", coloured(edge, "bold"), " ")
                door.align("center", self.width, "─")
                yield door
            elif edge:
                yield Text((" " if edge.note == "inside" else "┄") * self.width, "dim")
            else:
                yield Text(("─" if self._is_wall((x, y - 1), SOUTH) else " ") * self.width)

    def _side(self, x: int, y: int, line: int) -> Text:
        edge = self._edge((x, y), EAST)
        if edge and edge.text and line == 0:
            return _fitted(coloured(edge, "bold"), 1)
        if edge and not edge.text:
            return Text(" " if edge.note == "inside" else "┆", "dim")
        return Text("│" if self._is_wall((x, y), EAST) else " ")

    def paths(self) -> Iterator[Text]:
        def path(cell: Cell, direction: int, mark: str) -> Text:
            edge = self._edge(cell, direction)
            if edge is None:
                return Text()
            return coloured(replace(edge, text=edge.text or mark), "bold" if edge.text or edge.colour else "dim")

        for y in self.rows:
            for at, line in enumerate(self._cell_lines(y)):
                links = [path((x, y), EAST, "───") if at == 0 else Text() for x in self.columns]
                yield Text.assemble(
                    *(Text.assemble(text, _fitted(link, 4)) for text, link in zip(line, links, strict=True))
                )
            below = Text()
            for x in self.columns:
                falling, rising = path((x, y), SOUTHEAST, "╲"), path((x + 1, y), SOUTHWEST, "╱")
                cross = Text("╳", "dim") if falling and rising else falling or rising
                below += _fitted(Text.assemble("   ", path((x, y), SOUTH, "│")), self.width) + _fitted(
                    cross, 4, centred=True
                )
            if below.plain.strip():
                yield below

    def other_edges(self) -> Iterator[Text]:
        """Those that the drawing cannot show, that go one way, or that have a caption and no symbol to explain."""
        for index, connection in enumerate(self.scene.geometry.connections):
            edge = self.scene.edges[index]
            if index not in self.drawn or connection.one_way or (not edge.text and (edge.note or edge.colour)):
                start, end = (self.scene.zones[each].name.text for each in (connection.start, connection.end))
                yield Text.assemble(
                    plain(f"{start} {'→' if connection.one_way else '↔'} {end}"),
                    " ",
                    annotated(edge if edge.text or edge.note else replace(edge, text=edge.colour or ""), "bold"),
                )

    def listing(self) -> Iterator[Text]:
        """For a board with no positions, or a terminal too narrow for it."""
        exits: list[list[Text]] = [[] for _ in self.scene.zones]
        for connection, edge in zip(self.scene.geometry.connections, self.scene.edges, strict=True):
            for start, end in [(connection.start, connection.end), (connection.end, connection.start)][
                : 2 - connection.one_way
            ]:
                exits[start].append(
                    Text.assemble(
                        plain(self.scene.zones[end].name.text, "dim"), *([" ", coloured(edge)] if edge.text else [])
                    )
                )
        for zone, ways in zip(self.scene.zones, exits, strict=True):
            name, *contents = self._words(zone)
            yield Text.assemble(name, ": ", Text(", ").join(contents), ("  → ", "dim"), Text(", ").join(ways))
