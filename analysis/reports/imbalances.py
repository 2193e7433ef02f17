"""The few figures that stand so far out that a designer should look at them first."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import log
from statistics import median
from typing import NamedTuple

from ...dsl.model.types import Kind, Row
from ...interpreter.game import Game
from ..tallies import Tally
from .caveats import GOAL_PROGRESS
from .explaining import FEWEST, is_team, users_and_rest
from .statistics import Figures, difference, log_odds_ratio, paired_change, wilson

# A seat's wins must surely pass its fair share by this much.
_SEAT_MARGIN = 0.1
# Random play must surely meet a team's goal this often, or win this part of a fair share from better bots.
_EASY_GOAL, _EASY_VICTORY = 0.5, 0.5
# A team that surely wins this often has too easy a time.
_EASY_GAME = 0.95
# By how much a piece's log odds ratio must surely pass its peers' median: to be named, or only to be tested.
_FAR_OUT, _SUSPECT, _FEWEST_PEERS, _MOST_TESTED = log(2.5), log(1.3), 5, 3
# What taking it out must surely do to its users' win rate.
_TESTED_CHANGE = 0.05
# Gives the games without a piece, paired with those with it. None if it cannot be taken out.
Test = Callable[[Row], Tally | None]


def imbalances(
    game: Game, seats: Sequence[str], tally: Tally, at_random: Mapping[int, Tally], test: Test
) -> list[Figures]:
    """`at_random` has the same games with `random` in one seat or, for a team, in all of them."""
    if is_team(tally, game.players):
        goals = {each["name"]: each for each in (*_sure_victory(tally), *_easy_goals(at_random[0]))}
        return [*goals.values(), *_odd_pieces(game, tally, test)]
    favoured = _favoured_seats(game, tally) if len(set(seats)) == 1 else ()
    return [*favoured, *_easy_victories(game, at_random), *_odd_pieces(game, tally, test)]


def _found(kind: str, name: str, message: str) -> Figures:
    return {"kind": kind, "name": name, "message": message}


def _surely(times: int, games: int) -> float:
    return (wilson(times, games) or [0])[0]


def _favoured_seats(game: Game, tally: Tally) -> Iterator[Figures]:
    wins = [tally.wins(seat) for seat in range(game.players)]
    for name, its in zip(game.player_names, wins, strict=True):
        if _surely(its, sum(wins)) >= 1 / game.players + _SEAT_MARGIN:
            share = f"{its / sum(wins):.0%} of the wins, where a fair share is {1 / game.players:.0%}"
            yield _found("favoured-seat", name, f"{name} is favoured: the seat has {share}.")


def _sure_victory(tally: Tally) -> Iterator[Figures]:
    if _surely(tally.wins(0), tally.finished) < _EASY_GAME:
        return
    met = [
        (str(goal), times)
        for (name, goal, share), times in tally.measures.items()
        if name == GOAL_PROGRESS and share >= 100
    ]
    won = [(ending.reason, times) for (ending, seat), times in tally.victories.items() if seat == 0]
    for name, times in met or won:
        if 2 * times > tally.finished:
            rates = (
                f"it is met in {times / tally.finished:.0%} of games, and {tally.wins(0) / tally.finished:.0%} are won"
            )
            yield _found("trivial-goal", name, f'"{name}" may be too easy: {rates}.')


def _easy_goals(tally: Tally) -> Iterator[Figures]:
    for (measure, goal, share), times in tally.measures.items():
        if measure == GOAL_PROGRESS and share >= 100 and _surely(times, tally.finished) >= _EASY_GOAL:
            message = f'The goal "{goal}" is trivial: random play meets it in {times / tally.finished:.0%} of games.'
            yield _found("trivial-goal", str(goal), message)
    for (ending, seat), times in tally.victories.items():
        if seat == 0 and _surely(times, tally.finished) >= _EASY_GOAL:
            message = f'The victory "{ending.reason}" is trivial: random play wins {times / tally.finished:.0%} by it.'
            yield _found("trivial-goal", ending.reason, message)


def _easy_victories(game: Game, at_random: Mapping[int, Tally]) -> Iterator[Figures]:
    told = set[str]()
    for seat, tally in at_random.items():
        for (ending, winner), times in tally.victories.most_common():
            is_easy = _surely(times, tally.finished) >= _EASY_VICTORY / game.players
            if winner == seat and is_easy and ending.reason not in told:
                told.add(ending.reason)
                rate = f"{game.player_names[seat]} wins {times / tally.finished:.0%} by it, playing at random"
                yield _found(
                    "trivial-goal", ending.reason, f'The victory "{ending.reason}" takes little skill: {rate}.'
                )


class _Suspect(NamedTuple):
    # How far it surely is from its peers.
    gap: float
    is_strong: bool
    row: Row
    seats: tuple[int, ...]


def _odd_pieces(game: Game, tally: Tally, test: Test) -> Iterator[Figures]:
    """What one side alone uses goes with the length of its games, so there a correlation is only a reason to test."""
    is_contest, tested = not is_team(tally, game.players), 0
    for gap, is_strong, row, seats in sorted(_suspects(game, tally), key=lambda each: -each.gap):
        kind, word = ("strong-piece", "too strong") if is_strong else ("weak-piece", "harmful")
        if is_contest and len(seats) > 1:
            if gap >= _FAR_OUT and (effect := difference(users_and_rest(tally, game.players, row.id))):
                change = f"its users' win rate is {effect['change']:+.0%}, far from others of its kind"
                yield _found(kind, row.name, f"{row.name} may be {word}: {change}. That is a correlation.")
        elif (tested := tested + 1) <= _MOST_TESTED and (less := test(row)):
            effect = paired_change(less.swings[min(seats), 1], less.swings[min(seats), -1], less.paired)
            if effect and (-effect["interval"][1] if is_strong else effect["interval"][0]) >= _TESTED_CHANGE:
                change = f"taking it out was tested, and changes its users' win rate by {effect['change']:+.0%}"
                yield _found(kind, row.name, f"{row.name} may be {word}: {change}.")


def _suspects(game: Game, tally: Tally) -> Iterator[_Suspect]:
    """A piece is measured against the others of its kind that the same seats use."""
    groups, rows = dict[tuple[Kind, tuple[int, ...]], list[tuple[Row, float, float]]](), game.ruleset.components.rows
    for row in (rows[each] for each in sorted({row for row, _ in tally.explanation.offers})):
        strata = users_and_rest(tally, game.players, row.id)
        uses = [games for (_, games), _ in strata]
        seats = tuple(seat for seat, times in enumerate(uses) if 4 * times >= max(uses))
        if ratio := log_odds_ratio([strata[each] for each in seats], FEWEST):
            groups.setdefault((row.kind, seats), []).append((row, *ratio))
    for (_, seats), peers in groups.items():
        usual = median(ratio for _, ratio, _ in peers)
        for row, ratio, error in peers if len(peers) >= _FEWEST_PEERS else ():
            if (gap := abs(ratio - usual) - 2 * error) >= _SUSPECT:
                yield _Suspect(gap, ratio > usual, row, seats)
