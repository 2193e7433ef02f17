"""Expressions over collections: where, in, except, any, every."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from .. import operators as ops
from ..diagnostics import Mistake
from ..model.code import Everything, Expression, IsKind, Lambda, Let, Local, Query
from ..model.types import FLAG, NOTHING, Type, fits, list_of
from ..syntax.tree import Node
from .calls import ordered
from .conversions import as_list, as_row, convert, expect, operation, present, read
from .expressions import comparable, sides
from .names import is_known
from .scope import Scope, expression

_QUERIES = {each.name: each for each in (ops.WHERE, ops.HIGHEST, ops.LOWEST, ops.SORTED, ops.GROUPED)}
_SELECTIONS = ("in", "next_to", "except", "through_edges", "through_zones")


def collection(node: Node, scope: Scope, name: Node | None = None) -> Expression:
    """Several things. `name` is what the statement calls each, and its `where` may use that too."""
    return _query(node, scope, name, True) if node.kind in _QUERIES else as_list(scope.check(node))


def _split_name(node: Node, scope: Scope) -> tuple[Node | None, Node]:
    """In `card in hand where ...`, a new small-letter name at the far left names each item."""
    if node.kind not in _QUERIES and node.kind not in _SELECTIONS:
        return None, node
    first = node[0]
    if node.kind == "in" and first.kind == "NAME" and not first.text[0].isupper() and not is_known(first.text, scope):
        return first, node[1]
    name, rest = _split_name(first, scope)
    return name, Node(node.kind, node.span, (rest, *node.parts[1:])) if name else node


def _each_item(items: Expression, scope: Scope, name: Node | None, implicit: bool) -> tuple[Local, Scope]:
    inner = scope.without_effects("a condition")
    local = inner.bind(name, items.type.item) if name else Local("it", items.type.item, items.span)
    scope.context.sources[local] = items
    return local, inner.about(local) if implicit else inner


@expression(*_QUERIES)
def query(node: Node, scope: Scope, hint: Type | None) -> Expression:
    return _query(node, scope, None, True)


def _query(node: Node, scope: Scope, name: Node | None, implicit: bool) -> Expression:
    own_name, node = _split_name(node, scope)
    if own_name:
        name, implicit = own_name, False
    if node[0].kind in _QUERIES:
        source = _query(node[0], scope, name, implicit)
    elif node.kind == "where" and node[1].text == "it is not none" and (inner := _for_each_in(node[0])):
        source = _each(inner, scope, None, keeps_none=True)
    else:
        source = as_list(scope.check(node[0]))
    local, inner = _each_item(source, scope, name, implicit)
    type = list_of(source.type.item)
    if node.kind == "where":
        body = expect(node[1], inner, FLAG)
    elif node.kind == "grouped":
        body, type = inner.check(node[1]), list_of(type)
    else:
        body = ordered(inner.check(node[1]))
    return Query(node.span, type, _QUERIES[node.kind], source, Lambda(node.span, local, body))


@expression("each")
def each(node: Node, scope: Scope, hint: Type | None) -> Expression:
    wanted = hint.item if hint and hint.is_collection else None
    return _each(node, scope, wanted, keeps_none=wanted is not None and wanted.form == "optional")


def _for_each_in(node: Node) -> Node | None:
    return node if node.kind == "each" else _for_each_in(node[0]) if node.kind == "bracketed" else None


def _each(node: Node, scope: Scope, wanted: Type | None, keeps_none: bool) -> Expression:
    source = collection(node[2], scope, node[1])
    local, inner = _each_item(source, scope, node[1], False)
    inner.pure = "a `for each` in brackets"
    body = inner.check(node[0], wanted)
    body = body if keeps_none else present(body)
    return Query(node.span, list_of(body.type), ops.EACH, source, Lambda(node.span, local, body))


@expression("any", "no")
def any_or_no(node: Node, scope: Scope, hint: Type | None) -> Expression:
    found = operation(ops.ANY, FLAG, collection(node[0], scope), span=node.span)
    return found if node.kind == "any" else operation(ops.NOT, FLAG, found)


@expression("any_has", "no_has", "every_has")
def quantified(node: Node, scope: Scope, hint: Type | None) -> Expression:
    name, written = _split_name(node[0], scope)
    source = collection(written, scope)
    local, inner = _each_item(source, scope, name, True)
    test = expect(node[1], inner, FLAG)
    if node.kind == "every_has":
        test = operation(ops.NOT, FLAG, test)
    found = operation(ops.ANY, FLAG, _where(source, local, test), span=node.span)
    return found if node.kind == "any_has" else operation(ops.NOT, FLAG, found)


@expression("has")
def has(node: Node, scope: Scope, hint: Type | None) -> Expression:
    subject = present(scope.check(node[0]))
    if subject.type.is_collection or subject.type.form == "row":
        hint_text = f"Write `any {node[0].text} has ...` or `every {node[0].text} has ...`."
        raise Mistake("type", f"{subject.quoted} is several things, so say how many.", subject.span, hint_text)
    local = Local("it", subject.type, subject.span)
    one = operation(ops.LIST, list_of(subject.type), subject)
    return operation(ops.ANY, FLAG, _where(one, local, expect(node[1], scope.about(local), FLAG)), span=node.span)


def _where(source: Expression, local: Local, test: Expression, item: Type | None = None) -> Query:
    return Query(source.span, list_of(item or source.type.item), ops.WHERE, source, Lambda(test.span, local, test))


def _filtered(source: Expression, test: Callable[[Expression], Expression], item: Type | None = None) -> Query:
    local = Local("it", source.type.item, source.span)
    return _where(source, local, test(read(local, source.span)), item)


def _once(value: Expression) -> tuple[Let, Expression]:
    local = Local("given", value.type, value.span)
    return Let(value.span, local, value), read(local, value.span)


@expression("spare", "all")
def spare_or_all(node: Node, scope: Scope, hint: Type | None) -> Expression:
    named = scope.check(node[0])
    things = as_list(named)
    if not isinstance(things, Everything) or not things.kind.is_piece:
        if node.kind == "all":
            return things
        raise Mistake("type", f"`{node.kind}` goes before a kind of piece, or a row of its table.", node.span)
    return replace(things, span=node.span, scope="spare" if node.kind == "spare" else "all")


def _contents(where: Expression, scope: Scope) -> Expression:
    """What lies in a place or in several. Any other collection stands for itself."""
    type, pieces = where.type.present, list_of(scope.context.kinds["Piece"].type)
    if type.form == "pile":
        return operation(ops.CONTENTS, list_of(type.kind.type), where)
    if type.is_thing("Place"):
        return operation(ops.CONTENTS, pieces, where)
    where = as_list(where)
    if where.type.item.is_thing("Zone") or where.type.item.form == "pile":
        return operation(
            ops.CONTENTS_OF_ALL, list_of(where.type.item.kind.type) if where.type.item.form == "pile" else pieces, where
        )
    return where


def among(things: Expression, where: Expression, node: Node, scope: Scope) -> Expression:
    things = as_list(things)
    item = things.type.item
    pool = _contents(where, scope) if item.is_thing("Piece") else as_list(where)
    if item.is_piece and pool.type.item.is_piece and pool is where and not item.kind.overlaps(pool.type.item.kind):
        # They cannot be among those pieces, so they lie on them.
        pool = operation(ops.CONTENTS_OF_ALL, list_of(scope.context.kinds["Piece"].type), pool)
    comparable(Expression(things.span, item), Expression(where.span, pool.type.item), node)
    if not isinstance(things, Everything) or things.scope == "spare" or pool.type.item.form != "thing":
        given, pool = _once(pool)
        return replace(_filtered(things, partial(operation, ops.CONTAINS, FLAG, pool)), span=node.span, given=given)

    if things.row is None and fits(pool.type.item, item):
        return pool

    def matches(candidate: Expression) -> Expression:
        if things.row is None:
            return IsKind(node.span, FLAG, candidate, things.kind)
        return operation(ops.EQUAL, FLAG, operation(ops.ROW_OF, things.row.type, candidate), things.row)

    return replace(_filtered(pool, matches, item), span=node.span)


@expression("in")
def located(node: Node, scope: Scope, hint: Type | None) -> Expression:
    things, where = scope.each(partial(scope.check, node[0]), partial(scope.check, node[1]))
    if things.type.present.form == "thing" and not as_row(things):
        raise Mistake("type", f"{things.quoted} is just one thing.", node.span, "To ask where it is, write `is in`.")
    return among(things, where, node, scope)


@expression("is_in", "is_not_in")
def membership(node: Node, scope: Scope, hint: Type | None) -> Expression:
    item, where = sides(node[0], node[1], scope)
    if where.type.present.form == "counts" and item.type.present.is_collection:
        lacking = operation(ops.WITHOUT, where.type.present, convert(item, where.type.present, scope), present(where))
        test = operation(ops.ANY, FLAG, lacking, span=node.span)
        return operation(ops.NOT, FLAG, test) if node.kind == "is_in" else test
    pool = _contents(where, scope) if item.type.present.is_thing("Piece") or as_row(item) else as_list(where)
    if item.type.form == "row" and pool.type.item.form == "thing":
        test = operation(ops.ANY, FLAG, among(item, pool, node, scope), span=node.span)
    else:
        if pool.type.item != NOTHING:
            item, _ = comparable(item, Expression(pool.span, pool.type.item), node)
        test = operation(ops.CONTAINS, FLAG, pool, item, span=node.span)
    return test if node.kind == "is_in" else operation(ops.NOT, FLAG, test)


@expression("except")
def excepting(node: Node, scope: Scope, hint: Type | None) -> Expression:
    items, unwanted = sides(node[0], node[1], scope)
    items = as_list(items)
    several = unwanted.type.present.is_collection or unwanted.type.present.form == "pile"
    several = several and not (items.type.item.is_collection and not as_list(unwanted).type.item.is_collection)

    given, unwanted = _once(as_list(unwanted) if several else unwanted)

    def keeps(candidate: Expression) -> Expression:
        if not several:
            return operation(ops.UNEQUAL, FLAG, *comparable(candidate, unwanted, node))
        pool = as_list(unwanted)
        candidate, _ = comparable(candidate, Expression(pool.span, pool.type.item), node)
        return operation(ops.NOT, FLAG, operation(ops.CONTAINS, FLAG, pool, candidate))

    return replace(_filtered(items, keeps), span=node.span, given=given)
