"""Totals in text that was copied out of a page, where nothing but the words says which line holds which."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from ..amounts import singular
from ..entries import Entry, read_entry, split_inline
from ..passages import Passage
from .claim import Total

# Words for a whole sort of component.
_WHOLES = re.compile(r"(?i)(?:[\w-]+ )?(?:miniatures|figures|figurines|[\w-]*cards|tiles|tokens)")
_LONGEST_RUN = 8


def totals_in_bare_lines(passages: list[Passage]) -> Iterator[Total]:
    lines = [each for each in passages if each.form in ("line", "heading") and not each.parts and each.text.isupper()]
    for _, run in groupby(enumerate(lines), lambda each: each[1].words.span.line - each[0]):
        entries = [read_entry(each) for _, line in run for each in split_inline(line.words)]
        if 2 < len(entries) <= _LONGEST_RUN and all(each.number and each.is_exact for each in entries):
            yield from _in_run(entries)


def _in_run(entries: list[Entry]) -> Iterator[Total]:
    """The largest number may be the total of its neighbours. Columns get mixed, so some may stand above it."""
    whole = max(entries, key=lambda each: each.value)
    at = entries.index(whole)
    if not whole.number or not _WHOLES.fullmatch(whole.name.text):
        return
    lists = [
        (*entries[start:at], *entries[at + 1 : end])
        for start in range(at + 1)
        for end in range(at + 2, len(entries) + 1)
    ]
    parts = min(lists, key=lambda own: abs(sum(each.value for each in own) - whole.value), default=())
    noun = singular(re.split("[ -]", whole.name.text)[-1])
    is_alike = all(noun in each.name.text.casefold() for each in parts)
    if len(parts) > 1 and abs(sum(each.value for each in parts) - whole.value) * (4 if is_alike else 20) <= whole.value:
        yield Total(whole.number, whole.name.text, parts, is_guessed=not is_alike)
