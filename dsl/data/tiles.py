"""Puts a map together from tiles: turns each one, and joins it to its neighbours."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..diagnostics import AlreadyReported, Mistake, Report
from ..graphs import nx
from ..limits import BOARD_CELLS
from ..model.board import Cell, LaidTile
from ..sources import Span
from ..terms import unknown_name
from ..wording import identifier, suggestion
from .drawing import GAP, WALL, Border, Drawing, Legend, read_drawing, too_large
from .reading import Datum, Entry
from .tables import RowData, columns_of

# On a tile's rim: the zone goes on in the next tile; an opening that joins only another like it.
GOES_ON, MATCHED = "~", "="
_TURNS = {"right": 1, "around": 2, "left": 3, "0": 0, "90": 1, "180": 2, "270": 3}
_BLANKS = ("", "none", ".", "~", "null")
_PLACING = re.compile(
    r"(?P<tile>.+?)(?: +(?:(?:turned|rotated) +(?P<turn>\S+)|as +(?P<label>.+?(?= +(?:turned|rotated) |$))))*",
    re.DOTALL,
)


@dataclass(frozen=True)
class Tile:
    """`legend` is that of the board which offers the tile."""

    key: Span
    datum: Datum
    legend: Legend


@dataclass
class _Laid:
    """A tile as it lies, in its own cells."""

    name: str
    quarters: int
    label: str
    span: Span
    # The names of its two sides, if it is a printed tile.
    sides: frozenset[str]
    drawing: Drawing
    zones: dict[str, RowData] = field(default_factory=dict[str, RowData])


def lay_out(layout: Datum, tiles: dict[str, Tile], legend: Legend, report: Report) -> Drawing:
    laid: dict[Cell, _Laid] = {}
    labels: dict[str, Span] = {}
    printed: dict[frozenset[str], _Laid] = {}
    before, cells = report.abandoned, 0
    for at, span, text in _placings(layout):
        with report.attempt():
            tile = laid[at] = _lay(text, span, tiles, legend, report)
            _check_fit(tile, next(iter(laid.values())), labels)
            if tile.sides and (other := printed.setdefault(tile.sides, tile)) is not tile:
                message = f"`{tile.span.text}` and `{other.span.text}` are on the same tile, and the box has only one."
                report.warn("tile-twice", message, tile.span, "Lay another, unless the mission needs a second box.")
        cells += laid[at].drawing.size[0] * laid[at].drawing.size[1] if at in laid else 0
        if cells > BOARD_CELLS:
            raise too_large(span)
    if report.abandoned > before:
        raise AlreadyReported
    if not laid:
        raise Mistake("board", "This layout has no tile in it.", layout.span)
    return _joined(laid)


def _placings(layout: Datum) -> Iterator[tuple[Cell, Span, str]]:
    """A row is a list, or the same without its brackets."""
    for y, row in enumerate(layout.items):
        parts = [(each.span, each.text) for each in row.items]
        if row.form == "scalar":
            start, is_plain = row.span.start, row.span.text == row.text
            for found in re.finditer(r"(?:^|,) *([^,]*?) *(?=,|$)", row.text):
                span = Span(row.span.source, start + found.start(1), start + found.end(1))
                parts.append((span if is_plain else row.span, found[1]))
        yield from (((x, y), span, text) for x, (span, text) in enumerate(parts) if text.lower() not in _BLANKS)


def _lay(text: str, span: Span, tiles: dict[str, Tile], legend: Legend, report: Report) -> _Laid:
    found = _PLACING.fullmatch(text[:200].strip())
    name = found["tile"] if found else text
    if not found or identifier(name) not in tiles:
        known = [each.key.text for each in tiles.values()]
        hint = (
            "Write `{0}`, `{0} turned right` or `{0} as east`.".format(*known) if known else "Draw it under `tiles:`."
        )
        raise unknown_name(name, _within(span, name), known, f"There is no tile `{name}`.", hint)
    turn = (found["turn"] or "0").lower().removesuffix("°")
    if turn not in _TURNS:
        hint = suggestion(turn, ["right", "around", "left"])
        raise Mistake("board", f"A tile cannot be turned `{turn}`.", _within(span, found["turn"]), hint)
    tile, label = tiles[identifier(name)], found["label"] or name
    own = tile.datum.get("legend")
    meanings = tile.legend | (own.entries if own else {}) | legend
    drawing = read_drawing(tile.datum.entries["map"].value, meanings, report, GOES_ON + MATCHED)
    if not drawing.cells:
        raise AlreadyReported
    back = tile.datum.text_of("back")
    sides = frozenset([identifier(name), identifier(back)] if back else [])
    laid = _Laid(name, _TURNS[turn], label, span, sides, _turned(drawing, _TURNS[turn]))
    for each in drawing.cells.values():
        laid.zones[each.name] = RowData(f"{label} {each.name}", span)
    described = tile.datum.get("zones")
    for zone, entry in described.entries.items() if described else ():
        if zone not in laid.zones:
            raise unknown_name(zone, entry.key, laid.zones, f"The tile `{name}` has no zone `{zone}`.")
        laid.zones[zone].columns.update(columns_of(entry.value))
    return laid


def _within(span: Span, word: str) -> Span:
    at = span.text.find(word)
    return Span(span.source, span.start + at, span.start + at + len(word)) if at >= 0 else span


def _check_fit(tile: _Laid, first: _Laid, labels: dict[str, Span]) -> None:
    if tile.drawing.size != first.drawing.size:
        sizes = ["{} by {}".format(*each.drawing.size) for each in (tile, first)]
        message = f"As it lies, this tile is {sizes[0]} cells, and the first is {sizes[1]}."
        raise Mistake("board", message, tile.span, "All the tiles of a layout are one size.", ("the first", first.span))
    if earlier := labels.get(identifier(tile.label)):
        hint = "Its zones need names of their own. Add `as` and another name, such as `as north`."
        raise Mistake("board", f"`{tile.label}` is laid twice.", tile.span, hint, ("it is first laid here", earlier))
    labels[identifier(tile.label)] = tile.span


def _turned(drawing: Drawing, quarters: int) -> Drawing:
    """Clockwise."""
    for _ in range(quarters):
        width, height = drawing.size
        borders: dict[tuple[Cell, Cell], Border] = {}
        for ends, border in drawing.borders.items():
            first, second = sorted((height - 1 - y, x) for x, y in ends)
            borders[first, second] = border
        drawing = Drawing((height, width), {(height - 1 - y, x): v for (x, y), v in drawing.cells.items()}, borders)
    return drawing


def _joined(laid: dict[Cell, _Laid]) -> Drawing:
    width, height = next(iter(laid.values())).drawing.size
    whole = Drawing()
    rims: dict[tuple[Cell, Cell], list[Border]] = {}
    for (column, row), tile in laid.items():
        left, top = column * width, row * height
        whole.tiles.append(LaidTile(tile.name, tile.label, tile.quarters, (left, top), (width, height)))
        for (x, y), zone in tile.drawing.cells.items():
            whole.cells[left + x, top + y] = tile.zones[zone.name]
        for (first, second), border in tile.drawing.borders.items():
            ends = (left + first[0], top + first[1]), (left + second[0], top + second[1])
            if name := border.columns.get("name"):
                renamed = Entry(name.key, replace(name.value, text=f"{tile.label} {name.value.text}"))
                border = replace(border, columns=border.columns | {"name": renamed})
            if min(first) < 0 or second[0] == width or second[1] == height:
                rims.setdefault(ends, []).append(border)
            else:
                whole.borders[ends] = border
    spanning: list[tuple[Cell, Cell]] = []
    for ends, sides in rims.items():
        if len(sides) == 2 and all(each in whole.cells for each in ends):
            whole.borders[ends] = _met(*sides)
            if sides[0].symbol == sides[1].symbol == GOES_ON:
                spanning.append(ends)
    whole.cells = dict(sorted(whole.cells.items(), key=lambda item: item[0][::-1]))
    whole.borders = dict(sorted(whole.borders.items(), key=lambda item: (item[0][0][::-1], item[0][1][::-1])))
    _unite(whole, spanning)
    return whole


def _met(first: Border, second: Border) -> Border:
    """What two rims make where they meet."""
    symbols = {first.symbol, second.symbol}
    if WALL in symbols or (MATCHED in symbols and len(symbols) > 1):
        return Border(WALL, first.span)
    doors = [each for each in (first, second) if each.symbol not in (GAP, GOES_ON, MATCHED)]
    return doors[0] if doors else Border(GAP, first.span)


def _unite(whole: Drawing, spanning: list[tuple[Cell, Cell]]) -> None:
    """A zone that spans tiles takes its first name in reading order, and answers to the others too."""
    zones = {each.name: each for each in whole.cells.values()}
    parts: nx.Graph[str] = nx.Graph()
    parts.add_edges_from((whole.cells[first].name, whole.cells[second].name) for first, second in spanning)
    order = {name: at for at, name in enumerate(zones)}
    for names in nx.connected_components(parts):
        first, *others = (zones[name] for name in sorted(names, key=order.__getitem__))
        for other in others:
            for column in sorted(first.columns.keys() | other.columns.keys()):
                values = [each.columns[column].value.plain() for each in (first, other) if column in each.columns]
                if len(values) < 2 or values[0] != values[1]:
                    message = f"`{first.name}` and `{other.name}` would be one zone, but they differ in `{column}`."
                    hint = f"Turn or move a tile, so that each `{GOES_ON}` on a rim meets a zone of its own sort."
                    raise Mistake("board", message, other.span, hint)
            first.aliases.append(other.name)
            zones[other.name] = first
    whole.cells = {cell: zones[each.name] for cell, each in whole.cells.items()}
