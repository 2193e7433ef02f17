"""Labels as Rich text, and lines of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rich.text import Text

from ..dsl.sources import printable
from .scene_parts import Label, ZoneScene

# A colour that is not listed here is ignored, so a ruleset cannot put a link or any other style on the screen.
_COLOURS = {
    **{name: name for name in ("red", "green", "yellow", "magenta", "cyan")},
    "blue": "bright_blue",
    # Real black and white vanish on one background or the other.
    "black": "grey50",
    "white": "default",
    "grey": "grey50",
    "gray": "grey50",
    "orange": "dark_orange",
    "purple": "medium_purple",
    "brown": "orange4",
    "pink": "hot_pink",
}


def plain(text: str, style: str = "") -> Text:
    return Text(" ".join(printable(text).split()), style)


def coloured(label: Label, style: str = "") -> Text:
    return plain(label.text, f"{style} {_COLOURS.get((label.colour or '').lower(), '')}".strip())


def annotated(label: Label, style: str = "") -> Text:
    return Text.assemble(coloured(label, style), *([" ", plain(f"({label.note})", "dim")] if label.note else []))


def glyph_of(zone: ZoneScene, bare: str = "·") -> Text:
    """A zone in a few characters. One that can be picked is underlined or, if it is bare, a plus."""
    glyph = Text.assemble(*(coloured(each) for each in zone.glyph))
    if not glyph:
        return Text("+", "bold") if zone.is_option else coloured(replace(zone.name, text=bare), "dim")
    if zone.is_option:
        glyph.stylize("underline")
    return glyph


def flowed(start: Text, items: Iterable[Text], separator: str, width: int, indent: int = 0) -> Iterator[Text]:
    """Items after `start`, on as many lines as they need. None is split."""
    line, is_first = start.copy(), True
    for item in items:
        if not is_first and line.cell_len + len(separator) + item.cell_len >= width:
            yield line + separator.rstrip()
            line = Text(" " * indent) + item
        else:
            line = Text.assemble(line, "" if is_first else separator, item)
        is_first = False
    if line:
        yield line
