"""A loop ends on a value that is never set back, so each later time it is over at once.

The line that starts it afresh is usually missing. With no `set me.strokes to 0`, this is reported:

    phase Hole(me: Player)
      while me.strokes < stroke_limit
        me takes an action
        add 1 to me.strokes

So is a shared tally that ends a turn. A value that also ends the loop around that one, or the game, is left alone.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, Expression, ForEach, If, Member, Repeat, Return, walk
from ...dsl.model.types import FLAG, NUMBER, Field
from ..evidence.changes import name_of
from ..evidence.courses import changes_in_play, loops_around, only_goes_one_way, only_runs_down
from ..evidence.reading import both_ways, operands_of, vocabulary, words_in, written
from ..evidence.subject import Subject
from ..registry import Vote, check

_FOR_GOOD = vocabulary("out_for_good", "hurts", "life") - vocabulary("out_for_now")


@check("never-restarts", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for loop in (each for each in subject.own(Repeat) if subject.outline.waits(each)):
        outer = [each for each in loops_around(subject.outline, loop) if _comes_again(each)]
        for test in _exits(loop) if outer else ():
            for field in {each.field: None for each in _read_by(subject, test)}:
                message = f"`{field.name}` ends this loop and is never set back, so the next time it is over at once."
                related = (("it comes round again here", outer[0].span),)
                found = Diagnostic("never-restarts", message, test.span, "Set it back before the loop.", related)
                yield Vote((test.span, field.name), found if _is_left_over(subject, field, loop, outer) else None)
    for test in (each for each in subject.own(If) if "end_turn" in map(written, subject.calls.reach(each.then))):
        for field in {each.field: None for each in _read_by(subject, test.condition) if not each.subject}:
            message = f"`{field.name}` ends a turn and is never set back, so it is left over for the next player."
            found = Diagnostic("never-restarts", message, test.condition.span, "Set it back where each turn begins.")
            yield Vote((test.span, field.name), found if _is_a_turns_tally(subject, field, test) else None)


def _is_a_turns_tally(subject: Subject, field: Field, test: If) -> bool:
    """Whether it starts at 0, the rule that tests it raises it, and passing the test does nothing to it."""
    made, home = changes_in_play(subject, field), subject.outline.home[test]
    if field.type is not NUMBER or field.values != {0: 0} or not home or any(each.how == "set" for each in made):
        return False
    here, after = set(subject.calls.reach(home.body)), set(subject.calls.reach(test.then))
    is_raised = any(each.how == "add" and each.line in here for each in made)
    is_a_mark = any(
        name_of(each.left) is field and each.sign in (ops.AT_LEAST, ops.MORE) for each in both_ways(test.condition)
    )
    return is_raised and is_a_mark and after.isdisjoint(each.line for each in made) and not subject.ends_the_game(after)


def _comes_again(loop: Repeat | ForEach) -> bool:
    """A loop over the players gives each their own values, once."""
    return not (
        isinstance(loop, ForEach) and loop.local.type.is_thing("Player", "Piece") and not loop.source.children()
    )


def _exits(loop: Repeat) -> list[Expression]:
    stops = (each for each in loop.body if isinstance(each, If) and Return in map(type, each.then))
    return [*filter(None, [loop.condition]), *(each.condition for each in stops)]


def _read_by(subject: Subject, test: Expression) -> Iterator[Member]:
    """The flags that it asks about, and the numbers that it compares as they stand."""
    for each in subject.calls.reach([test]):
        if isinstance(each, Member) and each.field.role == "tracked":
            is_compared = each.type is NUMBER and operands_of(subject.outline.parent.get(each), *ops.COMPARISONS)
            yield from [each] * bool(is_compared or each.type is FLAG)


def _is_left_over(subject: Subject, field: Field, loop: Repeat, outer: list[Repeat | ForEach]) -> bool:
    is_one_way = only_goes_one_way(subject, field) or only_runs_down(subject, field)
    if not is_one_way or not _FOR_GOOD.isdisjoint(words_in(field.name)):
        return False
    if not {each.line for each in changes_in_play(subject, field)} <= set(subject.calls.reach(loop.body)):
        return False
    wider: list[Code | None] = [test for each in outer if isinstance(each, Repeat) for test in _exits(each)]
    wider += subject.final_tests
    keys = (key for each in subject.ruleset.endings for key in each.end.keys)
    return field not in map(name_of, [*subject.calls.reach(wider), *walk(keys)])
