"""Prints a simulation's tables so that they fit the terminal."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import wrap

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as Grid

from ..analysis.reports.cells import Line, Table
from ..analysis.reports.statistics import Figures
from ..analysis.reports.tables import heading, overview, tables
from ..display.terminal_text import plain
from .output import console

_SHOWN_USES = 20
# In characters. Names wrap rather than get less room than this, and a longer heading wraps too.
_ROOM_FOR_NAMES, _WIDEST_HEADING, _GAP = 24, 16, 2


def print_tables(summary: Figures) -> None:
    out = console()
    out.print(plain(heading(summary), "bold"))
    out.print(plain(overview(summary)), soft_wrap=False)
    for table in tables(summary):
        shown = table.lines[:_SHOWN_USES] if table.is_of_uses else table.lines
        for columns in _blocks_of_columns(table, shown, out.width):
            out.print()
            _print_grid(out, table, shown, columns)
        if len(shown) < len(table.lines):
            out.print(plain(f"and {len(table.lines) - len(shown)} more, in --report, JSON and CSV", "dim"))
        if table.note:
            out.print(plain(table.note, "dim"), soft_wrap=False)
    if summary["caveats"]:
        out.print()
        out.print(plain("Before you trust these figures", "bold yellow"))
        for each in summary["caveats"]:
            for at, line in enumerate(wrap(each["message"], max(out.width - 2, 1))):
                out.print(" " if at else "-", plain(line))


def _blocks_of_columns(table: Table, lines: list[Line], width: int) -> Iterator[dict[int, int]]:
    """As many columns at a time as fit beside the names, each with its width."""
    room = width - min(_ROOM_FOR_NAMES, max(cell_len(each.cells[0]) for each in [Line(table.headings), *lines]))
    columns: dict[int, int] = {}
    for at, name in enumerate(table.headings[1:], 1):
        widest = min(max(cell_len(each.cells[at]) for each in lines), _ROOM_FOR_NAMES)
        wanted = max(widest, min(cell_len(name), _WIDEST_HEADING))
        if columns and sum(each + _GAP for each in (*columns.values(), wanted)) > room:
            yield columns
            columns = {}
        columns[at] = wanted
    yield columns


def _print_grid(out: Console, table: Table, lines: list[Line], columns: dict[int, int]) -> None:
    """The title stands in the corner, if that is free and has room for it."""
    title, corner = plain(table.title, "bold not dim"), plain(table.headings[0])
    room = max(out.width - sum(each + _GAP for each in columns.values()), 1)
    if corner or title.cell_len > room:
        out.print(title)
    else:
        corner = title
    grid = Grid(box=None, pad_edge=False, header_style="dim")
    grid.add_column(corner, overflow="fold", max_width=room)
    for at, width in columns.items():
        grid.add_column(plain(table.headings[at]), justify="right", overflow="fold", width=width)
    for line in lines:
        grid.add_row(*(plain(line.cells[at]) for at in (0, *columns)))
    out.print(grid, soft_wrap=False)
