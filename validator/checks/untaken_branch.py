"""With `--deep`: a test was made in game after game, and never came out one way.

Its condition may be out by one, or wait for something that another mistake keeps from happening. If nobody can ever
hold 8 cards, the line under this is reported:

    if count(me.hand) > 7

Bots do not find everything, so a branch that a scenario reaches is left alone, as is one that provides for something
missing or level.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import End, Expression, If, walk
from ...dsl.wording import counted
from ..evidence.deep import DeepPlay
from ..evidence.reading import operands_of, parts
from ..registry import Vote, check

_FEWEST_GAMES = 15


@check("untaken-branch", "warning", "deep")
def find(play: DeepPlay) -> Iterator[Vote]:
    subject, marks = play.subject, {mark.span: mark for mark in play.taken if not mark.is_rule}
    ran = {mark.span for mark, was_taken in play.taken.items() if was_taken}
    for arm in subject.outline.every(If):
        home, outer = subject.outline.home[arm], [each for each in subject.outline.around(arm) if isinstance(each, If)]
        mark = marks.get(arm.then[0].span) if arm.then else None
        if mark is None or home is None:
            continue
        is_tested = home.span in ran and all(arm not in walk(each.then) or each.then[0].span in ran for each in outer)
        is_excused = (
            play.has_faults or _is_a_precaution(arm.condition) or any(isinstance(each, End) for each in arm.then)
        )
        if mark.span in ran or is_excused or play.has_scenario(mark):
            yield Vote(mark.span, None)
        elif is_tested and len(play.playouts) >= _FEWEST_GAMES and arm.then[0] in subject.possible.reached:
            message = f"{arm.condition.quoted} was never true in {counted(len(play.playouts), 'game')}."
            hint = "Check that it can be. If it is only rare, write a scenario for it."
            yield Vote(mark.span, Diagnostic("untaken-branch", message, arm.condition.span, hint))


def _is_a_precaution(condition: Expression) -> bool:
    for test in (way for each in parts(condition) for way in parts(each, ops.OR)):
        if operands_of(test, ops.MISSING) or any(
            operands_of(each, ops.ANY, ops.EXISTS) for each in operands_of(test, ops.NOT)
        ):
            return True
    return False
