"""An `expect` line does not hold of the components as they come out of the box.

A rulebook's claims about its own cards go stale when a card changes. With a 3-damage weapon, this is reported:

    expect no all Weapon has damage >= 3 because "nothing kills a dragon unaided"

A game can say in the same way where a marker or door may stand. When it is a mission that breaks the expectation,
the message is given in the mission.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.model.code import Everything, Expression, Member
from ...dsl.model.counterexamples import evidence_for
from ...dsl.model.rules import Claim
from ...dsl.model.types import Field
from ...dsl.sources import BUILT_IN, Span
from ...interpreter.runtime.machine import Machine
from ..evidence.subject import Subject
from ..registry import check

_SHOWN = 3


@check("expectation", "error", "box")
def find(subject: Subject) -> Iterator[Diagnostic]:
    box = Machine(subject.game.engine.starting_store).looker()
    for claim in subject.ruleset.expectations:
        try:
            if not _value(subject, box, claim.condition):
                yield _failure(subject, box, claim)
        except RuleError as error:
            yield error.diagnostic


def _value(subject: Subject, box: Machine, expression: Expression) -> Any:
    return subject.game.engine.evaluate(box, expression)


def _failure(subject: Subject, box: Machine, claim: Claim) -> Diagnostic:
    naming, reason, hint, culprits = subject.game.engine.naming, "", "", list[int]()
    if claim.reason:
        reason = f": {naming.fill(claim.reason, [_value(subject, box, each) for each in claim.reason.arguments])}"
    if (evidence := evidence_for(claim.condition)) and (value := _value(subject, box, evidence)) != ():
        found = naming.text(value, evidence.type)
        hint = f"I found {found}." if evidence.type.is_collection else f"{evidence.quoted} is {found}."
        culprits = list(value) if evidence.type.is_collection and evidence.type.item.form == "thing" else []
    read = [
        each.field if isinstance(each, Member) else each.kind
        for each in subject.calls.reach([claim.condition])
        if isinstance(each, Member | Everything)
    ]
    given_at, mission = subject.components.given_at, subject.ruleset.mission
    places = _written_at(subject, culprits, [each for each in read if isinstance(each, Field)])
    places = list(dict.fromkeys(places or [span for each in read for span in given_at.get(each, ())]))
    in_mission = sorted((span for span in places if span.source is mission), key=lambda span: -span.start)
    related = tuple(("the data is here", span) for span in places[:_SHOWN])
    if mission and (in_mission or any(isinstance(each, Field) and given_at.get(each) == [] for each in read)):
        message, expects = f"This mission does not fit its game{reason}.", ("the game expects this", claim.span)
        # The mission may lack a setting, or the game's own data may be what is wrong.
        related = (expects,) if in_mission else (expects, *related)
        return Diagnostic("expectation", message, [*in_mission, mission.top][0], hint, related)
    return Diagnostic("expectation", f"This expectation does not hold{reason}.", claim.span, hint, related)


def _written_at(subject: Subject, things: list[int], fields: list[Field]) -> list[Span]:
    """Where the data gives what the claim reads of these things, or else their rows."""
    components = subject.components
    rows = [row for row in dict.fromkeys(components.rows[each] for each in things) if row.span is not BUILT_IN]
    given = [[components.value_at.get((field, row.id)) for field in fields] for row in rows]
    return [span for row, spans in zip(rows, given, strict=True) for span in [*filter(None, spans)] or [row.span]]
