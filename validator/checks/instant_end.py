"""The game is over before anyone has taken an action.

An ending counts as soon as set-up is done. If set-up places no Monster, this is reported:

    win when no Monster
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.model.code import End, TakeAction
from ...dsl.sources import Span
from ...interpreter.game import State
from ..evidence.objections import objections
from ..evidence.openings import data_behind, with_players
from ..evidence.subject import Subject
from ..registry import check


@check("instant-end", "warning", "opening")
def find(subject: Subject) -> Iterator[Diagnostic]:
    states = subject.openings.states
    outcome = states[0].outcome if states and all(each.outcome for each in states) else None
    if outcome and not outcome.truncated and subject.every(TakeAction):
        # The game has its own words for it.
        if any(objections(subject, "", is_certain=True, after_setup=True)):
            return
        span, reason = _ending(subject, states[0], outcome.reason), f": {outcome.reason}" * bool(outcome.reason)
        message = f"The game ends before anyone acts{with_players(subject.ruleset)}{reason}."
        data = tuple(("the data is here", each) for each in data_behind(subject.game, [span])[:3])
        yield Diagnostic("instant-end", message, span, "Check what set-up puts in play.", data)


def _ending(subject: Subject, state: State, reason: str) -> Span:
    looker, ruleset = state.looker(), subject.ruleset
    for ending in ruleset.endings:
        with suppress(RuleError):
            if state.engine.evaluate(looker, ending.condition):
                return ending.span
    ends = (each for each in subject.every(End) if each.reason)
    named = (each.span for each in ends if each.reason and each.reason.span.text[1:-1] == reason)
    return next(named, ruleset.routines["Play"].span)
