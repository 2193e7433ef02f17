"""An action claims something for a player, and never asks whether it is free.

Whoever comes later takes it from whoever had it. With no `require`, this is reported:

    action Dig(cut: Edge)
      set cut.baron to me

An action that looks at the present owner in any way, or whose name speaks of taking over, is left alone.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Everything, Member
from ...dsl.model.rules import Action
from ..evidence.access import running
from ..evidence.changes import name_of
from ..evidence.reading import plain, vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_SEIZING = vocabulary("seizing")


@check("taken-twice", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for action in (each for each in subject.ruleset.actions.values() if subject.is_own(each.span)):
        for line in (each for each in action.effect.body if isinstance(each, Assign)):
            if isinstance(claim := line.target, Member) and _is_a_claim(action, line, claim):
                message = f"Nothing asks whether {claim.quoted} is somebody already."
                found = Diagnostic("taken-twice", message, line.span, f"Add `require {claim.span.text} is none`.")
                yield Vote(line.span, None if _may_be_meant(subject, action, claim) else found)


def _is_a_claim(action: Action, line: Assign, claim: Member) -> bool:
    """Of something that stays where it is. A card that is played leaves the hand, and so cannot be picked again."""
    picked = (each for each in action.parameters if each.local is name_of(claim.subject))
    is_fixed = any(isinstance(each.domain, Everything) or each.local.type.is_thing("Zone", "Edge") for each in picked)
    return is_fixed and claim.type.form == "optional" and name_of(plain(line.value)) is action.me


def _may_be_meant(subject: Subject, action: Action, claim: Member) -> bool:
    code = subject.calls.reach([*action.parameters, *action.gates, *action.prohibitions, running(action.effect)])
    is_asked = any(name_of(each) is claim.field and each is not claim for each in code)
    others = (each.target for each in code if isinstance(each, Assign) and each.target is not claim)
    is_marked = any(isinstance(each, Member) and name_of(each.subject) is name_of(claim.subject) for each in others)
    return is_asked or is_marked or not _SEIZING.isdisjoint(words_in(action.name))
