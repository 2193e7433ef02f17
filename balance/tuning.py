"""Searches for the smallest change of some values that brings a game to an aim."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from math import inf, prod

from ..analysis.batches import Job
from ..analysis.setups import Setup
from ..analysis.simulation import Simulation
from ..analysis.tallies import Tally
from ..dsl.diagnostics import RulesetError, UsageError
from ..interpreter.game import Game
from .aims import Aim
from .dials import Dial

# For each dial, the place of a value among its own. With none, the game as it is given.
Point = tuple[int, ...]
# An answer is confirmed on so many times the games of a trial. One that misses by fewer standard errors may be tried.
CONFIRMING, _DOUBT = 5, 1.5
_MOST_CONFIRMED = 6
# To the optimiser, missing a win rate by a twentieth is as bad as turning a dial from end to end.
_WEIGHT_OF_A_MISS = 20


@dataclass(frozen=True)
class Trial:
    changes: dict[str, str]
    size: float
    # None if the rules do not load with these values.
    game: Game | None
    tally: Tally = field(default_factory=Tally)
    refusal: str = ""
    is_confirming: bool = False


@dataclass
class Tuning:
    base: Setup
    seats: tuple[str, ...]
    dials: Sequence[Dial]
    aim: Aim
    seeds: range
    budget: int
    is_native: bool
    run: Callable[[Simulation], object]
    on_trial: Callable[[Trial], None]

    def __post_init__(self) -> None:
        self.trials: dict[Point, Trial] = {}
        self.confirmed: dict[Point, Trial] = {}
        self.is_exhaustive = prod(len(each.values) for each in self.dials) <= self.budget

    def miss(self, trial: Trial, errors: float = 0) -> float:
        return self.aim.miss(trial.tally, len(self.seats), errors)

    @property
    def nearest(self) -> Trial | None:
        known = (self.trials | self.confirmed).values()
        return min(
            (each for each in known if self.miss(each) < inf), key=lambda it: (self.miss(it), it.size), default=None
        )

    def search(self) -> Trial | None:
        """The answer, with the fresh games that confirmed it."""
        for at in range(len(self.dials)):
            self._check(at)
        candidates = self._every_point() if self.is_exhaustive else self._optimised()
        return next(filter(None, map(self._confirm, candidates)), None)

    def _check(self, at: int) -> None:
        """A dial that loads at neither end is taken to be misnamed."""
        path, values = self.dials[at].path, self.dials[at].values
        try:
            self._setup({path: str(values[0])}).ruleset()
        except (UsageError, RulesetError):
            self._setup({path: str(values[-1])}).ruleset()

    def _setup(self, changes: dict[str, str]) -> Setup:
        return replace(self.base, changes=(*self.base.changes, *changes.items()))

    def _size(self, point: Point) -> float:
        return sum(dial.change_to(at) for dial, at in zip(self.dials, point, strict=False))

    def _every_point(self) -> Iterator[Point]:
        yield ()
        yield from sorted(product(*(range(len(each.values)) for each in self.dials)), key=self._size)

    def _optimised(self) -> Iterator[Point]:
        yield ()
        import optuna

        optuna.logging.set_verbosity(optuna.logging.ERROR)
        sampler = optuna.samplers.TPESampler(seed=self.seeds.start % 2**32, n_startup_trials=self.budget // 5)
        study, searched = optuna.create_study(sampler=sampler), self.budget * 2 // 3
        # It may well ask for a point again, which costs nothing.
        for _ in range(5 * searched):
            if len(self.trials) > searched:
                break
            asked = study.ask()
            point = tuple(asked.suggest_int(str(at), 0, len(each.values) - 1) for at, each in enumerate(self.dials))
            study.tell(asked, _WEIGHT_OF_A_MISS * min(self.miss(self._try(point)), 10) + self._size(point))
        self._refine()
        yield from sorted(self.trials, key=lambda it: (self.miss(self.trials[it]) > 0, self._size(it)))

    def _refine(self) -> None:
        """Spends the rest of the budget near the best point, on moves that halve in length."""
        reach = 0.5
        while len(self.trials) <= self.budget:
            best = min(filter(None, self.trials), key=lambda it: (self.miss(self.trials[it]), self._size(it)))
            strides = [max(1, round(reach * len(each.values))) for each in self.dials]
            near = [
                (*best[:at], moved, *best[at + 1 :])
                for at, stride in enumerate(strides)
                for moved in (max(best[at] - stride, 0), min(best[at] + stride, len(self.dials[at].values) - 1))
            ]
            must_shrink = self.miss(self.trials[best]) == 0
            untried = [
                it for it in near if it not in self.trials and not (must_shrink and self._size(it) >= self._size(best))
            ]
            if untried:
                self._try(min(untried, key=self._size))
            elif max(strides) == 1:
                return
            else:
                reach /= 2

    def _try(self, point: Point) -> Trial:
        if point in self.trials:
            return self.trials[point]
        changes = {
            dial.path: str(dial.values[at])
            for dial, at in zip(self.dials, point, strict=False)
            if dial.now is None or dial.change_to(at)
        }
        if point and not changes:
            return self.trials.setdefault(point, self.trials[()])
        try:
            game = self._setup(changes).load()
            trial = Trial(changes, self._size(point), game, self._play(game, self.seeds))
        except (UsageError, RulesetError) as error:
            why = error.diagnostics[0].message if isinstance(error, RulesetError) else str(error)
            trial = Trial(changes, self._size(point), None, refusal=why)
        self.on_trial(trial)
        # A large game takes much memory, so only one that may be confirmed is kept.
        self.trials[point] = trial if self.miss(trial, _DOUBT) == 0 else replace(trial, game=None)
        return self.trials[point]

    def _confirm(self, point: Point) -> Trial | None:
        trial, done = self._try(point), self.confirmed
        if (
            trial.game is None
            or len(done) == _MOST_CONFIRMED
            or any(it.changes == trial.changes for it in done.values())
        ):
            return None
        games = CONFIRMING * len(self.seeds)
        first = self.seeds.stop + len(done) * games
        done[point] = trial = replace(
            trial, tally=self._play(trial.game, range(first, first + games)), is_confirming=True
        )
        self.on_trial(trial)
        return trial if self.miss(trial) == 0 else None

    def _play(self, game: Game, seeds: range) -> Tally:
        self.run(simulation := Simulation(Job((game,), self.seats, is_native=self.is_native), seeds))
        return simulation.tallies[0]
