"""Rows of data before their types are known."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..diagnostics import Mistake
from ..sources import Span
from ..syntax.tree import whole_number
from .reading import Datum, Entry

_NOT_A_NUMBER = (
    (r"\d:\d", "If this is an entry, put a space after its colon."),
    (r"\d, ", "If this is a list, put it in square brackets."),
    (r"\d", "Write digits alone, with no decimals or separators."),
)
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}


@dataclass
class RowData:
    name: str
    span: Span
    columns: dict[str, Entry] = field(default_factory=dict[str, Entry])
    # Has no name that rules can use, as most edges have none.
    anonymous: bool = False
    # Other names that it answers to, as a zone that spans tiles does.
    aliases: list[str] = field(default_factory=list[str])


def columns_of(row: Datum) -> dict[str, Entry]:
    """A row is `{a: 1}`, or the flags that hold (`[a, b]` or `a`), or its number of copies."""
    if row.form == "mapping":
        return dict(row.entries)
    if row.form == "scalar" and not row.text[:1].isalpha():
        return {"copies": Entry(row.span, row)}
    flags = [row] if row.form == "scalar" else row.items
    for flag in flags:
        if flag.form != "scalar":
            raise Mistake("data-shape", "A list here names flags only.", flag.span, "Write `{name: value}`.")
    return {flag.text: Entry(flag.span, Datum("scalar", flag.span, "yes")) for flag in flags}


def read_flag(datum: Datum) -> bool:
    if datum.text.strip().lower() not in _FLAGS:
        raise Mistake("data-type", f"I expected yes or no, but found {describe(datum)}.", datum.span)
    return _FLAGS[datum.text.strip().lower()]


def read_number(datum: Datum) -> int:
    # Spreadsheets write 3 as 3.0 or 3.00. Three zeros could be thousands, so 3.000 is refused.
    digits = re.sub(r"[.,]00?$", "", datum.text.strip().replace("−", "-"))
    if not re.fullmatch("[-+]?[0-9]+", digits):
        hint = next((advice for pattern, advice in _NOT_A_NUMBER if re.search(pattern, digits)), "")
        raise Mistake("data-type", f"I expected a whole number, but found {describe(datum)}.", datum.span, hint)
    return whole_number(digits, datum.span)


def describe(datum: Datum) -> str:
    shapes = {"empty": "nothing", "list": "a list", "mapping": "entries with colons"}
    return shapes.get(datum.form, f"`{datum.text[:60]}`")
