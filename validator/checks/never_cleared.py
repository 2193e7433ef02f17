"""A flag is set again and again, as if it could have been cleared in between, and no rule clears it.

The line that clears it is usually missing, or has `true` for `false`. With no `set ... to false`, this is reported:

    action Inspect(suspect: opponents(me))
      set suspect.seized to true

A flag that is meant to last is left alone if the rule asks whether it is set already, if it goes with moving or
removing a piece, if an ending waits for it, or if its name says so, as `visited` and `has_key` do.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, Effect, Member, walk
from ...dsl.model.rules import Ending, Limit
from ...dsl.model.types import FLAG, Field
from ..evidence.access import changes
from ..evidence.changes import Change, name_of
from ..evidence.courses import changes_in_play, loops_around, only_goes_one_way
from ..evidence.reading import vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_LASTING = vocabulary("lasting", "out_for_good") - vocabulary("out_for_now")


@check("never-cleared", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for flag in (each for each in subject.components.fields if each.role == "tracked" and subject.is_own(each.span)):
        may_be = flag.type is FLAG and _LASTING.isdisjoint(words_in(flag.name)) and only_goes_one_way(subject, flag)
        made = changes_in_play(subject, flag) if may_be and _steers_play(subject, flag) else []
        blind = next((each.line for each in made if _is_blind(subject, flag, each)), None)
        message, hint = f"This sets `{flag.name}` each time, and no rule sets it back.", "Clear it where it should end."
        yield Vote(flag.span, blind and Diagnostic("never-cleared", message, blind.span, hint))


def _steers_play(subject: Subject, flag: Field) -> bool:
    """Whether rules read it, and none of them ends the game or ranks by it."""
    outline, targets = subject.outline, {each.target for each in subject.changes[flag]}
    final: list[Code] = [*outline.every(Ending), *subject.final_tests, *subject.game_loop_tests]
    final += (each for each in subject.ruleset.routines["Play"].body if not outline.waits(each))
    return not targets.issuperset(subject.uses[flag]) and flag not in map(name_of, subject.calls.reach(final))


def _is_blind(subject: Subject, flag: Field, change: Change) -> bool:
    """Whether it can run again for the same owner, and nothing asks whether it has run before."""
    outline, action = subject.outline, subject.outline.action_of(change.line)
    guards = [each for tests in outline.guards_from_afar(change.line) for each in tests]
    if flag in map(name_of, subject.calls.reach(guards)) or not loops_around(outline, change.line):
        return False
    is_once = action and any(isinstance(each, Limit) and each.phase.name == "Play" for each in action.gates)
    is_once = is_once or any(_is_a_latch(subject, each, change) for each in walk(guards))
    owner = change.target.subject if isinstance(change.target, Member) else None
    # A card that is played, or a figure that falls, may never come this way again.
    is_passing = owner and owner.type.is_piece and subject.items_of(owner) & _moved_beside(subject, change)
    return not is_once and not is_passing and not _uses_something_up(subject, change)


def _is_a_latch(subject: Subject, tested: Code, change: Change) -> bool:
    """Whether it is another flag that is set for good beside the change, so that the two happen once."""
    if not isinstance(tested, Member) or tested.field.type is not FLAG or not only_goes_one_way(subject, tested.field):
        return False
    return any(each.line in subject.outline.block_of(change.line) for each in subject.changes[tested.field])


def _moved_beside(subject: Subject, change: Change) -> int:
    return changes(subject, subject.outline.block_of(change.line)).moving


def _uses_something_up(subject: Subject, change: Change) -> bool:
    """What a piece gives as it is taken or played lasts as a possession does."""
    moves = (each for each in walk(subject.outline.block_of(change.line)) if isinstance(each, Effect))
    return any(each.operator is ops.REMOVE for each in moves)
