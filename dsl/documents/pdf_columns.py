"""A PDF has only words at places. This finds its columns, and in them its lines and the rows of its tables."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from .blocks import row

# A symbol font's bullet comes out as a private character, or as its number. Word's second is the letter o.
BULLET = re.compile(r"(?:[•◦▪‣·∗●○■□◆❖➢➤►✓\ue000-\uf8ff]|\(cid:\d+\)) *|[-–*o] +|(\d{1,2})[.)] +")
# In points.
NEAR, _GUTTER = 3, 6


@dataclass
class Piece:
    """A word, a line or a row of a ruled table."""

    text: str
    left: float
    right: float
    top: float
    size: float
    is_row: bool = False


def level_with(pieces: list[Piece]) -> list[list[Piece]]:
    lines: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda each: each.top):
        if not lines or piece.top - lines[-1][0].top > NEAR:
            lines.append([])
        lines[-1].append(piece)
    return [sorted(each, key=lambda word: word.left) for each in lines]


def columns_of(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """The lines of each, in reading order. What reaches across a gutter parts the columns above from those below."""
    lines = level_with(pieces)
    gutter = _gutter(lines)
    if gutter is None:
        yield [*_with_tables(lines)]
        return
    for is_across, band in groupby(lines, lambda line: _crosses(line, gutter)):
        own = list(band)
        if is_across:
            yield [*_with_tables(own)]
        for is_left in () if is_across else (True, False):
            yield from columns_of([word for line in own for word in line if (word.left < gutter) == is_left])


def _crosses(line: list[Piece], x: float) -> bool:
    return any(each.left - _GUTTER / 2 < x < each.right + _GUTTER / 2 for each in line)


def _gutter(lines: list[list[Piece]]) -> float | None:
    """With running text on both sides: counts that are set flush right make no column."""

    def is_text(words: list[list[str]]) -> bool:
        filled = [each for each in words if each]
        return len(filled) > 1 and sum(map(len, filled)) >= 3 * len(filled)

    starts = Counter(
        round(word.left) - _GUTTER / 2 - 1
        for line in lines
        for at, word in enumerate(line)
        if not at or word.left - line[at - 1].right > _GUTTER + 1
    )
    for x in sorted(starts, key=lambda each: (sum(_crosses(line, each) for line in lines), each)):
        clear = [each for each in lines if not _crosses(each, x)]
        sides = ([[w.text for w in line if (w.left < x) == is_left] for line in clear] for is_left in (True, False))
        if len(clear) * 3 >= len(lines) * 2 and all(map(is_text, sides)):
            return x
    return None


def joined(words: list[Piece]) -> Piece:
    text = " ".join(each.text for each in words)
    return Piece(text, words[0].left, words[-1].right, words[0].top, words[-1].size, words[0].is_row)


def _cells(line: list[Piece]) -> list[Piece]:
    """A gap as wide as its letters are high is no space between words."""
    cells = [[line[0]]]
    for word in line[1:]:
        is_after_a_bullet = len(cells[-1]) == 1 and BULLET.fullmatch(f"{cells[-1][0].text} ")
        if word.left - cells[-1][-1].right > 0.9 * word.size and not is_after_a_bullet:
            cells.append([])
        cells[-1].append(word)
    return [joined(each) for each in cells]


def _with_tables(lines: list[list[Piece]]) -> Iterator[Piece]:
    """A table with no lines between its columns is known by its headings, with cells lined up under them."""
    cells, at = [_cells(each) for each in lines], 0
    while at < len(lines):
        rows = _table_from(cells, at)
        if rows:
            yield from (replace(joined(own), text=row(texts).text, size=0, is_row=True) for own, texts in rows)
        elif all(BULLET.match(each.text) for each in cells[at]):
            yield from (replace(each, left=cells[at][0].left) for each in cells[at])
        else:
            yield joined(lines[at])
        at += len(rows) or 1


def _table_from(lines: list[list[Piece]], first: int) -> list[tuple[list[Piece], list[str]]]:
    """Each line with its texts by column. Empty unless at least two lines with numbers follow the headings."""
    headings = lines[first]
    if len(headings) < 2 or any(each.text[0].isdigit() or BULLET.match(each.text) for each in headings):
        return []
    rows = [(headings, [each.text for each in headings])]
    for at in range(first + 1, len(lines)):
        cells = lines[at]
        texts = {_column_of(each, headings): each.text for each in cells}
        is_a_wrapped_cell = 0 not in texts and cells[0].top - lines[at - 1][0].top < 1.5 * cells[0].size
        if None in texts or len(texts) < len(cells) or not (cells[1:] or is_a_wrapped_cell):
            break
        rows.append((cells, [texts.get(column, "") for column in range(len(headings))]))
    counted = sum(any(re.fullmatch(r"[x×]?\d+x?", each) for each in texts) for _, texts in rows)
    return rows if counted > 1 else []


def _column_of(cell: Piece, headings: list[Piece]) -> int | None:
    """None if it reaches under two. It may lie under none, if it is set flush left and they are centred."""
    above = [at for at, each in enumerate(headings) if each.left < cell.right and cell.left < each.right]
    nearest = min(above or range(len(headings)), key=lambda at: abs(headings[at].left - cell.left))
    return None if above[1:] else nearest
