"""What a hover says of a name."""

from __future__ import annotations

from ...dsl.layers import is_data
from ...dsl.model.types import Row
from ...dsl.operators import BUILTINS
from ...dsl.sources import BUILT_IN, Span, printable
from ...dsl.wording import counted, fence_around, with_article
from .symbols import Symbol

_MOST_LINES = 12


def described(symbol: Symbol) -> str:
    """Markdown. All that an author wrote stands inside a fence, where it cannot become a link or a picture."""
    if symbol.group == "local" or symbol.span is BUILT_IN:
        return _fenced(f"{symbol.name}: {symbol.type}" if symbol.group != "type" else symbol.name)
    source, line = symbol.span.source, symbol.span.line
    first = last = line
    while first > 1 and line - first < _MOST_LINES and source.line_text(first - 1).lstrip().startswith("#"):
        first -= 1
    while last < len(source.line_starts) and last - line < _MOST_LINES and _goes_on(symbol.span, last + 1):
        last += 1
    margin = len(source.line_text(line)) - len(source.line_text(line).lstrip())
    lines = [source.line_text(at)[margin:] for at in range(first, last + 1)]
    is_drawn = lines[line - first].startswith("|")
    text = _fenced(symbol.name if is_drawn else "\n".join(lines), "yaml" if is_data(source) else "rules")
    return f"{text}\n\n{summary(symbol)}".strip()


def _goes_on(definition: Span, line: int) -> bool:
    head, text = definition.source.line_text(definition.line), definition.source.line_text(line)
    return bool(text.strip()) and (
        text.strip() == ")" or len(text) - len(text.lstrip()) > len(head) - len(head.lstrip())
    )


def summary(symbol: Symbol) -> str:
    if isinstance(row := symbol.thing, Row):
        return with_article(row.kind.name) + f", {counted(row.copies, 'copy')}" * row.kind.is_piece
    if symbol.type is None or symbol.type.form == "nothing" or symbol.group in ("type", "key"):
        return ""
    return f"{symbol.type}, of {with_article(symbol.owner)}" if symbol.group == "member" else str(symbol.type)


def built_in(word: str) -> str:
    return f"{_fenced(BUILTINS[word].signature)}\n\n{BUILTINS[word].description}" if word in BUILTINS else ""


def _fenced(text: str, language: str = "rules") -> str:
    fence = fence_around(text)
    return f"{fence}{language}\n{printable(text)}\n{fence}"
