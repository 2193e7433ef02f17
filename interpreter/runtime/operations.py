"""The helpers that generated code calls by name and that need no particular game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, islice
from operator import itemgetter
from typing import Any, cast

from ...dsl.limits import CALL_DEPTH, COLLECTION_SIZE, LARGEST_NUMBER
from ..options import Outcome
from .faults import Fault, GameOver, overflow, runaway, too_many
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
        waiting += [cast(Items, item) for item in each if isinstance(item, tuple)]
    machine.steps -= size
    return items


def numbers(machine: Machine, first: int, last: int) -> Items:
    # A large number takes four times the memory of an item that is already there.
    machine.steps -= max(last - first + 1, 0) * (1 if 0 <= first <= last <= 256 else 4)
    return tuple(range(first, last + 1)) if last - first < COLLECTION_SIZE else too_many()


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

    def order(entry: Items) -> tuple[int, int, int]:
        rank, _, player, priority, _ = entry
        return -priority, -1 if player is None else (player - players.start - active) % len(players), rank

    if len(waiting) == 1 and waiting[0][4] == 1:
        return ((*waiting[0][:2], 1),)
    if sum([entry[4] for entry in waiting]) > 10 * COLLECTION_SIZE:
        too_many()
    return tuple([(entry[0], entry[1], nth + 1) for entry in sorted(waiting, key=order) for nth in range(entry[4])])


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
    return Outcome(seats, ranks, tuple(map(int, flags)), reason, tied=tied)


def ranked(keys: Sequence[Items], lowest_first: Sequence[bool], reason: str) -> GameOver:
    """`keys` holds, for each seat, what counts. The first of them is its score."""

    def beats(a: Items, b: Items) -> bool:
        return next(((x < y) == lowest for x, y, lowest in zip(a, b, lowest_first, strict=True) if x != y), False)

    def score(key: Any) -> int:
        return score(cast(Items, key)[0] if key else 0) if isinstance(key, tuple) else int(key)

    ranks = tuple(1 + sum(beats(other, own) for other in keys) for own in keys)
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
    return GameOver(Outcome(winners, ranks, tuple(score(own[0]) for own in keys), reason))


def unique(items: Items) -> Items:
    return tuple(dict.fromkeys(items))


def few_unique(items: Items) -> Items:
    found: list[Any] = []
    for each in items:
        if each not in found:
            found.append(each)
    return tuple(found)


def take(amount: int, items: Items) -> Items:
    return items[: max(amount, 0)]


def drop(amount: int, items: Items) -> Items:
    return items[max(amount, 0) :]


def flatten(lists: tuple[Items, ...]) -> Items:
    # One item past the limit is enough for the size check that follows to refuse it.
    return tuple(islice(chain.from_iterable(lists), COLLECTION_SIZE + 1))


def with_count(counts: Items, item: Any, times: int) -> Items:
    return tuple(sorted((*(each for each in counts if each != item), *repeated((item,), times))))


def distinct_picks(items: Items, amount: int) -> Iterator[Items]:
    """Each different way to pick so many, where equal items count as the same. The earliest items come first."""
    sorts = list(Counter(items).items())
    after = [*accumulate((times for _, times in reversed(sorts)), initial=0)][::-1]
    waiting: list[tuple[int, Items]] = [(0, ())] if 0 <= amount <= len(items) else []
    while waiting:
        at, picked = waiting.pop()
        if not (lacking := amount - len(picked)):
            yield picked
            continue
        item, times = sorts[at]
        counts = range(max(lacking - after[at + 1], 0), min(times, lacking) + 1)
        waiting += [(at + 1, picked + (item,) * count) for count in counts]


def handfuls(amount: int, goods: Items) -> tuple[Items, ...]:
    # One past the limit is enough for the size check that follows to refuse it.
    return tuple(islice(distinct_picks(goods, amount), COLLECTION_SIZE // max(amount, 1) + 1))


def turned(rows: tuple[Items, ...], quarters: int) -> tuple[Items, ...]:
    for _ in range(quarters % 4):
        rows = tuple(zip(*rows[::-1], strict=False))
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
    try:
        if len(picked) < 8:
            return tuple(sorted(picked, key=items.index))
        return tuple(sorted(picked, key={item: at for at, item in reversed(list(enumerate(items)))}.__getitem__))
    except (ValueError, KeyError):
        # Only a sample or a scenario can change the game in the middle of a choice.
        raise Fault("none", "Something that was picked is no longer on offer.") from None
