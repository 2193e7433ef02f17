"""With `--deep`: a test was made in game after game, and never came out one way.

Its condition may be out by one, or wait for something that another mistake keeps from happening. If nobody can ever
hold 8 cards, the line under this is reported:

    if count(me.hand) > 7

Bots do not find everything, so a branch that a scenario reaches is left alone, as is one that provides for something
missing, or that ends the game.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Choose, Code, End, Expression, ForEach, If, Operation, Repeat, Statement
from ...dsl.wording import counted
from ..evidence.deep import FEWEST_GAMES, DeepPlay
from ..evidence.probes import is_constant, is_precaution
from ..evidence.subject import Subject
from ..registry import Vote, check

_NEVER, _ALWAYS = "never true", "always true"


@check("untaken-branch", "warning", "deep")
def find(play: DeepPlay) -> Iterator[Vote]:
    subject, marks = play.subject, {mark.span: mark for mark in play.taken if mark.description == "branch"}
    ran = play.ran
    for whole, branch, condition, outcome in _branches(subject):
        mark, home = marks.get(branch.span), subject.outline.home[whole]
        if mark is None or home is None:
            continue
        outer = [each for each in (whole, *subject.outline.around(whole)) if isinstance(each, Statement)]
        starts = (block[0].span for each in outer if (block := subject.outline.block_of(each)))
        is_tested = home.span in ran and all(each in ran or each not in marks for each in starts)
        if (
            mark.span in ran
            or play.has_faults
            or is_precaution(condition, outcome == _ALWAYS)
            or _ends(subject, branch)
            or play.has_scenario(mark)
        ):
            yield Vote(mark.span, None)
        elif is_tested and len(play.playouts) >= FEWEST_GAMES and not is_constant(subject, condition):
            message = f"{condition.quoted} was {outcome} in {counted(len(play.playouts), 'game')}."
            hint = "Check that it can be otherwise. If that is only rare, write a scenario for it."
            yield Vote(mark.span, Diagnostic("untaken-branch", message, condition.span, hint))


def _branches(subject: Subject) -> Iterator[tuple[Code, Code, Expression, str]]:
    """What decides, where the branch starts, what it goes by, and what it means if the branch is never taken."""
    outline = subject.outline
    for arm in outline.every(If):
        yield from ((arm, each, arm.condition, _NEVER) for each in arm.then[:1])
        yield from ((arm, each, arm.condition, _ALWAYS) for each in arm.otherwise[:1])
    for choice in (each for each in outline.every(Operation) if each.operator is ops.IF):
        test, one, other = choice.operands
        yield from ((choice, one, test, _NEVER), (choice, other, test, _ALWAYS))
    for loop in outline.every(ForEach):
        yield from ((loop, each, loop.source, "always empty") for each in loop.body[:1])
    for loop in outline.every(Repeat):
        yield from ((loop, each, loop.condition, _NEVER) for each in loop.body[:1] if loop.condition)
    for choice in (each for each in outline.every(Choose) if each.form != "confirm"):
        yield from ((choice, each, choice.candidates, "always empty") for each in choice.chosen[:1])


def _ends(subject: Subject, branch: Code) -> bool:
    """An ending that no game reached has a check of its own."""
    return any(isinstance(each, End) for each in subject.outline.block_of(branch))
