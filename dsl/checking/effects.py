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
    Let,
    Local,
    Member,
    Operation,
    Query,
    Read,
    Say,
    Statement,
    Step,
)
from ..model.types import FLAG, NUMBER, Type, fits, list_of, optional
from ..sources import BUILT_IN
from ..syntax.tree import Node
from ..wording import with_article
from .blocks import result
from .calls import ordered
from .conversions import as_list, convert, copies_of, expect, number, operation, present, read, types_of
from .expressions import check_accepts
from .messages import message, message_maybe
from .names import decider, member_names, member_of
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
    elif isinstance(value, Operation) and value.operator is ops.INDEX:
        hint = "One item of a list cannot be set. `subtract` the old one and `add` the new, or keep them in a map."
    elif isinstance(value, Query) and value.operator is ops.EACH:
        hint = "These are several values. Change one at a time, under `for each`."
    else:
        hint = "Only tracked values and names given by `let` can change."
    raise Mistake("unchangeable", f"{value.quoted} cannot be changed.", value.span, hint)


def _without_default(target: Expression) -> Expression:
    """An entry of a map that has a default is changed like any other."""
    is_defaulted = isinstance(target, Operation) and target.operator is ops.OTHERWISE
    if isinstance(target, Operation) and is_defaulted and target.span is target.operands[0].span:
        return target.operands[0]
    return target


def is_entry(target: Expression) -> bool:
    target = _without_default(target)
    return isinstance(target, Operation) and target.operator in (ops.LOOKUP, ops.OCCURRENCES)


def assignment(node: Node, target: Expression, value: Expression, scope: Scope) -> Statement:
    target = _without_default(target)
    if isinstance(target, Operation) and is_entry(target):
        whole, key = target.operands
        is_a_count = target.operator is ops.OCCURRENCES
        entry = convert(value, NUMBER if is_a_count else whole.type.item, scope)
        changed = operation(ops.WITH_COUNT if is_a_count else ops.WITH_ENTRY, whole.type, whole, key, entry)
        return assignment(node, whole, changed, scope)
    return Assign(node.span, changeable(target, scope), convert(value, target.type, scope))


def holding(target: Expression, scope: Scope) -> Expression:
    """The number or the counts that are there now. An entry that a map lacks holds 0."""
    if target.type.present.form == "counts":
        return present(target)
    if is_entry(target) and target.type is optional(NUMBER):
        return operation(ops.OTHERWISE, NUMBER, target, number(0, target.span))
    if target.type.present is not NUMBER and not is_entry(target):
        changeable(target, scope.without_effects(""))
    return convert(target, NUMBER, scope)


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
    return adjusted(node, target, scope.check(node[0], target.type), node.kind == "increase", scope)


def adjusted(node: Node, target: Expression, amount: Expression, is_added: bool, scope: Scope) -> Statement:
    type = target.type.present
    if type.is_collection:
        if not fits(amount.type.present, type.item) and (
            amount.type.present.is_collection or amount.type.form == "pile"
        ):
            items = convert(amount, list_of(type.item), scope)
        else:
            items = operation(ops.LIST, list_of(type.item), convert(amount, type.item, scope))
        operator = ops.CONCATENATE if is_added else ops.WITHOUT
        return assignment(
            node, target, operation(operator, list_of(items.type.item), present(target), items, span=node.span), scope
        )
    operands = holding(target, scope), convert(amount, NUMBER, scope)
    total = operation(ops.ADD if is_added else ops.SUBTRACT, NUMBER, *operands, span=node.span)
    return assignment(node, target, total, scope)


@statement("give")
def give(node: Node, scope: Scope) -> Statement:
    """As many as there are."""
    source, target = scope.each(partial(_target, node[1], scope), partial(_target, node[2], scope))
    held, span = holding(source, scope), node.span
    wanted = Let(span, Local("wanted", held.type, BUILT_IN), expect(node[0], scope, held.type))
    asked = read(wanted.local, span)
    if held.type is NUMBER:
        there = operation(ops.MAX_OF, NUMBER, operation(ops.MIN_OF, NUMBER, asked, held), number(0, span))
    else:
        there = operation(ops.WITHOUT, held.type, asked, operation(ops.WITHOUT, held.type, asked, held))
    given = Let(span, Local("given", held.type, BUILT_IN), there)
    moves = [adjusted(node, each, read(given.local, node[0].span), each is target, scope) for each in (source, target)]
    return Step(BUILT_IN, "", [wanted, given, *moves])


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
        name = node[0].text
        hint = f"For one from the box, write `put {with_article(name)}`. For those in play, write `({name})`."
        raise Mistake("ambiguous-name", f"Which {name} is this?", node[0].span, hint, *copies_of(moved, scope))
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


@statement("reveal_member", "reveal_which")
def reveal_in_part(node: Node, scope: Scope) -> Statement:
    """The rows of the kind are grouped by what is told, and the players learn which group each piece is in."""
    about, told = (node[1], node[0]) if node.kind == "reveal_member" else (node[0], node[1])
    shown, audience = scope.each(partial(pieces, about, scope), partial(players, node.maybe(2), node, scope))
    rows = types_of(shown.type.item.kind, node.span)
    row = Local("it", rows.type.item, told.span)
    for word in (each for each in told.walk() if each.kind == "NAME" and each.text not in scope.locals):
        if (member := row.type.kind.all_members.get(word.text)) and member.role != "printed":
            hint = "Only what is printed on a piece can be told of it. To tell anything else, use `say`."
            raise Mistake("type", f"`{word.text}` changes in play.", word.span, hint)
    if node.kind == "reveal_which":
        answer = expect(told, scope.about(row), FLAG)
    elif not (answer := member_of(read(row, told.span), told, told.span, scope)):
        message = f"Nothing called `{told.text}` is printed on {shown.type.item.described}."
        raise scope.context.terms.unknown(told.text, told.span, member_names(row.type, scope), message)
    groups = Query(node.span, list_of(rows.type), ops.GROUPED, rows, Lambda(told.span, row, answer))
    return Effect(node.span, ops.CLUE, [shown, audience, groups])


@statement("say")
def say(node: Node, scope: Scope) -> Statement:
    return Say(node.span, message(node[0], scope), node.maybe(1) and players(node[1], node, scope), bool(node.maybe(2)))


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
    if node.kind in ("win", "named_winner"):
        return End(node.span, "win", text, players(next(iter(node.rest()), None), node, scope))
    if node.kind != "rank":
        return End(node.span, "lose" if node.kind == "lose" else "tie", text)
    player = Local("player", scope.context.kinds["Player"].type, node.span)
    inner = scope.about(player).adopt([player])
    keys = [Lambda(key.span, player, ordered(inner.check(key[0]))) for key in node.rest()]
    return End(node.span, "rank", text, keys=keys, lowest_first=[key.kind == "lowest_key" for key in node.rest()])
