"""Rulewright: a rules language for tabletop games.

game = rulewright.load("othello")
state = game.start(seed=1)
while state.outcome is None:
    state.apply(state.options()[0])
"""

from .dsl.diagnostics import Diagnostic, RulesetError, UsageError
from .interpreter.exact import CHANCE, ExactState
from .interpreter.game import Game, load
from .interpreter.options import Decision, IllegalOption, Option, Outcome
from .interpreter.replaying import RecordError, replay
from .interpreter.runtime.faults import RuleError
from .interpreter.state import State
from .interpreter.views import ThingView, View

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
    "load",
    "replay",
]
