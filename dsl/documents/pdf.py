"""A PDF has only words at places. This finds its columns, and in them its headings, items and paragraphs."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO
from itertools import groupby
from typing import Any

from ..limits import DOCUMENT_PAGES
from .blocks import Block, row
from .opening import Unreadable, only_pictures, refuse_long_text

# A symbol font's bullet comes out as a private character, or as its number. Word's second is the letter o.
_BULLET = re.compile(r"(?:[•◦▪‣·●○■\ue000-\uf8ff]|\(cid:\d+\)) *|[-–*o] +|(\d{1,2})[.)] +")
# In points.
_NEAR, _GUTTER, _INDENT = 3, 8, 17
# The share of a page's height in which a running head or foot lies, and the most letters that a scanner stamps on it.
_MARGIN, _STAMP = 0.12, 30
# Of the lines on a page that might strike words out. Any more are a drawing.
_MOST_RULES = 200


@dataclass
class _Piece:
    """A word, a line or a row of a ruled table."""

    text: str
    left: float
    right: float
    top: float
    size: float
    is_row: bool = False


@dataclass
class _Page:
    pieces: list[_Piece]
    # The lines near its top and its foot, by their height and their words, less any numbers.
    outer: dict[tuple[int, str], list[_Piece]]
    has_pictures: bool

    @property
    def is_a_picture(self) -> bool:
        return sum(len(each.text) for each in self.pieces) <= _STAMP * self.has_pictures


def read_pdf(raw: bytes) -> tuple[Iterator[Block], list[int]]:
    """Also gives the pages that are only pictures."""
    pages, sizes = list[_Page](), Counter[float]()
    with import_module("pdfplumber").open(BytesIO(raw)) as document:
        if len(document.pages) > DOCUMENT_PAGES:
            raise Unreadable(f"It is too large: a PDF can have at most {DOCUMENT_PAGES} pages.", code="too-large")
        for page in document.pages:
            pieces = list(_pieces(page))
            pages.append(_Page(pieces, _outer_lines(pieces, page.bbox[1], page.height), bool(page.images)))
            page.close()
            for each in pieces:
                sizes[each.size] += len(each.text)
            refuse_long_text(sizes.total())
    _drop_running_lines(pages)
    if all(each.is_a_picture for each in pages):
        raise only_pictures()
    columns = [(number, each) for number, page in enumerate(pages, 1) for each in _columns(page.pieces)]
    pictures = [number for number, each in enumerate(pages, 1) if each.has_pictures and each.is_a_picture]
    return _blocks(columns, sizes), pictures


def _outer_lines(pieces: list[_Piece], top: float, height: float) -> dict[tuple[int, str], list[_Piece]]:
    outer = [each for each in pieces if abs((each.top - top) / height - 0.5) > 0.5 - _MARGIN and not each.is_row]
    return {(round(each[0].top), re.sub(r"\d+", "", _joined(each).text)): each for each in _level_with(outer)}


def _drop_running_lines(pages: list[_Page]) -> None:
    """Left and right pages may each have their own."""
    times = Counter(key for page in pages for key in page.outer)
    for page in pages:
        lines = (line for key, line in page.outer.items() if times[key] >= max(2, len(pages) / 3))
        running = {id(each) for line in lines for each in line}
        page.pieces = [each for each in page.pieces if id(each) not in running]


def _pieces(page: Any) -> Iterator[_Piece]:
    tables = [each for each in page.find_tables() if len(each.rows) > 1 and len(each.columns) > 1]
    for table in tables:
        for place, cells in zip(table.rows, table.extract(), strict=True):
            left, top, right, bottom = place.bbox
            # At its top, it would be level with the foot of the line above.
            yield _Piece(row(each or "" for each in cells).text, left, right, (top + bottom) / 2, 0, is_row=True)
    boxes = [each.bbox for each in tables]
    rules = [each for each in (*page.lines, *page.rects) if each["height"] < 1.5 < each["width"]][:_MOST_RULES]
    for word in page.extract_words(return_chars=True, x_tolerance_ratio=0.15):
        x, y, first = word["x0"], word["top"] + 1, word["chars"][0]
        is_in_a_table = any(left <= x < right and top <= y < foot for left, top, right, foot in boxes)
        if not is_in_a_table and not any(_strikes(rule, word) for rule in rules):
            # The mark of a footnote would be read as a digit of the number before it.
            letters = [each for each in word["chars"] if each["bottom"] > first["bottom"] - first["size"] / 4]
            text = word["text"] if letters == word["chars"] else "".join(each["text"] for each in letters)
            # From the foot of the line, which letters of every size share.
            yield _Piece(text, word["x0"], word["x1"], word["bottom"], round(letters[-1]["size"], 1))


def _strikes(rule: Any, word: Any) -> bool:
    letter = word["chars"][0]
    is_midway = 0.1 < (rule["y0"] - letter["matrix"][5]) / (letter["size"] or 1) < 0.55
    return is_midway and rule["x0"] - _NEAR < word["x0"] and word["x1"] < rule["x1"] + _NEAR


def _level_with(pieces: list[_Piece]) -> list[list[_Piece]]:
    lines: list[list[_Piece]] = []
    for piece in sorted(pieces, key=lambda each: each.top):
        if not lines or piece.top - lines[-1][0].top > _NEAR:
            lines.append([])
        lines[-1].append(piece)
    return [sorted(each, key=lambda word: word.left) for each in lines]


def _columns(pieces: list[_Piece]) -> Iterator[list[_Piece]]:
    """The lines of each, in reading order. What reaches across a gutter parts the columns above from those below."""
    lines = _level_with(pieces)
    gutter = _gutter(lines)
    if gutter is None:
        yield [_joined(each) for each in lines]
        return
    for is_across, band in groupby(lines, lambda line: _crosses(line, gutter)):
        own = list(band)
        if is_across:
            yield [_joined(each) for each in own]
        for is_left in () if is_across else (True, False):
            yield from _columns([word for line in own for word in line if (word.left < gutter) == is_left])


def _crosses(line: list[_Piece], x: float) -> bool:
    return any(each.left - _GUTTER / 2 < x < each.right + _GUTTER / 2 for each in line)


def _gutter(lines: list[list[_Piece]]) -> float | None:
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


def _joined(words: list[_Piece]) -> _Piece:
    text = " ".join(each.text for each in words)
    return _Piece(text, words[0].left, words[-1].right, words[0].top, words[-1].size, words[0].is_row)


def _blocks(columns: list[tuple[int, list[_Piece]]], sizes: Counter[float]) -> Iterator[Block]:
    body = max(sizes, key=lambda each: sizes[each] * bool(each))
    ranks = sorted((each for each in sizes if each > body * 1.12), reverse=True)
    block, margins, starts = Block("line", ""), list[float](), set[float]()
    for page, lines in columns:
        lines = [each for each in lines if not (each.text.isdecimal() and each in (lines[0], lines[-1]))]
        edge, start = max((each.right for each in lines), default=0), min((each.left for each in lines), default=0)
        # A column may hold only the inner items of a list that began in an earlier one.
        starts.add(start := min((each for each in starts if 0 <= start - each < 3 * _INDENT), default=start))
        for above, line in zip([None, *lines], lines, strict=False):
            bullet = _BULLET.match(line.text)
            if not bullet and not line.is_row and block.form != "row" and _goes_on(block, above, line, edge):
                block.text = _run_on(block.text, line.text)
                continue
            yield block
            if line.size in ranks:
                block, margins = Block("heading", line.text, min(ranks.index(line.size) + 1, 6), place=page), []
            elif bullet and not line.is_row:
                margins = [*(each for each in margins if each < line.left - start - _NEAR), line.left - start]
                block = Block("item", line.text[bullet.end() :], len(margins), bool(bullet[1]), page)
            else:
                depth = 0 if line.is_row or line.left - start > 5 * _INDENT else int(line.left - start > _INDENT)
                block, margins = Block("row" if line.is_row else "line", line.text, depth, place=page), []
    yield block


def _run_on(first: str, second: str) -> str:
    """A hyphen at a line's end breaks a word, unless a number or a capital shows it to be part of one."""
    if first.endswith("\u00ad") or (re.search(r"[a-z]-$", first) and second[0].islower()):
        return first[:-1] + second
    return first + second if re.search(r"\w-$", first) else f"{first} {second}"


def _goes_on(block: Block, above: _Piece | None, line: _Piece, edge: float) -> bool:
    """A line was wrapped if the first word of the next would not have fitted on it."""
    if above is None:
        return block.form != "heading" and line.text[0].islower() and block.text[-1:] not in ".!?:"
    word = (line.right - line.left) * (len(line.text.split()[0]) + 3) / len(line.text)
    is_close = line.size == above.size and line.top - above.top < line.size * 1.5
    is_hanging = block.form == "item" and line.left > above.left + _NEAR
    are_entries = line.text[0].isdecimal() and above.text[0].isdecimal() and not above.text.endswith(",")
    is_full = above.right + word > edge and not are_entries
    return is_close and (is_hanging or is_full)
