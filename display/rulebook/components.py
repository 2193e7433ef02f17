"""The parts of a rulebook that come from the data: components, tables, numbers and sources."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ...dsl.model.code import Assign, Code, Member, walk
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.secrecy import Secrecy, is_face_down, is_secret
from ...dsl.model.types import Field, Kind
from ...dsl.sources import BUILT_IN
from ...dsl.wording import counted, listed
from ..sentences.english import several, words
from ..sentences.markup import Bullet, bold, bullets, capitalised, heading, table
from ..values import Values

_FEW_ROWS = 6
_SOURCES = {
    "unconfirmed": "not confirmed against the publisher's own material",
    "original": "made up for this ruleset, and not the publisher's",
    "published": "as the published or traditional rules give it",
}


def is_of_phrases(kind: Kind) -> bool:
    return kind.is_phrase or any(each.is_phrase for each in kind.children)


class DataSections:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.components, self.values = ruleset, ruleset.components, Values(ruleset)
        self.families = [each for each in self.components.kinds["Piece"].children if self.components.things(each)]

    def components_list(self) -> str:
        zones, tiles = len(self.components.kinds["Zone"].ids), len(self.components.geometry.tiles)
        items = [Bullet(counted(tiles, "map tile") if tiles else f"1 board of {counted(zones, 'zone')}")] * bool(zones)
        for family in self.families:
            rows = [each for each in family.all_rows if each.copies]
            is_short = 1 < len(rows) <= _FEW_ROWS and all(
                each.name[0].isalpha() and each.name[-1].isalpha() for each in rows
            )
            names = (self.values.so_many(each, each.copies, False) for each in rows if is_short)
            parts = [Bullet(f"1 {name}" if row.copies == 1 else name) for row, name in zip(rows, names, strict=False)]
            name = words(family.name)
            items.append(Bullet(counted(len(self.components.things(family)), name, several(name)), parts))
        return bullets(items)

    def tables(self) -> Iterator[str]:
        enums = [each for each in self.components.kinds.values() if each.is_enum and each.span is not BUILT_IN]
        # What a mission lists is on its map, and a phrase says all in its own words.
        for kind in (*self.families, *enums):
            is_long = kind.is_piece and len(kind.all_rows) > _FEW_ROWS
            is_its_own = not is_of_phrases(kind) and kind not in self.components.from_mission.values()
            if is_its_own and (is_long or self.columns(kind)):
                yield from (heading(3, several(words(kind.name))), self.table(kind))
        for pile in (each for each in self.components.shared.values() if each.role == "pile"):
            pieces = sorted(self.components.starting_in(pile))
            if pieces and pieces != list(self.components.things(pile.type.kind)) and not self._is_a_secret(pile):
                yield from (heading(3, f"{words(pile.name)} ({len(pieces)})"), self.table(pile))

    def _is_a_secret(self, pile: Field) -> bool:
        """A mission may say what lies in a hidden pile, and which of several holds what is for play to find out."""
        spans = (self.components.rows[each].span for each in self.components.starting_in(pile))
        return is_secret(pile) and all(each.source is self.ruleset.mission for each in spans)

    def columns(self, kind: Kind) -> list[Field]:
        rows = [each for each in kind.all_rows if each.copies]
        members = dict.fromkeys(each for row in rows for each in row.kind.all_members.values())
        printed = (
            each for each in members if each.role == "printed" and each.span is not BUILT_IN and not each.is_drawn
        )
        return [each for each in printed if any(self.values.cell(each.values.get(row.id), each) for row in rows)]

    def table(self, subject: Kind | Field, columns: Sequence[Field] = ()) -> str:
        """Of a kind's rows, or of what a pile starts with."""
        if isinstance(subject, Kind):
            counts, fields = (
                Counter({row: row.copies for row in subject.all_rows if row.copies}),
                columns or self.columns(subject),
            )
        else:
            counts, fields = (
                Counter(self.components.rows[each] for each in sorted(self.components.starting_in(subject))),
                columns,
            )
        has_sorts = not columns and len({row.kind for row in counts}) > 1
        has_copies = any(each > 1 for each in counts.values())
        body = [
            [
                self.values.name(row),
                words(row.kind.name) * has_sorts,
                str(copies) * has_copies,
                *(self.values.cell(each.values.get(row.id), each) for each in fields),
            ]
            for row, copies in counts.items()
        ]
        return table(["Name", "Sort", "Copies", *map(self.values.heading, fields)], body) if body else ""

    def open_settings(self) -> list[Field]:
        """Those that can be printed without saying where something is hidden."""
        settings = [each for each in self.components.shared.values() if each.role == "printed"]
        if not Secrecy(self.ruleset).hides_anything:
            return settings
        hiding = [each for each in self.ruleset.all_code if _hides(each)]
        telling = {each.field for each in walk(hiding) if isinstance(each, Member)}
        telling.update(each for field, read in self.components.derived.items() if is_secret(field) for each in read)
        # Which thing a setting names may come to be a secret by any route.
        names_things = (each for each in settings if any(not kind.is_enum for kind in each.type.kinds()))
        return [each for each in settings if each not in telling | set(names_things)]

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
        yield from (heading(3, "Where the data comes from"), bullets(items)) if items else ()

    def setting(self, setting: Field) -> Bullet | None:
        said = self.values.cell(setting.values.get(0), setting)
        return Bullet(f"{capitalised(words(setting.name))}: {said}") if said else None


def _hides(line: Code) -> bool:
    if isinstance(line, Assign):
        return isinstance(line.target, Member) and is_secret(line.target.field)
    return is_face_down(line)
