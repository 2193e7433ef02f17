"""expectation: an `expect` line does not hold of the components as they come out of the box.

A rulebook's claims about its own cards go stale when a card changes. With a 3-damage weapon, this is reported:

    expect no all Weapon has damage >= 3 because "nothing kills a dragon unaided"
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Expression, evidence_for
from ...dsl.model.rules import Claim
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
    if evidence := evidence_for(claim.condition):
        found = program.unit.naming.text(_value(program, box, evidence), evidence.type)
        hint = f"I found {found}." if evidence.type.is_collection else f"{evidence.quoted} is {found}."
    return Diagnostic("expectation", f"This expectation does not hold{reason}.", claim.span, hint)
