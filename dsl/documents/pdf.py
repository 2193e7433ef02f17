"""Draws the words out of a PDF, less those that are struck out, stamped across it or repeated on each page."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from io import BytesIO
from typing import Any

from ..limits import DOCUMENT_PAGES
from .blocks import Block, row
from .opening import Unreadable, only_pictures, refuse_long_text
from .pdf_blocks import blocks_of
from .pdf_columns import NEAR, Piece, columns_of, joined, level_with
from .pdf_tables import with_tables

# The share of a page's height in which a running head or foot lies, and the most letters that a scanner stamps on it.
_MARGIN, _STAMP = 0.12, 30
# Of the lines on a page that might strike words out. Any more are a drawing.
_MOST_RULES = 200
# How far from a letter its shadow lies, as a share of its size, and how steeply a line of a scan may rise.
_SHADOW, _SLANT = 0.1, 0.1


@dataclass
class _Page:
    pieces: list[Piece]
    # The lines near its top and its foot, by their height and their words, less any numbers.
    outer: dict[tuple[int, str], list[Piece]]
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
            pieces = list(_pieces(_as_read(page)))
            pages.append(_Page(pieces, _outer_lines(pieces, page.bbox[1], page.height), bool(page.images)))
            page.close()
            for each in pieces:
                sizes[each.size] += len(each.text)
            refuse_long_text(sizes.total())
    _drop_running_lines(pages)
    if all(each.is_a_picture for each in pages):
        raise only_pictures()
    columns = [(number, each) for number, page in enumerate(pages, 1) for each in columns_of(page.pieces)]
    pictures = [number for number, each in enumerate(pages, 1) if each.has_pictures and each.is_a_picture]
    return blocks_of(with_tables(columns), sizes), pictures


def _outer_lines(pieces: list[Piece], top: float, height: float) -> dict[tuple[int, str], list[Piece]]:
    outer = [each for each in pieces if abs((each.top - top) / height - 0.5) > 0.5 - _MARGIN and not each.is_row]
    return {(round(each[0].top), re.sub(r"\d+", "", joined(each).text)): each for each in level_with(outer)}


def _drop_running_lines(pages: list[_Page]) -> None:
    """Left and right pages may each have their own."""
    times = Counter(key for page in pages for key in page.outer)
    for page in pages:
        lines = (line for key, line in page.outer.items() if times[key] >= max(2, len(pages) / 3))
        running = {id(each) for line in lines for each in line}
        page.pieces = [each for each in page.pieces if id(each) not in running]


def _as_read(page: Any) -> Any:
    """Less shadows, and the letters of a watermark, which would fall among those of the lines that it crosses."""
    # The library's `dedupe_chars` takes time by the square of a page's letters.
    kept, taken = set[int](), set[tuple[str, int, int]]()
    for each in page.chars:
        letter = f"{each['text']} {each['size']:.1f}"
        x, y = (round(each[side] / (each["size"] or 1) / _SHADOW) for side in ("x0", "top"))
        if abs(each["matrix"][1]) <= _SLANT * abs(each["matrix"][0]) and (letter, x, y) not in taken:
            kept.add(id(each))
            taken.update((letter, x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1))

    def is_read(mark: Any) -> bool:
        return mark["object_type"] != "char" or id(mark) in kept

    return page.filter(is_read)


def _pieces(page: Any) -> Iterator[Piece]:
    tables = [each for each in page.find_tables() if len(each.rows) > 1 and len(each.columns) > 1]
    for table in tables:
        for place, cells in zip(table.rows, table.extract(), strict=True):
            left, top, right, bottom = place.bbox
            # At its top, it would be level with the foot of the line above.
            yield Piece(row(each or "" for each in cells).text, left, right, (top + bottom) / 2, 0, is_row=True)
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
            yield Piece(text, word["x0"], word["x1"], word["bottom"], round(letters[-1]["size"], 1))


def _strikes(rule: Any, word: Any) -> bool:
    letter = word["chars"][0]
    is_midway = 0.1 < (rule["y0"] - letter["matrix"][5]) / (letter["size"] or 1) < 0.55
    return is_midway and rule["x0"] - NEAR < word["x0"] and word["x1"] < rule["x1"] + NEAR
