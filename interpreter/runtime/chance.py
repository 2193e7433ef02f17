"""Chance events. Each takes the next number of the seed's sequence, unless a script fixes it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from ...dsl.limits import COLLECTION_SIZE
from ...dsl.model.types import NUMBER, Type
from .faults import Fault, counts_too_far
from .machine import Machine
from .meter import Meter
from .sameness import Sameness

_MASK = 2**64 - 1
_FACES = (1, 2, 3, 4, 5, 6)
_EVENT_STEPS = 20


def random_below(seed: int, counter: int, bound: int) -> int:
    """SplitMix64's output at a position in its sequence, scaled to the bound."""
    bits = (seed + counter * 0x9E3779B97F4A7C15) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return (bits ^ (bits >> 31)) * bound >> 64


def _index(machine: Machine, outcomes: Sequence[Any], type: Type, pile: int | None) -> int:
    """Of one of the outcomes, each as likely as the next."""
    index = None if machine.script is None else machine.script.choose(machine.store, outcomes, type, pile)
    machine.chances += 1
    machine.steps -= _EVENT_STEPS
    return random_below(machine.seed, machine.chances, len(outcomes)) if index is None else index


class Chance:
    """Of outcomes that are the same in every way, the first stands for all, so that a record can name it."""

    PRIMITIVES = ("random", "roll", "roll_die", "shuffled")

    def __init__(self, sameness: Sameness, meter: Meter) -> None:
        self.sameness, self.pay, self._piece = sameness, meter.pay, sameness.layout.components.kinds["Piece"].type

    def roll(self, machine: Machine, dice: int) -> tuple[int, ...]:
        if dice > COLLECTION_SIZE:
            counts_too_far("The dice of one roll can be")
        faces: list[int] = []
        for _ in range(dice):
            machine.history.append(~(index := _index(machine, _FACES, NUMBER, None)))
            faces.append(_FACES[index])
        self.pay(machine, dice * (dice > 0))
        return tuple(faces)

    def random(self, machine: Machine, faces: Sequence[Any], type: Type) -> Any:
        if not faces:
            raise Fault("none", "There is nothing to pick from at random.", "Check first with `if any ...`.")
        face, key = faces[_index(machine, faces, type, None)], self.sameness.key
        is_plain = not type.holds_things or self.sameness.layout.is_plain(type)
        self.pay(machine, len(faces) * (1 if is_plain else 20))
        if not is_plain:
            wanted = key(machine.store, face, type)
            face = next(each for each in faces if key(machine.store, each, type) == wanted)
        machine.history.append(~faces.index(face))
        return face

    def roll_die(self, machine: Machine, sides: int) -> int:
        if sides > COLLECTION_SIZE:
            counts_too_far("The sides of a die can be")
        if sides < 1:
            raise Fault("none", f"A die cannot have {sides} sides.")
        return self.random(machine, range(1, sides + 1), NUMBER)

    def shuffled(self, machine: Machine, items: Sequence[Any], type: Type) -> tuple[Any, ...]:
        left, order = list(items), list[Any]()
        while len(left) > 1:
            order.append(self.random(machine, tuple(left), type))
            left.remove(order[-1])
        return (*order, *left)

    def piece_among(self, machine: Machine, pieces: Sequence[int], pile: int | None) -> int:
        """The pieces are sorted, so a row's copies stand together."""
        index = _index(machine, pieces, self._piece, pile)
        piece = pieces[index]
        first = bisect_left(pieces, self.sameness.knowledge.row_ids[piece])
        while first < index and not self.sameness.are_alike(machine.store, pieces[first], piece):
            first += 1
            machine.steps -= _EVENT_STEPS
        machine.history.append(~first)
        return pieces[first]
