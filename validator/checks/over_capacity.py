"""One statement moves more pieces into a pile than the pile can hold.

It would stop the game whenever there are that many to move. With `pile hand of Card, holds 5`, this is reported:

    draw 6 from deck into me.hand
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, Effect, Expression, If, Operation, walk
from ..evidence.reading import operands_of, written
from ..evidence.subject import Subject
from ..registry import check


@check("over-capacity", "error")
def find(subject: Subject) -> Iterator[Diagnostic]:
    possible, fault = subject.possible, subject.openings.fault
    for code in subject.code:
        if (move := _move(code)) and move[1].type.form == "pile":
            least, piles = possible.value(move[0]), subject.piles_of(move[1])
            is_too_many = all(pile.capacity is not None and pile.capacity < least.low for pile in piles)
            is_reported = fault and (fault.span.source, fault.span.line) == (code.span.source, code.span.line)
            if piles and least.is_present and is_too_many and not is_reported:
                message = f"This moves {least.low} pieces into `{piles[0].name}`, which holds {piles[0].capacity}."
                declared = ("it is declared here", piles[0].span)
                hint, severity = "Move fewer, or make it larger.", "warning" if _is_guarded(subject, code) else "error"
                yield Diagnostic("over-capacity", message, code.span, hint, (declared,), severity)


def _is_guarded(subject: Subject, line: Code) -> bool:
    """Under a condition it may never run, and after a count of its pile there may be fewer to draw."""
    action, counted = subject.outline.action_of(line), {written(each) for each in line.children()[:1]}
    counts = (operands_of(each, ops.COUNT) for each in walk(action.gates if action else ()))
    return subject.outline.nearest(line, If) is not None or any(written(each[0]) in counted for each in counts if each)


def _move(code: Code) -> tuple[Expression, Expression] | None:
    """The amount or the pieces, and where they go."""
    if isinstance(code, Operation) and code.operator is ops.DRAW:
        return code.operands[1], code.operands[2]
    if isinstance(code, Effect) and code.operator in (ops.PUT, ops.PUT_UNDER):
        pieces, place = code.operands[:2]
        return pieces.operands[0] if isinstance(pieces, Operation) and pieces.operator is ops.TAKE else pieces, place
    return None
