"""The helpers that generated code calls by name and that need no particular game."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

from ...dsl.limits import CALL_DEPTH, COLLECTION_SIZE, LARGEST_NUMBER
from ..options import Outcome
from .faults import Fault, GameOver, counts_too_far, overflow, runaway, too_many
from .machine import Machine

Items = tuple[Any, ...]
_FIRST, _SECOND = itemgetter(0), itemgetter(1)


def checked(number: int) -> int:
    return number if -LARGEST_NUMBER <= number <= LARGEST_NUMBER else overflow()


def size_of(value: Any) -> int:
    """The items of a value, at every depth."""
    if value.__class__ is not tuple:
        return 0
    size, waiting = 0, [value]
    for items in waiting:
        size += len(items)
        for item in items:
            if item.__class__ is tuple:
                waiting.append(item)
    return size


def repeated(items: Items, times: int) -> Items:
    return items * times if len(items) * times <= COLLECTION_SIZE else too_many()


def sized_lists(machine: Machine, lists: tuple[Items, ...]) -> Items:
    size = len(lists) + sum(map(len, lists))
    machine.steps -= size
    return lists if size <= COLLECTION_SIZE else too_many()


def sized_deeply(machine: Machine, items: Items) -> Items:
    """For any nesting of collections, whose sizes multiply."""
    size, waiting = 0, [items]
    for each in waiting:
        size += len(each)
        if size > COLLECTION_SIZE:
            too_many()
        waiting += [item for item in each if item.__class__ is tuple]
    machine.steps -= size
    return items


def numbers(machine: Machine, first: int, last: int) -> Items:
    if last - first >= COLLECTION_SIZE:
        counts_too_far("The numbers of a range, or the rounds of a `repeat`, can be")
    # A large number takes four times the memory of an item that is already there.
    machine.steps -= max(last - first + 1, 0) * (1 if 0 <= first <= last <= 256 else 4)
    return tuple(range(first, last + 1))


def lookup(entries: Items, key: Any) -> Any:
    for each, value in entries:
        if each == key:
            return value
    return None


def to_map(entries: Items) -> Items:
    return tuple(sorted(dict(entries).items(), key=_FIRST))


def sorted_by(pairs: Items) -> Items:
    return tuple(map(_SECOND, sorted(pairs, key=_FIRST)))


def grouped_by(pairs: Items) -> Items:
    groups: dict[Any, list[Any]] = {}
    for key, item in pairs:
        groups.setdefault(key, []).append(item)
    return tuple(tuple(group) for group in groups.values())


def best_by(pairs: Items, best: Callable[..., Any]) -> Items:
    top = best([key for key, _ in pairs], default=None)
    return tuple(item for key, item in pairs if key == top)


def times_granted(grants: Items, ability: int, owner: int) -> int:
    times = 0
    for grant in grants:
        if grant[0] == ability and grant[1] == owner:
            times += 1
    return times


def with_grantees(holders: Items, grants: Items, ability: int, kind: range) -> Items:
    for grant in grants:
        if grant[0] == ability:
            return tuple(sorted({*holders, *[each[1] for each in grants if each[0] == ability and each[1] in kind]}))
    return holders


def revoked(grants: Items, ability: int, owners: Items) -> Items:
    return tuple(grant for grant in grants if grant[0] != ability or grant[1] not in owners)


def expired(grants: Items, moment: int, actor: int | None) -> Items:
    return tuple(grant for grant in grants if grant[3] != moment or grant[4] not in (None, actor))


def in_turn(waiting: Items, active: int, players: range) -> Items:
    """Listeners by priority, then by seat from the active one (those with no seat first), then by name.

    Each is given as (rank, owner, player, priority, times held), and comes back as (rank, owner, which firing).
    """
    if len(waiting) == 1 and waiting[0][4] == 1:
        return ((*waiting[0][:2], 1),)
    if sum([entry[4] for entry in waiting]) > 10 * COLLECTION_SIZE:
        too_many()
    order = sorted(
        waiting,
        key=lambda each: (
            -each[3],
            -1 if each[2] is None else (each[2] - players.start - active) % len(players),
            each[0],
        ),
    )
    return tuple([(entry[0], entry[1], nth + 1) for entry in order for nth in range(entry[4])])


def guarded(rule: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a rule that can lead back to itself."""

    def counting(machine: Machine, *arguments: Any) -> Any:
        machine.depth += 1
        if machine.depth > CALL_DEPTH:
            raise runaway()
        result = rule(machine, *arguments)
        machine.depth -= 1
        return result

    return counting


def won(winners: Items, players: range, reason: str, tied: bool = False) -> GameOver:
    return GameOver(_outcome(winners, players, reason, tied))


@lru_cache(maxsize=256)
def _outcome(winners: Items, players: range, reason: str, tied: bool) -> Outcome:
    flags = [player in winners for player in players]
    ranks = tuple([1 if flag else 1 + sum(flags) for flag in flags])
    seats = tuple([seat for seat, flag in enumerate(flags) if flag])
    return Outcome(seats, ranks, tuple([int(flag) for flag in flags]), reason, tied=tied)


