"""Splits a file into lines, joins those continued inside brackets, and nests them by indentation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..diagnostics import Mistake, Report
from ..limits import BLOCK_DEPTH
from ..sources import Source, Span

_BRACKETS = re.compile(r'"(?:\\.|[^"\\])*"|[“„][^“”"]*[”“"]|#.*|[()\[\]{}]')


@dataclass(slots=True)
class Line:
    span: Span
    indent: int
    block: list[Line] = field(default_factory=list["Line"])


def outline(source: Source, report: Report) -> list[Line]:
    top = Line(source.top, -1)
    open_lines = [top]
    for line in _whole_lines(source):
        while open_lines[-1].indent >= line.indent:
            open_lines.pop()
        if len(open_lines) > BLOCK_DEPTH + 1:
            message = f"Blocks can be nested {BLOCK_DEPTH} deep, and this line is deeper."
            raise Mistake("too-large", message, line.span, "Move the inner part to a rule of its own.")
        siblings = open_lines[-1].block
        if siblings and siblings[0].indent > line.indent and siblings[-1].indent != line.indent:
            report.add(
                Mistake(
                    "indentation",
                    "This line does not line up with any line above it.",
                    line.span,
                    mixed_margins(siblings[0].span, line.span) or "Lines of one block start in the same column.",
                    ("the block starts here", siblings[0].span),
                )
            )
            line.indent = siblings[0].indent
        siblings.append(line)
        open_lines.append(line)
    return top.block


def mixed_margins(*lines: Span) -> str:
    margins = "".join(line.source.text[line.start - line.column + 1 : line.start] for line in lines)
    return "Tabs and spaces are mixed here. Indent with only one of them." if {" ", "\t"} <= set(margins) else ""


def _whole_lines(source: Source) -> Iterator[Line]:
    current: Line | None = None
    depth = 0
    for start, text in zip(source.line_starts, source.text.split("\n"), strict=True):
        content = text.strip()
        if not content or content.startswith("#"):
            continue
        margin = text[: len(text) - len(text.lstrip())]
        indent = len(margin.expandtabs(8))
        end = start + len(text.rstrip())
        # A bracket left open ends where the indentation does, so it cannot swallow the file.
        if current and depth > 0 and (indent > current.indent or content[0] in ")]}"):
            current.span = Span(source, current.span.start, end)
        else:
            if current:
                yield current
            current, depth = Line(Span(source, start + len(margin), end), indent), 0
        for mark in _BRACKETS.findall(content):
            depth += (mark in "([{") - (mark in ")]}")
    if current:
        yield current
