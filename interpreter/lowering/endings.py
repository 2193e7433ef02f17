"""Ending the game, and the check of invariants and endings."""

from __future__ import annotations

from ...dsl.model import code
from ...dsl.model.counterexamples import counterexample
from ...dsl.model.rules import in_order_of_checking
from ...dsl.model.types import FLAG, NOTHING, list_of
from ...dsl.sources import BUILT_IN, Span
from ..ir import primitives as does
from ..ir.building import (
    NOOP,
    TRUE,
    all_held,
    at,
    call,
    do,
    gather,
    load,
    negated,
    opaque,
    seq,
    store,
    test,
    when,
    yielding,
)
from ..ir.image import CHECK, OPENING
from ..ir.nodes import OPAQUE, Callee, Const, Look, Node, Origin
from .messages import number_of, public_text, values_of
from .scope import Scope, lowers, packed
from .streams import over
from .unit import ACTS, LOOKS, Unit

# Defeat beats a simultaneous victory.
_NOWHERE = Origin(BUILT_IN, "")


def _end(scope: Scope, end: code.End) -> Node:
    unit, message = scope.unit, end.reason or code.Message(end.span, [], [])
    player = unit.kinds["Player"].type

    def keys(found: Node) -> Node:
        players = Const(list_of(player), tuple(unit.layout.players))
        return over(
            players, player, lambda each: yielding(found, packed(*(scope.tried_on(key, each) for key in end.keys)))
        )

    def verdict(said: list[Node]) -> Node:
        noted = do(does.ENDED_BY, number_of(unit, message), said[1])
        if end.verdict == "rank":
            return seq(noted, do(does.RANK, gather(list_of(OPAQUE), keys), opaque(tuple(end.lowest_first)), said[0]))
        winners = scope.value(end.winners) if end.winners else Const(list_of(player), ())
        return seq(noted, do(does.WIN, winners, said[0], Const(FLAG, end.verdict == "tie")))

    return all_held([public_text(scope, end.reason), values_of(scope, message)], verdict)


def _mark(scope: Scope, span: Span, description: str) -> Node:
    """A bot can imagine an ending that no real game could have, such as by guessing a card that is not in play."""
    mark = scope.mark(span, description, is_rule=True)
    return mark if mark is NOOP else when(negated(test(does.IS_SAMPLE)), mark)


@lowers(code.End)
def _end_statement(scope: Scope, end: code.End) -> Node:
    return seq(_mark(scope, end.span, "ending"), _end(scope, end))


def _check(unit: Unit) -> Node:
    checks: list[Node] = []
    for claim in unit.ruleset.invariants:
        scope = Scope(unit, Origin(claim.span, claim.name or "invariant"))
        mark = scope.mark(claim.span, f"invariant {claim.name}".strip(), is_rule=True)
        # Every player reads a fault.
        found = None if unit.secrecy.reads_a_secret(claim.condition) else counterexample(claim.condition)
        told = (public_text(scope, each) for each in (claim.reason, found))
        broken = when(negated(scope.value(claim.condition)), do(does.BROKEN_INVARIANT, *told))
        checks.append(at(scope.origin, seq(mark, broken)))
    for ending in in_order_of_checking(unit.ruleset.endings):
        scope = Scope(unit, Origin(ending.span, ending.name or "ending"))
        mark = _mark(scope, ending.span, f"ending {ending.name}".strip())
        checks.append(at(scope.origin, when(scope.value(ending.condition), seq(mark, _end(scope, ending.end)))))
    return when(load(unit.started, FLAG), seq(*checks))


def check_endings(unit: Unit) -> Node:
    if not (unit.ruleset.endings or unit.ruleset.invariants):
        return NOOP
    callee = unit.function(CHECK, _NOWHERE, [], NOTHING, LOOKS, lambda _: _check(unit))
    unit.image.entries[CHECK] = callee.number
    return Look(NOTHING, None, (call(callee),))


def opening(unit: Unit) -> Callee:
    """Runs between set-up and play: from here on, the endings count."""
    return unit.function(
        OPENING, _NOWHERE, [], NOTHING, ACTS, lambda _: seq(store(unit.started, TRUE), check_endings(unit))
    )
