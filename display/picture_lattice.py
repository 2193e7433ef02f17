"""Draws a board of hexes, or of cells with corners and sides, as SVG."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from .picture_canvas import FAINT, INK, PAPER, RULED, add, clean, ink, polygon, wrapped, write
from .picture_legend import SIGHT_FILL, Key
from .picture_pieces import OUTLINED, BoardPicture, Stamps
from .scene_parts import Label, Scene, ZoneScene

Point = tuple[float, float]
# From the middle of a cell to a corner: where cells are all that there is, and where corners or sides need room too.
_SMALL, _LARGE = 27, 62
_RIM, _MOST_LARGE_CELLS = 34, 24
_UNSEEN = {"fill": "transparent", "class_": "mark"}


def draw_lattice(scene: Scene, picture: BoardPicture, in_sight: Collection[int]) -> None:
    _Painter(scene, picture, in_sight).paint()


def _middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _toward(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class _Painter:
    def __init__(self, scene: Scene, picture: BoardPicture, in_sight: Collection[int]) -> None:
        geometry = scene.geometry
        self.scene, self.picture, self.in_sight, self.stamps = scene, picture, in_sight, Stamps(scene, picture)
        self.is_large = len(set(geometry.sorts)) > 1 or len(scene.zones) <= _MOST_LARGE_CELLS
        size = _LARGE if self.is_large else _SMALL
        across, down = (size * math.sqrt(3) / 2, size / 2) if geometry.style == "hexes" else (size * 0.6, size * 0.6)
        xs, ys = zip(*(point for outline in geometry.outlines for point in outline), strict=True)
        left, top = min(xs), min(ys)
        self.outlines = [
            [(_RIM + (x - left) * across, _RIM + (y - top) * down) for x, y in each] for each in geometry.outlines
        ]
        picture.width, picture.height = 2 * _RIM + (max(xs) - left) * across, 2 * _RIM + (max(ys) - top) * down

    def paint(self) -> None:
        cells, borders, parts, contents = (add(self.picture.element, "g") for _ in range(4))
        # Corners come last, and so lie on top of the ends of sides.
        for number in sorted(range(len(self.outlines)), key=lambda each: -len(self.outlines[each])):
            zone, outline = self.scene.zones[number], self.outlines[number]
            group = add(cells if outline[2:] else parts, "g", class_="zone", data_name=zone.name.text)
            add(group, "title").text = clean("; ".join([zone.name.text, *zone.captions]))
            if outline[2:]:
                self._cell(group, contents, number, zone)
            else:
                (self._side if outline[1:] else self._corner)(group, contents, number, zone)
        self._edges(borders)
        self.stamps.add_keys()

    def _cell(self, group: Element, contents: Element, number: int, zone: ZoneScene) -> None:
        outline = self.outlines[number]
        x, y = middle = _middle(outline)
        polygon(group, outline, fill=ink(zone.name.colour).pale, stroke=RULED)
        if number in self.in_sight:
            polygon(group, outline, fill=SIGHT_FILL)
        polygon(group, [_toward(middle, each, 0.7 if self.is_large else 0.84) for each in outline], **_UNSEEN)
        if not self.is_large:
            if not (zone.symbol or zone.tokens):
                write(group, zone.name.text, x, y, 10, fill=FAINT, text_anchor="middle")
            self.stamps.in_a_small_cell(contents, zone, x, y)
            return
        reach = outline[-2][1] - y if len(outline) == 6 else (outline[-1][1] - y) * 0.7
        write(group, zone.name.text, x, y - reach, 11, fill=FAINT, text_anchor="middle")
        shift = 17 if zone.tokens and zone.symbol else 0
        if zone.symbol:
            size = min(24, 60 / len(zone.symbol))
            write(group, zone.symbol, x - shift, y - 5, size, fill=INK, text_anchor="middle", font_weight="bold")
        for at, line in enumerate(wrapped(", ".join(zone.captions) or zone.name.colour or "", 84, 10.5)[:2]):
            write(group, line, x, y + 18 + 12 * at, 10.5, fill=ink(zone.name.colour).strong, text_anchor="middle")
        self.stamps.pieces(contents, zone, x + shift, y - 5, 0.85)

    def _outward(self, number: int, distance: float) -> Point:
        """Away from the cells that a corner or a side touches. In the midst of them, that is where it is."""
        at, touching = _middle(self.outlines[number]), self.scene.geometry.touching[number]
        inside = _middle([_middle(self.outlines[each]) for each in touching if self.outlines[each][2:]])
        gap = math.dist(at, inside)
        return at if gap < 1 else _toward(at, inside, -distance / gap)

    def _label(self, contents: Element, number: int, zone: ZoneScene) -> None:
        note, style = "; ".join(zone.captions), {"fill": ink(zone.name.colour).strong, **OUTLINED}
        if zone.symbol or note:
            write(contents, zone.symbol or note, *self._outward(number, 22), 12 if zone.symbol else 9, **style)
        if note := note if zone.symbol else zone.name.colour:
            self.picture.keys.append(Key("zone", Label(zone.symbol or "", zone.name.colour, note)))

    def _side(self, group: Element, contents: Element, number: int, zone: ZoneScene) -> None:
        first, second = self.outlines[number]
        start, end = _toward(first, second, 0.2), _toward(first, second, 0.8)
        right, down = ((b - a) * 6 / math.dist(start, end) for a, b in zip(start, end, strict=True))
        bar = [(x + side * down, y - side * right) for (x, y), side in ((start, 1), (end, 1), (end, -1), (start, -1))]
        if zone.tokens:
            polygon(group, bar, fill=ink(zone.tokens[0].colour).strong, stroke=PAPER)
        elif zone.name.colour or zone.symbol:
            polygon(group, bar, fill=ink(zone.name.colour).pale, stroke=ink(zone.name.colour).strong)
        polygon(group, bar, **_UNSEEN)
        self._label(contents, number, zone)
        self.stamps.pieces(contents, zone, *_middle([first, second]), 0.55)

    def _corner(self, group: Element, contents: Element, number: int, zone: ZoneScene) -> None:
        [(x, y)] = self.outlines[number]
        add(group, "circle", cx=x, cy=y, r=7 if zone.name.colour else 2.5, fill=ink(zone.name.colour).strong)
        add(group, "circle", cx=x, cy=y, r=11, **_UNSEEN)
        self._label(contents, number, zone)
        self.stamps.pieces(contents, zone, x, y, 0.8)

    def _edges(self, parent: Element) -> None:
        """One that is shown at all is a line between the middles of its zones."""
        for each, label, name in zip(
            self.scene.geometry.connections, self.scene.edges, self.scene.edge_names, strict=True
        ):
            if label.text or label.colour or label.note:
                start, end = (_middle(self.outlines[zone]) for zone in (each.start, each.end))
                line = "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*_toward(start, end, 0.3), *_toward(start, end, 0.7))
                group = add(parent, "g", class_="edge", data_name=name)
                add(group, "path", d=line, stroke=ink(label.colour).strong, stroke_width=6, stroke_linecap="round")
                write(group, label.text, *_middle([start, end]), 12, **OUTLINED)
                self.picture.keys.append(Key("marking", replace(label, note=label.note or label.colour or label.text)))
