"""Gives each phrase that the data writes a row of its own, before ids are given out."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from ..data.merging import GameData
from ..data.reading import Datum, Entry
from ..data.tables import RowData
from ..diagnostics import AlreadyReported, Mistake
from ..limits import PHRASES
from ..model.types import Row, Type
from ..wording import identifier
from .context import Context
from .phrase_matching import Matcher
from .phrase_mistakes import misread


class Said(NamedTuple):
    """The built-in members of a phrase."""

    within: list[Row]
    wording: tuple[str, ...]
    is_plural: bool


def read_phrases(context: Context, data: GameData, written: dict[Row, RowData]) -> dict[Row, Said]:
    """Adds the new rows to `written`. Gives how each was said."""
    if not any(kind.is_phrase for kind in context.kinds.values()):
        return {}
    reader = _Reader(context, written)
    for name, datum in data.settings.items():
        if setting := context.components.shared.get(name):
            data.settings[name] = reader.reworded(datum, setting.type)
    phrased = [each for each in context.components.fields if each.owner and reader.has_phrases(each.type)]
    for member in (each for each in phrased if each.owner and not each.owner.is_phrase):
        for row in [each for each in member.owner.all_rows if not each.kind.is_phrase] if member.owner else ():
            columns = written[row].columns if row in written else {}
            for key in (each for each in columns if identifier(each.lower()) == member.name):
                columns[key] = Entry(columns[key].key, reader.reworded(columns[key].value, member.type))
    return reader.said


class _Reader:
    def __init__(self, context: Context, written: dict[Row, RowData]) -> None:
        self.context, self.written, self.matcher = context, written, Matcher(context)
        self.said: dict[Row, Said] = {}
        self.has_phrases, self.is_spent = cache(_has_phrases), False

    def reworded(self, datum: Datum, type: Type) -> Datum:
        """The value, with each phrase in it standing for its row."""
        type = type.present
        if datum.form == "empty" or datum.text == "none" or not self.has_phrases(type):
            return datum
        if type.is_collection:
            items = self._items(datum, type)
            if type.item.form == "thing":
                return Datum("list", datum.span, items=[each for item in items for each in self._phrases(item, type)])
            return Datum("list", datum.span, items=[self.reworded(each, type.item) for each in items])
        if type.form == "thing":
            return self._phrases(datum, type)[0]
        members = type.record.members if type.form == "record" else {}
        entries = dict(datum.entries)
        for key, entry in entries.items():
            if type.form == "map" or identifier(key) in members:
                inner = members[identifier(key)].type if members else type.item
                entries[key] = Entry(entry.key, self.reworded(entry.value, inner))
        return replace(datum, entries=entries)

    def _items(self, datum: Datum, type: Type) -> list[Datum]:
        """Entries with no dashes before them are a list too, unless they are one phrase."""
        if datum.form != "mapping":
            return datum.items if datum.items or datum.form == "list" else [datum]
        apart = [Datum("mapping", entry.key, entries={key: entry}) for key, entry in datum.entries.items()]
        return (
            [datum]
            if len(apart) > 1 and not self._is_sound(apart[0], type.item) and self._is_sound(datum, type.item)
            else apart
        )

    def _is_sound(self, datum: Datum, type: Type) -> bool:
        try:
            return not self.matcher.read(datum, type).missed
        except Mistake:
            return False

    def _phrases(self, datum: Datum, type: Type) -> list[Datum]:
        """One item of a list may hold several, with commas between them."""
        if datum.form == "scalar" and (name := self.matcher.name_of(datum.text, type.kinds()[0])):
            return [replace(datum, text=name)]
        unread = replace(datum)
        self.context.phrase_rows[unread] = None
        with self.context.report.attempt():
            if self.is_spent:
                raise AlreadyReported
            self.is_spent = True
            reading = self.matcher.read(datum, type)
            if len(self.said) > PHRASES:
                raise Mistake("too-large", f"A game can have {PHRASES:,} phrases, nested ones included.", datum.span)
            self.is_spent = False
            if reading.faults:
                raise misread(self.context, reading.faults, datum)
            whole = self._with_rows(reading.items[0], [])
            return whole.items if type.is_collection else [whole]
        return [unread]

    def _with_rows(self, datum: Datum, within: list[Row]) -> Datum:
        if datum.form == "list":
            return replace(datum, items=[self._with_rows(each, within) for each in datum.items])
        if datum not in self.matcher.phrases:
            return datum
        kind, members, words = self.matcher.phrases[datum]
        row, own = Row(datum.text, kind, datum.span, plural=datum.text), replace(datum)
        kind.rows.append(row)
        self.context.phrase_rows[own] = row
        self.said[row] = Said(within, tuple(each.key for each in words), self.matcher.is_plural(words))
        columns = {name: Entry(each.span, self._with_rows(each, [row, *within])) for name, each in members.items()}
        self.written[row] = RowData(row.name, row.span, columns, anonymous=True)
        return own


def _has_phrases(type: Type) -> bool:
    return any(kind.is_phrase or any(each.is_phrase for each in kind.children) for kind in type.kinds() if kind.is_enum)
