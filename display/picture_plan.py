"""Draws a map as a plan: square cells with signs in them, and a key that says what each sign is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from .picture_board import Painter
from .picture_canvas import INK, PAPER, add, badge, clean, ink, width_of, wrapped, write
from .picture_legend import Key, shading, told_apart
from .picture_pieces import OUTLINED, BoardPicture
from .picture_table import draw_loose_faces
from .scene_parts import Label, Scene, Token, ZoneScene

CELL = 100
_PAD, _TYPE, _RADIUS, _TAG = 14, 14.5, 12.5, 19


def draw_plan(scene: Scene) -> BoardPicture:
    _Planner(scene, picture := BoardPicture(Element("g"))).paint()
    draw_loose_faces(scene, picture)
    picture.keys = list(dict.fromkeys(picture.keys))
    return picture


def _mark(token: Token) -> Label:
    return Label(token.symbol, token.colour, f"{token.name}: {token.note}" if token.note else token.name)


class _Planner(Painter):
    def __init__(self, scene: Scene, picture: BoardPicture) -> None:
        super().__init__(scene, picture, None, (), CELL)
        self.tiles = scene.geometry.tiles
        self.symbols = told_apart(_mark(token) for zone in scene.zones for token in zone.tokens)
        colours = Counter(zone.name.colour for zone in scene.zones if zone.name.colour)
        self.shadings = {colour: at for at, (colour, _) in enumerate(colours.most_common())}
        # What is said of every zone of a colour, and so can be left to the key.
        self.meanings = {
            colour: [each for each in its[0] if all(each in other for other in its)] if its[1:] else []
            for colour in colours
            if (its := [zone.captions for zone in scene.zones if zone.name.colour == colour])
        }

    def floor(self, group: Element, number: int, zone: ZoneScene) -> None:
        add(group, "title").text = clean("; ".join([zone.name.text, *zone.captions]))
        colour = zone.name.colour
        for left, top, width, height in map(self.box, self.cells[number]):
            add(group, "rect", x=left, y=top, width=width, height=height, fill=ink(colour).pale if colour else PAPER)
            shading(group, self.shadings.get(colour or "", 0), left, top, width)
        if colour and (meaning := ", ".join(self.meanings[colour]) or colour * (not zone.captions)):
            self.picture.keys.append(Key("floor", Label("", colour, meaning), self.shadings[colour]))

    def contents(self, parent: Element, number: int, zone: ZoneScene) -> None:
        tagged = {each.corner for each in self.tiles}
        cell = next((each for each in self.cells[number] if each not in tagged), self.cells[number][0])
        left, top, _, _ = self.box(cell)
        top, height = top + (_TAG - 4) * (cell in tagged), CELL - (_TAG - 4) * (cell in tagged) - 2 * _PAD + 4
        said = [
            each
            for each in (zone.symbol, *zone.captions)
            if each and each not in self.meanings.get(zone.name.colour or "", ())
        ]
        # A crowded zone is drawn smaller, so that all of it is there.
        scale, lines, rows = next(
            fit
            for fit in self._fits(self._name(zone, cell), ", ".join(said), zone)
            if fit[0] < 0.2 or _height(*fit) <= height
        )
        group = add(parent, "g", transform=f"translate({left + CELL / 2:g} {top + _PAD - 2:g}) scale({scale:.2f})")
        y = 0.0
        for text, is_name in lines:
            style = {"font_weight": "bold"} if is_name else {"font_style": "italic"}
            write(group, text, 0, y + _TYPE / 2, _TYPE, text_anchor="middle", class_="words", **style)
            y += _TYPE
        y += (height / scale - y - len(rows) * (2 * _RADIUS + 5)) / 2 + _RADIUS + 3
        for row in rows:
            x = -sum(map(_token_width, row)) / 2
            for token in row:
                self._token(group, token, zone, x + _RADIUS + 2.5, y)
                x += _token_width(token)
            y += 2 * _RADIUS + 5

    def _name(self, zone: ZoneScene, cell: tuple[int, int]) -> str:
        """The tile's own tag gives the first half of a name."""
        lying_on = (
            each for each in self.tiles if all(0 <= cell[at] - each.corner[at] < each.size[at] for at in (0, 1))
        )
        return zone.name.text.removeprefix(next((f"{each.label} " for each in lying_on), ""))

    def _fits(
        self, name: str, said: str, zone: ZoneScene
    ) -> Iterator[tuple[float, list[tuple[str, bool]], list[list[Token]]]]:
        scale = 1.0
        while True:
            room, rows = (CELL - 2 * _PAD + 8) / scale, list[list[Token]]()
            for token in zone.tokens:
                if not rows or sum(map(_token_width, [*rows[-1], token])) > room:
                    rows.append([])
                rows[-1].append(token)
            if scale < 0.7 or all(width_of(word, _TYPE) <= room for word in f"{name} {said}".split()):
                yield (
                    scale,
                    [(each, text is name) for text in (name, said) for each in wrapped(text, room, _TYPE)],
                    rows,
                )
            scale *= 0.92

    def _token(self, parent: Element, token: Token, zone: ZoneScene, x: float, y: float) -> None:
        group, mark = add(parent, "g", class_="piece", data_name=token.name, data_place=zone.name.text), _mark(token)
        add(group, "title").text = clean(f"{token.text} at {zone.name.text}" + f": {token.note}" * bool(token.note))
        badge(group, self.symbols[mark], token.colour, self.stamps.shape(token), x, y, _RADIUS)
        if token.count > 1:
            write(group, f"×{token.count}", x + _RADIUS + 2, y, _TYPE, **(OUTLINED | {"text_anchor": "start"}))
        self.picture.keys.append(Key("badge", replace(mark, text=self.symbols[mark]), self.stamps.shape(token)))

    def overlay(self, parent: Element) -> None:
        super().overlay(parent)
        for tile in self.tiles:
            left, top, _, _ = self.box(tile.corner)
            name = tile.label if tile.label == tile.name else f"{tile.name} as {tile.label}"
            size = min(_TYPE, _TYPE * (CELL - 30) / width_of(name, _TYPE))
            width = width_of(name, size) + 24
            group = add(parent, "g", class_="tile", transform=f"translate({left:g} {top:g})")
            add(group, "rect", width=width, height=_TAG, fill=INK)
            write(group, name, 4, _TAG / 2, size, fill=PAPER, font_weight="bold")
            turn = f"translate({width - 10:g} {_TAG / 2:g}) rotate({90 * tile.quarters})"
            add(group, "path", d="M0 -7l6 7h-4v6h-4v-6h-4z", fill=PAPER, transform=turn)
        if self.tiles:
            self.picture.keys.append(Key("tile", Label("", None, "a tile, with an arrow toward its top")))


def _token_width(token: Token) -> float:
    return 2 * _RADIUS + 5 + (1.2 * width_of(f"×{token.count}", _TYPE) + 2 if token.count > 1 else 0)


def _height(scale: float, lines: list[tuple[str, bool]], rows: list[list[Token]]) -> float:
    return scale * (len(lines) * _TYPE + len(rows) * (2 * _RADIUS + 5))
