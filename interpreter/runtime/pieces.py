"""Moves pieces. A piece is listed in exactly the place that its own slot names."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ...dsl import operators as ops
from ...dsl.limits import COLLECTION_SIZE, STACK_HEIGHT
from ...dsl.wording import counted, sentence
from ..layout import IN_ORDER, STAY_MIXED
from ..options import Move, PieceRivals
from .chance import Chance
from .faults import Fault, too_many
from .knowledge import with_bags_sorted
from .machine import Machine, Store
from .operations import slipped_in, taken_out, unique
from .sameness import Sameness
from .subset import IS_NATIVE, RuleNumber

Ids = tuple[int, ...]
# The mark of a piece that came out of a bag to a known position. To draw it is still a chance event, of one outcome.
_ALONE = -1
_MARKS_IN_A_BATCH = 2654435761


class Pieces:
    PRIMITIVES = (
        "draw",
        "draw_exactly",
        "fetch",
        "peek",
        "put",
        "put_across",
        "remove",
        "shuffle",
        "spare_among",
        "swap",
        "unveil",
        "zone_of",
        "zones_of",
    )

    def __init__(self, sameness: Sameness, chance: Chance, rules: Mapping[int, Callable[..., Any]]) -> None:
        self.chance, self.rules = chance, rules
        self.sameness, self.knowledge, self.layout = sameness, sameness.knowledge, sameness.layout
        self.names = sameness.naming.names
        # By pile: its `when empty` rule, and that rule's arguments.
        self.refills: dict[int, tuple[RuleNumber, Ids]] = {}
        layout, self.pile_owners = self.layout, self.layout.pile_owners
        self._piles_of: dict[int, list[int]] = {piece: [] for piece in layout.pieces}
        for pile, owner in self.pile_owners.items():
            self._piles_of.get(owner, []).append(pile)
        self._accepted = {pile: field.type.kind.ids for pile, (field, _) in layout.pile_fields.items()}
        self._open_piles = self._accepted.keys() - self.knowledge.secret_piles.keys()
        self._capacities = {
            pile: field.capacity for pile, (field, _) in layout.pile_fields.items() if field.capacity is not None
        }

    def starting_store(self) -> Store:
        layout, store = self.layout, list(self.layout.start)
        for piece, place in sorted(layout.components.homes.items()):
            store[layout.place + piece] = place
            store[place] += (piece,)
        for pile, (field, _) in layout.pile_fields.items():
            if field.shuffled:
                self.shuffle(store, pile)
        return store

    def put(self, store: Store, pieces: Ids, place: int, face_down: bool, under: bool, order: int) -> None:
        if IS_NATIVE and place in self.layout.masked:
            for piece in pieces:
                self.slide(store, piece, place)
        elif len(pieces) == 1 and not under:
            self._move_one(store, pieces[0], place, face_down)
        elif (
            place in self._open_piles
            and not face_down
            and len(pieces) == len(store[place])
            and sorted(pieces) == sorted(store[place])
        ):
            self._reorder(store, pieces, place)
        elif pieces:
            self._move(store, unique(pieces), place, face_down, under)
        if order != STAY_MIXED and place in self.knowledge.secret_piles:
            self._unmix(store, pieces, order)
        if place in self._capacities:
            self._check_capacity(store, place)

    def slide(self, store: Store, piece: int, zone: int) -> None:
        """Into a zone that holds bits."""
        at, bit = self.layout.place + piece, 1 << piece - self.layout.pieces.start
        if (source := store[at]) in self.layout.masked:
            store[source] ^= bit
        elif source is not None:
            self._lift(store, (piece,))
        store[at] = zone
        store[zone] |= bit

    def in_zone(self, store: Store, zone: int) -> Ids:
        """The native engine has its own, since a zone may hold bits there."""
        return store[zone]

    def _unmix(self, store: Store, pieces: Ids, order: int) -> None:
        """Pieces that were picked out of a bag are no longer part of it."""
        bag, marks = self.layout.bag, self.layout.marks
        for piece in dict.fromkeys(pieces):
            if (mark := store[bag + piece]) > 0:
                store[bag + piece] = _ALONE if order == IN_ORDER else order << 32 | mark % _MARKS_IN_A_BATCH
                store[marks] = max(store[marks], order)

    def _reorder(self, store: Store, pieces: Ids, pile: int) -> None:
        """`_move` for all the pieces of an open pile, back into it."""
        layout, store[pile] = self.layout, pieces
        for piece in pieces if layout.tracks_secrets else ():
            store[layout.known + piece], store[layout.bag + piece] = layout.everyone, 0

    def _move_one(self, store: Store, piece: int, place: int, face_down: bool, drawn: bool = False) -> None:
        """`_move` for one piece, which is nearly every move, with no loops and few calls."""
        layout, knowledge = self.layout, self.knowledge
        if IS_NATIVE and place in layout.masked:
            self.slide(store, piece, place)
            return
        source, accepted = store[layout.place + piece], self._accepted.get(place)
        if place >= layout.pieces.start and (
            not accepted or piece not in accepted or store[piece] or self._piles_of[piece]
        ):
            self._check_entry(store, (piece,), place)
        if layout.hideable:
            if (seen_there := 0 if face_down else knowledge.viewers_of[place]) is None:
                seen_there = knowledge.viewers(store, place)
            if seen_there == layout.everyone:
                store[layout.known + piece] = seen_there
            else:
                store[layout.known + piece] = knowledge.knowers(store, piece) | seen_there
                if not drawn and source in knowledge.secret_piles:
                    knowledge.leaving_unseen(store, (piece,), source, seen_there)
        if (layout.covers is not None and store[layout.covers + piece]) or (IS_NATIVE and source in layout.masked):
            self._lift(store, (piece,))
        elif source is not None:
            store[source] = taken_out(store[source], piece)
        store[layout.place + piece] = place
        if layout.tracks_secrets and place not in knowledge.secret_piles:
            store[layout.bag + piece] = 0
        contents: Ids = store[place]
        if accepted:
            store[place] = (*contents, piece)
        elif layout.hideable:
            store[place] = self._in_order(store, (*contents, piece)) if contents else (piece,)
        else:
            store[place] = slipped_in(contents, piece)

    def _move(self, store: Store, pieces: Ids, place: int, face_down: bool, under: bool) -> None:
        layout = self.layout
        if place >= layout.zones.stop and pieces:
            self._check_entry(store, pieces, place)
        if layout.hideable:
            self.knowledge.moving(store, pieces, place, face_down)
        self._lift(store, pieces)
        for piece in pieces:
            store[layout.place + piece] = place
        for piece in pieces if layout.tracks_secrets and place not in self.knowledge.secret_piles else ():
            store[layout.bag + piece] = 0
        contents = pieces + store[place] if under else store[place] + pieces
        store[place] = contents if place in layout.piles else self._in_order(store, contents)

    def _in_order(self, store: Store, pieces: Ids) -> Ids:
        """Declaration order. Face-down pieces come last, as they arrived, so that order tells nothing."""
        layout = self.layout
        if layout.hideable.isdisjoint(pieces):
            return tuple(sorted(pieces))
        last = layout.pieces.stop
        return tuple(sorted(pieces, key=lambda each: each if store[layout.known + each] == layout.everyone else last))

    def _lift(self, store: Store, pieces: Ids) -> None:
        """Takes them out of the places that list them, going through each place once. They are then in none."""
        base, covers = self.layout.place, self.layout.covers
        sources = [store[base + piece] for piece in pieces if store[base + piece] is not None]
        for piece in pieces:
            store[base + piece] = None
            if covers is not None:
                sources += store[covers + piece]
                store[covers + piece] = ()
        for place in unique(tuple(sources)):
            if IS_NATIVE and place in self.layout.masked:
                for piece in pieces:
                    store[place] &= ~(1 << piece - self.layout.pieces.start)
            else:
                store[place] = tuple([each for each in store[place] if store[base + each] is not None])

    def _check_entry(self, store: Store, pieces: Ids, place: int) -> None:
        if (accepted := self._accepted.get(place)) is not None:
            for piece in pieces:
                if piece not in accepted:
                    raise Fault("wrong-pile", f"{self.names[piece]} cannot go in {self._described(place)}.")
            # No circle can form if the pile is not a piece's.
            if self.pile_owners.get(place, -1) not in self.layout.pieces:
                return
        beneath: int | None = place
        for _ in range(STACK_HEIGHT):
            if beneath is None:
                return
            if beneath in pieces:
                raise Fault("wrong-pile", f"{self.names[beneath]} cannot be put on something that it carries.")
            beneath = self._beneath(store, beneath)
        raise Fault("too-large", f"Pieces can be stacked {STACK_HEIGHT} high.")

    def _described(self, pile: int) -> str:
        return f"{self.names[pile]}, {self.layout.pile_fields[pile][0].type.described}"

    def _beneath(self, store: Store, thing: int) -> int | None:
        return store[self.layout.place + thing] if thing in self.layout.pieces else self.pile_owners.get(thing)

    def _check_capacity(self, store: Store, place: int) -> None:
        if (held := len(store[place])) > (room := self._capacities[place]):
            raise Fault(
                "capacity",
                sentence(f"{self.names[place]} can hold {counted(room, 'piece')}, but this puts {held} there."),
                "Check that there is room first.",
            )

    def put_across(self, store: Store, pieces: Ids, zones: Ids) -> None:
        zones = tuple(dict.fromkeys(zones))
        if not zones:
            raise Fault("none", "There are no zones to put this across.")
        assert self.layout.covers is not None
        for piece in pieces:
            self._move_one(store, piece, zones[0], False)
            store[self.layout.covers + piece] = zones
            for zone in zones[1:]:
                store[zone] = self._in_order(store, (*store[zone], piece))

    def remove(self, store: Store, pieces: Ids) -> None:
        """Back to the box, with all that they carry. Nobody learns of a piece by its going."""
        layout = self.layout
        while pieces:
            for piece in pieces if layout.tracks_secrets else ():
                self._forget(store, piece)
            self._lift(store, pieces)
            carried: list[int] = []
            for piece in pieces:
                for place in (piece, *self._piles_of[piece]):
                    carried += store[place]
            pieces = unique(tuple(carried))

    def _forget(self, store: Store, piece: int) -> None:
        """Where it lay. Those who could see it there still know it."""
        store[self.layout.bag + piece], store[self.layout.known + piece] = 0, self.knowledge.knowers(store, piece)

    def swap(self, store: Store, first: int, second: int) -> None:
        """Each takes the other's place and, in a pile, its position and its bag."""
        layout, bag = self.layout, self.layout.bag
        if not layout.tracks_secrets:
            self._exchange(store, first, second)
            return
        marks = store[bag + second], store[bag + first]
        self._exchange(store, first, second)
        store[bag + first], store[bag + second] = marks
        for place in (store[layout.place + first], store[layout.place + second]):
            store[place] = with_bags_sorted(store[place], store, bag)

    def _exchange(self, store: Store, first: int, second: int) -> None:
        layout = self.layout
        moves = [(piece, store[layout.place + other]) for piece, other in ((first, second), (second, first))]
        if any(place is None for _, place in moves):
            raise Fault("none", "Only pieces in play can be swapped.")
        before = {place: store[place] for _, place in moves if place in layout.piles}
        for piece, place in moves:
            self._move_one(store, piece, place, False)
        for place, contents in before.items():
            store[place] = tuple([second if each == first else first if each == second else each for each in contents])

    def shuffle(self, store: Store, pile: int) -> None:
        store[pile] = pieces = tuple(sorted(store[pile]))
        mark = self.knowledge.mix(store, pieces, self.layout.everyone & ~self.knowledge.viewers(store, pile))
        for piece in pieces:
            store[self.layout.bag + piece] = mark

    def settle(self, machine: Machine, pile: int, depth: int) -> int:
        """The piece so far from the top. If it lies in a bag, chance decides now which one it is."""
        store, bag = machine.store, self.layout.bag
        contents: Ids = store[pile]
        at = len(contents) - 1 - depth
        if not (mark := store[bag + contents[at]] if self.layout.tracks_secrets else 0):
            return contents[at]
        mixed = [contents[at]] if mark == _ALONE else [each for each in contents if store[bag + each] == mark]
        mixed.sort()
        self.chance.pay(machine, 2 * len(contents))
        piece = self.chance.piece_among(machine, mixed, pile)
        if len(mixed) == len(contents) and not depth:
            mixed.remove(piece)
            store[pile], store[bag + piece] = (*mixed, piece), 0
        else:
            self._fix(store, pile, at, piece)
        return piece

    def _fix(self, store: Store, pile: int, at: int, piece: int) -> None:
        """It turns out to lie at this position of its bag."""
        contents = list(store[pile])
        contents[contents.index(piece)], contents[at] = contents[at], piece
        store[self.layout.bag + piece] = 0
        store[pile] = with_bags_sorted(tuple(contents), store, self.layout.bag)

    def unveil(self, machine: Machine, move: Move) -> Move:
        """A piece that was picked blind out of a bag, or out of the box, is any of those that looked like it."""
        store, among = machine.store, move.among
        blind = [
            at
            for at, rivals in enumerate(among)
            if isinstance(rivals, PieceRivals) and self._back(machine, move.values[at])
        ]
        if not blind:
            return move
        looks = self._looks(machine, move, blind)
        alike = [
            each for each in machine.moves if each.stage == move.stage and self._looks(machine, each, blind) == looks
        ]
        machine.steps -= 20 * len(machine.moves)
        found: list[tuple[int, int, int]] = []
        for at in blind:
            place, index = self.knowledge.position(store, move.values[at], machine.player)
            if len(pieces := sorted({each.values[at] for each in alike})) > 1:
                piece = self.chance.piece_among(machine, pieces, None if place < 0 else place)
                alike = [each for each in alike if each.values[at] == piece]
                found.append((place, index, piece))
        for place, index, piece in found:
            if place >= 0:
                self._fix(store, place, index, piece)
        return alike[0] if found else move

    def _back(self, machine: Machine, piece: int) -> tuple[Any, ...]:
        """All that the deciding seat can tell of a piece that it would pick blind. Empty for any other."""
        store, seat, knowledge = machine.store, machine.player, self.knowledge
        place, mark = store[self.layout.place + piece], store[self.layout.bag + piece]
        if (place is not None and mark <= 0) or knowledge.knows(store, piece, seat):
            return ()
        return place, mark, knowledge.families[piece], knowledge.could_be(store, piece, seat)

    def _looks(self, machine: Machine, move: Move, blind: list[int]) -> tuple[Any, ...]:
        """Two parameters may pick one and the same hidden piece."""
        seen = [self._back(machine, value) if at in blind else value for at, value in enumerate(move.values)]
        return *seen, *[move.values[a] == move.values[b] for a in blind for b in blind]

    def _has_any(self, machine: Machine, pile: int) -> bool:
        if not machine.store[pile] and pile in self.refills:
            rule, arguments = self.refills[pile]
            self.rules[rule](machine, machine.store, *arguments)
        return bool(machine.store[pile])

    def _other_than_the_top(self, machine: Machine, pile: int, end: int) -> int:
        store = machine.store
        if end == ops.BOTTOM:
            return self.settle(machine, pile, len(store[pile]) - 1)
        self.chance.pay(machine, 2 * len(store[pile]))
        piece = self.chance.piece_among(machine, sorted(store[pile]), pile)
        if self.layout.tracks_secrets:
            store[self.layout.bag + piece] = 0
        return piece

    def draw(self, machine: Machine, pile: int, amount: int, place: int, end: int, face_down: bool) -> Ids:
        drawn: list[int] = []
        store = machine.store
        while len(drawn) < amount and (store[pile] or self._has_any(machine, pile)):
            drawn.append(
                piece := self._other_than_the_top(machine, pile, end) if end else self.settle(machine, pile, 0)
            )
            self._move_one(store, piece, place, face_down, drawn=end != ops.ANYWHERE)
            self.chance.pay(machine, 30)
            if len(drawn) > COLLECTION_SIZE:
                too_many()
        if place in self._capacities:
            self._check_capacity(store, place)
        return tuple(drawn)

    def draw_exactly(self, machine: Machine, pile: int, amount: int, place: int, end: int, face_down: bool) -> Ids:
        drawn = self.draw(machine, pile, amount, place, end, face_down)
        if len(drawn) < amount:
            raise Fault("shortage", sentence(f"{self.names[pile]} runs out before all have been drawn."))
        return drawn

    def peek(self, machine: Machine, pile: int, amount: int) -> Ids:
        available = len(machine.store[pile]) if amount > 0 and self._has_any(machine, pile) else 0
        return tuple(self.settle(machine, pile, depth) for depth in range(min(amount, available)))

    def fetch(self, store: Store, row: int, amount: int, place: int) -> Ids:
        """For a scenario: copies from the box, then from shared, secret and open piles, then from the board."""
        layout, copies = self.layout, self.layout.components.rows[row]

        def reluctance(piece: int) -> int:
            now = store[layout.place + piece]
            if now is None or now not in layout.piles:
                return 0 if now is None else 4
            return 1 if now not in self.pile_owners else 2 if now in self.knowledge.secret_piles else 3

        free = [each for each in copies.ids if store[layout.place + each] != place or copies.copies == 1]
        if len(free) < amount:
            raise Fault("none", f"This needs {amount} more of {copies.name}, but only {len(free)} can be had.")
        return tuple(sorted(free, key=reluctance)[:amount])

    def spare_among(self, store: Store, pieces: Ids) -> Ids:
        return tuple([piece for piece in pieces if store[self.layout.place + piece] is None])

    def zone_of(self, store: Store, thing: int | None) -> int | None:
        layout = self.layout
        while thing is not None and thing >= layout.pieces.start:
            thing = store[layout.place + thing] if thing < layout.pieces.stop else self.pile_owners.get(thing)
        return thing

    def zones_of(self, store: Store, piece: int) -> Ids:
        zone = self.zone_of(store, piece)
        covered = () if self.layout.covers is None else store[self.layout.covers + piece]
        return covered or (() if zone is None else (zone,))
