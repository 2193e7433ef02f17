"""Where each part of a game's state lies in the flat store.

The store starts with the contents of every place, so `store[place]` is a tuple of pieces.
Every other block is reached as `store[base + id]`. All values are immutable, so a copy is shallow.
"""

from __future__ import annotations

from typing import Any

from ..dsl.model.code import Code, Constant, Effect, Everything, Grant, Operation
from ..dsl.model.rules import Limit
from ..dsl.model.ruleset import Ruleset
from ..dsl.model.types import NUMBER, Field, Kind, Record, Type, list_of, optional
from ..dsl.sources import BUILT_IN


def tuple_of(*types: Type) -> Type:
    members = {str(index): Field(str(index), BUILT_IN, type) for index, type in enumerate(types)}
    return Type("record", Record("", BUILT_IN, members))


class Layout:
    def __init__(self, ruleset: Ruleset) -> None:
        components = self.components = ruleset.components
        kinds = components.kinds
        self.zones, self.pieces, self.piles = kinds["Zone"].ids, kinds["Piece"].ids, kinds["Pile"].ids
        self.players = kinds["Player"].ids
        self.everyone = (1 << len(self.players)) - 1
        self.start: list[Any] = [()] * len(kinds["Place"].ids)
        # The slots that can name a piece, apart from the places: sampling renames hidden pieces in them.
        self.typed: list[tuple[int, Type]] = []

        self._can_hide: dict[Type, bool] = {}
        code = ruleset.all_code
        self.pile_fields = {
            pile: (field, owner)
            for field in components.fields
            if field.role == "pile"
            for owner, pile in field.values.items()
        }
        face_down = _laid_face_down(code)
        in_secret_piles = [field.type.kind for field, _ in self.pile_fields.values() if field.seen_by != "everyone"]
        self.hideable = {piece for kind in {*in_secret_piles, *face_down} for piece in kind.ids}
        self.has_face_down = bool(face_down)
        self.has_private_knowledge = any(field.seen_by in ("owner", "others") for field in components.fields) or any(
            isinstance(each, Effect) and each.operator.name == "reveal" and not isinstance(each.operands[1], Everything)
            for each in code
        )
        self.place = self._block(self.pieces, None)
        spread = [each for each in code if isinstance(each, Effect) and each.operator.name == "put_across"]
        self.spreading = [kind for each in spread for kind in each.operands[0].type.kinds()]
        self.covers = self._block(self.pieces, ()) if spread else None
        shuffles = any(field.shuffled for field in components.fields) or any(
            isinstance(each, Effect) and each.operator.name == "shuffle" for each in code
        )
        self.tracks_secrets = bool(self.hideable) or shuffles
        secret = self.pieces if self.tracks_secrets else range(0)
        # Who knows the piece where it lies; the shuffled bag that it is in; the pieces it could be mistaken for.
        self.known, self.bag, self.pool = (self._block(secret, start) for start in (self.everyone, 0, 0))

        self.fields: dict[Field, int] = {}
        for field in components.fields:
            if field.role == "tracked":
                owners = field.owner.ids if field.owner else range(1)
                self.fields[field] = len(self.start) - owners.start
                for owner in owners:
                    self._slot(field.values[owner], field.type)
        thing = kinds["Thing"].type
        limits = [gate for action in ruleset.actions.values() for gate in action.gates if isinstance(gate, Limit)]
        self.limits = {limit: self._slot((), list_of(limit.per.type)) for limit in limits}
        self.grants = self._slot(
            (), list_of(tuple_of(NUMBER, thing, optional(thing), optional(NUMBER), optional(thing)))
        )
        self.granting = [each for each in code if isinstance(each, Grant)]
        # Always empty: what lies in a place that is none.
        self.nowhere = self._slot((), NUMBER)
        self.replacing = self._slot((), list_of(tuple_of(NUMBER, optional(thing))))
        self.sealed, self.marks, self.active, self.started = (self._slot(start, NUMBER) for start in ((), 0, 0, False))

    def _block(self, ids: range, start: Any) -> int:
        self.start += [start] * len(ids)
        return len(self.start) - ids.stop

    def _slot(self, start: Any, type: Type) -> int:
        self.start.append(start)
        if self.can_hide(type):
            self.typed.append((len(self.start) - 1, type))
        return len(self.start) - 1

    def can_hide(self, type: Type) -> bool:
        """Whether a value of this type can name a piece that some seat does not know."""
        if type not in self._can_hide:
            self._can_hide[type] = any(not self.hideable.isdisjoint(kind.ids) for kind in type.kinds())
        return self._can_hide[type]


def _laid_face_down(code: list[Code]) -> list[Kind]:
    kinds: list[Kind] = []
    for each in code:
        if isinstance(each, Effect | Operation) and each.operator.name in ("put", "draw"):
            face_down, moved = each.operands[-1], each.operands[0].type
            if isinstance(face_down, Constant) and face_down.value:
                kinds += [moved.kind] if moved.form == "pile" else moved.kinds()
    return kinds
