"""Makes headings, items and paragraphs of the lines in a PDF's columns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from .blocks import Block, stops_midway
from .pdf_columns import BULLET, NEAR, Piece

# In points.
_INDENT = 17
_FEW_WORDS = 5


def blocks_of(columns: Iterable[tuple[int, list[Piece]]], sizes: Counter[float]) -> Iterator[Block]:
    body = max(sizes, key=lambda each: sizes[each] * bool(each))
    ranks = sorted((each for each in sizes if each > body * 1.12), reverse=True)
    # Of each item that is open: how far in it begins, and its bullet.
    block, margins, starts = Block("line", ""), list[tuple[float, str]](), set[float]()
    for page, lines in columns:
        lines = [each for each in lines if not (each.text.isdecimal() and each in (lines[0], lines[-1]))]
        if not lines:
            continue
        edge = max(each.right for each in lines)
        starts.add(start := _start_of(lines, starts, margins))
        for above, line in zip([None, *lines], lines, strict=False):
            bullet = BULLET.match(line.text)
            may_go_on = not bullet and not line.is_row and block.form != "row"
            if may_go_on and (longer := _with_the_line(block, above, line, edge)):
                block.text = longer
                continue
            yield block
            if line.size in ranks:
                block, margins = Block("heading", line.text, min(ranks.index(line.size) + 1, 6), place=page), []
            elif bullet and not line.is_row:
                margins = [each for each in margins if each[0] < line.left - start - NEAR]
                margins.append((line.left - start, _mark_of(line)))
                block = Block("item", line.text[bullet.end() :], len(margins), bool(bullet[1]), page)
            elif not line.is_row and (over := sum(each < line.left - start - NEAR for each, _ in margins)):
                block, margins = Block("line", line.text, over, place=page), margins[:over]
            else:
                depth = 0 if line.is_row or line.left - start > 5 * _INDENT else int(line.left - start > _INDENT)
                block, margins = Block("row" if line.is_row else "line", line.text, depth, place=page), []
    yield block


def _mark_of(line: Piece) -> str:
    return re.sub(r"\d+", "1", bullet[0].strip()) if (bullet := BULLET.match(line.text)) else ""


def _start_of(lines: list[Piece], known: set[float], margins: list[tuple[float, str]]) -> float:
    """A column may hold only the inner items of a list that began in an earlier one."""
    left = min(each.left for each in lines)
    first = next((each for each in lines if _mark_of(each)), None)
    if first and first.left < left + NEAR and all(each.left > first.left for each in lines[: lines.index(first)]):
        alike = [margin for margin, mark in margins if mark == _mark_of(first)]
        has_inner_items = any(_mark_of(each) and each.left > left + NEAR for each in lines)
        left -= alike[0 if has_inner_items else -1] if alike and not _near(left, known) else 0
    return min(_near(left, known), default=left)


def _near(left: float, starts: set[float]) -> list[float]:
    return [each for each in starts if -NEAR < left - each < 3 * _INDENT]


def _run_on(first: str, second: str) -> str:
    """A hyphen at a line's end breaks a word, unless a number or a capital shows it to be part of one."""
    if first.endswith("\u00ad") or (re.search(r"[a-z]-$", first) and second[0].islower()):
        return first[:-1] + second
    return first + second if re.search(r"\w-$", first) else f"{first} {second}"


def _with_the_line(block: Block, above: Piece | None, line: Piece, edge: float) -> str | None:
    """The block's text, if the line is part of it. One was full if the next word would not have fitted."""
    is_mid_sentence = line.text[0].islower() and block.text[-1:] not in ".!?:"
    is_unfinished = stops_midway(block.text, line.text)
    if above is None:
        goes_on = block.form != "heading" and (is_mid_sentence or is_unfinished)
        return _run_on(block.text, line.text) if goes_on else None
    if line.size != above.size or line.top - above.top >= line.size * 1.5:
        return None
    word = (line.right - line.left) * (len(line.text.split()[0]) + 3) / len(line.text)
    is_hanging = block.form == "item" and line.left > above.left + NEAR
    is_within_a_list = is_hanging or above.text.count(",") > 1
    are_entries = line.text[0].isdecimal() and above.text[0].isdecimal() and not is_within_a_list
    is_full = above.right + word > edge and not are_entries
    if is_full or is_unfinished or (is_mid_sentence and (is_hanging or len(above.text.split()) > _FEW_WORDS)):
        return _run_on(block.text, line.text)
    return f"{block.text}\n{line.text}" if is_hanging else None
