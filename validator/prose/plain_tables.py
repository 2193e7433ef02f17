"""Tables in plain text, whose columns are parted by tabs, bars or spaces."""

from __future__ import annotations

import re
from itertools import groupby

from .passages import Passage, Words

A_RULE = re.compile(r"[-=_*+|: ]*")
_CELL, SPACED_CELL = re.compile(r"[^\t|]+"), re.compile(r"\S+(?: \S+)*")


def lines_in_columns(lines: list[str]) -> set[int]:
    """The numbers of the lines whose columns are set apart by spaces: headings, and under them rows with numbers."""
    found = set[int]()
    numbered = ((number, line) for number, line in enumerate(lines, 1) if not (line.strip() and A_RULE.fullmatch(line)))
    split = [(number, [] if re.search(r"[\t|]", line) else SPACED_CELL.findall(line)) for number, line in numbered]
    for has_cells, run in groupby(split, lambda each: len(each[1]) > 1):
        own = list(run)
        widest = max(len(cells) for _, cells in own)
        (first, headings), *rows = own[next(at for at, (_, cells) in enumerate(own) if len(cells) == widest) :]
        has_numbers = all(any(re.fullmatch(r"[x×]?\d+x?", each) for each in cells) for _, cells in rows)
        if has_cells and len(rows) > 1 and has_numbers and not any(each[0].isdigit() for each in headings):
            found.update([first, *(number for number, _ in rows)])
    return found


def cells_in(line: Words, header: Passage | None, is_spaced: bool) -> list[Words]:
    """Two tabs may only line a column up, so a cell is taken to be empty only in a row that is short of some."""
    words = line.cut(0)
    cells = [words.cut(*each.span()) for each in (SPACED_CELL if is_spaced else _CELL).finditer(words.text)]
    if not header or not 1 < len(cells) < len(header.cells):
        return cells
    if is_spaced:
        placed = {min(header.cells, key=lambda title: _distance(title, each)): each for each in cells}
        filled = [placed.get(title, words.cut(0, 0)) for title in header.cells]
        return filled if len(placed) == len(cells) else cells
    filled = [line.cut(*each.span(1)) for each in re.finditer(r"(?:^\|?|[\t|](?!$)|\t)([^\t|]*)", line.text)]
    return filled if len(filled) == len(header.cells) else cells


def _distance(title: Words, cell: Words) -> int:
    """A column may be set flush left or flush right."""
    shift = cell.span.column - title.span.column
    return min(abs(shift), abs(shift + len(cell.text) - len(title.text)))
