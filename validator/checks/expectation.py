"""expectation: an `expect` line does not hold of the components as they come out of the box.

A rulebook's claims about its own cards go stale when a card changes. With a 3-damage weapon, this is reported:

    expect no all Weapon has damage >= 3 because "nothing kills a dragon unaided"
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Everything, Expression, Member, evidence_for
from ...dsl.model.rules import Claim
from ...dsl.model.types import Field
from ...dsl.sources import Span
from ...interpreter.compiler.program import Program
from ...interpreter.runtime.faults import RuleError
from ...interpreter.runtime.machine import Machine


def check(program: Program) -> Iterator[Diagnostic]:
    box = Machine()
    box.store, box.memo = program.unit.pieces.starting_store(), None
    for claim in program.unit.ruleset.expectations:
        try:
            if not _value(program, box, claim.condition):
                yield _failure(program, box, claim)
        except RuleError as error:
            yield error.diagnostic


def _value(program: Program, box: Machine, expression: Expression) -> object:
    return program.evaluate(box, program.expression(expression, "expect"))


def _failure(program: Program, box: Machine, claim: Claim) -> Diagnostic:
    reason = hint = ""
    if claim.reason:
        values = [_value(program, box, each) for each in claim.reason.arguments]
        reason = f": {program.unit.naming.fill(claim.reason, values)}"
    if (evidence := evidence_for(claim.condition)) and (value := _value(program, box, evidence)) != ():
        found = program.unit.naming.text(value, evidence.type)
        hint = f"I found {found}." if evidence.type.is_collection else f"{evidence.quoted} is {found}."
    if place := _in_the_mission(program, claim):
        message = f"This mission does not fit its game{reason}."
        return Diagnostic("expectation", message, place, hint, (("the game expects this", claim.span),))
    return Diagnostic("expectation", f"This expectation does not hold{reason}.", claim.span, hint)


def _in_the_mission(program: Program, claim: Claim) -> Span | None:
    """Where the mission gives something that the claim reads; its top, if it leaves out a setting."""
    ruleset = program.unit.ruleset
    code, given_at = program.unit.calls.reach([claim.condition]), ruleset.components.given_at
    read = [
        each.field if isinstance(each, Member) else each.kind for each in code if isinstance(each, Member | Everything)
    ]
    places = [span for each in read for span in given_at.get(each, ()) if span.source is ruleset.mission]
    is_left_out = any(isinstance(each, Field) and given_at.get(each) == [] for each in read)
    return places[0] if places else ruleset.mission.top if ruleset.mission and is_left_out else None
