"""Draws a whole scene for the terminal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text

from .scene import Panel, Row, Scene
from .styles import annotated, coloured, plain
from .terminal_board import draw_board

_SHORT_NOTE = 14


def draw_scene(scene: Scene, console: Console, in_full: bool = False) -> list[Text]:
    """`in_full` gives every card its details, not only those in focus."""
    lines = draw_board(scene, console)
    legend = [Text.assemble(coloured(each, "bold"), " ", plain(each.note, "dim")) for each in scene.legend]
    lines += flowed(Text(), legend, "   ", console.width)
    for panel in scene.panels:
        lines += _panel(panel, console.width, in_full or panel.is_focus)
    return lines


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


def _panel(panel: Panel, width: int, in_detail: bool) -> Iterator[Text]:
    margin = "  " if panel.title.text else ""
    if panel.title.text:
        yield Text.assemble(
            "▸ " if panel.is_focus else "", coloured(panel.title, "bold"), "  ", plain(panel.title.note)
        )
    brief: list[Text] = []
    for row in panel.rows:
        lines = list(_row(row, width - len(margin), in_detail))
        if len(lines) == 1 and row.heading and not in_detail:
            brief += lines
        else:
            yield from (Text(margin) + line for line in lines)
    yield from flowed(Text(margin if brief else ""), brief, "   ", width, len(margin))


def _row(row: Row, width: int, in_detail: bool) -> Iterator[Text]:
    heading = Text.assemble(plain(f"{row.heading}:", "dim"), " ") if row.heading else Text()
    items = [
        annotated(each) if in_detail or len(each.note) <= _SHORT_NOTE or not row.heading else coloured(each)
        for each in row.items
    ]
    return flowed(heading, [*([Text(str(row.size))] if row.size else []), *items], ", ", width, heading.cell_len)
