"""An action is offered in every phase, while each of the others belongs to one.

Its `during` is usually missing. Beside actions that are `during Bidding` and `during Shopping`, this is reported:

    action Buy(card: market)

An action that only passes or ends the turn is left alone.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Effect, walk
from ...dsl.model.rules import Cost
from ...dsl.wording import listed
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("stray-action", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    phases: dict[str, set[str]] = {}
    for offer in (each for each in subject.offers if not _names_its_actions(each.span.text)):
        for name in offer.actions:
            phases.setdefault(name, set()).update(each.name for each in [subject.outline.home[offer]] if each)
    actions = [subject.ruleset.actions[name] for name in phases]
    acts = [
        each
        for each in actions
        if any(isinstance(code, Effect | Cost) for code in walk([*each.gates, *each.effect.body]))
    ]
    loose = [each for each in acts if not each.during]
    for action in acts:
        is_odd = loose == [action] and len(acts) > 1 and len(phases[action.name]) > 1
        where = listed(sorted(f"`{each}`" for each in phases[action.name]))
        message = f"`{action.name}` has no `during`, so it is offered in {where}."
        yield Vote(
            action.span,
            Diagnostic("stray-action", message, action.span, "Say which phase it is for.") if is_odd else None,
        )


def _names_its_actions(line: str) -> bool:
    return bool(line) and not line.rstrip().endswith(("an action", "actions"))
