"""A file is not saved as Unicode, so its accented letters and quotation marks are a guess.

It is read as Windows-1252, which is what Excel and Notepad long wrote. If it was written in anything else, or is
UTF-8 with one stray byte, every accent in it comes out wrong. Saved as plain CSV, this row is reported:

    Rytíř,3

Save the file as UTF-8. In Excel that is "CSV UTF-8".
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...dsl import disk
from ...dsl.diagnostics import Diagnostic
from ...dsl.sources import NOT_UNICODE, Source, Span, encoding_of, normalised
from ..evidence.subject import Subject
from ..registry import check

if TYPE_CHECKING:
    from ..prose.text import Text


@check("not-unicode", "warning", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    return (each for source in subject.ruleset.sources for each in _judge(source))


@check("not-unicode", "warning", "prose")
def find_in_text(text: Text) -> Iterator[Diagnostic]:
    return _judge(text.source)


def _judge(source: Source) -> Iterator[Diagnostic]:
    if source.path is None or source.places or source.text.isascii():
        return
    try:
        disk.content(source.path).decode()
    except UnicodeDecodeError as error:
        raw = error.object
        if encoding_of(raw) == NOT_UNICODE:
            at = len(normalised(raw[: error.start].decode(NOT_UNICODE, errors="replace")))
            mixed = re.search("[^\0-\x7f]+", raw.decode(errors="ignore"))
            harm = f" The rest seems to be UTF-8, so `{mixed[0][:20]}` now comes out wrong." if mixed else ""
            message = f"This file is not Unicode: this is its first odd character. I read it as Windows-1252.{harm}"
            yield Diagnostic("not-unicode", message, Span(source, at, at + 1), "Save the file as UTF-8.")
