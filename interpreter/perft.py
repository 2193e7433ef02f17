"""Counts decision sequences, to compare a game's rules with another program's."""

from __future__ import annotations

from .position import Position


def perft(start: Position, depth: int) -> int:
    """How many sequences of exactly `depth` decisions there are. A game that ends sooner adds nothing."""
    if depth == 0:
        return 1
    total, waiting = 0, [(start, depth)]
    while waiting:
        state, left = waiting.pop()
        if left == 1:
            total += len(state.moves)
            continue
        for index in range(len(state.moves)):
            following = state.copy()
            following.play(index)
            waiting.append((following, left - 1))
    return total
