"""Gives each phrase that the data writes a row of its own, before ids are given out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from ..data.merging import GameData
from ..data.reading import Datum, Entry
from ..data.tables import RowData
from ..diagnostics import AlreadyReported, Mistake
from ..limits import PHRASES
from ..model.types import Kind, Row, Type
from ..model.wordings import Blank, Wording
from ..wording import closest_wordings, identifier, listed, nearest, plural, with_article
from .context import Context
from .phrase_matching import Matcher
from .phrase_words import Run, span_of, text_of


def read_phrases(context: Context, data: GameData, written: dict[Row, RowData]) -> dict[Row, list[Row]]:
    """Adds the new rows to `written`. Gives the phrases that each stands in, nearest first."""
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
    return reader.within


class _Reader:
    def __init__(self, context: Context, written: dict[Row, RowData]) -> None:
        self.context, self.written, self.matcher = context, written, Matcher(context)
        self.within: dict[Row, list[Row]] = {}
        self.has_phrases, self.is_spent = cache(_has_phrases), False

    def reworded(self, datum: Datum, type: Type) -> Datum:
        """The value, with each phrase in it standing for its row."""
        type = type.present
        if datum.form == "empty" or datum.text == "none" or not self.has_phrases(type):
            return datum
        if type.is_collection:
            return Datum(
                "list", datum.span, items=[self.reworded(each, type.item) for each in self._items(datum, type)]
            )
        if type.form == "thing":
            return self._phrase(datum, type)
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

    def _phrase(self, datum: Datum, type: Type) -> Datum:
        if datum.form == "scalar" and (name := self.matcher.name_of(datum.text, type.kind)):
            return replace(datum, text=name)
        unread = replace(datum)
        self.context.phrase_rows[unread] = None
        with self.context.report.attempt():
            if self.is_spent:
                raise AlreadyReported
            self.is_spent = True
            reading = self.matcher.read(datum, type)
            if len(self.within) > PHRASES:
                raise Mistake("too-large", f"A game can have {PHRASES:,} phrases, nested ones included.", datum.span)
            self.is_spent = False
            if reading.fault:
                raise _misread(self.context, *reading.fault)
            return self._with_rows(reading.items[0], [])
        return unread

    def _with_rows(self, datum: Datum, within: list[Row]) -> Datum:
        if datum.form == "list":
            return replace(datum, items=[self._with_rows(each, within) for each in datum.items])
        if datum not in self.matcher.phrases:
            return datum
        kind, members = self.matcher.phrases[datum]
        row, own = Row(datum.text, kind, datum.span, plural=datum.text), replace(datum)
        kind.rows.append(row)
        self.context.phrase_rows[own], self.within[row] = row, within
        columns = {name: Entry(each.span, self._with_rows(each, [row, *within])) for name, each in members.items()}
        self.written[row] = RowData(row.name, row.span, columns, anonymous=True)
        return own


def _has_phrases(type: Type) -> bool:
    return any(kind.is_phrase or any(each.is_phrase for each in kind.children) for kind in type.kinds() if kind.is_enum)


def _misread(context: Context, words: Run, type: Type) -> Mistake | AlreadyReported:
    text, span = text_of(words), span_of(words)
    if type.form == "number":
        return Mistake("data-type", f"I expected a whole number, but found `{text}`.", span)
    ways = list(dict.fromkeys(_ways_to_write(type.kind, set())))
    names, wordings = (
        [each for each in ways if isinstance(each, str)],
        [each for each in ways if isinstance(each, Wording)],
    )
    if not wordings:
        names = [plural(each) for each in names] if text.endswith("s") and not nearest(text, names) else names
        return context.terms.unknown(text, span, names, f"There is no {type.kind.name} called `{text}`.")
    message = f"I cannot read `{text[:80]}` as {with_article(type.kind.name)}."
    mistake = context.terms.unknown(text, span, (), message)
    if not isinstance(mistake, Mistake) or mistake.diagnostic.code != "unknown-name":
        return mistake
    if near := nearest(text, names):
        return Mistake(
            "unknown-name",
            message,
            span,
            f"Did you mean {listed((f'`{each}`' for each in near), 'or')}?",
            choices=names,
        )
    shown = closest_wordings(text, [each.shown for each in wordings])
    lines = [
        f"It can be {'a name, or ' * any(_names_only(type.kind))}written like this:",
        *(f"  {each}" for each in shown),
    ]
    return Mistake("unknown-name", message, span, "\n".join(lines), choices=names)


def _names_only(enum: Kind) -> Iterator[Type]:
    """The types of the wordings that are one blank and nothing else."""
    for kind in enum.children:
        for first, *rest in (each.parts for each in kind.wordings):
            if isinstance(first, Blank) and not rest:
                type = kind.all_members[first.member].type.present
                yield from [type.item if type.is_collection else type]


def _ways_to_write(kind: Kind, seen: set[Kind]) -> Iterator[str | Wording]:
    if kind in seen:
        return
    seen.add(kind)
    yield from (row.name for row in kind.all_rows if not row.kind.is_phrase and row.kind.name != "Pile")
    wordings = (each for child in [kind, *kind.children] for each in child.wordings)
    yield from (each for each in wordings if [*map(type, each.parts)] != [Blank])
    for inner in (each for each in _names_only(kind) if each.form in ("thing", "row")):
        yield from _ways_to_write(inner.kind, seen)
