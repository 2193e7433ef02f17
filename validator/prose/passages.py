"""A text without its markup, in which each character still knows where it stands in the file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ...dsl.sources import Source, Span

_SENTENCE_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\b[A-Z])(?<!\bvs)(?<!\bno)(?<!^\d)(?<!^\d\d)[.!?]+[)\"”]? +(?=[(\"“]?[A-Z0-9])"
)


@dataclass(frozen=True)
class Words:
    source: Source
    text: str = ""
    offsets: tuple[int, ...] = field(default=(), repr=False)

    @staticmethod
    def at(source: Source, start: int, end: int) -> Words:
        return Words(source, source.text[start:end], tuple(range(start, end)))

    @staticmethod
    def joined(source: Source, parts: list[Words]) -> Words:
        offsets = tuple(offset for each in parts for offset in each.offsets)
        return Words(source, "".join(each.text for each in parts), offsets)

    def cut(self, start: int, end: int | None = None) -> Words:
        """Less the spaces at each end."""
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        return Words(self.source, text.strip(), self.offsets[start : start + len(text.strip())])

    @property
    def span(self) -> Span:
        return Span(self.source, self.offsets[0], self.offsets[-1] + 1) if self.offsets else self.source.top

    def sentences(self) -> Iterator[Words]:
        start = 0
        for end in _SENTENCE_END.finditer(self.text):
            # "Aaahh!! 4" is a name and its count.
            if "." in end[0] or not self.text[end.end()].isdigit():
                yield self.cut(start, end.end())
                start = end.end()
        yield self.cut(start)


@dataclass(eq=False)
class Passage:
    """`level` is a heading's rank, or how deep an item is nested. A row's `words` are all its cells."""

    form: Literal["heading", "line", "item", "row"]
    words: Words
    level: int = 0
    cells: list[Words] = field(default_factory=list[Words])
    # The first row of its table, if it is another.
    header: Passage | None = None
    is_numbered: bool = False
    # The list or table that it introduces.
    parts: list[Passage] = field(default_factory=list["Passage"])
    headings: tuple[Passage, ...] = ()

    @property
    def text(self) -> str:
        return self.words.text
