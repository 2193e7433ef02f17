"""Lets hidden pieces trade identities with those that a seat could mistake them for.

The new names are written through the store and the frames, which is possible because every slot has a type.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..dsl.model.types import Type, in_form, list_of
from .position import Position
from .python.engine import Engine
from .runtime.knowledge import with_bags_sorted
from .runtime.lazy import Table
from .runtime.luck import Luck
from .runtime.machine import ONLOOKER, Frame, Store
from .runtime.operations import to_map, unique

# Swaps for each piece that something is known of, which make one deal that fits about as likely as another.
_STIRS = 12


@dataclass(slots=True)
class Renaming:
    """`to` has the new name of every thing, and `pieces` are those that may have changed theirs."""

    pieces: list[int]
    to: list[int]


class Dealer:
    def __init__(self, engine: Engine) -> None:
        self.knowledge, self.layout, self.image = engine.knowledge, engine.layout, engine.image
        layout, covers = self.layout, self.layout.covers
        # Where a piece lies, what lies on it and who knows it all stay with the position.
        self._staying = (
            0,
            layout.place,
            layout.known,
            layout.bag,
            *layout.clues,
            *([] if covers is None else [covers]),
        )
        self._things = list(range(len(layout.components.rows)))
        self._saved = Table(self._hideable_in_frame, range(len(self.image.points)))
        self._candidates = Table(self._candidates_at, range(len(self.image.sites)))

    def _hideable_in_frame(self, point: int) -> list[tuple[int, Type]]:
        saved = enumerate(self.image.points[point].saved, 1)
        return [(at, each.type) for at, each in saved if self.layout.secrecy.can_hide(each.type)]

    def _candidates_at(self, site: int) -> Type | None:
        item = self.image.sites[site].item
        return item and list_of(item)

    def may_be(self, store: Store, piece: int, seat: int, identities: list[int]) -> list[int]:
        """Those that this hidden piece could be."""
        if rows := self.knowledge.could_be(store, piece, seat):
            identities = [each for each in identities if self.knowledge.fits(each, rows)]
        for field in self.knowledge.missable:
            # A piece that the seat saw a field set on must stay of a kind that has it.
            if piece in field.owners and store[field.missed + piece] >> seat & 1:
                identities = [each for each in identities if each in field.owners]
        return identities

    def renaming(self, pieces: list[int], identities: Sequence[int]) -> Renaming:
        to = self._things.copy()
        for at, piece in enumerate(pieces):
            to[piece] = identities[at]
        return Renaming(pieces, to)

    def deal(self, store: Store, seat: int, luck: Luck) -> Renaming | None:
        """Depends only on what the seat knows: which pieces are unaccounted for, and where hidden ones lie."""
        if not self.layout.hideable or not (pools := self.knowledge.pools(store, seat)):
            return None
        hidden, dealt = list[int](), list[int]()
        for pieces in pools:
            identities = sorted(pieces)
            luck.shuffle(identities)
            if self.layout.missed or self.layout.clues:
                identities = _fitted(identities, [self.may_be(store, each, seat, identities) for each in pieces], luck)
            hidden += pieces
            dealt += identities
        return self.renaming(hidden, dealt)

    def rename(self, sample: Position, renaming: Renaming, seat: int) -> None:
        layout, store, old = self.layout, sample.store, sample.store[:]
        for base in self._staying:
            for piece in renaming.pieces:
                store[base + renaming.to[piece]] = old[base + piece]
        # What another seat alone was told is a secret too, and need not fit the new piece.
        for other in range(len(layout.players) if layout.clues else 0):
            for piece in renaming.pieces if other != seat else ():
                store[layout.clues[other] + piece] = store[layout.clues[ONLOOKER] + piece]
        self._move_unnoticed(store, old, renaming, seat)
        for place in self._places_of(old, renaming):
            pieces = tuple([renaming.to[int(each)] for each in store[place]])
            store[place] = with_bags_sorted(pieces, store, layout.bag)
        for identity in renaming.pieces:
            for piece in store[identity]:
                store[layout.place + piece] = identity
        for slot, type in layout.typed:
            store[slot] = renamed(store[slot], type, renaming)
        store[layout.sealed] = tuple([self._renamed_answer(answer, renaming) for answer in store[layout.sealed]])
        sample.frames = [self._renamed_frame(each, renaming) for each in sample.frames]

    def _move_unnoticed(self, store: Store, old: Store, renaming: Renaming, seat: int) -> None:
        """A value that the seat saw set, without knowing on which piece, stays with the position too."""
        for field in self.knowledge.missable:
            base, missed = field.values, field.missed
            moved = [each for each in renaming.pieces if each in field.owners and old[missed + each] >> seat & 1]
            for piece in moved:
                store[base + piece], store[missed + piece] = field.starts[piece - field.owners[0]], 0
            for piece in moved:
                store[base + renaming.to[piece]], store[missed + renaming.to[piece]] = (
                    old[base + piece],
                    old[missed + piece],
                )

    def _places_of(self, store: Store, renaming: Renaming) -> list[int]:
        """Those that list a piece which is being renamed."""
        layout = self.layout
        places: list[int | None] = []
        for piece in renaming.pieces:
            if not places or store[layout.place + piece] != places[-1]:
                places.append(store[layout.place + piece])
        if layout.covers is not None:
            places += [zone for each in renaming.pieces for zone in store[layout.covers + each]]
        return [renaming.to[each] for each in unique(tuple(places)) if each is not None]

    def _renamed_frame(self, frame: Frame, renaming: Renaming) -> Frame:
        values = list(frame)
        for at, type in self._saved[frame[0]]:
            values[at] = renamed(frame[at], type, renaming)
        return tuple(values)

    def _renamed_answer(self, answer: tuple[Any, ...], renaming: Renaming) -> tuple[Any, ...]:
        site, seat, chooser, value, candidates = answer
        listed = self._candidates[site]
        assert listed is not None
        return site, seat, chooser, renamed(value, listed.item, renaming), renamed(candidates, listed, renaming)


def _fitted(identities: list[int], allowed: list[list[int]], luck: Luck) -> list[int]:
    """In an order in which each is among those allowed at its position. The true deal shows that there is one."""
    bound = [at for at, each in enumerate(allowed) if len(each) < len(identities)]
    if not bound:
        return identities
    holders, dealt = dict[int, int](), [-1] * len(identities)
    for at in bound:
        _match(at, allowed, holders, dealt)
    left = [each for each in identities if each not in holders]
    for at, each in enumerate(dealt):
        if each < 0:
            dealt[at] = left.pop()
            holders[dealt[at]] = at
    for _ in range(_STIRS * len(bound)):
        at = luck.choice(bound)
        other = holders[luck.choice(allowed[at])]
        if len(allowed[other]) == len(identities) or dealt[at] in allowed[other]:
            dealt[at], dealt[other] = dealt[other], dealt[at]
            holders[dealt[at]], holders[dealt[other]] = at, other
    return dealt


def _match(start: int, allowed: list[list[int]], holders: dict[int, int], dealt: list[int]) -> None:
    """Finds an identity for one more position, along the shortest chain of others that must then take another."""
    wanted_by, waiting = dict[int, int](), [start]
    for at in waiting:
        for identity in allowed[at]:
            if identity in wanted_by:
                continue
            wanted_by[identity] = at
            if identity in holders:
                waiting.append(holders[identity])
                continue
            free = identity
            while free >= 0:
                taker = holders[free] = wanted_by[free]
                dealt[taker], free = free, dealt[taker]
            return


def renamed(value: Any, type: Type, renaming: Renaming) -> Any:
    type = type.present
    if value is None or not type.holds_things:
        return value
    if type.form == "thing":
        return renaming.to[int(value)]
    if type.form == "record":
        return tuple([renamed(part, each, renaming) for part, each in zip(value, type.inner, strict=True)])
    if type.form == "map":
        return to_map(tuple([(renamed(a, type.parts[0], renaming), renamed(b, type.item, renaming)) for a, b in value]))
    return in_form([renamed(item, type.item, renaming) for item in value], type) if value else value
