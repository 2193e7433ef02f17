"""Compares what the pieces that serve one action do when they are used."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Row
from ..explanations import Explanation
from ..footprints import BOARD, BOX, Change
from .printed_numbers import Oddity, PrintedNumbers

_FEWEST_USES, _FEWEST_PEERS = 20, 3
# As shares of a piece's uses: a change that it as good as never makes, sometimes makes, and often makes.
_NEVER, _SOMETIMES, _OFTEN = 0.01, 0.05, 0.2
# How far two pieces may differ in a change, as a share, and still make it alike.
_ALIKE = 0.2
# How many times the usual yield is potent.
_POTENT = 2


@dataclass
class _Doing:
    """For each change, the share of the uses that made it, and its mean size over them all."""

    uses: int
    shares: dict[Change, float]
    yields: dict[Change, float]

    def share(self, change: Change) -> float:
        return self.shares.get(change, 0)

    def yield_of(self, change: Change) -> float:
        return self.yields.get(change, 0)


class Doings:
    def __init__(self, ruleset: Ruleset, told: Explanation, printed: PrintedNumbers) -> None:
        self._printed, rows = printed, ruleset.components.rows
        # By the way of use, and whether the uses stood alone.
        self._ways = dict[tuple[str | int, bool], dict[Row, _Doing]]()
        for key in sorted(
            (each for each in told.changes if not each.change), key=lambda each: (str(each.way), *each[1:3])
        ):
            self._ways.setdefault(key[:2], {})[rows[key.row]] = _Doing(told.changes[key], {}, {})
        for key, times in told.changes.items():
            if key.change:
                doing = self._ways[key[:2]][rows[key.row]]
                doing.shares[key.change], doing.yields[key.change] = times / doing.uses, told.sizes[key] / doing.uses

    def peers(self) -> list[list[Row]]:
        """The rows that were used in each way."""
        groups = dict[str | int, dict[Row, _Doing]]()
        for (way, _), rows in self._ways.items():
            groups.setdefault(way, {}).update(rows)
        return [[*each] for each in groups.values()]

    def _compared(self) -> Iterator[tuple[str, Row, _Doing, list[_Doing]]]:
        for (way, _), rows in self._ways.items():
            known = {row: each for row, each in rows.items() if each.uses >= _FEWEST_USES}
            for row, its in known.items() if len(known) > _FEWEST_PEERS else ():
                where = f"in {way}" if isinstance(way, str) else "when picked"
                yield where, row, its, [each for each in known.values() if each is not its]

    def idle(self) -> Iterator[Oddity]:
        """It does only what comes with the action, such as paying for it, and nearly all the others do more."""
        compared = [(*each, _does_its_own(*each[2:])) for each in self._compared()]
        busy = {(where, row) for where, row, _, _, is_busy in compared if is_busy}
        for where, row, its, peers, is_busy in compared:
            more = sum(any(each.share(it) >= _OFTEN and its.share(it) < _NEVER for it in each.shares) for each in peers)
            has_other_uses = any(other is row and elsewhere != where for elsewhere, other in busy)
            if 4 * more >= 3 * len(peers) and not (is_busy or has_other_uses or self._may_count(row, its)):
                yield Oddity(row, False, f"in {its.uses:,} uses {where} it did nothing that the others do not all do")

    def _may_count(self, row: Row, its: _Doing) -> bool:
        """Whether it could matter later, from where it lies."""
        places = {each.name for each in its.shares if each.how == "goes"}
        return BOARD in places or (bool(places - {BOX}) and any(self._printed.gifts_of(row).values()))

    def common_and_potent(self) -> Iterator[Oddity]:
        """What is strong is usually rare or dear."""
        for where, row, its, peers in self._compared():
            for change in sorted(each for each in its.yields if each.how == "rises"):
                usual, own = median(each.yield_of(change) for each in peers), its.yield_of(change)
                if usual >= _OFTEN and own >= _POTENT * usual and its.uses > sum(each.uses for each in peers):
                    does = f"adds {own:.1f} to {change.name} where the others add {usual:.1f}"
                    yield Oddity(row, True, f"it is used {where} more than all the others together, and {does}")


def _does_its_own(its: _Doing, peers: list[_Doing]) -> bool:
    def is_usual(change: Change) -> bool:
        # Prices differ, and to pay one is to do nothing.
        if change.how == "falls" and all(each.share(change) >= 1 - _SOMETIMES for each in peers):
            return True
        size = its.yields[change] / its.shares[change]
        alike = (
            abs(each.share(change) - its.share(change)) <= _ALIKE
            and abs(each.yield_of(change) - size * each.share(change)) <= _ALIKE * size * each.share(change)
            for each in peers
            if each.share(change)
        )
        return 2 * sum(alike) > len(peers)

    return not all(is_usual(change) for change, share in its.shares.items() if share >= _SOMETIMES)
