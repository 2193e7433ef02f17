"""What is fixed before play: the values of each type, and what is printed on the components."""

from __future__ import annotations

from functools import cache
from math import inf
from typing import Any

from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Field, Kind, Type
from .values import (
    ANY_NUMBER,
    IMPOSSIBLE,
    ONLY_NONE,
    Possible,
    collection,
    flag,
    ids_in,
    join_all,
    mask,
    meet,
)

_ANY_TEXT = Possible(0, inf)


class Printed:
    def __init__(self, ruleset: Ruleset) -> None:
        components = self.components = ruleset.components
        kinds = components.kinds
        self.piles = [
            (field, sum(1 << pile for pile in field.values.values()))
            for field in components.fields
            if field.role == "pile"
        ]
        self.starting_in_play = sum(1 << piece for piece in components.homes)
        # A row with no copies has an id, but no piece.
        self.existing = mask(kinds["Thing"].ids) & ~sum(1 << row.id for row in components.rows if not row.copies)
        self._open_kinds = {kinds["Player"], *components.from_mission.values()}
        self._open_kinds |= {each.parent for each in kinds.values() if each.is_phrase and each.parent}
        if ruleset.mission or ruleset.board_counts:
            self._open_kinds |= {kinds["Zone"], kinds["Edge"]}
        by_mission = {field for (field, _), span in components.value_at.items() if span.source is ruleset.mission}
        self._open_fields = {field for field in by_mission if field.role != "pile"} | set(components.derived)
        if ruleset.mission and ruleset.edition.variants:
            # A variant is examined with one mission's board, and played with any.
            self._open_fields |= {each for name in ("Zone", "Edge") for each in kinds[name].members.values()}
        self.anything, self.is_open = cache(self._anything), cache(self._is_open)
        self.whole_rows, self.attribute = cache(self._whole_rows), cache(self._attribute)
        self.owners_by_value, self.piles_among = cache(self._owners_by_value), cache(self._piles_among)

    def ids(self, kind: Kind | str) -> int:
        return mask((self.components.kinds[kind] if isinstance(kind, str) else kind).ids)

    def _is_open(self, type: Type) -> bool:
        if type.form in ("optional", "list", "set", "counts"):
            return self.is_open(type.item)
        return type.form in ("thing", "row") and not self._open_kinds.isdisjoint(type.kind.lineage)

    def _anything(self, type: Type) -> Possible:
        parts = tuple(map(self.anything, type.inner))
        match type.form:
            case "thing" | "row":
                return Possible(ids=self.ids(type.kind))
            case "pile":
                return Possible(ids=sum(ids for field, ids in self.piles if field.type.kind.overlaps(type.kind)))
            case "optional":
                return parts[0].or_none()
            case "list" | "set" | "counts" | "map" | "record":
                return Possible(0, inf, parts=parts, repeats=type.form in ("list", "counts"))
            case form:
                simple = {"number": ANY_NUMBER, "flag": flag(True, True), "text": _ANY_TEXT, "none": ONLY_NONE}
                return simple.get(form, IMPOSSIBLE)

    def exactly(self, value: Any, type: Type) -> Possible:
        if value is None:
            return ONLY_NONE
        type = type.present
        match type.form:
            case "number" | "flag":
                return Possible(int(value), int(value), dense=True)
            case "thing" | "pile":
                return Possible(ids=1 << value)
            case "row":
                return Possible(ids=self.whole_rows(1 << value))
            case "list" | "set" | "counts":
                item = self._any_of(set(value), type.item)
                return collection(item, len(value), len(value), len(set(value)) < len(value))
            case "map":
                parts = tuple(self._any_of({pair[at] for pair in value}, type.parts[at]) for at in (0, 1))
                return Possible(len(value), len(value), parts=parts)
            case "record":
                return Possible(0, inf, parts=tuple(map(self.exactly, value, type.inner)))
            case _:
                return self.anything(type)

    def _any_of(self, values: set[Any], type: Type) -> Possible:
        # In order, so that numbers with no gap between them are seen to be so.
        ordered = sorted(values) if type.form == "number" else values
        return join_all(self.exactly(each, type) for each in ordered)

    def _whole_rows(self, ids: int) -> int:
        rows = {self.components.rows[each] for each in ids_in(ids & self.ids("Thing"))}
        return sum(mask(range(row.id, row.id + max(row.copies, 1))) for row in rows)

    def is_single(self, value: Possible, type: Type) -> bool:
        if value.ids and type.present.form == "row":
            return not value.none and self.whole_rows(value.ids & -value.ids) == value.ids
        if value.ids:
            return not value.none and value.ids.bit_count() == 1
        return value.low == value.high and not value.none and type.present.form in ("number", "flag")

    def _owners_by_value(self, field: Field) -> dict[Any, int]:
        owners: dict[Any, int] = {}
        for owner, value in field.values.items():
            owners[value] = owners.get(value, 0) | 1 << owner
        return owners

    def _attribute(self, field: Field, owners: int) -> Possible:
        """Its printed or starting values among these things. The game itself has the id 0."""
        if field.type.form == "text":
            return _ANY_TEXT
        values = {value for value, ids in self.owners_by_value(field).items() if ids & owners}
        return self._any_of(values, field.type).opened(field in self._open_fields)

    def owners_with(self, field: Field, wanted: Possible) -> int:
        values = self.owners_by_value(field).items()
        return sum(ids for value, ids in values if not meet(self.exactly(value, field.type), wanted).is_impossible)

    def _piles_among(self, places: int) -> list[Field]:
        return [field for field, ids in self.piles if ids & places]
