"""A victory cannot happen.

Lint works out where each piece can go and what each value can be. If set-up leaves the Crown in the box and no rule
brings it out, this is reported:

    if Crown is in me.hand
      me wins

What cannot be proved in this way, `--deep` reports as a victory that no game reached.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import End, If, walk
from ...dsl.model.rules import Ending
from ..evidence.reasons import why_constant
from ..evidence.subject import Subject
from ..registry import Finding, Vote, check


@check("impossible-victory", "error")
def find(subject: Subject) -> Iterator[Finding]:
    possible = subject.possible
    ends = [each for each in subject.every(End) if each.verdict in ("win", "rank")]
    guards = {
        end: each
        for each in subject.code
        if isinstance(each, If | Ending) and possible.value(each.condition)[:2] == (0, 0)
        for end in walk(each.then if isinstance(each, If) else [each.end])
    }
    can_happen = [end for end in ends if end in possible.reached and end not in guards]
    for end in ends:
        guard = guards.get(end)
        # A mission or setting may well switch one victory off, so long as another is left.
        if end in can_happen or (can_happen and end in possible.reached):
            yield Vote(end.span, None)
            continue
        hint, related = why_constant(subject, guard.condition) if guard else ("Play never gets to this line.", ())
        if isinstance(guard, If):
            related = (("this is never true", guard.condition.span), *related)
        found = Diagnostic("impossible-victory", "This victory can never happen.", end.span, hint, related)
        yield Vote(end.span, found) if can_happen else found
