"""Draws pieces small, for the boards that have no room for their names, and notes what the legend must explain."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from .picture_canvas import PAPER, add, badge, clean, ink, write
from .picture_legend import Key, told_apart
from .scene_parts import Label, Scene, Token, ZoneScene, is_a_number

# Outlined, so that it can be read on top of a piece.
OUTLINED = {
    "text_anchor": "middle",
    "font_weight": "bold",
    "stroke": PAPER,
    "stroke_width": "2.5",
    "stroke_linejoin": "round",
    "paint_order": "stroke",
}
_PLACES = [(0, 0, 14.5), (13, 13, 8.5), (-13, 13, 8.5), (13, -13, 8.5)]


@dataclass
class BoardPicture:
    """Each zone, door and piece is a group with its name as `data-name`. A piece has its zone's as `data-place`."""

    element: Element
    width: float = 0
    height: float = 0
    keys: list[Key] = field(default_factory=list[Key])


def _mark(token: Token) -> Label:
    return Label(token.symbol, token.colour, token.name)


class Stamps:
    def __init__(self, scene: Scene, picture: BoardPicture) -> None:
        self.scene, self.picture, self._shown = scene, picture, list[Key]()
        self._symbols = told_apart(_mark(token) for zone in scene.zones for token in zone.tokens)

    def shape(self, token: Token) -> int:
        return self.scene.shapes.index(token.family) if token.family in self.scene.shapes else 0

    def add_keys(self) -> None:
        self.picture.keys += sorted(self._shown, key=lambda each: (each.shape, each.label.note, each.label.text))

    def symbol(self, parent: Element, zone: ZoneScene, x: float, y: float, size: float) -> None:
        """The zone's own. With none, the initial of its colour stands in, for those who cannot see that."""
        colour = zone.name.colour
        symbol = zone.symbol or (colour or "")[:1]
        if symbol not in ("", "."):
            size = min(size, 2.4 * size / len(symbol))
            write(parent, symbol, x, y, size, fill=ink(colour).strong, text_anchor="middle", font_weight="bold")
            if note := "; ".join(zone.captions) or ("" if zone.symbol else colour):
                self.picture.keys.append(Key("zone", Label(symbol, colour, note)))

    def piece(self, parent: Element, token: Token, zone: ZoneScene, x: float, y: float, radius: float) -> Element:
        group, text = add(parent, "g", class_="piece", data_name=token.name), self._symbols[_mark(token)]
        if self.scene.geometry.style != "table":
            group.set("data-place", clean(zone.name.text))
        add(group, "title").text = clean(f"{token.text} at {zone.name.text}" + f": {token.note}" * bool(token.note))
        badge(group, text, token.colour, self.shape(token), x, y, radius)
        if is_a_number(token.symbol):
            token, text = replace(token, symbol="#"), text.replace(token.symbol, "#", 1)
        self._shown.append(Key("badge", Label(text, token.colour, self._meaning(token)), self.shape(token)))
        return group

    def pieces(self, parent: Element, zone: ZoneScene, x: float, y: float, scale: float = 1) -> None:
        """The lowest piece large, and up to three others in the corners."""
        for token, place in zip(sorted(zone.tokens, key=lambda each: each.depth), _PLACES, strict=False):
            right, down, radius = (each * scale for each in place)
            group = self.piece(parent, token, zone, x + right, y + down, radius)
            if token.count > 1:
                # Below the large piece, and on the inner side of one in a corner.
                where = (x + right * 1.1, y + down / 5, 9) if down else (x, y + radius + 1, 12)
                write(group, f"×{token.count}", *where, **OUTLINED)
        if len(zone.tokens) > len(_PLACES):
            write(parent, f"+{len(zone.tokens) - len(_PLACES)}", x, y - 17 * scale, 9, text_anchor="middle")

    def in_a_small_cell(self, parent: Element, zone: ZoneScene, x: float, y: float) -> None:
        self.symbol(parent, zone, *((x - 17, y - 16, 11) if zone.tokens else (x, y, 28)))
        self.pieces(parent, zone, x, y)

    def _meaning(self, token: Token) -> str:
        """The scene's legend may say more of it, such as whose it is."""
        notes = (each.note for each in self.scene.legend if (each.text, each.colour) == (token.symbol, token.colour))
        own = [each for each in notes if each.partition(", ")[0] == token.name]
        return own[0] if len(own) == 1 else token.name
