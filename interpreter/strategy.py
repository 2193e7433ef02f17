"""Applies a ruleset's `strategy` and `measure` lines to a state. They see all of it, so a bot gives them a sample."""

from __future__ import annotations

import random
from collections.abc import Sequence
from math import inf
from typing import Any

from ..dsl.diagnostics import RuleError
from ..dsl.model.code import Choose, Read, walk
from ..dsl.model.rules import Action
from .position import Position
from .python.engine import Engine
from .runtime.faults import LIMITS
from .runtime.lazy import Table
from .runtime.machine import Machine
from .sampling import imagine

# Looking ahead costs a move for each option, so of many that tie only some are tried.
_MOST_TRIED = 40


class Strategy:
    """It speaks of moves by their index in the state's `moves`."""

    def __init__(self, engine: Engine) -> None:
        ruleset = self.ruleset = engine.ruleset
        self.evaluate, self.players = engine.evaluate, engine.layout.players
        self.has_preferences, self.has_judge = bool(ruleset.preferences), ruleset.judge is not None
        self._actions, self._stages_read = (
            {each.id: each for each in ruleset.actions.values()},
            Table(self._last_stage_read),
        )

    def _last_stage_read(self, action: Action) -> int:
        read = {each.local for each in walk(self.ruleset.preferences[action].body) if isinstance(each, Read)}
        return max((each.stage for each in action.parameters if each.local in read), default=0)

    def preferences(self, state: Position) -> list[float]:
        """How much each move is preferred. An action that asks in stages counts as its best completion."""
        site, looker = state.site, state.looker()
        if site.choice:
            return self._of_choice(state, looker, site.choice)
        earlier = state.asked[2] if site.staged else ()
        return [
            self._of_action(state, looker, action, earlier, index)
            if (action := site.staged or self._actions.get(move.action))
            else 0
            for index, move in enumerate(state.moves)
        ]

    def _of_action(
        self, state: Position, looker: Machine, action: Action, earlier: tuple[Any, ...], index: int
    ) -> float:
        tally = self.ruleset.preferences.get(action)
        if tally is None:
            return 0
        given = (*earlier, *state.moves[index].values)
        later = action.parameters[len(given) :]
        if later and later[0].stage <= self._stages_read[action]:
            onward = state.copy()
            onward.play(index)
            looker.steps -= onward.steps_taken - state.steps_taken
            return max(
                (self._of_action(onward, looker, action, given, each) for each in range(len(onward.moves))), default=0
            )
        return self.evaluate(looker, tally, state.asked[1], *given, *[None] * len(later))

    def _of_choice(self, state: Position, looker: Machine, choice: Choose) -> list[float]:
        tally = self.ruleset.preferences.get(choice)
        if tally is None:
            return [0] * len(state.moves)
        known = [*state.asked[4], *[state.asked[3]] * choice.is_stepwise]
        # Declining, and picking no more, are what the rest is measured against.
        declined = [(), (False,) if choice.form == "confirm" else (None,)]
        return [
            0 if each.values in declined else self.evaluate(looker, tally, *known, *each.values) for each in state.moves
        ]

    def judge(self, state: Position, seat: int) -> float:
        if state.outcome and not state.outcome.truncated and not state.outcome.tied:
            return inf if seat in state.outcome.winners else -inf
        return (
            0 if self.ruleset.judge is None else self.evaluate(state.looker(), self.ruleset.judge, self.players[seat])
        )

    def favourites(self, state: Position) -> Sequence[int]:
        if not self.has_preferences or len(state.moves) == 1:
            return range(len(state.moves))
        scores = self.preferences(state)
        best = max(scores)
        return [index for index, score in enumerate(scores) if score == best]

    def pick(self, state: Position, generator: random.Random) -> int:
        """The most preferred move and, of those that tie, the one that leads to the best position."""
        moves = self.favourites(state)
        if len(moves) == 1 or not self.has_judge:
            return generator.choice(moves)
        tried = generator.sample(moves, min(len(moves), _MOST_TRIED))
        return max(tried, key=lambda each: self._after(state, each, generator))

    def _after(self, state: Position, index: int, generator: random.Random) -> float:
        onward = state.copy()
        try:
            onward.play(index)
            while onward.outcome is None and onward.site.staged:
                onward.play(self.pick(onward, generator))
        except RuleError as error:
            if not is_of_a_guess(error, state):
                raise
            return -inf
        return self.judge(onward, state.player)

    def greedy(self, state: Position, generator: random.Random) -> int:
        """What the strategy picks on what the deciding seat knows."""
        if len(state.moves) == 1 or not (self.has_preferences or self.has_judge):
            return generator.randrange(len(state.moves))
        sample = imagine(state, state.player, generator)
        try:
            return self.pick(sample, generator)
        except RuleError as error:
            if not is_of_a_guess(error, sample):
                raise
            return generator.randrange(len(state.moves))

    def measures(self, state: Position) -> dict[tuple[str, int | None], int | None]:
        """By name and seat. The seat is None for a measure of the whole game."""
        found, looker = dict[tuple[str, int | None], int | None](), state.looker()
        for measure in self.ruleset.measures:
            for seat, player in enumerate(self.players) if measure.routine.parameters else [(None, None)]:
                found[measure.name, seat] = self.evaluate(looker, measure.routine, *[player] * (seat is not None))
        return found


def is_of_a_guess(error: RuleError, state: Position) -> bool:
    """Whether a fault met in looking ahead may be due only to how secrets were guessed. A limit is no such fault."""
    return state.is_sample and state.engine.layout.secrecy.hides_anything and error.diagnostic.code not in LIMITS
