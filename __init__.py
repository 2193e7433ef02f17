"""Rulewright: a rules language for tabletop games.

game = rulewright.load("othello")
state = game.start(seed=1)
while state.outcome is None:
    state.apply(state.options()[0])
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .dsl.diagnostics import Diagnostic, RecordError, RuleError, RulesetError, UsageError

if TYPE_CHECKING:
    from .analysis.bots import bot
    from .analysis.environment import Environment
    from .balance.many_games import simulate
    from .interpreter.game import CHANCE, ExactState, Game, State, load
    from .interpreter.options import Decision, IllegalOption, Option, Outcome
    from .interpreter.replaying import replay
    from .interpreter.views import ThingView, View

_HOMES = (
    "interpreter.game",
    "interpreter.options",
    "interpreter.replaying",
    "interpreter.views",
    "analysis.bots",
    "balance.many_games",
)


def __getattr__(name: str) -> Any:
    """The interpreter is imported when it is first wanted, so that a command which needs none starts at once."""
    for home in _HOMES if name in __all__ else ():
        if name in (names := vars(import_module(f".{home}", __name__))):
            return globals().setdefault(name, names[name])
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def environment(game: "Game", render_mode: str | None = None) -> "Environment":
    """A loaded game as a PettingZoo AEC environment. It needs the `pettingzoo` extra."""
    try:
        from .analysis.environment import Environment
    except ImportError as error:
        raise UsageError(f'This needs {error.name}. Install Rulewright with its "pettingzoo" extra.') from None
    return Environment(game, render_mode)


__all__ = [
    "CHANCE",
    "Decision",
    "Diagnostic",
    "ExactState",
    "Game",
    "IllegalOption",
    "Option",
    "Outcome",
    "RecordError",
    "RuleError",
    "RulesetError",
    "State",
    "ThingView",
    "UsageError",
    "View",
    "bot",
    "environment",
    "load",
    "replay",
    "simulate",
]
