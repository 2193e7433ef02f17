"""What each line does to a tracked value or a `let` name: sets it, adds to it or takes from it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable
from typing import Literal, NamedTuple

from ...dsl import operators as ops
from ...dsl.model.code import Assign, Code, Expression, Member, Operation, Read
from ...dsl.model.rules import Cost
from .outline import Outline
from .reading import plain, written


class Change(NamedTuple):
    line: Assign | Cost
    target: Read | Member
    how: Literal["set", "add", "subtract"]
    amount: Expression


def name_of(code: Code | None) -> Hashable:
    """The field or local that it reads, if it is no more than that."""
    return code.field if isinstance(code, Member) else code.local if isinstance(code, Read) else None


def change_by(line: Code) -> Change | None:
    if isinstance(line, Cost):
        return line.purse and Change(line, line.purse, "subtract", line.price)
    if not isinstance(line, Assign):
        return None
    value = line.value
    is_sum = isinstance(value, Operation) and value.operator in (ops.ADD, ops.SUBTRACT)
    if is_sum and isinstance(value, Operation) and written(value.operands[0]) == written(line.target):
        return Change(line, line.target, "add" if value.operator is ops.ADD else "subtract", plain(value.operands[1]))
    return Change(line, line.target, "set", plain(value))


def all_changes(outline: Outline) -> defaultdict[Hashable, list[Change]]:
    found: defaultdict[Hashable, list[Change]] = defaultdict(list)
    for change in filter(None, map(change_by, (*outline.every(Assign), *outline.every(Cost)))):
        found[name_of(change.target)].append(change)
    return found
