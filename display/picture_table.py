"""Draws tiles with their faces as SVG: those laid on a table that grows, and those still in hand."""

from __future__ import annotations

from itertools import groupby
from xml.etree.ElementTree import Element, tostring

from ..interpreter.views import Face
from .picture_canvas import FAINT, NAMESPACE, PAPER, RULED, add, clean, ink, polygon, width_of, write
from .picture_pieces import BoardPicture, Stamps
from .scene_parts import Scene

_TILE, _RIM = 70, 24
# The symbols of cells that are only the ground between the others.
_GROUND = (".", "·")


def draw_table(scene: Scene, picture: BoardPicture) -> None:
    stamps, geometry = Stamps(scene, picture), scene.geometry
    floor, contents = add(picture.element, "g"), add(picture.element, "g")
    for zone, [(column, row)] in zip(scene.zones, geometry.cells, strict=True):
        left, top = _RIM + column * _TILE, _RIM + row * _TILE
        group, box = add(floor, "g", class_="zone", data_name=zone.name.text), {"width": _TILE, "height": _TILE}
        add(group, "title").text = clean("; ".join([zone.name.text, *zone.captions]))
        if zone.face:
            _face(group, zone.face, left, top)
        elif zone.symbol:
            add(group, "rect", x=left, y=top, **box, fill=ink(zone.name.colour).pale, stroke=FAINT)
            stamps.symbol(group, zone, left + _TILE / 2, top + _TILE / 2, 28)
        else:
            add(group, "rect", x=left, y=top, **box, fill=PAPER, stroke=RULED, stroke_dasharray="2 5")
        for token in zone.tokens:
            cells = len(zone.face) or 1
            x, y = ((each - 0.5) / cells for each in token.at) if token.at and zone.face else (0.5, 0.5)
            stamps.piece(contents, token, zone, left + x * _TILE, top + y * _TILE, 9)
    columns, rows = (max(axis) + 1 for axis in zip(*scene.zone_at(), strict=True))
    for at in range(columns):
        x = _RIM + (at + 0.5) * _TILE
        write(floor, str(geometry.origin[0] + at), x, _RIM / 2, 11, fill=FAINT, text_anchor="middle")
    for at in range(rows):
        y = _RIM + (at + 0.5) * _TILE
        write(floor, str(geometry.origin[1] + at), _RIM / 2, y, 11, fill=FAINT, text_anchor="middle")
    picture.width, picture.height = 2 * _RIM + columns * _TILE, 2 * _RIM + rows * _TILE
    stamps.add_keys()


def draw_loose_faces(scene: Scene, picture: BoardPicture) -> None:
    """In a row above the board, which moves down to make room."""
    if not scene.faces:
        return
    for part in picture.element:
        part.set("transform", f"translate(0 {_TILE + _RIM})")
    left, top = float(_RIM), _RIM / 2
    picture.height += _TILE + _RIM
    for name, face in scene.faces:
        group = add(picture.element, "g", class_="piece", data_name=name)
        _face(group, face, left, top)
        write(group, name, left + _TILE + 8, top + _TILE / 2, 13)
        left += _TILE + width_of(name, 13) + _RIM
        picture.width = max(picture.width, left)


def face_picture(face: Face, font: str) -> str:
    """One face, as a whole picture."""
    size = _TILE / max(len(face), *map(len, face), 1)
    extent = f"-0.5 -0.5 {size * max(map(len, face)) + 1:g} {size * len(face) + 1:g}"
    _face(root := Element("svg", {"xmlns": NAMESPACE, "viewBox": extent, "font-family": font}), face, 0, 0)
    return tostring(root, encoding="unicode")


def _face(parent: Element, face: Face, left: float, top: float) -> None:
    """Each cell has its symbol, unless that is a dot, so that colour alone tells nothing."""
    size = _TILE / max(len(face), *map(len, face), 1)
    for y, row in enumerate(face):
        x = 0
        for (symbol, colour), cells in groupby(row):
            run = len(list(cells))
            if symbol:
                corners = [(x, y), (x + run, y), (x + run, y + 1), (x, y + 1)]
                points = [(left + right * size, top + down * size) for right, down in corners]
                fill = (
                    {"fill": ink(colour).pale}
                    if symbol in _GROUND
                    else {"fill": ink(colour).strong, "fill_opacity": "0.4"}
                )
                polygon(parent, points, **fill, shape_rendering="crispEdges")
            for at in range(x, x + run) if symbol and symbol not in _GROUND else ():
                middle = left + (at + 0.5) * size, top + (y + 0.5) * size
                write(parent, symbol or "", *middle, size * 0.8, fill=ink(colour).strong, text_anchor="middle")
            x += run
    width = size * max(map(len, face))
    add(parent, "rect", x=left, y=top, width=width, height=size * len(face), fill="none", stroke=FAINT)
