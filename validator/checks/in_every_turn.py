"""What belongs to the round stands inside the loop over the players, so it happens once for each.

The line is usually indented too far. This is reported:

    for each player in Player
      Turn(player)
      add 1 to round

So is a last line that passes the first player on, or a phase that goes through all the players again.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Call, Code, Do, ForEach, Member, Read, Repeat, Statement, walk
from ..evidence.changes import change_by, name_of
from ..evidence.reading import vocabulary, words_in, written
from ..evidence.subject import Subject
from ..registry import check

_ROUNDS = vocabulary("periods") - vocabulary("turns")


@check("in-every-turn", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for loop in (each for each in subject.own(ForEach) if each.local.type.is_thing("Player") and len(each.body) > 1):
        *turn, last = loop.body
        is_after_turns = all(map(_is_a_turn, turn)) and any(map(subject.outline.waits, turn))
        # Passing it on once for each player brings it back to where it was.
        is_after_turns |= written(last) == "pass_first_player" and not subject.outline.waits(loop)
        if is_after_turns and loop.local not in map(name_of, walk([last])) and (what := _of_the_round(subject, last)):
            message = f"This {what} after each `{loop.local.name}`, and not once a round."
            yield Diagnostic("in-every-turn", message, last.span, "Is it indented too far?")
        if _starts_with_the_clock(subject, loop) and (what := _of_the_round(subject, loop.body[0])):
            message = f"This {what} before each `{loop.local.name}`, and not once a round."
            yield Diagnostic("in-every-turn", message, loop.body[0].span, "Does it belong above the loop?")


def _starts_with_the_clock(subject: Subject, loop: ForEach) -> bool:
    """Whether turns follow a line that counts what the loop around it goes by."""
    count, outer = change_by(loop.body[0]), subject.outline.parent.get(loop)
    is_before_turns = all(map(_is_a_turn, loop.body[1:])) and subject.outline.waits(loop)
    tested = map(name_of, walk([outer.condition] if isinstance(outer, Repeat) else []))
    return count is not None and is_before_turns and name_of(count.target) in tested


def _is_a_turn(line: Statement) -> bool:
    """One that deals, or leads a whole round, is not a turn."""
    lines = [line]
    if isinstance(line, Do) and isinstance(line.value, Call):
        if not _ROUNDS.isdisjoint(words_in(line.value.routine.name)):
            return False
        lines = line.value.routine.body
    return not any(map(_is_for_all, walk(lines)))


def _is_for_all(line: Code) -> bool:
    is_a_loop = isinstance(line, ForEach) and line.local.type.is_thing("Player")
    return is_a_loop and not any(isinstance(each, Read) for each in walk(line.children()[:1]))


def _of_the_round(subject: Subject, line: Statement) -> str:
    change = change_by(line)
    if change and isinstance(change.target, Member) and not change.target.subject and change.how != "set":
        name = change.target.field.name
        return f"counts `{name}`" * (not _ROUNDS.isdisjoint(words_in(name)))
    if not isinstance(line, Do) or not isinstance(call := line.value, Call) or call.arguments:
        return ""
    if call.routine.name == "pass_first_player":
        return "passes the first player on"
    # A look for a winner, or a procedure that tidies up, may well follow each turn.
    is_a_step = call.routine.role == "phase" and not subject.ends_the_game(call.routine.body)
    return "goes through all the players" * (is_a_step and any(map(_is_for_all, call.routine.body)))
