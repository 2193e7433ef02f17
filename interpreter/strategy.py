"""Applies a ruleset's `strategy` and `measure` lines to a state. They see all of it, so a bot gives them a sample."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..dsl.diagnostics import RuleError
from ..dsl.model.code import Read, walk
from ..dsl.model.rules import Action
from .position import Position
from .runtime.faults import is_at_a_limit
from .runtime.lazy import Table
from .runtime.luck import Luck
from .runtime.machine import Machine
from .runtime.subset import RuleNumber, long_running, tidy
from .sampling import Sampler

# Looking ahead costs a move for each option, so of many that tie only some are tried.
_MOST_TRIED = 40
# How a game stands for a seat: first whether it is lost, open or won, and then what the strategy makes of it.
Standing = tuple[int, int]
_LOST, _WON = (-1, 0), (1, 0)


@dataclass(frozen=True, slots=True)
class _Preference:
    """For an action: how many parameters its rule takes, and how many of them must be chosen first."""

    rule: RuleNumber
    parameters: int = 0
    needed: int = 0


class Strategy:
    """It speaks of moves by their index in the state's `moves`."""

    def __init__(self, sampler: Sampler) -> None:
        engine, ruleset = sampler.engine, sampler.engine.ruleset
        self.engine, self.sampler, self.players = engine, sampler, engine.layout.players
        self.has_preferences, self.has_judge = bool(ruleset.preferences), ruleset.judge is not None
        self._judge = ruleset.judge and engine.number_of(ruleset.judge)
        self._of_actions = {
            each.id: self._for_action(each) for each in ruleset.actions.values() if each in ruleset.preferences
        }
        self._of_sites = Table(self._for_site, range(len(engine.image.sites)))
        asked = [
            (each, seat)
            for each in ruleset.measures
            for seat in (range(len(self.players)) if each.routine.parameters else [None])
        ]
        # By name and seat. The seat is None for a measure of the whole game.
        self.measured = [(measure.name, seat) for measure, seat in asked]
        self._measures = [
            (engine.number_of(each.routine), () if seat is None else (self.players[seat],)) for each, seat in asked
        ]

    def _for_action(self, action: Action) -> _Preference:
        tally = self.engine.ruleset.preferences[action]
        read = {each.local for each in walk(tally.body) if isinstance(each, Read)}
        last = max((each.stage for each in action.parameters if each.local in read), default=0)
        needed = sum(each.stage <= last for each in action.parameters)
        return _Preference(self.engine.number_of(tally), len(action.parameters), needed)

    def _for_site(self, number: int) -> _Preference | None:
        site = self.engine.image.sites[number]
        tally = site.choice and self.engine.ruleset.preferences.get(site.choice)
        return (
            _Preference(self.engine.number_of(tally)) if tally else site.staged and self._of_actions.get(site.staged.id)
        )

    @long_running
    def preferences(self, state: Position) -> list[int]:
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
                        scores[index] = self.engine.work_out(looker, own.rule, *known, *move.values)
            return scores
        return self._of_actions_in(state, looker, own, state.asked[2] if own else ())

    @long_running
    def _of_actions_in(
        self, state: Position, looker: Machine, staged: _Preference | None, earlier: tuple[Any, ...]
    ) -> list[int]:
        scores = [0] * len(state.moves)
        for index, move in enumerate(state.moves):
            if not (preference := staged or self._of_actions.get(move.action)):
                continue
            given = len(earlier) + len(move.values)
            if given >= preference.needed:
                later = (None,) * (preference.parameters - given) if given < preference.parameters else ()
                scores[index] = self.engine.work_out(
                    looker, preference.rule, state.asked[1], *earlier, *move.values, *later
                )
                continue
            tidy()
            onward = state.copy()
            onward.play(index)
            looker.steps -= onward.steps_taken - state.steps_taken
            completions = self._of_actions_in(onward, looker, preference, earlier + move.values)
            scores[index] = max(completions, default=0)
        return scores

    def judge(self, state: Position, seat: int) -> Standing:
        if (outcome := state.outcome) and not outcome.truncated and not outcome.tied:
            return _WON if seat in outcome.winners else _LOST
        return 0, 0 if self._judge is None else self.engine.work_out(state.looker(), self._judge, self.players[seat])

    @long_running
    def favourites(self, state: Position) -> list[int]:
        if not self.has_preferences or len(state.moves) == 1:
            return list(range(len(state.moves)))
        scores = self.preferences(state)
        best = max(scores)
        return [index for index, score in enumerate(scores) if score == best]

    @long_running
    def pick(self, state: Position, luck: Luck) -> int:
        """The most preferred move and, of those that tie, the one that leads to the best position."""
        moves = self.favourites(state)
        if not self.has_judge or len(moves) == 1:
            return luck.choice(moves)
        best, picked = _LOST, -1
        for index in luck.sample(moves, _MOST_TRIED):
            standing = self._after(state, index, luck)
            if picked < 0 or standing > best:
                best, picked = standing, index
        return picked

    @long_running
    def _after(self, state: Position, index: int, luck: Luck) -> Standing:
        tidy()
        onward = state.copy()
        try:
            onward.play(index)
            while onward.outcome is None and onward.site.staged:
                later = self.pick(onward, luck)
                onward.play(later)
        except RuleError as error:
            if not is_of_a_guess(error, state):
                raise
            return _LOST
        return self.judge(onward, state.player)

    @long_running
    def greedy(self, state: Position, luck: Luck) -> int:
        """What the strategy picks on what the deciding seat knows."""
        if not (self.has_preferences or self.has_judge) or len(state.moves) == 1:
            return luck.below(len(state.moves))
        sample = self.sampler.imagine(state, state.player, luck)
        try:
            return self.pick(sample, luck)
        except RuleError as error:
            if not is_of_a_guess(error, sample):
                raise
            return luck.below(len(state.moves))

    def measures(self, state: Position) -> list[int | None]:
        """In the order of `measured`."""
        looker = state.looker()
        return [self.engine.work_out(looker, rule, *arguments) for rule, arguments in self._measures]


def is_of_a_guess(error: RuleError, state: Position) -> bool:
    """Whether a fault met in looking ahead may be due only to how secrets were guessed. A limit is no such fault."""
    return state.engine.layout.secrecy.hides_anything and state.is_sample and not is_at_a_limit(error)
