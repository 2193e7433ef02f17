"""A change is overwritten before anything reads it.

One of the two lines is usually meant to `add`, to change something else, or to stand under an `else`. The first of
these is reported:

    add 2 to me.coins
    set me.coins to income

So is a `set` in a loop that only the last pass survives.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Code, Effect, ForEach, If, Let, Read, Say, Statement, walk
from ...dsl.model.types import NUMBER
from ..evidence.changes import change_by, name_of
from ..evidence.outline import Block
from ..evidence.reading import implies, varies, written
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
        if not lost and isinstance(parent, If) and parent.then == [line]:
            lost = _lost_before(subject, line, parent, subject.outline.block_of(parent))
        if lost:
            message = f"This change to {line.target.quoted} is overwritten before anything reads it."
            hint = "One of the two may be meant to `add`, to change something else, or to stand under an `else`."
            yield Diagnostic("overwritten", message, lost.span, hint, (("it is set again here", line.span),))
        elif isinstance(parent, ForEach) and _keeps_only_the_last(subject, line, parent):
            message = f"Each pass of the loop overwrites {line.target.quoted}, so only the last counts."
            yield Diagnostic("overwritten", message, line.span, "To add them up, write `add`.")


def _is_read(subject: Subject, line: Assign, code: list[Code]) -> bool:
    name = name_of(line.target)
    targets = {each.target for each in walk(code) if isinstance(each, Assign)}
    return any(
        name_of(each) is name and (each not in targets or each is line.target) for each in subject.calls.reach(code)
    )


def _is_quiet(subject: Subject, statement: Statement) -> bool:
    """Whether nobody can look at the game, and the rule cannot stop, while it runs."""
    lines = (each for each in walk([statement]) if isinstance(each, Statement))
    return all(isinstance(each, Assign | Let | Say | Effect | If) for each in lines) and not any(
        map(varies, walk([statement]))
    )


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
        if same and not _is_read(subject, line, [each for each in [earlier] if each is not same[-1]]):
            is_sure = not isinstance(start, If) or (
                isinstance(earlier, If)
                and same[-1] in earlier.then
                and implies(earlier.condition, start.condition, subject.fixed)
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
