"""A picture of a board alone, with every name that its zones answer to. It needs nothing else of a mission."""

from __future__ import annotations

from itertools import cycle

from ..dsl.data.boards import read_board
from ..dsl.data.tables import RowData
from ..dsl.diagnostics import Report, UsageError
from ..dsl.loading import Selection, check_ruleset
from .picture import Heading, draw_picture
from .scene_parts import Label, Scene, ZoneScene

_TINTS = ("brown", "purple", "green", "blue", "orange", "cyan")


def names_picture(selection: Selection) -> str:
    ruleset, report = check_ruleset(selection)
    own, board = Report(), None
    with own.attempt():
        if ruleset and ruleset.data.board and not report.unread_files:
            board = read_board(ruleset.data.board, ruleset.data.tiles, own)
    if not ruleset or not board or own.found:
        report.raise_errors()
        raise UsageError("This game has no board.")
    sorts = sorted({_values(each) for each in board.zones} - {""}, key=len)
    tints = dict(zip(sorts, cycle(_TINTS), strict=False))
    zones = tuple(
        ZoneScene(Label(each.name, tints.get(_values(each))), (), (), False, None, _captions(each), ())
        for each in board.zones
    )
    edges = tuple(Label(_note(each)[:1].upper(), None, _note(each)) for each in board.edges)
    scene = Scene(board.geometry, zones, edges, (), (), tuple(each.name for each in board.edges), ())
    return draw_picture(scene, Heading(ruleset.full_title, ("Type a zone by any of its names.",)))


def _values(row: RowData) -> str:
    texts = {
        name: entry.value.text or ", ".join(each.text for each in entry.value.items)
        for name, entry in row.columns.items()
    }
    return ", ".join(name if text == "yes" else f"{name}: {text}" for name, text in texts.items())


def _captions(zone: RowData) -> tuple[str, ...]:
    return tuple(filter(None, [_values(zone), "also " * bool(zone.aliases) + ", ".join(zone.aliases)]))


def _note(edge: RowData) -> str:
    return ", ".join(filter(None, [_values(edge), "" if edge.anonymous else f"called {edge.name}"]))
