"""Looks for what whole games did not get to, by playing on from the positions that showed something new.

A position is kept if it is the first, or the soonest, to give some slot of the store some value. Play goes on from the
newest that has been tried least, or from the one nearest to the round's goal at some stage of the game. The search sees
every secret, since it only asks what can happen. It runs on either engine.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappush, heapreplace
from typing import Any

from ...dsl import operators as ops
from ...dsl.diagnostics import RuleError
from ...dsl.model.code import Routine
from ...dsl.sources import Span
from ...interpreter.native.programs import run
from ...interpreter.position import Position
from ...interpreter.runtime.luck import Luck
from ...interpreter.runtime.subset import RuleNumber, long_running, tidy
from ...interpreter.strategy import USUAL
from .playouts import Player, Playout

# In decisions: how far play goes on from a position, and how close two are that compete for being nearest.
_STRIDE, _STAGE = 6, 4
# One stride in so many starts a new game, with other dice and another deal.
_AFRESH = 100
# What a decision costs beside the rules' own steps, and what a try takes off a position's nearness.
_STEPS_OF_A_DECISION, _WEAR = 5_000, ops.WHOLE // 40
# Most searches are over within so small a share of their steps that compiling would take longer.
_GLANCE = 40
# In words of memory: what a round of the search may keep before the next starts afresh, and what one entry takes.
_ROOM, _ENTRY = 4_000_000, 20
# A round is given up once it has come no nearer for one part in so many of the steps.
_PATIENCE = 16
_ENOUGH_FAULTS = 3
# Least first: its rank, a number that breaks ties, and the position.
_Heap = list[tuple[int, int, Position]]


@dataclass(slots=True)
class _Round:
    luck: Luck
    # The one that it makes for.
    mark: int
    # Those that are left, and those that were left when it last came nearer.
    steps: int
    steps_at_best: int
    # After how few decisions each slot has had each value.
    soonest: dict[Hashable, int]
    untried: _Heap
    # A heap for each stage.
    nearest: list[_Heap]
    room: int = _ROOM
    best: int = 0


class Explorer:
    def __init__(self, player: Player, goals: Mapping[Span, Routine]) -> None:
        self.player, self.engine, self.strategy = player, player.engine, player.strategy
        self.purpose = player.purpose
        # By mark: what says how near a position is to it.
        self._goals = [
            self.engine.number_of(goals[each.span]) if each.span in goals else None for each in self.engine.image.marks
        ]

    def explore(self, seed: int, steps: int, sought: Collection[int]) -> list[Playout]:
        """Gives a few games that go wrong. It stops once the engine has reached the marks that are `sought`."""
        engine, faults = self.engine, list[tuple[int, Sequence[int]]]()
        for allowed, is_native in ((steps // _GLANCE, False), (steps, self.player.is_native)):
            if not faults and (left := tuple(each for each in sorted(sought) if each not in engine.reached)):
                faults, reached = run(engine, self._search, seed, allowed, left, is_native=is_native)
                engine.reached.update(dict.fromkeys(reached))
        return [self.player.replayed(seed, history) for seed, history in faults]

    @long_running
    def _search(self, seed: int, steps: int, sought: tuple[int, ...]) -> tuple[Any, ...]:
        luck, faults = Luck(seed), list[tuple[int, Sequence[int]]]()
        left, patience = list(sought), steps // _PATIENCE
        while left and steps > 0 and not faults:
            steered = [each for each in left if self._goals[each] is not None]
            search = _Round(luck, luck.choice(steered or left), steps, steps, {}, [], [])
            self._pursue(search, patience, faults)
            left, steps = [each for each in left if each not in self.engine.reached], search.steps
        return faults, list(self.engine.reached)

    @long_running
    def _pursue(self, search: _Round, patience: int, faults: list[tuple[int, Sequence[int]]]) -> None:
        stride = 0
        while search.mark not in self.engine.reached and len(faults) < _ENOUGH_FAULTS:
            if search.steps <= max(0, search.steps_at_best - patience) or search.room <= 0:
                return
            tidy()
            is_bold = bool(search.nearest) and stride % 3 > 0
            heap = search.luck.choice(search.nearest) if is_bold else search.untried
            is_afresh = not heap or stride % _AFRESH == 0
            state = (
                Position(self.engine, search.luck.new_seed()) if is_afresh else _tried(heap, _WEAR if is_bold else 1)
            )
            try:
                if is_afresh:
                    state.run(self.engine.first_frames)
                self._play_on(search, state)
            except RuleError:
                faults.append((state.seed, state.history))
            search.steps -= _STEPS_OF_A_DECISION
            stride += 1

    def _play_on(self, search: _Round, state: Position) -> None:
        luck = search.luck
        # To choose as the last decision did finds what needs everyone to bid nothing, or one player to go on and on.
        habit, index = luck.choice((0, 0, 90)), luck.choice((0, len(state.moves)))
        for _ in range(_STRIDE):
            if state.outcome is not None:
                return
            if index >= len(state.moves) or not luck.is_within(habit):
                index = luck.below(len(state.moves))
            before, steps = state.store[:], state.steps_taken
            state.play(index)
            search.steps -= state.steps_taken - steps + _STEPS_OF_A_DECISION + 5 * len(before)
            if state.outcome is None:
                self._keep_if_new(search, state, before)

    def _keep_if_new(self, search: _Round, state: Position, before: list[Any]) -> None:
        nearness, soonest, is_new, is_a_step_on = self._nearness(state, search.mark), search.soonest, False, False
        if nearness > search.best:
            search.best, search.steps_at_best = nearness, search.steps
        for slot, value in enumerate(state.store):
            if value == before[slot]:
                continue
            if state.decisions < soonest.get((slot, value), state.decisions + 1):
                soonest[slot, value], is_new = state.decisions, True
                search.room -= _ENTRY
            if (slot, value, nearness) not in soonest:
                soonest[slot, value, nearness], is_a_step_on = state.decisions, True
                search.room -= _ENTRY
        if is_new or is_a_step_on:
            search.room -= len(state.store) + len(state.history) + _ENTRY
            kept, stage = state.copy(), state.decisions // _STAGE
            while len(search.nearest) <= stage:
                search.nearest.append([])
            heappush(search.nearest[stage], (-nearness, search.room, kept))
            if is_new:
                heappush(search.untried, (0, search.room, kept))

    def _nearness(self, state: Position, mark: int) -> int:
        """With nothing to steer by, a position that the strategy likes at least leads on in the game."""
        goal: RuleNumber | None = self._goals[mark]
        if goal is None:
            return self.strategy.judge(state, state.player, USUAL)[1]
        try:
            return self.engine.work_out(state.looker(), goal)
        except RuleError:
            # A condition need make sense only where the rules ask it.
            return 0


def _tried(heap: _Heap, wear: int) -> Position:
    rank, order, state = heap[0]
    heapreplace(heap, (rank + wear, order, state))
    return state.copy()
