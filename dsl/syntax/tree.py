"""The syntax tree. A node's `kind` is the grammar's name for it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..diagnostics import Mistake
from ..limits import LARGEST_NUMBER
from ..sources import BUILT_IN, Source, Span

BROKEN = "broken"


@dataclass(slots=True, eq=False)
class Node:
    """`parts` are the pieces of its line, with None for an optional piece left out."""

    kind: str
    span: Span
    parts: tuple[Node | None, ...] = ()
    block: list[Node] = field(default_factory=list["Node"])
    text: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.text = self.span.source.text[self.span.start : self.span.end]

    def __reduce__(self) -> tuple[Any, ...]:
        return Node, (self.kind, self.span, self.parts, self.block)

    def __getitem__(self, index: int) -> Node:
        part = self.parts[index]
        assert part is not None
        return part

    def maybe(self, index: int) -> Node | None:
        return self.parts[index]

    def rest(self, start: int = 0) -> list[Node]:
        return [part for part in self.parts[start:] if part is not None]

    @property
    def string(self) -> str:
        """What a quoted text says, or the word itself."""
        return re.sub(r'\\(["\\{}])', r"\1", self.text[1:-1]) if self.kind == "STRING" else self.text

    @property
    def number(self) -> int:
        return whole_number(self.text, self.span)

    def walk(self) -> Iterator[Node]:
        waiting: list[Node] = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed([*node.rest(), *node.block])

    def with_block(self, block: list[Node]) -> Node:
        return Node(self.kind, self.span, self.parts, block)


def word_node(word: str) -> Node:
    """A name that the language itself supplies."""
    return Node("NAME", Source(BUILT_IN.source.name, word).top)


def whole_number(digits: str, span: Span) -> int:
    if len(digits) > 25 or abs(int(digits)) > LARGEST_NUMBER:
        raise Mistake("too-large", "This number is too large.", span, f"The largest is {LARGEST_NUMBER:,}.")
    return int(digits)
