"""Tells the cards of a list from its totals, headings and notes, and from the cards that were cut."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ...dsl.data.reading import Datum
from ...dsl.data.spreadsheets import Row, is_total
from ..prose.glossary import key_of
from .columns import Columns, copies_in, ends_with_its_sum

_A_TOTAL = re.compile(
    r"(?i)((.* )?(sub-?)?totals?( (number of )?(cards|copies|\w+s))?|sum|deck size|all cards|altogether|in all):?"
)
_A_FIGURE = re.compile(r"(?i)(average|avg|mean|median|min(imum)?|max(imum)?|target|goal|difference|count)\b.*")
_CUT = re.compile(
    r"(?i)(cut|removed|dropped|deleted|retired|shelved|scrapped|obsolete)\b.*|deprecated|unused|out|no?|false"
)
# What a sheet may list beside its deck.
_APART = re.compile(
    r"(?i)(.* )?(tokens?|markers?|counters?|dic?e|boards?|tiles?|meeples?|promos?|expansions?|references?|aids?|"
    r"backs?|blanks?|rules?|extras?|spares?|optional)( cards?)?"
)
_A_FIGURE_OR_NONE = re.compile(r"([-+$€£]?[\d.,]+%?|=.*)?")
_MOST_LOST_NAMES = 2


@dataclass
class Rows:
    cards: list[Row] = field(default_factory=list[Row])
    # The names of those of the cards that a rulebook may not count in.
    doubtful: set[Datum] = field(default_factory=set[Datum])
    # Each stated sum, with the cards that it could be of.
    totals: list[tuple[Datum, list[list[Row]]]] = field(default_factory=list[tuple[Datum, list[list[Row]]]])
    # The cards under each row that is a heading.
    sections: dict[Datum, list[Row]] = field(default_factory=dict[Datum, list[Row]])
    cut: list[Row] = field(default_factory=list[Row])
    # Rows with no name: those that seem to have lost it, and the names given to those that are cards all the same.
    unnamed: list[Row] = field(default_factory=list[Row])
    numbered: set[Datum] = field(default_factory=set[Datum])


def copies_of(row: Row, column: int | None) -> int:
    written = None if column is None else copies_in(row[column])
    return 1 if written is None or written < 0 else written


def sort_rows(columns: Columns, body: list[Row]) -> Rows:
    return _Sorter(columns, body).sorted()


class _Sorter:
    def __init__(self, columns: Columns, body: list[Row]) -> None:
        self.columns, self.name, self.count = columns, columns.name, columns.count
        self.body = [row for row in body if row[self.name].text != columns.headings[self.name].text]
        full = [row for row in self.body if any(row[at].text for at in columns.traits)]
        # The columns that most cards fill.
        self.usual = [at for at in columns.traits if 3 * sum(bool(row[at].text) for row in full) >= 2 * len(full) > 0]
        self.decks = {key_of(row[at].text) for row in full for at in columns.groups} - {""}

    def sorted(self) -> Rows:
        rows, sums, others = Rows(), list[Row](), list[Row]()
        counted = [at for at, row in enumerate(self.body) if self.count is None or row[self.count].text]
        for at, row in enumerate(self.body):
            is_below = 2 * len(counted) > at > counted[-1] if counted else False
            if self._is_a_total(row, at == len(self.body) - 1):
                sums.append(row)
            elif not row[self.name].text:
                rows.unnamed += [row] * (sum(bool(cell.text) for cell in row) > min(2, len(self.columns.traits) - 1))
            elif self._is_cut(row):
                rows.cut.append(row)
            elif self._is_a_heading(at):
                others.append(row)
            elif not self._is_a_note(row, is_below, is_after_a_total=bool(sums)):
                rows.cards.append(row)
        rows.doubtful = {row[self.name] for row in rows.cards if self._is_doubtful(row)}
        if len(rows.unnamed) > _MOST_LOST_NAMES:
            self._number(rows)
        ends = [*(self._start(row) for row in others[1:]), None]
        for heading, end in zip(others, ends, strict=False):
            rows.sections[heading[self.name]] = self._between(rows.cards, self._start(heading), end)
        self._add_totals(rows, sums, others)
        return rows

    def _number(self, rows: Rows) -> None:
        """Beside cards with names, they may also be further lines about the card above."""
        for number, row in enumerate(rows.unnamed, 1):
            row[self.name] = Datum("scalar", row[0].span, f"unnamed {number}")
        rows.numbered = {row[self.name] for row in rows.unnamed}
        rows.doubtful |= rows.numbered if rows.cards else set()
        rows.cards, rows.unnamed = sorted([*rows.cards, *rows.unnamed], key=self._start), []

    def _start(self, row: Row) -> int:
        return row[0].span.start

    def _between(self, cards: list[Row], start: int, end: int | None) -> list[Row]:
        return [row for row in cards if self._start(row) > start and (end is None or self._start(row) < end)]

    def _filled(self, row: Row) -> int:
        return sum(bool(row[at].text) for at in self.usual)

    def _is_bare(self, row: Row) -> bool:
        return bool(self.usual) and not any(row[at].text for at in self.columns.traits)

    def _label(self, row: Row) -> str | None:
        """Its one text, if all else is figures."""
        texts = [cell.text for cell in row if not _A_FIGURE_OR_NONE.fullmatch(cell.text)]
        return None if texts[1:] else re.sub(r" *\(.*\)", "", "".join(texts))

    def _is_a_total(self, row: Row, is_last: bool) -> bool:
        """A card may be called Total War or Sum, but it then has more than a count."""
        label, is_short = self._label(row), self._filled(row) < len(self.usual)
        if label == "":
            is_a_sum = is_last and self.count is not None and bool(row[self.count].text) and not row[self.name].text
            unnamed = (each for each in self.body if not each[self.name].text and self._filled(each))
            return is_a_sum and len([*unnamed]) <= _MOST_LOST_NAMES
        counts = [each[self.count] for each in self.body] if is_last and self.count is not None else []
        if label and counts and self._is_bare(row) and ends_with_its_sum(counts):
            return True
        is_labelled = label and _A_TOTAL.fullmatch(label) and (is_short or not self.usual or "total" in label.lower())
        return bool(is_labelled) or any(is_total(each.text) for each in (row[0], row[self.name]))

    def _is_cut(self, row: Row) -> bool:
        places, span = row[self.name].span.source.places, row[self.name].span
        is_struck = places is not None and span.line in places.struck
        in_a_group = any(row[at].text.casefold() in ("cut", "removed") for at in self.columns.groups)
        return is_struck or in_a_group or any(_CUT.fullmatch(row[at].text) for at in self.columns.statuses)

    def _is_a_heading(self, at: int) -> bool:
        """One with a count has the name of a deck, or counts the cards below it."""
        row = self.body[at]
        if self.count is None or not (self._is_bare(row) and row[self.count].text):
            return self.count is not None and len(row) > 2 and sum(bool(cell.text) for cell in row) == 1
        end = next((end for end in range(at + 1, len(self.body)) if self._is_bare(self.body[end])), None)
        copies = [copies_of(each, self.count) for each in self.body[at + 1 : end]]
        name = re.sub(r"(?i) (cards|deck)$", "", row[self.name].text)
        return key_of(name) in self.decks or (len(copies) > 1 and sum(copies) == copies_in(row[self.count]))

    def _is_a_note(self, row: Row, is_below: bool, is_after_a_total: bool) -> bool:
        """`is_below`: it lies under the last row that has a count."""
        if (label := self._label(row)) and _A_FIGURE.fullmatch(label):
            return is_after_a_total or self._filled(row) < len(self.usual)
        return (is_below and 2 * self._filled(row) <= len(self.usual) > 0) or (is_after_a_total and self._is_bare(row))

    def _is_doubtful(self, row: Row) -> bool:
        return self._is_bare(row) or any(_APART.fullmatch(row[at].text) for at in (self.name, *self.columns.groups))

    def _add_totals(self, rows: Rows, sums: list[Row], headings: list[Row]) -> None:
        """A total is of all the cards above it, or of those since the one before. At the top, it is of those below."""
        if self.count is None:
            return
        starts = sorted(map(self._start, (*sums, *headings)))
        for row in sums:
            own = self._start(row)
            before, after = max((each for each in starts if each < own), default=-1), [e for e in starts if e > own]
            stretches = [(before, own), (-1, own), (own, after[0] if after else None), (-1, None)]
            rows.totals.append((row[self.count], [self._between(rows.cards, *each) for each in stretches]))
        for row in (each for each in headings if each[self.count].text):
            key = key_of(re.sub(r"(?i) (cards|deck)$", "", row[self.name].text))
            deck = [each for each in rows.cards if any(key_of(each[at].text) == key for at in self.columns.groups)]
            rows.totals.append((row[self.count], [deck, rows.sections[row[self.name]]]))
