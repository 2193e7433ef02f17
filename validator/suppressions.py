"""Comments that silence a finding: `# lint: ignore unused because a mission will need it`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..dsl.diagnostics import Diagnostic
from ..dsl.library import SHEET_SUFFIXES, is_text
from ..dsl.sources import Source, Span

_COMMENT = re.compile(r"""(?im)^(?:(?:"[^"\n]*"|[^"\n])*?)(?P<comment>#[ \t]*lint[ \t]*:(?P<words>.*))$""")
_IN_A_TEXT = re.compile(r"(?im)(?P<comment>(?:<!--|#)[ \t]*lint[ \t]*:(?P<words>[^\n]*?)(?:-->|$))")
_WORDS = re.compile(
    r"(?i)\s*ignore(?P<file>[- ]file)?\s+(?P<codes>[\w-]+(?:\s*,\s*[\w-]+)*),?(?:\s+because\b\s*(?P<why>.*))?\s*"
)


@dataclass(eq=False)
class Suppression:
    """With no `codes`, the comment could not be read."""

    span: Span
    lines: range
    codes: dict[str, Span] = field(default_factory=dict[str, Span])
    reason: str = ""
    unused: set[str] = field(default_factory=set[str])


class Suppressions:
    def __init__(self, sources: Iterable[Source]) -> None:
        self._by_source = {source: list(_read(source)) for source in sources if "lint" in source.text.lower()}
        self.all = [each for found in self._by_source.values() for each in found]

    def silence(self, diagnostic: Diagnostic) -> bool:
        nearby = self._by_source.get(diagnostic.span.source, ())
        fitting = [each for each in nearby if diagnostic.code in each.codes and diagnostic.span.line in each.lines]
        for each in fitting:
            each.unused.discard(diagnostic.code)
        return bool(fitting)

    def set_aside(self, was_not_tried: Callable[[Path, str], bool]) -> None:
        for each in self.all:
            each.unused = {code for code in each.unused if not was_not_tried(each.span.source.path or Path(), code)}


def _read(source: Source) -> Iterator[Suppression]:
    pattern = _IN_A_TEXT if is_text(Path(source.name)) else _COMMENT
    for found in () if source.name.lower().endswith(SHEET_SUFFIXES) else pattern.finditer(source.text):
        span, words = Span(source, *found.span("comment")), _WORDS.fullmatch(found["words"])
        if not words:
            yield Suppression(span, range(0))
            continue
        start = found.start("words") + words.start("codes")
        codes = {
            each[0].lower(): Span(source, start + each.start(), start + each.end())
            for each in re.finditer(r"[\w-]+", words["codes"])
        }
        lines = range(len(source.line_starts) + 1) if words["file"] else _covered(source, span.line)
        yield Suppression(span, lines, codes, words["why"] or "", set(codes))


def _covered(source: Source, line: int) -> range:
    """The comment's own line or, if it stands alone, the next; and all that is indented under that."""
    blank = re.compile(r"(?i)\s*((<!--|#)\s*lint\s*:.*)?" if is_text(Path(source.name)) else r"\s*(#.*)?")
    lines = ((at, source.line_text(at)) for at in range(line, len(source.line_starts) + 1))
    margins = ((at, len(text) - len(text.lstrip())) for at, text in lines if not blank.fullmatch(text))
    _, margin = next(margins, (line, 0))
    return range(line, next((at for at, other in margins if other <= margin), len(source.line_starts) + 1))
