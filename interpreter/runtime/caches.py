"""Answers that are kept from one decision to the next, with what is needed to tell that they still hold."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any

from .machine import Machine, Store

_KEPT_GROUPS = 20_000
Zones = tuple[int, ...]


class Groups(dict[Any, tuple[Zones, Callable[[Store], Any], Any]]):
    """By zone, with what the condition captures: its group, and the slots that the flood read, with their values.

    Checking those slots costs far less than flooding again, and a move leaves most groups as they were.
    """

    def __init__(self, bases: Sequence[int]) -> None:
        self.bases = bases

    def keep(
        self, store: Store, group: Zones, touched: Iterable[int], starts: Zones, captured: tuple[Any, ...]
    ) -> None:
        if len(self) > _KEPT_GROUPS:
            self.clear()
        slots = touched if self.bases == [0] else [base + zone for zone in touched for base in self.bases]
        read = itemgetter(*slots)
        self.update(
            dict.fromkeys([(zone, *captured) for zone in starts] if captured else starts, (group, read, read(store)))
        )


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
