"""The trees of files and of their placeholders. Each text is parsed once, and Lark is imported only then."""

from __future__ import annotations

import re
from collections.abc import Generator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from ..cache import Shelf
from ..diagnostics import Mistake, Report
from ..limits import LANGUAGE_VERSION
from ..sources import Source, Span, shared_source
from .tree import Node


class Parsed(NamedTuple):
    nodes: list[Node]
    report: Report
    # What stands between braces in its texts, if it was parsed to be kept.
    placeholders: dict[Span, Node]


_STATED_VERSION = re.compile(r"(?m)^language[ \t]+([0-9]+)")
_IN_BRACES = re.compile(r"(?<={)[^{}]+(?=})")
_TREES = Shelf[Parsed]("trees", ("dsl.syntax.tree",))
_KEEPS_TREES = ContextVar("keeps trees", default=False)


@contextmanager
def keeping_trees(is_wanted: bool) -> Generator[None]:
    """Inside it, a file is parsed only if no earlier run has parsed the same text."""
    token = _KEEPS_TREES.set(is_wanted)
    try:
        yield
    finally:
        _KEEPS_TREES.reset(token)


def declarations(source: Source, report: Report) -> list[Node]:
    nodes, own, _ = _parsed(source)
    report.found += own.found
    report.unread_words |= own.unread_words
    report.unread_files |= own.unread_files
    return nodes


@lru_cache(maxsize=4096)
def placeholder_at(span: Span) -> Node:
    if (
        _is_kept(span.source)
        and span.source.name.endswith(".rules")
        and (kept := _parsed(span.source).placeholders.get(span))
    ):
        return kept
    from .parser import parse_line

    return parse_line(span, "placeholder")


def _is_kept(source: Source) -> bool:
    """Spans must lead to this very source, and an entry's lead to the shared one."""
    return _KEEPS_TREES.get() and source.path is not None and source is shared_source(*_key(source))


def _key(source: Source) -> tuple[str, str, Path | None]:
    return source.name, source.text, source.path


@lru_cache(maxsize=256)
def _parsed(source: Source) -> Parsed:
    return _TREES.get(_key(source), partial(_parse_to_keep, source)) if _is_kept(source) else _parse(source)


def _parse(source: Source) -> Parsed:
    from .parser import parse_file

    report, nodes = Report(), list[Node]()
    with report.reading_file():
        # A newer language may have lines that this one cannot read, so nothing more is said of such a file.
        if stated := _STATED_VERSION.search(source.text):
            check_version(stated[1], Span(source, *stated.span()))
        nodes = parse_file(source, report)
    return Parsed(nodes, report, {})


def _parse_to_keep(source: Source) -> Parsed:
    from .parser import parse_line

    parsed = _parse(source)
    for text in (each.span for line in parsed.nodes for each in line.walk() if each.kind == "STRING"):
        for span in (Span(source, *each.span()) for each in _IN_BRACES.finditer(source.text, text.start, text.end)):
            with suppress(Mistake):
                parsed.placeholders[span] = parse_line(span, "placeholder")
    return parsed


def check_version(written: str, span: Span) -> None:
    if written not in map(str, range(1, LANGUAGE_VERSION + 1)):
        message = f"This is written in language {written[:20]}, and this Rulewright reads language {LANGUAGE_VERSION}."
        raise Mistake("language", message, span, "A newer language needs a newer Rulewright.")
