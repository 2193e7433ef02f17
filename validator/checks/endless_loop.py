"""Nothing in a `while` loop changes what its condition looks at.

Once it starts, it cannot stop. With no `add 1 to round` in it, this is reported:

    while round < 5
      first_player takes an action

A loop that the game can end in is left alone only if nothing follows it.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Constant, End, Repeat, Return, is_chance, walk
from ..evidence.access import changes, reads
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("endless-loop", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for loop in (each for each in subject.own(Repeat) if each.condition and not isinstance(each.condition, Constant)):
        asked = subject.calls.reach([loop.condition])
        leaves = any(isinstance(each, Return) for each in walk(loop.body)) or any(map(is_chance, asked))
        if leaves or loop.condition is None or changes(subject, loop.body).touches(reads(subject, [loop.condition])):
            yield Vote(loop.span, None)
            continue
        is_last = subject.outline.block_of(loop)[-1] is loop
        ends = subject.ruleset.endings or any(isinstance(each, End) for each in subject.calls.reach(loop.body))
        message = f"Nothing in this loop changes {loop.condition.quoted}."
        found = Diagnostic("endless-loop", message, loop.condition.span, "Add the line that brings it nearer its end.")
        yield Vote(loop.span, None if is_last and ends else found)
