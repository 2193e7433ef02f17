"""Reads one sheet of a workbook, or a table in JSON, into the CSV that a spreadsheet would export."""

from __future__ import annotations

import csv
import datetime
import json
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from importlib import import_module
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any, cast

from ..limits import YAML_VALUES
from ..sources import Places, decode, normalised
from ..wording import column_name, listed
from .open_document import IS_STRUCK
from .opening import Unreadable, opened, refuse_long_text

_NO_RESULT = object()
_FAILED = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|N/A|NUM!|NULL!)|Err:\d+")
_OF_DATES = re.compile(
    r"(?i)\b(dates?|due|deadline|since|(edit|updat|modifi|chang|creat|add|releas|finish|\w*test|review|revis|approv)ed)\b"
)
_NAMING, _DEEPEST_DECK = frozenset(["name", "title"]), 4


@dataclass
class _Sheet:
    """Rows and columns count from 1."""

    cells: dict[tuple[int, int], object] = field(default_factory=dict[tuple[int, int], object])
    # The first row and column of each, and the last.
    merged: list[tuple[int, int, int, int]] = field(default_factory=list[tuple[int, int, int, int]])
    hidden: set[int] = field(default_factory=set[int])
    struck: set[tuple[int, int]] = field(default_factory=set[tuple[int, int]])
    is_hidden: bool = False

    @property
    def has_names(self) -> bool:
        return any(str(cell).strip().casefold() == "name" for cell in self.cells.values())

    def put(self, row: int, column: int, value: object) -> None:
        if value is not None and value != "":
            self.cells[row, column] = value
            _refuse_many(len(self.cells))


def _refuse_many(values: int) -> None:
    if values > YAML_VALUES:
        raise Unreadable(f"It is too large: a file can hold {YAML_VALUES:,} values.", code="too-large")


def read_workbook(path: Path, name: str = "") -> tuple[str, Places]:
    with opened(path) as raw:
        if path.suffix.lower() == ".json":
            return _as_csv(_json(raw), "entry", -1)
        return _as_csv(_chosen(_sheets(path, raw), name, path), f"sheet {name}, row" if name else "row", 0)


def filled_sheets(path: Path) -> dict[str, bool]:
    """Each with whether it is hidden."""
    with opened(path) as raw:
        return {name: sheet.is_hidden for name, each in _sheets(path, raw).items() if (sheet := each()).cells}


@lru_cache(maxsize=1)
def _sheets(path: Path, raw: bytes) -> dict[str, Callable[[], _Sheet]]:
    """Each sheet of a workbook may be asked for in turn."""
    return dict((_excel if path.suffix.lower() == ".xlsx" else _open_document)(raw))


def _chosen(sheets: dict[str, Callable[[], _Sheet]], name: str, path: Path) -> _Sheet:
    hint = f'Pick one of {listed(sheets)}, as in "{path.name}#{next(iter(sheets), "")}".'
    if name:
        for each in (each for each in sheets if each.strip().casefold() == name.strip().casefold()):
            return sheets[each]()
        raise Unreadable(f"It has no sheet `{name}`.", hint)
    filled = [sheet for each in sheets.values() if (sheet := each()).cells]
    tables = [each for each in filled if each.has_names]
    tables = [each for each in tables if not each.is_hidden] or tables
    if len(tables or filled) > 1:
        raise Unreadable("It has several sheets that could be the table.", hint)
    return (tables or filled or [_Sheet()])[0]


def _refuse_large_sheets(raw: bytes) -> None:
    """The library makes an object for each cell, even of a merged range, before anything can be counted."""
    bounds = import_module("openpyxl.utils").range_boundaries
    with zipfile.ZipFile(BytesIO(raw)) as archive:
        for page in (archive.read(each) for each in archive.namelist() if each.endswith(".xml")):
            merged = (bounds(each.decode()) for each in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)', page))
            covered = sum((right - left + 1) * (bottom - top + 1) for left, top, right, bottom in merged)
            _refuse_many(page.count(b"<v>") + covered)


def _excel(raw: bytes) -> Iterator[tuple[str, Callable[[], _Sheet]]]:
    _refuse_large_sheets(raw)
    load = import_module("openpyxl").load_workbook
    results, typed = load(BytesIO(raw), data_only=True, rich_text=True), load(BytesIO(raw))

    def read(page: Any) -> _Sheet:
        sheet = _Sheet(merged=[(m.min_row, m.min_col, m.max_row, m.max_col) for m in page.merged_cells.ranges])
        sheet.is_hidden = page.sheet_state != "visible"
        # A filter hides rows only for the moment.
        is_filtered = page.auto_filter.filterColumn or any(t.autoFilter for t in page.tables.values())
        sheet.hidden = {at for at, each in page.row_dimensions.items() if each.hidden and not is_filtered}
        # The public ways would make every cell up to the farthest that has a style.
        for (row, column), cell in page._cells.items():
            is_formula = typed[page.title].cell(row, column).data_type == "f"
            is_missing = is_formula and cell.value is None and cell.data_type != "str"
            value = _NO_RESULT if is_missing else cell.value
            is_struck = bool(cell.font.strike)
            if isinstance(value, list):
                runs = [(str(each), getattr(each, "font", cell.font).strike) for each in cast("list[Any]", value)]
                value, is_struck = _standing(runs)
            if cell.number_format.endswith("%") and isinstance(value, int | float):
                value = f"{value * 100:g}%"
            sheet.put(row, column, value)
            sheet.struck |= {(row, column)} if is_struck else set()
        for place in sorted(place for place, value in sheet.cells.items() if value is _NO_RESULT):
            sheet.cells[place] = _sum_of(str(typed[page.title].cell(*place).value), sheet)
        return sheet

    return ((page.title, lambda page=page: read(page)) for page in results.worksheets)


