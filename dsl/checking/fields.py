"""Fills every field from the data or from its default, typing each scalar by the field that it fills."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from .. import operators as ops
from ..data.merging import GameData
from ..data.notations import amount_of, in_plain_numbers, pieces_listed, with_count
from ..data.reading import Datum
from ..data.tables import RowData, columns_of, describe, read_flag, read_number
from ..diagnostics import AlreadyReported, Mistake
from ..limits import COLLECTION_SIZE, STARTING_STACK
from ..model.code import Constant, Expression, Local, Member, Operation, walk
from ..model.types import Field, Kind, Row, Type, fits, in_form
from ..sources import BUILT_IN, Span
from ..syntax.tree import Node
from ..wording import identifier, listed, nearest, plural, sentence, with_article
from .calls import too_early
from .context import Context
from .conversions import expect
from .faces import read_face
from .kinds import ROW_COLUMNS
from .phrase_words import text_of, words_of
from .scope import Scope

_OFFERED = 8
# A column that a whole table lacks is reported for this many rows.
_REPEATED = 3
_GATHERING = (ops.LIST, ops.TO_SET, ops.TO_COUNTS, ops.TO_MAP, ops.FLATTEN, ops.REPEAT)
_EMPTY: dict[str, Any] = {"flag": False, "optional": None, "list": (), "set": (), "counts": (), "map": ()}


def fill_fields(context: Context, lines: dict[Field, Node], rows: dict[Row, RowData], data: GameData) -> None:
    filler = _Filler(context, lines)
    for record in context.components.records.values():
        for member in record.members.values():
            if lines[member].maybe(2) or member.type.form in _EMPTY:
                filler.fill(member, [0], None, member.span, record.name)
    # Settings come first, since a tracked value may start from one.
    for field in sorted(context.components.shared.values(), key=lambda each: each.role != "printed"):
        if field.role != "pile":
            filler.fill(field, [0], data.settings.get(field.name), field.span, "")
        if (
            field.role == "printed"
            and lines[field].kind == "setting"
            and (field.name in data.settings or not lines[field].maybe(2))
        ):
            context.components.given_at[field] = [data.settings[field.name].span] if field.name in data.settings else []
    for kind in context.kinds.values():
        context.components.given_at[kind] = data.tables[kind.name].spans if kind.name in data.tables else []
    for row, source in rows.items():
        filler.fill_row(row, source)
    for kind in (context.kinds[name] for name in ("Direction", "Action", "Ability")):
        for row in kind.rows:
            filler.fill_row(row, RowData(row.name, row.span))
    for field, ids, datum in filler.drawings:
        with context.report.attempt():
            field.values.update(dict.fromkeys(ids, read_face(datum, field, context)))
    for field, line in lines.items():
        for trait in (each for each in line.rest(3) if each.kind == "entry_default" and field.type.form == "map"):
            with context.report.attempt():
                default = expect(trait[0], Scope(context, pure="a default"), field.type.item)
                context.entry_defaults[field] = Constant(trait.span, field.type.item, _constant(default, 0))
    homes, pieces = context.components.homes, context.kinds["Piece"]
    pieces.members["home"].values = {piece: homes.get(piece) for piece in pieces.ids}
    _check_homes(context)


class _Filler:
    def __init__(self, context: Context, lines: dict[Field, Node]) -> None:
        self.context, self.lines = context, lines
        self.defaults: dict[Field, Expression | None] = {}
        # They are read last, once the symbols that they are drawn with are known.
        self.drawings: list[tuple[Field, list[int], Datum]] = []
        self.missing = Counter[Field]()
        self.plurals: dict[str, list[Row]] = {}
        for row in context.kinds["Piece"].all_rows:
            self.plurals.setdefault(identifier(row.plural), []).append(row)

    def fill_row(self, row: Row, source: RowData) -> None:
        members = {
            name: each for name, each in row.kind.all_members.items() if each in self.lines and each.role != "pile"
        }
        given = self._columns(source.columns, members, row.kind.name, ROW_COLUMNS if row.kind.is_piece else ())
        ids = list(range(row.id, row.id + max(row.copies, 1)))
        # A column that was not understood may be the one that seems to be missing.
        quiet = len(given) < len(source.columns)
        for name, field in members.items():
            self.fill(field, ids, given.get(name), None if quiet else row.span, row.name)
        if "at" in given:
            with self.context.report.attempt():
                self._place(row, given["at"])

    def _columns(
        self, columns: dict[str, Any], members: dict[str, Field], owner: str, extra: tuple[str, ...]
    ) -> dict[str, Datum]:
        given: dict[str, Datum] = {}
        for written, entry in columns.items():
            with self.context.report.attempt():
                name = written if written in members else identifier(written.lower())
                if name not in members and name not in extra:
                    if re.fullmatch(r"[\w ]+:\S.*", written):
                        hint = f"Write `{written.replace(':', ': ', 1)}`."
                        raise Mistake("yaml", "A colon needs a space after it.", entry.key, hint)
                    message = sentence(f"{with_article(owner)} has no `{written}`.")
                    raise self.context.terms.unknown(written, entry.key, [*members, *extra], message)
                given[name] = entry.value
                if name in members:
                    self.context.components.named_in_data.append((entry.key, members[name]))
        return given

    def _place(self, row: Row, datum: Datum) -> None:
        own = row.kind.all_members.get(identifier(datum.text))
        is_supply = own is not None and own in self.context.supplies
        place = own.values[row.id] if own and is_supply else self.read(datum, self.context.kinds["Place"].type)
        self.context.components.value_at[self.context.kinds["Piece"].members["home"], row.id] = datum.span
        for piece in row.ids:
            self.context.components.homes.setdefault(piece, place)

    def fill(self, field: Field, ids: list[int], datum: Datum | None, owner: Span | None, name: str) -> None:
        field.values.update(dict.fromkeys(ids))
        if field.is_drawn and datum is not None and datum.form == "scalar":
            self.drawings.append((field, ids, datum))
            self.context.components.value_at[field, ids[0]] = datum.span
            return
        with self.context.report.attempt():
            if datum is not None and (datum.form != "empty" or field.type.form == "optional"):
                value = self._read_field(datum, field)
                self.context.components.value_at[field, ids[0]] = datum.span
            elif self.lines[field].maybe(2):
                value = _constant(self._default(field), ids[0])
            else:
                value = self._natural_start(field, owner, name)
            field.values.update(dict.fromkeys(ids, value))

    def _default(self, field: Field) -> Expression:
        if field not in self.defaults:
            self.defaults[field] = None
            scope = Scope(self.context, pure="a default")
            if field.owner:
                scope = scope.about(Local("it", field.owner.type, field.span))
            self.defaults[field] = expect(self.lines[field][2], scope, field.type)
            for each in walk([self.defaults[field]]):
                if isinstance(each, Constant) and each.type.present.form in ("thing", "row") and each.value is not None:
                    self.context.components.named_in_data.append(
                        (each.span, self.context.components.rows[int(each.value)])
                    )
            if read := [each.field for each in walk([self.defaults[field]]) if isinstance(each, Member)]:
                self.context.components.derived[field] = read
        if (default := self.defaults[field]) is None:
            raise AlreadyReported
        return default

    def _natural_start(self, field: Field, owner: Span | None, name: str) -> Any:
        type = field.type
        if type.form in _EMPTY:
            return _EMPTY[type.form]
        if field.role == "tracked" and type.form in ("number", "text"):
            return 0 if type.form == "number" else ""
        if field.role == "tracked" and type.form == "thing" and type.kind.ids and not type.is_thing("Place"):
            return type.kind.ids[0]
        if owner is None or self.context.report.unread_files:
            raise AlreadyReported
        self.missing[field] += 1
        if self.missing[field] > _REPEATED:
            raise AlreadyReported
        message = f"{f'`{name}`' if name else 'The game'} has no value for `{field.name}`."
        hint = f"Give it one in the data, or a default where it is declared: `{field.name}: {type} = ...`."
        # A row that a mission misspells is a new one, which has none of the old one's values.
        earlier = (
            row.name for row in (field.owner.all_rows if field.owner else ()) if row.span.source is not owner.source
        )
        hint = "".join(f"Did you mean `{each}`? " for each in nearest(name, earlier, 1, 0.7)) + hint
        where = field.span if owner is BUILT_IN else owner
        raise Mistake(
            "missing-value", message, where, hint, *([("it is declared here", field.span)] * (where != field.span))
        )

    def _read_field(self, datum: Datum, field: Field) -> Any:
        return self.read(
            in_plain_numbers(datum, field.notation, self.context.report) if field.notation else datum, field.type
        )

    def read(self, datum: Datum, type: Type) -> Any:
        if datum in self.context.phrase_rows and type.form == "thing":
            if (row := self.context.phrase_rows[datum]) is None:
                raise AlreadyReported
            return row.id
        match type.form:
            case "optional":
                absent = datum.form == "empty" or (datum.text == "none" and type.item.form != "text")
                return None if absent else self.read(datum, type.item)
            case "number":
                return read_number(datum)
            case "flag":
                return read_flag(datum)
            case "list" | "set" | "counts":
                written = datum.items if datum.items or datum.form in ("list", "empty") else [datum]
                is_an_enum = type.item.form == "thing" and type.item.kind.is_enum and not type.item.kind.children
                if type.item.form == "row" or type.form == "counts" or (is_an_enum and type.form == "list"):
                    written = self._counted_out(written, type.item)
                items = _read_all(self.context, [partial(self.read, item, type.item) for item in written])
                return in_form(items, type)
            case "map" if datum.form in ("mapping", "empty"):
                keys = [Datum("scalar", entry.key, key) for key, entry in datum.entries.items()]
                pairs = [(key, type.parts[0]) for key in keys] + [
                    (each.value, type.item) for each in datum.entries.values()
                ]
                both = _read_all(self.context, [partial(self.read, *each) for each in pairs])
                return tuple(sorted(dict(zip(both[: len(keys)], both[len(keys) :], strict=True)).items()))
            case "record" if datum.form != "empty":
                return self._read_record(datum, type)
            case "text" if datum.form == "scalar":
                return datum.text.strip()
            case "thing" if len(datum.entries) == 1 and self._row_named(text := text_of(words_of(datum)), type):
                # A name with a colon in it reads as an entry.
                return self._read_name(Datum("scalar", datum.span, text), type)
            case "thing" | "row" | "pile" if datum.form == "scalar":
                return self._read_name(datum, type)
            case _:
                raise Mistake("data-type", f"I expected {type.described}, but found {describe(datum)}.", datum.span)

    def _counted_out(self, written: list[Datum], type: Type) -> list[Datum]:
        """`3 Pawns` and `{Pawn: 3}` name their row three times."""
        names: list[Datum] = []
        for datum in written:
            if datum.form == "mapping" and not self._row_named(text_of(words_of(datum)), type):
                lots = [(amount_of(each.value), Datum("scalar", each.key, key)) for key, each in datum.entries.items()]
            elif datum.form == "scalar" and not self._row_named(datum.text, type):
                parts = pieces_listed(datum) or [datum]
                lots = [(1, each) if self._row_named(each.text, type) else with_count(each) for each in parts]
            else:
                lots = [(1, datum)]
            for amount, name in lots:
                names += [name] * (amount if self._row_named(name.text, type) else 1)
                if len(names) > COLLECTION_SIZE:
                    raise Mistake("too-large", f"A list can have {COLLECTION_SIZE:,} items.", datum.span)
        return names

    def _row_named(self, text: str, type: Type) -> Row | None:
        """A row of copies also answers to its plural."""
        name = identifier(text)
        rows = [*self.context.rows.get(name, ()), *(self.plurals.get(name, ()) if type.form == "row" else ())]
        rows = rows or self.context.rows.get(self.context.terms.own_name(text) or "", [])
        return next((row for row in rows if type.form != "pile" and type.kind in row.kind.lineage), None)

    def _read_record(self, datum: Datum, type: Type) -> tuple[Any, ...]:
        members, columns = type.record.members, columns_of(datum)
        given = self._columns(columns, members, type.record.name, ())
        parts = [partial(self._read_field, each, members[name]) for name, each in given.items()]
        values = dict(zip(given, _read_all(self.context, parts), strict=True))
        for name, member in members.items():
            if name not in values and not member.values:
                if len(given) < len(columns):
                    raise AlreadyReported
                raise Mistake("missing-value", f"This {type.record.name} has no value for `{name}`.", datum.span)
        return tuple(values[name] if name in values else member.values[0] for name, member in members.items())

    def _read_name(self, datum: Datum, type: Type) -> int:
        name, kind = identifier(datum.text), type.kind
        piles = {
            key: each
            for key, each in self.context.components.shared.items()
            if each.role == "pile" and fits(each.type, type)
        }
        if name in piles:
            return piles[name].values[0]
        if row := self._row_named(datum.text, type):
            if type.form == "thing" and row.copies != 1:
                message = f"There are {row.copies} of `{row.name}`, but this must name just one."
                raise Mistake("data-type", message, datum.span, f"Declare it as `type of {kind.name}`.")
            self.context.components.named_in_data.append((datum.span, row))
            return row.id
        sorts = [each for each in self.context.kinds.values() if name in (each.name, plural(each.name))]
        if sorts and kind in sorts[0].lineage[1:] and (rows := sorts[0].all_rows):
            hint = f"Say which: {listed((f'`{row.name}`' for row in rows[:_OFFERED]), 'or')}."
            raise Mistake("unknown-name", f"`{datum.text}` could be any of {len(rows)}.", datum.span, hint)
        known = [*piles, *(row.name for row in _named_rows(kind) if type.form != "pile")]
        raise self.context.terms.unknown(
            datum.text, datum.span, known, f"There is no {kind.name} called `{datum.text}`."
        )


def _read_all(context: Context, readings: list[Callable[[], Any]]) -> list[Any]:
    return Scope(context).each(*readings)


def _named_rows(kind: Kind) -> list[Row]:
    return [row for row in kind.all_rows if row.kind.name != "Pile"]


def _constant(value: Expression, owner: int) -> Any:
    """A default's value. It may use settings, and what is printed on its own thing."""
    if isinstance(value, Constant):
        return value.value
    if isinstance(value, Member) and value.field.role != "tracked":
        key = 0 if value.subject is None else value.subject.value if isinstance(value.subject, Constant) else owner
        if key in value.field.values:
            return value.field.values[key]
    if isinstance(value, Operation):
        items: Any = tuple(_constant(each, owner) for each in value.operands) if value.operator in _GATHERING else ()
        if value.operator is ops.LIST:
            return items
        if value.operator in ops.IN_FORM.values():
            return in_form(items[0], value.type)
        if value.operator is ops.TO_MAP:
            return tuple(sorted(dict(items[0]).items()))
        if value.operator is ops.FLATTEN:
            return sum(items[0], ())
        if value.operator is ops.REPEAT and len(items[0]) * items[1] <= COLLECTION_SIZE:
            return items[0] * items[1]
    raise too_early(value.span)


def _check_homes(context: Context) -> None:
    homes, rows = context.components.homes, context.components.rows
    sizes = Counter(homes.values())
    piles = {field.values[0]: field for field in context.components.shared.values() if field.role == "pile"}
    for pile, field in piles.items():
        if field.capacity is not None and sizes[pile] > field.capacity:
            message = f"`{field.name}` holds {field.capacity}, but {sizes[pile]} pieces start in it."
            context.report.add(Mistake("capacity", message, field.span))
    for piece, place in homes.items():
        if place in piles and piece not in piles[place].type.kind.ids:
            message = f"`{rows[piece].name}` cannot start in {piles[place].type.described}."
            context.report.add(Mistake("data-type", message, rows[piece].span))
        for _ in range(STARTING_STACK):
            place = homes.get(place, -1)
        if place != -1:
            message = f"`{rows[piece].name}` starts on itself, or on a stack more than {STARTING_STACK} high."
            context.report.add(Mistake("data-type", message, rows[piece].span))
