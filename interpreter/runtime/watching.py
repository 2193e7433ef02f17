"""The guards of what is worked out for one seat's eyes. The machine's `player` is that seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ...dsl import operators as ops
from ...dsl.model.types import Field, Type
from ..layout import ANYTHING
from .knowledge import things_in
from .machine import ONLOOKER, Machine
from .pieces import Pieces


class Unseen(Exception):
    """The seat could not tell the answer to a question that was asked."""


class Watcher:
    PRIMITIVES = ("see_apart", "see_face", "see_field", "see_piece", "see_place")

    def __init__(self, pieces: Pieces) -> None:
        self.pieces, self.knowledge, self.layout = pieces, pieces.knowledge, pieces.layout

    def _is_hidden(self, machine: Machine, thing: int | None) -> bool:
        return thing is not None and not self.knowledge.knows(machine.store, thing, machine.player)

    def _same_for_all(
        self, machine: Machine, piece: int, answer: Callable[[int], object], among: tuple[int, ...] = ANYTHING
    ) -> None:
        """The answer must not depend on which of the pieces that look like this one it is."""
        assert machine.memo is not None
        if self not in machine.memo:
            machine.steps -= 20 * len(self.layout.pieces)
            pools = self.knowledge.pools(machine.store, machine.player)
            machine.memo[self] = {each: pool for pool in pools for each in pool}
        pool: list[int] = machine.memo[self][piece]
        machine.steps -= 5 * len(pool)
        if len({answer(each) for each in pool if self.knowledge.fits(each, among)}) > 1:
            raise Unseen

    def see_field(self, machine: Machine, field: Field, owner: int) -> int:
        if not self.knowledge.includes(self.knowledge.audience(machine.store, field, owner), machine.player):
            raise Unseen
        return owner

    def see_piece(self, machine: Machine, thing: int) -> int:
        if self._is_hidden(machine, thing):
            raise Unseen
        return thing

    def see_face(self, machine: Machine, thing: int, answers: range | Sequence[Any]) -> int:
        """`answers` are by id, or else the ids that say yes."""
        if self._is_hidden(machine, thing):
            is_kind, among = isinstance(answers, range), self.knowledge.could_be(machine.store, thing, machine.player)
            self._same_for_all(
                machine, thing, lambda each: each in answers if is_kind else answers[each : each + 1], among
            )
        return thing

    def see_place(self, machine: Machine, thing: int, question: ops.Operator) -> int:
        store, place = machine.store, self.layout.place
        answers: dict[ops.Operator, Callable[[int], object]] = {
            ops.EXISTS: lambda piece: store[place + piece] is None,
            ops.PLACE: lambda piece: store[place + piece],
            ops.HOLDER: lambda piece: self.layout.pile_owners.get(store[place + piece]),
            ops.ZONE: lambda piece: self.pieces.zone_of(store, piece),
            ops.ZONES: lambda piece: self.pieces.zones_of(store, piece),
            ops.COULD_BE: lambda piece: self.knowledge.could_be(store, piece, ONLOOKER),
            ops.CONTENTS: store.__getitem__,
        }
        if self._is_hidden(machine, thing):
            self._same_for_all(machine, thing, answers[question])
        return thing

    def see_apart(self, machine: Machine, values: tuple[Any, ...], type: Type) -> None:
        things = list(things_in(values, type))
        machine.steps -= 5 * len(things)
        if sum(self._is_hidden(machine, each) for each in things) > 1:
            raise Unseen