def _standing(runs: list[tuple[str, bool]]) -> tuple[str, bool]:
    """A cell's text, less an old value that is struck out beside the new one. And whether all of it is struck out."""
    standing = "".join(text for text, is_struck in runs if not is_struck).strip()
    return standing or "".join(text for text, _ in runs), not standing


def _sum_of(formula: str, sheet: _Sheet) -> object:
    """A script that writes a workbook saves no results, and a column's total is what it mostly asks for."""
    if not (found := re.fullmatch(r"(?i)=SUM\(([A-Z]{1,3})(\d{1,3}):\1(\d{1,3})\)", formula.replace("$", ""))):
        return _NO_RESULT
    column = import_module("openpyxl.utils").column_index_from_string(found[1])
    cells = [sheet.cells.get((row, column)) for row in range(int(found[2]), int(found[3]) + 1)]
    return _NO_RESULT if _NO_RESULT in cells else sum(each for each in cells if isinstance(each, int | float))


def _open_document(raw: bytes) -> Iterator[tuple[str, Callable[[], _Sheet]]]:
    def is_lined(text: Any) -> bool:
        return text.is_text() and text.parent.get_attribute("text:style-name") in struck

    def read(table: Any) -> _Sheet:
        sheet, at = _Sheet(is_hidden=table.style in hidden), 1
        for row in table.get_elements(".//table:table-row"):
            rows, column = range(at, at + (row.repeated or 1)), 1
            for cell in row.children:
                columns = range(column, column + (cell.repeated or 1))
                value, is_struck = _value_in(cell), (cell.style or row.style) in struck
                if struck and any(each.style in struck for each in cell.get_elements("text:p/text:span")):
                    value, is_struck = _standing([(each, is_lined(each)) for each in cell.xpath("text:p//text()")])
                for place in ((y, x) for y in rows for x in columns) if value not in (None, "") else ():
                    sheet.put(*place, value)
                    sheet.struck |= {place} if is_struck else set()
                    sheet.hidden |= {place[0]} if row.get_attribute("table:visibility") == "collapse" else set()
                down, across = (int(cell.get_attribute(f"table:number-{w}-spanned") or 1) for w in ("rows", "columns"))
                sheet.merged += [(at, column, at + down - 1, column + across - 1)] * (down * across > 1)
                column = columns.stop
            at = rows.stop
        return sheet

    document = import_module("odfdo").Document(BytesIO(raw))
    hidden = set(map(str, document.content.xpath("//style:style[*/@table:display = 'false']/@style:name")))
    struck = set(map(str, document.content.xpath(f"//style:style[*[{IS_STRUCK}]]/@style:name")))
    return ((table.name, lambda table=table: read(table)) for table in document.body.tables)


def _value_in(cell: Any) -> object:
    shown = "\n".join(each.inner_text for each in cell.children if each.tag == "text:p")
    if cell.type in (None, "string", "percentage"):
        # An empty result is saved as an empty paragraph.
        return shown or (_NO_RESULT if cell.formula and cell.type is None and not cell.children else cell.value)
    return cell.value


def _json(raw: bytes) -> _Sheet:
    """A list of objects, or an object of them by name. Either may lie under a key, and several lists are decks."""
    refuse_long_text(len(raw))
    try:
        table = json.loads(decode(raw), object_pairs_hook=_with_no_key_twice)
    except json.JSONDecodeError as error:
        raise Unreadable(f"It is not JSON at line {error.lineno}, column {error.colno}: {error.msg}.") from None
    outer = cast("dict[str, Any]", table) if isinstance(table, dict) else {}
    if "rows" in outer:
        table = outer["rows"]
    elif inner := _lists_in(table):
        table = [{"deck": deck, **each} if inner[1:] else each for deck, own in inner for each in own]
    table = cast("Any", table)
    named = cast("dict[str, Any]", table).items() if isinstance(table, dict) else ()
    entries = cast("list[Any]", table) if isinstance(table, list) else [{"name": k, **_parts(v)} for k, v in named]
    if not entries or not all(isinstance(each, dict) for each in entries):
        raise Unreadable("It holds no table.", 'Write a list of objects: [{"name": "Knight", "rank": 3}]', "data-shape")
    sheet, columns = _Sheet(), dict[str, int]()
    sheet.put(0, 1, f"source: {outer['source']}" if table is not outer and "source" in outer else None)
    for row, entry in enumerate(entries, 2):
        for heading, value in _parts(entry).items():
            sheet.put(1, columns.setdefault(heading, len(columns) + 1), heading)
            sheet.put(row, columns[heading], value)
    return sheet


