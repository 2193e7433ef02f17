"""An open file's diagnostics: the loader's at once, and all of lint's when the author pauses."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...dsl.diagnostics import Diagnostic, RulesetError, UsageError
from ...dsl.disk import UNSAVED
from ...dsl.sources import Source, Span
from ...dsl.wording import identifier, nearest
from ...validator.lint import lint


def lint_in_full(targets: list[Path], unsaved: dict[Path, str]) -> list[Diagnostic]:
    """Runs in a process of its own, so that typing never waits for it."""
    UNSAVED.set(unsaved)
    try:
        with suppress(UsageError):
            return lint(targets)
    except RulesetError as error:
        return list(error.diagnostics)
    return []


def carried_over(found: Diagnostic, source: Source) -> Diagnostic | None:
    """An earlier finding at the place that its line has moved to, so that it does not flicker as the author types."""
    old = found.span
    text = old.source.line_text(old.line)
    same = [line for line in range(1, len(source.line_starts) + 1) if source.line_text(line) == text]
    if not same:
        return None
    start = source.offset(min(same, key=lambda line: abs(line - old.line)) - 1, old.column - 1)
    return replace(found, span=Span(source, start, min(start + old.end - old.start, len(source.text))))


def repairs(found: Diagnostic) -> Iterator[tuple[str, Span, str]]:
    """The title, place and new text of each quick fix. A safe one comes first."""
    span, in_rules = found.span, found.span.source.name.endswith(".rules")
    if found.fix == "":
        before = span.source.text[: span.start]
        yield "Remove this", Span(span.source, len(before.rstrip(" \t")), span.end), ""
    near = [identifier(each) if in_rules else each for each in nearest(span.text, found.choices)]
    for text in dict.fromkeys([*filter(None, [found.fix]), *near]):
        yield f"Change to {text}", span, text
