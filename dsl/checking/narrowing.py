"""What a test such as `piece is a Card` tells about the lines that it guards.

It is asked only where a line would otherwise be a mistake, so a line that has a meaning without it keeps that meaning.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from .. import operators as ops
from ..model.code import Call, Constant, Expression, IsKind, Lambda, Local, Member, Operation, Query, Read
from ..model.types import FLAG, Type, fits, list_of, optional
from .scope import Scope

_DEPTH = 20


def narrowed(value: Expression, scope: Scope) -> Expression | None:
    """The value with the narrower type that it is known to have. Play checks that, since a name can be set anew."""
    type, span = value.type.present, value.span
    have = type.item if type.is_collection else type
    known = _known(value, scope, _DEPTH)
    if known is None or known is have or not fits(known, have):
        return None
    if not type.is_collection:
        return Operation(span, known, ops.PRESENT, [Operation(span, optional(known), ops.CAST, [value])])
    item = Read(span, have, local := Local("it", have, span))
    test = IsKind(span, FLAG, item, known.kind) if known.form == "thing" else Operation(span, FLAG, ops.EXISTS, [item])
    return Query(span, list_of(known), ops.WHERE, value, Lambda(span, local, test))


def _known(value: Expression, scope: Scope, depth: int) -> Type | None:
    """The type of a thing, or of the items of a collection."""
    found = [each for condition, truth in scope.assumed for each in _shown(condition, truth, value)]
    if found or not depth:
        return min(found, key=lambda each: -len(each.kind.lineage) if each.form == "thing" else 0, default=None)
    if isinstance(value, Query) and value.operator is ops.WHERE:
        item = Read(value.span, value.test.local.type, value.test.local)
        return _known(item, replace(scope, assumed=((value.test.body, True),)), depth - 1)
    source = _source(value, scope)
    return source and _known(source, scope, depth - 1)


def _source(value: Expression, scope: Scope) -> Expression | None:
    """What it was picked out of."""
    if isinstance(value, Read):
        return scope.context.sources.get(value.local)
    if isinstance(value, Query) and value.operator in (ops.HIGHEST, ops.LOWEST, ops.SORTED):
        return value.source
    if isinstance(value, Operation) and value.operator in (ops.PRESENT, ops.FIRST, ops.LAST, ops.INDEX, ops.RANDOM):
        return value.operands[0]
    return None


def _shown(condition: Expression, truth: bool, value: Expression) -> Iterator[Type]:
    if isinstance(condition, IsKind) and truth and _are_same(condition.subject, value):
        yield condition.kind.type
    if not isinstance(condition, Operation):
        return
    operator, operands = condition.operator, condition.operands
    if operator is ops.NOT:
        yield from _shown(operands[0], not truth, value)
    elif operator is (ops.AND if truth else ops.OR):
        for each in operands:
            yield from _shown(each, truth, value)
    elif operator is (ops.EXISTS if truth else ops.MISSING) and _are_same(operands[0], value):
        yield value.type.present


def _are_same(a: Expression | None, b: Expression | None) -> bool:
    a, b = _bare(a), _bare(b)
    if isinstance(a, Read) and isinstance(b, Read):
        return a.local is b.local
    if isinstance(a, Constant) and isinstance(b, Constant):
        return a.value == b.value
    if isinstance(a, Member) and isinstance(b, Member):
        return a.field is b.field and _are_same(a.subject, b.subject)
    if isinstance(a, Call) and isinstance(b, Call):
        return a.routine is b.routine and all(map(_are_same, a.arguments, b.arguments))
    if isinstance(a, Operation) and isinstance(b, Operation):
        is_alike = a.operator is b.operator and len(a.operands) == len(b.operands) and not a.operator.has(ops.CHANCE)
        return is_alike and all(map(_are_same, a.operands, b.operands))
    return a is None and b is None


def _bare(value: Expression | None) -> Expression | None:
    while isinstance(value, Operation) and value.operator is ops.PRESENT:
        value = value.operands[0]
    return value
