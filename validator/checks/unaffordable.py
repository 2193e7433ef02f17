"""An action costs more than anyone can ever have.

If `energy` is set to 3 each turn and nothing adds to it, this is reported:

    cost 4 from me.energy
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.rules import Cost
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("unaffordable", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    possible = subject.possible
    for action in subject.ruleset.actions.values():
        for cost in (each for each in action.gates if isinstance(each, Cost)):
            price, budget = possible.value(cost.price), possible.value(cost.budget)
            if not (price.is_present and budget.is_present):
                continue
            if price.low <= budget.high or any(each in possible.reached for each in cost.waivers):
                yield Vote(cost.span, None)
                continue
            costs = price.low if price.low == price.high else f"at least {price.low}"
            message = (
                f"Nobody can afford `{action.name}`: it costs {costs}, and nobody ever has more than {budget.high}."
            )
            hint = "Lower the cost, or add a rule that gives more."
            yield Vote(cost.span, Diagnostic("unaffordable", message, cost.span, hint))
