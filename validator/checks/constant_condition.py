"""A condition is always true, or never true.

The rule that it guards then always applies, or never does. Lint works out what each value can be, from the data and
from every rule that changes it. A die has no 7, so this is reported:

    if sum(roll(1)) >= 7

A condition that rests on a setting, a mission or the number of players is left alone, unless it waits for a number to
pass the very setting that it is capped at. So is a last `else if` that names the one case left.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Code,
    Constant,
    Expression,
    If,
    IsKind,
    Member,
    Operation,
    Query,
    Read,
    Repeat,
    Return,
    walk,
)
from ...dsl.model.rules import Clause, Ending, Requirement
from ...dsl.model.types import FLAG, NUMBER
from ..evidence.access import played
from ..evidence.changes import name_of
from ..evidence.purses import is_tracked_number
from ..evidence.reading import are_same, both_ways, operands_of, plain, vocabulary, whose, words_in, written
from ..evidence.reasons import why_constant, wins
from ..evidence.subject import Subject
from ..registry import Vote, check

_HURTS = vocabulary("hurts")


@check("constant-condition", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    # What only claims and captions use is meant to be always true.
    for code in played(subject):
        condition = _condition(code)
        # A victory that cannot happen has a check of its own.
        if (
            condition
            and not _names_the_last_case(subject, code)
            and not (wins(code) and not subject.possible.value(condition).can_be(True))
        ):
            yield from (_judge(subject, each) for each in _tests(condition) if subject.possible.value(each).is_present)
    for condition in _conditions_of_abilities(subject):
        yield from (_judge(subject, each) for each in _tests(condition) if subject.possible.value(each).is_present)
    for test in subject.own_operations(ops.AT_LEAST, ops.LESS):
        if _only_rises_from_zero(subject, test):
            truth = "never" if test.operator is ops.LESS else "always"
            message = f"{test.quoted} is {truth} true: no rule subtracts from it."
            yield Vote((test.span, "rises"), Diagnostic("constant-condition", message, test.span, "Is the `=` meant?"))
    for test in subject.own_operations(ops.AT_LEAST, ops.LESS):
        if (
            _is_a_count(subject, test.operands[0])
            and written(test.operands[1]) == "0"
            and not _is_constant(subject, test)
        ):
            message = (
                f"{test.quoted} is {'never' if test.operator is ops.LESS else 'always'} true: no count is under 0."
            )
            yield Vote((test.span, "count"), Diagnostic("constant-condition", message, test.span, "Is the `=` meant?"))
    for test in (each for each in subject.own_operations(ops.MORE) if not _is_constant(subject, each)):
        message = f"{test.quoted} is never true: each line that raises it stops there."
        found = Diagnostic("constant-condition", message, test.span, "Is an `=` missing?")
        yield Vote((test.span, "capped"), found if _is_beyond_its_cap(subject, test) else None)
    for both in subject.own_operations(ops.AND):
        if _is_two_things(both) and not any(_is_constant(subject, each) for each in both.operands):
            hint = "To allow either, write `or`."
            yield Vote(both.span, Diagnostic("constant-condition", f"{both.quoted} is never true.", both.span, hint))
    for either in subject.own_operations(ops.OR):
        if (_is_any_number(either) or _is_unlike_one_of_two(either)) and not any(
            _is_constant(subject, each) for each in either.operands
        ):
            hint = "To ask for both, write `and`."
            yield Vote(
                either.span, Diagnostic("constant-condition", f"{either.quoted} is always true.", either.span, hint)
            )


def _names_the_last_case(subject: Subject, arm: Code) -> bool:
    """A last `else if` may well spell out the one thing that is left."""
    outer = subject.outline.parent.get(arm)
    if not (isinstance(arm, If) and isinstance(outer, If) and outer.otherwise == [arm] and not arm.otherwise):
        return False
    own, earlier = (operands_of(each.condition, ops.EQUAL) for each in (arm, outer))
    is_a_case = bool(own and earlier) and own[1].type.form != "number" and are_same(own[0], earlier[0])
    return is_a_case and subject.possible.value(arm.condition).can_be(True)


def _is_beyond_its_cap(subject: Subject, test: Operation) -> bool:
    """Whether a number is to be over a setting, where each line that raises it stops at that setting."""
    number, limit = map(plain, test.operands)
    if not (isinstance(number, Member) and is_tracked_number(number.field)) or (most := subject.fixed(limit)) is None:
        return False
    rises = [
        each for each in subject.changes[number.field] if each.how != "subtract" and subject.fixed(each.amount) != 0
    ]
    caps = ([*map(written, operands_of(each.amount, ops.MIN_OF))] if each.how == "set" else [] for each in rises)
    return bool(rises) and all(written(limit) in each for each in caps) and max(number.field.values.values()) <= most


def _only_rises_from_zero(subject: Subject, test: Operation) -> bool:
    """For what the estimate cannot bound, such as wounds that armour has lessened."""
    number, zero = test.operands
    if not isinstance(number, Member) or not is_tracked_number(number.field) or written(zero) != "0":
        return False
    made = subject.changes[number.field]
    only_rises = all(each.how == "add" and subject.possible.value(each.amount).high > 0 for each in made)
    is_a_rule = subject.outline.home[test] is not None and not _is_constant(subject, test)
    return is_a_rule and only_rises and not _HURTS.isdisjoint(words_in(number.field.name))


def _is_a_count(subject: Subject, value: Expression) -> bool:
    return bool(operands_of(subject.result_of(plain(value)) or plain(value), ops.COUNT, ops.OCCURRENCES))


def _is_two_things(both: Operation) -> bool:
    """As in `seeds is 2 and seeds is 4`."""
    match [operands_of(each, ops.EQUAL) for each in both.operands]:
        case [[value, Constant() as one], [same, Constant() as other]]:
            return are_same(value, same) and one.value != other.value
        case _:
            return False


def _is_unlike_one_of_two(either: Operation) -> bool:
    """As in `suit is not hearts or suit is not spades`."""
    match [operands_of(each, ops.UNEQUAL, ops.EXISTS) for each in either.operands]:
        case [[value, *one], [same, *other]] if are_same(value, same):
            are_named = all(isinstance(each, Constant) for each in (*one, *other))
            return [*map(written, one)] != [*map(written, other)] and (
                are_named or (len(one + other) == 1 and (one + other)[0].type.form == "thing")
            )
        case _:
            return False


def _is_any_number(either: Operation) -> bool:
    """As in `die >= shop.least or die <= shop.most`, where no shop's least is over its most."""
    for (number, above, low), (same, below, high) in product(*map(both_ways, either.operands)):
        if (
            above in (ops.AT_LEAST, ops.MORE)
            and below in (ops.AT_MOST, ops.LESS)
            and are_same(number, same)
            and low.type is high.type is NUMBER
        ):
            gap = above is ops.MORE and below is ops.LESS
            if isinstance(low, Member) and isinstance(high, Member) and low.field.role == high.field.role == "printed":
                rows = low.field.values.keys() & high.field.values.keys()
                return whose(low) == whose(high) and all(
                    low.field.values[id] + gap <= high.field.values[id] for id in rows
                )
            return isinstance(low, Constant) and isinstance(high, Constant) and low.value + gap <= high.value
    return False


