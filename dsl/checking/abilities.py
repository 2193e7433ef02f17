"""Abilities, and who holds them."""

from __future__ import annotations

from functools import partial

from .. import operators as ops
from ..model.code import Constant, Everything, Expression, Grant, Local, Member, Return, Routine
from ..model.rules import Ability
from ..model.types import FLAG, NUMBER, Row, Type, list_of
from ..syntax.tree import Node, word_node
from .context import Context
from .conversions import convert, expect, number, operation, read
from .names import member_of
from .scope import Scope


def declare_ability(context: Context, node: Node) -> None:
    id, holder = context.id_of(node[0].text, "Ability"), node[1]
    context.kinds["Ability"].members["description"].values[id] = node[2].string if node.maybe(2) else ""
    kind, row = context.kind_or_row(holder)
    owner = Local("owner", kind.type, node[0].span)
    holding = Routine(node[0].text, "ability", node[0].span, [owner], NUMBER)
    ability = Ability(node[0].text, node[0].span, id, owner, holding, Everything(node.span, list_of(kind.type), kind))
    context.ruleset.abilities[id] = ability
    context.ruleset.unnamed.append(holding)
    context.unchecked[holding] = partial(_define_holding, context, ability, row, node)


def _define_holding(context: Context, ability: Ability, row: Row | None, node: Node) -> None:
    """Every copy of the row holds it, or else whatever lists it among its `abilities`; and any grantee."""
    span, kind = ability.span, ability.owner.type.kind
    owner, named = read(ability.owner, span), Constant(span, context.kinds["Ability"].type, ability.id)
    scope = Scope(context).adopt([ability.owner]).about(ability.owner)
    with context.report.attempt():
        times: Expression = operation(ops.GRANTED, NUMBER, named, owner)
        if row:
            ids = tuple(row.ids)
            is_copy = operation(ops.CONTAINS, FLAG, Constant(span, list_of(kind.type), ids), owner)
            times = operation(
                ops.ADD, NUMBER, operation(ops.IF, NUMBER, is_copy, number(1, span), number(0, span)), times
            )
            context.natural_holders[ability] = ids
        elif listed := member_of(owner, word_node("abilities"), span, scope):
            held = operation(ops.OCCURRENCES, NUMBER, convert(listed, list_of(named.type), scope), named)
            times = operation(ops.ADD, NUMBER, held, times)
            if isinstance(listed, Member) and listed.field.role == "printed":
                printed = listed.field.values
                context.natural_holders[ability] = tuple(
                    each for each in kind.ids if ability.id in (printed[each] or ())
                )
        else:
            context.natural_holders[ability] = ()
        if node.maybe(3):
            times = operation(ops.IF, NUMBER, expect(node[3], scope, FLAG), times, number(0, span))
        if kind.is_piece:
            in_play = operation(ops.EXISTS, FLAG, operation(ops.PLACE, Type("optional", parts=(kind.type,)), owner))
            times = operation(ops.IF, NUMBER, in_play, times, number(0, span))
        ability.holding.body = [Return(span, times)]


def narrow_holders(context: Context) -> None:
    """Where it is known what holds an ability by nature, only those and its grantees need be looked at."""
    grants = [each.ability for each in context.ruleset.every(Grant)]
    for ability, natural in context.natural_holders.items():
        span, type = ability.span, ability.holders.type
        ability.holders = Constant(span, type, natural)
        if any(not isinstance(each, Constant) or each.value == ability.id for each in grants):
            ability.holders = operation(ops.WITH_GRANTEES, type, ability.holders, number(ability.id, span))
