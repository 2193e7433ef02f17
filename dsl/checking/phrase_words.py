"""A value of the data as a row of words, each with its place in the file."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..data.reading import Datum
from ..sources import Span

_WORD = re.compile(r"[,:]|[^\s,:]+")


@dataclass(frozen=True, eq=False)
class Word:
    """A YAML list counts as one word, which is then its `inner`."""

    text: str
    span: Span
    inner: Datum | None = None

    @property
    def key(self) -> str:
        return self.text.casefold().rstrip(".!;") or self.text


Run = tuple[Word, ...]


def words_of(datum: Datum) -> Run:
    """Entries read as they are typed, with their colons."""
    if datum.form == "list":
        return (Word(_spelt(datum), datum.span, datum),)
    if datum.form != "mapping":
        return _split(datum.text, datum.span)
    words: list[Word] = []
    for key, entry in datum.entries.items():
        words += [Word(",", entry.key)] if words else []
        words += [*_split(key, entry.key), Word(":", entry.key), *words_of(entry.value)]
    return tuple(words)


def _split(text: str, span: Span) -> Run:
    words, position = list[Word](), span.start
    for word in _WORD.findall(text):
        at = span.source.text.find(word, position, span.end)
        position = at + len(word) if at >= 0 else position
        words.append(Word(word, Span(span.source, at, position) if at >= 0 else span))
    return tuple(words)


def _spelt(datum: Datum) -> str:
    parts = [text_of(words_of(each)) for each in datum.items]
    return "; ".join(f"({each})" if ";" in each else each for each in parts)


def text_of(words: Run) -> str:
    return "".join(each.text if at == 0 or each.text in ",:" else f" {each.text}" for at, each in enumerate(words))


def span_of(words: Run) -> Span:
    first, last = words[0].span, words[-1].span
    return Span(first.source, first.start, max(first.end, last.end)) if first.source is last.source else first
