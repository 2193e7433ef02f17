"""The pieces that are far stronger or weaker than their peers, by what goes with winning and by what they do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import log
from statistics import median
from typing import NamedTuple

from ...dsl.model.types import Kind, Row
from ...interpreter.game import Game
from ..tallies import Tally
from .doings import Doings
from .explaining import FEWEST, is_team, users_and_rest
from .printed_numbers import Oddity, PrintedNumbers
from .statistics import Figures, difference, log_odds_ratio, paired_change

# By how much a piece's log odds ratio must surely pass its peers' median: to be named, or only to be tested.
_FAR_OUT, _SUSPECT, _FEWEST_PEERS, _MOST_TESTED = log(2.5), log(1.3), 5, 3
# What taking it out must surely do to its users' win rate.
_TESTED_CHANGE = 0.05
# Gives the games without a piece, paired with those with it. None if it cannot be taken out.
Test = Callable[[Row], Tally | None]


class _Suspect(NamedTuple):
    # How far it surely is from its peers.
    gap: float
    is_strong: bool
    row: Row


def odd_pieces(game: Game, tally: Tally, test: Test) -> Iterator[tuple[str, str, str]]:
    """Each as its kind, its name and a message."""
    printed, told = PrintedNumbers(game.ruleset), set[Row]()
    doings = Doings(game.ruleset, tally.explanation, printed)
    on_offer = [game.ruleset.components.rows[each] for each in sorted({row for row, _ in tally.explanation.offers})]
    certain = [*doings.idle(), *printed.outdone(on_offer)]
    potent = [*printed.far_ahead(doings.peers()), *doings.common_and_potent()]
    for row, is_strong, reason in (*certain, *_confirmed(game, tally, test, potent, on_offer)):
        if row not in told:
            told.add(row)
            kind, word = ("strong-piece", "strong") if is_strong else ("weak-piece", "weak")
            yield kind, row.name, f"{row.name} may be too {word}: {reason}."


def _confirmed(game: Game, tally: Tally, test: Test, potent: list[Oddity], on_offer: list[Row]) -> Iterator[Oddity]:
    """What one side alone uses can be tested by taking it out. What rivals share would be missed by all alike."""
    is_contest, tested = not is_team(tally, game.players), 0
    reasons, gaps = {each.row: each.reason for each in reversed(potent)}, _by_winning(game, tally, on_offer)
    others = sorted((each for each in gaps if each.row not in reasons), key=lambda each: -each.gap)
    for gap, is_strong, row in (*(_Suspect(0, True, row) for row in reasons), *others):
        seats, reason = _users(game, tally, row), reasons.get(row)
        if is_contest and len(seats) > 1:
            if reason:
                yield Oddity(row, True, f"{reason}. Every seat uses it, so taking it out would show nothing")
            elif gap >= _FAR_OUT and (effect := _going_with_it(game, tally, row)):
                change = f"its users' win rate is {effect['change']:+.0%}, far from others of its kind"
                yield Oddity(row, is_strong, f"{change}. That is a correlation")
        elif (tested := tested + 1) <= _MOST_TESTED and (less := test(row)):
            effect = paired_change(less.swings[min(seats), 1], less.swings[min(seats), -1], less.paired)
            if effect and (-effect["interval"][1] if is_strong else effect["interval"][0]) >= _TESTED_CHANGE:
                change = f"it out was tested, and changes its users' win rate by {effect['change']:+.0%}"
                yield Oddity(row, is_strong, f"{reason}. Taking {change}" if reason else f"taking {change}")


def _going_with_it(game: Game, tally: Tally, row: Row) -> Figures | None:
    effect = difference(users_and_rest(tally, game.players, row.id))
    return effect if effect and abs(effect["change"]) >= 2 * _TESTED_CHANGE else None


def _users(game: Game, tally: Tally, row: Row) -> tuple[int, ...]:
    uses = [games for (_, games), _ in users_and_rest(tally, game.players, row.id)]
    return tuple(seat for seat, times in enumerate(uses) if 4 * times >= max(uses))


def _by_winning(game: Game, tally: Tally, on_offer: list[Row]) -> Iterator[_Suspect]:
    """A piece is measured against the others of its kind that the same seats use."""
    groups = dict[tuple[Kind, tuple[int, ...]], list[tuple[Row, float, float]]]()
    for row in on_offer:
        strata, seats = users_and_rest(tally, game.players, row.id), _users(game, tally, row)
        if ratio := log_odds_ratio([strata[each] for each in seats], FEWEST):
            groups.setdefault((row.kind, seats), []).append((row, *ratio))
    for peers in groups.values():
        usual = median(ratio for _, ratio, _ in peers)
        for row, ratio, error in peers if len(peers) >= _FEWEST_PEERS else ():
            if (gap := abs(ratio - usual) - 2 * error) >= _SUSPECT:
                yield _Suspect(gap, ratio > usual, row)
