"""Finds each total that a text states together with its parts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ..entries import Entry, read_list
from ..numbers import ALONE
from ..passages import Passage
from .claim import NOT_PARTS, Total, is_counted, lead_total
from .in_sentences import inline_totals
from .in_tables import SUMMARY, table_totals

_SHORT_LEAD, _LONGEST_NUMBERED_ENTRY = 12, 60


def find_totals(passages: list[Passage]) -> list[Total]:
    """From the end, so that a part which is itself wrong is known before the total that holds it."""
    totals: list[Total] = []
    also: dict[Passage, set[int]] = {}
    for passage in reversed(passages):
        found = list(inline_totals(passage))
        is_table = passage.parts and passage.parts[0].form == "row"
        # A total that its own sentence accounts for is not that of the list below.
        explained = [each.stated.span for each in found if each.value in each.sums]
        below = table_totals(passage) if is_table else _listed_totals(passage, also)
        found += (each for each in below if each.stated.span not in explained or not each.is_wrong)
        also[passage] = {each for total in found if total.is_wrong for each in total.sums}
        if not found and passage.parts and not is_table and not ALONE.search(passage.text):
            entries = _entries(passage.parts, also)
            also[passage] = Total(passage.words, "", tuple(entries)).sums if is_counted(entries) else set()
        totals += reversed(found)
    return totals[::-1]


def _entries(parts: list[Passage], also: dict[Passage, set[int]]) -> list[Entry]:
    entries = read_list([each.words for each in parts])
    for at, (part, entry) in enumerate(zip(parts, entries, strict=True)):
        if also.get(part):
            entries[at] = replace(entry, readings=frozenset(also[part]) | (entry.readings if entry.number else set()))
    return entries


def _listed_totals(passage: Passage, also: dict[Passage, set[int]]) -> Iterator[Total]:
    parts = passage.parts
    summary = [each for each in (parts[:1] + parts[-1:]) if SUMMARY.match(each.text)]
    entries = _entries([each for each in parts if each not in summary], also)
    if not is_counted(entries) or any(each.is_numbered and len(each.text) > _LONGEST_NUMBERED_ENTRY for each in parts):
        return
    for line in summary[:1]:
        if (number := ALONE.search(line.text)) and len(ALONE.findall(line.text)) == 1:
            yield Total(line.words.cut(*number.span()), "in all", tuple(entries), is_plain=True)
    *_, last = passage.words.sentences()
    for words in dict.fromkeys([last, passage.words]):
        is_short = len(words.text.split()) <= _SHORT_LEAD and not words.text.endswith(".")
        introduces = (is_short or words.text.endswith(":") or passage.form == "item") and not NOT_PARTS.search(
            words.text
        )
        if introduces and (lead := lead_total(words, is_entry=passage.form != "line" or is_short)):
            is_plain = len(entries) > 2 and all(each.is_exact and each.style == "marked" for each in entries)
            yield replace(lead, parts=tuple(entries), is_plain=is_plain and not re.search(r"(?i)\bper\b", words.text))
            return
