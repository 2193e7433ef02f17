"""Values as cards print them: `4+`, `0-1`, `3 Pawns`."""

from __future__ import annotations

import re
from dataclasses import replace

from ..diagnostics import Mistake, Report
from ..library import SHEET_SUFFIXES
from ..limits import COLLECTION_SIZE
from ..sources import Span
from ..wording import NUMBER_WORDS
from .reading import Datum
from .tables import read_number

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_MONTH = (
    "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|fév|avr|jui|aoû|déc|ene|abr|ago|dic)[^\\W\\d]*\\.?"
)
_DATE = re.compile(
    rf"(?:\d+[-./ ]+{_MONTH}(?:[-./, ]+\d+)?|{_MONTH}[-./ ]+\d+(?:[-./, ]+\d+)?|\d+[-./]\d+[-./]\d+|\d+[./]\d+\.?)"
    r"(?:[ T]\d+:\d+.*)?",
    re.IGNORECASE,
)
# Days since 1900, from the year 2000 to about 2060.
_SERIALS = range(36_526, 60_000)
_AS_TEXT = "Format the column as text, and type it again"
_COUNT_FIRST = re.compile(
    rf"(\d+) *[x×] +(\S.*)|(\d+)(?: +|(?=[A-Z][a-z]))(\D.*)|({'|'.join(NUMBER_WORDS)}|an?) +(\S.*)"
)
_COUNT_LAST = re.compile(r"(\S.*?) +[x×] *(\d+)")


def part_of(span: Span, text: str, start: int = 0) -> Span:
    """Where some of a value's text stands. Quotes and line breaks may hide that, and then it is the whole value."""
    at = span.text.find(text, start)
    return Span(span.source, span.start + at, span.start + at + len(text)) if at >= 0 else span


def in_plain_numbers(datum: Datum, example: str, report: Report) -> Datum:
    """A value written like the example, as the number or the list of numbers that it holds."""
    if datum.form != "scalar":
        return datum
    text, marks = datum.text.strip().lstrip("'").translate(_DASHES), re.split("[0-9]+", example)
    pattern = " *([0-9]+) *".join(re.escape(each.strip()) for each in marks)
    if found := re.fullmatch(pattern, text):
        items = [Datum("scalar", datum.span, each) for each in found.groups()]
        return items[0] if len(items) == 1 else Datum("list", datum.span, items=items)
    if (
        len(marks) > 3
        and not datum.items[1:]
        and marks[1]
        and len(numbers := text.split(marks[1])) > 1
        and all(len(each) < 3 for each in numbers)
    ):
        message = f"`{text}` has {len(numbers)} numbers, and `{example}` has {len(marks) - 1}."
        raise Mistake("data-type", message, datum.span)
    if len(marks) > 2:
        _refuse_a_date(datum, text, example, report)
    return datum


def _refuse_a_date(datum: Datum, text: str, example: str, report: Report) -> None:
    """What reads as a number has always loaded, so that only draws a warning."""
    hint = f"{_AS_TEXT}, like `{example}`."
    if _DATE.fullmatch(text) and not re.fullmatch(r"\d+\.00?", text):
        message = f"`{text}` is a date. A spreadsheet makes one of a value like `{example}`."
        raise Mistake("data-type", message, datum.span, hint)
    if not re.fullmatch("[0-9]{2,9}", text):
        return
    if int(text) in _SERIALS:
        message = f"`{text}` is the serial number of a date. A spreadsheet makes one of a value like `{example}`."
        report.warn("mangled-cell", message, datum.span, hint)
    elif datum.span.source.name.lower().endswith(SHEET_SUFFIXES):
        message = f"`{text}` is one number, where a value like `{example}` belongs. A spreadsheet may have changed it."
        report.warn("mangled-cell", message, datum.span, hint)


def with_count(datum: Datum) -> tuple[int, Datum]:
    """`3 Pawns`, `three Pawns`, `3x Pawn` or `Pawn x3`, as the number and the name."""
    if found := _COUNT_FIRST.fullmatch(datum.text):
        count, name = filter(None, found.groups())
    elif found := _COUNT_LAST.fullmatch(datum.text):
        name, count = found.groups()
    else:
        return 1, datum
    number = NUMBER_WORDS.get(count, 1) if count.isalpha() else amount_of(replace(datum, text=count))
    return number, Datum("scalar", part_of(datum.span, name), name)


def amount_of(datum: Datum) -> int:
    if (amount := read_number(datum)) not in range(COLLECTION_SIZE + 1):
        raise Mistake("data-type", f"A number of copies is from 0 to {COLLECTION_SIZE:,}.", datum.span)
    return amount


def pieces_listed(datum: Datum) -> list[Datum]:
    """The parts of `2 Pawns, a Rook and a Knight`."""
    parts = re.split(r" *, *(?:and +)?| +and +", datum.text)
    return [Datum("scalar", part_of(datum.span, each), each) for each in parts if each]
