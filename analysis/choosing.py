"""How each bot comes to its move. It has luck of its own, so its thinking never changes the dice."""

from __future__ import annotations

from collections.abc import Iterable

from ..interpreter.position import Position
from ..interpreter.runtime.chance import random_below
from ..interpreter.runtime.luck import WIDEST, Luck
from ..interpreter.runtime.subset import long_running
from ..interpreter.strategy import Strategy
from .mcts import Search

# A bot goes by its effort: one of these, or else its search's iterations.
RANDOM, GREEDY = -1, 0
# Keeps a bot's luck apart from the dice, which come from the same seed.
_APART = 0x5DEECE66D1B4A3F7


def luck_at(state: Position, bound: int) -> int:
    """A bot answers the same at the same point of the same game, so `play` and `simulate` agree."""
    return random_below(state.seed ^ _APART, state.decisions, bound)


class Chooser:
    """For bots of these efforts. The native engine compiles only what they need."""

    def __init__(self, strategy: Strategy, efforts: Iterable[int]) -> None:
        efforts = list(efforts)
        self.strategy, self.search = strategy, Search(strategy)
        self.thinks, self.searches = max(efforts) >= GREEDY, max(efforts) > GREEDY
        self.purpose = self.thinks, self.searches

    @long_running
    def choose(self, state: Position, effort: int, style: int) -> int:
        if effort == RANDOM or len(state.moves) < 2:
            return luck_at(state, len(state.moves))
        return self.think(state, effort, style, luck_at(state, WIDEST))

    @long_running
    def choose_among(self, state: Position, allowed: list[int], effort: int, style: int) -> int:
        """For when its own choice is not allowed. A search gives way to its strategy."""
        if self.thinks and effort != RANDOM:
            return self.strategy.greedy_among(state, allowed, Luck(luck_at(state, WIDEST)), style)
        return allowed[luck_at(state, len(allowed))]

    @long_running
    def think(self, state: Position, effort: int, style: int, seed: int) -> int:
        luck = Luck(seed)
        if self.searches and effort != GREEDY:
            return self.search.best(state, luck, effort, style)
        return self.strategy.greedy(state, luck, style)
