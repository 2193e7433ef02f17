"""A change is overwritten before anything reads it.

One of the two lines is usually meant to `add`, to change something else, or to stand under an `else`. The first of
these is reported:

    add 2 to me.coins
    set me.coins to income

So is a `set` in a loop that only the last pass survives, a change to a `let` name that has been used by then,
a hand that is thrown in as soon as it is drawn, and a shield that is gone before anyone can attack.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import (
    Assign,
    Code,
    Do,
    Effect,
    ForEach,
    If,
    Let,
    Member,
    Read,
    Repeat,
    Say,
    Statement,
    Step,
    walk,
)
from ...dsl.model.types import NUMBER
from ..evidence.changes import change_by, name_of
from ..evidence.courses import changes_in_play
from ..evidence.outline import Block
from ..evidence.reading import are_same, implies, operands_of, varies, whose, written
from ..evidence.subject import Subject
from ..registry import check

_LOOK_BACK = 12


@check("overwritten", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for line in subject.own(Assign):
        if _is_read(subject, line, [line.value]):
            continue
        parent, block = subject.outline.parent.get(line), subject.outline.block_of(line)
        lost = _lost_before(subject, line, line, block)
        if not lost and (
            (isinstance(parent, If) and parent.then == [line]) or (isinstance(parent, Step) and block[0] is line)
        ):
            lost = _lost_before(subject, line, parent, subject.outline.block_of(parent))
        if not lost and isinstance(parent, If) and _is_set_either_way(subject, line, parent):
            lost = _lost_before(subject, line, parent, subject.outline.block_of(parent))
        if lost:
            message = f"This change to {line.target.quoted} is overwritten before anything reads it."
            hint = "One of the two may be meant to `add`, to change something else, or to stand under an `else`."
            yield Diagnostic("overwritten", message, lost.span, hint, (("it is set again here", line.span),))
        elif isinstance(parent, ForEach) and _keeps_only_the_last(subject, line, parent):
            message = f"Each pass of the loop overwrites {line.target.quoted}, so only the last counts."
            yield Diagnostic("overwritten", message, line.span, "To add them up, write `add`.")
    yield from _swapped_in_place(subject)
    yield from _changed_too_late(subject)
    yield from _drawn_and_dropped(subject)
    yield from _gone_before_the_others_act(subject)


def _swapped_in_place(subject: Subject) -> Iterator[Diagnostic]:
    for first, second in (pair for block in subject.own_blocks for pair in pairwise(block)):
        if isinstance(first, Assign) and isinstance(second, Assign) and are_same(first.target, second.value):
            if operands_of(first.value, ops.WITH_COUNT, ops.WITH_ENTRY):
                continue
            message = f"{first.target.quoted} has just been overwritten, so this does not swap the two."
            found = Diagnostic("overwritten", message, second.span, "Keep its old value first, with `let`.")
            yield from [found] * are_same(first.value, second.target)


def _changed_too_late(subject: Subject) -> Iterator[Diagnostic]:
    """A `let` name that is changed when only messages are left to read it."""
    outline = subject.outline
    for local in (each.local for each in subject.own(Let) if each.local in subject.ruleset.changed_names):
        last = max((each.line for each in subject.changes[local]), key=lambda each: each.span.start, default=None)
        if last is None or any(
            isinstance(each, ForEach | Repeat) and local.span.start < each.span.start for each in outline.around(last)
        ):
            continue
        home, own = outline.home[last], {each for change in subject.changes[local] for each in walk([change.line])}
        reads = [each for each in walk(home.body if home else ()) if name_of(each) is local and each not in own]
        deeds = [each for each in reads if not outline.nearest(each, Say)]
        if isinstance(last, Assign) and deeds and all(each.span.start < last.span.start for each in deeds):
            message, related = (
                f"`{local.name}` has been used by now, so this is lost.",
                (("it is used here", deeds[-1].span),),
            )
            yield Diagnostic("overwritten", message, last.span, "Move this above the line that uses it.", related)


def _drawn_and_dropped(subject: Subject) -> Iterator[Diagnostic]:
    """Cards that are drawn into a secret hand, which the next line throws in."""
    for block in subject.own_blocks:
        for first, second in pairwise(block):
            is_a_sweep = isinstance(second, Effect) and second.operator is ops.PUT
            swept = operands_of(second.children()[0], ops.CONTENTS) if is_a_sweep else []
            if not swept or not isinstance(hand := swept[0], Member) or hand.field.seen_by != "owner":
                continue
            code = subject.calls.reach([first]) if isinstance(first, Do) and not subject.outline.waits(first) else []
            if any(name_of(draw[2]) is hand.field for each in code if (draw := operands_of(each, ops.DRAW))):
                message = f"What is drawn here leaves {hand.quoted} on the next line, before it can be used."
                yield Diagnostic("overwritten", message, first.span, "Are the two lines in the wrong order?")


def _gone_before_the_others_act(subject: Subject) -> Iterator[Diagnostic]:
    """A defence that is raised in one's own turn and cleared at its end, though only the others' actions meet it."""
    outline = subject.outline
    for field in (each for each in subject.components.kinds["Player"].members.values() if each.role == "tracked"):
        made = changes_in_play(subject, field)
        resets = [each.line for each in made if each.how == "set" and written(each.amount) in ("0", "false")]
        if (
            len(resets) != 1
            or not (home := outline.home[resets[0]])
            or home.role != "phase"
            or resets[0] not in home.body
        ):
            continue
        at = home.body.index(resets[0])
        is_last = any(map(outline.waits, home.body[:at])) and not any(map(outline.waits, home.body[at:]))
        gains = [each for each in made if each.how != "subtract" and each.line is not resets[0]]
        is_own = gains and all(outline.action_of(each.line) and whose(each.target) == "me" for each in gains)
        reads = set(subject.uses[field]).difference(walk(each.line for each in made))
        if (
            is_last
            and is_own
            and reads
            and name_of(resets[0].children()[0].children()[0]) in home.parameters[:1]
            and all(_is_of_a_rival(subject, each) for each in reads)
        ):
            message = f"`{field.name}` is cleared as its owner's turn ends, before any rival can meet it."
            yield Diagnostic("overwritten", message, resets[0].span, "Move this to the start of the turn.")


def _is_of_a_rival(subject: Subject, use: Member) -> bool:
    home, owner = subject.outline.home[use], name_of(use.subject)
    if not home or home.role != "procedure" or owner not in home.parameters:
        return False
    at = [*map(id, home.parameters)].index(id(owner))
    return all("opponent" in written(each.arguments[at]) for each in subject.outline.calls.get(home, ()))


def _is_read(subject: Subject, line: Assign, code: list[Code]) -> bool:
    name = name_of(line.target)
    targets = {each.target for each in walk(code) if isinstance(each, Assign)}
    return any(
        name_of(each) is name and (each not in targets or each is line.target) for each in subject.calls.reach(code)
    )


def _is_quiet(subject: Subject, statement: Statement) -> bool:
    """Whether nobody can look at the game, and the rule cannot stop, while it runs."""
    lines = (each for each in walk([statement]) if isinstance(each, Statement))
    return all(isinstance(each, Assign | Let | Say | Effect | If | Step) for each in lines) and not any(
        map(varies, walk([statement]))
    )


def _is_set_either_way(subject: Subject, line: Assign, test: If) -> bool:
    """Whether it is the first of one branch, and the other branch begins by setting the same."""
    match test.then[:1], test.otherwise[:1]:
        case [first], [Assign() as other] if first is line:
            return written(other.target) == written(line.target) and not _is_read(subject, other, [other.value])
        case _:
            return False


def _lost_before(subject: Subject, line: Assign, start: Statement, block: Block) -> Statement | None:
    at, whose = subject.outline.place_of(start).at, {name_of(each) for each in walk(line.target.children())} - {None}
    tests: list[Code] = [start.condition] if isinstance(start, If) else []
    for earlier in reversed(block[max(at - _LOOK_BACK, 0) : at]):
        if not _is_quiet(subject, earlier) or _is_read(subject, line, tests):
            return None
        changes = [each for each in walk([earlier]) if isinstance(each, Assign)]
        same = [each for each in changes if written(each.target) == written(line.target)]
        if any(name_of(each.target) in whose for each in changes) or (isinstance(earlier, Effect) and len(whose) > 1):
            return None
        named = earlier.body if isinstance(earlier, Step) else [earlier]
        if same and not _is_read(subject, line, [each for each in named if each is not same[-1]]):
            is_sure = (
                not isinstance(start, If)
                or _is_set_either_way(subject, line, start)
                or (
                    isinstance(earlier, If)
                    and same[-1] in earlier.then
                    and implies(earlier.condition, start.condition, subject.fixed)
                )
            )
            return same[-1] if is_sure and written(same[-1]) != written(line) else None
        tests = [earlier]
    return None


def _keeps_only_the_last(subject: Subject, line: Assign, loop: ForEach) -> bool:
    def uses_item(code: Code) -> bool:
        return any(isinstance(each, Read) and each.local is loop.local for each in walk([code]))

    change, inner = change_by(line), {each.local for each in walk(loop.body) if isinstance(each, Let)}
    is_outer = not uses_item(line.target) and inner.isdisjoint(map(name_of, walk([line.target])))
    is_a_sum = change is not None and change.how == "set" and line.target.type is NUMBER and uses_item(line.value)
    return (
        is_outer
        and is_a_sum
        and all(_is_quiet(subject, each) for each in loop.body)
        and not _is_read(subject, line, [each for each in loop.body if each is not line])
    )
