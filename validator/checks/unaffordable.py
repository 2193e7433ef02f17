"""An action costs more than anyone can ever have.

If `energy` is set to 3 each turn and nothing adds to it, this is reported:

    cost 4 from me.energy

So is a cost in counts of a sort that no rule ever gives.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Constant, Member, Operation, reads_state, walk
from ...dsl.model.rules import Cost
from ...dsl.wording import listed
from ..evidence.subject import Subject
from ..registry import Vote, check

_NOT_FOR_SALE = 99


@check("unaffordable", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    possible = subject.possible
    for action in subject.ruleset.actions.values():
        for cost in (each for each in action.gates if isinstance(each, Cost)):
            price, budget = possible.value(cost.price), possible.value(cost.budget)
            if not (price.is_present and budget.is_present):
                continue
            if cost.amount.type.is_collection:
                yield Vote(cost.span, None if cost.waivers else _never_held(subject, action.name, cost))
                continue
            if price.low <= budget.high or any(each in possible.reached for each in cost.waivers):
                yield Vote(cost.span, None)
                yield from _dear_rows(subject, cost)
                continue
            costs = price.low if price.low == price.high else f"at least {price.low}"
            message = (
                f"Nobody can afford `{action.name}`: it costs {costs}, and nobody ever has more than {budget.high}."
            )
            hint = "Lower the cost, or add a rule that gives more."
            yield Vote(cost.span, Diagnostic("unaffordable", message, cost.span, hint))


def _never_held(subject: Subject, action: str, cost: Cost) -> Diagnostic | None:
    """For a price in counts that is written out or printed: a sort that the purse never holds."""
    held = subject.possible.value(cost.budget)
    is_printed = isinstance(cost.price, Member) and cost.price.field.role == "printed"
    is_written_out = all(
        isinstance(each, Constant | Operation) and not reads_state(each) for each in walk([cost.price])
    )
    lacking = subject.possible.value(cost.price).item.ids & ~held.item.ids
    if not lacking or not (is_printed or (is_written_out and not held.open)):
        return None
    names = listed((f"`{row.name}`" for row in subject.rows_of(lacking)), "or")
    message = f"Nobody can {'always ' * is_printed}afford `{action}`: nobody ever has any {names}."
    return Diagnostic("unaffordable", message, cost.span, "Change the cost, or add a rule that gives some.")


def _dear_rows(subject: Subject, cost: Cost) -> Iterator[Vote]:
    price, most = cost.price, subject.possible.value(cost.budget).high
    if isinstance(price, Member) and price.subject and price.field.role == "printed" and not cost.waivers:
        for row in subject.rows_of(subject.possible.value(price.subject).ids):
            span, amount = subject.components.value_at.get((price.field, row.id), row.span), price.field.values[row.id]
            message = f"Nobody can afford `{row.name}`: it costs {amount}, and nobody ever has more than {most}."
            found = Diagnostic("unaffordable", message, span, "Lower the cost.", (("it is paid here", cost.span),))
            yield Vote(span, found if most < amount < _NOT_FOR_SALE else None)
