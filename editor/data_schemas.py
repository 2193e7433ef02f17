"""JSON Schemas for one game's missions and tables, so that a YAML editor can complete and check them."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from ..dsl.diagnostics import UsageError
from ..dsl.model.ruleset import Ruleset
from ..dsl.model.types import Field, Kind, Type
from ..dsl.sources import BUILT_IN
from ..dsl.wording import identifier, suggestion
from ..schemas import schema

Schema = dict[str, Any]
# A file with any of these is a board.
BOARD_KEYS = {"map", "grid", "hexes", "ring", "track", "edges", "tiles", "layout"}
_REMOVE: Schema = {"const": "remove"}
_WORD: Schema = {"type": ["string", "number", "boolean"]}
_NUMBER: Schema = {"type": ["integer", "string"], "pattern": r"^\s*[-+−]?[0-9]+([.,]00?)?\s*$"}
# To YAML 1.2, which editors follow, `yes` is a word.
_FLAG: Schema = {
    "examples": ["yes", "no"],
    "enum": [True, False, "yes", "no", "Yes", "No", "YES", "NO", "true", "false"],
}


def mission_schema(ruleset: Ruleset, with_zones: bool = False) -> Schema:
    """It fits a variant in YAML and the file of a `data from` line too."""
    writer, whole, components = _Writer(ruleset, with_zones), _base("mission", ruleset), ruleset.components
    keys: dict[str, Schema] = {
        **{each.name: writer.field(each) for each in components.shared.values() if each.role == "printed"},
        **{name: writer.table(name) for name in writer.tables},
        **{key: writer.table(kind.name) for key, kind in components.from_mission.items()},
    }
    whole["properties"] |= keys | {"board": writer.board()}
    # A mission's variants and special rules can add keys of their own.
    whole |= {
        "if": _any_of({"required": ["variants"]}, {"required": ["rules"]}),
        "else": {"propertyNames": {"enum": _spellings(whole["properties"])}},
    }
    return whole | {"$defs": writer.definitions}


def table_schema(ruleset: Ruleset, name: str, with_zones: bool = False) -> Schema:
    """`name` is a kind, an enum, a pile or `board`."""
    writer = _Writer(ruleset, with_zones)
    if name == "board":
        return _base("board", ruleset) | writer.board() | {"$defs": writer.definitions}
    if name not in writer.tables:
        hint = suggestion(name, [*writer.tables, "board"])
        raise UsageError(f'{ruleset.title} has no table "{name}". {hint}'.strip())
    whole = _base("table", ruleset)
    whole["properties"]["rows"] = writer.table(name)
    return whole | {"$defs": writer.definitions}


def _base(name: str, ruleset: Ruleset) -> Schema:
    whole = deepcopy(schema(name)) | {"title": f"{ruleset.title}: {name}"}
    whole.pop("$comment", None)
    return whole


def _spellings(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(each for name in names for each in (name, name.replace("_", " "))))


def _any_of(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


def _entries(each: Schema, names: Schema | None = None) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": each} | ({"propertyNames": names} if names else {})


class _Writer:
    def __init__(self, ruleset: Ruleset, with_zones: bool) -> None:
        """`with_zones` suggests this board's zones, which a schema for all of a game's missions cannot."""
        self.with_zones = with_zones
        self.components, self.definitions = ruleset.components, dict[str, Schema]()
        kinds = self.components.kinds
        self.piles = {name: each for name, each in self.components.shared.items() if each.role == "pile"}
        self.tables = [
            *(name for name, each in kinds.items() if each.span is not BUILT_IN and not each.is_phrase),
            "Zone",
            "Edge",
            "Player",
        ]
        self.tables += [name for name in self.piles if name != "table"]

    def _shared(self, name: str, definition: Schema) -> Schema:
        self.definitions[name] = definition
        return {"$ref": f"#/$defs/{name}"}

    def board(self) -> Schema:
        board, kinds = deepcopy(schema("board")), self.components.kinds
        zone = self._row(kinds["Zone"], {"position": {"type": "array"}})
        either = _any_of(zone, self._row(kinds["Edge"], {"name": _WORD, "direction": self._names(kinds["Direction"])}))
        parts = {"zones": _entries(zone, self._names(kinds["Zone"])), "legend": _entries(either)}
        tile = {key: value for key, value in schema("tile").items() if key not in ("$schema", "title")}
        board["properties"] |= parts
        board["properties"]["tiles"]["additionalProperties"] = tile | {"properties": tile["properties"] | parts}
        return {key: value for key, value in board.items() if key not in ("$schema", "$defs", "title")}

    def table(self, name: str) -> Schema:
        if name in self.piles:
            amount = _any_of(_NUMBER, _REMOVE, {"type": ["object", "null"]})
            return _entries(amount, self._names(self.piles[name].type.kind)) | {
                "description": "how many of each it holds"
            }
        kind = self.components.kinds[name]
        extras: dict[str, Schema] = (
            {"copies": _NUMBER, "at": self._names(self.components.kinds["Zone"]), "plural": _WORD}
            if kind.is_piece
            else {}
        )
        return _entries(self._row(kind, extras)) | {"description": f"one entry for each {name}"}

    def _row(self, kind: Kind, extras: dict[str, Schema]) -> Schema:
        members = [each for each in kind.all_members.values() if each.span is not BUILT_IN and each.role != "pile"]
        return self._shared(f"{kind.name}.row.{len(extras)}", self._columns(members, extras, _NUMBER))

    def _columns(self, members: Iterable[Field], extras: dict[str, Schema], *others: Schema) -> Schema:
        members = list(members)
        columns = {name: self.field(each) for each in members for name in _spellings([each.name])} | extras
        flag = {"enum": _spellings(each.name for each in members if each.type.form == "flag") or ["remove"]}
        entries = {"type": ["object", "null"], "properties": columns, "additionalProperties": False}
        return _any_of(entries, {"type": "array", "items": flag}, flag, _REMOVE, *others)

    def field(self, field: Field) -> Schema:
        as_printed = [{"type": "string", "examples": [field.notation]}] if field.notation else []
        as_printed += [{"type": "string"}] if field.is_drawn else []
        return _any_of(self._value(field.type), *as_printed, _REMOVE, {"type": "null"}) | {
            "description": str(field.type)
        }

    def _value(self, type: Type) -> Schema:
        if type.form == "optional":
            return _any_of(self._value(type.item), {"enum": [None, "none"]})
        if type.is_collection:
            item = self._value(type.item)
            if type.item.form == "row" or type.form == "counts":
                item = _any_of(item, _entries(_NUMBER), _WORD)
            elif type.item.form == "thing" and type.item.kind.is_enum and not type.item.kind.children:
                item = _any_of(item, _entries(_NUMBER), {"type": "string", "pattern": r"\S \S"})
            return _any_of({"type": "array", "items": item}, item)
        if type.form == "map":
            is_named = type.parts[0].form in ("thing", "row")
            return _entries(_any_of(self._value(type.item), _REMOVE), self._value(type.parts[0]) if is_named else None)
        if type.form == "record":
            return self._shared(f"{type.record.name}.record", self._columns(type.record.members.values(), {}))
        if type.form in ("thing", "row"):
            return self._names(type.kind)
        return {"number": _NUMBER, "flag": _FLAG}.get(type.form, _WORD)

    def _names(self, kind: Kind) -> Schema:
        """Only an enum's names are certain. A mission can draw its own zones, and add rows to any table of pieces."""
        if wordings := [each.shown for child in kind.children for each in child.wordings]:
            examples = [*(row.name for row in kind.rows), *wordings]
            # A schema cannot read a phrase, but it can tell that one word alone is none.
            alone = [word for child in kind.children for each in child.wordings for word in each.single_words]
            words = {"enum": _spellings([*(row.name for row in kind.rows), *alone])}
            has_names = any(each.is_one_blank for child in kind.children for each in child.wordings)
            several = {"type": ["string", "object"]} | ({} if has_names else {"pattern": r"\S[ _]+\S"})
            return self._shared(kind.name, _any_of(words, several) | {"examples": examples})
        names = [each for row in kind.all_rows for each in (row.name, identifier(row.name))]
        if (
            kind.is_enum
            and kind.name not in ("Action", "Ability")
            and kind not in self.components.from_mission.values()
        ):
            return self._shared(kind.name, {"enum": _spellings(names), "examples": [row.name for row in kind.all_rows]})
        is_per_mission = kind.name in ("Edge", "Place", "Thing") or (kind.type.is_thing("Zone") and not self.with_zones)
        return self._shared(
            kind.name, _WORD | {"examples": [] if is_per_mission else [row.name for row in kind.all_rows]}
        )
