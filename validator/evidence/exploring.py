"""Looks for what whole games did not get to, by playing on from the positions that showed something new.

A position is kept if it is the first, or the soonest, to give some slot of the store some value. Play goes on from the
newest that has been tried least, or from the one nearest to a victory at some stage of the game. The search sees every
secret, since it only asks what can happen.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from heapq import heappush, heapreplace
from itertools import count

from ...dsl import operators as ops
from ...dsl.diagnostics import RuleError
from ...interpreter.position import Position
from ...interpreter.runtime.luck import Luck
from ...interpreter.strategy import USUAL
from .playouts import Player, Playout

# In decisions: how far play goes on from a position, and how close two are that compete for being nearest.
_STRIDE, _STAGE = 6, 4
# One stride in so many starts a new game, with other dice and another deal.
_AFRESH = 100
# What a decision costs beside the rules' own steps, and what a try takes off a position's nearness.
_STEPS_OF_A_DECISION, _WEAR = 5_000, ops.WHOLE // 40
# Least first: its rank, a number that breaks ties, and the position.
_Heap = list[tuple[int, int, Position]]


class Explorer:
    def __init__(self, player: Player, first_seed: int) -> None:
        self.player, self.engine, self.luck = player, player.engine, Luck(first_seed)
        self.seeds, self.newest_first = count(first_seed), count(0, -1)
        # After how few decisions each slot has had each value.
        self.soonest: dict[Hashable, int] = {}
        # The second has a heap for each stage.
        self.untried, self.nearest = _Heap(), list[_Heap]()
        self.steps = 0

    def explore(self, steps: int, is_done: Callable[[], bool]) -> Iterator[Playout]:
        """Gives each game that goes wrong. The engine notes the rules that were reached."""
        self.steps = steps
        for stride in count():
            if self.steps <= 0 or is_done():
                return
            is_bold = bool(self.nearest) and stride % 3 > 0
            heap, wear = (self.luck.choice(self.nearest), _WEAR) if is_bold else (self.untried, 1)
            is_afresh = not heap or stride % _AFRESH == 0
            state = Position(self.engine, next(self.seeds)) if is_afresh else self._try(heap, wear)
            before = state.steps_taken
            try:
                if is_afresh:
                    state.run(self.engine.first_frames)
                self._play_on(state)
            except RuleError as error:
                yield Playout(self.player.game, state.seed, state.history, state.steps_taken, None, error.diagnostic)
            self.steps -= state.steps_taken - before + _STEPS_OF_A_DECISION

    def _try(self, heap: _Heap, wear: int) -> Position:
        rank, order, state = heap[0]
        heapreplace(heap, (rank + wear, order, state))
        return state.copy()

    def _play_on(self, state: Position) -> None:
        # To choose as the last decision did finds what needs everyone to bid nothing, or one player to go on and on.
        habit, index = self.luck.choice((0, 0, 90)), self.luck.choice((0, len(state.moves)))
        for _ in range(_STRIDE):
            if state.outcome is not None:
                return
            if index >= len(state.moves) or not self.luck.is_within(habit):
                index = self.luck.below(len(state.moves))
            before = state.store[:]
            state.play(index)
            self.steps -= _STEPS_OF_A_DECISION + 5 * len(before)
            if state.outcome is None:
                self._keep_if_new(state, before)

    def _keep_if_new(self, state: Position, before: Sequence[object]) -> None:
        nearness = self._nearness(state)
        changed = [(slot, value) for slot, value in enumerate(state.store) if value != before[slot]]
        new = [each for each in changed if state.decisions < self.soonest.get(each, state.decisions + 1)]
        is_a_step_on = [each for each in changed if (nearness, each) not in self.soonest]
        self.soonest.update(dict.fromkeys([*new, *((nearness, each) for each in is_a_step_on)], state.decisions))
        if new or is_a_step_on:
            order, kept = next(self.newest_first), state.copy()
            stage = state.decisions // _STAGE
            self.nearest += [[] for _ in range(stage + 1 - len(self.nearest))]
            heappush(self.nearest[stage], (-nearness, order, kept))
            if new:
                heappush(self.untried, (0, order, kept))

    def _nearness(self, state: Position) -> int:
        """To a victory alone. A search that feared defeat would keep to the positions in which nothing has happened."""
        if (hope := self.engine.ruleset.hope) is None:
            return self.player.strategy.standing(state, state.player, USUAL)[1]
        with suppress(RuleError):
            return self.engine.evaluate(state.looker(), hope, self.engine.layout.players[state.player])
        # An ending's condition need make sense only where the rules ask it.
        return 0
