"""Attributes that the data draws, such as the face of a tile: one character for each cell."""

from __future__ import annotations

from typing import Any

from ..data.drawing import drawn_rows, part
from ..data.reading import Datum
from ..diagnostics import Mistake
from ..limits import FACE_SIDE
from ..model.types import FLAG, TEXT, Field, Type
from ..sources import Span
from ..wording import counted, listed
from .context import Context

_BLANKS = ". "


def cell_type(type: Type) -> Type | None:
    """What each cell holds, if values of the type are drawings."""
    if type.form != "list" or type.item.form != "list":
        return None
    cell = type.item.item
    return cell if cell is FLAG or (cell.present.form == "thing" and cell.present.kind.is_enum) else None


def check_drawable(field: Field, span: Span) -> bool:
    if field.owner is None or cell_type(field.type) is None:
        hint = "A drawing is a kind's `list of list of` an enum, or of flags."
        raise Mistake("type", f"`{field.name}` is {field.type.described}, so it cannot be drawn.", span, hint)
    return True


def read_face(datum: Datum, field: Field, context: Context) -> tuple[tuple[Any, ...], ...]:
    rows, cell = drawn_rows(datum), field.type.item.item
    width = max(len(row.text) for row in rows)
    if max(width, len(rows)) > FACE_SIDE:
        raise Mistake("too-large", f"A drawing can have {FACE_SIDE} cells along a side.", datum.span)
    if cell is FLAG:
        return tuple(tuple(mark not in _BLANKS for mark in row.text.ljust(width)) for row in rows)
    meanings = _symbols(cell, context)
    for row in rows:
        if len(row.text) < width and " " not in meanings:
            raise Mistake("board", f"This line has {counted(len(row.text), 'cell')}, and the longest has {width}.", row)
        for at, mark in enumerate(row.text):
            if mark not in meanings:
                hint = f"The symbols are {listed(f'`{each}`' for each in meanings if each != ' ')}."
                raise Mistake("board", f"No {cell.present} has the symbol `{mark}`.", part(row, at, at + 1), hint)
    return tuple(tuple(meanings[mark] for mark in row.text.ljust(width)) for row in rows)


def _symbols(cell: Type, context: Context) -> dict[str, int | None]:
    """A member's `symbol`, or else the first letter of its name. Where a cell can be none, a blank is."""
    kind, found = cell.present.kind, dict[str, int | None]()
    member = kind.all_members.get("symbol")
    for row in kind.all_rows:
        symbol = (member and member.type.present is TEXT and member.values.get(row.id)) or row.name[0]
        if (other := found.setdefault(symbol, row.id)) != row.id:
            message = f"`{row.name}` and `{context.components.rows[other or 0].name}` are both drawn as `{symbol}`."
            raise Mistake("duplicate-name", message, row.span, f"Give {kind.name} a `symbol: text`, with one for each.")
    return dict.fromkeys(_BLANKS if cell.form == "optional" else "") | found
