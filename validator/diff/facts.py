"""A ruleset's data as plain values by name, wherever and however it was written."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Field, Row, Type
from ...dsl.sources import Span
from ...dsl.wording import identifier
from ...interpreter.layout import Layout
from ...interpreter.runtime.knowledge import Knowledge
from ...interpreter.runtime.naming import Naming

_FROM_THE_RULES = ("Action", "Ability", "Direction", "Pile")


@dataclass
class Thing:
    """A row, what a pile starts with, or the settings. `values` are by column."""

    noun: str
    name: str
    span: Span
    values: dict[str, tuple[str, Span]] = field(default_factory=dict[str, tuple[str, Span]])


def things_of(ruleset: Ruleset) -> list[Thing]:
    reader, components = _Reader(ruleset), ruleset.components
    rows = [row for row in dict.fromkeys(components.rows) if row.kind.name not in _FROM_THE_RULES]
    settings = Thing("", "", ruleset.sources[0].top)
    for each in (each for each in components.shared.values() if each.role == "printed"):
        settings.values |= reader.columns(each, 0, each.span)
    piles = [reader.pile(each) for each in components.shared.values() if each.role == "pile"]
    return [settings, *map(reader.row, rows), *piles]


class _Reader:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.components, self.naming = ruleset, ruleset.components, Naming(Knowledge(Layout(ruleset)), ())

    def row(self, row: Row) -> Thing:
        thing = Thing(row.kind.name, row.name, row.span)
        piles = {home for each in row.ids if (home := self.components.homes.get(each)) is not None}
        # What a pile starts with is told of the pile.
        if row.kind.is_piece and not (piles and all(self.components.rows[each].kind.name == "Pile" for each in piles)):
            table = self.ruleset.data.tables.get(row.kind.name)
            given = table.rows.get(identifier(row.name)) if table else None
            copies = given.columns.get("copies") if given else None
            thing.values["copies"] = str(row.copies), copies.value.span if copies else row.span
            thing.values["starts in"] = ", ".join(sorted(self.naming.names[each] for each in piles)), row.span
        for each in row.kind.all_members.values():
            if each.role != "pile" and row.id in each.values and each.name != "home":
                thing.values |= self.columns(each, row.id, row.span)
        return thing

    def pile(self, pile: Field) -> Thing:
        table = self.ruleset.data.tables.get(pile.name)
        counts = Counter(self.naming.names[piece] for piece in self.components.starting_in(pile))
        given = table.rows.items() if table else ()
        spans = {
            key: each.columns["copies"].value.span if "copies" in each.columns else each.span for key, each in given
        }
        values = {name: (str(count), spans.get(identifier(name), pile.span)) for name, count in counts.items()}
        return Thing("pile", pile.name, pile.span, values)

    def columns(self, field: Field, owner: int, otherwise: Span) -> dict[str, tuple[str, Span]]:
        span = self.components.value_at.get((field, owner), otherwise)
        return {name: (text, span) for name, text in self._parts(field.name, field.values.get(owner), field.type)}

    def _parts(self, name: str, value: Any, type: Type) -> Iterator[tuple[str, str]]:
        type = type.present
        if value is not None and type.form == "record":
            for part, each in zip(value, type.record.members.values(), strict=True):
                yield from self._parts(f"{name}.{each.name}", part, each.type)
        elif value and type.form == "map":
            for key, item in value:
                yield from self._parts(f"{name}[{self.naming.text(key, type.parts[0])}]", item, type.item)
        elif value not in (None, ()):
            yield name, self.naming.text(value, type)
