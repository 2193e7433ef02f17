"""Answers that are kept from one decision to the next, with what is needed to tell that they still hold."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import repeat
from operator import itemgetter
from typing import Any

from .machine import Machine, Store

_KEPT_GROUPS, _KEPT_ANSWERS = 20_000, 100_000
_KEPT_BYTES, _TABLE_OVERHEAD = 10_000_000, 250
Zones = tuple[int, ...]
Pieces = tuple[int, ...]


class KeptGroup:
    """A group, with the slots that its flood read. Checking those costs far less than flooding again."""

    __slots__ = ("_parts", "checked_in", "read", "touched", "values", "zones")

    def __init__(self, store: Store, zones: Zones, touched: set[int], bases: Zones) -> None:
        self.zones, self.touched = zones, touched
        self.read = itemgetter(*(touched if bases == (0,) else [base + zone for zone in touched for base in bases]))
        self.values = self.read(store)
        # The memo in whose time it was last found to hold.
        self.checked_in: object = False
        self._parts: dict[tuple[int, int], Zones] = {}

    def without(self, gap: int, start: int, neighbours: Sequence[Zones]) -> Zones:
        """What can still be reached from `start` when one zone is taken out."""
        if part := self._parts.get((gap, start)):
            return part
        left, found = set(self.zones) - {gap, start}, [start]
        for zone in found:
            for other in neighbours[zone]:
                if other in left:
                    left.remove(other)
                    found.append(other)
        part = tuple(sorted(found))
        if len(self._parts) > _KEPT_GROUPS:
            self._parts.clear()
        self._parts.update(dict.fromkeys(zip(repeat(gap), (start,) if start == gap else part), part))
        return part


def keep_group(groups: dict[Any, KeptGroup], kept: KeptGroup, starts: Zones, captured: tuple[Any, ...]) -> None:
    """Under each zone that it is the group of, with what its condition captures."""
    if len(groups) > _KEPT_GROUPS:
        groups.clear()
    groups.update(dict.fromkeys([(zone, *captured) for zone in starts] if captured else starts, kept))


class Judgements:
    """A value's answers about lists of pieces, when they rest only on those pieces' own fields.

    Most pieces have their starting values, and then the list alone is the key.
    """

    def __init__(self, blocks: Sequence[tuple[int, range]], start: Store) -> None:
        """A block is a field's base in the store, with the pieces that have it."""
        self.blocks, self.start, self.answers = blocks, start, dict[Any, Any]()
        self._slices = [slice(base + ids.start, base + ids.stop) for base, ids in blocks]
        self._fields: list[list[Any]] = []
        self._changes: tuple[set[int], tuple[Any, ...]] = set(), ()

    def changes(self, machine: Machine) -> tuple[set[int], tuple[Any, ...]]:
        """The pieces that differ from their start, and how. While options are listed it is asked only once."""
        store, start = machine.store, self.start
        if (fields := [store[each] for each in self._slices]) != self._fields:
            changed = [(base, id) for base, ids in self.blocks for id in ids if store[base + id] != start[base + id]]
            how = tuple((base + id, store[base + id]) for base, id in changed)
            self._fields, self._changes = fields, ({id for _, id in changed}, how)
        if machine.memo is not None:
            machine.memo[self] = self._changes
        if len(self.answers) > _KEPT_ANSWERS:
            self.answers.clear()
        return self._changes


NO, YES = 1, 2


class Additions:
    """A value's answers about some pieces with one more, as when each card in a hand is tried on each heap.

    Each list has a table by piece, with 0 where the answer is not known. Copies that start alike share a likeness, and
    lists of alike pieces one table. Both hold only for pieces that have their starting values.
    """

    def __init__(self, likenesses: Sequence[int]) -> None:
        self.tables, self._by_likeness = dict[Pieces, bytearray](), dict[Pieces, bytearray]()
        self._likenesses, self._alike = likenesses, dict[int, list[int]]()
        for piece, likeness in enumerate(likenesses):
            self._alike.setdefault(likeness, []).append(piece)

    def table(self, pieces: Pieces) -> bytearray:
        if len(self.tables) * (len(self._likenesses) + _TABLE_OVERHEAD) > _KEPT_BYTES:
            self.tables.clear()
            self._by_likeness.clear()
        blank, alike = bytearray(len(self._likenesses)), tuple([self._likenesses[each] for each in pieces])
        table = self._by_likeness.setdefault(alike, blank) if len({*pieces}) == len(pieces) else blank
        self.tables[pieces] = table
        return table

    def note(self, pieces: Pieces, added: int, answer: bool) -> int:
        table, mark = self.tables.get(pieces) or self.table(pieces), YES if answer else NO
        for copy in self._alike[self._likenesses[added]]:
            table[copy] = mark
        return mark
