"""Plays games between sets of weights, on either engine. An option's score is the sum of its weighted features."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from typing import Any

from ...analysis.reports.caveats import GOAL_PROGRESS
from ...dsl import operators as ops
from ...dsl.diagnostics import RuleError
from ...dsl.model.code import Choose
from ...dsl.model.rules import Action
from ...interpreter.position import Position
from ...interpreter.runtime.faults import is_at_a_limit
from ...interpreter.runtime.lazy import Table
from ...interpreter.runtime.luck import Luck
from ...interpreter.runtime.subset import RuleNumber, long_running, tidy
from .topics import Featured

WIN = 1_000
# While learning, an option that scores so much more than another is e times as likely.
TEMPERATURE = 1_000
# Slopes are whole numbers out of this.
ONE = 4_096
_FINE = 32
_ODDS = [round(65_536 * exp(-each / _FINE)) for each in range(12 * _FINE)]
# In hundredths: the decisions that are kept, if any are, and those that are then made at random.
_KEPT, _WHIM = 30, 5
# The places of an option's features, and their values.
Described = tuple[tuple[int, ...], tuple[int, ...]]
_BLANK: Described = ((), ())


@dataclass(frozen=True, slots=True)
class _Topic:
    rule: RuleNumber
    places: tuple[int, ...]
    parameters: int


@dataclass(slots=True)
class Terms:
    # The weights of the seat whose turn it is by the seed, and of the other seats.
    own: tuple[int, ...]
    rival: tuple[int, ...]
    # Which features to work out.
    wanted: tuple[bool, ...]
    cap: int
    # A team has one reward, and one slope.
    sides: int
    explores: bool = False
    gathers_positions: bool = False


class Matches:
    purpose = ()

    def __init__(self, featured: Featured) -> None:
        self.strategy, self.engine, self._places = featured.game.strategy, featured.game.engine, featured.places
        self.goals = [at for at, (name, _) in enumerate(self.strategy.measured) if name == GOAL_PROGRESS]
        self.has_goals = bool(self.goals)
        self._instinct = self.engine.number_of(self.engine.ruleset.instinct)
        self._of_actions = {each.id: self._topic(each) for each in self._places if isinstance(each, Action)}
        self._of_sites = Table(self._for_site, range(len(self.engine.image.sites)))

    def _topic(self, decision: Action | Choose) -> _Topic:
        rule = self.engine.number_of(self.engine.ruleset.preferences[decision])
        return _Topic(rule, self._places[decision], len(decision.parameters) if isinstance(decision, Action) else 0)

    def _for_site(self, number: int) -> _Topic | None:
        choice = self.engine.image.sites[number].choice
        return self._topic(choice) if choice and choice in self._places else None

    def described(self, state: Position, wanted: tuple[bool, ...]) -> list[Described]:
        """Each move. As in a strategy, declining is what the rest is measured against."""
        found, looker = [_BLANK] * len(state.moves), state.looker()
        if choice := state.site.choice:
            own: _Topic | None = self._of_sites[state.asked[0]]
            if own:
                known = (*state.asked[4], state.asked[3]) if choice.is_stepwise else state.asked[4]
                declined = (False,) if choice.form == "confirm" else (None,)
                for index, move in enumerate(state.moves):
                    if move.values and move.values != declined:
                        found[index] = own.places, self.engine.work_out(looker, own.rule, wanted, *known, *move.values)
        elif not state.site.staged:
            for index, move in enumerate(state.moves):
                if topic := self._of_actions.get(move.action):
                    later = (None,) * (topic.parameters - len(move.values))
                    values = self.engine.work_out(looker, topic.rule, wanted, state.asked[1], *move.values, *later)
                    found[index] = topic.places, values
        return found

    @long_running
    def play(self, terms: Terms, first: int, end: int) -> list[tuple[Any, ...]]:
        """For each game: its sides' rewards and slopes, and the decisions kept. One that goes wrong has no rewards."""
        games = list[tuple[Any, ...]]()
        for seed in range(first, end):
            slopes = [[0] * len(terms.own) for _ in range(terms.sides if terms.explores else 0)]
            kept, rewards = list[list[Described]](), list[int]()
            try:
                state = self._play_one(terms, seed, slopes, kept)
                rewards = [self._worth(state, seat, terms) for seat in range(terms.sides)]
            except RuleError as error:
                if is_at_a_limit(error):
                    raise
            games.append((rewards, slopes, kept))
        return games

    @long_running
    def _play_one(self, terms: Terms, seed: int, slopes: list[list[int]], kept: list[list[Described]]) -> Position:
        state, luck = Position(self.engine, seed), Luck(~seed)
        state.run(self.engine.first_frames)
        while state.outcome is None and state.decisions < terms.cap:
            tidy()
            index = 0
            if len(state.moves) > 1:
                # As any bot does, it decides on what its seat knows.
                sample = self.strategy.sampler.imagine(state, state.player, luck)
                options = self.described(sample, terms.wanted)
                side = state.player % terms.sides
                scores = _scores(options, terms.own if side == seed % terms.sides else terms.rival)
                if terms.explores:
                    index = _tried(options, scores, luck, slopes[side])
                else:
                    best = max(scores)
                    index = luck.choice([at for at, score in enumerate(scores) if score == best])
                if terms.gathers_positions and luck.is_within(_KEPT):
                    kept.append(options)
                # A whim now and then shows it the positions that another player would bring about.
                if terms.gathers_positions and luck.is_within(_WHIM):
                    index = luck.below(len(scores))
            state.play(index)
        return state

    def _worth(self, state: Position, seat: int, terms: Terms) -> int:
        """Until games are won, there is only the goals' progress to go by, or else how near the endings came."""
        outcome, worth = state.outcome, 0
        if outcome is not None and (outcome.tied or seat in outcome.winners):
            # Rivals that all share a victory have only drawn.
            worth = WIN // 2 if outcome.tied or len(outcome.winners) == terms.sides > 1 else WIN
        if self.has_goals:
            measures = self.strategy.measures(state)
            shares = [share for at in self.goals if (share := measures[at]) is not None]
            return worth or WIN * sum(shares) // (200 * max(len(shares), 1))
        if terms.sides == 1 and outcome is not None and not worth:
            # A team that always loses in the same way learns first to hold out.
            worth += WIN * state.decisions // (4 * terms.cap)
        if terms.explores or terms.sides == 1:
            standing = self.engine.work_out(state.looker(), self._instinct, self.strategy.players[seat])
            # At most a half either way, so that a won game is always worth a win, and no other is.
            nearness = max(min(standing, ops.WHOLE - 1), -ops.WHOLE) * WIN // (2 * ops.WHOLE)
            worth += max(nearness, 0) if worth == WIN else nearness
        return worth


def _scores(options: list[Described], weights: Sequence[int]) -> list[int]:
    scores = [0] * len(options)
    for index, (places, values) in enumerate(options):
        for at, value in enumerate(values):
            if value:
                scores[index] += value * weights[places[at]]
    return scores


def _tried(options: list[Described], scores: list[int], luck: Luck, slope: list[int]) -> int:
    """Picks by the odds that the scores give, and adds to `slope` how each weight would make that pick likelier."""
    best = max(scores)
    odds = [_ODDS[min((best - each) * _FINE // TEMPERATURE, len(_ODDS) - 1)] for each in scores]
    total = sum(odds)
    lot, picked = luck.below(total), 0
    while lot >= odds[picked]:
        lot -= odds[picked]
        picked += 1
    for index, (places, values) in enumerate(options):
        share = ONE * (index == picked) - (2 * ONE * odds[index] + total) // (2 * total)
        for at in range(len(values) if share else 0):
            slope[places[at]] += share * values[at]
    return picked
