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
        self.viewers_of: dict[int | None, int | None] = dict.fromkeys((None, *range(layout.piles.stop)), self.everyone)
        for pile, (field, owner) in self.secret_piles.items():
            may_change = field.owner and owner not in layout.players and field.seen_by != "nobody"
            self.viewers_of[pile] = None if may_change else self.audience([], field, owner)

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
        seats = self.viewers_of[place]
        if seats is not None:
            return seats
        field, owner = self.secret_piles[place or 0]
        return self.owners(store, owner) if field.seen_by == "owner" else self.everyone & ~self.owners(store, owner)

    def knowers(self, store: Store, piece: int) -> int:
        layout = self.layout
        if piece not in layout.hideable:
            return self.everyone
        place, known = store[layout.place + piece], store[layout.known + piece]
        return known if known == self.everyone or place not in self.secret_piles else known | self.viewers(store, place)

    def secrets_in(self, store: Store, value: Any, type: Type) -> list[tuple[int, int]]:
        """Each piece in the value that not everyone knows, with those who do."""
        return self.secrets_among(store, things_in(value, type)) if self.layout.can_hide(type) else []

    def secrets_among(self, store: Store, things: Iterable[int]) -> list[tuple[int, int]]:
        hideable, known, everyone = self.layout.hideable, self.layout.known, self.everyone
        found: list[tuple[int, int]] = []
        for thing in things:
            if (
                thing in hideable
                and store[known + thing] != everyone
                and (seats := self.knowers(store, thing)) != everyone
            ):
                found.append((thing, seats))
        return found

    def moving(self, store: Store, pieces: tuple[int, ...], place: int, face_down: bool) -> None:
        """Call before the move. A piece that was seen stays known, unless it leaves a hand unseen."""
        layout, seen_there = self.layout, 0 if face_down else self.viewers(store, place)
        known, everyone = layout.known, self.everyone
        for piece in pieces:
            if store[known + piece] != everyone:
                store[known + piece] = self.knowers(store, piece) | seen_there
        for source in () if seen_there == everyone else dict.fromkeys([store[layout.place + each] for each in pieces]):
            self.leaving_unseen(store, pieces, source, seen_there)

    def leaving_unseen(self, store: Store, pieces: tuple[int, ...], source: int | None, seen_there: int) -> None:
        """Those who see neither place cannot tell which pieces have left, and so lose track of all that were there."""
        holders = self.viewers(store, source)
        blind = self.everyone & ~(holders | seen_there)
        if source is not None and holders and blind and not set(store[source]) <= set(pieces):
            self.mix(store, store[source], blind)

    def mix(self, store: Store, pieces: tuple[int, ...], seats: int) -> int:
        """These seats can no longer tell the pieces apart. Returns the new mark of their pool."""
        layout = self.layout
        store[layout.marks] = mark = store[layout.marks] + 1
        pool, known, hideable, everyone = layout.pool, layout.known, layout.hideable, self.everyone
        if joined := {store[pool + piece] for piece in pieces if store[known + piece] != everyone} - {0}:
            first, last = pool + layout.pieces.start, pool + layout.pieces.stop
            store[first:last] = [mark if each in joined else each for each in store[first:last]]
        for piece in pieces:
            store[pool + piece] = mark
            if piece in hideable:
                store[known + piece] &= ~seats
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
