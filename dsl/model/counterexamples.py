"""What to show when a condition that was meant to hold does not."""

from __future__ import annotations

from .. import operators as ops
from .code import Constant, Expression, Lambda, Message, Operation, Query, Read, composed
from .types import list_of, optional


def evidence_for(condition: Expression) -> Expression | None:
    """What to show when a condition fails: the left side of a comparison, or the items looked through."""
    compares = (*ops.COMPARISONS, ops.MISSING, ops.EXISTS, ops.ANY, ops.CONTAINS)
    while isinstance(condition, Operation) and condition.operator is ops.NOT:
        condition = condition.operands[0]
    if not isinstance(condition, Operation) or condition.operator not in compares:
        return None
    first = condition.operands[0]
    is_in_range = condition.operator is ops.CONTAINS and isinstance(first, Operation) and first.operator is ops.RANGE
    return condition.operands[1] if is_in_range else first


def counterexample(condition: Expression) -> Message | None:
    """Names the first item that it fails for, or the value compared. It works out only what the condition just has."""
    found, words = evidence_for(condition), list[str | Expression]()
    if isinstance(found, Query) and found.operator is ops.WHERE and _denies_any(condition):
        words = ["It fails for ", _first(found)]
        if (compared := evidence_for(found.test.body)) and _is_telling(compared):
            test = Lambda(compared.span, found.test.local, compared)
            values = Query(compared.span, list_of(compared.type), ops.EACH, found, test)
            words += [f", where {compared.quoted} is ", _first(values)]
    elif found and _is_telling(found):
        words = [f"{found.quoted} is ", found]
    return composed(condition.span, *words, ".") if words else None


def _denies_any(condition: Expression) -> bool:
    match condition:
        case Operation(operator=ops.NOT, operands=[Operation(operator=ops.ANY)]):
            return True
        case _:
            return False


def _is_telling(value: Expression) -> bool:
    """The condition may have stopped partway through a list."""
    return not (isinstance(value, Constant | Read) or value.type.is_collection) and value.quoted.startswith("`")


def _first(items: Expression) -> Expression:
    return Operation(items.span, optional(items.type.item), ops.FIRST, [items])
