"""A tally is added to a score each round, and is never set back, so earlier rounds are scored again.

With no `set player.catches to 0` in the round, this is reported:

    add player.catches to player.score

What a player's actions raise of their own is taken to be an income, and is left alone. A pot that they share is not.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Member
from ...dsl.model.types import Field
from ..evidence.changes import change_by
from ..evidence.courses import changes_in_play, loops_around, only_goes_one_way
from ..evidence.purses import is_tracked_number
from ..evidence.reading import called, operands_of, vocabulary, whose, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_SCORES = vocabulary("scores")


@check("scored-again", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for gain in (each for each in map(change_by, subject.own(Assign)) if each and each.how == "add"):
        owner = whose(gain.target)
        if not owner or _SCORES.isdisjoint(words_in(called(gain.target))):
            continue
        for tally in (gain.amount, *operands_of(gain.amount, ops.MULTIPLY, ops.ADD)):
            if isinstance(tally, Member) and whose(tally) in (owner, ""):
                is_wrong = _is_a_running_tally(subject, tally.field) and loops_around(subject.outline, gain.line)
                message = f"`{tally.field.name}` is scored here again and again, and never set back."
                found = Diagnostic("scored-again", message, tally.span, "Set it to 0 once it is scored.")
                yield Vote(tally.span, found if is_wrong else None)


def _is_a_running_tally(subject: Subject, field: Field) -> bool:
    if not is_tracked_number(field) or any(field.values.values()) or not only_goes_one_way(subject, field):
        return False
    outline = subject.outline
    by_actions = {each for action in subject.ruleset.actions.values() for each in outline.led_to(action.effect)}
    are_by_actions = {outline.home[each.line] in by_actions for each in changes_in_play(subject, field)}
    # One of the game's own that phases raise is a clock, and may well make later rounds worth more.
    return are_by_actions == {field.owner is None}
