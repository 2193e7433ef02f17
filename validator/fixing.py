"""Writes the safe repairs into files, and leaves every other byte as it was."""

from __future__ import annotations

import os
import re
from collections.abc import Callable

from ..dsl.diagnostics import Diagnostic
from ..dsl.sources import Source, decode, encoding_of, normalised
from ..dsl.writing import replace_file
from .options import Findings

# One repair can uncover another, as when a ruleset loads for the first time.
_ROUNDS = 6


def fix_all(examine: Callable[[], Findings]) -> tuple[Findings, int]:
    """What is left, and how many were fixed."""
    findings, fixed = examine(), 0
    for _ in range(_ROUNDS):
        by_source: dict[Source, list[Diagnostic]] = {}
        for each in findings.fixable:
            by_source.setdefault(each.span.source, []).append(each)
        written = sum(_repair(source, repairs) for source, repairs in by_source.items())
        if not written:
            break
        findings, fixed = examine(), fixed + written
    return findings, fixed


def _repair(source: Source, repairs: list[Diagnostic]) -> int:
    assert source.path is not None
    raw = source.path.read_bytes()
    # A file that has changed since it was read, or cannot be written back as it is, is left alone.
    if decode(raw) != source.text or not os.access(source.path, os.W_OK):
        return 0
    encoding, done, limit = encoding_of(raw), 0, len(source.text)
    try:
        lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|\Z)", raw.decode(encoding))
        for each in sorted(repairs, key=lambda each: -each.span.start):
            if each.span.end <= limit and "\n" not in each.span.text:
                at = each.span.line - 1
                lines[at] = _mended(lines[at], each.span.column - 1, len(each.span.text), each.fix or "")
                done, limit = done + 1, each.span.start
        mended = "".join(lines).encode(encoding)
    except UnicodeError:
        return 0
    replace_file(source.path, mended)
    return done


def _mended(line: str, column: int, length: int, text: str) -> str:
    def saved_at(column: int) -> int:
        """An accent may be saved as a second character, and the first line may start with a byte order mark."""
        body = line.rstrip("\r\n")
        return next(at for at in range(len(body), -1, -1) if len(normalised(body[:at])) <= column)

    before, after = line[: saved_at(column)], line[saved_at(column + length) :]
    if text:
        return before + text + after
    return before.rstrip() + after if normalised(before).strip() else "\ufeff" * before.startswith("\ufeff")
