"""Between offsets in a file as Rulewright reads it, and the editor's lines and columns.

The editor counts in its own units, in a text that may have a byte order mark or an accent saved as two characters.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from contextlib import suppress

from lsprotocol import types

from ...dsl.limits import FILE_BYTES
from ...dsl.sources import Source, Span, encoding_of, normalised


class Positions:
    def __init__(self, source: Source, open_text: str | None, units: Callable[[str], int]) -> None:
        self.source, self.units, text = source, units, open_text
        if text is None and source.path:
            with suppress(OSError), source.path.open("rb") as file:
                raw = file.read(FILE_BYTES)
                text = raw.decode(encoding_of(raw), errors="replace").removeprefix("\ufeff")
        self.lines = re.split(r"\r\n?|\n", source.text if text is None else text)

    def _line(self, line: int) -> str:
        return self.lines[line] if line < len(self.lines) else ""

    def position(self, offset: int) -> types.Position:
        place = Span(self.source, offset, offset)
        text = self._line(place.line - 1)
        index = bisect_right(range(len(text) + 1), place.column - 1, key=lambda at: len(normalised(text[:at]))) - 1
        return types.Position(place.line - 1, self.units(text[:index]))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.start), self.position(span.end))

    def offset(self, position: types.Position) -> int:
        text = self._line(position.line)
        index = bisect_left(range(len(text)), position.character, key=lambda at: self.units(text[:at]))
        return self.source.offset(position.line, len(normalised(text[:index])))
