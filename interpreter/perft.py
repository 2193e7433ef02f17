"""Counts decision sequences, to compare a game's rules with another program's."""

from __future__ import annotations

from .native.programs import run
from .position import Position
from .runtime.subset import long_running, tidy


def perft(start: Position, depth: int, is_native: bool = False) -> int:
    """How many sequences of exactly `depth` decisions there are. A game that ends sooner adds nothing."""
    return run(start.engine, _sequences, start, depth, is_native=is_native) if depth else 1


@long_running
def _sequences(start: Position, depth: int) -> int:
    total, waiting = 0, [(start, depth)]
    while waiting:
        tidy()
        state, left = waiting.pop()
        if left == 1:
            total += len(state.moves)
            continue
        for index in range(len(state.moves)):
            following = state.copy()
            following.play(index)
            waiting.append((following, left - 1))
    return total
