"""What an author's comments and reasons say about the rule that they stand beside."""

from __future__ import annotations

import re
from functools import lru_cache

from ...dsl.model.code import Code
from ...dsl.model.rules import Requirement
from ...dsl.sources import Source, Span
from ...dsl.wording import NUMBER_WORDS
from .outline import Outline
from .reading import said

_NUMBER = rf"(\d{{1,9}}|{'|'.join(NUMBER_WORDS)})"
_LEAST = re.compile(rf"(?i)\bat least {_NUMBER}\b|\b{_NUMBER} (?:\w+ )?or more\b")
_MOST = re.compile(
    rf"(?i)\b(?:at most|up to|only|no\w* (?:\w+ ){{0,3}}more than) {_NUMBER}\b"
    rf"|\b{_NUMBER} (?:\w+ )?(?:or fewer|or less|at most)\b"
)


def comment_above(span: Span) -> str:
    line, lines = span.line - 1, list[str]()
    while line > 0 and (text := span.source.line_text(line).strip()).startswith("#"):
        line, lines = line - 1, [text.lstrip("# "), *lines]
    return " ".join(lines)


@lru_cache(maxsize=64)
def comments_in(source: Source) -> str:
    return " ".join(re.findall(r"(?m)#+ *(.*)$", source.text))


def remarks_on(outline: Outline, code: Code) -> str:
    """The reason of its requirement, and the comments above its line and its rule."""
    reasons = [said(each.reason) for each in outline.around(code) if isinstance(each, Requirement)]
    spans = [each.span for each in (code, outline.home[code]) if each]
    return ". ".join(dict.fromkeys([*reasons, *map(comment_above, spans)]))


def least_in(text: str) -> int | None:
    return _number(_LEAST.search(text))


def most_in(text: str) -> int | None:
    return _number(_MOST.search(text))


def _number(found: re.Match[str] | None) -> int | None:
    number = next(filter(None, found.groups())).lower() if found else ""
    return int(number) if number.isdigit() else NUMBER_WORDS.get(number)
