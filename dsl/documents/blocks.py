"""A document's headings, paragraphs, items and rows, and the one plain layout in which they are written out."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..sources import Places, Source, normalised
from .opening import refuse_long_text

CELLS_APART = " │ "
_UNFINISHED = re.compile(
    r"(,| (and|or|plus|of|the|an?|with|has|have|are|each of|for each|[&+])|\D(,| and) \d+ ?[x×]|\D, \d+|\d[^;]*;.*;)$"
)


@dataclass
class Block:
    """`level` is a heading's rank, or an item's depth from 1. `text` has a line break where the author put one."""

    form: Literal["heading", "line", "item", "row"]
    text: str
    level: int = 0
    is_numbered: bool = False
    # Its page or line. With none, blocks are counted.
    place: int = 0


def row(cells: Iterable[str], place: int = 0) -> Block:
    return Block("row", CELLS_APART.join(" ".join(each.replace("│", "|").split()) for each in cells), place=place)


def stops_midway(line: str, following: str) -> bool:
    """Whether a line can only have been wrapped: no entry of a list, and no sentence, ends so."""
    end = line[-200:]
    is_in_brackets = end.rfind("(") > end.rfind(")") and ")" in following.partition("(")[0]
    return is_in_brackets or bool(_UNFINISHED.search(end))


def written_out(
    blocks: Iterable[Block], path: Path, unit: str, pictures: Iterable[int], taken_in: Iterable[str]
) -> Source:
    lines, numbers, size, last = list[str](), list[int](), 0, None
    for count, block in enumerate((each for each in blocks if each.text.strip(" \n\t│\u00a0")), 1):
        own = [" ".join(each.split()) for each in normalised(block.text).split("\n") if each.strip()]
        if block.form == "heading":
            own = [f"{'#' * block.level} {' '.join(own)}"]
        elif block.form == "item":
            margin = "  " * (block.level - 1)
            own = [
                f"{margin}{'1.' if block.is_numbered else '-'} {own[0]}",
                *(f"{margin}  {each}" for each in own[1:]),
            ]
        elif block.form == "row":
            own = [f"│ {own[0]} │"]
        else:
            own = ["  " * (block.level + len(block.text) - len(block.text.lstrip("\t"))) + each for each in own]
        own = [""] * (last is not None and (block.form == "line" or block.form != last)) + own
        lines += own
        numbers += [block.place or count] * len(own)
        size, last = size + sum(map(len, own)), block.form
        refuse_long_text(size)
    places = Places(unit, tuple(numbers) or (1,), tuple(pictures), taken_in=tuple(taken_in))
    return Source(path.name, "\n".join(lines), path, places)
