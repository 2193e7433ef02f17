"""What to draw, with nothing in it that depends on how it is drawn."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..dsl.model.board import Cell, Geometry
from ..interpreter.views import Face

ON_THE_TABLE = "On the table"


def is_a_number(symbol: str) -> bool:
    return symbol.removeprefix("-").isdecimal()


@dataclass(frozen=True)
class Label:
    text: str
    colour: str | None = None
    note: str = ""
    # Of pieces: what each is called, and how many `text` stands for.
    name: str = ""
    count: int = 1
    is_hidden: bool = False


@dataclass(frozen=True)
class Token:
    """Pieces in a zone that look alike. `text` names and counts them. `depth` is how many pieces they lie on."""

    name: str
    symbol: str
    colour: str | None
    family: str
    note: str
    depth: int
    count: int = 1
    text: str = ""
    # On a tile: the cell of its face, from 1.
    at: Cell | None = None


@dataclass(frozen=True)
class ZoneScene:
    """`glyph` is the zone in a few characters, and `contents` the same in words. The rest is for pictures."""

    name: Label
    glyph: tuple[Label, ...]
    contents: tuple[Label, ...]
    is_option: bool
    symbol: str | None
    captions: tuple[str, ...]
    tokens: tuple[Token, ...]
    # Of the tile that is laid here.
    face: Face = ()


@dataclass(frozen=True)
class Row:
    heading: str
    items: tuple[Label, ...]
    size: int = 0
    # Of a pile: its owner and its name, as `owner/pile`.
    place: str = ""
    # Where the row stands for a piece that holds the items.
    holder: str = ""


@dataclass(frozen=True)
class Panel:
    """`is_focus` marks what the viewing seat is deciding for."""

    title: Label
    rows: tuple[Row, ...]
    in_detail: bool = False
    is_focus: bool = False
    # It gives only the details of pieces on the board, for a drawing that has no room for them.
    repeats_the_board: bool = False

    @property
    def is_essential(self) -> bool:
        return self.is_focus or any(row.heading == ON_THE_TABLE for row in self.rows)


@dataclass(frozen=True)
class Scene:
    geometry: Geometry = field(compare=False)
    zones: tuple[ZoneScene, ...]
    edges: tuple[Label, ...]
    legend: tuple[Label, ...]
    panels: tuple[Panel, ...]
    edge_names: tuple[str, ...]
    # The families of pieces. A picture gives each an outline of its own.
    shapes: tuple[str, ...]
    # The pieces that have a face and are not laid, by name.
    faces: tuple[tuple[str, Face], ...] = ()

    def zone_at(self) -> dict[Cell, int]:
        return {cell: zone for zone, cells in enumerate(self.geometry.cells) for cell in cells}
