"""An evolution strategy over the weights of a ruleset's features. Each round depends only on the seed."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from math import copysign, sqrt
from typing import Any, TypeVar

from ...analysis.batches import Job, play_batch
from ...analysis.reports.explaining import is_team
from ...analysis.setups import Setup
from ...dsl.diagnostics import UsageError
from ...dsl.loading import check_ruleset
from ...interpreter.game import Game
from ...interpreter.native.programs import run
from .features import HELPER, Feature, features_of
from .matches import FAULTY, WEIGHTS, WIN, Matches

_Result = TypeVar("_Result")
_NAME = "being_learnt"
# A round has so many pairs of trial games, by how long games are, and half as many that test the result.
_FEWEST_PAIRS, _MOST_PAIRS, _DECISIONS_A_ROUND = 64, 256, 200_000
# They are played in a fixed number of parts, whatever the number of cores.
_PARTS = 8
# What a feature's whole spread is worth when its weight is moved in a trial. Weights are kept in these units.
_UNIT = 100
# A slope counts by how many standard errors it has beyond the first, which keeps most idle weights at nothing.
_NOISE, _RATE, _DECAY, _LEAST = 1.0, 0.5, 0.995, 0.6
_SURVEYED_GAMES, _SURVEYED_DECISIONS, _PRUNING_DECISIONS = 20, 300, 2_000
# Training's seeds lie far from those that `simulate` starts with.
_FIRST_SEED, _SEEDS_APART = 10**9, 10**8


@dataclass(frozen=True)
class Best:
    weights: tuple[int, ...]
    round: int
    # The share of a win that it had in that round: for a team outright, and otherwise against the best before it.
    worth: float


class Learner:
    def __init__(self, setup: Setup, game: Game, seed: int, is_native: bool, pool: Executor) -> None:
        self.is_native, self.pool, self.rounds = is_native, pool, 0
        self._next_seed = _FIRST_SEED + seed % 10**9 * _SEEDS_APART
        [sample] = play_batch(Job((game,), ("random",) * game.players, is_native=is_native), range(_SURVEYED_GAMES))
        if sample.faults:
            raise UsageError("Some games go wrong under random play. `rulewright simulate --bot random` says where.")
        self.is_team = is_team(sample, game.players) and (game.players == 1 or any(not it for _, it in sample.results))
        self.cap = max(2 * max(sample.lengths, default=0), 400) if sample.finished else game.ruleset.decision_cap
        pairs = min(max(_DECISIONS_A_ROUND * sample.games // (2 * sample.decisions + 1), _FEWEST_PAIRS), _MOST_PAIRS)
        self.pairs = pairs - pairs % (2 * _PARTS)
        features, matches = _checked(setup, features_of(game.ruleset))
        every = max(1, sample.decisions // _SURVEYED_DECISIONS)
        spreads = self._run(matches, matches.survey, len(features), _SURVEYED_GAMES, every, self.cap)
        telling = {
            each: max(1, round(_UNIT / max(spread, 1)))
            for each, spread in zip(features, spreads, strict=True)
            if spread != FAULTY and (spread or each.is_of_a_row or not (each.amount or each.condition))
        }
        self.features, self.matches = _checked(setup, list(telling))
        self.steps, self.mean = [telling[each] for each in self.features], [0.0] * len(self.features)
        self.best = Best((0,) * len(self.features), 0, 0)

    @property
    def games(self) -> int:
        return 3 * self.pairs * self.rounds

    def _run(self, matches: Matches, work: Callable[..., _Result], *arguments: Any) -> _Result:
        return run(matches.engine, work, *arguments, is_native=self.is_native)

    def _in_parts(self, work: Callable[..., _Result], seeds: range, *arguments: Any) -> list[_Result]:
        size, terms = len(seeds) // _PARTS, (*arguments, self.best.weights, self.is_team, self.cap)

        def part(first: int) -> _Result:
            return self._run(self.matches, work, *terms, first, first + size)

        return list(self.pool.map(part, seeds[::size]))

    def _seeds(self, count: int) -> range:
        self._next_seed += count
        return range(self._next_seed - count, self._next_seed)

    def _weights(self, least: float) -> tuple[int, ...]:
        return tuple(round(it * step) * (abs(it) >= least) for it, step in zip(self.mean, self.steps, strict=True))

    def play_a_round(self) -> None:
        parts = self._in_parts(self.matches.slopes, self._seeds(self.pairs), self._weights(0), self.steps)
        for at, weight in enumerate(self.mean):
            gain, squares = (sum(part[side][at] for part in parts) for side in (0, 1))
            errors = gain / sqrt(squares or 1)
            self.mean[at] = _DECAY * weight + _RATE * copysign(max(abs(errors) - _NOISE, 0), errors)
        weights, seeds = self._weights(_LEAST), self._seeds(self.pairs // 2)
        new, old = (
            sum(map(sum, self._in_parts(self.matches.rewards, seeds, it))) for it in (weights, self.best.weights)
        )
        self.rounds += 1
        if new > old or (new == old == WIN * len(seeds)):
            self.best = Best(weights, self.rounds, new / (WIN * len(seeds)))

    def result(self) -> dict[Feature, int]:
        """The best weights, less those that are never seen to change a choice."""
        weights = self.best.weights
        order = sorted((at for at, it in enumerate(weights) if it), key=lambda at: abs(weights[at]) / self.steps[at])
        left = self._run(self.matches, self.matches.pruned, weights, order, self.cap, _FIRST_SEED, _PRUNING_DECISIONS)
        return {feature: weight for feature, weight in zip(self.features, left, strict=True) if weight}

    def against_chance(self) -> list[int]:
        """The best weights' rewards against seats that have none. Self-play alone can drift below that."""
        nothing, seeds = (0,) * len(self.features), self._seeds(self.pairs)
        terms = self.best.weights, nothing, self.is_team, self.cap, seeds.start, seeds.stop
        return self._run(self.matches, self.matches.rewards, *terms)


def _checked(setup: Setup, features: list[Feature]) -> tuple[list[Feature], Matches]:
    """Those that are sound rules, and the game that has a line for each."""
    while features:
        head = f"{HELPER}track {WEIGHTS}: list of number\nstrategy {_NAME}, alone\n"
        weights = (f"({WEIGHTS}[{at}] otherwise 0)" for at in range(1, len(features) + 1))
        lines = (
            each.line("prefer", weight, f"{weight} is not 0") for each, weight in zip(features, weights, strict=True)
        )
        selection = setup.selection(".rules", head + "\n".join(lines) + "\n")
        ruleset, report = check_ruleset(selection)
        if ruleset and not report.found:
            style = [each.name for each in ruleset.strategies].index(_NAME)
            return features, Matches(Game(ruleset).strategy, style)
        own = (each.span for each in report.found if each.span.source.name == selection.variants[-1].name)
        refused = {each.line - 1 - head.count("\n") for each in own}
        if max(refused, default=-1) < 0:
            report.raise_errors()
        features = [each for at, each in enumerate(features) if at not in refused]
    raise UsageError("This game has no action or choice that a strategy could speak of.")
