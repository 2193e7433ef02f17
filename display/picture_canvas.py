"""SVG elements, inks and wrapped text. A ruleset's words only ever become text, never markup."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from xml.etree.ElementTree import Element, SubElement

from ..dsl.sources import printable

INK, FAINT, PAPER, RULED = "#1f2328", "#59636e", "#ffffff", "#9aa1aa"
NAMESPACE = "http://www.w3.org/2000/svg"


@dataclass(frozen=True)
class Ink:
    """`strong` carries white text, and `pale` carries black."""

    strong: str
    pale: str


# A colour that is not listed here is drawn as none, so a ruleset cannot put a style or a link in a picture.
_INKS = {
    "red": Ink("#c62828", "#fbdcdc"),
    "green": Ink("#2e7d32", "#dcefdc"),
    "blue": Ink("#1559b7", "#dbe7fa"),
    "yellow": Ink("#8d6b00", "#fbf0bd"),
    "orange": Ink("#b85400", "#fde4cc"),
    "purple": Ink("#6a3fb5", "#e8def8"),
    "magenta": Ink("#a8208f", "#f8dcf2"),
    "pink": Ink("#c2185b", "#fde0ec"),
    "cyan": Ink("#00738a", "#d3eef5"),
    "brown": Ink("#7a5230", "#f1e3cf"),
    "black": Ink("#1f2328", "#d8dadd"),
    "grey": Ink("#6b7280", "#e6e7ea"),
    "gray": Ink("#6b7280", "#e6e7ea"),
}
_PLAIN = Ink("#3d444d", "#f6f7f8")
# Corners, and the turn of the first in degrees. A circle has none.
_SHAPES = ((0, 0), (4, 45), (6, 0), (4, 0), (5, -90), (8, 22.5), (6, 30), (5, 90))


def ink(colour: str | None) -> Ink:
    return _INKS.get((colour or "").lower(), _PLAIN)


@lru_cache(maxsize=8192)
def clean(text: str) -> str:
    """With nothing that XML cannot hold."""
    return " ".join(re.sub("[\ufffe\uffff]", "\ufffd", printable(text)).split())


@lru_cache(maxsize=16384)
def _attribute(name: str, value: str | float) -> tuple[str, str]:
    written = clean(value) if isinstance(value, str) else f"{value + 0:.1f}".removesuffix(".0")
    return name.rstrip("_").replace("_", "-"), written


def add(parent: Element, tag: str, **attributes: str | float) -> Element:
    return SubElement(parent, tag, dict(starmap(_attribute, attributes.items())))


def write(parent: Element, text: str, x: float, y: float, size: float = 12, **style: str | float) -> None:
    """`y` is the middle of the line."""
    add(parent, "text", x=x, y=y + size * 0.35, font_size=size, **({"fill": INK} | style)).text = clean(text)


@lru_cache(maxsize=8192)
def width_of(text: str, size: float) -> float:
    """A generous guess, since the reader's own font draws it."""
    wide = sum(unicodedata.east_asian_width(each) in "WF" for each in text)
    capitals = sum(each.isupper() or each in "mw" for each in text)
    return size * (0.54 * len(text) + 0.46 * wide + 0.18 * capitals)


def wrapped(text: str, width: float, size: float) -> list[str]:
    """A word that is too long for a line is broken."""
    lines, longest = list[str](), max(1, int(width / size))
    for word in clean(text).split():
        parts = [word] if width_of(word, size) <= width else re.findall(f".{{1,{longest}}}", word)
        for part in parts:
            if lines and width_of(f"{lines[-1]} {part}", size) <= width:
                lines[-1] += f" {part}"
            else:
                lines.append(part)
    return lines


def polygon(parent: Element, points: Iterable[tuple[float, float]], **style: str | float) -> Element:
    return add(parent, "polygon", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points), **style)


def badge(parent: Element, symbol: str, colour: str | None, shape: int, x: float, y: float, radius: float) -> None:
    """A piece or a door. Its outline tells its kind, and its symbol which one it is."""
    corners, turn = _SHAPES[shape % len(_SHAPES)]
    style = {"fill": ink(colour).strong, "stroke": PAPER, "stroke_width": "1.2"}
    if corners:
        reach = radius * (1.25 if corners == 4 else 1.12)
        angles = [math.radians(turn + 360 * each / corners) for each in range(corners)]
        polygon(parent, [(x + reach * math.cos(each), y + reach * math.sin(each)) for each in angles], **style)
    else:
        add(parent, "circle", cx=x, cy=y, r=radius * 1.05, **style)
    size = radius * (1.2, 0.95, 0.72)[min(max(len(symbol), 1), 3) - 1]
    write(parent, symbol[:4], x, y, size, fill=PAPER, font_weight="bold", text_anchor="middle")
