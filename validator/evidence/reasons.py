"""Says in words why something can never happen."""

from __future__ import annotations

from math import inf

from ...dsl import operators as ops
from ...dsl.model.code import Code, Constant, End, Expression, If, Member, Operation, walk
from ...dsl.model.rules import Ending
from ...dsl.sources import Span
from ...dsl.wording import listed
from ..possible.ledger import IN_PLAY
from ..possible.values import Possible
from .subject import Subject

Notes = tuple[tuple[str, Span], ...]


def wins(code: Code) -> bool:
    """Whether it is an ending, or an `if`, that leads straight to a victory."""
    ends = [code.end] if isinstance(code, Ending) else code.then if isinstance(code, If) else []
    return any(isinstance(each, End) and each.verdict == "win" for each in ends)


def in_words(number: Possible) -> str:
    if number.low == number.high:
        return f"always {number.low}"
    if number.high == inf:
        return f"never under {number.low}"
    return f"never over {number.high}" if number.low == -inf else f"always {number.low} to {number.high}"


def why_constant(subject: Subject, condition: Expression) -> tuple[str, Notes]:
    possible, code = subject.possible, subject.calls.reach([condition])
    absent = subject.named_in(code) & possible.printed.ids("Piece") & ~possible.read(IN_PLAY).ids
    if rows := subject.rows_of(absent):
        hint = f"No rule ever brings {listed((row.name for row in rows[:3]), 'or')} into play."
        return hint, (("it is listed here", rows[0].span),)
    for each in code:
        if isinstance(each, Member) and each.field.role == "tracked" and each.field not in subject.assigned_fields:
            return f"No rule ever changes `{each.field.name}`.", (("it is declared here", each.field.span),)
    for each in walk([condition]):
        if isinstance(each, Operation) and each.operator is ops.CONTAINS and possible.value(each)[:2] == (0, 0):
            pool, item = each.operands
            return f"No rule ever brings {item.quoted} to where {pool.quoted} could hold it.", ()
        if isinstance(each, Operation) and each.operator in ops.COMPARISONS:
            sides = [(side, possible.value(side)) for side in each.operands if not isinstance(side, Constant)]
            known = [(side, value) for side, value in sides if side.type.form == "number" and value[:2] != (-inf, inf)]
            if known and all(value.is_present for _, value in known):
                return f"{listed(f'{side.quoted} is {in_words(value)}' for side, value in known)}.", ()
    return "The data and the lines that lead here leave no other case.", ()
