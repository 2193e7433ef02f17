"""Where each part of a game's state lies in the flat store.

The store starts with the contents of every place, so `store[place]` is a tuple of pieces.
Every other block is reached as `store[base + id]`. All values are immutable, so a copy is shallow.
"""

from __future__ import annotations

from typing import Any

from ..dsl import operators as ops
from ..dsl.model.code import Effect, Grant
from ..dsl.model.rules import Limit
from ..dsl.model.ruleset import Ruleset
from ..dsl.model.secrecy import Secrecy
from ..dsl.model.types import NUMBER, Field, Type, list_of, optional
from .ir.nodes import tuple_of
from .options import DONE, NO_CHOICE

# What `put` is told of pieces that come out of a shuffled bag: that they stay in it, or that their order is now known.
# A higher number makes them a bag of their own.
STAY_MIXED, IN_ORDER = 0, -1
# In place of the rows that a hidden piece could be, when nothing has been told of it.
ANYTHING: tuple[int, ...] = ()
# As many as a number has in the native engine.
_BITS = 62


class Layout:
    def __init__(self, ruleset: Ruleset) -> None:
        components = self.components = ruleset.components
        kinds, secrecy = components.kinds, Secrecy(ruleset)
        self.zones, self.pieces, self.piles = kinds["Zone"].ids, kinds["Piece"].ids, kinds["Pile"].ids
        self.players, self.secrecy, self.hideable = kinds["Player"].ids, secrecy, secrecy.hideable
        self.everyone = (1 << len(self.players)) - 1
        self.start: list[Any] = [()] * len(kinds["Place"].ids)
        # The slots that can name a piece, apart from the places: sampling renames hidden pieces in them.
        self.typed: list[tuple[int, Type]] = []
        self._is_plain: dict[Type, bool] = {}

        self.pile_fields = {
            pile: (field, owner)
            for field in components.fields
            if field.role == "pile"
            for owner, pile in field.values.items()
        }
        self.pile_owners = {pile: owner for pile, (field, owner) in self.pile_fields.items() if field.owner}
        self.place = self._block(self.pieces, None)
        # The kinds whose pieces can be put across several zones.
        across = (each.operands[0].type for each in ruleset.every(Effect) if each.operator is ops.PUT_ACROSS)
        self.spreading = [each.item.kind if each.item.form == "thing" else None for each in across]
        self.covers = self._block(self.pieces, ()) if self.spreading else None
        self.tracks_secrets = bool(self.hideable) or secrecy.has_shuffles
        is_simple = 0 < len(self.pieces) <= _BITS and not self.tracks_secrets and not self.spreading
        # The places that the native engine keeps as a bit for each piece.
        self.masked = self.zones if is_simple else range(0)
        secret = self.pieces if self.tracks_secrets else range(0)
        # Who knows the piece where it lies; the shuffled bag that it is in; the pieces it could be mistaken for.
        self.known, self.bag, self.pool = (self._block(secret, start) for start in (self.everyone, 0, 0))

        # For each seat, and last for an onlooker: the rows that a hidden piece could be, going by what was told of it.
        audiences = range(len(self.players) + 1) if secrecy.has_clues and self.hideable else ()
        self.clues = [self._block(self.pieces, ANYTHING) for _ in audiences]
        self.fields: dict[Field, int] = {}
        # For a field of pieces that can be hidden: the seats that saw it set without knowing on which piece.
        self.missed: dict[Field, int] = {}
        for field in components.fields:
            if field.role == "tracked":
                owners = field.owner.ids if field.owner else range(1)
                self.fields[field] = len(self.start) - owners.start
                for owner in owners:
                    self._slot(field.values[owner], field.type)
                if field.owner and secrecy.can_hide(field.owner.type):
                    self.missed[field] = self._block(owners, 0)
        thing = kinds["Thing"].type
        limits = [gate for action in ruleset.actions.values() for gate in action.gates if isinstance(gate, Limit)]
        self.limits = {limit: self._slot((), list_of(limit.per.type)) for limit in limits}
        self.grant = tuple_of(NUMBER, thing, optional(thing), optional(NUMBER), optional(thing))
        self.grants = self._slot((), list_of(self.grant))
        self.granting = ruleset.every(Grant)
        # Always empty: what lies in a place that is none.
        self.nowhere = self._slot((), NUMBER)
        self.replacement = tuple_of(NUMBER, optional(thing))
        self.replacing = self._slot((), list_of(self.replacement))
        self.sealed, self.marks, self.active, self.started = (self._slot(start, NUMBER) for start in ((), 0, 0, False))

    def _block(self, ids: range, start: Any) -> int:
        self.start += [start] * len(ids)
        return len(self.start) - ids.stop

    def _slot(self, start: Any, type: Type) -> int:
        self.start.append(start)
        if self.secrecy.can_hide(type):
            self.typed.append((len(self.start) - 1, type))
        return len(self.start) - 1

    def with_masks(self, store: list[Any]) -> list[Any]:
        """As the native engine holds it."""
        twin = store[:]
        for zone in self.masked:
            twin[zone] = sum(1 << piece - self.pieces.start for piece in store[zone])
        return twin

    def is_plain(self, type: Type) -> bool:
        """Whether every value of the type always has a label of its own, whatever the state."""
        if type not in self._is_plain:
            rows, is_named = self.components.rows, type.form in ("thing", "row") and not self.secrecy.can_hide(type)
            ids = type.kind.ids if is_named else ()
            names = [rows[each].name for each in ids if type.form == "thing" or rows[each].id == each]
            are_apart = is_named and len({*names, DONE, NO_CHOICE}) == len(names) + 2
            self._is_plain[type] = are_apart or type.form in ("number", "flag")
        return self._is_plain[type]
