"""Merges the data of every layer by key: rows, pile contents, settings and the board."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ...schemas import schema
from ..diagnostics import AlreadyReported, Mistake, Report
from ..extension import Changes, Merged
from ..layers import Layer
from ..library import SHEET_SUFFIXES, Library
from ..model.board import ZONE_SORTS
from ..sources import Span
from ..syntax.tree import Node
from ..terms import Terms
from ..wording import identifier, suggestion, with_article
from .boards import FORMS
from .reading import Datum, Entry, read_yaml
from .shapes import has_shape
from .spreadsheets import read_spreadsheet
from .tables import RowData, columns_of
from .tiles import Tile

BUILT_IN_TABLES = ("Zone", "Edge", "Player")


@dataclass
class Table:
    """The rows of a kind or enum, or what a pile starts with. Keyed as rules spell the names."""

    rows: dict[str, RowData] = field(default_factory=dict[str, RowData])
    spans: list[Span] = field(default_factory=list[Span])


class Provenance(NamedTuple):
    """What one file gives, and where it says that comes from."""

    subject: str
    source: str
    note: str


@dataclass
class GameData:
    tables: dict[str, Table] = field(default_factory=dict[str, Table])
    settings: dict[str, Datum] = field(default_factory=dict[str, Datum])
    board: Datum | None = None
    # The tables in which each layer adds, removes or moves pieces.
    recounted: dict[Layer, set[str]] = field(default_factory=dict[Layer, set[str]])
    tiles: dict[str, Tile] = field(default_factory=dict[str, Tile])
    provenance: list[Provenance] = field(default_factory=list[Provenance])


def merge_data(merged: Merged, library: Library, players: int, terms: Terms, report: Report) -> GameData:
    merger = _DataMerger(merged, library, players, terms, report)
    for layer, item in merged.data:
        with report.reading_file():
            if isinstance(item, Datum):
                merger.add_document(layer, item)
            else:
                merger.add_declaration(layer, item)
    return merger.data


def player_range(node: Node) -> range:
    return range(node[0].number, (node.maybe(1) or node[0]).number + 1)


class _DataMerger:
    def __init__(self, merged: Merged, library: Library, players: int, terms: Terms, report: Report) -> None:
        self.library, self.players, self.terms, self.report = library, players, terms, report
        self.changes = Changes()
        self.sorts = {name: ["kind"] for name in BUILT_IN_TABLES}
        for each in merged.defined("kind", "enum", "pile"):
            self.sorts.setdefault(each.name, []).append(each.node.kind)
        for _, item in merged.data:
            if isinstance(item, Node) and item.kind == "extend" and item[0].text in ZONE_SORTS:
                self.sorts.setdefault(item[0].text, ["kind"])
        self.data = GameData({name: Table() for name in self.sorts})
        self.settings = [each.name for each in merged.defined("setting")]
        # A mission may call a table by the name that its kind gives with `from mission`.
        self.table_keys = {name: name for name in self.sorts} | merged.mission_keys

    def _note_source(self, subject: str, document: Datum) -> None:
        self.data.provenance.append(Provenance(subject, document.text_of("source"), document.text_of("note")))

    def _read(self, written: Node, shape: str, subject: str) -> Datum | None:
        source = self.library.follow("file", written.string, written.span.source, written.span)
        is_sheet = shape == "table" and source.name.lower().endswith(SHEET_SUFFIXES)
        document = (read_spreadsheet if is_sheet else read_yaml)(source, self.report)
        if has_shape(document, shape, self.report):
            self._note_source(subject, document)
            return document
        self.report.unread_files = True
        return None

    def add_declaration(self, layer: Layer, node: Node) -> None:
        if node.kind == "replace":
            name = node[0][0].text
            self.changes.note((name,), layer, node.span)
            self.data.settings.pop(name, None)
            if name in self.data.tables:
                self.data.tables[name] = Table()
            return
        if node.kind == "board":
            if node.maybe(1) and self.players not in player_range(node[1]):
                return
            if board := self._read(node[0], "board", "the board"):
                self._add_board(layer, board)
            return
        name, rows = node[0].text, node.maybe(2) if node.kind == "pile" else node.parts[-1]
        if name not in self.data.tables:
            raise self.terms.unknown(name, node[0].span, self.data.tables, f"There is no `{name}` to extend.")
        if node.kind == "extend" and node.text.split()[1] not in (sorts := self.sorts[name]):
            message = f"`{name}` is {with_article(sorts[0])}."
            self.report.add(Mistake("extension", message, node.span, f"Write `extend {sorts[0]} {name}`."))
        if rows is None or rows.kind == "rows_from_mission":
            return
        if rows.kind == "rows_listed":
            entries: dict[str, Entry] = {}
            for each in rows.rest():
                if each.string in entries:
                    self.report.add(Mistake("duplicate-name", f"`{each.string}` is listed twice.", each.span))
                entries[each.string] = Entry(each.span, Datum("empty", each.span))
            self._add_rows(layer, name, Datum("mapping", rows.span, entries=entries), rows.span)
        elif rows.kind == "rows_counted":
            copies = Entry(node[0].span, Datum("scalar", rows[0].span, rows[0].text))
            self._add_rows(layer, name, Datum("mapping", rows.span, entries={name: copies}), rows.span)
        elif table := self._read(rows[0] if rows.parts else rows, "table", name):
            self._add_rows(layer, name, table.entries["rows"].value, table.entries["rows"].key)

    def add_document(self, layer: Layer, document: Datum) -> None:
        given = [
            each
            for each in document.entries
            if each not in schema("mission")["properties"] or each in ("board", *self.settings)
        ]
        for subject in ["the mission"] if layer.role == "mission" else given:
            self._note_source(subject, document)
        for written, entry in document.entries.items():
            key = identifier(written)
            with self.report.attempt():
                if key == "board":
                    if has_shape(entry.value, "board", self.report):
                        self._add_board(layer, entry.value)
                    else:
                        self.report.unread_files = True
                elif key in self.settings:
                    self._add_setting(layer, key, entry)
                elif key in self.table_keys:
                    self._add_rows(layer, self.table_keys[key], entry.value, entry.key)
                elif key not in schema("mission")["properties"]:
                    known = [*self.settings, *self.table_keys, *schema("mission")["properties"]]
                    self.report.unread_words.update(entry.value.entries)
                    hint = f"To use it in the rules, declare it: `setting {key}: number`, or whichever type it is."
                    mistake = self.terms.unknown(key, entry.key, known, f"The game has no use for `{written}`.", hint)
                    self.report.unread_words.add(key)
                    raise mistake

    def _add_setting(self, layer: Layer, name: str, entry: Entry) -> None:
        value, earlier = entry.value, self.data.settings.get(name)
        for key in value.entries or [None]:
            self.changes.note((name, key) if key else (name,), layer, entry.key)
        self.data.settings[name] = _overlaid(earlier, value)

    def _add_board(self, layer: Layer, board: Datum) -> None:
        self._add_tiles(board)
        redrawn = any(form in board.entries for form in FORMS)
        if redrawn or "tiles" not in board.entries:
            self.changes.note(("board",), layer, board.span)
            self.data.board = board if redrawn else _overlaid(self.data.board, board)

    def _add_tiles(self, board: Datum) -> None:
        """Tiles stay on offer when a later board is drawn. They can be in a file that the board names."""
        tiles = board.get("tiles")
        if tiles and tiles.form == "scalar":
            with self.report.reading_file():
                board = read_yaml(self.library.follow("file", tiles.text, tiles.span.source, tiles.span), self.report)
                if not has_shape(board, "board", self.report):
                    raise AlreadyReported
                if not (tiles := board.get("tiles")) or tiles.form != "mapping":
                    raise Mistake("data-shape", "A file of tiles draws them under `tiles:`.", board.span)
        legend = board.get("legend")
        for name, entry in tiles.entries.items() if tiles else ():
            if has_shape(entry.value, "tile", self.report):
                self.data.tiles[identifier(name)] = Tile(entry.key, entry.value, legend.entries if legend else {})
            else:
                self.report.unread_files = True

    def _add_rows(self, layer: Layer, name: str, rows: Datum, span: Span) -> None:
        if rows.form not in ("mapping", "empty"):
            raise Mistake("data-shape", "I expected one entry for each row, written `name: {values}`.", rows.span)
        table = self.data.tables[name]
        table.spans.append(span)
        seen: dict[str, Span] = {}
        for written, entry in rows.entries.items():
            with self.report.attempt():
                written = self.terms.current(written, entry.key)
                key = identifier(written)
                if key in seen:
                    message = f"Two rows are both written `{key}` in the rules."
                    hint = "Spell them the same and merge them, or make them differ by more than punctuation."
                    raise Mistake("duplicate-name", message, entry.key, hint, ("the other row", seen[key]))
                seen[key] = entry.key
                self._add_row(layer, name, key, written, entry)

    def _add_row(self, layer: Layer, name: str, key: str, written: str, entry: Entry) -> None:
        rows = self.data.tables[name].rows
        if key not in rows or entry.value.text == "remove" or {"copies", "at"} & set(columns_of(entry.value)):
            self.data.recounted.setdefault(layer, set()).add(name)
        if entry.value.text == "remove":
            self.changes.note((name, key), layer, entry.key)
            if rows.pop(key, None) is None:
                hint = suggestion(written, [row.name for row in rows.values()])
                raise Mistake("unknown-name", f"There is no `{written}` to remove.", entry.key, hint)
            return
        row = rows.setdefault(key, RowData(written, entry.key))
        for column, value in columns_of(entry.value).items():
            self.changes.note((name, key, column), layer, value.key)
            earlier = row.columns.get(column)
            row.columns[column] = Entry(value.key, _overlaid(earlier.value if earlier else None, value.value))


def _overlaid(earlier: Datum | None, later: Datum) -> Datum:
    """Entries merge by key, and `remove` takes one out. Anything else replaces what was there."""
    if earlier is None or later.form != "mapping":
        return later
    if earlier.form == "list" and all(each.form == "scalar" for each in earlier.items):
        earlier = Datum("mapping", earlier.span, entries=columns_of(earlier))
    entries = dict(earlier.entries)
    for key, entry in later.entries.items():
        if entry.value.text == "remove" and key in entries:
            del entries[key]
        else:
            entries[key] = Entry(entry.key, _overlaid(earlier.get(key), entry.value))
    return Datum("mapping", later.span, entries=entries)
