"""With `--deep`: a seat never gets to decide anything.

The turn usually fails to pass on, or stops one short. With three players, this leaves the third out:

    for each player in take(2, Player)
      player takes an action

A game in which nobody, or only `the team`, decides is left alone.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Call, Choose, Expression, walk
from ...dsl.wording import counted, listed
from ..evidence.deep import DeepPlay
from ..registry import Vote, check


@check("idle-seat", "warning", "deep")
def find(play: DeepPlay) -> Iterator[Vote]:
    subject, rows = play.subject, play.ruleset.components.kinds["Player"].rows
    asking = [each for each in (*subject.offers, *subject.outline.every(Choose)) if not _is_the_team(each.seat)]
    decided = {
        seat
        for each in play.playouts
        for seat in range(each.seen.deciders.bit_length())
        if each.seen.deciders >> seat & 1
    }
    idle = [row.name for seat, row in enumerate(rows) if seat not in decided]
    if asking and decided and idle and len(play.outcomes) >= min(play.count, 5):
        games = f"{counted(len(play.playouts), 'game')} for {len(rows)} players"
        message = f"In {games}, {listed(idle)} never had a decision to make."
        span = next((each.span for each in asking if each.span.text), play.ruleset.routines["Play"].span)
        yield Vote(
            (span, play.ruleset.edition), Diagnostic("idle-seat", message, span, "Does the turn pass to everyone?")
        )


def _is_the_team(seat: Expression) -> bool:
    return any(isinstance(each, Call) and each.routine.name == "team_speaker" for each in walk([seat]))
