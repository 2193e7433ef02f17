"""Compares the numbers on pieces that compete for the same use, with their prices taken into account."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from ...dsl.model.call_graph import call_graph_of
from ...dsl.model.code import Constant, Member, walk
from ...dsl.model.rules import Cost
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import NUMBER, TEXT, Field, Row

_FEWEST_PEERS = 4
# Comparing every pair of a larger list would take long.
_MOST_COMPARED = 400


class Oddity(NamedTuple):
    row: Row
    is_strong: bool
    reason: str


class PrintedNumbers:
    def __init__(self, ruleset: Ruleset) -> None:
        costs = [gate.price for each in ruleset.actions.values() for gate in each.gates if isinstance(gate, Cost)]
        self._prices = {each.field for each in call_graph_of(ruleset).reach(costs) if isinstance(each, Member)}
        self._singled_out = _rows_with_rules(ruleset)

    def _printed(self, row: Row) -> list[Field]:
        return [each for each in row.kind.all_members.values() if each.role == "printed" and row.id in each.values]

    def _numbers(self, row: Row) -> dict[Field, int]:
        return {each: each.values[row.id] or 0 for each in self._printed(row) if each.type.present is NUMBER}

    def price_of(self, row: Row) -> int:
        return sum(number for field, number in self._numbers(row).items() if field in self._prices)

    def gifts_of(self, row: Row) -> dict[Field, int]:
        """Its numbers that are no price."""
        return {field: number for field, number in self._numbers(row).items() if field not in self._prices}

    def far_ahead(self, groups: Iterable[Sequence[Row]], on_offer: Sequence[Row], times: int) -> Iterator[Oddity]:
        """By so many `times` the next, and by as much. The dearest may well give the most."""
        for peers in (each for each in groups if len(each) >= _FEWEST_PEERS):
            gifts = {row: self.gifts_of(row) for row in peers}
            for field in dict.fromkeys(field for each in gifts.values() for field in each):
                *_, (next_most, _), (most, best) = sorted(
                    (gifts[row].get(field, 0), at) for at, row in enumerate(peers)
                )
                row = peers[best]
                is_dearest = all(self.price_of(row) > self.price_of(each) for each in on_offer if each is not row)
                if next_most > 0 and most >= max(times * next_most, next_most + times) and not is_dearest:
                    yield Oddity(row, True, f"it has {field.name} {most}, and no other in its place over {next_most}")

    def outdone(self, rows: Sequence[Row]) -> Iterator[Oddity]:
        """Of two that differ only in their numbers, the cheaper gives as much. The one in more such pairs is named."""
        priced = [each for each in rows if self._prices & self._numbers(each).keys()]
        pairs = [pair for pair in permutations(priced[:_MOST_COMPARED], 2) if self._outdoes(*pair)]
        times = Counter(row for pair in pairs for row in pair)
        for cheap, dear in pairs:
            if times[cheap] > times[dear]:
                yield Oddity(cheap, True, f"it costs less than {dear.name}, and gives at least as much")
            else:
                yield Oddity(dear, False, f"it costs more than {cheap.name}, and gives no more")

    def _outdoes(self, cheap: Row, dear: Row) -> bool:
        if cheap.kind is not dear.kind or self.price_of(cheap) >= self.price_of(dear) or dear in self._singled_out:
            return False
        its, theirs = self._numbers(cheap), self._numbers(dear)
        is_no_worse = all(
            its[each] <= theirs[each] if each in self._prices else its[each] >= theirs[each] for each in its
        )
        others = (each for each in self._printed(dear) if each.type.present not in (NUMBER, TEXT))
        are_alike = all(each.values[cheap.id] == each.values[dear.id] for each in others)
        return is_no_worse and are_alike and any(each > 0 for each in self.gifts_of(cheap).values())


def _rows_with_rules(ruleset: Ruleset) -> set[Row]:
    """Those that an ability or the rules of play name, and that may so be worth more than their numbers."""
    calls, rows, found = call_graph_of(ruleset), ruleset.components.rows, set[Row]()
    setup = set(calls.reach(ruleset.routines["Setup"].body if "Setup" in ruleset.routines else []))
    in_play = (each for each in calls.reach([*ruleset.routines["Play"].body, *ruleset.endings]) if each not in setup)
    for each in (*in_play, *walk(ability.holders for ability in ruleset.abilities.values())):
        item = each.type.inner[0] if isinstance(each, Constant) and each.type.form == "list" else None
        if isinstance(each, Constant) and (item or each.type).form in ("thing", "row"):
            ids: Sequence[int] = each.value if item else [each.value]
            named = {rows[id] for id in ids}
            found |= named if len(named) == 1 else set[Row]()
    return found
