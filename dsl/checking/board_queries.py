"""Expressions about the board: next to, and through."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from .. import operators as ops
from ..diagnostics import Mistake
from ..model.code import BoardQuery, Everything, Expression, IsKind, Lambda, Local, Member, Query
from ..model.types import FLAG, Field, Kind, Type, fits, list_of
from ..sources import BUILT_IN
from ..syntax.tree import Node
from .conversions import convert, expect, operation, present, read
from .queries import among, collection
from .scope import Scope, expression

_THROUGH = ("through_edges", "through_zones")


def passage(node: Node, scope: Scope, sort: Kind | None = None) -> tuple[Node, dict[str, Lambda]]:
    """Takes each `through ... edges` and `through ... zones` off a phrase. The zones may be of one `sort`."""
    filters: dict[str, Lambda] = {}
    while node.kind in _THROUGH:
        what = node.kind.removeprefix("through_")
        if what in filters:
            raise Mistake("type", f"`through ... {what}` is given twice.", node.span, "Join the two with `and`.")
        local = Local("it", scope.context.kinds["Edge" if what == "edges" else "Zone"].type, node.span)
        if sort and what == "zones":
            is_of_the_sort = IsKind(node[1].span, FLAG, read(local, node[1].span), sort)
            test = expect(node[1], scope.assuming(is_of_the_sort, True).about(local), FLAG)
            test = operation(ops.AND, FLAG, is_of_the_sort, test)
        else:
            test = expect(node[1], scope.about(local), FLAG)
        filters[what], node = Lambda(node[1].span, local, test), node[0]
    return node, filters


@expression("next_to", *_THROUGH)
def on_the_board(node: Node, scope: Scope, hint: Type | None) -> Expression:
    phrase = node
    while phrase.kind in _THROUGH:
        phrase = phrase[0]
    if phrase.kind == "next_to":
        return _next_to(node, phrase, scope)
    question = scope.check(phrase)
    if not isinstance(question, BoardQuery):
        message = "`through` must come straight after `next to ...` or a question about the board."
        raise Mistake("type", message, node.span, "Use brackets, as in `1 + (distance(a, b) through open edges)`.")
    _, filters = passage(node, scope, scope.context.sort_of(question.operands[0].type))
    return replace(question, span=node.span, edges=filters.get("edges"), zones=filters.get("zones"))


def _next_to(node: Node, phrase: Node, scope: Scope) -> Expression:
    kinds = scope.context.kinds
    things, centre = scope.each(partial(collection, phrase[0], scope), partial(scope.check, phrase[1]))
    centre = present(centre)
    if centre.type.is_collection:
        hint = f"For those next to any, write `unique(flatten(({phrase[0].text} next to one) for each one in ...))`."
        raise Mistake("type", f"`next to` takes one zone or piece, and {centre.quoted} is a list.", centre.span, hint)
    if centre.type.is_thing("Piece"):
        centre = operation(ops.PRESENT, kinds["Zone"].type, operation(ops.ZONE, kinds["Zone"].type, centre))
    centre, item = convert(centre, kinds["Zone"].type, scope), things.type.item
    own, wanted = scope.context.sort_of(centre.type), scope.context.sort_of(item)
    _, filters = passage(node, scope, wanted)
    operator, found = (ops.BORDERS, kinds["Edge"]) if item.is_thing("Edge") else (ops.NEIGHBOURS, own or kinds["Zone"])
    around: Expression = BoardQuery(
        node.span, list_of(found.type), operator, [centre], filters.get("edges"), filters.get("zones")
    )
    is_layered = len(set(scope.context.components.geometry.sorts)) > 1
    if is_layered and operator is ops.NEIGHBOURS and not (own and own is wanted):
        touching = _touching(centre, wanted or kinds["Zone"], filters.get("zones"), scope)
        around = (
            touching if own and wanted else operation(ops.CONCATENATE, list_of(kinds["Zone"].type), around, touching)
        )
    if isinstance(things, Everything) and fits(around.type.item, item):
        return replace(around, span=node.span)
    return among(things, around, node, scope)


def _touching(centre: Expression, kind: Kind, test: Lambda | None, scope: Scope) -> Expression:
    """The zones of a kind that touch the centre, and are of another sort than it is."""
    context, type = scope.context, list_of(kind.type)
    if kind not in context.touching:
        tables = enumerate(context.components.geometry.touching)
        values = {zone: tuple(each for each in others if each in kind.ids) for zone, others in tables}
        context.touching[kind] = Field("next to", BUILT_IN, type, owner=context.kinds["Zone"], values=values)
    found = Member(centre.span, type, context.touching[kind], centre)
    return Query(centre.span, type, ops.WHERE, found, test) if test else found
