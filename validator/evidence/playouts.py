"""Plays one game until it ends or goes wrong, and looks for a shorter game that goes wrong in the same way."""

from __future__ import annotations

import random
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.limits import STEPS
from ...interpreter.game import Game, State
from ...interpreter.options import Option
from ...interpreter.records import choices_made
from .watching import Watch

# In decisions, for each of the two ways of shortening.
_EFFORT = 15_000
# The share of decisions that follow the strategy.
_CARE = (0, 1, 0, 0.8)


@dataclass
class Playout:
    state: State
    fault: Diagnostic | None = None
    watch: Watch = field(default_factory=Watch)

    @property
    def symptom(self) -> Hashable:
        return self.fault and (self.fault.code, self.fault.span)

    @property
    def is_truncated(self) -> bool:
        return self.state.outcome is not None and self.state.outcome.truncated

    @property
    def is_costly(self) -> bool:
        return self.is_truncated or (self.fault is not None and self.state.steps_taken > STEPS)

    @cached_property
    def choices(self) -> list[Option]:
        return choices_made(self.state)


def play_out(
    game: Game, seed: int, most: int | None = None, watch: Watch | None = None, care: float | None = None
) -> Playout:
    """Random play finds the odd corners, and the ruleset's strategy gets further. Games take turns at mixing them."""
    state, generator = State(game, seed), random.Random(seed)
    look: Callable[[State], None] = watch.look if watch else lambda _: None
    care = _CARE[seed % len(_CARE)] if care is None else care
    try:
        state.run(game.engine.first_frames)
        look(state)
        while state.outcome is None and state.decisions != most:
            is_careful = generator.random() < care
            state.play(game.strategy.greedy(state, generator) if is_careful else generator.randrange(len(state.moves)))
            look(state)
    except RuleError as error:
        return Playout(state, error.diagnostic, watch or Watch())
    return Playout(state, None, watch or Watch())


def follow(game: Game, seed: int, choices: Sequence[str]) -> Playout:
    """Plays those of the choices that are on offer when their turn comes."""
    state = State(game, seed)
    try:
        state.run(game.engine.first_frames)
        for choice in choices:
            if choice in state.offered:
                state.apply(choice)
    except RuleError as error:
        return Playout(state, error.diagnostic)
    return Playout(state)


def shortest(game: Game, alike: list[Playout]) -> Playout:
    """Tries other seeds, and then leaves decisions out."""
    best = min(alike, key=lambda each: each.state.decisions)
    if best.is_costly:
        return best
    seed = spent = 0
    while best.state.decisions > 1 and spent < _EFFORT:
        trial = play_out(game, seed, best.state.decisions - 1)
        best, seed = trial if trial.symptom == best.symptom else best, seed + 1
        spent += _effort(trial)
    size, spent = best.state.decisions // 2, 0
    while size and spent < _EFFORT:
        at = 0
        while at < best.state.decisions and spent < _EFFORT:
            choices = best.choices
            trial = follow(game, best.state.seed, choices[:at] + choices[at + size :])
            best, at = (trial, at) if trial.symptom == best.symptom else (best, at + size)
            spent += _effort(trial)
        size //= 2
    return best


def _effort(trial: Playout) -> int:
    return _EFFORT if trial.is_costly else trial.state.decisions + 20


def point_of_no_return(game: Game, endless: Playout, patience: int) -> State:
    """An early moment of a game from which random play does not end within `patience` decisions."""
    choices, generator = endless.choices, random.Random(0)

    def is_stuck(length: int) -> bool:
        start = follow(game, endless.state.seed, choices[:length]).state
        return not any(_ends(start.copy(), generator, patience) for _ in range(3))

    # Doubling keeps the cost low when, as is usual, the moment comes early.
    low, high = -1, 0
    while high < len(choices) and not is_stuck(high):
        low, high = high, min(2 * high + 1, len(choices))
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_stuck(middle) else (middle, high)
    return follow(game, endless.state.seed, choices[:high]).state


def _ends(state: State, generator: random.Random, patience: int) -> bool:
    try:
        for _ in range(patience):
            if state.outcome is None:
                state.play(generator.randrange(len(state.moves)))
    except RuleError:
        return True
    return state.outcome is not None and not state.outcome.truncated
