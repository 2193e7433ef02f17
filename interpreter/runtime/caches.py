"""Answers that are kept from one decision to the next, with what is needed to tell that they still hold."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import repeat
from operator import itemgetter
from typing import Any

from .machine import Machine, Store

_KEPT_GROUPS = 20_000
Zones = tuple[int, ...]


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


class ResultsByFields:
    """A value's results, for as long as the tracked fields that it reads stand as they do."""

    def __init__(self, blocks: Sequence[slice]) -> None:
        self.blocks = blocks
        self.fields: list[list[Any]] = []
        self.results: dict[Any, Any] = {}

    def current(self, machine: Machine) -> dict[Any, Any]:
        """Looked up once while options are listed, since nothing changes meanwhile."""
        fields = [machine.store[each] for each in self.blocks]
        if fields != self.fields:
            self.fields, self.results = fields, {}
        if machine.memo is not None:
            machine.memo[self] = self.results
        return self.results
