"""Bots by name. Each looks only at samples of what its seat does not know."""

from __future__ import annotations

import random
import re
from collections.abc import Callable

from ..dsl.diagnostics import UsageError
from ..dsl.wording import suggestion
from ..interpreter.game import CHANCE, Game, State
from ..interpreter.native.programs import is_native, run
from ..interpreter.options import Option
from ..interpreter.runtime.luck import WIDEST
from ..interpreter.strategy import USUAL
from .choosing import GREEDY, RANDOM, Chooser, luck_at

Bot = Callable[[State], Option]
BOTS = ("random", "greedy", "mcts")
DEFAULT_ITERATIONS, MOST_ITERATIONS, _SHORT_SEARCH = 200, 1_000_000, 50


def bot(name: str, others: tuple[str, ...] = (), *, engine: str = "native") -> Bot:
    """`random`, `greedy`, `mcts` or `mcts:500`, perhaps with a strategy that stands alone, as in `greedy/rush`.

    `others` are what else the name could have been, for the message.
    At an exposed chance event, each picks an outcome by its odds. It chooses the same on either engine.
    """
    effort, natively = effort_of(name, others), is_native(engine)
    return lambda state: state.engine.labels.option(
        state.store, state.player, state.moves[_choice(state, effort, style_of(name, state.game), natively)]
    )


def _choice(state: State, effort: int, style: int, natively: bool) -> int:
    if state.player == CHANCE:
        odds = state.odds().values()
        return random.Random(luck_at(state, 2**64) + state.chances).choices(range(len(odds)), list(odds))[0]
    if effort == RANDOM or len(state.moves) < 2:
        return luck_at(state, len(state.moves))
    think, plain = Chooser(state.game.strategy, [effort]).think, state.plainly().copy()
    # A bot never sees the dice, and a sample's seed is wider than the native engine's numbers.
    plain.seed = 0
    return run(
        state.engine,
        think,
        plain,
        effort,
        style,
        luck_at(state, WIDEST),
        is_native=natively,
        waits=effort < _SHORT_SEARCH,
    )


def effort_of(name: str, others: tuple[str, ...] = ()) -> int:
    kind, colon, budget = (each.strip() for each in name.lower().partition("/")[0].partition(":"))
    if kind == "random" and "/" in name:
        raise UsageError("random follows no strategy, so write `random` alone.")
    if kind not in BOTS:
        raise UsageError(f'There is no bot "{name}". {suggestion(kind, [*others, *BOTS])}')
    if kind != "mcts":
        if colon:
            raise UsageError(f"Only mcts has a budget, so write `{kind}` alone.")
        return RANDOM if kind == "random" else GREEDY
    if colon and not (re.fullmatch("[0-9]{1,9}", budget) and 1 <= int(budget) <= MOST_ITERATIONS):
        raise UsageError(f"A budget is a count of iterations from 1 to {MOST_ITERATIONS:,}, as in mcts:500.")
    return budget_of(name)


def style_of(name: str, game: Game) -> int:
    _, slash, wanted = name.lower().partition("/")
    if not slash:
        return USUAL
    names = [each.name for each in game.ruleset.strategies]
    for style, each in enumerate(names):
        if each and each.lower() == wanted.strip():
            return style
    hint = suggestion(wanted, names[1:]) if names[1:] else "Write `strategy NAME, alone` to make one."
    raise UsageError(f'{game.title} has no strategy "{wanted.strip()}" that stands alone. {hint}'.strip())


def budget_of(name: str) -> int:
    """The iterations of a bot whose name is known to be good."""
    kind, _, budget = name.lower().partition("/")[0].partition(":")
    return int(budget.strip() or DEFAULT_ITERATIONS) if kind.strip() == "mcts" else 0


def hint(state: State, name: str = "", engine: str = "native") -> tuple[str, list[Option]]:
    """Which bot was asked, and its whole move. Asking an action's later stages changes nothing."""
    state, name = state.copy(), name or ("greedy" if state.game.strategy.prefers(USUAL) else "mcts")
    choices = [bot(name, engine=engine)(state)]
    while choices[-1].has_more:
        state.apply(choices[-1])
        choices.append(bot(name, engine=engine)(state))
    return name, choices
