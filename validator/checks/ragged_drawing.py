"""One line of a drawn map or grid is shorter or longer than those around it.

A cell was probably lost or doubled, which shifts all that follows it. The second line here is reported:

    ..~~..
    .~~..
    ..~~..
    ..~~..

A board whose lines differ in length throughout is taken to have that shape.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.sources import Span
from ...dsl.wording import counted
from ..evidence.subject import Subject
from ..registry import check


@check("ragged-drawing", "warning", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    geometry = subject.components.geometry
    rows, widths = geometry.drawn, [len(row.text) for row in geometry.drawn]
    if geometry.style == "grid" and len(rows) > 2:
        [(usual, count)] = Counter(widths).most_common(1)
        odd = [row for row in rows if len(row.text) != usual]
        # A board with its corners cut has odd lines too, but in pairs that mirror each other.
        for row in (
            odd if len(odd) <= max(1, len(rows) // 4) and (widths != widths[::-1] or count == len(rows) - 1) else ()
        ):
            message = f"This line has {counted(len(row.text), 'cell')}, and the others have {usual}."
            yield Diagnostic("ragged-drawing", message, _end(row), "Every character is one cell.")
    elif geometry.style == "map" and 2 * len(set(widths[1::2])) <= max(len(widths[1::2]), 4):
        for above, row, below in zip(widths[::2], rows[1::2], widths[2::2], strict=False):
            # A last zone may be left open to the side, so only a whole missing cell counts.
            if len(row.text) <= rows[0].text.rfind("+", 0, min(above, below) - 1) + 1:
                message = "This line stops short of the walls above and below it."
                yield Diagnostic(
                    "ragged-drawing", message, _end(row), "Finish it, with a blank cell if there is no zone."
                )


def _end(row: Span) -> Span:
    return Span(row.source, row.end - 1, row.end)
