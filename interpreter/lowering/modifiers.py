"""Applies modifiers to a value, in layers: set, add, multiply, bounds, then permissions and prohibitions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.provenance import Found
from ...dsl.model.rules import Clause, Modifier
from ...dsl.model.types import FLAG, NUMBER, TEXT, fits, optional
from ..ir import primitives as does
from ..ir.building import (
    FALSE,
    NOOP,
    TRUE,
    apply,
    assign,
    at,
    both,
    do,
    get,
    held,
    let,
    negated,
    number,
    seq,
    test,
    when,
)
from ..ir.nodes import Const, Node, Var
from .expressions import NULL, bounded
from .scope import Scope
from .streams import stream


def times_held(scope: Scope, clause: Clause) -> Node:
    """How many times the clause's ability is held by what its `owner` stands for."""
    assert clause.ability is not None
    owner = clause.ability.owner
    return scope.value(
        code.Call(clause.span, NUMBER, clause.ability.holding, [code.Read(clause.span, owner.type, owner)])
    )


def for_each_holder(scope: Scope, clause: Clause, write: Callable[[Scope, Node, Node], Node]) -> Node:
    """`write` is given the owner and the times held, for each holder of the clause's ability; with none, once."""
    ability, pinned = clause.ability, clause.pinned
    if ability is None:
        return write(scope, NULL, number(1))
    named = code.Read(clause.span, pinned.type, pinned) if pinned else None
    found = scope.unit.provenance.of(named, scope.watching) if named and scope.watching is not None else Found.NAMED

    def if_held(owner: Node) -> Node:
        inner = scope.binding([(ability.owner, owner)]).finding([(ability.owner, found)])
        return held(
            times_held(inner, clause), lambda times: when(test(does.NONZERO, times), write(inner, owner, times))
        )

    if named is None:
        return stream(scope, ability.holders, if_held)
    if fits(named.type, ability.owner.type):
        return held(scope.value(named), if_held)
    is_of_the_kind = scope.value(code.IsKind(clause.span, FLAG, named, ability.owner.type.kind))
    return when(is_of_the_kind, held(scope.value(named), if_held))


def when_active(scope: Scope, modifier: Modifier, write: Callable[[Scope, Node], Node]) -> Node:
    def if_it_applies(scope: Scope, _: Node, times: Node) -> Node:
        condition = scope.value(modifier.condition) if modifier.condition else TRUE
        mark = scope.mark(modifier.span, f"modifier of {modifier.rule}", is_rule=True)
        return when(condition, seq(mark, write(scope, times)))

    inner = scope.entering(modifier.span, modifier.rule)
    return at(inner.origin, for_each_holder(inner, modifier, if_it_applies))


def is_active(scope: Scope, modifiers: list[Modifier]) -> Node:
    """Whether any of them applies."""
    if not modifiers:
        return FALSE
    flag = Var("active", FLAG, changes=True)
    raising = (when_active(scope, each, lambda _scope, _times: assign(flag, TRUE)) for each in modifiers)
    return seq(let(flag, FALSE), *raising, get(flag))


def unless_overridden(
    scope: Scope, modifier: Modifier, rivals: list[Modifier], write: Callable[[Scope, Node], Node]
) -> Node:
    is_overridden = is_active(scope, [each for each in rivals if modifier.rule in each.overrides])
    return when(negated(is_overridden), when_active(scope, modifier, write))


def modified(scope: Scope, name: str, value: Var, modifiers: list[Modifier]) -> Node:
    setter = Var("setter", optional(TEXT), changes=True)

    def set_to(rule: Node, amount: Node) -> Node:
        clashes = both(test(ops.EXISTS, get(setter)), test(ops.UNEQUAL, get(value), amount))
        conflict = when(clashes, do(does.CONFLICT, Const(TEXT, name), get(setter), rule))
        return seq(conflict, assign(value, amount), assign(setter, rule))

    def change(modifier: Modifier, scope: Scope, times: Node) -> Node:
        if modifier.amount is None:
            return assign(value, Const(FLAG, modifier.layer == "allow"))
        amount = scope.value(modifier.amount)
        if modifier.layer == "set":
            return held(amount, partial(set_to, Const(TEXT, modifier.rule)))
        return assign(value, _changed(get(value), modifier, amount, times))

    layers = (
        unless_overridden(scope, each, modifiers, partial(change, each))
        for each in sorted(modifiers, key=lambda each: each.order)
    )
    return seq(let(setter, NULL) if any(each.layer == "set" for each in modifiers) else NOOP, *layers)


def _changed(value: Node, modifier: Modifier, amount: Node, times: Node) -> Node:
    type, layer = value.type, modifier.layer
    if type.is_collection:
        joined = bounded(apply(ops.CONCATENATE, type, value, apply(ops.REPEAT, type, amount, times)))
        return apply(ops.IN_FORM[type.form], type, joined) if type.form in ops.IN_FORM else joined
    if layer in ("least", "most"):
        return apply(ops.MAX_OF if layer == "least" else ops.MIN_OF, type, value, amount)
    if layer == "multiply":
        return apply(does.SCALED, type, value, amount, times)
    return apply(
        does.SHIFTED, type, value, amount, times if layer == "add" else apply(does.MINUS, NUMBER, number(0), times)
    )
