"""Statements that change the game: set, put, grant, say, and the endings."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from .. import operators as ops
from ..diagnostics import AlreadyReported, Mistake
from ..model.code import (
    Assign,
    Constant,
    Effect,
    End,
    Everything,
    Expression,
    Grant,
    Lambda,
    Local,
    Member,
    Operation,
    Query,
    Read,
    Say,
    Statement,
)
from ..model.types import FLAG, NUMBER, Type, fits, list_of
from ..syntax.tree import Node
from .blocks import result
from .calls import ordered
from .conversions import as_list, convert, copies_of, expect, number, operation, present
from .expressions import check_accepts
from .messages import message, message_maybe
from .names import decider
from .scope import Scope, statement


def changeable(value: Expression, scope: Scope) -> Read | Member:
    if isinstance(value, Read):
        if value.local.changeable:
            return value
        hint = f"Only a name given by `let` can change. Make a copy: `let new_{value.local.name} = {value.local.name}`."
    elif isinstance(value, Member) and value.field.role == "tracked":
        scope.require_effects(value.span, "A change")
        return value
    elif isinstance(value, Member):
        name = value.field.name
        hint = "Move pieces with `put`." if value.field.role == "pile" else f"Declare it as `track {name}: ...`."
    elif isinstance(value, Operation) and value.operator in (ops.ZONE, ops.PLACE):
        hint = "Move a piece with `put`."
    elif isinstance(value, Query) and value.operator is ops.EACH:
        hint = "These are several values. Change one at a time, under `for each`."
    else:
        hint = "Only tracked values and names given by `let` can change."
    raise Mistake("unchangeable", f"{value.quoted} cannot be changed.", value.span, hint)


def assignment(node: Node, target: Expression, value: Expression, scope: Scope) -> Statement:
    if isinstance(target, Operation) and target.operator is ops.LOOKUP:
        whole, key = target.operands
        entry = convert(value, whole.type.item, scope)
        return assignment(node, whole, operation(ops.WITH_ENTRY, whole.type, whole, key, entry), scope)
    return Assign(node.span, changeable(target, scope), convert(value, target.type, scope))


def _target(node: Node, scope: Scope) -> Expression:
    # `add` reads its target and then writes it, so finding the target must not draw or roll.
    target = replace(scope, pure=scope.pure or "the name of what is changed").check(node)
    return changeable(target, scope) if isinstance(target, Query) else target


@statement("assign")
def assign(node: Node, scope: Scope) -> Statement:
    target: list[Expression] = []
    with scope.context.report.attempt():
        target.append(_target(node[0], scope))
    if not target:
        scope.check(node[1])
        raise AlreadyReported
    return assignment(node, target[0], result(node[1], scope, target[0].type), scope)


@statement("increase", "decrease")
def adjust(node: Node, scope: Scope) -> Statement:
    target = _target(node[1], scope)
    amount, type = scope.check(node[0], target.type), target.type.present
    if type.is_collection:
        if not fits(amount.type.present, type.item) and (
            amount.type.present.is_collection or amount.type.form == "pile"
        ):
            items = convert(amount, list_of(type.item), scope)
        else:
            items = operation(ops.LIST, list_of(type.item), convert(amount, type.item, scope))
        operator = ops.CONCATENATE if node.kind == "increase" else ops.WITHOUT
        return assignment(node, target, operation(operator, items.type, present(target), items, span=node.span), scope)
    if type.form == "pile":
        changeable(target, scope)
    current = target
    if isinstance(target, Operation) and target.operator is ops.LOOKUP and type == NUMBER:
        current = operation(ops.OTHERWISE, NUMBER, target, number(0, node.span))
    operands = convert(current, NUMBER, scope), convert(amount, NUMBER, scope)
    total = operation(ops.ADD if node.kind == "increase" else ops.SUBTRACT, NUMBER, *operands, span=node.span)
    return assignment(node, target, total, scope)


def several(value: Expression, item: Type, scope: Scope) -> Expression:
    """One thing, perhaps none, or a collection: all as a list."""
    if value.type.present.form != "thing":
        return convert(value, list_of(item), scope)
    convert(value, item, scope)
    return operation(ops.ONE_OR_NONE if value.type.form == "optional" else ops.LIST, list_of(value.type.present), value)


def pieces(node: Node, scope: Scope) -> Expression:
    if node.kind in ("some_copies", "one_copy"):
        source = as_list(scope.check(node[-1]))
        if not isinstance(source, Everything) or not source.kind.is_piece:
            raise Mistake("type", f"{source.quoted} is not a kind of piece or a row of its table.", source.span)
        amount = expect(node[0], scope, NUMBER) if node.kind == "some_copies" else number(1, node.span)
        return operation(ops.TAKE, source.type, amount, replace(source, scope="spare"))
    return several(scope.check(node), scope.context.kinds["Piece"].type, scope)


@statement("put", "put_under", "put_across")
def put(node: Node, scope: Scope) -> Statement:
    kinds = scope.context.kinds
    wanted = list_of(kinds["Zone"].type) if node.kind == "put_across" else kinds["Place"].type
    moved, place = scope.each(partial(pieces, node[0], scope), partial(expect, node[1], scope, wanted))
    if isinstance(moved, Everything) and node[0].kind == "NAME":
        hint = f"For one from the box, write `put a {node[0].text}`. For those in play, write `({node[0].text})`."
        raise Mistake("ambiguous-name", f"Which {node[0].text} is this?", node[0].span, hint, *copies_of(moved, scope))
    check_accepts(place, moved.type.item)
    if node.kind == "put_under" and place.type.form != "pile":
        raise Mistake("type", f"{place.quoted} is not a pile, so nothing goes under it.", place.span, "Write `in`.")
    face_down = [Constant(node.span, FLAG, node.maybe(2) is not None)] if node.kind == "put" else []
    return Effect(node.span, ops.named(node.kind), [moved, place, *face_down])


@statement("remove")
def remove(node: Node, scope: Scope) -> Statement:
    return Effect(node.span, ops.REMOVE, [pieces(node[0], scope)])


@statement("swap")
def swap(node: Node, scope: Scope) -> Statement:
    piece = scope.context.kinds["Piece"].type
    return Effect(node.span, ops.SWAP, scope.each(*(partial(expect, each, scope, piece) for each in node.rest())))


@statement("shuffle")
def shuffle(node: Node, scope: Scope) -> Statement:
    return Effect(node.span, ops.SHUFFLE, [expect(node[0], scope, Type("pile", scope.context.kinds["Piece"]))])


def players(node: Node | None, whole: Node, scope: Scope) -> Expression:
    """Those named, or everyone."""
    kind = scope.context.kinds["Player"]
    if node is None:
        return Everything(whole.span, list_of(kind.type), kind)
    who = scope.check(node)
    return several(decider(who, scope) if who.type.present.is_thing("Piece") else who, kind.type, scope)


@statement("reveal")
def reveal(node: Node, scope: Scope) -> Statement:
    operands = scope.each(partial(pieces, node[0], scope), partial(players, node.maybe(1), node, scope))
    return Effect(node.span, ops.REVEAL, operands)


@statement("say")
def say(node: Node, scope: Scope) -> Statement:
    return Say(node.span, message(node[0], scope), node.maybe(1) and players(node[1], node, scope))


@statement("grant", "revoke")
def grant(node: Node, scope: Scope) -> Statement:
    context = scope.context
    thing = context.kinds["Thing"].type
    ability = expect(node[0], scope, context.kinds["Ability"].type)
    known = context.ruleset.abilities.get(ability.value) if isinstance(ability, Constant) else None
    owners = several(scope.check(node[1]), known.owner.type if known else thing, scope)
    if node.kind == "revoke":
        return Effect(node.span, ops.REVOKE, [ability, owners])
    source, expiry = node.maybe(2) and expect(node[2], scope, thing), node.maybe(3)
    if expiry is None:
        return Grant(node.span, ability, owners, source, None, False, None)
    phase = context.phase_named(expiry[0])
    if expiry.maybe(1) and not phase.parameters:
        raise Mistake("type", f"The phase `{phase.name}` is not for anyone in particular.", expiry.span)
    actor = expiry.maybe(1) and expect(expiry[1], scope, phase.parameters[0].type)
    return Grant(node.span, ability, owners, source, phase, expiry.kind == "until_end", actor)


@statement("wins")
def wins(node: Node, scope: Scope) -> Statement:
    return End(node.span, "win", message_maybe(node.maybe(1), scope), players(node[0], node, scope))


@statement("end")
def end(node: Node, scope: Scope) -> Statement:
    return verdict(node[0], node.maybe(1), scope)


def verdict(node: Node, reason: Node | None, scope: Scope) -> End:
    text = message_maybe(reason, scope)
    if node.kind == "win":
        return End(node.span, "win", text, players(None, node, scope))
    if node.kind != "rank":
        return End(node.span, "lose" if node.kind == "lose" else "tie", text)
    player = Local("player", scope.context.kinds["Player"].type, node.span)
    inner = scope.about(player).adopt([player])
    keys = [Lambda(key.span, player, ordered(inner.check(key[0]))) for key in node.rest()]
    return End(node.span, "rank", text, keys=keys, lowest_first=[key.kind == "lowest_key" for key in node.rest()])
