"""Applies a ruleset's `strategy` and `measure` lines to a state. They see all of it, so a bot gives them a sample."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import Any

from ..dsl.diagnostics import RuleError
from ..dsl.model.code import Read, walk
from ..dsl.model.rules import Action, Measure
from .options import Move
from .position import Position
from .runtime.faults import is_at_a_limit
from .runtime.lazy import Table
from .runtime.luck import Luck
from .runtime.machine import Machine
from .runtime.subset import RuleNumber, long_running, tidy
from .sampling import Sampler

# Looking ahead costs a move for each option, so of many that tie only some are tried.
_MOST_TRIED = 40
# A seat that is behind would put off the end for ever, so after each so many decisions 1% more are made at random.
_PATIENCE = 100
# How a game stands for a seat: first whether it is lost, open or won, and then what the strategy makes of it.
Standing = tuple[int, int]
_LOST, _WON = (-1, 0), (1, 0)
# A style is the number of a way to play. This is the one of all the strategies that do not stand alone.
USUAL = 0


@dataclass(frozen=True, slots=True)
class _Preference:
    """For an action: how many parameters its rule takes, and how many of them must be chosen first."""

    rule: RuleNumber
    parameters: int = 0
    needed: int = 0
    # By how many are chosen: the rule that lists the next stage's moves.
    listings: tuple[RuleNumber | None, ...] = ()


@dataclass(frozen=True, slots=True)
class _Pursuit:
    style: int
    worth: RuleNumber
    nearness: RuleNumber


class Strategy:
    """It speaks of moves by their index in the state's `moves`."""

    def __init__(self, sampler: Sampler) -> None:
        engine, ruleset = sampler.engine, sampler.engine.ruleset
        self.engine, self.sampler, self.players = engine, sampler, engine.layout.players
        # By style.
        self.has_preferences = [each.has_preferences for each in ruleset.strategies]
        self.has_judge = [each.has_judge for each in ruleset.strategies]
        self.ever_prefers, self.ever_judges = any(self.has_preferences), any(self.has_judge)
        self._judge = ruleset.judge and engine.number_of(ruleset.judge)
        self._instinct = ruleset.instinct and engine.number_of(ruleset.instinct)
        self._by_instinct = [each.goes_by_instinct for each in ruleset.strategies]
        self.has_instinct = any(self._by_instinct)
        self._pursuits = [
            _Pursuit(each.style, engine.number_of(each.worth), engine.number_of(each.nearness))
            for each in ruleset.pursuits
        ]
        self.ever_pursues = bool(ruleset.pursuits)
        self._of_actions = {
            each.id: self._for_action(each) for each in ruleset.actions.values() if each in ruleset.preferences
        }
        self._of_sites = Table(self._for_site, range(len(engine.image.sites)))
        asked = [(each, things) for each in ruleset.measures for things in self._things_of(each)]
        # By name, and whose it is: a seat, the name of some other thing, or None for the whole game.
        self.measured = [(measure.name, self._owner(*things) if things else None) for measure, things in asked]
        self._measures = [(engine.number_of(each.routine), things) for each, things in asked]

    def _things_of(self, measure: Measure) -> list[tuple[int, ...]]:
        things = self.engine.ruleset.components.things
        return list(product(*(things(each.type.kind) for each in measure.routine.parameters)))

    def _owner(self, thing: int) -> int | str:
        return self.players.index(thing) if thing in self.players else self.engine.ruleset.components.rows[thing].name

    def prefers(self, style: int) -> bool:
        return self.ever_prefers and self.has_preferences[style]

    def judges(self, style: int) -> bool:
        return self.ever_judges and self.has_judge[style]

    def guides(self, style: int) -> bool:
        return self.prefers(style) or self.judges(style)

    def goes_by_instinct(self, style: int) -> bool:
        return self.has_instinct and self._by_instinct[style]

    def looks_ahead(self, style: int) -> bool:
        return self.judges(style) or self.goes_by_instinct(style)

    def _for_action(self, action: Action) -> _Preference:
        tally = self.engine.ruleset.preferences[action]
        read = {each.local for each in walk(tally.body) if isinstance(each, Read)}
        last = max((each.stage for each in action.parameters if each.local in read), default=0)
        needed = sum(each.stage <= last for each in action.parameters)
        stages = (each.stage for each in action.parameters[:needed])
        listings = tuple(self.engine.number_of((action, each)) if each else None for each in stages)
        return _Preference(self.engine.number_of(tally), len(action.parameters), needed, listings)

    def _for_site(self, number: int) -> _Preference | None:
        site = self.engine.image.sites[number]
        tally = site.choice and self.engine.ruleset.preferences.get(site.choice)
        return (
            _Preference(self.engine.number_of(tally)) if tally else site.staged and self._of_actions.get(site.staged.id)
        )

    @long_running
    def preferences(self, state: Position, style: int) -> list[int]:
        """How much each move is preferred. An action that asks in stages counts as its best completion."""
        own, looker = self._of_sites[state.asked[0]], state.looker()
        if choice := state.site.choice:
            scores = [0] * len(state.moves)
            if own:
                known = (*state.asked[4], state.asked[3]) if choice.is_stepwise else state.asked[4]
                # Declining, and picking no more, are what the rest is measured against.
                declined = (False,) if choice.form == "confirm" else (None,)
                for index, move in enumerate(state.moves):
                    if move.values and move.values != declined:
                        scores[index] = self.engine.work_out(looker, own.rule, style, *known, *move.values)
            return scores
        scores, earlier = [0] * len(state.moves), state.asked[2] if own else ()
        for index, move in enumerate(state.moves):
            if preference := own or self._of_actions.get(move.action):
                score = self._at_best(looker, preference, style, state.asked[1], earlier + move.values)
                scores[index] = score
        return scores

    @long_running
    def _at_best(self, looker: Machine, preference: _Preference, style: int, actor: int, given: tuple[Any, ...]) -> int:
        if len(given) >= preference.needed:
            later = (None,) * (preference.parameters - len(given)) if len(given) < preference.parameters else ()
            return self.engine.work_out(looker, preference.rule, style, actor, *given, *later)
        tidy()
        listing = preference.listings[len(given)]
        assert listing is not None
        moves: list[Move] = self.engine.work_out(looker, listing, actor, *given)
        best = 0
        for index, move in enumerate(moves):
            score = self._at_best(looker, preference, style, actor, given + move.values)
            best = max(best, score) if index else score
        return best

    def judge(self, state: Position, seat: int, style: int) -> Standing:
        if (outcome := state.outcome) and not outcome.truncated and not outcome.tied:
            return _WON if seat in outcome.winners else _LOST
        if self._judge is None:
            return 0, 0
        return 0, self.engine.work_out(state.looker(), self._judge, style, self.players[seat])

    def standing(self, state: Position, seat: int, style: int) -> Standing:
        """As `judge`, or with no strategy by how near the game's endings are."""
        if self._instinct is None or not self.goes_by_instinct(style) or state.outcome is not None:
            return self.judge(state, seat, style)
        try:
            return 0, self.engine.work_out(state.looker(), self._instinct, self.players[seat])
        except RuleError as error:
            if is_at_a_limit(error):
                raise
            # An ending's condition need make sense only where the rules ask it.
            return 0, 0

    @long_running
    def favourites(self, state: Position, style: int) -> list[int]:
        if not self.prefers(style) or len(state.moves) == 1:
            return list(range(len(state.moves)))
        scores = self.preferences(state, style)
        return _highest(scores)

    @long_running
    def considered(self, state: Position, luck: Luck, style: int) -> list[int]:
        """The preferences, with what each move does for the conditions that are pursued. That takes a look ahead."""
        scores = self.preferences(state, style)
        player = self.players[state.player]
        if self.ever_pursues:
            for at in range(len(self._pursuits)):
                pursuit: _Pursuit = self._pursuits[at]
                worth = self.engine.work_out(state.looker(), pursuit.worth, player) if pursuit.style == style else 0
                if worth:
                    self._pursue(state, luck, style, pursuit.nearness, worth, scores)
        return scores

    @long_running
    def _pursue(
        self, state: Position, luck: Luck, style: int, nearness: RuleNumber, worth: int, scores: list[int]
    ) -> None:
        player = self.players[state.player]
        before = self.engine.work_out(state.looker(), nearness, player)
        for index in luck.sample(list(range(len(scores))), _MOST_TRIED):
            onward = self._after(state, index, luck, style)
            if onward is not None:
                gain = self.engine.work_out(onward.looker(), nearness, player) - before
                scores[index] += worth if gain > 0 else -worth if gain < 0 else 0

    @long_running
    def pick(self, state: Position, luck: Luck, style: int) -> int:
        """The most preferred move and, of those that tie, the one that leads to the best position."""
        moves = list(range(len(state.moves)))
        if self.prefers(style) and len(moves) > 1:
            scores = self.considered(state, luck, style)
            moves = _highest(scores)
        if not self.looks_ahead(style) or len(moves) == 1:
            return luck.choice(moves)
        best, picked = _LOST, -1
        for index in luck.sample(moves, _MOST_TRIED):
            onward = self._after(state, index, luck, style)
            standing = _LOST if onward is None else self.standing(onward, state.player, style)
            if picked < 0 or standing > best:
                best, picked = standing, index
        return picked

    @long_running
    def _after(self, state: Position, index: int, luck: Luck, style: int) -> Position | None:
        """With the action's later stages chosen too. None if the rules rule out how the secrets were guessed."""
        tidy()
        onward = state.copy()
        try:
            onward.play(index)
            while onward.outcome is None and onward.site.staged:
                later = self.pick(onward, luck, style)
                onward.play(later)
        except RuleError as error:
            if not is_of_a_guess(error, state):
                raise
            return None
        return onward

    @long_running
    def greedy(self, state: Position, luck: Luck, style: int) -> int:
        """What the strategy picks on what the deciding seat knows."""
        if not (self.guides(style) or self.goes_by_instinct(style)) or len(state.moves) == 1:
            return luck.below(len(state.moves))
        if self.goes_by_instinct(style) and luck.is_within(state.decisions // _PATIENCE):
            return luck.below(len(state.moves))
        sample = self.sampler.imagine(state, state.player, luck)
        return self._pick_on(sample, luck, style)

    @long_running
    def greedy_among(self, state: Position, allowed: list[int], luck: Luck, style: int) -> int:
        sample = self.sampler.imagine(state, state.player, luck)
        sample.moves = [sample.moves[each] for each in allowed]
        picked = self._pick_on(sample, luck, style)
        return allowed[picked]

    @long_running
    def _pick_on(self, sample: Position, luck: Luck, style: int) -> int:
        try:
            return self.pick(sample, luck, style)
        except RuleError as error:
            if not is_of_a_guess(error, sample):
                raise
            return luck.below(len(sample.moves))

    def measures(self, state: Position) -> list[int | None]:
        """In the order of `measured`."""
        looker = state.looker()
        return [self.engine.work_out(looker, rule, *arguments) for rule, arguments in self._measures]


def _highest(scores: list[int]) -> list[int]:
    best = max(scores)
    return [index for index, score in enumerate(scores) if score == best]


def is_of_a_guess(error: RuleError, state: Position) -> bool:
    """Whether a fault met in looking ahead may be due only to how secrets were guessed. A limit is no such fault."""
    return state.engine.layout.secrecy.hides_anything and state.is_sample and not is_at_a_limit(error)
