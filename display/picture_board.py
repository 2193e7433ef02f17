"""Draws a scene's board as SVG: zones, walls, doors and pieces."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from xml.etree.ElementTree import Element

import networkx as nx

from ..dsl.model.board import DIRECTIONS, Cell
from ..dsl.wording import column_name
from .picture_canvas import FAINT, INK, PAPER, RULED, add, badge, clean, ink, wrapped, write
from .picture_lattice import draw_lattice
from .picture_legend import SIGHT_FILL, Key, told_apart
from .picture_pieces import OUTLINED, BoardPicture, Stamps
from .picture_table import draw_loose_faces, draw_table
from .scene_parts import Label, Scene, Token, ZoneScene

_SMALL, _WIDE, _TALL, _GAP, _PAD, _RIM = 46, 150, 112, 46, 15, 20
_MOST_ROOMY_CELLS = 24
_DOOR_SHAPE = 1
# An edge shown as one of these is a marking on the ground, and no door.
_LINES = set("│─┃━┊┈|-")
_SIDES = [(at, offset) for at, offset in enumerate(DIRECTIONS.values()) if 0 in offset]


@dataclass(frozen=True)
class _Line:
    text: str
    size: float
    indent: float = 0
    is_faint: bool = False
    token: Token | None = None
    starts_token: bool = False

    @property
    def height(self) -> float:
        return 23 if self.starts_token else self.size + 3


def draw_board(scene: Scene, viewpoint: int | None = None, in_sight: Collection[int] = ()) -> BoardPicture:
    picture = BoardPicture(Element("g"))
    if scene.geometry.outlines:
        draw_lattice(scene, picture, in_sight)
    elif scene.geometry.style == "table":
        draw_table(scene, picture)
    elif scene.zones:
        Painter(scene, picture, viewpoint, in_sight).paint()
    draw_loose_faces(scene, picture)
    picture.keys = list(dict.fromkeys(picture.keys))
    return picture


class Painter:
    def __init__(
        self, scene: Scene, picture: BoardPicture, viewpoint: int | None, in_sight: Collection[int], square: int = 0
    ) -> None:
        """With `square`, every cell has that size, whatever is in it."""
        self.scene, self.geometry, self.picture = scene, scene.geometry, picture
        self.viewpoint, self.in_sight = viewpoint, in_sight
        style = self.geometry.style
        self.is_compact = style == "grid" and (len(scene.zones) > _MOST_ROOMY_CELLS or not scene.shapes)
        self.cells = self.geometry.cells if self.geometry.drawable else self._spread_out()
        self.lines = [
            [] if self.is_compact or square else list(self._lines(at, zone)) for at, zone in enumerate(scene.zones)
        ]
        self.gap = _GAP if style == "graph" else 0
        self.cell_width = square or (_SMALL if self.is_compact else _WIDE)
        every = [cell for cells in self.cells for cell in cells]
        heights = [float(square or (_SMALL if self.is_compact else 60 if self.gap else _TALL))] * (
            max(y for _, y in every) + 1
        )
        for cells, lines in zip(self.cells, self.lines, strict=True):
            heights[cells[0][1]] = max(heights[cells[0][1]], sum(each.height for each in lines) + 2 * _PAD - 6)
        self.heights, self.tops = heights, list(accumulate((each + self.gap for each in heights), initial=_RIM))
        self.columns = max(x for x, _ in every) + 1
        picture.width = self.columns * (self.cell_width + self.gap) - self.gap + 2 * _RIM
        picture.height = self.tops[-1] - self.gap + _RIM
        self.stamps = Stamps(scene, picture)
        self.doors = told_apart(each for each in scene.edges if each.text and each.text not in _LINES)

    def _spread_out(self) -> list[list[Cell]]:
        """Zones with no position: each column is one step further from the first zone of its group."""
        graph: nx.Graph[int] = nx.Graph()
        graph.add_nodes_from(range(len(self.scene.zones)))
        graph.add_edges_from((each.start, each.end) for each in self.geometry.connections)
        cells: dict[int, Cell] = {}
        for number, group in enumerate(sorted(map(min, nx.connected_components(graph)))):
            top = max((y + 1 for _, y in cells.values()), default=0)
            for x, layer in enumerate(nx.bfs_layers(graph, group)):
                cells |= {zone: (x, top + y) for y, zone in enumerate(sorted(layer))}
            if not self.geometry.connections:
                cells[group] = number % 5, number // 5
        return [[cells[zone]] for zone in sorted(cells)]

    def _lines(self, number: int, zone: ZoneScene) -> Iterator[_Line]:
        room = _WIDE - 2 * _PAD + 4
        yield from (_Line(each, 13) for each in wrapped(zone.name.text, room * 0.92, 13))
        marks = [*filter(None, [zone.symbol]), *zone.captions] or [*filter(None, [zone.name.colour])]
        marks += ["seen from here"] if number == self.viewpoint else ["in sight"] * (number in self.in_sight)
        yield from (_Line(each, 10.5, is_faint=True) for each in wrapped(", ".join(marks), room, 10.5))
        for token in zone.tokens:
            for at, text in enumerate(wrapped(token.text, room - 24, 11.5)):
                yield _Line(text, 11.5, 24, token=token, starts_token=at == 0)
            yield from (_Line(each, 10, 24, True, token) for each in wrapped(token.note, room - 24, 10))

    def box(self, cell: Cell) -> tuple[float, float, float, float]:
        x, y = cell
        return _RIM + x * (self.cell_width + self.gap), self.tops[y], self.cell_width, self.heights[y]

    def middle(self, cell: Cell) -> tuple[float, float]:
        left, top, width, height = self.box(cell)
        return left + width / 2, top + height / 2

    def paint(self) -> None:
        root = self.picture.element
        paths, floor, borders, contents, doors = (add(root, "g") for _ in range(5))
        for number, zone in enumerate(self.scene.zones):
            self.floor(add(floor, "g", class_="zone", data_name=zone.name.text), number, zone)
            if self.is_compact:
                self.stamps.in_a_small_cell(contents, zone, *self.middle(self.cells[number][0]))
            else:
                self.contents(contents, number, zone)
        self.stamps.add_keys()
        bordered = set[int | None]() if self.gap else self._borders(borders, doors)
        for edge in range(len(self.scene.edges)):
            if edge not in bordered:
                self._path(paths if self.gap else borders, doors, edge)
        self.overlay(borders)
        self.picture.keys += [
            Key("badge", Label(text, each.colour, each.note), _DOOR_SHAPE) for each, text in self.doors.items()
        ]
        if self.viewpoint is not None:
            self.picture.keys.append(
                Key("sight", Label("", None, f"in sight of {self.scene.zones[self.viewpoint].name.text}"))
            )

    def overlay(self, parent: Element) -> None:
        if self.is_compact:
            self._coordinates(parent)
        for tile in self.geometry.tiles:
            # Its last rows and columns may be blank.
            last = (
                min(tile.corner[0] + tile.size[0], self.columns) - 1,
                min(tile.corner[1] + tile.size[1], len(self.heights)) - 1,
            )
            (left, top, _, _), (right, bottom, width, height) = self.box(tile.corner), self.box(last)
            outline = {"x": left, "y": top, "width": right + width - left, "height": bottom + height - top}
            add(
                parent,
                "rect",
                **outline,
                fill="none",
                stroke=INK,
                stroke_width=1.5,
                stroke_dasharray="1 4",
                stroke_linecap="round",
            )

    def floor(self, group: Element, number: int, zone: ZoneScene) -> None:
        add(group, "title").text = clean(zone.name.text)
        for cell in self.cells[number]:
            left, top, width, height = self.box(cell)
            place = {"x": left, "y": top, "width": width, "height": height, "rx": 10 if self.gap else 0}
            pale = ink(zone.name.colour).pale
            add(group, "rect", **place, fill=pale, stroke=FAINT if self.gap else pale)
            if number in self.in_sight or number == self.viewpoint:
                add(group, "rect", **place, fill=SIGHT_FILL)
            if number == self.viewpoint:
                frame = {"x": left + 5, "y": top + 5, "width": width - 10, "height": height - 10}
                add(group, "rect", **frame, fill="none", stroke=ink("orange").strong, stroke_width=2.5)

    def contents(self, parent: Element, number: int, zone: ZoneScene) -> None:
        left, y, _, _ = self.box(self.cells[number][0])
        x, y, group = left + _PAD, y + _PAD - 3, parent
        for line in self.lines[number]:
            middle, y = y + line.height / 2, y + line.height
            if line.token and line.starts_token:
                group, shape = (
                    add(parent, "g", class_="piece", data_name=line.token.name, data_place=zone.name.text),
                    self.stamps.shape(line.token),
                )
                badge(group, line.token.symbol, line.token.colour, shape, x + 9, middle, 8.5)
            weight = "bold" if line.size == 13 else "normal"
            write(
                group,
                line.text,
                x + line.indent,
                middle,
                line.size,
                fill=FAINT if line.is_faint else INK,
                font_weight=weight,
            )

    def _coordinates(self, parent: Element) -> None:
        left, top = self.geometry.origin
        for x in range(self.columns):
            write(parent, column_name(left + x), self.middle((x, 0))[0], _RIM / 2, 11, fill=FAINT, text_anchor="middle")
        for y in range(len(self.heights)):
            write(parent, str(top + y + 1), _RIM / 2 - 1, self.middle((0, y))[1], 11, fill=FAINT, text_anchor="middle")

    def _borders(self, parent: Element, doors: Element) -> set[int | None]:
        """Gives the edges that need no path drawn for them."""
        steps, is_map = self.geometry.steps, self.geometry.style == "map"
        drawn: set[int | None] = set()
        strokes: dict[str, list[str]] = {"open": [], "line": [], "wall": []}
        for cell in (cell for cells in self.cells for cell in cells):
            left, top, width, height = self.box(cell)
            for heading, (right, down) in _SIDES:
                to, edge = steps.get((cell, heading), (None, None))
                is_beside = to == (cell[0] + right, cell[1] + down)
                if is_beside and (edge is None or (edge in drawn and right + down < 0)):
                    continue
                x, y = left + width * (right > 0), top + height * (down > 0)
                along = (0, height) if right else (width, 0)
                symbol = self.scene.edges[edge].text if is_beside and edge is not None else None
                form = "open" if symbol == "" else "line" if symbol in _LINES else "wall"
                strokes[form].append(f"M{x:g} {y:g}l{along[0]:g} {along[1]:g}")
                if is_beside and edge is not None and not self.geometry.connections[edge].one_way:
                    drawn.add(edge)
                    if right + down > 0:
                        self._marking(parent, edge, f"M{x:g} {y:g}l{along[0]:g} {along[1]:g}")
                        self._door(doors, edge, x + along[0] / 2, y + along[1] / 2)
        add(parent, "path", d="".join(strokes["line"]), stroke=FAINT, stroke_width=1.5)
        add(parent, "path", d="".join(strokes["open"]), stroke=RULED, stroke_dasharray="7 6" if is_map else "none")
        add(
            parent,
            "path",
            d="".join(strokes["wall"]),
            stroke=INK,
            stroke_width=4 if is_map else 2,
            stroke_linecap="square",
        )
        if is_map:
            self.picture.keys[:0] = [Key("wall", Label("", None, "wall")), Key("open", Label("", None, "open border"))]
        diagonal = (
            edge for (cell, _), (to, edge) in steps.items() if abs(to[0] - cell[0]) == abs(to[1] - cell[1]) == 1
        )
        return drawn | set(diagonal if self.geometry.style == "grid" else ())

    def _marking(self, parent: Element, edge: int, line: str) -> None:
        """An edge that has a colour or a caption, and no symbol to carry them."""
        label = self.scene.edges[edge]
        if not label.text and (label.colour or label.note):
            group = add(parent, "g", class_="edge", data_name=self.scene.edge_names[edge])
            add(group, "title").text = clean(label.note or label.colour or "")
            add(
                group,
                "path",
                d=line,
                fill="none",
                stroke=ink(label.colour).strong,
                stroke_width=6,
                stroke_linecap="round",
            )
            self.picture.keys.append(Key("marking", replace(label, note=label.note or label.colour or "")))

    def _door(self, parent: Element, edge: int, x: float, y: float) -> None:
        label = self.scene.edges[edge]
        if label in self.doors:
            group = add(parent, "g", class_="edge", data_name=self.scene.edge_names[edge])
            add(group, "title").text = clean(label.note)
            badge(
                group,
                self.doors[label],
                label.colour,
                _DOOR_SHAPE,
                x,
                y,
                7 if self.is_compact else 11 if self.cell_width == _WIDE else 10,
            )

    def _path(self, parent: Element, doors: Element, edge: int) -> None:
        """It bows, unless its ends are next to each other, so that it passes beside what lies between."""
        connection = self.geometry.connections[edge]
        ends = self.cells[connection.start][0], self.cells[connection.end][0]
        (x1, y1), (x2, y2) = map(self.middle, ends)
        twins = sum(
            {each.start, each.end} == {connection.start, connection.end} for each in self.geometry.connections[:edge]
        )
        is_near = max(abs(first - second) for first, second in zip(*ends, strict=True)) == 1
        length = max(((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5, 1)
        bow = ((0 if is_near else 1.1 * self.heights[ends[0][1]] + self.gap) + 36 * twins) / length
        bend = (x1 + x2) / 2 - (y2 - y1) * bow, (y1 + y2) / 2 + (x2 - x1) * bow
        bend = (
            min(max(bend[0], 0), self.picture.width),
            bend[1] if 0 < bend[1] < self.picture.height + 60 else y1 + y2 - bend[1],
        )
        x, y = (x1 + x2) / 4 + bend[0] / 2, (y1 + y2) / 4 + bend[1] / 2
        line = f"M{x1:.1f} {y1:.1f}Q{bend[0]:.1f} {bend[1]:.1f} {x2:.1f} {y2:.1f}"
        dashes = "none" if self.gap else "2 5"
        add(
            parent,
            "path",
            d=line,
            fill="none",
            stroke=FAINT,
            stroke_width=2,
            stroke_dasharray=dashes,
            stroke_linecap="round",
        )
        if not self.gap:
            self.picture.keys.append(Key("path", Label("", None, "a way between two zones")))
        if connection.one_way:
            right, down = (x2 - x1) / length, (y2 - y1) / length
            tips = [(18, 0), (8, 6), (8, -6)] if self.scene.edges[edge].text else [(6, 0), (-6, 6), (-6, -6)]
            points = " ".join(
                f"{x + ahead * right - aside * down:.1f},{y + ahead * down + aside * right:.1f}"
                for ahead, aside in tips
            )
            add(doors, "polygon", points=points, fill=INK, stroke=PAPER)
        self._marking(parent, edge, line)
        if (label := self.scene.edges[edge]).note and not label.text:
            write(doors, label.note, x, y, 10.5, fill=ink(label.colour).strong, **OUTLINED)
        self._door(doors, edge, x, y)
