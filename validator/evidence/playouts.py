"""Plays one game until it ends or goes wrong, and looks for a shorter game that goes wrong in the same way."""

from __future__ import annotations

import random
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.limits import STEPS
from ...interpreter.game import Game, State
from ...interpreter.native.programs import run
from ...interpreter.options import Option, Outcome
from ...interpreter.position import Position
from ...interpreter.records import choices_made
from ...interpreter.runtime.luck import Luck
from ...interpreter.runtime.scripts import OutOfResults
from ...interpreter.runtime.subset import IS_NATIVE, long_running, tidy
from ...interpreter.strategy import USUAL
from .watching import Seen, Watch

# In decisions, for each of the two ways of shortening.
_EFFORT = 15_000
# How many decisions in a hundred follow the strategy.
_CARE = (0, 100, 0, 80)
# Keeps the choices apart from the dice.
_APART = 0x2545F4914F6CDD1D


@dataclass
class Playout:
    game: Game
    seed: int
    history: Sequence[int]
    steps: int
    # None if it stopped before its end. Its reason is not kept.
    outcome: Outcome | None
    fault: Diagnostic | None = None
    seen: Seen = field(default_factory=lambda: Seen(0, [], [], {}))

    @property
    def symptom(self) -> Hashable:
        return self.fault and (self.fault.code, self.fault.span)

    @property
    def is_truncated(self) -> bool:
        return self.outcome is not None and bool(self.outcome.truncated)

    @property
    def is_costly(self) -> bool:
        return self.is_truncated or (self.fault is not None and self.steps > STEPS)

    @cached_property
    def decisions(self) -> int:
        return sum(each >= 0 for each in self.history)

    @cached_property
    def state(self) -> State:
        state = State(self.game, self.seed)
        with suppress(RuleError, OutOfResults):
            state.follow(self.history, from_the_start=True)
        return state

    @cached_property
    def choices(self) -> list[Option]:
        return choices_made(self.state)


class Player:
    """Random play finds the odd corners, and the ruleset's strategy gets further. Games take turns at mixing them."""

    def __init__(self, game: Game, watch: Watch | None = None, is_native: bool = False) -> None:
        self.game, self.engine, self.strategy, self.is_native = game, game.engine, game.strategy, is_native
        self.watch = watch or Watch(game.engine)
        self.purpose = repr((self.watch.purpose, [each.span.start for each in self.engine.image.marks]))

    def play_out(self, seed: int, most: int | None = None, care: int | None = None) -> Playout:
        usual = _CARE[seed % len(_CARE)] if self.strategy.guides(USUAL) else 0
        given = seed, most, usual if care is None else care
        error, *result = run(self.engine, self._play, *given, is_native=self.is_native, waits=True)
        history, steps, outcome, seen, reached = result
        self.engine.reached.update(dict.fromkeys(reached))
        # The native engine gives an object as the tuple of its attributes.
        outcome = outcome if isinstance(outcome, Outcome | None) else Outcome(*outcome)
        seen = seen if isinstance(seen, Seen) else Seen(*seen)
        return Playout(self.game, seed, history, steps, outcome, error and error.diagnostic, seen)

    def replayed(self, seed: int, history: Sequence[int]) -> Playout:
        state, fault = State(self.game, seed), None
        try:
            state.follow(history, from_the_start=True)
        except RuleError as error:
            fault = error.diagnostic
        return Playout(self.game, seed, history, state.steps_taken, state.outcome, fault)

    @long_running
    def _play(self, seed: int, most: int | None, care: int) -> tuple[Any, ...]:
        state, luck, seen = Position(self.engine, seed), Luck(seed ^ _APART), self.watch.blank()
        fault: RuleError | None = None
        try:
            state.run(self.engine.first_frames)
            self.watch.look(state, seen)
            while state.outcome is None and state.decisions != most:
                tidy()
                if luck.is_within(care):
                    index = self.strategy.greedy(state, luck, USUAL)
                else:
                    index = luck.below(len(state.moves))
                state.play(index)
                self.watch.look(state, seen)
        except RuleError as error:
            if IS_NATIVE:
                raise
            fault = error
        return fault, state.history, state.steps_taken, state.outcome, seen, list(self.engine.reached)


def follow(game: Game, seed: int, choices: Sequence[str]) -> Playout:
    """Plays those of the choices that are on offer when their turn comes."""
    state, fault = State(game, seed), None
    try:
        state.run(game.engine.first_frames)
        for choice in choices:
            if choice in state.offered:
                state.apply(choice)
    except RuleError as error:
        fault = error.diagnostic
    playout = Playout(game, seed, state.history, state.steps_taken, state.outcome, fault)
    playout.state = state
    return playout


def shortest(player: Player, alike: list[Playout]) -> Playout:
    """Tries other seeds, and then leaves decisions out."""
    best = min(alike, key=lambda each: each.decisions)
    if best.is_costly:
        return best
    seed = spent = 0
    while best.decisions > 1 and spent < _EFFORT:
        trial = player.play_out(seed, best.decisions - 1)
        best, seed = trial if trial.symptom == best.symptom else best, seed + 1
        spent += _effort(trial)
    size, spent = best.decisions // 2, 0
    while size and spent < _EFFORT:
        at = 0
        while at < best.decisions and spent < _EFFORT:
            choices = best.choices
            trial = follow(player.game, best.seed, choices[:at] + choices[at + size :])
            best, at = (trial, at) if trial.symptom == best.symptom else (best, at + size)
            spent += _effort(trial)
        size //= 2
    return best


def _effort(trial: Playout) -> int:
    return _EFFORT if trial.is_costly else trial.decisions + 20


def point_of_no_return(game: Game, endless: Playout, patience: int) -> State:
    """An early moment of a game from which random play does not end within `patience` decisions."""
    choices, generator = endless.choices, random.Random(0)

    def is_stuck(length: int) -> bool:
        start = follow(game, endless.seed, choices[:length]).state
        return not any(_ends(start.copy(), generator, patience) for _ in range(3))

    # Doubling keeps the cost low when, as is usual, the moment comes early.
    low, high = -1, 0
    while high < len(choices) and not is_stuck(high):
        low, high = high, min(2 * high + 1, len(choices))
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_stuck(middle) else (middle, high)
    return follow(game, endless.seed, choices[:high]).state


def _ends(state: State, generator: random.Random, patience: int) -> bool:
    try:
        for _ in range(patience):
            if state.outcome is None:
                state.play(generator.randrange(len(state.moves)))
    except RuleError:
        return True
    return state.outcome is not None and not state.outcome.truncated