def _lists_in(value: Any, name: str = "", depth: int = 0) -> list[tuple[str, list[dict[str, Any]]]]:
    """The innermost lists of objects, each with its key or with the name of the object that it is the `cards` of."""
    may_go_on = depth < _DEEPEST_DECK
    if isinstance(value, dict):
        members = cast("dict[str, Any]", value)
        own = str(members.get("name", name))
        # An object with plain values is a card, and its own lists, as of its abilities, are no decks.
        is_a_card = depth > 0 and not all(isinstance(each, list | dict) for each in members.values())
        keys = [key for key in members if may_go_on and (key == "cards" or not is_a_card)]
        lists = [found for key in keys for found in _lists_in(members[key], own if key == "cards" else key, depth + 1)]
        return [each for each in lists if depth == 0 or any(map(_NAMING.intersection, each[1]))]
    items = cast("list[Any]", value) if isinstance(value, list) else []
    if not items or not all(isinstance(each, dict) for each in items):
        return []
    decks = [found for each in items if "cards" in each and may_go_on for found in _lists_in(each, name, depth + 1)]
    return decks or [(name, items)]


def _with_no_key_twice(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(f"`{key}` is given twice in one object.", "Keep one of the two.", "duplicate-key")
        found[key] = value
    return found


def _parts(entry: Any) -> dict[str, object]:
    """An object inside it gives headings with a dot, and a list gives one cell."""
    if not isinstance(entry, dict):
        return {"copies": entry}
    found: dict[str, object] = {}
    for key, value in cast("dict[str, Any]", entry).items():
        if isinstance(value, dict):
            found |= {f"{key}.{part}": each for part, each in _parts(value).items()}
        else:
            found[key] = ", ".join(map(str, cast("list[Any]", value))) if isinstance(value, list) else value
    return found


def _as_csv(sheet: _Sheet, unit: str, shift: int) -> tuple[str, Places]:
    for top, left, bottom, right in sheet.merged:
        # One that starts a row and reaches across it is a title. Any other holds for each cell that it covers.
        _refuse_many((bottom - top + 1) * (right - left + 1))
        columns = range(left, right + 1) if any((top, x) in sheet.cells for x in range(1, left)) else [left]
        for place in ((y, x) for y in range(top, bottom + 1 if len(columns) > right - left else top) for x in columns):
            sheet.put(*place, sheet.cells.get((top, left)))
    rows: dict[int, list[str]] = {}
    widths = Counter(row for row, _ in sorted(sheet.cells))
    headings = max(widths, key=widths.__getitem__, default=0)
    refuse_long_text(sum(dict(sorted(sheet.cells)).values()))
    for (row, column), value in sorted(sheet.cells.items()):
        if row in sheet.hidden:
            hint = "Show it if it belongs to the game, and delete it if not."
            raise Unreadable(f"Row {row} is hidden, and is not empty.", hint, "data-shape")
        cells = rows.setdefault(row, [])
        is_dated = isinstance(value, datetime.date) and _is_meant_as_a_date(sheet, headings, row, column)
        cells += [*[""] * (column - len(cells) - 1), f"{value:%Y-%m-%d}" if is_dated else _text(value, row, column)]
    out, numbers, struck = StringIO(), list[int](), list[int]()
    for row, cells in rows.items():
        # One value may be struck out for being out of date. A row is when its first words are.
        first = next((at for at, each in enumerate(cells, 1) if each[:1].isalpha()), 0)
        struck += [len(numbers) + 1] * ((row, first) in sheet.struck)
        csv.writer(out, lineterminator="\n").writerow(cells)
        numbers += [max(row + shift, 1)] * (1 + sum(each.count("\n") for each in cells))
        refuse_long_text(out.tell())
    return out.getvalue(), Places(unit, tuple(numbers) or (1,), struck=tuple(struck))


def _is_meant_as_a_date(sheet: _Sheet, headings: int, row: int, column: int) -> bool:
    """It stands in a title, or its heading says so."""
    heading = str(sheet.cells.get((headings, column), ""))
    return row < headings or bool(_OF_DATES.search(heading))


def _text(value: object, row: int, column: int) -> str:
    cell = f"Row {row}, column {column_name(column - 1).upper()},"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        hint = "A spreadsheet turns 1-3 into a date. Format the column as text, and type the value again."
        hint += ' If it is meant as a date, put "date" in its heading.'
        raise Unreadable(f"{cell} holds a date or time: {str(value).removesuffix(' 00:00:00')}.", hint, "data-type")
    if value is _NO_RESULT:
        hint = "Open it in a spreadsheet program and save it, which works out each formula."
        raise Unreadable(f"{cell} holds a formula with no saved result.", hint, "data-type")
    if _FAILED.fullmatch(text := normalised(str(value))):
        raise Unreadable(f"{cell} holds a formula that fails with {text}", "", "data-type")
    if isinstance(value, float):
        return f"{value:.15g}"
    return text.lower() if isinstance(value, bool) else text
