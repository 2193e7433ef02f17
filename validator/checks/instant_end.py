"""The game is over before anyone has taken an action.

An ending counts as soon as set-up is done. If set-up places no Monster, this is reported:

    win when no Monster
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import TakeAction
from ..openings import with_players
from ..registry import check
from ..subject import Subject


@check("instant-end", "warning", "opening")
def find(subject: Subject) -> Iterator[Diagnostic]:
    ruleset, states = subject.ruleset, subject.openings.states
    if states and all(each.outcome for each in states) and any(isinstance(each, TakeAction) for each in subject.code):
        program, state = subject.game.program, states[0]
        if state.outcome and not state.outcome.truncated and (ruleset.endings or not state.decisions):
            met = (each for each in ruleset.endings if program.evaluate(state, program.expression(each.condition, "")))
            span = next((each.span for each in met), ruleset.routines["Play"].span)
            reason = f": {state.outcome.reason}" * bool(state.outcome.reason)
            message = f"The game ends before anyone acts{with_players(ruleset)}{reason}."
            where = (("in this mission", ruleset.mission.top),) if ruleset.mission else ()
            yield Diagnostic("instant-end", message, span, "Check what set-up puts in play.", where)
