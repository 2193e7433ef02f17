"""Statements that ask nobody anything."""

from __future__ import annotations

from dataclasses import replace

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.provenance import Found
from ...dsl.model.types import FLAG, NOTHING, NUMBER, TEXT, list_of
from ..ir import primitives as does
from ..ir.building import (
    FALSE,
    NOOP,
    TRUE,
    ZERO,
    all_held,
    apply,
    assign,
    at,
    block,
    do,
    either,
    for_each,
    forever,
    get,
    held,
    let,
    load,
    negated,
    number,
    returning,
    seq,
    store,
    test,
    when,
)
from ..ir.nodes import Const, If, Node, Var
from ..layout import IN_ORDER, STAY_MIXED
from .expressions import NULL, grants_now, place_of
from .routines import moment
from .scope import Scope, lowers, packed
from .streams import over
from .unit import Unit


@lowers(code.Let)
def _let(scope: Scope, statement: code.Let) -> Node:
    value = scope.value(statement.value)
    return let(scope.declare(statement.local), value)


@lowers(code.Assign)
def _assign(scope: Scope, statement: code.Assign) -> Node:
    unit, target, value = scope.unit, statement.target, scope.value(statement.value)
    if isinstance(target, code.Read):
        return assign(scope.names[target.local].detail, value)
    region, owner = unit.fields[target.field], scope.value(target.subject) if target.subject else ZERO
    if target.field not in unit.missed or target.subject is None:
        return store(region, value, owner)
    is_by_position = unit.provenance.of(target.subject) is not Found.NAMED and not _reads_a_face(unit, statement.value)

    def noted(operands: list[Node]) -> Node:
        seats = apply(does.UNAWARE, NUMBER, operands[1]) if is_by_position else ZERO
        return seq(store(region, *operands), store(unit.missed[target.field], seats, operands[1]))

    return all_held([value, owner], noted)


def _reads_a_face(unit: Unit, value: code.Expression) -> bool:
    printed = (each for each in code.walk([value]) if isinstance(each, code.Member) and each.field.role == "printed")
    return any(each.subject and unit.secrecy.can_hide(each.subject.type) for each in printed)


@lowers(code.Do)
def _do(scope: Scope, statement: code.Do) -> Node:
    return scope.value(statement.value)


@lowers(code.Effect)
def _effect(scope: Scope, effect: code.Effect) -> Node:
    unit, operator, operands = scope.unit, effect.operator, scope.values(effect.operands)
    if operator is ops.REVOKE:
        return store(unit.grants, apply(does.REVOKED, list_of(unit.layout.grant), grants_now(unit), *operands))
    supply = _check_supply(scope, effect.operands[0]) if unit.settings.exacting and operator in ops.PUTS else NOOP
    if operator is ops.PUT or operator is ops.PUT_UNDER:
        flags = (operands[2], FALSE) if operator is ops.PUT else (FALSE, TRUE)
        return seq(supply, do(does.PUT_AS, *operands[:2], *flags, _order(scope, effect.operands[0])))
    return seq(supply, do(operator, *operands))


def _order(scope: Scope, pieces: code.Expression) -> Node:
    """What becomes of those of the pieces that lie in a shuffled bag."""
    unit = scope.unit
    found = unit.provenance.when_moved(pieces) if unit.secrecy.has_shuffles else Found.PLACED
    if found is Found.SIFTED:
        return scope.names.get(("batch", unit.provenance.loop_of(pieces))) or _new_batch(unit)
    return number(STAY_MIXED if found is Found.PLACED else IN_ORDER)


def _new_batch(unit: Unit) -> Node:
    return apply(does.PLUS, NUMBER, load(unit.marks, NUMBER), number(1))


def _check_supply(scope: Scope, pieces: code.Expression) -> Node:
    if not (isinstance(pieces, code.Operation) and pieces.operator is ops.TAKE) or any(
        map(code.is_chance, code.walk([pieces]))
    ):
        return NOOP
    amount, items = scope.values(pieces.operands)
    written = Const(TEXT, pieces.operands[1].quoted)
    return all_held(
        [amount, apply(ops.COUNT, NUMBER, items)],
        lambda counts: when(test(ops.MORE, *counts), do(does.SHORTAGE, *counts, written)),
    )


