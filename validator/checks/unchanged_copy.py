"""A line was copied, and what should have told the two apart was left as it was.

The second line of each pair is reported:

    value tulips(player: Player) = count(player.stall where it is a Tulip)
    value roses(player: Player) = count(player.stall where it is a Tulip)

    draw 3 from deck into North.hand
    draw 4 from deck into North.hand

So are a `show` line that hides the one before it, and a number that a message shows as two different things.
A value that only gives another name to something is left alone.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from itertools import pairwise

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Call,
    Code,
    Constant,
    Do,
    Effect,
    Expression,
    ForEach,
    Let,
    Member,
    Message,
    Routine,
    Statement,
    walk,
)
from ...dsl.model.rules import Hint
from ...dsl.model.ruleset import IMPLIED_NAMES
from ...dsl.model.types import NUMBER, Row
from ...dsl.sources import Span
from ..evidence.changes import change_by, name_of
from ..evidence.reading import are_same, operands_of, said, varies, words_in, written
from ..evidence.subject import Subject
from ..registry import Vote, check

# With fewer parts than this, an expression is only another name for something.
_FEWEST_PARTS = 4


@check("unchanged-copy", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    yield from _twin_values(subject)
    yield from _misnamed_values(subject)
    yield from _twin_hints(subject)
    yield from _twin_slots(subject)
    for block in subject.own_blocks:
        for first, second in pairwise(block):
            if message := _twin_names(subject, first, second) or _twin_lines(subject, first, second):
                yield _vote(message, first.span, second.span)


def _vote(message: str, first: Span, second: Span) -> Vote:
    hint = "Change one of the two, or keep only one."
    return Vote(second, Diagnostic("unchanged-copy", message, second, hint, (("the other is here", first),)))


def _says_much(code: list[Code]) -> bool:
    parts = [each for each in walk(code) if isinstance(each, Expression)]
    return len(parts) >= _FEWEST_PARTS and not any(map(varies, parts))


def _twin_values(subject: Subject) -> Iterator[Vote]:
    ruleset, first_of = subject.ruleset, dict[Hashable, Routine]()
    replaced = {each.name for each in ruleset.unnamed}
    for value in (each for each in ruleset.routines.values() if each.role == "value" and subject.is_own(each.span)):
        is_a_hook = value in ruleset.modifiers or value.name in (*replaced, *IMPLIED_NAMES)
        if is_a_hook or not _says_much([*value.body]):
            yield Vote(value.span, None)
            continue
        texts = (written(each) for each in walk(value.body) if isinstance(each, Expression))
        first = first_of.setdefault((*texts, *((each.name, each.type) for each in value.parameters)), value)
        if first is not value:
            yield _vote(f"`{value.name}` is always the same as `{first.name}`.", first.span, value.span)


def _misnamed_values(subject: Subject) -> Iterator[Vote]:
    """A value is called after one row, and names only another that has a value of its own."""
    values = [each for each in subject.ruleset.routines.values() if each.role == "value" and subject.is_own(each.span)]
    for value in values:
        things = [
            each for each in subject.ruleset.code_in[value] if isinstance(each, Constant) and _names_a_thing(each)
        ]
        if len(things) == 1 and not _is_called_after(value, named := subject.components.rows[int(things[0].value)]):
            meant, span = [row for row in named.kind.rows if _is_called_after(value, row)], things[0].span
            if len(meant) == 1 and any(_is_called_after(each, named) for each in values):
                message = f"`{value.name}` is about `{named.name}`, and is called after `{meant[0].name}`."
                yield Vote(span, Diagnostic("unchanged-copy", message, span, "Was it copied?"))


def _is_called_after(value: Routine, row: Row) -> bool:
    return any(set(words_in(value.name)) >= set(words_in(each)) != set() for each in (row.name, row.plural))


def _twin_hints(subject: Subject) -> Iterator[Vote]:
    for first, second in pairwise(subject.ruleset.hints):
        is_alike = (first.ids, first.role) == (second.ids, second.role) and first.role != "caption"
        is_next = first.span.source is second.span.source and subject.is_own(second.span)
        tests = [written(each.condition) for each in (first, second) if each.condition]
        if is_alike and is_next and len(tests) == 2 and tests[0] == tests[1]:
            yield _vote(f"This {second.role} always hides the one before it.", first.span, second.span)
        elif is_alike and is_next and written(first.text) == written(second.text) and _are_of_two_seats(first, second):
            yield _vote(f"Two players have the same {second.role}.", first.span, second.span)


def _are_of_two_seats(*hints: Hint) -> bool:
    seats = (operands_of(each.condition, ops.EQUAL)[1:] for each in hints)
    are_seats = all(
        len(each) == 1 and isinstance(each[0], Constant) and each[0].type.is_thing("Player") for each in seats
    )
    return are_seats and not any(each.text.arguments for each in hints)


def _twin_slots(subject: Subject) -> Iterator[Vote]:
    """One number, shown as so many of one thing and as so many of another."""
    captions = (each.text for each in subject.ruleset.hints if subject.is_own(each.span))
    for message in (*subject.own(Message), *captions):
        noun_of: dict[str, tuple[str, ...]] = {}
        for value, text in zip(message.arguments, said(message).split("{}")[1:], strict=False):
            noun, is_a_number = words_in(text)[:1], isinstance(value, Member) and value.type is NUMBER
            if is_a_number and noun_of.setdefault(written(value), noun) != noun and _is_a_number(subject, noun, value):
                hint = "Is another meant here?"
                found = Diagnostic("unchanged-copy", f"{value.quoted} is shown a second time.", value.span, hint)
                yield Vote(value.span, found)


def _is_a_number(subject: Subject, noun: tuple[str, ...], shown: Expression) -> bool:
    others = (each for each in subject.components.fields if each.type is NUMBER and each is not name_of(shown))
    return noun in (words_in(each.name) for each in others)


def _twin_names(subject: Subject, first: Statement, second: Statement) -> str:
    if not isinstance(first, Let) or not isinstance(second, Let):
        return ""
    are_settled = all(each.local in subject.ruleset.settled for each in (first, second))
    are_twins = are_settled and are_same(first.value, second.value) and _says_much([first.value])
    return f"`{second.local.name}` is always the same as `{first.local.name}`." * are_twins


def _twin_lines(subject: Subject, first: Statement, second: Statement) -> str:
    if isinstance(first, ForEach) and isinstance(second, ForEach) and len(first.body) == len(second.body) == 1:
        first, second = first.body[0], second.body[0]
    if not isinstance(first, Assign | Do | Effect) or first.span == second.span or _shape(first) != _shape(second):
        return ""
    # The very same line twice has a check of its own.
    is_renumbered = written(first) != written(second) and second in subject.outline.block_of(first)
    for thing in filter(_names_a_thing, walk([second])):
        assert isinstance(thing, Constant)
        kind = thing.type.kind
        others = {row.id for row in kind.rows} - {thing.value}
        is_the_only_seat = kind.name == "Player" and not others & _named_near(subject, second)
        if others and (is_the_only_seat or (kind.is_enum and is_renumbered and isinstance(second, Do))):
            return f"This names {thing.quoted} again, and no other {kind.name}."
    made = [each for each in map(change_by, (first, second)) if each and each.how != "set"]
    is_split = len(made) == 2 and all(isinstance(each.amount, Constant) for each in made)
    is_split = is_split and written(made[0].target) == written(made[1].target)
    return "This differs from the line before only by its number." * (is_split and is_renumbered)


def _names_a_thing(code: Code) -> bool:
    return isinstance(code, Constant) and code.type.form in ("thing", "row") and code.span.text.isidentifier()


def _shape(line: Code) -> str:
    """Its text, less each number that is written out or is one name."""
    text, changed = written(line), name_of(line.target) if isinstance(line, Assign) else line
    for number in (each for each in walk([line]) if isinstance(each, Expression) and each.type is NUMBER):
        is_plain = isinstance(number, Constant | Member | Call) and not number.children()
        if is_plain and name_of(number) is not changed and re.fullmatch(r"\w+", written(number)):
            text = re.sub(rf"(?<![\w.]){written(number)}\b", "#", text)
    return text


def _named_near(subject: Subject, line: Statement) -> set[int]:
    home = subject.outline.home[line]
    code = walk(home.body if home else ())
    return {each.value for each in code if isinstance(each, Constant) and each.type.form == "thing"}