def _condition(code: Code) -> Expression | None:
    if isinstance(code, If | Repeat | Requirement | Clause | Ending):
        return code.condition
    if (
        isinstance(code, Query)
        and code.operator is ops.WHERE
        and code.test.span == code.span
        and code.test.body.span.start > code.span.start
    ):
        return code.test.body
    if isinstance(code, Operation) and code.operator is ops.IF and code.span.text.startswith("if"):
        return code.operands[0]
    is_test = isinstance(code, Return) and isinstance(code.value, Operation) and code.value.type == FLAG
    return code.value if is_test and isinstance(code, Return) else None


def _conditions_of_abilities(subject: Subject) -> Iterator[Expression]:
    """What follows `while`, which is the only part of how an ability is held that its author wrote."""
    for ability in (each for each in subject.ruleset.abilities.values() if subject.is_own(each.span)):
        tests = (operands[0] for each in walk(ability.holding.body) if (operands := operands_of(each, ops.IF)))
        yield from (each for each in tests if each.span.source.text.endswith("while ", 0, each.span.start))


def _tests(condition: Expression) -> list[Expression]:
    """The parts that `and`, `or` and a written `not` join."""
    parts = (
        condition.operands
        if isinstance(condition, Operation) and condition.operator in (ops.AND, ops.OR, ops.NOT)
        else []
    )
    is_written = all(each.span != condition.span for each in parts)
    return [test for each in parts for test in _tests(each)] if parts and is_written else [condition]


def _is_constant(subject: Subject, test: Expression) -> bool:
    value = subject.possible.value(test)
    return value.low == value.high and not value.open


def _judge(subject: Subject, test: Expression) -> Vote:
    if not _is_constant(subject, test) or isinstance(test, Constant) or _has_inner_cause(subject, test):
        return Vote(test.span, None)
    truth = subject.possible.value(test).can_be(True)
    home = subject.outline.home.get(test)
    given = home.parameters if home and home.role == "value" else []
    # A value may well make sure of the kind that it is given, whatever its callers do.
    if truth and isinstance(test, IsKind) and name_of(test.subject) in given:
        return Vote(test.span, None)
    message = f"{test.quoted} is {'always' if truth else 'never'} true here."
    hint, related = why_constant(subject, test)
    return Vote(test.span, Diagnostic("constant-condition", message, test.span, hint, related))


def _has_inner_cause(subject: Subject, test: Expression) -> bool:
    """A `where` in it, or in a value that it uses, that is reported itself. A flag parameter is its callers' choice."""
    if isinstance(test, Read):
        return not test.local.changeable
    inner = [each for each in subject.calls.reach([test]) if isinstance(each, Query | Return)]
    parts = [part for each in inner if (condition := _condition(each)) for part in _tests(condition)]
    return any(_is_constant(subject, each) for each in parts if each is not test)
