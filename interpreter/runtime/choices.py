"""Builds options: for actions, single choices, and each step of a subset or a share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations, starmap
from typing import Any

from ...dsl.model.types import Type
from ..options import Option, make_option
from .faults import out_of_steps
from .machine import Machine
from .naming import Naming
from .sameness import DONE, NO_CHOICE, Sameness

Items = tuple[Any, ...]
_DONE, _NO_CHOICE = make_option(DONE, (), ()), make_option(NO_CHOICE, (None,), ())
_REMEMBERED_OPTIONS = 50_000


class ActionOptions(dict[Any, Option]):
    """The options of one stage of an action, made once each.

    The key is the one value, or the values; or, where labels depend on the state, the values and then their labels.
    """

    def __init__(self, naming: Naming, action: str | None, types: list[Type], labelled: bool, more: bool) -> None:
        self.naming, self.action, self.types, self.labelled, self.more = naming, action, types, labelled, more
        self.entry = 0

    def __missing__(self, key: Any) -> Option:
        count = len(self.types)
        values: Items = key[:count] if self.labelled else (key,) if count == 1 else key
        labels = key[count:] if self.labelled else [None] * count
        words = tuple(
            label or self.naming.text(value, type)
            for label, value, type in zip(labels, values, self.types, strict=True)
        )
        label = ", ".join(words)
        if self.action:
            label = f"{self.action}({label}{', ...' * self.more})" if words else self.action
        if len(self) > _REMEMBERED_OPTIONS:
            self.clear()
        self[key] = option = make_option(label, values, words, self.action, self.entry)
        option.has_more = self.more
        return option


class MustAsk(list[Option]):
    """One option, which is asked although there is no other."""


def _single_option(value: Any, label: str) -> Option:
    return make_option(label, (value,), (label,))


class Choices:
    def __init__(self, sameness: Sameness) -> None:
        self.sameness = sameness
        self._options = lru_cache(maxsize=_REMEMBERED_OPTIONS, typed=True)(_single_option)

    def one(self, machine: Machine, seat: int, items: Sequence[Any], type: Type, picked: Items = ()) -> list[Option]:
        machine.steps -= 10 * len(items)
        pairs = self.sameness.distinct(machine.store, seat, items, type, picked)
        return list(starmap(self._options, pairs))

    def maybe(self, machine: Machine, seat: int, items: Items, type: Type) -> list[Option]:
        return [*self.one(machine, seat, items, type), _NO_CHOICE]

    def arrange(self, machine: Machine, seat: int, items: Items, type: Type, picked: Items) -> list[Option] | None:
        """None, here and below, when the choice is complete."""
        return self.one(machine, seat, without(items, picked), type) or None

    def share(
        self,
        machine: Machine,
        seat: int,
        items: Items,
        type: Type,
        picked: Items,
        amount: int,
        cap: Callable[[Any], int] | None,
    ) -> list[Option] | None:
        room = [item for item in items if cap is None or picked.count(item) < cap(item)]
        return self.one(machine, seat, room, type, picked) if room and len(picked) < amount else None

    def some(
        self,
        machine: Machine,
        seat: int,
        items: Items,
        type: Type,
        picked: Items,
        least: int,
        most: int,
        test: Callable[[Items], bool] | None,
    ) -> list[Option] | None:
        """A forced pick is made for the player only if all that follow it are forced too."""
        options = later = self._next_picks(machine, seat, items, type, picked, least, most, test)
        if not options or len(options) > 1 or (test is None and least >= min(most, len(items))):
            return options
        while later and len(later) == 1 and later[0].values:
            picked += later[0].values
            later = self._next_picks(machine, seat, items, type, picked, least, most, test)
        return MustAsk(options) if later and len(later) > 1 else options

    def _next_picks(
        self,
        machine: Machine,
        seat: int,
        items: Items,
        type: Type,
        picked: Items,
        least: int,
        most: int,
        test: Callable[[Items], bool] | None,
    ) -> list[Option] | None:
        """Only the items after which the choice can still be completed."""
        left, least = without(items, picked), min(least, len(items))
        may_stop = len(picked) >= least and (test is None or test(in_order(items, picked)))
        options = self.one(machine, seat, left, type) if len(picked) < most else []
        if test is not None:
            options = [
                each for each in options if _can_complete(machine, items, picked + each.values, least, most, test)
            ]
        if may_stop:
            return [*options, _DONE] if options or not picked else None
        # When everything left must be taken, the order is no decision.
        return options[:1] if least == len(items) else options


def _can_complete(
    machine: Machine, items: Items, picked: Items, least: int, most: int, test: Callable[[Items], bool]
) -> bool:
    left = without(items, picked)
    for size in range(max(least - len(picked), 0), min(most - len(picked), len(left)) + 1):
        for more in combinations(left, size):
            machine.steps -= 20 + 5 * len(items)
            if machine.steps < 0:
                out_of_steps()
            if test(in_order(items, picked + more)):
                return True
    return False


def without(items: Items, unwanted: Items) -> Items:
    """Takes out one item for each that is unwanted."""
    if not unwanted:
        return items
    if len(unwanted) < 8:
        left = list(items)
        for item in unwanted:
            if item in left:
                left.remove(item)
        return tuple(left)
    owed, kept = Counter(unwanted), list[Any]()
    for item in items:
        if owed[item] > 0:
            owed[item] -= 1
        else:
            kept.append(item)
    return tuple(kept)


def in_order(items: Items, picked: Items) -> Items:
    return tuple(sorted(picked, key=items.index))
