"""What every stage of checking shares: the model so far, and the names that are known everywhere."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from ..data.reading import Datum
from ..diagnostics import AlreadyReported, Mistake, Report
from ..model.code import Expression, Local, Routine
from ..model.rules import Ability
from ..model.ruleset import Ruleset
from ..model.types import FLAG, NUMBER, TEXT, Field, Kind, Row, Type, counts_of, list_of, optional
from ..operators import BUILTINS
from ..sources import Span
from ..syntax.tree import Node
from ..terms import Terms

_SIMPLE_TYPES = {"number": NUMBER, "flag": FLAG, "text": TEXT}
_FOREIGN_TYPES = {
    "int": "number",
    "integer": "number",
    "bool": "flag",
    "boolean": "flag",
    "str": "text",
    "string": "text",
}


def is_countable(item: Type) -> bool:
    return item.form == "row" or (
        item.form == "thing" and not item.is_piece and item.kind.name not in ("Thing", "Place")
    )


def countable(item: Type, span: Span) -> Type:
    if not is_countable(item):
        hint = f"For the rows of its table, write `type of {item}`." if item.is_piece else "Declare an `enum` of them."
        raise Mistake(
            "type", f"Counts are of enum members, rows, zones or players, and not of {item.described}.", span, hint
        )
    return item


@dataclass
class Context:
    ruleset: Ruleset
    report: Report
    terms: Terms
    # Defaults are worked out before any routine is declared, and so cannot use these.
    undeclared_routines: set[str] = field(default_factory=set[str])
    # By the name that rules use. Rows of different kinds may share one.
    rows: dict[str, list[Row]] = field(default_factory=dict[str, list[Row]])
    # Values are checked when first used, since that is how their types are found.
    unchecked: dict[Routine, Callable[[], None]] = field(default_factory=dict[Routine, Callable[[], None]])
    untyped: set[Routine] = field(default_factory=set[Routine])
    spoiled: set[Routine] = field(default_factory=set[Routine])
    spoiled_choices: set[str] = field(default_factory=set[str])
    # The row that each phrase in the data stands for, or None if it could not be read.
    phrase_rows: dict[Datum, Row | None] = field(default_factory=dict[Datum, "Row | None"])
    phrases: dict[str, Ability] = field(default_factory=dict[str, Ability])
    # The actions of phrases that no data uses. They are no part of the game.
    dormant: set[str] = field(default_factory=set[str])
    # What each name was given: its value, or the collection that it is an item of.
    sources: dict[Local, Expression] = field(default_factory=dict[Local, Expression])
    # The members that name a pile for each row.
    supplies: list[Field] = field(default_factory=list[Field])
    # For each kind of zone: those of it that touch each zone of another.
    touching: dict[Kind, Field] = field(default_factory=dict[Kind, Field])
    # The named seats that nobody takes with this many players, with their numbers.
    absent_seats: dict[str, int] = field(default_factory=dict[str, int])
    # What a map gives for a key that it lacks.
    entry_defaults: dict[Field, Expression] = field(default_factory=dict[Field, Expression])
    natural_holders: dict[Ability, tuple[int, ...]] = field(default_factory=dict[Ability, tuple[int, ...]])

    def __post_init__(self) -> None:
        self.components = self.ruleset.components
        self.kinds = self.components.kinds

    def kind_named(self, name: Node) -> Kind:
        if name.text not in self.kinds:
            raise self.terms.unknown(name.text, name.span, self.kinds, f"There is no kind `{name.text}`.")
        return self.kinds[name.text]

    def kind_or_row(self, name: Node) -> tuple[Kind, Row | None]:
        if name.text in self.kinds:
            return self.kinds[name.text], None
        rows = [row for row in self.rows.get(name.text, ()) if row.kind.name not in ("Action", "Ability")]
        if not rows:
            raise self.terms.unknown(name.text, name.span, [*self.kinds, *self.rows])
        if len(rows) > 1:
            raise Mistake(
                "ambiguous-name", f"Rows of several tables are called `{name.text}`.", name.span, "Rename one."
            )
        return rows[0].kind, rows[0]

    def phase_named(self, name: Node) -> Routine:
        phases = {each: routine for each, routine in self.ruleset.routines.items() if routine.role == "phase"}
        if name.text not in phases:
            raise self.terms.unknown(name.text, name.span, phases, f"There is no phase `{name.text}`.")
        return phases[name.text]

    def id_of(self, name: str, kind: str) -> int:
        """The id of a declared action or ability."""
        return next(row.id for row in self.rows[name] if row.kind.name == kind)

    def global_names(self) -> list[str]:
        return [*self.kinds, *self.rows, *self.components.shared, *self.ruleset.routines, *BUILTINS]

    def sort_of(self, type: Type) -> Kind | None:
        """Hex, Square, Corner or Side, if zones of this type are all of one. No edge joins two sorts."""
        sorts, type = set(self.components.geometry.sorts), type.present
        if not type.is_thing("Zone"):
            return None
        return type.kind if type.kind.name in sorts else self.kinds[sorts.pop()] if len(sorts) == 1 else None

    def may_be_a_flag(self, name: str) -> bool:
        """Whether anything has a flag of this name, or a value that may turn out to be one."""
        routine = self.ruleset.routines.get(name)
        if routine and routine.role == "value" and len(routine.parameters) == 1:
            return routine.result is FLAG or routine in self.untyped
        return name in self._flags

    @cached_property
    def _flags(self) -> set[str]:
        """Every member is declared before the first expression is checked."""
        owners = (*self.kinds.values(), *self.components.records.values())
        return {name for each in owners for name, member in each.members.items() if member.type is FLAG}

    def result_of(self, routine: Routine, use: Node) -> Type:
        if routine in self.untyped and routine in self.unchecked:
            self.unchecked.pop(routine)()
        if routine in self.spoiled:
            raise AlreadyReported
        if routine in self.untyped:
            hint = f"State its type after its name, such as `value {routine.name}(...): number`."
            message = f"`{routine.name}` depends on itself, so I cannot work out its type."
            raise Mistake("type", message, use.span, hint, ("it is defined here", routine.span))
        return routine.result

    def read_type(self, node: Node) -> Type:
        match node.kind:
            case "optional_type":
                return optional(self.read_type(node[0]))
            case "list_type":
                return list_of(self.read_type(node[0]))
            case "set_type" | "map_type":
                parts = tuple(self.read_type(part) for part in node.rest())
                keys = parts[0].inner if parts[0].form == "record" else parts[:1]
                if any(each.form not in ("number", "thing", "row", "flag", "text") for each in keys):
                    message = f"A set or a map's keys cannot hold {parts[0].described}."
                    raise Mistake(
                        "type", message, node.span, "Use numbers, enum members, pieces or zones, or a record of those."
                    )
                return Type("set" if node.kind == "set_type" else "map", parts=parts)
            case "counts_type":
                return counts_of(countable(self.read_type(node[0]), node.span))
            case "row_type" | "pile_type":
                return Type("row" if node.kind == "row_type" else "pile", self.piece_kind(node[0]))
            case _:
                return self._named_type(node[0])

    def piece_kind(self, name: Node) -> Kind:
        kind = self.kind_named(name)
        if not kind.is_piece:
            raise Mistake(
                "type", f"`{kind.name}` is not a kind of piece.", name.span, "Pieces are declared with `kind`."
            )
        return kind

    def _named_type(self, name: Node) -> Type:
        records = self.components.records
        if name.text in _SIMPLE_TYPES:
            return _SIMPLE_TYPES[name.text]
        if name.text in records:
            return Type("record", records[name.text])
        if name.text in self.kinds:
            return self.kinds[name.text].type
        if name.text in _FOREIGN_TYPES:
            ours = _FOREIGN_TYPES[name.text]
            raise Mistake("unknown-name", f"There is no type `{name.text}`.", name.span, f"Write `{ours}`.", fix=ours)
        known = [*_SIMPLE_TYPES, *self.kinds, *records]
        raise self.terms.unknown(name.text, name.span, known, f"There is no type `{name.text}`.")
