"""The parts of a rulebook that come from the data: components, tables, numbers and sources."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ...dsl.model.types import Field, Kind, Row, Type
from ...dsl.sources import BUILT_IN
from ...dsl.wording import counted, listed
from ...interpreter.game import Game
from .english import several, words
from .markup import Bullet, bold, bullets, capitalised, heading, paragraph, table

_FEW_ROWS = 6
_SOURCES = {
    "unconfirmed": "not confirmed against the publisher's own material",
    "original": "made up for this ruleset, and not the publisher's",
    "published": "as the published or traditional rules give it",
}


def _so_many(row: Row) -> str:
    return (
        counted(row.copies, row.name, row.plural)
        if row.name.replace(" ", "").isalpha()
        else f"{row.copies} × {row.name}"
    )


class DataSections:
    def __init__(self, game: Game) -> None:
        self.ruleset, self.components, self.naming = game.ruleset, game.ruleset.components, game.engine.naming
        self.families = [each for each in self.components.kinds["Piece"].children if self.components.things(each)]

    def components_list(self) -> Iterator[str]:
        zones = len(self.components.kinds["Zone"].ids)
        items = [Bullet(f"1 board of {counted(zones, 'zone')}")] * bool(zones)
        for family in self.families:
            rows = [each for each in family.all_rows if each.copies]
            is_short = 1 < len(rows) <= _FEW_ROWS and all(each.name[0].isalpha() for each in rows)
            parts = [Bullet(_so_many(each)) for each in rows] if is_short else []
            items.append(
                Bullet(counted(len(self.components.things(family)), words(family.name), several(family.name)), parts)
            )
        yield from (heading(2, "Components"), bullets(items)) if items else ()

    def tables(self) -> Iterator[str]:
        enums = [each for each in self.components.kinds.values() if each.is_enum and each.span is not BUILT_IN]
        # A phrase says all in its own words.
        enums = [each for each in enums if not each.is_phrase and not any(child.is_phrase for child in each.children)]
        blocks = [each for kind in (*self.families, *enums) for each in self._kind(kind)]
        blocks += (each for pile in self.components.shared.values() if pile.role == "pile" for each in self._pile(pile))
        settings = [each for each in self.components.shared.values() if each.role == "printed"]
        rows = [[capitalised(words(each.name)), self._text(each.values.get(0), each.type)] for each in settings]
        if rows := [each for each in rows if each[1]]:
            blocks += heading(3, "Settings"), table(["Setting", "Value"], rows)
        yield from [heading(2, "Tables"), *blocks] if blocks else ()

    def _kind(self, kind: Kind) -> Iterator[str]:
        rows = [each for each in kind.all_rows if each.copies]
        members = (each for row in rows for each in row.kind.all_members.values())
        fields = [each for each in dict.fromkeys(members) if each.role == "printed" and each.span is not BUILT_IN]
        cells = [[self._cell(row, each) for each in fields] for row in rows]
        if any(map(any, cells)) or (kind.is_piece and len(rows) > _FEW_ROWS):
            titles = [next(iter(self.ruleset.terms.other_names(each.name)), words(each.name)) for each in fields]
            sorts = [words(row.kind.name) if row.kind is not kind else "" for row in rows]
            copies = [str(row.copies) if any(each.copies > 1 for each in rows) else "" for row in rows]
            body = [
                [row.name, sort, amount, *own]
                for row, sort, amount, own in zip(rows, sorts, copies, cells, strict=True)
            ]
            yield from (heading(3, several(kind.name)), table(["Name", "Sort", "Copies", *titles], body))

    def _cell(self, row: Row, field: Field) -> str:
        return self._text(field.values.get(row.id), field.type)

    def _pile(self, pile: Field) -> Iterator[str]:
        pieces = sorted(self.components.starting_in(pile))
        counts = Counter(self.naming.names[each] for each in pieces)
        if pieces:
            yield heading(3, f"{words(pile.name)} ({len(pieces)})")
            if pieces == list(self.components.things(pile.type.kind)):
                yield paragraph(f"It starts with all the {several(pile.type.kind.name)}.")
            else:
                yield table(["Name", "Copies"], [[name, str(amount)] for name, amount in counts.items()])

    def _text(self, value: Any, type: Type) -> str:
        type = type.present
        if value is None or value is False:
            return ""
        if type.form == "record":
            parts = (
                (each, self._text(part, each.type))
                for part, each in zip(value, type.record.members.values(), strict=True)
            )
            return ", ".join(words(each.name) + f" {text}" * (each.type.form != "flag") for each, text in parts if text)
        if type.form == "map":
            return "; ".join(
                f"{self._text(key, type.parts[0])}: {self._text(item, type.item) or 'none'}" for key, item in value
            )
        if type.is_collection and type.item.form == "number":
            return "/".join(map(str, value))
        if type.is_collection and not (type.item.is_piece or type.item.form == "row"):
            # Phrases stand at the head of the book.
            if type.item.form == "thing" and any(self.components.rows[int(each)].kind.is_phrase for each in value):
                return ""
            return ", ".join(self._text(each, type.item) for each in value)
        text = self.naming.text(value, type) if value != () else ""
        return words(text) if type.is_thing("Ability", "Action", "Zone") else text

    def sources(self) -> Iterator[str]:
        items: list[Bullet] = []
        for source, meaning in _SOURCES.items():
            own = [each for each in dict.fromkeys(self.ruleset.data.provenance) if each.source == source]
            notes = [
                Bullet(f"{listed(words(each.subject) for each in own if each.note == note)}: {note}")
                for note in dict.fromkeys(each.note for each in own if each.note and source != "published")
            ]
            subjects = listed(dict.fromkeys(words(each.subject) for each in own))
            items += [Bullet(f"{bold(source)}, that is, {meaning}: {subjects}.", notes)] * bool(own)
        yield from (heading(2, "Where the data comes from"), bullets(items)) if items else ()
