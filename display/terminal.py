"""Draws a whole scene for the terminal."""

from __future__ import annotations

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from .scene_parts import Panel, Row, Scene
from .terminal_board import draw_board
from .terminal_text import annotated, coloured, flowed, plain

_SHORT_NOTE = 14


def draw_scene(scene: Scene, console: Console, in_full: bool = False) -> list[Text]:
    """`in_full` gives every card its details, not only those that the scene picks out."""
    lines = draw_board(scene, console)
    legend = [Text.assemble(coloured(each, "bold"), " ", plain(each.note, "dim")) for each in scene.legend]
    lines += flowed(Text(), legend, "   ", console.width)
    for panel in scene.panels:
        lines += _panel(panel, console.width, in_full or panel.in_detail)
    return lines


def _panel(panel: Panel, width: int, in_detail: bool) -> Iterator[Text]:
    """Rows with no details to give share a line, with the title if there is room."""
    margin = "    " if panel.title.text else ""
    title = Text.assemble(
        "▸ " if panel.is_focus else "  ", coloured(panel.title, "bold"), "  ", plain(panel.title.note)
    )
    brief: list[Text] = []
    lines: list[Text] = []
    for row in panel.rows:
        drawn = list(_row(row, width - len(margin), in_detail))
        is_detailed = in_detail and (bool(margin) or any(each.note for each in row.items))
        (brief if len(drawn) == 1 and row.heading and not is_detailed else lines).extend(drawn)
    if margin:
        title.rstrip()
        yield from flowed(Text(), [title, *brief], "   ", width, len(margin))
    yield from (Text(margin) + line for line in lines)
    if not margin:
        yield from flowed(Text(), brief, "   ", width)


def _row(row: Row, width: int, in_detail: bool) -> Iterator[Text]:
    heading = Text.assemble(plain(f"{row.heading}:", "dim"), " ") if row.heading else Text()
    items = [
        annotated(each) if in_detail or len(each.note) <= _SHORT_NOTE or not row.heading else coloured(each)
        for each in row.items
    ]
    return flowed(heading, [*([Text(str(row.size))] if row.size else []), *items], ", ", width, heading.cell_len)
