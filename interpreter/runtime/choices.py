"""Lists the moves of a single choice, and of each step of a subset, an order or a share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from ...dsl.model.types import Type
from ..options import DECLINE, DONE, NO_CHOICE, Move, make_option
from .labels import Labels
from .machine import Machine
from .meter import Meter
from .moves import MoveTable
from .operations import distinct_picks, in_order, without
from .sameness import Sameness

Items = tuple[Any, ...]
# A function of the rules, which takes the machine, its store, some given values, and then what it is asked about.
Rule = Callable[..., Any]
_DONE, _NO_CHOICE = make_option(DONE, Move(-1, -1, ()), ()).move, make_option(NO_CHOICE, Move(-1, -1, (None,)), ()).move


_DECLINE = make_option(DECLINE, Move(-1, -1, ()), ()).move


class MustAsk(list[Move]):
    """One move, which is asked although there is no other."""


class Choices:
    PRIMITIVES = ("arrange", "distinct", "forced", "or_decline", "pick_maybe", "pick_one", "pick_some", "share")

    def __init__(self, sameness: Sameness, labels: Labels, tables: Sequence[MoveTable], meter: Meter) -> None:
        self.sameness, self.labels, self.tables, self.meter = sameness, labels, tables, meter

    def distinct(self, machine: Machine, seat: int, items: Items, type: Type, picked: Items = ()) -> Items:
        if type.form != "thing" and type.form != "number":
            for item in items:
                self.meter.pay_for_text(machine, self.sameness.naming.length(item, type))
        return self.sameness.distinct(machine.store, seat, items, type, picked)

    def pick_one(self, machine: Machine, stage: int, seat: int, items: Items, picked: Items = ()) -> list[Move]:
        table = self.tables[stage]
        self.meter.pay(machine, (10 + len(picked) // 8) * len(items))
        values = self.distinct(machine, seat, items, table.stage.types[0], picked)
        if type(values) is tuple:
            return [*map(table.__getitem__, values)]
        return [Move(stage, -1, (value,), (values,)) for value in values]

    def pick_maybe(self, machine: Machine, stage: int, seat: int, items: Items) -> list[Move]:
        return [*self.pick_one(machine, stage, seat, items), _NO_CHOICE]

    def or_decline(self, moves: list[Move]) -> list[Move]:
        return [*moves, _DECLINE]

    def forced(self, machine: Machine, move: Move, seat: int) -> None:
        assert machine.forced is not None
        machine.forced.append(self.labels.option(machine.store, seat, move))

    def arrange(self, machine: Machine, stage: int, seat: int, items: Items, picked: Items) -> list[Move] | None:
        """None, here and below, when the choice is complete."""
        return self.pick_one(machine, stage, seat, without(items, picked)) or None

    def share(
        self,
        machine: Machine,
        stage: int,
        seat: int,
        items: Items,
        picked: Items,
        amount: int,
        cap: Rule | None,
        given: Items,
    ) -> list[Move] | None:
        self.meter.pay(machine, len(picked) + len(items))
        times = Counter(picked)
        room = tuple([item for item in items if cap is None or times[item] < cap(machine, machine.store, *given, item)])
        return self.pick_one(machine, stage, seat, room, picked) if room and len(picked) < amount else None

    def pick_some(
        self,
        machine: Machine,
        stage: int,
        seat: int,
        items: Items,
        picked: Items,
        least: int,
        most: int,
        rule: Rule | None,
        given: Items,
    ) -> list[Move] | None:
        """A forced pick is made for the player only if all that follow it are forced too."""
        test = rule and partial(rule, machine, machine.store, *given)
        after = partial(self._next_picks, machine, stage, seat, items, min(least, len(items)), most, test)
        moves = later = after(picked)
        if not moves or len(moves) > 1 or (test is None and least >= min(most, len(items))):
            return moves
        while later and len(later) == 1 and later[0].values:
            later = after(picked := picked + later[0].values)
        return MustAsk(moves) if later and len(later) > 1 else moves

    def _next_picks(
        self,
        machine: Machine,
        stage: int,
        seat: int,
        items: Items,
        least: int,
        most: int,
        test: Rule | None,
        picked: Items,
    ) -> list[Move] | None:
        """Only the items after which the choice can still be completed."""
        may_stop = len(picked) >= least and (test is None or test(in_order(items, picked)))
        moves = self.pick_one(machine, stage, seat, without(items, picked)) if len(picked) < most else []
        if test is not None:
            moves = [
                each for each in moves if self._can_complete(machine, items, picked + each.values, least, most, test)
            ]
        if may_stop:
            return [*moves, _DONE] if moves or not picked else None
        # When everything left must be taken, the order is no decision.
        return moves[:1] if least == len(items) else moves

    def _can_complete(self, machine: Machine, items: Items, picked: Items, least: int, most: int, test: Rule) -> bool:
        left = without(items, picked)
        picks = combinations if len(set(left)) == len(left) else distinct_picks
        for size in range(max(least - len(picked), 0), min(most - len(picked), len(left)) + 1):
            for more in picks(left, size):
                self.meter.pay(machine, 20 + 5 * len(items))
                if test(in_order(items, picked + more)):
                    return True
        return False
