"""Applies a ruleset's `strategy` and `measure` lines to a state. They see all of it, so a bot gives them a sample."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from math import inf
from typing import TYPE_CHECKING, Any

from ..dsl.model.code import Choose, Read, Routine, walk
from ..dsl.model.rules import Action
from .compiler.program import Program
from .options import Option
from .runtime.lazy import Table
from .sampling import imagine

if TYPE_CHECKING:
    from .state import State

# Looking ahead costs a move for each option, so of many that tie only some are tried.
_MOST_TRIED = 40


class Strategy:
    def __init__(self, program: Program) -> None:
        ruleset = self.ruleset = program.unit.ruleset
        self.program, self.players = program, program.unit.layout.players
        self.has_preferences, self.has_judge = bool(ruleset.preferences), ruleset.judge is not None
        self._compiled: dict[Routine, Callable[..., Any]] = Table(program.callable)
        self._stages_read = Table(self._last_stage_read)

    def _last_stage_read(self, action: Action) -> int:
        read = {each.local for each in walk(self.ruleset.preferences[action].body) if isinstance(each, Read)}
        return max((each.stage for each in action.parameters if each.local in read), default=0)

    def _evaluate(self, state: State, routine: Routine, *arguments: Any) -> Any:
        return self.program.evaluate(state, self._compiled[routine], *arguments)

    def preferences(self, state: State) -> list[float]:
        """How much each option is preferred. An action that asks in stages counts as its best completion."""
        site, options = state.site, state.offered
        state.memo = {}
        try:
            if site.choice:
                return self._of_choice(state, site.choice, options)
            earlier = state.asked[2] if site.staged else ()
            return [
                self._of_action(state, site.staged or self.ruleset.actions[each.action or ""], earlier, each)
                for each in options
            ]
        finally:
            state.memo = None

    def _of_action(self, state: State, action: Action, earlier: tuple[Any, ...], option: Option) -> float:
        tally = self.ruleset.preferences.get(action)
        if tally is None:
            return 0
        given = (*earlier, *option.values)
        later = action.parameters[len(given) :]
        if later and later[0].stage <= self._stages_read[action]:
            onward = state.copy()
            onward.apply(option)
            onward.memo = state.memo
            return max((self._of_action(onward, action, given, each) for each in onward.offered), default=0)
        return self._evaluate(state, tally, state.asked[1], *given, *[None] * len(later))

    def _of_choice(self, state: State, choice: Choose, options: Sequence[Option]) -> list[float]:
        tally = self.ruleset.preferences.get(choice)
        if tally is None:
            return [0] * len(options)
        frame = state.frames[0]
        held = dict(zip(self.program.point(frame).names, frame[1:], strict=True))
        known = [held.get(name) for name in state.site.names] + [state.asked[3]] * choice.is_stepwise
        # Declining, and picking no more, are what the rest is measured against.
        declined = [(), (False,) if choice.form == "confirm" else (None,)]
        return [
            0 if each.values in declined else self._evaluate(state, tally, *known, *each.values) for each in options
        ]

    def judge(self, state: State, seat: int) -> float:
        if state.outcome and not state.outcome.truncated and not state.outcome.tied:
            return inf if seat in state.outcome.winners else -inf
        if self.ruleset.judge is None:
            return 0
        state.memo = {}
        try:
            return self._evaluate(state, self.ruleset.judge, self.players[seat])
        finally:
            state.memo = None

    def favourites(self, state: State) -> list[Option]:
        if not self.has_preferences or len(state.offered) == 1:
            return state.offered
        scores = self.preferences(state)
        best = max(scores)
        return [option for option, score in zip(state.offered, scores, strict=True) if score == best]

    def pick(self, state: State, generator: random.Random) -> Option:
        """The most preferred option and, of those that tie, the one that leads to the best position."""
        options = self.favourites(state)
        if len(options) == 1 or not self.has_judge:
            return generator.choice(options)
        return max(
            generator.sample(options, min(len(options), _MOST_TRIED)),
            key=lambda each: self._after(state, each, generator),
        )

    def _after(self, state: State, option: Option, generator: random.Random) -> float:
        onward = state.copy()
        onward.apply(option)
        while onward.outcome is None and onward.site.staged:
            onward.apply(self.pick(onward, generator))
        return self.judge(onward, state.player)

    def greedy(self, state: State, generator: random.Random) -> Option:
        """What the strategy picks on what the deciding seat knows."""
        if len(state.offered) == 1 or not (self.has_preferences or self.has_judge):
            return generator.choice(state.offered)
        return self.pick(imagine(state, state.player, generator), generator)

    def measures(self, state: State) -> dict[tuple[str, int | None], int | None]:
        """By name and seat. The seat is None for a measure of the whole game."""
        found: dict[tuple[str, int | None], int | None] = {}
        for measure in self.ruleset.measures:
            for seat, player in enumerate(self.players) if measure.routine.parameters else [(None, None)]:
                found[measure.name, seat] = self._evaluate(state, measure.routine, *[player] * (seat is not None))
        return found