@lowers(code.Grant)
def _grant(scope: Scope, grant: code.Grant) -> Node:
    unit, grants = scope.unit, grants_now(scope.unit)
    expiry = number(moment(unit, grant.phase, grant.at_end)) if grant.phase else NULL

    def to_each(operands: list[Node]) -> Node:
        ability, owners, source, actor = operands

        def add(owner: Node) -> Node:
            entry = packed(packed(ability, owner, source, expiry, actor, type=unit.layout.grant), type=grants.type)
            return store(
                unit.grants, apply(does.BOUNDED, grants.type, apply(ops.CONCATENATE, grants.type, grants, entry))
            )

        return over(owners, grant.owners.type.item, add)

    parts = (grant.ability, grant.owners, grant.source, grant.actor)
    return all_held([scope.value(each) if each else NULL for each in parts], to_each)


@lowers(code.If)
def _if(scope: Scope, statement: code.If) -> Node:
    chain, parts = statement.chain(), list[Node]()
    otherwise = chain[-1].otherwise
    for index, arm in enumerate(chain):
        if index and _may_wait(scope.unit, arm.condition):
            otherwise = chain[index - 1].otherwise
            break
        inner = scope.at(arm.span)
        condition = at(inner.origin, inner.value(arm.condition))
        # An `if` that stands alone under an `else` is a branch of its own.
        is_branch = index and not arm.span.text.startswith("else")
        parts += [seq(inner.mark(arm.span, "branch"), condition) if is_branch else condition, inner.branch(arm.then)]
    return If(NOTHING, None, (*parts, scope.branch(otherwise)))


def _may_wait(unit: Unit, condition: code.Expression) -> bool:
    return any(isinstance(each, code.Call) and each.routine in unit.calls.pausing for each in code.walk([condition]))


def _may_remove(body: list[code.Statement]) -> bool:
    return any(
        isinstance(each, code.TakeAction)
        or (isinstance(each, code.Effect | code.Operation) and each.operator in (ops.REMOVE, *ops.FROM_A_PILE))
        or (isinstance(each, code.Call) and each.routine.role in ("procedure", "phase"))
        for each in code.walk(body)
    )


@lowers(code.ForEach)
def _for_each(scope: Scope, statement: code.ForEach) -> Node:
    """A piece that is removed before its turn comes is passed over."""
    unit, local, source = scope.unit, statement.local, scope.value(statement.source)
    item, batch = scope.declare(local), Var("batch", NUMBER)
    puts = [each for each in code.walk(statement.body) if isinstance(each, code.Effect) and each.operator in ops.PUTS]
    has_batch = unit.secrecy.has_shuffles and any(unit.provenance.loop_of(each.operands[0]) is local for each in puts)
    scope.names["batch", local] = get(batch)

    def loop(items: Node) -> Node:
        body, spare = scope.branch(statement.body), Var("spare", items.type)
        start = let(batch, _new_batch(unit)) if has_batch else NOOP
        if not (local.type.is_piece and _may_remove(statement.body)):
            return seq(start, for_each(item, items, body))
        is_due = either(
            FLAG, test(ops.EXISTS, place_of(unit, get(item))), TRUE, test(ops.CONTAINS, get(spare), get(item))
        )
        in_the_box = either(items.type, test(ops.ANY, items), apply(does.SPARE_AMONG, items.type, items), items)
        return seq(start, let(spare, in_the_box), for_each(item, items, when(is_due, body)))

    return held(source, loop)


def looping(scope: Scope) -> Scope:
    """A loop that may never end is where a fault of too many steps is reported."""
    return scope.from_(replace(scope.origin, loop=replace(scope.origin, loop=None)))


@lowers(code.Repeat)
def _repeat(scope: Scope, statement: code.Repeat) -> Node:
    inner = looping(scope)

    def rounds(leave: Node) -> Node:
        waits = list(inner.waits_in(statement))
        stop = when(negated(inner.value(statement.condition)), leave) if statement.condition else NOOP
        return at(inner.origin, forever(seq(*waits, stop, inner.branch(statement.body))))

    return block(rounds)


@lowers(code.Step)
def _step(scope: Scope, step: code.Step) -> Node:
    return seq(scope.mark(step.span, f"step {scope.origin.rule}.{step.name}", is_rule=True), scope.block(step.body))


@lowers(code.Return)
def _return(scope: Scope, statement: code.Return) -> Node:
    if statement.cancels:
        return returning(NULL)
    return returning(scope.value(statement.value) if statement.value else scope.plain_return)
