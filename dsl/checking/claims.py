"""What a ruleset claims: endings, invariants, expectations and other names."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import partial

from .. import operators as ops
from ..data.merging import GameData
from ..diagnostics import Mistake
from ..layers import Layer
from ..model.code import Constant, End, Everything, Expression, Lambda, Local, Member, Message, Query, Read, walk
from ..model.rules import Claim, Ending, Route, StatedCount
from ..model.types import FLAG, fits, list_of, optional
from ..syntax.tree import Node
from ..wording import identifier
from .board_queries import passage
from .context import Context
from .conversions import as_list, expect, operation, present
from .effects import several, verdict
from .messages import message_maybe
from .names import is_known
from .objections import check_objection
from .scope import Scope

_ROUTES = ("expect_route", "expect_some_route", "warn_of_route", "warn_of_any_route")
CLAIMS = ("ending", "winner_ending", "invariant", "expect", "expect_count", *_ROUTES, "reject", "warn")


def _reason_to_win(written: Node | None, winners: Query, scope: Scope) -> Message | None:
    """It can name the winner, or the first of several."""
    player = replace(winners.test.local)
    reason = message_maybe(
        written,
        scope
        if is_known(player.name, scope) or player.name in scope.context.ruleset.routines
        else scope.inner().adopt([player]),
    )
    for at, value in enumerate(reason.arguments) if reason else ():
        if reason and any(isinstance(each, Read) and each.local is player for each in walk([value])):
            values = Query(value.span, list_of(value.type), ops.EACH, winners, Lambda(value.span, player, value))
            first = operation(ops.FIRST, optional(value.type), values)
            reason.arguments[at] = first if first.type is value.type else present(first)
    return reason


def check_claim(context: Context, name: str, node: Node, data: GameData, later: list[Layer]) -> None:
    ruleset, scope = context.ruleset, Scope(context)
    if node.kind == "ending":
        condition = expect(node[1], scope, FLAG)
        ruleset.endings.append(Ending(node.span, name, condition, verdict(node[0], node.maybe(2), scope)))
    elif node.kind == "winner_ending":
        kind, inner = context.kinds["Player"], scope.inner()
        player, everyone = inner.bind(node[0], kind.type), Everything(node.span, list_of(kind.type), kind)
        test = Lambda(node[1].span, player, expect(node[1], inner.about(player), FLAG))
        winners = Query(node.span, everyone.type, ops.WHERE, everyone, test)
        end = End(node.span, "win", _reason_to_win(node.maybe(2), winners, scope), winners)
        ruleset.endings.append(Ending(node.span, name, operation(ops.ANY, FLAG, winners), end))
    elif node.kind == "expect_count":
        count = _stated_count(node, scope, data)
        if not _is_recounted(node, scope, data, later):
            ruleset.stated_counts.append(count)
    elif node.kind in _ROUTES:
        ruleset.routes.append(_route(node, scope))
    elif node.kind in ("reject", "warn"):
        check_objection(context, node)
    else:
        claim = Claim(node.span, name, expect(node[0], scope, FLAG), message_maybe(node.maybe(1), scope))
        if node.kind == "invariant":
            ruleset.invariants.append(claim)
        elif not node.maybe(2) or not _is_changed(claim, context, data, later):
            ruleset.expectations.append(claim)


def _is_changed(claim: Claim, context: Context, data: GameData, later: list[Layer]) -> bool:
    """Whether a mission or variant has touched a setting, or the table of a kind, that the claim names."""
    files = {item.span.source for layer in later if layer.role != "game" for item in layer.items}
    kinds = [each.kind for each in walk([claim.condition]) if isinstance(each, Everything)]
    names = {each.name for kind in kinds for each in (*kind.lineage, *kind.children)} & data.tables.keys()
    recounted = {name for layer in later if layer.role != "game" for name in data.recounted.get(layer, ())}
    settings = (each.field for each in walk([claim.condition]) if isinstance(each, Member) and each.subject is None)
    is_set = any(span.source in files for each in settings for span in context.components.given_at.get(each, ()))
    return is_set or any(
        name in recounted or not files.isdisjoint(each.source for each in data.tables[name].spans) for name in names
    )


def _route(node: Node, scope: Scope) -> Route:
    kinds = scope.context.kinds

    def places(written: Node, scope: Scope) -> Expression:
        return several(scope.check(written), kinds["Place"].type, scope)

    rest, filters = passage(node[1], scope)
    starts, goals = scope.each(partial(places, node[0], scope), partial(places, rest, scope))
    is_from_any, is_needed = node.kind in ("expect_some_route", "warn_of_any_route"), node.kind.startswith("expect")
    edge, keys = Local("it", kinds["Edge"].type, node.span), None
    if node.maybe(2):
        given, locks = scope.about(edge).check(node[2]), list_of(list_of(kinds["Place"].type))
        keys = Lambda(node[2].span, edge, given if fits(given.type, locks) else places(node[2], scope.about(edge)))
    reason = message_maybe(node.maybe(3), scope)
    edges, zones = filters.get("edges"), filters.get("zones")
    return Route(node.span, starts, goals, edges, zones, keys, reason, is_from_any, is_needed)


def _is_recounted(node: Node, scope: Scope, data: GameData, later: list[Layer]) -> bool:
    """A total speaks of the box. A mission or variant is free to add pieces or take them out."""
    context, counted = scope.context, as_list(scope.check(node[0])).type.item.kind
    tables = {name for layer in later if layer.role != "game" for name in data.recounted.get(layer, ())}
    # A table whose own definition has a mistake is in neither.
    kinds = [kind for name, kind in context.kinds.items() if name in tables]
    kinds += [
        pile.type.kind for name, pile in context.components.shared.items() if name in tables and pile.role == "pile"
    ]
    return any(each.overlaps(counted) and each not in context.components.from_mission.values() for each in kinds)


def _stated_count(node: Node, scope: Scope, data: GameData) -> StatedCount:
    subject, components = scope.check(node[0]), scope.context.components
    if isinstance(subject, Member) and subject.field.role == "pile" and subject.subject is None:
        ids = [piece for piece in subject.type.kind.ids if components.homes.get(piece) == subject.field.values[0]]
        tables = [data.tables.get(each) for each in (subject.field.name, subject.field.type.kind.name)]
        where = next((each.spans for each in tables if each and each.spans), [subject.field.span])
    elif isinstance(things := as_list(subject), Everything) and things.row is None:
        ids = list(components.things(things.kind))
        where = data.tables[things.kind.name].spans if things.kind.name in data.tables else []
    elif isinstance(things, Everything) and isinstance(things.row, Constant):
        row = components.rows[int(things.row.value)]
        ids, where = list(row.ids), [row.span]
    else:
        hint = "For anything else, write `expect count(...) is ...`."
        raise Mistake("type", "`holds` counts one of the game's piles, a kind or a row.", node[0].span, hint)
    parts = list(Counter(components.rows[each].name for each in sorted(ids)).items())
    return StatedCount(node[1].span, frozenset(ids), node[0].text, node[2].text, node[1].number, parts, where)


def check_synonym(context: Context, node: Node) -> None:
    components = context.components
    if node[0].text in context.rows or node[0].text in components.kinds:
        return
    parts = [name for each in components.records.values() for name in each.members]
    names = [*components.kinds, *parts, *(identifier(each.name) for each in (*components.fields, *components.rows))]
    if node[0].text not in names:
        raise context.terms.unknown(node[0].text, node[0].span, names)
