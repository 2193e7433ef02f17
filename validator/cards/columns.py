"""Tells what each column of a list of cards is for, by its heading and by what it holds."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from ...dsl.data.reading import Datum
from ...dsl.data.spreadsheets import Row
from ..prose.entries import is_a_stat
from .headings import ASIDES, GROUPS, STATUS, is_a_count, may_be_a_count, plainly
from .tables import Table

_A_NUMBERING = re.compile(r"(card )?(#|no|nb|nr|num|number)")
_MOST_COPIES, _MOST_DECKS = 100, 10
_OF_ONE_DECK = re.compile(r"(?i)(?:(?:#|qty|copies) )?(?:in )?(.+) deck|deck (\w+)")
_A_PAIR = re.compile(r"(\d{1,3}) ?/ ?(\d{1,3})")


@dataclass(frozen=True)
class Columns:
    headings: Row
    name: int
    # Each way to tell how many there are of a row, the likeliest first. None is one for each row.
    countings: list[int | None]
    groups: list[int]
    statuses: list[int]
    # Those that say what a card is like.
    traits: list[int]
    # Those that each count the copies in one deck, with its name.
    decks: dict[int, str]

    @property
    def count(self) -> int | None:
        return self.countings[0]


def whole_number(text: str) -> int | None:
    found = re.fullmatch(r"([-+]?\d{1,9})(?:[.,]0{1,2})?", text)
    return int(found[1]) if found else None


def copies_in(cell: Datum) -> int | None:
    return whole_number(cell.text.strip("x× "))


def ends_with_its_sum(cells: list[Datum]) -> bool:
    *copies, last = (copies_in(each) or 0 for each in cells)
    return len(copies) > 2 and last == sum(copies)


def read_columns(table: Table) -> tuple[Columns, list[Row]]:
    """Also gives the rows. Both may have more columns than the table, worked out from its own."""
    headings, name, body = [*table.headings], table.name, [[*row] for row in table.body]
    paired = _split_pairs(headings, body)
    others = {at: each.text for at, each in enumerate(headings) if each.text and at != name and at not in paired}
    groups = [column for column, text in others.items() if GROUPS.fullmatch(text)]
    for column in groups:
        _fill_down(body, column, name)
    if summed := _summed_decks(others, body):
        (counts, decks), guesses = summed, []
    elif decks := _counts_by_deck(others, body):
        counts, guesses = [len(headings)], []
        headings.append(Datum("scalar", headings[min(decks)].span, " + ".join(others[each] for each in decks)))
        for row in body:
            copies = [each for at in decks if (each := copies_in(row[at])) is not None]
            row.append(Datum("scalar", row[min(decks)].span, str(sum(copies)) if copies else ""))
    else:
        counts, guesses = _countings(others, body, name, groups)
    rest = {column: text for column, text in others.items() if column not in counts and column not in decks}
    statuses = [column for column, text in rest.items() if STATUS.fullmatch(text)]
    traits = [column for column, text in rest.items() if column not in statuses and not ASIDES.fullmatch(text)]
    return Columns(headings, name, [*counts, *guesses], groups, statuses, traits, decks), body


def _split_pairs(headings: Row, body: list[Row]) -> list[int]:
    """Adds two columns for one such as "ATK/HP", and gives those that it has split."""
    split: list[int] = []
    for at, heading in enumerate([*headings]):
        halves = ["Power", "Toughness"] if heading.text.upper() == "P/T" else heading.text.split("/")
        pairs = [_A_PAIR.fullmatch(row[at].text) for row in body]
        if len(halves) == 2 and any(pairs):
            split.append(at)
            headings += (Datum("scalar", heading.span, each.strip()) for each in halves)
            for row, pair in zip(body, pairs, strict=True):
                row += [Datum("scalar", row[at].span, each) for each in (pair.groups() if pair else ("", ""))]
    return split


def _fill_down(body: list[Row], column: int, name: int) -> None:
    """A deck that is named only on its first card, as a merged cell is once it is exported."""
    rows = [row for row in body if row[name].text]
    given = [row[column].text for row in rows if row[column].text]
    if 1 < len(given) == len({*given}) <= len(rows) // 2 and rows[0][column].text:
        for above, row in pairwise(rows):
            row[column] = row[column] if row[column].text else above[column]


def _could_count(rows: list[Row], column: int) -> bool:
    cells = [row[column] for row in rows if row[column].text]
    return 2 * sum(copies_in(each) is not None for each in cells) >= len(cells)


def _summed_decks(headings: dict[int, str], rows: list[Row]) -> tuple[list[int], dict[int, str]] | None:
    """A column `Total`, and those just before it that it is the sum of."""
    for total in (at for at, text in headings.items() if plainly(text) == "total" and len(rows) > 2):
        for decks in (range(first, total) for first in range(total - 2, max(total - _MOST_DECKS, 0), -1)):
            sums = (copies_in(row[total]) == sum(copies_in(row[at]) or 0 for at in decks) for row in rows)
            if sum(sums) >= len(rows) - 1 and all(at in headings and not is_a_stat(headings[at]) for at in decks):
                return [total], {at: headings[at] for at in decks}
    return None


def _counts_by_deck(headings: dict[int, str], rows: list[Row]) -> dict[int, str]:
    named = {at: found[1] or found[2] for at, text in headings.items() if (found := _OF_ONE_DECK.fullmatch(text))}
    decks = {at: name for at, name in named.items() if not may_be_a_count(name) and _could_count(rows, at)}
    return decks if len(decks) > 1 and not any(is_a_count(headings[at]) for at in headings.keys() - decks) else {}


def _countings(
    headings: dict[int, str], body: list[Row], name: int, groups: list[int]
) -> tuple[list[int | None], list[int | None]]:
    """The ways that the headings or the cells speak for, and others that cannot be ruled out."""
    rows = [row for row in body if row[name].text]
    columns = [column for column in headings if _could_count(rows, column)]
    if sure := [column for column in columns if is_a_count(headings[column])]:
        return [*sure], []
    columns = [column for column in columns if not _numbers_the_cards(rows, column, headings[column], groups)]
    filled = [column for column in columns if any(row[column].text for row in rows)]
    counted = [column for column in filled if _looks_counted(body, column)]
    filled.sort(key=lambda column: column not in counted)
    shown = [column for column in counted if not is_a_stat(headings[column])]
    if likely := [column for column in filled if may_be_a_count(headings[column])] or shown * (len(shown) == 1):
        return [*likely], [None] * (not shown)
    is_a_row_a_card = len({row[name].text for row in rows}) < len(rows)
    return [None], [column for column in filled if not is_a_row_a_card and not is_a_stat(headings[column])]


def _looks_counted(body: list[Row], column: int) -> bool:
    """Its numbers are written as "x3", or the last row adds them up."""
    cells = [row[column] for row in body if row[column].text]
    is_summed = ends_with_its_sum(cells) and sum(bool(cell.text) for cell in body[-1]) < 3
    return is_summed or all(re.fullmatch(r"[x×] ?\d+|\d+ ?[x×]", each.text) for each in cells)


def _numbers_the_cards(rows: list[Row], column: int, heading: str, groups: list[int]) -> bool:
    """`Number` may count the cards. Where it numbers them, it rises through the list or through each suit."""
    runs: dict[tuple[str, ...], list[int]] = {}
    for row in rows if _A_NUMBERING.fullmatch(plainly(heading)) else ():
        if (number := whole_number(row[column].text)) is not None:
            runs.setdefault(tuple(row[at].text for at in groups), []).append(number)
    numbers = [number for run in runs.values() for number in run]
    rises = all(len(run) > 2 and run == sorted(set(run)) for run in runs.values()) or numbers == sorted(set(numbers))
    return bool(runs) and (rises or sorted(numbers) == [*range(1, len(numbers) + 1)] or max(numbers) >= _MOST_COPIES)
