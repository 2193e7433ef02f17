"""A game's course: where it stands, who made each decision, and any earlier moment on request."""

from __future__ import annotations

from ..interpreter.game import State

_CHECKPOINT_EVERY = 20


class Timeline:
    """Its states are never changed, so they can be handed out."""

    def __init__(self, start: State) -> None:
        self.now, self.deciders, self._checkpoints = start, list[int](), [start]

    def add(self, state: State) -> None:
        self.deciders.append(self.now.player)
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

    def last_decision_by(self, seats: tuple[int, ...]) -> int | None:
        return next((at for at in reversed(range(len(self.deciders))) if self.deciders[at] in seats), None)

    def has_told_anything_since(self, earlier: State) -> bool:
        """Whether chance has been resolved, or anyone could have learnt a secret."""
        now, engine = self.now, self.now.game.engine
        whispers = (each for each in now.entries[len(earlier.entries) :] if len(each) > 2 and each[2] is not None)
        knowers = (
            [engine.knowledge.knowers(each.store, piece) for piece in engine.layout.hideable] for each in (earlier, now)
        )
        # What others chose, and how a game ended, may follow from what they hold.
        has_gone_on = len(set(self.deciders[earlier.decisions :])) > 1 or now.outcome is not None
        is_shown = next(knowers) != next(knowers) or any(whispers) or (has_gone_on and now.game.has_secrets)
        return now.chances != earlier.chances or is_shown
