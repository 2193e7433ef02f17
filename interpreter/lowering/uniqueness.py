"""Whether a list can name one item twice."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model import code
from .unit import Unit

_KEEPS_APART = (ops.STARTING_FROM, ops.TAKE, ops.DROP, ops.REVERSED, ops.PRESENT)
_MAKES_APART = (ops.CONTENTS, ops.CONTENTS_OF_ALL, ops.RANGE, ops.UNIQUE, ops.KEYS)
_LOOKED_INTO = 20


def is_unique(unit: Unit, items: code.Expression) -> bool:
    """True only if no item can come twice."""
    for _ in range(_LOOKED_INTO):
        if (source := _source_of(unit, items)) is None:
            break
        items = source
    if isinstance(items, code.Operation):
        return items.operator in _MAKES_APART
    if isinstance(items, code.Member) and items.field.role == "printed":
        return all(len(set(each or ())) == len(each or ()) for each in items.field.values.values())
    if isinstance(items, code.Constant):
        return len(set(items.value)) == len(items.value)
    is_of_the_board = isinstance(items, code.BoardQuery) and items.operator is not ops.RAY
    return items.type.form == "set" or isinstance(items, code.Everything) or is_of_the_board


def _source_of(unit: Unit, items: code.Expression) -> code.Expression | None:
    """A list that has repeats if this one has."""
    if isinstance(items, code.Query):
        body = items.test.body
        owner = body.subject if isinstance(body, code.Member) and body.field.role == "pile" else None
        is_one_each = items.operator is not ops.EACH or (
            isinstance(owner, code.Read) and owner.local is items.test.local
        )
        return items.source if is_one_each else None
    if isinstance(items, code.Operation) and items.operator in _KEEPS_APART:
        return items.operands[-1]
    if isinstance(items, code.Read):
        return unit.ruleset.settled.get(items.local)
    if isinstance(items, code.Call) and items.routine not in unit.ruleset.modifiers and len(items.routine.body) == 1:
        return only.value if isinstance(only := items.routine.body[0], code.Return) else None
    return None
