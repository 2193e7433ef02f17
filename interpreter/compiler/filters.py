"""What is known of a condition before play: which things can pass it, and which slots of the store it reads."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any

from ...dsl.model.code import Call, Code, Constant, Expression, IsKind, Lambda, Local, Member, Operation, Query, Read
from ...dsl.model.types import Field
from .estimates import inlined, reads_state
from .unit import Unit

_Known = dict[Local, Expression]
_HARMLESS = ("and", "or", "not", "any", "contents", "==", "!=", "exists", "missing")


def _resolved(value: Expression, known: _Known) -> Expression:
    while isinstance(value, Read) and value.local in known:
        value = known[value.local]
    return value


def _within(unit: Unit, call: Call, known: _Known) -> tuple[Expression, _Known] | None:
    body = inlined(unit, call.routine)
    return body and (
        body,
        known | dict(zip(call.routine.parameters, (_resolved(each, known) for each in call.arguments), strict=True)),
    )


def _is_item(value: Expression | None, item: Local, known: _Known) -> bool:
    return value is not None and isinstance(found := _resolved(value, known), Read) and found.local is item


def can_pass(unit: Unit, test: Lambda, ids: frozenset[int]) -> tuple[frozenset[int], bool]:
    """Those that a condition does not rule out by their kind or what is printed on them, and whether that says all.

    Only the leading tests count, so that no piece is passed over that a later one could have gone wrong on.
    """

    def printed(value: Expression, known: _Known) -> dict[int, Any] | None:
        is_printed = isinstance(value, Member) and value.field.role == "printed"
        return (
            value.field.values
            if isinstance(value, Member) and is_printed and _is_item(value.subject, test.local, known)
            else None
        )

    def narrowed(condition: Expression, known: _Known, ids: frozenset[int]) -> tuple[frozenset[int], bool]:
        operator, operands = (
            (condition.operator.name, condition.operands) if isinstance(condition, Operation) else ("", [])
        )
        if isinstance(condition, Call) and (inner := _within(unit, condition, known)):
            return narrowed(*inner, ids)
        if operator == "and":
            ids, is_whole = narrowed(operands[0], known, ids)
            return narrowed(operands[1], known, ids) if is_whole else (ids, False)
        if isinstance(condition, IsKind) and _is_item(condition.subject, test.local, known):
            return ids.intersection(condition.kind.ids), True
        left, right = operands if operator == "==" else (condition, Constant(condition.span, condition.type, True))
        if (values := printed(left, known)) and isinstance(wanted := _resolved(right, known), Constant):
            return frozenset(each for each in ids if values.get(each) == wanted.value), True
        return ids, False

    return narrowed(test.body, {}, ids)


def may_pass_all(unit: Unit, tests: Sequence[Lambda]) -> frozenset[int]:
    sought = frozenset(unit.layout.pieces)
    for test in tests:
        sought, is_whole = can_pass(unit, test, sought)
        if not is_whole:
            break
    return sought


def slots_read(unit: Unit, test: Lambda) -> list[int] | None:
    """Where a condition on a zone reads nothing that can change but that zone's own slots: their bases."""
    bases: set[int] = set()

    def is_local(code: Code, known: _Known) -> bool:
        if isinstance(code, Call):
            inner = _within(unit, code, known)
            return inner is not None and is_local(*inner) and all(is_local(each, known) for each in code.arguments)
        if (
            isinstance(code, Operation)
            and code.operator.name == "contents"
            and _is_item(code.operands[0], test.local, known)
        ):
            bases.add(0)
        elif isinstance(code, Member) and code.field.role == "tracked" and _is_item(code.subject, test.local, known):
            bases.add(unit.layout.fields[code.field])
        elif reads_state(code):
            return False
        return all(is_local(each, known) for each in code.children())

    return sorted(bases) if is_local(test.body, {}) else None


def needs_a_piece(unit: Unit, test: Lambda) -> bool:
    """Whether a condition on a zone starts with `any Kind in it`, and has nothing in it that could go wrong."""

    def starts_so(code: Expression, known: _Known) -> bool:
        if isinstance(code, Call) and (inner := _within(unit, code, known)):
            return starts_so(*inner)
        if isinstance(code, Query):
            return code.operator.name == "where" and starts_so(code.source, known)
        if isinstance(code, Operation) and code.operator.name == "contents":
            return _is_item(code.operands[0], test.local, known)
        return (
            isinstance(code, Operation) and code.operator.name in ("and", "any") and starts_so(code.operands[0], known)
        )

    return starts_so(test.body, {}) and cannot_fail(unit, [test])


def cannot_fail(unit: Unit, tests: Sequence[Code]) -> bool:
    return all(each.operator.name in _HARMLESS for each in unit.calls.reach([*tests]) if isinstance(each, Operation))


def field_tested(test: Lambda) -> tuple[Field, Read | Constant | None] | None:
    """For `field is name` or `field is none`, of a tracked field of the item: the field, and the name."""
    body = test.body
    if not isinstance(body, Operation) or body.operator.name not in ("==", "missing"):
        return None
    member, other = (*body.operands, None)[:2]
    if not isinstance(member, Member) or member.field.role != "tracked" or not _is_item(member.subject, test.local, {}):
        return None
    is_simple = (
        isinstance(other, Read | Constant) and not other.type.present.inner and not _is_item(other, test.local, {})
    )
    return (member.field, other) if other is None or (is_simple and isinstance(other, Read | Constant)) else None


def without_one(test: Lambda) -> tuple[Lambda, Read] | None:
    """For `condition and it is not name`: the condition, and the name."""
    both = test.body
    if isinstance(both, Operation) and both.operator.name == "and" and isinstance(last := both.operands[1], Operation):
        item, other = last.operands if last.operator.name == "!=" else (None, None)
        if _is_item(item, test.local, {}) and isinstance(other, Read) and other.local is not test.local:
            return Lambda(test.span, test.local, both.operands[0]), other
    return None


def identity(test: Lambda) -> Hashable:
    """The same for two conditions that ask one value about the item."""
    call = test.body
    is_named = isinstance(call, Call) and len(call.arguments) == 1 and _is_item(call.arguments[0], test.local, {})
    return call.routine if is_named and isinstance(call, Call) else call


def row_sought(query: Query) -> Expression | None:
    """The row in `... where type is row`, if it is a name that does not depend on the item."""
    test = query.test.body
    if query.operator.name != "where" or not isinstance(test, Operation) or test.operator.name != "==":
        return None
    left, right = test.operands
    is_row_of_item = (
        isinstance(left, Operation)
        and left.operator.name == "row_of"
        and _is_item(left.operands[0], query.test.local, {})
    )
    return right if is_row_of_item and isinstance(right, Read | Constant) and right.type.form == "row" else None
