"""Rulewright: a rules language for tabletop games.

game = rulewright.load("othello")
state = game.start(seed=1)
while state.outcome is None:
    state.apply(state.options()[0])
"""

from typing import TYPE_CHECKING

from .analysis.bots import bot
from .dsl.diagnostics import Diagnostic, RulesetError, UsageError
from .interpreter.game import CHANCE, ExactState, Game, State, load
from .interpreter.options import Decision, IllegalOption, Option, Outcome
from .interpreter.replaying import RecordError, replay
from .interpreter.runtime.faults import RuleError
from .interpreter.views import ThingView, View

if TYPE_CHECKING:
    from .analysis.environment import Environment


def environment(game: Game, render_mode: str | None = None) -> "Environment":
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
]
