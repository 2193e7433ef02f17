"""Markdown in which a ruleset's own text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from markdown_it import MarkdownIt

from ...dsl.sources import printable
from ...dsl.wording import fence_around

# Private characters mark our own emphasis, until all else has been escaped.
_SLANTED, _BOLD = "\ue000", "\ue001"
BOARD_FENCE = "board"


@dataclass
class Bullet:
    text: str
    under: list[Bullet] = field(default_factory=list["Bullet"])

    def texts(self) -> list[str]:
        return [self.text, *(text for each in self.under for text in each.texts())]


@cache
def reader() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table")


def slanted(text: str) -> str:
    return f"{_SLANTED}{text}{_SLANTED}"


def bold(text: str) -> str:
    return f"{_BOLD}{text}{_BOLD}"


def capitalised(text: str) -> str:
    return re.sub(r"^(\W*)([a-z])", lambda found: found[1] + found[2].upper(), text)


def escaped(text: str) -> str:
    """For a place inside a line."""
    special = r"[\\`*\[\]<>|~#$@]|(?<![^\W_])_|_(?![^\W_])|&(?=[#\w]+;)|:(?=//)|(?<=www)\."
    return re.sub(special, r"\\\g<0>", " ".join(printable(text).split()))


def paragraph(text: str) -> str:
    text = re.sub(
        r"^(?:[-+=]|(\d+)([.)])(?= |$))", lambda found: f"{found[1] or ''}\\{found[2] or found[0]}", escaped(text)
    )
    return text.replace(_SLANTED, "*").replace(_BOLD, "**")


def heading(level: int, text: str) -> str:
    return f"{'#' * level} {paragraph(capitalised(text))}"


def bullets(items: Iterable[Bullet], numbered: bool = False) -> str:
    return "\n".join(_bullets(items, numbered))


def _bullets(items: Iterable[Bullet], numbered: bool) -> Iterator[str]:
    for number, item in enumerate(items, 1):
        mark = f"{number}. " if numbered else "- "
        yield mark + paragraph(capitalised(item.text))
        yield from (" " * len(mark) + line for line in _bullets(item.under, False))


def table(titles: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Without its empty columns."""
    kept = [at for at in range(len(titles)) if any(row[at] for row in rows)]
    rules = ["--:" if at and all(row[at].isdigit() or not row[at] for row in rows) else "---" for at in kept]
    head, *body = ([paragraph(row[at]) for at in kept] for row in ([*map(capitalised, titles)], *rows))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, rules, *body))


def drawing(lines: Iterable[str]) -> str:
    text = "\n".join(each.rstrip() for each in lines)
    fence = fence_around(text)
    return f"{fence}{BOARD_FENCE}\n{text}\n{fence}"
