"""Plays games between sets of weights, on either engine.

The weights are a tracked list that the strategy's lines read, so one compiled game serves for all of them.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...analysis.reports.caveats import GOAL_PROGRESS
from ...dsl.diagnostics import RuleError
from ...interpreter.position import Position
from ...interpreter.runtime.faults import is_at_a_limit
from ...interpreter.runtime.luck import Luck
from ...interpreter.runtime.subset import long_running, tidy
from ...interpreter.strategy import Strategy, is_of_a_guess

WEIGHTS = "learnt_weights"
WIN = 1_000
# In place of a seat, for a team; and in place of a feature's spread, if working it out goes wrong.
EVERY_SEAT = FAULTY = -1
# One weight in so many is moved in a trial, half of them up.
_MOVED = 4
# In hundredths, of the decisions that pruning plays through.
_KEPT, _WHIM = 30, 5


class Matches:
    purpose = ()

    def __init__(self, strategy: Strategy, style: int) -> None:
        self.strategy, self.engine, self.style = strategy, strategy.engine, style
        self.slot = self.engine.layout.fields[self.engine.ruleset.components.shared[WEIGHTS]]
        self.goals = [at for at, (name, _) in enumerate(strategy.measured) if name == GOAL_PROGRESS]
        self.has_goals = bool(self.goals)

    @long_running
    def survey(self, features: int, seeds: int, every: int, cap: int) -> list[int]:
        """For each feature, the most that it differed between the options of a decision, in random games."""
        spreads = [0] * features
        for seed in range(seeds):
            state, luck = Position(self.engine, seed), Luck(seed)
            state.run(self.engine.first_frames)
            while state.outcome is None and state.decisions < cap:
                if len(state.moves) > 1 and luck.below(every) == 0:
                    self._survey_decision(state.copy(), spreads)
                state.play(luck.below(len(state.moves)))
        return spreads

    @long_running
    def _survey_decision(self, state: Position, spreads: list[int]) -> None:
        weights = [0] * len(spreads)
        for at in range(len(spreads)):
            tidy()
            weights[at] = 1
            state.store[self.slot] = tuple(weights)
            weights[at] = 0
            try:
                scores = self.strategy.preferences(state, self.style)
                if spreads[at] != FAULTY:
                    spreads[at] = max(spreads[at], max(scores) - min(scores))
            except RuleError as error:
                if is_at_a_limit(error):
                    raise
                spreads[at] = FAULTY

    @long_running
    def pruned(self, weights: tuple[int, ...], order: Sequence[int], cap: int, first: int, decisions: int) -> list[int]:
        """Less each weight, in that order, without which it has the same favourites in some games of its own."""
        states, favourites, seed = list[Position](), list[list[int]](), first
        while len(states) < decisions and seed < first + decisions:
            state, luck = Position(self.engine, seed), Luck(seed)
            state.run(self.engine.first_frames)
            while state.outcome is None and state.decisions < cap:
                if len(state.moves) > 1 and luck.is_within(_KEPT):
                    kept = state.copy()
                    kept.history, kept.entries = [], []
                    liked = self._favourites(kept, weights)
                    states.append(kept)
                    favourites.append(liked)
                index = self._choice(state, weights, luck)
                # A whim now and then shows it the positions that another player would bring about.
                state.play(luck.below(len(state.moves)) if luck.is_within(_WHIM) else index)
            seed += 1
        left = list(weights)
        for at in order:
            left[at] = 0
            without = tuple(left)
            for index in range(len(states)):
                liked = self._favourites(states[index], without)
                if liked != favourites[index]:
                    left[at] = weights[at]
                    break
        return left

    @long_running
    def _favourites(self, state: Position, weights: tuple[int, ...]) -> list[int]:
        tidy()
        state.store[self.slot] = weights
        return self.strategy.favourites(state, self.style)

    @long_running
    def slopes(
        self,
        mean: Sequence[int],
        steps: Sequence[int],
        rival: tuple[int, ...],
        is_team: bool,
        cap: int,
        first: int,
        end: int,
    ) -> tuple[list[int], list[int]]:
        """Each seed is played with some weights moved one way, and then the other.

        For each weight it gives the sum of the gains from moving it up, and of their squares.
        """
        gains, squares = [0] * len(mean), [0] * len(mean)
        for seed in range(first, end):
            luck, seat = Luck(seed), EVERY_SEAT if is_team else seed % len(self.strategy.players)
            ways = [luck.below(2 * _MOVED) for _ in range(len(mean))]
            signs = [1 if way == 0 else -1 if way == 1 else 0 for way in ways]
            one = self.reward(
                tuple([mean[at] + signs[at] * steps[at] for at in range(len(mean))]), rival, seat, cap, seed
            )
            other = self.reward(
                tuple([mean[at] - signs[at] * steps[at] for at in range(len(mean))]), rival, seat, cap, seed
            )
            for at, sign in enumerate(signs):
                gains[at] += sign * (one - other)
                squares[at] += sign * sign * (one - other) * (one - other)
        return gains, squares

    @long_running
    def rewards(
        self, own: tuple[int, ...], rival: tuple[int, ...], is_team: bool, cap: int, first: int, end: int
    ) -> list[int]:
        found = list[int]()
        for seed in range(first, end):
            reward = self.reward(own, rival, EVERY_SEAT if is_team else seed % len(self.strategy.players), cap, seed)
            found.append(reward)
        return found

    @long_running
    def reward(self, own: tuple[int, ...], rival: tuple[int, ...], seat: int, cap: int, seed: int) -> int:
        """A game that goes wrong, or on too long, is worth no more than a loss."""
        state, luck = Position(self.engine, seed), Luck(~seed)
        try:
            state.run(self.engine.first_frames)
            while state.outcome is None and state.decisions < cap:
                tidy()
                index = self._choice(state, own if seat == EVERY_SEAT or seat == state.player else rival, luck)
                state.play(index)
            return self._worth(state, max(seat, 0))
        except RuleError as error:
            if is_at_a_limit(error):
                raise
            return 0

    @long_running
    def _choice(self, state: Position, weights: tuple[int, ...], luck: Luck) -> int:
        """As `greedy` makes it, on what its seat knows."""
        if len(state.moves) == 1:
            return 0
        sample = self.strategy.sampler.imagine(state, state.player, luck)
        sample.store[self.slot] = weights
        try:
            return self.strategy.pick(sample, luck, self.style)
        except RuleError as error:
            if not is_of_a_guess(error, sample):
                raise
            return luck.below(len(state.moves))

    def _worth(self, state: Position, seat: int) -> int:
        outcome = state.outcome
        if outcome is not None and outcome.tied:
            return WIN // 2
        if outcome is not None and seat in outcome.winners:
            return WIN
        if not self.has_goals:
            return 0
        # Until games are won, there is only the goals' progress to go by.
        measures = self.strategy.measures(state)
        shares = [share for at in self.goals if (share := measures[at]) is not None]
        return WIN * sum(shares) // (200 * max(len(shares), 1))
