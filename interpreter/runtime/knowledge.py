"""Who knows which piece. A set of seats is a bit mask."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ...dsl.model.types import Field, Type
from ..layout import Layout
from .machine import Store


class Knowledge:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.everyone = layout, layout.everyone
        self.secret_piles = {pile: pair for pile, pair in layout.pile_fields.items() if pair[0].seen_by != "everyone"}

        controllers = {kind: kind.all_members.get("controller") for kind in layout.components.kinds.values()}
        self._controllers = {
            kind: each for kind, each in controllers.items() if each and each.type.present.is_thing("Player")
        }
        # None where the viewers change with a piece's controller.
        self._fixed_viewers: dict[int | None, int | None] = {
            pile: None if field.owner and owner not in layout.players else self.audience([], field, owner)
            for pile, (field, owner) in self.secret_piles.items()
        }

    def owners(self, store: Store, thing: int) -> int:
        """The seat of a player, or of the player who controls a thing."""
        layout = self.layout
        player: Any = thing
        if thing not in layout.players:
            field = self._controllers.get(layout.components.rows[thing].kind)
            if field is None:
                return 0
            player = store[layout.fields[field] + thing] if field.role == "tracked" else field.values[thing]
        return 0 if player is None else 1 << (player - layout.players.start)

    def audience(self, store: Store, field: Field, owner: int) -> int:
        if field.seen_by in ("everyone", "nobody"):
            return self.everyone if field.seen_by == "everyone" else 0
        seats = self.owners(store, owner)
        return seats if field.seen_by == "owner" else self.everyone & ~seats

    def viewers(self, store: Store, place: int | None) -> int:
        seats = self._fixed_viewers.get(place, self.everyone)
        return self.audience(store, *self.secret_piles[place or 0]) if seats is None else seats

    def knowers(self, store: Store, piece: int) -> int:
        layout = self.layout
        if piece not in layout.hideable:
            return self.everyone
        place, known = store[layout.place + piece], store[layout.known + piece]
        return known if known == self.everyone or place not in self.secret_piles else known | self.viewers(store, place)

    def secrets_in(self, store: Store, value: Any, type: Type) -> list[tuple[int, int]]:
        """Each piece in the value that not everyone knows, with those who do."""
        if not self.layout.can_hide(type):
            return []
        pairs = [(piece, self.knowers(store, piece)) for piece in things_in(value, type)]
        return [pair for pair in pairs if pair[1] != self.everyone]

    def moving(
        self, store: Store, pieces: tuple[int, ...], place: int | None, face_down: bool, by_position: bool
    ) -> None:
        """Call before the move. A piece that was seen stays known, unless it leaves a hand unseen."""
        layout, seen_there = self.layout, 0 if face_down else self.viewers(store, place)
        for piece in pieces:
            if piece in layout.hideable:
                store[layout.known + piece] = self.knowers(store, piece) | seen_there
        for source in (
            ()
            if by_position or seen_there == self.everyone
            else dict.fromkeys(store[layout.place + piece] for piece in pieces)
        ):
            holders = self.viewers(store, source)
            blind = self.everyone & ~(holders | seen_there)
            if holders and blind and not set(store[source]) <= set(pieces):
                self.mix(store, store[source], blind)

    def mix(self, store: Store, pieces: tuple[int, ...], seats: int) -> int:
        """These seats can no longer tell the pieces apart. Returns the new mark of their pool."""
        layout = self.layout
        store[layout.marks] = mark = store[layout.marks] + 1
        joined = {store[layout.pool + piece] for piece in pieces if store[layout.known + piece] != self.everyone} - {0}
        for piece in layout.hideable if joined else ():
            if store[layout.pool + piece] in joined:
                store[layout.pool + piece] = mark
        for piece in pieces:
            store[layout.pool + piece] = mark
            if piece in layout.hideable:
                store[layout.known + piece] &= ~seats
        return mark

    def reveal(self, store: Store, pieces: tuple[int, ...], players: tuple[int, ...]) -> None:
        seats = self.seats(players)
        for piece in pieces:
            if piece in self.layout.hideable:
                store[self.layout.known + piece] |= seats

    def seats(self, players: Iterable[int]) -> int:
        return sum({1 << (player - self.layout.players.start) for player in players})


def things_in(value: Any, type: Type) -> Iterable[int]:
    type = type.present
    if value is None or not type.holds_things:
        return ()
    if type.form == "thing":
        return (value,)
    if type.is_collection and type.item.form == "thing":
        return value
    return [thing for part, part_type in parts_of(value, type) for thing in things_in(part, part_type)]


def parts_of(value: Any, type: Type) -> Iterable[tuple[Any, Type]]:
    if type.is_collection:
        return ((item, type.item) for item in value)
    if type.form == "map":
        return (pair for entry in value for pair in zip(entry, type.parts, strict=True))
    return zip(value, type.inner, strict=True) if type.form == "record" else ()
