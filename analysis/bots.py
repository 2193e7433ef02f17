"""Bots. Each has its own generator, so that its thinking never changes the dice, and looks only at samples."""

from __future__ import annotations

import random
import re
from collections.abc import Callable

from ..dsl.diagnostics import UsageError
from ..dsl.wording import suggestion
from ..interpreter.game import CHANCE, State
from ..interpreter.options import Option
from ..interpreter.runtime.chance import random_below
from .mcts import search

Bot = Callable[[State], Option]
# A bot that gives the index of its move, and so needs no labels.
Chooser = Callable[[State], int]
BOTS = ("random", "greedy", "mcts")
DEFAULT_ITERATIONS, MOST_ITERATIONS = 200, 1_000_000
# Keeps a bot's luck apart from the dice, which come from the same seed.
_APART = 0x5DEECE66D1B4A3F7


def _luck(state: State, bound: int) -> int:
    """A bot answers the same at the same point of the same game, so `play` and `simulate` agree."""
    return random_below(state.seed ^ _APART, state.decisions, bound)


def _random(state: State) -> int:
    if state.player == CHANCE:
        odds = state.odds().values()
        return random.Random(_luck(state, 2**64) + state.chances).choices(range(len(odds)), list(odds))[0]
    return _luck(state, len(state.moves))


def _thinking(think: Callable[[State, random.Random], int]) -> Chooser:
    def decide(state: State) -> int:
        if state.player == CHANCE or len(state.moves) < 2:
            return _random(state)
        return think(state.plainly(), random.Random(_luck(state, 2**64)))

    return decide


def bot(name: str, others: tuple[str, ...] = ()) -> Bot:
    """`random`, `greedy`, `mcts` or `mcts:500`. `others` are what else the name could have been, for the message.

    At an exposed chance event, each picks an outcome by its odds.
    """
    choose = chooser(name, others)
    return lambda state: state.engine.labels.option(state.store, state.player, state.moves[choose(state)])


def chooser(name: str, others: tuple[str, ...] = ()) -> Chooser:
    kind, colon, budget = (each.strip() for each in name.lower().partition(":"))
    if kind not in BOTS:
        raise UsageError(f'There is no bot "{name}". {suggestion(kind, [*others, *BOTS])}')
    if kind != "mcts":
        if colon:
            raise UsageError(f"Only mcts has a budget, so write `{kind}` alone.")
        return _random if kind == "random" else _thinking(lambda state, luck: state.game.strategy.greedy(state, luck))
    if colon and not (re.fullmatch("[0-9]{1,9}", budget) and 1 <= int(budget) <= MOST_ITERATIONS):
        raise UsageError(f"A budget is a count of iterations from 1 to {MOST_ITERATIONS:,}, as in mcts:500.")
    return _thinking(lambda state, luck: search(state, luck, budget_of(name)))


def budget_of(name: str) -> int:
    """The iterations of a bot whose name is known to be good."""
    kind, _, budget = name.lower().partition(":")
    return int(budget or DEFAULT_ITERATIONS) if kind.strip() == "mcts" else 0


def hint(state: State, name: str = "") -> tuple[str, list[Option]]:
    """Which bot was asked, and its whole move. Asking an action's later stages changes nothing."""
    state, name = state.copy(), name or ("greedy" if state.game.strategy.has_preferences else "mcts")
    choices = [bot(name)(state)]
    while choices[-1].has_more:
        state.apply(choices[-1])
        choices.append(bot(name)(state))
    return name, choices
