"""Whether some lines are sure to take a piece out of play."""

from __future__ import annotations

from collections.abc import Iterable

from ...dsl import operators as ops
from ...dsl.model.code import Call, Code, Effect, Expression, If, Local, Member, Read, Return, Statement, Step, walk
from ...dsl.model.types import Kind
from .reading import operands_of, plain
from .subject import Subject


def removal_of(subject: Subject, block: list[Statement], piece: Local) -> Effect | None:
    """The line that removes it on every way through the block that this mission's data leaves open."""
    for at, line in enumerate(block):
        found = None
        if isinstance(line, Effect) and line.operator is ops.REMOVE:
            found = line if _names(line.operands[0], piece) else None
        elif isinstance(line, Step):
            found = removal_of(subject, line.body, piece)
        elif isinstance(line, If):
            ways = [line.otherwise] if _is_never(subject, line.condition) else [line.then, line.otherwise]
            removals = [removal_of(subject, each, piece) for each in ways]
            found = removals[0] if all(removals) else None
        if found:
            later = (each for each in walk(block[at + 1 :]) if isinstance(each, Effect) and each.operator in ops.PUTS)
            return None if any(_names(each.operands[0], piece) for each in later) else found
        if any(isinstance(each, Return) for each in walk([line])):
            break
    return None


def puts(code: Iterable[Code], kind: Kind) -> bool:
    moved = (each.operands[0] for each in code if isinstance(each, Effect) and each.operator in ops.PUTS)
    return any(other.overlaps(kind) for each in moved for other in each.type.kinds())


def _names(value: Expression, piece: Local) -> bool:
    return any(isinstance(each, Read) and each.local is piece for each in (plain(value), *operands_of(value, ops.LIST)))


def _is_never(subject: Subject, condition: Expression) -> bool:
    if isinstance(condition, Member):
        return condition.field.role == "printed" and not any(condition.field.values.values())
    return isinstance(condition, Call) and not subject.possible.value(condition).can_be(True)
