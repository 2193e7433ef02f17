"""A natural policy gradient over the weights of a ruleset's features. Each round depends only on the seed."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...analysis.batches import Job, play_batch
from ...analysis.reports.explaining import is_team
from ...analysis.setups import Setup
from ...dsl.diagnostics import UsageError
from ...interpreter.game import Game
from ...interpreter.native.programs import run
from .features import Feature, features_of
from .matches import ONE, TEMPERATURE, WIN, Matches, Terms
from .pruning import pruned
from .surveying import SURVEYED_GAMES, spreads_of
from .topics import with_features

_Numbers = NDArray[np.float64]
# A round has so many games, by how long they are. They are played in a fixed number of parts, whatever the cores.
_FEWEST_GAMES, _MOST_GAMES, _DECISIONS_A_ROUND, _PARTS = 32, 256, 60_000, 8
# How far a round moves the odds of a whole game (as a Kullback-Leibler divergence), and after how many it is halved.
_STRIDE, _PATIENCE = 1.0, 100
# How much of what is known of which weights go together is carried over to the next round.
_MEMORY = 0.9
# These hold back the weights that little is known of, and draw all toward nothing.
_DAMPING, _DECAY = 0.1, 0.002
# A written weight is in hundredths of the temperature. One that can change a score by less than the second is left out.
_WRITTEN, _LEAST = 100, 0.15
_TESTED_EVERY, _PRUNING_DECISIONS = 6, 3_000
# Training's seeds lie far from those that `simulate` starts with.
_FIRST_SEED, _SEEDS_APART = 10**9, 10**8


@dataclass(frozen=True)
class Best:
    weights: tuple[int, ...]
    round: int
    # The share of its test games that it won.
    worth: float


class Learner:
    def __init__(self, setup: Setup, game: Game, seed: int, is_native: bool, pool: Executor) -> None:
        self.is_native, self.pool, self.rounds, self.games = is_native, pool, 0, 0
        self._next_seed = _FIRST_SEED + seed % 10**9 * _SEEDS_APART
        [sample] = play_batch(Job((game,), ("random",) * game.players, is_native=is_native), range(SURVEYED_GAMES))
        if sample.faults:
            raise UsageError("Some games go wrong under random play. `rulewright simulate --bot random` says where.")
        self.is_team = is_team(sample, game) and (game.players == 1 or any(not it for _, it in sample.results))
        cap = max(2 * max(sample.lengths, default=0), 400) if sample.finished else game.ruleset.decision_cap
        self._length = sample.decisions / sample.games
        featured = with_features(setup, features_of(game.ruleset))
        self.features, self.matches = featured.features, Matches(featured)
        self.spreads = np.array(spreads_of(self.matches, self.features, sample.decisions, cap), dtype=np.float64)
        self._live = np.flatnonzero(self.spreads)
        # In temperatures, for a feature's whole spread.
        self.mean: _Numbers = np.zeros(len(self._live))
        self._fisher: _Numbers = np.zeros((len(self._live),) * 2)
        self._nothing, self._tested = (0,) * len(self.features), 0
        self.best = Best(self._nothing, 0, 0)
        self._terms = Terms((), (), (), cap, sides=1 if self.is_team else game.players)

    def _seeds(self) -> range:
        games = min(max(int(_DECISIONS_A_ROUND / (self._length + 1)), _FEWEST_GAMES), _MOST_GAMES)
        first, self._next_seed = self._next_seed, self._next_seed + games - games % (2 * _PARTS)
        return range(first, self._next_seed)

    def _play(self, terms: Terms, seeds: range) -> list[tuple[Any, ...]]:
        def part(first: int) -> list[tuple[Any, ...]]:
            end = first + len(seeds) // _PARTS
            return run(self.matches.engine, self.matches.play, terms, first, end, is_native=self.is_native)

        return [each for games in self.pool.map(part, seeds[:: len(seeds) // _PARTS]) for each in games]

    def _weights(self, scale: int, least: float = 0) -> tuple[int, ...]:
        weights = np.zeros(len(self.features))
        weights[self._live] = scale * self.mean / self.spreads[self._live] * (abs(self.mean) >= least)
        return tuple(map(round, weights.tolist()))

    def play_a_round(self) -> None:
        weights, seeds = self._weights(TEMPERATURE), self._seeds()
        terms = replace(self._terms, own=weights, rival=weights, wanted=tuple(map(bool, self.spreads)), explores=True)
        sound = [each for each in self._play(terms, seeds) if each[0]]
        self.rounds, self.games = self.rounds + 1, self.games + len(seeds)
        if sound:
            rewards, slopes = (np.array([each[at] for each in sound], dtype=np.float64) for at in (0, 1))
            self._step(rewards, slopes[:, :, self._live] / (ONE * self.spreads[self._live]))
        if self.rounds % _TESTED_EVERY == 0:
            self.keep_if_better()

    def _step(self, rewards: _Numbers, slopes: _Numbers) -> None:
        """`rewards` are by game and side, and `slopes` by game, side and feature."""
        gains, slopes = (rewards - rewards.mean(axis=0)).ravel(), slopes.reshape(rewards.size, len(self.mean))
        memory = min(_MEMORY, 1 - 1 / self.rounds)
        self._fisher = memory * self._fisher + (1 - memory) * slopes.T @ slopes / len(gains)
        damped = self._fisher + _DAMPING * np.eye(len(self.mean))
        way = np.asarray(np.linalg.solve(damped, slopes.T @ gains / len(gains)), dtype=np.float64)
        if (length := float(way @ damped @ way)) > 0:
            stride = _STRIDE / (1 + self.rounds / _PATIENCE)
            self.mean = (1 - _DECAY) * self.mean + way * (2 * stride / length) ** 0.5

    def keep_if_better(self) -> None:
        """Plays the weights as `greedy` would, beside the best so far.

        Self-play can drift to what beats only its own kind, so half of the games are against rivals with no weights.
        """
        if self._tested == self.rounds:
            return
        weights, seeds = self._weights(_WRITTEN, _LEAST), self._seeds()
        half = (seeds.start + seeds.stop) // 2
        trials = (self.best.weights, range(seeds.start, half)), (self._nothing, range(half, seeds.stop))
        new, old = (
            [each for trial in trials for each in self._rewards(it, *trial)] for it in (weights, self.best.weights)
        )
        self._tested, self.games = self.rounds, self.games + 2 * len(seeds)
        if sum(new) > sum(old) or (new == old and min(new) >= WIN):
            self.best = Best(weights, self.rounds, sum(each >= WIN for each in new) / len(new))

    def _greedily(self, own: tuple[int, ...], rival: tuple[int, ...]) -> Terms:
        wanted = tuple(bool(one or (other and not self.is_team)) for one, other in zip(own, rival, strict=True))
        return replace(self._terms, own=own, rival=rival, wanted=wanted)

    def _rewards(self, own: tuple[int, ...], rival: tuple[int, ...], seeds: range) -> list[int]:
        """A game that goes wrong is worth no more than a loss."""
        games = zip(seeds, self._play(self._greedily(own, rival), seeds), strict=True)
        return [rewards[seed % len(rewards)] if rewards else -WIN for seed, (rewards, _, _) in games]

    def result(self) -> dict[Feature, int]:
        """The best weights, less those that hardly ever change a choice."""
        weights, decisions, first = self.best.weights, list[Any](), _FIRST_SEED
        terms = replace(self._greedily(weights, weights), gathers_positions=True)
        while len(decisions) < _PRUNING_DECISIONS and first < _FIRST_SEED + _PRUNING_DECISIONS:
            games = run(self.matches.engine, self.matches.play, terms, first, first + _PARTS, is_native=self.is_native)
            decisions, first = decisions + [each for _, _, kept in games for each in kept], first + _PARTS
        left = pruned(weights, decisions[:_PRUNING_DECISIONS])
        return {feature: weight for feature, weight in zip(self.features, left, strict=True) if weight}

    def against_chance(self) -> list[int]:
        """The best weights' rewards against seats that have none."""
        return self._rewards(self.best.weights, self._nothing, self._seeds())
