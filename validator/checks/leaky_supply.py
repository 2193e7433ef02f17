"""Goods that come out of a limited supply are spent, and do not go back to it.

The supply then runs out, a little at a time. Where other rules pay `to stock`, or none refills it, this is reported:

    give [good] from stock to me.cargo
    cost order.wants from me.cargo

A supply that an ending waits to run out is left alone. One that holds every sort of goods but one is reported too.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Step
from ...dsl.model.rules import Cost
from ...dsl.model.types import Field
from ..evidence.deeds import Deed, all_deeds, transfers_in
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("leaky-supply", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    transfers = list(dict.fromkeys(transfers_in([*subject.outline.every(Step), *subject.outline.every(Cost)])))
    moved = {half.line for each in transfers for half in each}
    pairs = ((taken.target.field, given.target.field) for taken, given in transfers)
    for supply, purse in dict.fromkeys(each for each in pairs if each[0].owner is None and each[1].owner):
        loose = [each for each in all_deeds(subject) if each.line not in moved and each.target.field in (supply, purse)]
        is_closed = all(each.how == "subtract" and each.target.field is purse for each in loose)
        if is_closed and supply not in subject.awaited and supply.type.form == "counts":
            yield from (_leak(each, supply) for each in loose)
            yield from _never_held(subject, supply, purse)


def _leak(spending: Deed, supply: Field) -> Vote:
    message = f"What is spent here came out of `{supply.name}`, and does not go back."
    span = spending.line.span
    return Vote(span, Diagnostic("leaky-supply", message, span, f"Pay it `to {supply.name}`."))


def _never_held(subject: Subject, supply: Field, purse: Field) -> Iterator[Vote]:
    held = {each for field in (supply, purse) for start in field.values.values() for each in start}
    absent = [row for row in supply.type.item.kind.rows if row.id not in held]
    is_prepared = any(subject.outline.is_preparation(each.line) for each in subject.changes[supply])
    if len(absent) == 1 < len(held) and not is_prepared:
        span = subject.components.value_at.get((supply, 0), supply.span)
        message = f"`{supply.name}` starts with no {absent[0].name}, and no rule brings any in."
        yield Vote(span, Diagnostic("leaky-supply", message, span, "Is it left out?"))
