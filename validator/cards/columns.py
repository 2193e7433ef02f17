"""Tells what each column of a list of cards is for, by its heading and by what it holds."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from ...dsl.data.reading import Datum
from ...dsl.data.spreadsheets import Row, rows_in
from ...dsl.diagnostics import Mistake
from ...dsl.sources import Source
from ...dsl.wording import in_words
from ..prose.entries import is_a_stat

NAMES = ("name", "card name", "title", "card title", "card", "item", "component", "unit")
_SOME_NAME = re.compile(r"(?!file|image|art|sheet|game|project|deck|set)\w+[ _](name|title)")
_SURELY_COUNTS = re.compile(
    r"\b(copies|count|qty|quantity|how many|(in (the )?|per )(deck|game|box|set)|(#|no|num\w*) (of )?cards)\b"
)
_OF_COUNTS = re.compile(
    r"((#|x|\d+p?|players?|copies|count|qty|quantity|amount|how|many|no|nb|nr|num|number|total|frequency|freq|pcs|"
    r"duplicates|cards?|deck|game|box|set|base|print|needed|each|of|in|per|to|for|the)( |$))+"
)
_A_NUMBERING = re.compile(r"(card )?(#|no|nb|nr|num|number)")
_MOST_COPIES = 100
_GROUPS = re.compile(
    r"(?i)(card )?(deck|type|kind|category|suit|set|class|faction|group|pile|colou?r|rarity|team|expansion)"
)
_STATUS = re.compile(r"(?i)(card )?(status|state|included?|active|keep|in use|in (the )?(deck|game)|print)\??")
# Columns that say nothing of how a card plays.
_ASIDES = re.compile(
    r"(?i)(card )?(id|#|no\.?|num(ber)?|code|art(ist)?|illustrat\w+|author|designer|credits?|owner|image|file|.* by)"
)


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

    @property
    def count(self) -> int | None:
        return self.countings[0]


def whole_number(text: str) -> int | None:
    found = re.fullmatch(r"([-+]?\d{1,9})(?:[.,]0{1,2})?", text)
    return int(found[1]) if found else None


def copies_in(cell: Datum) -> int | None:
    return whole_number(cell.text.strip("x× "))


def is_a_count(heading: str) -> bool:
    """ "Card count" is, and "Dice count" is not."""
    said = _plainly(heading)
    return bool(_OF_COUNTS.fullmatch(said) and _SURELY_COUNTS.search(said)) and not said.startswith("player")


def _plainly(heading: str) -> str:
    return " ".join(re.findall(r"#|[^\W_]+", in_words(re.sub(r"\(.*?\)", "", heading)).casefold()))


def read_columns(source: Source) -> tuple[Columns, list[Row]]:
    """Also gives the rows under the headings, each as wide as they are."""
    rows = rows_in(source, (*NAMES, "copies", "count", "qty", "quantity"))
    at, name = _headings(rows, source)
    # A heading that is merged down over two rows is in both, and the lower has the finer ones.
    below = rows[at + 1] if at + 1 < len(rows) else []
    at += name < len(below) and below[name].text == rows[at][name].text
    width = _width(rows[at], rows[at + 1 :], name)
    body = [[*row, *[Datum("empty", row[-1].span)] * width][:width] for row in rows[at + 1 :]]
    headings, body = rows[at][:width], [row for row in body if any(cell.text for cell in row)]
    others = {column: each.text for column, each in enumerate(headings) if each.text and column != name}
    groups = [column for column, text in others.items() if _GROUPS.fullmatch(text)]
    counts, guesses = _countings(others, [row for row in body if row[name].text], name, groups)
    rest = {column: text for column, text in others.items() if column not in counts}
    statuses = [column for column, text in rest.items() if _STATUS.fullmatch(text)]
    traits = [column for column, text in rest.items() if column not in statuses and not _ASIDES.fullmatch(text)]
    return Columns(headings, name, [*counts, *guesses], groups, statuses, traits), body


def _headings(rows: list[Row], source: Source) -> tuple[int, int]:
    """Which row they are in, and which of them heads the names. Beside a count, the names may have any heading."""
    top = [[each.text.casefold() for each in row] for row in rows[:20]]
    for name in NAMES:
        for at, texts in enumerate(top):
            if name in texts and (name == "name" or sum(map(bool, texts)) > 1):
                return at, texts.index(name)
    for at, texts in enumerate(top):
        if sum(map(bool, texts)) > 1 and (named := [each for each in texts if _SOME_NAME.fullmatch(each)]):
            return at, texts.index(named[0])
    for at, (headings, below) in enumerate(pairwise(top)):
        pairs = enumerate(zip(headings, below, strict=False)) if any(map(is_a_count, headings)) else ()
        named = [column for column, (own, cell) in pairs if own and cell[:1].isalpha() and not _GROUPS.fullmatch(own)]
        if named := [column for column in named if not _ASIDES.fullmatch(headings[column])]:
            return at, named[0]
    hint = "One row must hold the headings. Head the column of names `Name`."
    raise Mistake("data-shape", "I cannot tell which column of this table holds the names.", source.top, hint)


def _width(headings: Row, body: list[Row], name: int) -> int:
    """Past an empty column, a heading that comes again begins another table, such as a summary."""
    texts = [each.text.casefold() for each in headings]
    for at in (at for at in range(name + 1, len(texts)) if not texts[at]):
        is_empty = not any(cell.text for row in body for cell in row[at : at + 1])
        if is_empty and not {*filter(None, texts[:at])}.isdisjoint(texts[at:]):
            return at
    return len(texts)


def _countings(
    headings: dict[int, str], rows: list[Row], name: int, groups: list[int]
) -> tuple[list[int | None], list[int | None]]:
    """The ways that the headings speak for, and others that cannot be ruled out."""

    def could_count(column: int) -> bool:
        cells = [row[column] for row in rows if row[column].text]
        return 2 * sum(copies_in(each) is not None for each in cells) >= len(cells)

    columns = [column for column in headings if could_count(column)]
    if sure := [column for column in columns if is_a_count(headings[column])]:
        return [*sure], []
    columns = [column for column in columns if not _numbers_the_cards(rows, column, headings[column], groups)]
    filled = [column for column in columns if any(row[column].text for row in rows)]
    if likely := [column for column in filled if _OF_COUNTS.fullmatch(_plainly(headings[column]))]:
        return [*likely], [None]
    is_a_row_a_card = len({row[name].text for row in rows}) < len(rows)
    return [None], [column for column in filled if not is_a_row_a_card and not is_a_stat(headings[column])]


def _numbers_the_cards(rows: list[Row], column: int, heading: str, groups: list[int]) -> bool:
    """`Number` may count the cards. Where it numbers them, it rises through the list or through each suit."""
    runs: dict[tuple[str, ...], list[int]] = {}
    for row in rows if _A_NUMBERING.fullmatch(_plainly(heading)) else ():
        if (number := whole_number(row[column].text)) is not None:
            runs.setdefault(tuple(row[at].text for at in groups), []).append(number)
    numbers = [number for run in runs.values() for number in run]
    rises = all(len(run) > 2 and run == sorted(set(run)) for run in runs.values()) or numbers == sorted(set(numbers))
    return bool(runs) and (rises or sorted(numbers) == [*range(1, len(numbers) + 1)] or max(numbers) >= _MOST_COPIES)
