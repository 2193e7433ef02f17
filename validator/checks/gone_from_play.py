"""A rule asks where a piece is, just after it has been taken out of play.

A removed piece is in the box, and has no zone. If `Collect` ends with `remove coin`, this stops every game:

    after Collect
      put a Guard in coin.zone

Use the zone of whoever took it, or listen `before`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Operation, Read, walk
from ...dsl.model.rules import Listener
from ...dsl.model.types import Kind
from ..evidence.removals import puts, removal_of
from ..evidence.subject import Subject
from ..registry import check


@check("gone-from-play", "error")
def find(subject: Subject) -> Iterator[Diagnostic]:
    outline = subject.outline
    for use in subject.own_operations(ops.PRESENT):
        asked, home = use.operands[0], outline.home.get(use)
        if not (isinstance(asked, Operation) and asked.operator in ops.WHEREABOUTS and home in outline.listeners):
            continue
        assert home is not None
        listener, event, piece = outline.listeners[home], outline.events[home], asked.operands[0]
        if listener.timing != "after" or not isinstance(piece, Read) or piece.local not in home.parameters:
            continue
        at = home.parameters.index(piece.local)
        removal = at < len(event.parameters) and removal_of(subject, event.body, event.parameters[at])
        if removal and not _may_be_back(subject, listener, use, piece.type.kind):
            message = f"{asked.quoted} is none here: `{event.name}` has just taken {piece.quoted} out of play."
            hint = f"Use another zone, such as that of whoever acts, or listen `before {event.name}`."
            yield Diagnostic("gone-from-play", message, asked.span, hint, (("it leaves play here", removal.span),))


def _may_be_back(subject: Subject, listener: Listener, use: Operation, kind: Kind) -> bool:
    """Something may have put it back, or the line may stand under a test of where it is."""
    event = subject.outline.events[listener.routine]
    others = [each for each in subject.ruleset.listeners[event] if each.timing != "before"]
    is_put = puts(walk(line for other in others for line in other.routine.body), kind)
    tests = subject.calls.reach([*subject.outline.guards(use), *walk([listener.condition])])
    is_tested = any(isinstance(each, Operation) and each.operator in ops.WHEREABOUTS for each in tests)
    return is_put or is_tested or any(each.timing == "instead" for each in others)
