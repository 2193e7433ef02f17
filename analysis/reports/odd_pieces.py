"""The pieces that are far stronger or weaker than their peers, by what goes with winning and by what they do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import inf, log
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
# How many times the next a number must be: to be tested, or to be named though the bots make little of it.
_AHEAD, _GLARING = 2, 4
# What taking it out must surely do to its users' win rate.
_TESTED_CHANGE = 0.05


class Tests(NamedTuple):
    # The games without a piece, paired with those with it. None if it cannot be taken out.
    without: Callable[[Row], Tally | None]
    kept_from_the_first_seat: Callable[[Row], Tally]


class _Suspect(NamedTuple):
    # How far it surely is from its peers.
    gap: float
    is_strong: bool
    row: Row
    reason: str = ""


def odd_pieces(game: Game, tally: Tally, tests: Tests) -> Iterator[tuple[str, str, str]]:
    """Each as its kind, its name and a message."""
    printed, told, components = PrintedNumbers(game.ruleset), set[Row](), game.ruleset.components
    doings = Doings(game.ruleset, tally.explanation, printed)
    on_offer = [components.rows[each] for each in sorted({row for row, _ in tally.explanation.offers})]
    kinds = {each.kind for each in on_offer}
    in_play = [
        row
        for row in components.kinds["Piece"].all_rows
        if row.kind in kinds and (tally.present[row.id] or row in on_offer)
    ]
    peers = doings.peers()
    certain = [*doings.idle(), *printed.outdone(in_play)]
    potent = [*printed.far_ahead(peers, on_offer, _AHEAD), *doings.common_and_potent()]
    reasons = {each.row: each.reason for each in reversed(potent)}
    by_winning = sorted(_by_winning(game, tally, on_offer), key=lambda each: -each.gap)
    suspects = [
        *(_Suspect(inf, True, row, reason) for row, reason in reasons.items()),
        *(each for each in by_winning if each.row not in reasons),
    ]
    named, glaring = {each.row for each in certain}, printed.far_ahead(peers, on_offer, _GLARING)
    confirmed = _confirmed(game, tally, tests, [each for each in suspects if each.row not in named])
    for row, is_strong, reason in (*certain, *confirmed, *glaring):
        if row not in told:
            told.add(row)
            kind, word = ("strong-piece", "strong") if is_strong else ("weak-piece", "weak")
            yield kind, row.name, f"{row.name} may be too {word}: {reason}."


def _confirmed(game: Game, tally: Tally, tests: Tests, suspects: list[_Suspect]) -> Iterator[Oddity]:
    """What one side alone uses is taken out. What rivals share would be missed by all alike, so one does without it."""
    is_contest, tested = not is_team(tally, game), 0
    for suspect in suspects:
        seats = _users(game, tally, suspect.row)
        is_shared = is_contest and len(seats) > 1
        if (is_shared and suspect.gap < _FAR_OUT) or (tested := tested + 1) > _MOST_TESTED:
            continue
        found = _kept_from_one(game, tally, tests, suspect) if is_shared else _taken_out(tests, suspect, min(seats))
        if found:
            reason = f"{suspect.reason}. {found[0].upper()}{found[1:]}" if suspect.reason else found
            yield Oddity(suspect.row, suspect.is_strong, reason)


def _taken_out(tests: Tests, suspect: _Suspect, seat: int) -> str:
    less = tests.without(suspect.row)
    effect = less and paired_change(less.swings[seat, 1], less.swings[seat, -1], less.paired)
    if effect and _is_sure(effect, suspect, _TESTED_CHANGE):
        return f"taking it out was tested, and its users then win {_points(effect)}"
    return ""


def _kept_from_one(game: Game, tally: Tally, tests: Tests, suspect: _Suspect) -> str:
    less, row = tests.kept_from_the_first_seat(suspect.row), suspect.row
    before, after = (each.explanation.uses_by(row.id, 0) / max(each.finished, 1) for each in (tally, less))
    # A card that is dealt may have to be played.
    if 2 * after >= before:
        effect = difference(users_and_rest(tally, game, row.id))
        is_far = effect and abs(effect["change"]) >= 2 * _TESTED_CHANGE
        return f"those who use it win {_points(effect)}. That is only a correlation" if effect and is_far else ""
    effect = difference([((less.wins(0), less.finished), (tally.wins(0), tally.finished))])
    # A seat with fewer options does a little worse whatever it lacks.
    if effect and _is_sure(effect, suspect, _TESTED_CHANGE * (1 + suspect.is_strong)):
        return f"keeping it from one seat was tested, and that seat then wins {_points(effect)}"
    return ""


def _is_sure(effect: Figures, suspect: _Suspect, least: float) -> bool:
    return (-effect["interval"][1] if suspect.is_strong else effect["interval"][0]) >= least


def _points(effect: Figures) -> str:
    return f"{abs(effect['change']) * 100:.0f} {'more' if effect['change'] > 0 else 'fewer'} games in 100"


def _users(game: Game, tally: Tally, row: Row) -> tuple[int, ...]:
    uses = [games for (_, games), _ in users_and_rest(tally, game, row.id)]
    return tuple(seat for seat, times in enumerate(uses) if 4 * times >= max(uses))


def _by_winning(game: Game, tally: Tally, on_offer: list[Row]) -> Iterator[_Suspect]:
    """A piece is measured against the others of its kind that the same seats use."""
    groups = dict[tuple[Kind, tuple[int, ...]], list[tuple[Row, float, float]]]()
    for row in on_offer:
        strata, seats = users_and_rest(tally, game, row.id), _users(game, tally, row)
        if ratio := log_odds_ratio([strata[each] for each in seats], FEWEST):
            groups.setdefault((row.kind, seats), []).append((row, *ratio))
    for peers in groups.values():
        usual = median(ratio for _, ratio, _ in peers)
        for row, ratio, error in peers if len(peers) >= _FEWEST_PEERS else ():
            if (gap := abs(ratio - usual) - 2 * error) >= _SUSPECT:
                yield _Suspect(gap, ratio > usual, row)
