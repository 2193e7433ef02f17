"""A PDF has only words at places. This finds its columns and their lines."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import inf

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


def columns_of(pieces: list[Piece]) -> Iterator[list[list[Piece]]]:
    """The lines of each, in reading order. What reaches across a gutter parts the columns above from those below."""
    lines = level_with(pieces)
    gutter = _gutter(lines)
    if gutter is None:
        yield lines
        return
    for is_across, band in groupby(lines, lambda line: _crosses(line, gutter)):
        own = list(band)
        if is_across:
            yield own
        else:
            for part in _in_reading_order([word for line in own for word in line], gutter):
                yield from columns_of(part)


def _in_reading_order(words: list[Piece], gutter: float) -> list[list[Piece]]:
    """What begins below the top, and ends above a heading on the left, stands beside only a stretch of the left."""
    left, right = ([each for each in words if (each.left < gutter) == is_left] for is_left in (True, False))
    if not (left and right) or min(each.top for each in right) < min(each.top for each in left) + 1.5 * left[0].size:
        return [left, right]
    foot, size = max(each.top for each in right) + NEAR, max(each.size for each in right)
    end = min((each.top for each in left if each.top > foot and each.size > size), default=inf) - NEAR
    return [[each for each in left if each.top < end], right, [each for each in left if each.top >= end]]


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
