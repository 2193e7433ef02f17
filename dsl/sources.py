"""Source files and places in them."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf
from pathlib import Path
from typing import Any, NamedTuple


class Places(NamedTuple):
    """For text that was drawn out of another format: the page, paragraph or row that each line came from."""

    unit: str
    numbers: tuple[int, ...]
    # The pages that have no text to draw out.
    pictures: tuple[int, ...] = ()
    # The lines, counted from 1, whose rows are struck out.
    struck: tuple[int, ...] = ()
    # The other files that it takes in, which are not read with it.
    taken_in: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Source:
    """One file's text. `name` is portable: records store it in place of a path."""

    name: str
    text: str
    path: Path | None = None
    places: Places | None = None

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    @property
    def shown(self) -> str:
        """The path as a message gives it: from the working folder when it is inside it."""
        if self.path is None:
            return self.name
        here = Path.cwd()
        return str(self.path.relative_to(here) if self.path.is_relative_to(here) else self.path)

    def line_text(self, line: int) -> str:
        start = self.line_starts[line - 1]
        end = self.text.find("\n", start)
        return self.text[start:] if end < 0 else self.text[start:end]

    def offset(self, line: int, column: int) -> int:
        """The offset of a position counted from 0, kept inside the text."""
        start = self.line_starts[min(line, len(self.line_starts) - 1)]
        return min(start + column, len(self.text))

    @property
    def top(self) -> Span:
        return Span(self, 0, len(self.line_text(1)))

    def __reduce__(self) -> tuple[Any, ...]:
        optional = (self.path, self.places) if self.places else (self.path,) * bool(self.path)
        return shared_source, (self.name, self.text, *optional)


@lru_cache(maxsize=2048)
def shared_source(name: str, text: str, path: Path | None = None, places: Places | None = None) -> Source:
    """An unchanged file is the same object each time, so its parse is reused and its spans compare equal."""
    return Source(name, text, path, places)


# Never changed, but not frozen: a frozen one takes four times as long to make, and there is one for every word.
@dataclass(unsafe_hash=True, slots=True)
class Span:
    source: Source
    start: int
    end: int

    @property
    def line(self) -> int:
        return bisect_right(self.source.line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def place(self) -> int:
        """The number by which its author finds it: its line, or else its page, paragraph or row."""
        places = self.source.places
        return places.numbers[min(self.line, len(places.numbers)) - 1] if places else self.line

    def __str__(self) -> str:
        unit = self.source.places.unit if self.source.places else "line"
        return f"{self.source.shown}:{self.place}" if unit == "line" else f"{self.source.shown}, {unit} {self.place}"

    def __reduce__(self) -> str | tuple[Any, ...]:
        return "BUILT_IN" if self is BUILT_IN else (Span, (self.source, self.start, self.end))


BUILT_IN = Span(Source("(built in)", ""), 0, 0)
NOT_UNICODE = "cp1252"
# A byte order mark, also as it reads in a file that has some byte that is not UTF-8.
_MARK = re.compile("^(?:\ufeff|ï»¿)")
_ENCODINGS = ["utf_8", NOT_UNICODE, "utf_16_le", "utf_16_be", "utf_16"]
# A wrong reading of 16-bit text has zeros in it, and a wrong 16-bit reading has no spaces.
_IS_TEXT = re.compile(r"(?s)(?!.{0,3}\0)([!-~\ufeff]*\Z|.*?[ \n])")


def encoding_of(raw: bytes) -> str:
    """The first that fits, of those that editors save in. The library's own ranking misreads some short files."""
    from charset_normalizer import from_bytes

    readings = from_bytes(raw, steps=1, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    fitting = {name for each in readings if _IS_TEXT.match(str(each)) for name in each.could_be_from_charset}
    return next((each for each in _ENCODINGS if each in fitting), NOT_UNICODE)


def normalised(text: str) -> str:
    """With no byte order mark, and one form for line endings, spaces and accents."""
    text = re.sub("\r\n?", "\n", _MARK.sub("", text))
    return unicodedata.normalize("NFC", re.sub("[\u00a0\u2007\u202f]", " ", text))


@lru_cache(maxsize=256)
def decode(raw: bytes) -> str:
    return normalised(raw.decode(encoding_of(raw), errors="replace"))


def encoded_like(raw: bytes, text: str) -> bytes | None:
    """With the encoding, byte order mark and line ends that `raw` has. None if `raw` would lose something."""
    encoding = encoding_of(raw)
    try:
        before = raw.decode(encoding)
        ending = "\r\n" if "\r\n" in before else "\n"
        return ("".join(_MARK.findall(before)) + text.replace("\n", ending)).encode(encoding)
    except UnicodeError:
        return None


_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Text from a file, with nothing left in it that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)
