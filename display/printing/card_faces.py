"""The front of one row's card, as plain data."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from ...dsl.data.reading import Datum
from ...dsl.data.tables import read_number
from ...dsl.diagnostics import Mistake
from ...dsl.model.types import Field, Kind, Row, Type
from ...dsl.sources import BUILT_IN
from ...dsl.wording import counted, identifier, sentence
from ...interpreter.game import Game, State
from ...interpreter.views import Looks, printed_looks
from ..picture_canvas import ink
from ..picture_table import face_picture
from ..sentences.english import words
from ..values import Values
from .card_templates import Template, share
from .pictures import Pictures
from .typesetting import FONT

Face = dict[str, Any]
Parts = list[str | dict[str, Any]]
# The column that a player wants to see first, by its usual names.
_IN_THE_CORNER = ("cost", "price", "rank", "value")
_BLANK = re.compile(r"\\([{}])|\{([^{}:]*)(?::([^{}/]+)(?:/([^{}]+))?)?\}")
_UNDER_THE_TITLE = ("type", "types", "sort", "form", "category", "class")
# A name as short as this is what the card is, like "7", and is printed large.
_SHORT_NAME = 3


class Faces:
    def __init__(self, game: Game, template: Template, pictures: Pictures, columns: Sequence[str]) -> None:
        """With `columns`, only those are printed."""
        self.ruleset, self.template, self.pictures, self.only = game.ruleset, template, pictures, columns
        self.values, self.box = Values(game.ruleset), State(game, 0)

    def columns_of(self, kind: Kind) -> dict[str, Field]:
        members = (each for each in kind.all_members.values() if each.span is not BUILT_IN and not each.is_drawn)
        return {each.name: each for each in members if each.type.present.form != "pile"}

    def _on_the_card(self, row: Row, slots: dict[str, Datum]) -> list[Field]:
        """What is printed, and the starting values that the data gives. A 0 that it does not state is left out."""
        columns, given = self.columns_of(row.kind), self.ruleset.components.value_at
        if self.only:
            return [columns[each] for each in self.only if each in columns]
        if chosen := slots.get("columns"):
            return [each for name in chosen.items if (each := self._column(row, name.text, name))]
        texts = (each.text for slot in slots.values() for each in _texts_in(slot))
        named = {found[2].strip().partition(".")[0] for text in texts for found in _BLANK.finditer(text) if found[2]}
        if "text" in slots or "boxes" in slots:
            return []
        stated = (each for each in columns.values() if each.role == "printed" or (each, row.id) in given)
        return [
            each
            for each in stated
            if each.name not in named and (each.values.get(row.id) != 0 or (each, row.id) in given)
        ]

    def _column(self, row: Row, name: str, where: Datum) -> Field | None:
        """None if only other sorts of its family have it."""
        family = next(each for each in reversed(row.kind.lineage) if each.span is not BUILT_IN)
        known = {key for each in family.all_rows for key in self.columns_of(each.kind)}
        if identifier(name) not in known:
            raise self.ruleset.terms.unknown(
                name, where.span, [*known, "name", "kind", "captions"], f"{family.name} has no column `{name}`."
            )
        return self.columns_of(row.kind).get(identifier(name))

    def face(self, row: Row) -> Face:
        slots, looks = self.template.of(row.kind), printed_looks(self.box, row.id)
        fields, name = self._on_the_card(row, slots), self.values.name(row)
        corner = next(
            (it for word in _IN_THE_CORNER for it in fields if it.name == word and it.type.present.form == "number"),
            None,
        )
        corner = None if "corner" in slots else corner
        sort = next((it for it in fields if it.name in _UNDER_THE_TITLE and "subtitle" not in slots), None)
        body = [line for each in fields if each not in (corner, sort) for line in self._lines(row, each)]
        body += self._paragraphs(row, slots["text"], looks) if "text" in slots else self._own_abilities(row)
        is_plain = not body or (len(body) < 3 and (looks.symbol or len(name) <= _SHORT_NAME or name[-1].isdigit()))
        sorts = [words(row.kind.name)] * (row.kind.parent is not None and row.kind.parent.span is not BUILT_IN)
        sorts += filter(None, [sort and self.values.cell(sort.values.get(row.id), sort)])
        usual = {
            "title": name,
            "subtitle": sentence(", ".join(sorts)),
            "corner": self.values.cell(corner.values.get(row.id), corner) if corner else "",
            "middle": (looks.symbol or name) * bool(is_plain),
            "footer": self.ruleset.title,
        }
        face: Face = {
            key: self.parts(self._filled(row, slots[key], looks) if key in slots else text)
            for key, text in usual.items()
        }
        colour = self._filled(row, slots["colour"], looks) if "colour" in slots else looks.colour
        pictures = {key: self._picture(row, slots.get(key), looks) for key in ("picture", "background")}
        return (
            face
            | pictures
            | {
                "corner_name": self.values.heading(corner) if corner else "",
                "body": body,
                "strong": _colour(colour),
                "drawing": face_picture(looks.face, FONT) if looks.face else None,
                "boxes": [self._box(row, each, looks) for each in slots["boxes"].items] if "boxes" in slots else [],
                # Boxes that are all that a template gives are the whole card.
                "is_framed": not ("boxes" in slots and not slots.keys() & {*usual, "text", "columns", "picture"}),
            }
        )

    def _lines(self, row: Row, field: Field) -> Iterator[Face]:
        value: Any = field.values.get(row.id)
        type, heading = field.type.present, sentence(self.values.heading(field))
        if not (said := self.values.cell(value, field)):
            return
        if type.is_thing("Ability") or (type.is_collection and type.item.is_thing("Ability")):
            yield from map(self._ability, value if type.is_collection else [value])
        elif type.form == "record":
            members = zip(type.record.members.values(), value, strict=True)
            cells = [(self.values.heading(each), self.values.cell(part, each)) for each, part in members]
            yield {"label": heading, "parts": [], "cells": [each for each in cells if each[1]]}
        elif type.form == "map":
            for key, item in value:
                names = (
                    ", ".join(self.values.text(each, type.item.item) for each in item)
                    if type.item.is_collection
                    else self.values.text(item, type.item)
                )
                yield {"label": f"{heading}, {self.values.text(key, type.parts[0])}", "parts": self.parts(names)}
        elif type.form == "flag":
            yield {"label": "", "parts": self.parts(f"**{heading}**", is_ours=True)}
        else:
            yield {"label": "" if type.form == "text" else heading, "parts": self.parts(said)}

    def _ability(self, id: int) -> Face:
        components = self.ruleset.components
        text = components.kinds["Ability"].members["description"].values[id]
        name = {"is": "strong", "parts": [self.values.name(components.rows[id]) + ": " * bool(text)]}
        return {"label": "", "parts": [name, *self.parts(f"{text.rstrip('.')}." * bool(text))]}

    def _own_abilities(self, row: Row) -> list[Face]:
        """Those that are declared `of` this row."""
        declared = (
            each for each in self.ruleset.written.defined("ability") if each.node[1].text == identifier(row.name)
        )
        ids = {each.name: id for id, each in self.ruleset.abilities.items()}
        return [
            self._ability(ids[each.name])
            for each in declared
            if each.name in ids and not self.only and len(row.kind.rows) > 1
        ]

    def _paragraphs(self, row: Row, slot: Datum, looks: Looks) -> list[Face]:
        texts = ((each.text.startswith("{"), self._filled(row, each, looks)) for each in _texts_in(slot))
        filled = (sentence(line) if is_data else line for is_data, text in texts for line in text.split("\n"))
        return [{"label": "", "parts": self.parts(each, is_ours=True)} for each in filled if each.strip()]

    def _filled(self, row: Row, slot: Datum, looks: Looks) -> str:
        """Nothing at all, if it has blanks and they are all empty."""
        said = list[str]()

        def blank(found: re.Match[str]) -> str:
            if found[1]:
                return found[1]
            text = self._value(row, found[2].strip(), slot, looks)
            if found[3] and re.fullmatch(r"-?\d+", text):
                text = counted(int(text), found[3], found[4] or "") * (text != "0")
            said.append(text)
            # What the data says is never markup.
            return text.replace("**", "*\u2060*")

        text = _BLANK.sub(blank, slot.text)
        return "" if said and not any(said) else text

    def _value(self, row: Row, path: str, slot: Datum, looks: Looks) -> str:
        first, *rest = path.split(".")
        own = {
            "name": self.values.name(row),
            "kind": words(row.kind.name),
            "captions": "\n".join(map(sentence, looks.captions)),
        }
        if first in own and first not in self.columns_of(row.kind):
            return own[first]
        if not (column := self._column(row, first, slot)):
            return ""
        field: Field = column
        values: list[Any] = [field.values.get(row.id)]
        for name in rest:
            type: Type = field.type.present
            if type.is_collection:
                values, type = list(chain[Any].from_iterable(filter(None, values))), type.item
            members = type.record.members if type.form == "record" else type.kind.all_members if type.of else {}
            if name not in members:
                raise self.ruleset.terms.unknown(name, slot.span, members, f"`{first}` has no `{name}`.")
            field = members[name]
            at = list(members).index(name)
            values = [
                each[at] if type.form == "record" else field.values.get(each) for each in values if each is not None
            ]
        return "\n".join(self.values.cell(each, field) for each in values)

    def parts(self, text: str, is_ours: bool = False) -> Parts:
        """With its icons. In a template's own text, `**` makes words bold."""
        if is_ours and len(lots := text.split("**")) % 2:
            return [
                part
                for at, lot in enumerate(lots)
                for part in ([{"is": "strong", "parts": self.parts(lot)}] if at % 2 else self.parts(lot))
            ]
        icons = self.template.icons
        lots = re.split(f":({'|'.join(map(re.escape, icons))}):", text) if icons else [text]
        return [
            {"is": "icon", "file": self.pictures.file_of(icons[lot])} if at % 2 else " ".join(lot.split("\n"))
            for at, lot in enumerate(lots)
            if lot
        ]

    def _picture(self, row: Row, slot: Datum | None, looks: Looks) -> str | None:
        written = self._filled(row, slot, looks) if slot else ""
        return self.pictures.file_of(self.pictures.fetch(written, slot.span)) if slot and written else None

    def back(self, row: Row, usual: str) -> Face:
        slots, looks = self.template.of(row.kind), Looks()
        name = self._filled(row, slots["back"], looks) if "back" in slots else usual
        return {
            "game": self.ruleset.title,
            "name": name,
            "picture": self._picture(row, slots.get("back_picture"), looks),
        }

    def _box(self, row: Row, box: Datum, looks: Looks) -> Face:
        at, size = ([share(each) for each in box.entries[key].value.items] for key in ("at", "size"))
        if max(map(sum, zip(at, size, strict=True))) > 1.0001 or not all(size):
            raise Mistake("data-type", "This box is empty, or goes over the edge of the card.", box.span)
        points, text, colour = (box.get(key) for key in ("points", "text", "colour"))
        return {
            "at": at,
            "size": size,
            "points": min(max(read_number(points), 4), 200) if points else 10,
            "align": box.text_of("align") or "left",
            "colour": _colour(self._filled(row, colour, looks)) if colour else "#000000",
            "body": self._paragraphs(row, text, looks) if text else [],
            "picture": self._picture(row, box.get("picture"), looks),
        }


def _texts_in(slot: Datum) -> list[Datum]:
    return [
        each for it in (*slot.items, *(entry.value for entry in slot.entries.values())) for each in _texts_in(it)
    ] or [slot]


def _colour(name: str | None) -> str:
    return name if name and re.fullmatch("#[0-9a-fA-F]{6}", name) else ink(name).strong
