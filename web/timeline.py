"""A game's course: where it stands, who made each decision, and any earlier moment on request."""

from __future__ import annotations

from ..interpreter.describing import is_amid_picks
from ..interpreter.game import State

_CHECKPOINT_EVERY = 20


class Timeline:
    """Its states are never changed, so they can be handed out."""

    def __init__(self, start: State) -> None:
        self.now, self.deciders, self._checkpoints = start, list[int](), [start]
        # The decisions that only carry on a move, and where each seat began its last one.
        self._carrying_on, self.before_the_move_of = set[int](), dict[int, State]()

    def add(self, state: State, carries_on: bool = False) -> None:
        before = self.now
        if carries_on or before.site.staged or is_amid_picks(before):
            self._carrying_on.add(before.decisions)
        else:
            self.before_the_move_of[before.player] = before
        self.deciders.append(before.player)
        self.now = state
        if state.decisions % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(state)

    def at(self, decisions: int) -> State:
        if decisions >= self.now.decisions:
            return self.now
        state = self._checkpoints[decisions // _CHECKPOINT_EVERY].copy()
        rest = self.now.history[len(state.history) :]
        starts = [at for at, each in enumerate(rest) if each >= 0]
        state.follow(rest[: starts[decisions - state.decisions]])
        return state

    def go_back(self, state: State) -> None:
        self.now = state
        del self.deciders[state.decisions :], self._checkpoints[state.decisions // _CHECKPOINT_EVERY + 1 :]
        self._carrying_on = {each for each in self._carrying_on if each < state.decisions}
        self.before_the_move_of = {
            seat: each if each.decisions < state.decisions else state for seat, each in self.before_the_move_of.items()
        }

    def last_move_by(self, seats: tuple[int, ...]) -> int | None:
        """The decision that began it."""
        own = (at for at in reversed(range(len(self.deciders))) if self.deciders[at] in seats)
        return next((at for at in own if at not in self._carrying_on), None)
