"""Counts decision sequences, to compare a game's rules with another program's."""

from __future__ import annotations

from .state import State


def perft(start: State, depth: int) -> int:
    """How many sequences of exactly `depth` decisions there are. A game that ends sooner adds nothing."""
    if depth == 0:
        return 1
    total, waiting = 0, [(start, depth)]
    while waiting:
        state, left = waiting.pop()
        if left == 1:
            total += len(state.offered)
            continue
        for option in state.offered:
            following = state.copy()
            following.apply(option)
            waiting.append((following, left - 1))
    return total
