"""The few figures that stand so far out that a designer should look at them first."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from ...interpreter.game import Game
from ..tallies import Tally
from .caveats import GOAL_PROGRESS
from .explaining import is_team
from .odd_pieces import Tests, odd_pieces
from .statistics import Figures, wilson

# A seat's wins must surely pass its fair share by this much.
_SEAT_MARGIN = 0.1
# Random play must surely meet a team's goal this often, or win this part of a fair share from better bots.
_EASY_GOAL, _EASY_VICTORY = 0.5, 0.5
# A team that surely wins this often has too easy a time.
_EASY_GAME = 0.95


def imbalances(
    game: Game, seats: Sequence[str], tally: Tally, at_random: Mapping[int, Tally], tests: Tests
) -> list[Figures]:
    """`at_random` has the same games with `random` in one seat or, for a team, in all of them."""
    pieces = [_found(*each) for each in odd_pieces(game, tally, tests)]
    if is_team(tally, game):
        goals = {each["name"]: each for each in (*_sure_victory(tally), *_easy_goals(at_random[0]))}
        return [*goals.values(), *pieces]
    favoured = _favoured_seats(game, tally) if len(set(seats)) == 1 else ()
    return [*favoured, *_easy_victories(game, at_random), *pieces]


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
