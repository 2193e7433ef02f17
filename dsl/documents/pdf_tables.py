"""A table with no lines between its columns is known by its headings, with cells lined up under them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .blocks import row
from .pdf_columns import BULLET, Piece, joined

_A_NUMBER = re.compile(r"[x×]?\d+x?")


@dataclass
class _Row:
    whole: Piece
    texts: list[str]
    lines: int = 1

    def take_in(self, texts: list[str]) -> None:
        self.texts = [" ".join(each).strip() for each in zip(self.texts, texts, strict=True)]


def with_tables(columns: Iterable[tuple[int, list[list[Piece]]]]) -> list[tuple[int, list[Piece]]]:
    """Each page's number with a column, whose lines of words are joined. A table may run on to the next."""
    headings, last, done = list[Piece](), list[_Row](), list[tuple[int, list[Piece | _Row]]]()
    for page, words in columns:
        lines, found, at = [_cells(each) for each in words], list[Piece | _Row](), 0
        if headings and lines:
            # Its headings may come again, and then the rest of a row that the page's end cut in two.
            at += [each.text for each in lines[0]] == [each.text for each in headings]
            if at and lines[1:] and (texts := _placed(lines[1], headings)) and _is_wrapped(texts):
                last[0].take_in(texts)
                at += 1
        first = at
        while at < len(lines):
            rows = _rows_under(headings, lines, at) if headings and at == first else []
            if not rows and not _is_a_page_number(lines, at):
                rows = _table_from(lines, at)
                headings = lines[at] if rows else []
            found += rows or _as_lines(lines[at], words[at])
            at, last = at + (sum(each.lines for each in rows) or 1), rows[-1:] or last
        done.append((page, found))
    return [(page, [*map(_as_piece, found)]) for page, found in done]


def _as_lines(cells: list[Piece], words: list[Piece]) -> list[Piece]:
    """Items may stand side by side, or beside what heads them."""
    if all(BULLET.match(each.text) for each in cells):
        return [replace(each, left=cells[0].left) for each in cells]
    return cells if len(cells) == 2 and BULLET.match(cells[1].text) else [joined(words)]


def _as_piece(line: Piece | _Row) -> Piece:
    return line if isinstance(line, Piece) else replace(line.whole, text=row(line.texts).text, size=0, is_row=True)


def _is_a_page_number(lines: list[list[Piece]], at: int) -> bool:
    return at == len(lines) - 1 and len(lines[at]) == 1 and lines[at][0].text.isdecimal()


def _cells(line: list[Piece]) -> list[Piece]:
    """A gap as wide as its letters are high is no space between words."""
    cells = [[line[0]]]
    for word in line[1:]:
        is_after_a_bullet = len(cells[-1]) == 1 and BULLET.fullmatch(f"{cells[-1][0].text} ")
        if word.left - cells[-1][-1].right > 0.9 * word.size and not is_after_a_bullet:
            cells.append([])
        cells[-1].append(word)
    return [joined(each) for each in cells]


def _table_from(lines: list[list[Piece]], first: int) -> list[_Row]:
    """Empty unless there are at least two numbers under the headings."""
    headings = lines[first]
    if len(headings) < 2 or any(each.text[0].isdigit() or BULLET.match(each.text) for each in headings):
        return []
    rows = _rows_under(headings, lines, first)
    return rows if sum(bool(_A_NUMBER.fullmatch(text)) for each in rows for text in each.texts) > 1 else []


def _rows_under(headings: list[Piece], lines: list[list[Piece]], first: int) -> list[_Row]:
    rows: list[_Row] = []
    for at in range(first, len(lines)):
        cells = lines[at]
        if not (texts := _placed(cells, headings)):
            break
        if rows and _is_wrapped(texts) and cells[0].top - lines[at - 1][0].top < 1.5 * cells[0].size:
            rows[-1].take_in(texts)
            rows[-1].lines += 1
        elif cells[1:]:
            rows.append(_Row(joined(cells), texts))
        else:
            break
    return rows


def _placed(cells: list[Piece], headings: list[Piece]) -> list[str]:
    """Their texts by column. Empty if they do not fit."""
    placed = {_column_of(each, headings): each.text for each in cells}
    fits = None not in placed and len(placed) == len(cells)
    return [placed.get(column, "") for column in range(len(headings))] if fits else []


def _is_wrapped(texts: list[str]) -> bool:
    return "" in texts and not any(map(_A_NUMBER.fullmatch, texts))


def _column_of(cell: Piece, headings: list[Piece]) -> int | None:
    """None if it reaches under two. It may lie under none, if it is set flush left and they are centred."""
    above = [at for at, each in enumerate(headings) if each.left < cell.right and cell.left < each.right]
    nearest = min(above or range(len(headings)), key=lambda at: abs(headings[at].left - cell.left))
    return None if above[1:] else nearest
