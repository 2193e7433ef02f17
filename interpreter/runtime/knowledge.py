"""Who knows which piece. A set of seats is a bit mask."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from ...dsl.model.types import Field, Kind, Type
from ..layout import ANYTHING, Layout
from .lazy import Table
from .machine import ONLOOKER, Store
from .operations import unique

Ids = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Missable:
    """A tracked field of pieces that can be hidden: its owners, its two blocks of the store, and each one's start."""

    owners: range
    values: int
    missed: int
    starts: tuple[Any, ...]


class Knowledge:
    PRIMITIVES = ("as_seen", "clue", "fitting", "in_seat_order", "reveal", "seats", "secrets_among", "unaware")

    def __init__(self, layout: Layout) -> None:
        self.layout, self.everyone = layout, layout.everyone
        self.secret_piles = {pile: pair for pile, pair in layout.pile_fields.items() if pair[0].seen_by != "everyone"}

        controllers = {kind: kind.all_members.get("controller") for kind in layout.components.kinds.values()}
        self._controllers = {
            kind: each for kind, each in controllers.items() if each and each.type.present.is_thing("Player")
        }
        rows = layout.components.rows
        self._control = Table(self._control_of, range(len(rows)))
        self.families = Table(lambda piece: family(rows[piece].kind), layout.pieces)
        self.missable = [
            Missable(field.owner.ids, layout.fields[field], base, tuple(map(field.values.get, field.owner.ids)))
            for field, base in layout.missed.items()
            if field.owner
        ]
        # None where the viewers change with a piece's controller.
        self.viewers_of: dict[int | None, int | None] = dict.fromkeys((None, *range(layout.piles.stop)), self.everyone)
        for pile, (field, owner) in self.secret_piles.items():
            may_change = field.owner and owner not in layout.players and field.seen_by != "nobody"
            self.viewers_of[pile] = None if may_change else self.audience([], field, owner)

    @cached_property
    def row_ids(self) -> list[int]:
        return [row.id for row in self.layout.components.rows]

    @cached_property
    def _copies(self) -> list[int]:
        return [row.copies for row in self.layout.components.rows]

    def _control_of(self, thing: int) -> tuple[int | None, int | None]:
        """The slot that names its player, or else that player."""
        field = self._controllers.get(self.layout.components.rows[thing].kind)
        if thing in self.layout.players or field is None:
            return None, thing if thing in self.layout.players else None
        return (self.layout.fields[field] + thing, None) if field.role == "tracked" else (None, field.values[thing])

    def owners(self, store: Store, thing: int) -> int:
        """The seat of a player, or of the player who controls a thing."""
        slot, printed = self._control[thing]
        player = printed if slot is None else store[slot]
        return 0 if player is None else 1 << (player - self.layout.players.start)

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
        if known == self.everyone or place not in self.secret_piles:
            return known
        return known | (self.viewers(store, place) if (seats := self.viewers_of[place]) is None else seats)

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
        if self.layout.hideable.isdisjoint(pieces) or not any(store[bag + each] > 0 for each in pieces):
            return pieces
        known, unknown = list[int](), list[int]()
        for piece in sorted(pieces):
            (known if self.knows(store, piece, seat) else unknown).append(piece)
        if self.layout.clues:
            unknown = sorted(unknown, key=lambda each: self.could_be(store, each, seat))
        return with_bags_in_order(pieces, known + unknown, store, bag)

    def could_be(self, store: Store, piece: int, seat: int) -> Ids:
        """The rows that fit all that the seat has been told of this piece, last first; or ANYTHING."""
        clues = self.layout.clues
        return store[(clues[-1] if seat == ONLOOKER else clues[seat]) + piece] if clues else ANYTHING

    def fits(self, piece: int, rows: Ids) -> bool:
        return not rows or self.row_ids[piece] in rows

    def fitting(self, store: Store, piece: int, rows: Ids) -> Ids:
        if self.knows(store, piece, ONLOOKER):
            return (self.row_ids[piece],)
        told = self.could_be(store, piece, ONLOOKER)
        return tuple([row for row in rows if row in told]) if told else rows

    def _clues_of(self, seats: int, with_onlooker: bool) -> list[int]:
        told = seats | with_onlooker << len(self.layout.players)
        return [base for seat, base in enumerate(self.layout.clues) if told >> seat & 1]

    def clue(self, store: Store, pieces: Ids, players: Ids, groups: tuple[Ids, ...]) -> None:
        """The players learn which group of rows each piece belongs to."""
        if not self.layout.clues:
            return
        seats = self.seats(players)
        bases = self._clues_of(seats, seats == self.everyone)
        fittings = [tuple(sorted([row for row in group if self._copies[row]])[::-1]) for group in groups]
        for piece in pieces:
            fitting = next(each for each in fittings if self.row_ids[piece] in each)
            before, after = ANYTHING, fitting
            for base in bases:
                # Mostly all have been told the same.
                if store[base + piece] is not before:
                    before = store[base + piece]
                    after = tuple([row for row in before if row in fitting]) if before else fitting
                store[base + piece] = after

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

    def pools(self, store: Store, seat: int) -> list[list[int]]:
        """The pieces that the seat could mistake for each other, in the order of where they seem to lie."""
        layout, pools = self.layout, dict[tuple[int, Kind], list[int]]()
        if not layout.hideable:
            return []
        is_unknown, places, boxed = [False] * layout.pieces.stop, list[int](), list[int]()
        for piece in self._hideable:
            if store[layout.known + piece] != self.everyone and not self.knows(store, piece, seat):
                is_unknown[piece], place = True, store[layout.place + piece]
                if place is None:
                    boxed.append(piece)
                elif not places or place != places[-1]:
                    places.append(place)
        placed = [
            each
            for at in sorted(unique(tuple(places)))
            for each in self.as_seen(store, store[at], seat)
            if is_unknown[each] and store[layout.place + each] == at
        ]
        pool: list[int] = []
        for piece in placed + boxed:
            mark, kind = store[layout.pool + piece], self.families[piece]
            if not pool or mark != store[layout.pool + pool[0]] or kind is not self.families[pool[0]]:
                pool = pools.setdefault((mark, kind), [])
            pool.append(piece)
        return list(pools.values())

    @cached_property
    def _hideable(self) -> list[int]:
        return sorted(self.layout.hideable)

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
        if seen_there != everyone:
            for source in dict.fromkeys([store[layout.place + each] for each in pieces]):
                self.leaving_unseen(store, pieces, source, seen_there)

    def leaving_unseen(self, store: Store, pieces: tuple[int, ...], source: int | None, seen_there: int) -> None:
        """Those who see neither place cannot tell which pieces have left, and so lose track of all that were there."""
        holders = self.viewers(store, source)
        blind = self.everyone & ~(holders | seen_there)
        if source is None or not (holders and blind):
            return
        if len(store[source]) > len([each for each in pieces if store[self.layout.place + each] == source]):
            self.mix(store, store[source], blind)

    def mix(self, store: Store, pieces: tuple[int, ...], seats: int) -> int:
        """These seats can no longer tell the pieces apart. Returns the new mark of their pool."""
        layout = self.layout
        store[layout.marks] = mark = store[layout.marks] + 1
        pool, known, hideable, everyone = layout.pool, layout.known, layout.hideable, self.everyone
        if joined := {store[pool + each] for each in pieces if store[known + each] != everyone and store[pool + each]}:
            for slot in range(pool + layout.pieces.start, pool + layout.pieces.stop):
                if store[slot] and store[slot] in joined:
                    store[slot] = mark
        # Whoever knows a piece as it is mixed knows what was set on it, wherever it turns up.
        for field in self.missable:
            for piece in pieces:
                if piece in field.owners and store[field.missed + piece]:
                    store[field.missed + piece] &= self.unaware(store, piece)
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
        seats = 0
        for player in players:
            seats |= 1 << (player - self.layout.players.start)
        return seats


@lru_cache(maxsize=1024)
def family(kind: Kind) -> Kind:
    """The widest of the author's kinds above this one: all that the back of a piece gives away."""
    return next((each for each in kind.lineage if each.parent and each.parent.name == "Piece"), kind)


def with_bags_sorted(pieces: Ids, store: Store, bag: int) -> Ids:
    return with_bags_in_order(pieces, sorted(pieces), store, bag)


def with_bags_in_order(pieces: Ids, order: Sequence[int], store: Store, bag: int) -> Ids:
    """Each bag keeps its positions, and its pieces are put in this order among them."""
    if not pieces or ((first := store[bag + pieces[0]]) > 0 and all(store[bag + each] == first for each in pieces)):
        return tuple(order)
    bags: dict[int, list[int]] = {}
    for piece in reversed(order):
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


def parts_of(value: Any, type: Type) -> list[tuple[Any, Type]]:
    if type.is_collection:
        return [(item, type.item) for item in value]
    if type.form == "map":
        return [pair for entry in value for pair in zip(entry, type.parts, strict=True)]
    return list(zip(value, type.inner, strict=True)) if type.form == "record" else []
