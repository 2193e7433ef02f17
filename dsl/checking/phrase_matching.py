"""Reads words as a value of some type: a number, a name, a list, or a phrase with its blanks filled."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..data.notations import amount_of
from ..data.reading import Datum
from ..diagnostics import Mistake
from ..limits import COLLECTION_SIZE, PHRASE_TRIES, PHRASE_WORDS
from ..model.types import Kind, Row, Type
from ..model.wordings import ARTICLES, Blank, Words
from ..terms import folded
from ..wording import NUMBER_WORDS, identifier, plural
from .context import Context
from .phrase_words import Run, Word, span_of, text_of, words_of

_PASSED_OVER = (*ARTICLES, ",", ":")
_ANY_LIST = Blank("")
_Parts = tuple[Words | Blank, ...]


@dataclass(frozen=True)
class Reading:
    """`missed` counts the words not understood. `faults` are the first run of them, and the phrases around it."""

    missed: int = 0
    faults: tuple[tuple[Run, Type], ...] = ()
    # A value is one item and a list is several. A wording gives its members.
    items: tuple[Datum, ...] = ()
    members: tuple[tuple[str, Datum], ...] = ()

    def then(self, rest: Reading) -> Reading:
        return Reading(
            self.missed + rest.missed, self.faults or rest.faults, self.items + rest.items, self.members + rest.members
        )


@dataclass
class Matcher:
    context: Context
    # What each datum that stands for a phrase was read as.
    phrases: dict[Datum, tuple[Kind, dict[str, Datum], Run]] = field(default_factory=lambda: {})
    _known: dict[object, Reading | None] = field(default_factory=lambda: {})
    _tries: int = 0
    _forgives: bool = False

    def read(self, datum: Datum, type: Type) -> Reading:
        """If it cannot all be understood, the reading that understands most."""
        words = self._words(datum)
        for self._forgives in (False, True):
            self._known.clear()
            if found := self._value(words, type):
                return found
        return Reading(1, ((words or (Word("", datum.span),), type.item if type.is_collection else type),))

    def _words(self, datum: Datum) -> Run:
        if len(words := words_of(datum)) > PHRASE_WORDS:
            hint = "Put its parts in a list, each on a line of its own."
            raise Mistake("too-large", f"A phrase can have {PHRASE_WORDS} words.", datum.span, hint)
        return words

    @cached_property
    def _rows(self) -> dict[str, list[tuple[str, Row]]]:
        found: dict[str, list[tuple[str, Row]]] = {}
        for name, rows in self.context.rows.items():
            for row in rows:
                for spelling in dict.fromkeys(map(folded, [name, *[row.plural, plural(row.name)] * row.kind.is_piece])):
                    found.setdefault(spelling, []).append((name, row))
        return found

    def name_of(self, text: str, kind: Kind) -> str | None:
        """A row's name as rules spell it. Case and plurals do not matter, unless they tell two rows apart."""
        names = [name for name, row in self._rows.get(folded(text), ()) if kind in row.kind.lineage]
        other = self.context.terms.own_name(text) or ""
        names = names or [other for row in self.context.rows.get(other, ()) if kind in row.kind.lineage]
        return min(names, key=lambda each: (each != identifier(text), folded(each) != folded(text)), default=None)

    def is_plural(self, words: Run) -> bool:
        """Whether the words end in a plural, and not in a name that ends like one."""
        tails = (folded(text_of(words[at:])) for at in range(len(words)))
        is_a_name = any(folded(name) == tail for tail in tails for name, _ in self._rows.get(tail, ()))
        return words[-1].key.endswith("s") and not is_a_name

    def _value(self, words: Run, type: Type, blank: Blank = _ANY_LIST) -> Reading | None:
        type = type.present
        key = (words, type, blank.joins, blank.takes_counts) if type.is_collection else (words, type)
        if words and key not in self._known:
            # A phrase that leads back to itself with the same words is no reading of them.
            self._known[key] = None
            self._spend(words)
            if type.is_collection:
                items = self._list(words, type.item, blank)
                self._known[key] = items and replace(
                    items, items=(Datum("list", span_of(words), items=[*items.items]),)
                )
            else:
                misread = Reading(len(words), ((words, type),)) if self._forgives else None
                self._known[key] = _best(iter([misread, _best(self._singles(words, type))]))
        return self._known.get(key)

    def _spend(self, words: Run) -> None:
        self._tries += 1
        if self._tries > PHRASE_TRIES:
            hint = "Use fewer or shorter phrases."
            raise Mistake("too-large", "There are too many ways to read these words.", span_of(words), hint)

    def _singles(self, words: Run, type: Type) -> Iterator[Reading | None]:
        text = text_of(words)
        if type.form == "thing":
            yield from self._phrases(words, type.kind)
        if any(each.inner or each.text == ":" for each in words) and type.form != "text":
            return
        if type.form == "text":
            yield _plain(words, text)
        elif type.form == "number":
            if (amount := _number(words)) is not None:
                yield _plain(words, amount)
        else:
            for start in range(1 + (len(words) > 1 and words[0].key in ARTICLES)):
                if "," not in text and (name := self.name_of(text_of(words[start:]), type.kind)):
                    yield _plain(words[start:], name)

    def _phrases(self, words: Run, enum: Kind) -> Iterator[Reading | None]:
        for kind in enum.children if enum.is_enum and not enum.is_phrase else [enum]:
            for wording in kind.wordings:
                if found := self._parts(words, wording.parts, kind):
                    datum = Datum("scalar", span_of(words), text_of(words).removesuffix("."))
                    self.phrases[datum] = kind, dict(found.members), words
                    around = [(words, enum.type)] if found.missed else []
                    yield Reading(found.missed, (*found.faults, *around), (datum,))

    def _parts(self, words: Run, parts: _Parts, kind: Kind) -> Reading | None:
        if not parts:
            return Reading() if all(each.text in (",", ":") for each in words) else None
        if isinstance(first := parts[0], Words) and not first.is_optional and _after(words, first) is None:
            return None
        if (key := (words, parts, kind)) not in self._known:
            self._known[key] = None
            self._known[key] = _best(self._ways(words, parts, kind))
        return self._known[key]

    def _ways(self, words: Run, parts: _Parts, kind: Kind) -> Iterator[Reading | None]:
        first, rest = parts[0], parts[1:]
        if isinstance(first, Words):
            after = _after(words, first)
            if after is not None and (found := self._parts(after, rest, kind)):
                flag = [(first.flag, Datum("scalar", words[0].span, "yes"))] if first.flag else []
                yield Reading(members=tuple(flag)).then(found)
            yield self._parts(words, rest, kind) if first.is_optional else None
            return
        type = kind.all_members[first.member].type
        for end in range(1, len(words) + 1):
            found = self._parts(words[end:], rest, kind)
            if found and words[0].text not in (",", ":") and (value := self._value(words[:end], type, first)):
                yield replace(value, items=(), members=tuple((first.member, each) for each in value.items)).then(found)
        if words and words[0].key in (",", ":", "the"):
            yield self._parts(words[1:], parts, kind)

    def _list(self, words: Run, type: Type, blank: Blank) -> Reading | None:
        if len(words) == 1 and (inner := words[0].inner):
            whole: Reading | None = Reading() if inner.items else None
            for item in inner.items:
                found = self._item(self._words(item), type, blank)
                whole = whole and found and whole.then(found)
            return whole
        if (key := (words, type, blank, "items")) not in self._known:
            self._known[key] = None
            self._known[key] = _best(self._splits(words, type, blank))
        return self._known[key]

    def _splits(self, words: Run, type: Type, blank: Blank) -> Iterator[Reading | None]:
        # Free text would swallow the phrases that follow it, so those are split first.
        is_split_first = type.form == "thing" and type.kind.is_enum
        yield None if is_split_first else self._item(words, type, blank)
        joins = (",", *blank.joins)
        for at in (at for at in range(1, len(words) - 1) if words[at].key in joins):
            rest = words[at + 1 + (words[at + 1].key in joins) :]
            if rest and (first := self._item(words[:at], type, blank)) and (others := self._list(rest, type, blank)):
                yield first.then(others)
        yield self._item(words, type, blank) if is_split_first else None

    def _item(self, words: Run, type: Type, blank: Blank) -> Reading | None:
        whole = self._value(words, type)
        if type.form != "row" or not blank.takes_counts or len(words) < 2 or (whole and not whole.missed):
            return whole
        is_entry = len(words) > 2 and words[-2].text == ":"
        count, name = (words[-1:], words[:-2]) if is_entry else (words[:1], words[1:])
        if (amount := _number(count)) is None or not (one := self._value(name, type)):
            return whole
        copies = amount_of(Datum("scalar", count[0].span, amount))
        return replace(one, items=(one.items * copies)[:COLLECTION_SIZE])


def _plain(words: Run, text: str) -> Reading:
    return Reading(items=(Datum("scalar", span_of(words), text),))


def _number(words: Run) -> str | None:
    key = words[0].key if len(words) == 1 else ""
    if re.fullmatch("-?[0-9]+", key):
        return key
    return "1" if key in ("a", "an") else str(NUMBER_WORDS[key]) if key in NUMBER_WORDS else None


def _best(readings: Iterator[Reading | None]) -> Reading | None:
    """The first that misses least."""
    best = None
    for each in filter(None, readings):
        if best is None or each.missed < best.missed:
            best = each
        if not best.missed:
            break
    return best


def _after(words: Run, wanted: Words) -> Run | None:
    """What is left once these words have been read, if they come first."""
    at = 0
    for spellings in wanted.spellings:
        while at < len(words) and words[at].key in _PASSED_OVER and words[at].key not in spellings:
            at += 1
        if at == len(words) or spellings.isdisjoint((words[at].key, plural(words[at].key))):
            return None
        at += 1
    return words[at:]
