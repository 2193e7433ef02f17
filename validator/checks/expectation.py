"""expectation: an `expect` line does not hold of the components as they come out of the box.

A rulebook's claims about its own cards go stale when a card changes. With a 3-damage weapon, this is reported:

    expect no all Weapon has damage >= 3 because "nothing kills a dragon unaided"
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Expression, evidence_for
from ...dsl.model.rules import Claim
from ...interpreter.game import Game
from ...interpreter.runtime.faults import RuleError
from ...interpreter.state import State


def check(game: Game) -> Iterator[Diagnostic]:
    state = State(game, seed=0)
    for claim in game.ruleset.expectations:
        try:
            if not _value(state, claim.condition):
                yield _failure(state, claim)
        except RuleError as error:
            yield error.diagnostic


def _value(state: State, expression: Expression) -> object:
    program = state.game.program
    return program.evaluate(state, program.expression(expression, "expect"))


def _failure(state: State, claim: Claim) -> Diagnostic:
    program, hint = state.game.program, ""
    reason = f": {program.words(state, claim.reason, 'expect', None, {})}" if claim.reason else ""
    if evidence := evidence_for(claim.condition):
        found = program.unit.naming.text(_value(state, evidence), evidence.type)
        hint = f"{evidence.quoted} is {found}." if not evidence.type.is_collection else f"I found {found}."
    return Diagnostic("expectation", f"This expectation does not hold{reason}.", claim.span, hint)
