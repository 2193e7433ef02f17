"""Lists the moves of a single choice, and of each step of a subset, an order or a share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ...dsl.model.types import Type
from ..options import DECLINE, DONE, NO_CHOICE, Move, make_option
from .labels import Labels
from .machine import Machine
from .meter import Meter
from .moves import MoveTable
from .operations import Picks, in_order, times_in, without
from .sameness import Sameness
from .subset import Fixed

Items = tuple[Any, ...]
# A function of the rules, which takes the machine, its store, some given values, and then what it is asked about.
Rule = Callable[..., Any]
_DONE, _NO_CHOICE = make_option(DONE, Move(-1, -1, ()), ()).move, make_option(NO_CHOICE, Move(-1, -1, (None,)), ()).move


_DECLINE = make_option(DECLINE, Move(-1, -1, ()), ()).move


class MustAsk(list[Move]):
    """One move, which is asked although there is no other."""


@dataclass(slots=True)
class _Subset:
    """A choice of several. `given` is what its test takes before the picks."""

    seat: int
    items: Items
    least: int
    most: int
    given: Items


class Choices:
    PRIMITIVES = ("arrange", "distinct", "forced", "or_decline", "pick_maybe", "pick_one", "pick_some", "share")

    def __init__(self, sameness: Sameness, labels: Labels, tables: Sequence[MoveTable], meter: Meter) -> None:
        self.sameness, self.labels, self.tables, self.meter = sameness, labels, tables, meter

    def distinct(self, machine: Machine, seat: int, items: Items, type: Type, picked: Items = ()) -> Items:
        if type.form != "thing" and type.form != "number":
            for item in items:
                self.meter.pay_for_text(machine, self.sameness.naming.length(item, type))
        return self.sameness.distinct(machine.store, seat, items, type, picked)

    def pick_one(self, machine: Machine, stage: Fixed, seat: int, items: Items, picked: Items = ()) -> list[Move]:
        table = self.tables[stage]
        self.meter.pay(machine, (10 + len(picked) // 8) * len(items))
        values = self.distinct(machine, seat, items, table.stage.types[0], picked)
        if type(values) is tuple:
            return [table[value] for value in values]
        return [Move(stage, -1, (value,), (values,)) for value in values]

    def pick_maybe(self, machine: Machine, stage: Fixed, seat: int, items: Items) -> list[Move]:
        return [*self.pick_one(machine, stage, seat, items), _NO_CHOICE]

    def or_decline(self, moves: list[Move]) -> list[Move]:
        return [*moves, _DECLINE]

    def forced(self, machine: Machine, move: Move, seat: int) -> None:
        assert machine.forced is not None
        machine.forced.append(self.labels.option(machine.store, seat, move))

    def arrange(self, machine: Machine, stage: Fixed, seat: int, items: Items, picked: Items) -> list[Move] | None:
        """None, here and below, when the choice is complete."""
        return self.pick_one(machine, stage, seat, without(items, picked)) or None

    def share(
        self,
        machine: Machine,
        stage: Fixed,
        seat: int,
        items: Items,
        picked: Items,
        amount: int,
        cap: Rule | None,
        given: Items,
    ) -> list[Move] | None:
        self.meter.pay(machine, len(picked) + len(items))
        times, store = times_in(picked), machine.store
        room = tuple([item for item in items if cap is None or times.get(item, 0) < cap(machine, store, *given, item)])
        return self.pick_one(machine, stage, seat, room, picked) if room and len(picked) < amount else None

    def pick_some(
        self,
        machine: Machine,
        stage: Fixed,
        seat: int,
        items: Items,
        picked: Items,
        least: int,
        most: int,
        test: Rule | None,
        given: Items,
    ) -> list[Move] | None:
        """A forced pick is made for the player only if all that follow it are forced too."""
        subset = _Subset(seat, items, min(least, len(items)), most, given)
        moves = later = self._next_picks(machine, stage, subset, test, picked)
        if not moves or len(moves) > 1 or (test is None and least >= min(most, len(items))):
            return moves
        while later and len(later) == 1 and later[0].values:
            picked += later[0].values
            later = self._next_picks(machine, stage, subset, test, picked)
        return MustAsk(moves) if later and len(later) > 1 else moves

    def _next_picks(
        self, machine: Machine, stage: Fixed, subset: _Subset, test: Rule | None, picked: Items
    ) -> list[Move] | None:
        """Only the items after which the choice can still be completed."""
        may_stop = len(picked) >= subset.least and (test is None or _passes(machine, subset, test, picked))
        left = without(subset.items, picked)
        moves: list[Move] = self.pick_one(machine, stage, subset.seat, left) if len(picked) < subset.most else []
        if test is not None:
            moves = [each for each in moves if self._can_complete(machine, subset, test, picked + each.values)]
        if may_stop:
            return [*moves, _DONE] if moves or not picked else None
        # When everything left must be taken, the order is no decision.
        return moves[:1] if subset.least == len(subset.items) else moves

    def _can_complete(self, machine: Machine, subset: _Subset, test: Rule, picked: Items) -> bool:
        left = without(subset.items, picked)
        for size in range(max(subset.least - len(picked), 0), min(subset.most - len(picked), len(left)) + 1):
            picks = Picks(left if size else (), size)
            while (more := picks.next()) is not None:
                self.meter.pay(machine, 20 + 5 * len(subset.items))
                if _passes(machine, subset, test, picked + more):
                    return True
        return False


def _passes(machine: Machine, subset: _Subset, test: Rule, picked: Items) -> bool:
    return test(machine, machine.store, *subset.given, in_order(subset.items, picked))
