"""With `--deep`: a part of a rule was worked out in game after game, and never made a difference.

It is an amount that was always 0, a list that was always empty, or a test that always came out one way. The cause is
often elsewhere. If the shield is set to 0 just before anyone can attack, this is reported:

    subtract min(blow, victim.shield) from victim.shield

A rule that a scenario reaches is left alone, as is a test that provides for something missing.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Expression
from ...dsl.model.types import FLAG, NUMBER
from ...dsl.wording import counted
from ...interpreter.ir.image import NOTHING_AT_ALL, SOMETHING, Mark
from ..evidence.deep import FEWEST_GAMES, DeepPlay
from ..registry import Vote, check

_HINT = "Check that it can be otherwise. If that is only rare, write a scenario for this rule."


@check("idle-part", "warning", "deep")
def find(play: DeepPlay) -> Iterator[Vote]:
    subject, idle = play.subject, dict[Expression, Mark]()
    for value, mark in ((value, mark) for value, marks in play.probes.items() for mark in marks):
        opposite = Mark(mark.span, NOTHING_AT_ALL if mark.description == SOMETHING else SOMETHING, False)
        if play.has_faults or play.taken.get(mark):
            yield Vote(mark, None)
        elif play.taken.get(opposite) and len(play.playouts) >= FEWEST_GAMES:
            idle[value] = mark
    for value, mark in idle.items():
        # What it is worked out from is nearer to the cause.
        if not any(each in idle for each in subject.sources_of(value) if each is not value):
            message = f"{value.quoted} was {_outcome(value, mark)} in {counted(len(play.playouts), 'game')}."
            yield Vote(mark, Diagnostic("idle-part", message, value.span, _HINT))


def _outcome(value: Expression, missed: Mark) -> str:
    if value.type is FLAG:
        return "never true" if missed.description == SOMETHING else "always true"
    return "always 0" if value.type is NUMBER else "always empty"
