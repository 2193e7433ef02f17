"""Abilities, and who holds them."""

from __future__ import annotations

from functools import partial

from ..diagnostics import Mistake
from ..model.code import Constant, Everything, Expression, Grant, Local, Member, Return, Routine, walk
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
    rows = [row for row in context.rows.get(holder.text, ()) if row.kind.name not in ("Action", "Ability")]
    row = rows[0] if rows and holder.text not in context.kinds else None
    if row is None and holder.text not in context.kinds:
        raise context.terms.unknown(holder.text, holder.span, [*context.kinds, *context.rows])
    if row and len(rows) > 1:
        raise Mistake(
            "ambiguous-name",
            f"Rows of several tables are called `{holder.text}`.",
            holder.span,
            "Rename one.",
        )
    kind = row.kind if row else context.kinds[holder.text]
    owner = Local("owner", kind.type, node[0].span)
    holding = Routine(node[0].text, "ability", node[0].span, [owner], NUMBER)
    ability = Ability(
        node[0].text, node[0].span, id, owner, holding, Everything(node.span, list_of(kind.type), kind)
    )
    context.ruleset.abilities[id] = ability
    context.ruleset.unnamed.append(holding)
    context.unchecked[holding] = partial(_define_holding, context, ability, row, node)


def _define_holding(context: Context, ability: Ability, row: Row | None, node: Node) -> None:
    """Every copy of the row holds it, or else whatever lists it among its `abilities`; and any grantee."""
    span, kind = ability.span, ability.owner.type.kind
    owner, named = read(ability.owner, span), Constant(span, context.kinds["Ability"].type, ability.id)
    scope = Scope(context).adopt([ability.owner]).about(ability.owner)
    with context.report.attempt():
        times: Expression = operation("granted", NUMBER, named, owner)
        if row:
            ids = tuple(row.ids)
            is_copy = operation("contains", FLAG, Constant(span, list_of(kind.type), ids), owner)
            times = operation(
                "add", NUMBER, operation("if", NUMBER, is_copy, number(1, span), number(0, span)), times
            )
            context.natural_holders[ability] = ids
        elif listed := member_of(owner, word_node("abilities"), span, scope):
            held = operation("occurrences", NUMBER, convert(listed, list_of(named.type), scope), named)
            times = operation("add", NUMBER, held, times)
            if isinstance(listed, Member) and listed.field.role == "printed":
                printed = listed.field.values
                context.natural_holders[ability] = tuple(
                    each for each in kind.ids if ability.id in (printed[each] or ())
                )
        if node.maybe(3):
            times = operation("if", NUMBER, expect(node[3], scope, FLAG), times, number(0, span))
        if kind.is_piece:
            in_play = operation(
                "exists", FLAG, operation("place", Type("optional", parts=(kind.type,)), owner)
            )
            times = operation("if", NUMBER, in_play, times, number(0, span))
        ability.holding.body = [Return(span, times)]


def narrow_holders(context: Context) -> None:
    """An ability that nothing grants need only be looked for on the things that have it printed."""
    grants = [each.ability for each in walk(context.ruleset.code()) if isinstance(each, Grant)]
    if all(isinstance(each, Constant) for each in grants):
        granted = {each.value for each in grants if isinstance(each, Constant)}
        for ability, holders in context.natural_holders.items():
            if ability.id not in granted:
                ability.holders = Constant(ability.span, ability.holders.type, holders)
