"""With `--deep`: a tracked number went below 0, or past its own limit.

A payment took more than there was, or a gain was not capped. With no test before it, this is reported once someone with
no coins is robbed:

    subtract 2 from victim.coins

Scores and health may go below 0, and so may a number that some rule tests for that, or whose comment
says "negative". The limit of `fish` is a setting or
an attribute with a name such as `fish_limit` or `max_fish`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign
from ..evidence.deep import DeepPlay
from ..evidence.subject import Subject
from ..evidence.watching import Bound
from ..registry import check


@check("out-of-bounds", "warning", "deep")
def find(play: DeepPlay) -> Iterator[Diagnostic]:
    for at, bound in enumerate(play.bounds):
        crossed = [(after, each.seed) for each in play.playouts if (after := each.seen.crossed[at]) is not None]
        if crossed and play.memory.is_new((bound.field.span, bound.limit is None)):
            decisions, seed = min(crossed)
            state = play.player.play_out(seed, decisions).state
            yield play.with_record(crossing(play.subject, bound), state, len(crossed))


def crossing(subject: Subject, bound: Bound) -> Diagnostic:
    how = "subtract" if bound.limit is None else "add"
    lines = [
        each.line.span
        for each in subject.changes[bound.field]
        if each.how in (how, "set") and not subject.outline.is_preparation(each.line) and isinstance(each.line, Assign)
    ]
    message = f"`{bound.field.name}` went {f'past `{bound.limit.name}`' if bound.limit else 'below 0'}."
    related = tuple(("it is changed here", each) for each in lines[:3])
    hint = "Test it first, or stop it with `min` or `max`."
    hint += ' If it may, say "negative" in a comment on its line.' * (bound.limit is None)
    return Diagnostic("out-of-bounds", message, bound.field.span, hint, related)
