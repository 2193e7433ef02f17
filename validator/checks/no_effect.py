"""A line or a sum can have no effect.

Division rounds down, so this is always 0:

    set bonus to 1 / 2 * me.coins

So are `mod 1`, multiplying by 0, adding 0, moving a piece to the pile that it was just picked from, giving from a
purse to itself, setting something to what it was just found to be, the `.rank` of `count(hand.rank)`,
`once per Turn` where a turn has one action, and a procedure that tops a pile up only in set-up.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Call,
    Choose,
    Code,
    Constant,
    Effect,
    End,
    Expression,
    ForEach,
    If,
    Local,
    Member,
    Query,
    Read,
    Repeat,
    Step,
    TakeAction,
    walk,
)
from ...dsl.model.rules import Cost, Limit, Modifier, Parameter
from ...dsl.model.types import FLAG, NUMBER, Field
from ..evidence.access import running
from ..evidence.changes import change_by, name_of
from ..evidence.reading import are_same, both_ways, operands_of, parts, plain, written
from ..evidence.subject import Subject
from ..registry import Vote, check

_ENDS = re.compile(r" from (\S+) to (\S+)$")
_SINGLE = ("number", "flag", "thing", "row")
_ROUNDS_DOWN = "Division rounds down, so multiply first."


@check("no-effect", "warning")
def find(subject: Subject) -> Iterator[Diagnostic | Vote]:
    yield from _idle_counts(subject)
    yield from _idle_settings(subject)
    yield from _idle_loops(subject)
    yield from _idle_sums(subject)
    yield from _turned_away(subject)
    yield from _only_once(subject)
    seen = subject.possible.value
    for each in subject.own_operations(ops.DIVIDE, ops.MODULO, ops.MULTIPLY):
        is_by_one = each.operator is ops.MODULO and subject.fixed(each.operands[1]) == 1
        is_zero = is_by_one or (seen(each)[:2] == (0, 0) and not seen(each).open)
        # The innermost is the cause.
        is_zero &= not any(
            operands_of(part, ops.DIVIDE, ops.MODULO) and seen(part)[:2] == (0, 0) for part in each.operands
        )
        hint = _ROUNDS_DOWN * (each.operator is ops.DIVIDE)
        yield Vote(
            each.span, Diagnostic("no-effect", f"{each.quoted} is always 0.", each.span, hint) if is_zero else None
        )
    for change in filter(None, map(change_by, subject.own(Assign))):
        if change.how != "set" and isinstance(change.amount, Constant) and change.amount.value == 0:
            yield Diagnostic("no-effect", "This changes nothing.", change.line.span, "To empty it, write `set`.")
    for each in subject.own(Modifier):
        if isinstance(each.amount, Constant) and (each.layer, each.amount.value) in (
            ("add", 0),
            ("subtract", 0),
            ("multiply", 1),
        ):
            yield Diagnostic("no-effect", "This changes nothing.", each.span, "Is the number right?")
    picked = {each.local: each.domain for each in subject.outline.every(Parameter)}
    picked |= {each.local: each.candidates for each in subject.outline.every(Choose)}
    for put in (each for each in subject.own(Effect) if each.operator is ops.PUT):
        moved, place = plain(put.operands[0]), put.operands[1]
        moved = (operands_of(moved, ops.LIST) or [moved])[0]
        source = picked.get(moved.local) if isinstance(moved, Read) else moved
        if source and _is_all_of(source, place) and not _was_moved(subject, put, moved):
            message = f"{moved.quoted} is in {place.quoted} already."
            yield Diagnostic("no-effect", message, place.span, "Another pile is probably meant.")
    transfers = [each.transfer for each in subject.own(Cost)]
    transfers += (each.body[2:] for each in subject.outline.every(Step) if not each.name)
    for first, second in (each for each in transfers if len(each) == 2):
        is_a_pair = isinstance(first, Assign) and isinstance(second, Assign) and first.span is second.span
        if is_a_pair and (ends := _ENDS.search(first.span.text)) and ends[1] == ends[2]:
            yield Diagnostic(
                "no-effect", f"This is paid from `{ends[1]}` to itself.", first.span, "Another is probably meant."
            )
    for draw in (each for each in subject.own_operations(ops.DRAW) if are_same(each.operands[0], each.operands[2])):
        yield Diagnostic(
            "no-effect", "This draws from a pile into the same pile.", draw.span, "Another is probably meant."
        )


def _idle_counts(subject: Subject) -> Iterator[Diagnostic]:
    for count in subject.own_operations(ops.COUNT):
        items = plain(count.operands[0])
        if operands_of(items, ops.ROLL):
            yield Diagnostic("no-effect", "This counts the dice, whatever they show.", count.span, "Is `sum` meant?")
        elif isinstance(items, Query) and items.operator is ops.EACH and items.test.body.type.form in _SINGLE:
            message = f"This only counts {items.source.quoted}, whatever each one has."
            better = "sum(...)" if items.test.body.type is NUMBER else "count(unique(...))"
            better = "count(... where ...)" if items.test.body.type is FLAG else better
            yield Diagnostic("no-effect", message, count.span, f"Is `{better}` meant?")


def _turned_away(subject: Subject) -> Iterator[Diagnostic]:
    """A call that hands a number below 0 to a procedure that does nothing with such."""
    for call in subject.own(Call):
        match call.routine.body:
            case [If(otherwise=[]) as only] if call.routine not in subject.ruleset.listeners:
                given = dict(zip(call.routine.parameters, call.arguments, strict=False))
                for left, sign, right in (way for each in parts(only.condition) for way in both_ways(each)):
                    amount = given.get(left.local) if isinstance(left, Read) else None
                    is_wanted_higher = sign in (ops.MORE, ops.AT_LEAST) and written(right) in ("0", "1")
                    if amount and is_wanted_higher and re.fullmatch(r"-\d+", written(amount)):
                        message = f"`{call.routine.name}` does nothing with {amount.quoted}."
                        related = (("because of this", only.condition.span),)
                        yield Diagnostic("no-effect", message, amount.span, "Is `is not 0` meant there?", related)
            case _:
                pass


def _idle_sums(subject: Subject) -> Iterator[Diagnostic]:
    for test in subject.own_operations(ops.EQUAL, ops.UNEQUAL):
        quotient = operands_of(test.operands[0], ops.DIVIDE)
        if quotient and isinstance(quotient[1], Constant) and subject.fixed(test.operands[1]) == 0:
            message = f"This only asks whether {quotient[0].quoted} is under {quotient[1].value}."
            yield Diagnostic("no-effect", message, test.span, "For the remainder, write `mod`.")
    for roll in (each for each in subject.own_operations(ops.ROLL_DIE) if written(each.operands[0]) == "1"):
        yield Diagnostic(
            "no-effect", "A die with one side always shows 1.", roll.span, "One usual die is `roll_die(6)`."
        )


def _only_once(subject: Subject) -> Iterator[Vote]:
    """What matters only if it comes round again, and does not."""
    outline = subject.outline
    for limit in subject.own(Limit):
        offers = [each for each in subject.calls.reach([running(limit.phase)]) if isinstance(each, TakeAction)]
        is_single = len(offers) == 1 and offers[0] in limit.phase.body and not offers[0].free
        message = f"Only one action is taken in `{limit.phase.name}`, so this limits nothing."
        found = Diagnostic("no-effect", message, limit.span, "Is a longer phase meant?")
        yield Vote(limit.span, found if is_single and limit.phase not in subject.ruleset.listeners else None)
    for first, second in pairwise(subject.ruleset.routines["Play"].body):
        if written(first) == "pass_first_player" and isinstance(second, End) and subject.is_own(first.span):
            found = Diagnostic(
                "no-effect",
                "The first player is passed on only as the game ends.",
                first.span,
                "Is it indented too little?",
            )
            is_read = subject.components.shared.get("first_player") in map(name_of, subject.calls.reach([second]))
            yield Vote(first.span, None if is_read else found)
    for draw in subject.own_operations(ops.DRAW):
        counted = [
            each for part in operands_of(draw.operands[1], ops.SUBTRACT)[1:] for each in operands_of(part, ops.COUNT)
        ]
        tops_up = any(are_same(pile, draw.operands[2]) for each in counted for pile in operands_of(each, ops.CONTENTS))
        if (
            tops_up
            and (home := outline.home[draw])
            and home.role == "procedure"
            and len(outline.calls.get(home, ())) == 1
        ):
            message = f"`{home.name}` tops {draw.operands[2].quoted} up, and runs only in set-up."
            found = Diagnostic("no-effect", message, draw.span, "Call it in play too.")
            yield Vote(draw.span, found if outline.is_preparation(draw) else None)


def _idle_settings(subject: Subject) -> Iterator[Diagnostic]:
    for condition, lines in subject.conditions_with_lines:
        known = {written(each): "true" for each in parts(condition)}
        known |= {written(flag): "false" for each in parts(condition) for flag in operands_of(each, ops.NOT)}
        equal = (each for test in parts(condition) for each in both_ways(test) if each.sign is ops.EQUAL)
        known |= {written(each.left): written(each.right) for each in equal if isinstance(each.right, Constant | Read)}
        # What is called, or what a player does, may change it.
        quiet = takewhile(
            lambda each: not isinstance(each, Repeat | ForEach | Choose | TakeAction) and not _calls(each), walk(lines)
        )
        for line in (each for each in quiet if isinstance(each, Assign)):
            known = {name: value for name, value in known.items() if value != written(line.target)}
            if known.pop(written(line.target), None) == written(line.value) and isinstance(
                plain(line.value), Constant | Read
            ):
                message = f"{line.target.quoted} is {line.value.span.text} already."
                related = (("as tested here", condition.span),)
                yield Diagnostic("no-effect", message, line.span, "Is the opposite meant?", related)


def _idle_loops(subject: Subject) -> Iterator[Diagnostic]:
    """It picks those that have some value, and gives them that value."""
    for loop in (each for each in subject.own(ForEach) if isinstance(each.source, Query)):
        match loop.source, loop.body:
            case Query(operator=ops.WHERE, test=test), [Assign(target=Member(subject=owner) as target) as line, *_]:
                known = {each for part in parts(test.body) for each in _known_of(part, test.local)}
                if owner and name_of(plain(owner)) is loop.local and (target.field, written(line.value)) in known:
                    message = f"{target.quoted} is {line.value.span.text} already."
                    related = (("as tested here", test.span),)
                    yield Diagnostic("no-effect", message, line.span, "Is the opposite meant?", related)
            case _:
                pass


def _known_of(test: Expression, item: Local) -> Iterator[tuple[Field, str]]:
    pairs = [(test, "true"), *((each, "false") for each in operands_of(test, ops.NOT))]
    pairs += (
        (x.left, written(x.right)) for x in both_ways(test) if x.sign is ops.EQUAL and isinstance(x.right, Constant)
    )
    for member, value in pairs:
        if isinstance(member, Member) and member.subject and name_of(plain(member.subject)) is item:
            yield member.field, value


def _calls(code: Code) -> bool:
    return isinstance(code, Call) and code.routine.role != "value"


def _is_all_of(source: Expression, place: Expression) -> bool:
    """The order of a deck matters, so a piece may well be put back on top of one."""
    is_a_deck = not isinstance(place, Member) or place.field.seen_by == "nobody"
    return not is_a_deck and any(written(each) == written(place) for each in operands_of(source, ops.CONTENTS))


def _was_moved(subject: Subject, put: Effect, moved: Expression) -> bool:
    home = subject.outline.home[put]
    others = (
        each for each in subject.calls.reach(home.body if home else ()) if isinstance(each, Effect) and each is not put
    )
    return any(written(each.operands[0]) == written(moved) for each in others)
