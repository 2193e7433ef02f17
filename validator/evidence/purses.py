"""Which tracked numbers are spent, and which conditions ask whether there is enough."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...dsl import operators as ops
from ...dsl.model.code import Code, Constant, End, Expression, Member, walk
from ...dsl.model.rules import Claim, Cost, Requirement
from ...dsl.model.types import NUMBER, Field
from .reading import both_ways, called, operands_of, said, vocabulary, words_in
from .subject import Subject, once

_GOODS = vocabulary("goods")
_SIGNED = vocabulary("may_be_negative")
_SAID_TO_BE_SIGNED = re.compile(r"(?i)#.*\b(negative|debt|below (0|zero))")
_DENIED = re.compile(r"(?i)\b(no|not|never|cannot|nobody)\b|n['’]t")
_BELOW_ZERO = ((ops.LESS, 0), (ops.AT_MOST, 0), (ops.LESS, 1))
_PRICES = vocabulary("prices")
_OF_PAYING = vocabulary("paying")


class Means(NamedTuple):
    """A test that `purse` is at least `price`."""

    test: Code
    purse: Member
    price: Expression
    is_strict: bool


def is_tracked_number(field: Field) -> bool:
    return field.role == "tracked" and field.type is NUMBER


@once
def is_purse(subject: Subject, field: Field) -> bool:
    is_paid_from = any(isinstance(each.line, Cost) for each in subject.changes[field])
    return is_tracked_number(field) and (is_paid_from or words_in(field.name)[-1:] in [(each,) for each in _GOODS])


def means_in(code: list[Code]) -> Iterator[Means]:
    for each in code:
        for left, sign, right in both_ways(each):
            is_held = isinstance(left, Member) and is_tracked_number(left.field) and left.field.name not in _PRICES
            if is_held and isinstance(left, Member) and sign in (ops.AT_LEAST, ops.MORE):
                yield Means(each, left, right, sign is ops.MORE)


def is_about_paying(subject: Subject, means: Means) -> bool:
    """By the name of the price, or the words of the refusal."""
    names = (called(each) for each in walk([means.price]) if isinstance(each, Expression))
    gate = subject.outline.nearest(means.test, Requirement)
    is_said = gate is not None and not _OF_PAYING.isdisjoint(words_in(said(gate.reason)))
    is_named = any(not _PRICES.isdisjoint(words_in(each)) for each in names)
    return is_named or (
        is_said and (is_purse(subject, means.purse.field) or "enough" not in said(gate and gate.reason))
    )


@once
def may_go_below_zero(subject: Subject, field: Field) -> bool:
    """Whether its name, its comment, its starting value or some rule allows for that."""
    if (not _SIGNED.isdisjoint(words_in(field.name)) and not is_purse(subject, field)) or min(
        field.values.values(), default=0
    ) < 0:
        return True
    source, name = field.span.source, re.compile(rf"#.*\b{re.escape(field.name)}\b")
    told = (each[0] for each in _SAID_TO_BE_SIGNED.finditer(source.text) if not _DENIED.search(each[0]))
    if _SAID_TO_BE_SIGNED.search(source.line_text(field.span.line)) or any(map(name.match, told)):
        return True
    ranked_by = subject.calls.reach(key for each in subject.outline.every(End) for key in each.keys)
    if not is_purse(subject, field) and not set(ranked_by).isdisjoint(subject.uses[field]):
        return True
    for use in subject.uses[field]:
        parent = subject.outline.parent.get(use)
        if any(map(_is_zero_or_less, operands_of(parent, ops.MAX_OF))) or operands_of(parent, ops.ABS):
            return True
        for left, sign, right in both_ways(parent) if parent else ():
            bound = subject.fixed(right)
            is_claim = subject.outline.home[use] is None and subject.outline.nearest(use, Claim)
            if left is use and bound is not None and not is_claim and (bound < 0 or (sign, bound) in _BELOW_ZERO):
                return True
    return False


def _is_zero_or_less(value: Expression) -> bool:
    return isinstance(value, Constant) and value.value <= 0
