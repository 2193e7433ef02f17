"""`min` and `max` seem to be mixed up.

To keep a number at or under a limit takes `min`, and to keep it at or over 0 takes `max`. These are reported:

    set me.health to max(me.health + 2, health_limit)
    set me.coins to min(me.coins - 3, 0)

So is `max(3, ...)` under a comment that says "up to three".
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Constant, Expression, Operation
from ...dsl.model.rules import Modifier
from ..evidence.reading import LIMIT_WORDS, called, operands_of, words_in, written
from ..evidence.remarks import least_in, most_in, remarks_on
from ..evidence.subject import Subject
from ..registry import check


@check("wrong-clamp", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for clamp in (each for each in subject.own_operations(ops.MIN_OF, ops.MAX_OF) if len(each.operands) == 2):
        for value, bound in (clamp.operands, clamp.operands[::-1]):
            if _is_wrong(subject, clamp, value, bound):
                side, other = ("over", "max") if clamp.operator is ops.MIN_OF else ("under", "min")
                message = f"{clamp.quoted} is never {side} {bound.quoted}."
                yield Diagnostic("wrong-clamp", message, clamp.span, f"To stop at {bound.quoted}, write `{other}`.")
    for limit in (each for each in subject.own(Modifier) if each.layer == "most" and not each.condition):
        if isinstance(limit.amount, Constant) and limit.amount.value == 0 and not limit.ability:
            hint = "To stop at 0, write `at least`."
            yield Diagnostic("wrong-clamp", "With this rule the value is never over 0.", limit.span, hint)


def _is_wrong(subject: Subject, clamp: Operation, value: Expression, bound: Expression) -> bool:
    line, at = subject.outline.parent.get(clamp), subject.fixed(bound)
    is_min = clamp.operator is ops.MIN_OF
    inner = [subject.fixed(each) for each in operands_of(value, ops.MAX_OF if is_min else ops.MIN_OF)]
    if at is not None and any(each is not None and (each > at if is_min else each < at) for each in inner):
        return True
    remarks = remarks_on(subject.outline, clamp) if isinstance(bound, Constant) else ""
    floor, ceiling = at == least_in(remarks), at == most_in(remarks)
    if remarks and floor != ceiling and floor == is_min:
        return True
    if is_min:
        return at == 0 and isinstance(bound, Constant) and bool(operands_of(value, ops.SUBTRACT))
    raised = [
        each
        for each in operands_of(value, ops.ADD)
        if isinstance(line, Assign) and written(each) == written(line.target)
    ]
    is_a_limit = not LIMIT_WORDS.isdisjoint(words_in(called(bound)))
    return (is_a_limit and bool(operands_of(value, ops.ADD))) or (bool(raised) and (at or 0) > 1)
