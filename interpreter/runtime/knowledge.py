"""Who knows which piece. A set of seats is a bit mask."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from ...dsl.model.types import Field, Kind, Type
from ..layout import ANYTHING, Layout
from .machine import ONLOOKER, Store

Ids = tuple[int, ...]


class Knowledge:
    PRIMITIVES = ("as_seen", "clue", "fitting", "in_seat_order", "reveal", "seats", "secrets_among", "unaware")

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

    def unaware(self, store: Store, piece: int) -> int:
        return self.everyone & ~self.knowers(store, piece)

    def includes(self, seats: int, seat: int) -> bool:
        """An onlooker knows what everyone does."""
        return seats == self.everyone if seat == ONLOOKER else bool(seats >> seat & 1)

    def knows(self, store: Store, piece: int, seat: int) -> bool:
        return self.includes(self.knowers(store, piece), seat)

    def as_seen(self, store: Store, pieces: tuple[int, ...], seat: int) -> tuple[int, ...]:
        """A place's contents. A bag is kept sorted, so where a known piece stands in it would tell of the others."""
        bag = self.layout.bag
        if self.layout.hideable.isdisjoint(pieces) or max([store[bag + each] for each in pieces]) <= 0:
            return pieces

        def look(piece: int) -> tuple[int, ...]:
            return (0, piece) if self.knows(store, piece, seat) else (1, self.could_be(store, piece, seat), piece)

        return with_bags_sorted(pieces, store, bag, look)

    def could_be(self, store: Store, piece: int, seat: int) -> int:
        """The mask of the pieces that fit all that the seat has been told of this one."""
        return store[self.layout.clues[seat] + piece] if self.layout.clues else ANYTHING

    def fitting(self, store: Store, piece: int, rows: Ids) -> Ids:
        if self.knows(store, piece, ONLOOKER):
            return (self.layout.components.rows[piece].id,)
        mask = self.could_be(store, piece, ONLOOKER)
        return tuple([row for row in rows if mask >> row & 1])

    def _clues_of(self, seats: int, with_onlooker: bool) -> list[int]:
        *own, onlooker = self.layout.clues
        return [base for seat, base in enumerate(own) if seats >> seat & 1] + [onlooker] * with_onlooker

    def clue(self, store: Store, pieces: Ids, players: Ids, groups: tuple[Ids, ...]) -> None:
        """The players learn which group of rows each piece belongs to."""
        if not self.layout.clues:
            return
        rows, seats = self.layout.components.rows, self.seats(players)
        masks = [sum((1 << rows[row].copies) - 1 << row for row in group) for group in groups]
        for piece in pieces:
            fitting = next(mask for mask in masks if mask >> piece & 1)
            for base in self._clues_of(seats, seats == self.everyone):
                store[base + piece] &= fitting

    def position(self, store: Store, piece: int, seat: int) -> tuple[int, int]:
        """Its place (-1 for the box), and how far up it seems to lie there."""
        place = store[self.layout.place + piece]
        if place is None:
            return -1, 0
        is_mixed = store[self.layout.bag + piece] > 0
        return place, (self.as_seen(store, store[place], seat) if is_mixed else store[place]).index(piece)

    def in_seat_order(self, store: Store, pieces: tuple[int, ...], seat: int) -> tuple[int, ...]:
        """Those that the seat knows, and then the others by where they lie."""
        return tuple(
            sorted(
                pieces, key=lambda each: (-2, 0) if self.knows(store, each, seat) else self.position(store, each, seat)
            )
        )

    def pools(self, store: Store, seat: int) -> dict[tuple[int, Kind], list[int]]:
        """The pieces that the seat could mistake for each other, in the order of where they seem to lie."""
        layout, pools = self.layout, dict[tuple[int, Kind], list[int]]()
        places = range(layout.piles.stop) if layout.hideable else ()
        placed = [
            each
            for at in places
            if store[at]
            for each in self.as_seen(store, store[at], seat)
            if store[layout.place + each] == at
        ]
        for piece in (*placed, *sorted(each for each in layout.hideable if store[layout.place + each] is None)):
            if store[layout.known + piece] != self.everyone and not self.knows(store, piece, seat):
                pools.setdefault((store[layout.pool + piece], family(layout.components.rows[piece].kind)), []).append(
                    piece
                )
        return pools

    def secrets_in(self, store: Store, value: Any, type: Type) -> list[tuple[int, int]]:
        """Each piece in the value that not everyone knows, with those who do."""
        return self.secrets_among(store, things_in(value, type)) if self.layout.secrecy.can_hide(type) else []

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
        # Whoever knows a piece as it is mixed knows what was set on it, wherever it turns up.
        for field, missed in layout.missed.items():
            for piece in pieces:
                if piece in field.values and store[missed + piece]:
                    store[missed + piece] &= self.unaware(store, piece)
        for base in self._clues_of(seats, bool(seats)) if layout.clues else ():
            for piece in pieces:
                store[base + piece] = ANYTHING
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


@lru_cache(maxsize=1024)
def family(kind: Kind) -> Kind:
    """The widest of the author's kinds above this one: all that the back of a piece gives away."""
    return next((each for each in kind.lineage if each.parent and each.parent.name == "Piece"), kind)


def with_bags_sorted(
    pieces: tuple[int, ...], store: Store, bag: int, key: Callable[[int], Any] = int
) -> tuple[int, ...]:
    """Each bag keeps its positions, and its pieces are put in order among them."""
    bags: dict[int, list[int]] = {}
    for piece in sorted(pieces, key=key, reverse=True):
        bags.setdefault(store[bag + piece], []).append(piece)
    return tuple([bags[mark].pop() if (mark := store[bag + piece]) > 0 else piece for piece in pieces])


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