def ranked(keys: Sequence[Items], lowest_first: Sequence[bool], reason: str) -> GameOver:
    """`keys` holds, for each seat, what counts. The first of them is its score."""
    ranks = tuple([1 + sum(_beats(other, own, lowest_first) for other in keys) for own in keys])
    winners = tuple([seat for seat, rank in enumerate(ranks) if rank == 1])
    return GameOver(Outcome(winners, ranks, tuple([_score(own[0]) for own in keys]), reason))


def _beats(a: Items, b: Items, lowest_first: Sequence[bool]) -> bool:
    return next(((x < y) == lowest for x, y, lowest in zip(a, b, lowest_first, strict=True) if x != y), False)


def _score(key: Any) -> int:
    return _score(key[0] if key else 0) if key.__class__ is tuple else int(key)


def unique(items: Items) -> Items:
    return tuple(dict.fromkeys(items))


def few_unique(items: Items) -> Items:
    found: list[Any] = []
    for each in items:
        if each not in found:
            found.append(each)
    return tuple(found)


def taken_out(ids: tuple[int, ...], id: int) -> tuple[int, ...]:
    """It is there once."""
    return ids[:-1] if ids[-1] == id else (*ids[: (at := ids.index(id))], *ids[at + 1 :])


def slipped_in(ids: tuple[int, ...], id: int) -> tuple[int, ...]:
    """They are in ascending order."""
    return (*ids[: (gap := bisect_left(ids, id))], id, *ids[gap:]) if ids else (id,)


def take(amount: int, items: Items) -> Items:
    return items[: max(amount, 0)]


def drop(amount: int, items: Items) -> Items:
    return items[max(amount, 0) :]


def flatten(lists: tuple[Items, ...]) -> Items:
    if sum(map(len, lists)) > COLLECTION_SIZE:
        too_many()
    return tuple([item for each in lists for item in each])


def with_count(counts: Items, item: Any, times: int) -> Items:
    return tuple(sorted((*(each for each in counts if each != item), *repeated((item,), times))))


def times_in(items: Items) -> dict[Any, int]:
    times: dict[Any, int] = {}
    for item in items:
        times[item] = times.get(item, 0) + 1
    return times


class Picks:
    """Each different way to pick so many, where equal items count as the same. The earliest items come first."""

    __slots__ = ("_amount", "_sorts", "_waiting")
    _amount: int
    # Each item, how many there are of it, and how many there are of those after it.
    _sorts: list[tuple[Any, int, int]]
    _waiting: list[tuple[int, Items]]

    def __init__(self, items: Items, amount: int) -> None:
        self._amount, self._sorts, after = amount, [], len(items)
        for item, times in times_in(items).items():
            after -= times
            self._sorts.append((item, times, after))
        self._waiting = [(0, ())] if 0 <= amount <= len(items) else []

    def next(self) -> Items | None:
        while self._waiting:
            at, picked = self._waiting.pop()
            if not (lacking := self._amount - len(picked)):
                return picked
            item, times, after = self._sorts[at]
            for count in range(max(lacking - after, 0), min(times, lacking) + 1):
                self._waiting.append((at + 1, picked + (item,) * count))
        return None


def handfuls(amount: int, goods: Items) -> tuple[Items, ...]:
    picks, found = Picks(goods, amount), list[Items]()
    # One past the limit is enough for the size check that follows to refuse it.
    while len(found) <= COLLECTION_SIZE // max(amount, 1) and (picked := picks.next()) is not None:
        found.append(picked)
    return tuple(found)


def turned(rows: tuple[Items, ...], quarters: int) -> tuple[Items, ...]:
    for _ in range(quarters % 4):
        width = min(map(len, rows), default=0)
        rows = tuple([tuple([row[column] for row in reversed(rows)]) for column in range(width)])
    return rows


def position(item: Any, items: Items) -> int | None:
    return items.index(item) + 1 if item in items else None


def starting_from(item: Any, items: Items) -> Items:
    at = items.index(item) if item in items else 0
    return items[at:] + items[:at]


def without(items: Items, unwanted: Items) -> Items:
    """Takes out one item for each that is unwanted."""
    if not unwanted:
        return items
    if len(unwanted) < 8:
        return without_few(items, unwanted)
    owed, kept = times_in(unwanted), list[Any]()
    for item in items:
        if owed.get(item):
            owed[item] -= 1
        else:
            kept.append(item)
    return tuple(kept)


def without_few(items: Items, unwanted: Items) -> Items:
    left = list(items)
    for item in unwanted:
        if item in left:
            left.remove(item)
    return tuple(left)


def in_order(items: Items, picked: Items) -> Items:
    if len(picked) < 8:
        places = [items.index(each) for each in picked if each in items]
    else:
        firsts = {items[at]: at for at in reversed(range(len(items)))}
        places = [firsts[each] for each in picked if each in firsts]
    if len(places) < len(picked):
        # Only a sample or a scenario can change the game in the middle of a choice.
        raise Fault("none", "Something that was picked is no longer on offer.")
    places.sort()
    return tuple([items[at] for at in places])
