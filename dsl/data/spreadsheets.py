"""Reads a table from CSV or TSV, as spreadsheets export it, into the shape that a YAML table has."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator

from ..diagnostics import Mistake, Report
from ..limits import YAML_VALUES
from ..sources import Source, Span
from .reading import Datum, Entry

Row = list[Datum]
_NAME = "name"


def read_spreadsheet(source: Source, report: Report) -> Datum:
    """The header is the first row with a column called `name`. Rows above it are a title, and may give the source."""
    rows = rows_in(source)
    at = next((at for at, row in enumerate(rows) if _NAME in [cell.text.casefold() for cell in row]), None)
    if at is None:
        hint = "One row must hold the headings, and the column of names must be headed `name`."
        raise Mistake("data-shape", "I cannot find the headings of this table.", source.top, hint)
    headings, table = _headings(rows[at]), Datum("mapping", rows[at][0].span)
    for row in rows[at + 1 :]:
        with report.attempt():
            _add_row(table, headings, row)
    document = Datum("mapping", source.top, entries={"rows": Entry(table.span, table)})
    for row in rows[:at]:
        stated = re.fullmatch(r"source:?\s*(\w+)", " ".join(cell.text for cell in row if cell.text), re.IGNORECASE)
        if stated:
            document.entries["source"] = Entry(row[0].span, Datum("scalar", row[0].span, stated[1].lower()))
    return document


def rows_in(source: Source, headings: Iterable[str] = ("name",)) -> list[Row]:
    return [row for row in _rows(source, _delimiter(source, headings)) if any(cell.text for cell in row)]


def is_total(name: str) -> bool:
    return bool(re.fullmatch(r"(grand |sub)?totals?:?", name, re.IGNORECASE))


def _delimiter(source: Source, headings: Iterable[str]) -> str:
    """The one that stands beside one of the headings. A title or a list in a cell may hold any of them."""
    if source.places:
        return ","
    name = f"(?:{'|'.join(headings)})"
    beside = re.search(rf'(?im)^[ "]*{name}[ "]*([,;\t])|([,;\t])[ "]*{name}[ "]*(?:[,;\t]|$)', source.text)
    if beside:
        return beside[1] or beside[2]
    if re.search(rf'(?im)^[ "]*{name}[ "]*$', source.text):
        return "\t" if source.name.lower().endswith(".tsv") else ","
    return max(",;\t", key=source.text.count)


def _texts(source: Source, delimiter: str) -> list[tuple[Span, list[str]]]:
    """Each row's place, and its cells."""
    lines = [f"{line}\n" for line in source.text.split("\n")]
    # The reader allows spaces before a quoted cell, but none after it.
    padded = re.compile(rf'((?:^|(?<=[{delimiter}\n])) *+"(?:[^"]++|"")*+") *+')
    unpadded = (f"{line}\n" for line in padded.sub(r"\1", source.text).split("\n"))
    reader = csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, start, cells = list[tuple[Span, list[str]]](), 0, 0
    try:
        for texts in reader:
            end = min(source.offset(reader.line_num - 1, 0) + len(lines[reader.line_num - 1]), len(source.text))
            rows.append((Span(source, start, end), texts))
            start, cells = end, cells + len(texts)
            if cells > YAML_VALUES:
                raise Mistake("too-large", f"A file can hold {YAML_VALUES:,} values.", rows[-1][0])
    except csv.Error:
        hint = 'A cell that starts with " must end with one, and a " inside it is written twice.'
        raise Mistake("data-shape", "I cannot read this row.", Span(source, start, start + 1), hint) from None
    return rows


def _rows(source: Source, delimiter: str) -> Iterator[Row]:
    for span, texts in _texts(source, delimiter):
        position, row = span.start, list[Datum]()
        for text in (each.strip() for each in texts):
            # The reader gives no columns, so each cell is looked for after the one before it.
            found = source.text.find(text, position, span.end)
            start, position = (position, position) if found < 0 else (found, found + len(text))
            row.append(_cell(text, Span(source, start, position)))
        yield row


def _cell(text: str, span: Span) -> Datum:
    """Only its field can say whether a cell with commas is text or a list, so it carries both readings."""
    parts = [Datum("scalar", span, part.strip()) for part in re.split("[,;\n]", text) if part.strip()]
    return Datum("scalar" if text else "empty", span, text, parts)


def _headings(row: Row) -> list[Datum]:
    seen: dict[str, Span] = {}
    for cell in (each for each in row if each.text):
        if cell.text.casefold() in seen:
            first = ("it is first given here", seen[cell.text.casefold()])
            raise Mistake("duplicate-key", f"Two columns are headed `{cell.text}`.", cell.span, "", first)
        seen[cell.text.casefold()] = cell.span
    return row


def _add_row(table: Datum, headings: list[Datum], cells: Row) -> None:
    name, values = None, Datum("mapping", cells[0].span)
    for at, cell in enumerate(cells):
        if not cell.text:
            continue
        if at >= len(headings) or not headings[at].text:
            hint = "Give its column a heading. A cell with the separator in it needs quotes."
            raise Mistake("data-shape", f"`{cell.text}` stands under no heading.", cell.span, hint)
        if headings[at].text.casefold() == _NAME:
            name = cell
        else:
            _put(values, headings[at], cell)
    if name is None:
        raise Mistake("missing-value", "This row has no name.", values.span)
    # With only texts in it, such a row loads, and so must go on loading.
    if name.text.casefold() == _NAME and any(each.text.casefold() == "copies" for each in cells):
        hint = "Delete it. One row of headings serves the whole table."
        raise Mistake("data-shape", "This row repeats the headings.", name.span, hint)
    if is_total(name.text):
        hint = "Delete it. To have a total checked, write `expect deck holds 52 cards` in the rules."
        raise Mistake("data-shape", "This looks like a row of totals, not a thing in the game.", name.span, hint)
    if earlier := table.entries.get(name.text):
        first = ("it is first given here", earlier.key)
        raise Mistake("duplicate-key", f"`{name.text}` is given twice.", name.span, "Keep one of the two.", first)
    table.entries[name.text] = Entry(name.span, values)


def _put(row: Datum, heading: Datum, cell: Datum) -> None:
    """A heading such as `attack.dice` fills one part of a record or map."""
    outer, dot, inner = (part.strip() for part in heading.text.partition("."))
    entry = row.entries.setdefault(outer.lower(), Entry(heading.span, Datum("mapping", cell.span) if dot else cell))
    if (entry.value.form == "mapping") != bool(dot):
        raise Mistake("data-shape", f"`{outer}` is given both whole and in parts.", cell.span)
    if dot:
        entry.value.entries[inner] = Entry(heading.span, cell)
