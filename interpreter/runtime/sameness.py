"""Which pieces are the same in every way that matters, and so make one move or one chance result."""

from __future__ import annotations

from collections.abc import Container, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from ...dsl.model.types import Type
from ..options import DONE, NO_CHOICE, PieceRivals, Rivals
from .knowledge import parts_of
from .lazy import Table
from .machine import Store
from .naming import Naming, unknown_to
from .operations import times_in, unique

Items = tuple[Any, ...]
# Room for any id or position, when several are sorted as one number.
_ID_BITS = 20


@dataclass(frozen=True, slots=True)
class _Traits:
    """Where to find what can set a piece apart from the other copies of its row."""

    row: int
    # Of the blocks of the store. That of places comes first.
    bases: tuple[int, ...]
    carriers: tuple[int, ...]
    counters: tuple[int, ...]
    is_simple: bool


class Sameness:
    def __init__(self, naming: Naming) -> None:
        self.naming, self.knowledge = naming, naming.knowledge
        self.layout, self.rows = naming.knowledge.layout, naming.rows
        self._are_named_apart = lru_cache(maxsize=1024)(self._have_own_names)
        self._traits = Table(self._traits_of, self.layout.pieces)

    @cached_property
    def _names(self) -> list[int]:
        """By id: a number for each name, and -1 for those that an option of the engine's own has."""
        numbers: dict[str, int] = dict.fromkeys((DONE, NO_CHOICE), -1)
        return [numbers.setdefault(name, id) for id, name in enumerate(self.naming.names)]

    def _traits_of(self, piece: int) -> _Traits | None:
        """None for a piece that is never the same as another. Whether two with secrets are alike is a secret."""
        row, layout = self.rows[piece], self.layout
        members = row.kind.all_members.values()
        if row.copies == 1 or any(each.seen_by != "everyone" for each in members):
            return None
        bases = [layout.place, *(layout.fields[each] for each in members if each.role == "tracked")]
        bases += [] if layout.covers is None else [layout.covers]
        carriers = (piece, *(each.values[piece] for each in members if each.role == "pile"))
        counters = tuple(slot for limit, slot in layout.limits.items() if limit.per.type.kind.overlaps(row.kind))
        return _Traits(row.id, tuple(bases), carriers, counters, not carriers[1:] + counters)

    def piece_key(self, store: Store, piece: int, with_place: bool = True) -> Hashable:
        traits = self._traits[piece]
        if traits is None:
            return piece
        key: tuple[Any, ...] = (traits.row, *[store[base + piece] for base in traits.bases[not with_place :]])
        for position, place in enumerate(traits.carriers):
            if store[place]:
                key += ((position, *[self._carried_key(store, each) for each in store[place]]),)
        for slot in traits.counters:
            key += (store[slot].count(piece),)
        for grant in store[self.layout.grants]:
            if grant[1] == piece:
                key += ((None, grant[0], *grant[2:]),)
        return key

    def _carried_key(self, store: Store, piece: int) -> Hashable:
        is_public = self.knowledge.knowers(store, piece) == self.layout.everyone
        return self.piece_key(store, piece, with_place=False) if is_public else piece

    def key(self, store: Store, value: Any, type: Type, hidden: Container[int] = ()) -> Hashable:
        type = type.present
        if value is None or not type.holds_things:
            return value
        if type.form == "thing":
            return self.piece_key(store, value) if value in self.layout.pieces and value not in hidden else value
        return tuple(self.key(store, part, each, hidden) for part, each in parts_of(value, type))

    def distinct(self, store: Store, seat: int, values: Items, type: Type, picked: Sequence[Any] = ()) -> Items:
        """One value for each real difference. Values `picked` unequally often differ.

        They come as `Rivals`, unless each simply goes by its name.
        """
        if type.is_piece:
            if not self.layout.hideable and self._are_named_apart(values):
                return values
            if not picked and (pieces := self._one_of_each_name(store, seat, values)) is not None:
                return pieces
            return PieceRivals(self._distinct_pieces(store, seat, values, picked))
        if not values or self.layout.is_plain(type):
            return tuple(dict.fromkeys(values))
        secrets = [each for value in values for each in self.knowledge.secrets_in(store, value, type)]
        hidden, found = unknown_to(seat, secrets), dict[Hashable, Any]()
        for value in values:
            found.setdefault((self.key(store, value, type, hidden), picked.count(value)), value)
        return Rivals(found.values())

    def _have_own_names(self, pieces: tuple[int, ...]) -> bool:
        return len({-1, *[self._names[each] for each in pieces]}) == len(pieces) + 1

    def _one_of_each_name(self, store: Store, seat: int, pieces: Sequence[int]) -> Items | None:
        """The usual case, quickly: the seat knows them all, and those of one name are alike. Otherwise None."""
        names, known = self._names, self.layout.known
        firsts: dict[int, int] = {}
        bit = 1 << seat if self.layout.hideable else 0
        for piece in pieces:
            if bit and not store[known + piece] & bit:
                return None
            if (first := firsts.setdefault(names[piece], piece)) != piece and not (
                (not bit or store[known + first] == store[known + piece]) and self.are_alike(store, first, piece)
            ):
                return None
        return None if -1 in firsts else tuple(firsts.values())

    def are_alike(self, store: Store, first: int, second: int) -> bool:
        one, other = self._traits[first], self._traits[second]
        if one and other and one.is_simple and not (store[first] or store[second] or store[self.layout.grants]):
            if one.row != other.row:
                return False
            for base in one.bases:  # noqa: SIM110
                if store[base + first] != store[base + second]:
                    return False
            return True
        return self.piece_key(store, first) == self.piece_key(store, second)

    def _distinct_pieces(self, store: Store, seat: int, pieces: Sequence[int], picked: Sequence[int]) -> Items:
        """Those that the seat knows, and then the others by where they lie."""
        knowers, layout = self.knowledge.knowers, self.layout
        known, everyone, hideable = layout.known, layout.everyone, layout.hideable
        seen, unseen = list[tuple[int, int]](), list[int]()
        for piece in pieces:
            seats = knowers(store, piece) if piece in hideable and store[known + piece] != everyone else everyone
            if seats >> seat & 1:
                seen.append((piece, seats))
            else:
                place, index = self.knowledge.position(store, piece, seat)
                unseen.append((place << _ID_BITS | index) << _ID_BITS | piece)
        by_place = unique(tuple([each & (1 << _ID_BITS) - 1 for each in sorted(unseen)]))
        return (*self._one_of_those_alike(store, seen, picked), *by_place) if seen else by_place

    def _one_of_those_alike(self, store: Store, seen: list[tuple[int, int]], picked: Sequence[int]) -> list[int]:
        """`seen` has each piece with the seats that know it."""
        times = times_in(tuple([self._names[piece] for piece, _ in seen]))
        found: dict[Hashable, tuple[int, int]] = {}
        for piece, seats in seen:
            key = (self.piece_key(store, piece), picked.count(piece)) if times[self._names[piece]] > 1 else piece
            # Of two alike, give up the one that others already know: the other would tell them more.
            if key not in found or seats.bit_count() > found[key][1].bit_count():
                found[key] = piece, seats
        return [piece for piece, _ in found.values()]
