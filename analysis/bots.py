"""Bots. Each has its own generator, so that its thinking never changes the dice, and looks only at samples."""

from __future__ import annotations

import random
import re
from collections.abc import Callable
from functools import partial

from ..dsl.diagnostics import UsageError
from ..dsl.wording import suggestion
from ..interpreter.state import State
from .search import search

Bot = Callable[[State, random.Random], str]
BOTS = ("random", "greedy", "mcts")
DEFAULT_ITERATIONS, MOST_ITERATIONS = 200, 1_000_000


def _random(state: State, generator: random.Random) -> str:
    return generator.choice(state.offered)


def _greedy(state: State, generator: random.Random) -> str:
    return state.game.strategy.greedy(state, generator)


def bot(name: str, others: tuple[str, ...] = ()) -> Bot:
    """`others` are what else the name could have been, for the message."""
    kind, colon, budget = (each.strip() for each in name.lower().partition(":"))
    if kind not in BOTS:
        raise UsageError(f'There is no bot "{name}". {suggestion(kind, [*others, *BOTS])}')
    if kind != "mcts":
        if colon:
            raise UsageError(f"Only mcts has a budget, so write `{kind}` alone.")
        return _random if kind == "random" else _greedy
    if colon and not (re.fullmatch("[0-9]{1,9}", budget) and 1 <= int(budget) <= MOST_ITERATIONS):
        raise UsageError(f"A budget is a count of iterations from 1 to {MOST_ITERATIONS:,}, as in mcts:500.")
    return partial(search, iterations=int(budget or DEFAULT_ITERATIONS))


def decide(name: str, state: State) -> str:
    """The same position in the same game always gets the same answer."""
    return bot(name)(state, random.Random(f"{state.seed} {state.decisions}"))
