"""Labels as Rich text, and lines of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rich.text import Text

from ..dsl.sources import printable
from .scene import Label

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
