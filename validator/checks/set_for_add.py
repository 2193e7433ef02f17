"""A score is replaced when it is earned, and not added to.

What was won before is lost. With `haul` set back to 0 each turn, this is reported:

    set me.gold to haul

A score that is worked out afresh from what the player still holds is left alone.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, Constant, Effect, End, Everything, Expression, Let, Member, Read, is_chance, walk
from ...dsl.model.types import Field
from ..evidence.changes import Change, name_of
from ..evidence.courses import changes_in_play
from ..evidence.deeds import deeds_of
from ..evidence.purses import is_tracked_number
from ..evidence.reading import GOOD_TO_HAVE, operands_of, vocabulary, words_in, written
from ..evidence.stakes import scoring
from ..evidence.subject import Subject
from ..registry import Vote, check

_BIDS = vocabulary("bids")


@check("set-for-add", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for field in filter(is_tracked_number, subject.components.kinds["Player"].members.values()):
        gains = [each for each in changes_in_play(subject, field) if each.how != "subtract"]
        found = None
        if len(gains) == 1 and gains[0].how == "set" and _is_a_score(subject, field):
            sources = _sources(subject, gains[0].amount)
            is_earned = any(_is_fleeting(subject, each) for each in sources) or _is_handed_in(
                subject, gains[0], sources
            )
            if field not in map(name_of, sources) and is_earned:
                message = f"This replaces `{field.name}`, and no rule adds to it."
                found = Diagnostic("set-for-add", message, gains[0].line.span, "To keep what was there, write `add`.")
        elif len(gains) > 0 and all(each.how == "set" for each in gains):
            found = next(filter(None, (_paid_for(subject, field, each) for each in gains)), None)
        yield Vote(field.span, found or _one_of_its_rewards(subject, field, gains))
    for end in (each for each in subject.own(End) if each.keys and isinstance(each.keys[0].body, Member)):
        yield _ranked_by_a_tally(subject, end.keys[0].body)


def _ranked_by_a_tally(subject: Subject, key: Expression) -> Vote:
    """The game is decided by a number that each round starts afresh, and not by the total that it goes into."""
    made = changes_in_play(subject, key.field) if isinstance(key, Member) else []
    is_reset = any(each.how == "set" and written(each.amount) == "0" for each in made)
    gains = (each for changes in subject.changes.values() for each in changes if each.how == "add")
    total = next(
        (each.target for each in gains if name_of(each.amount) is name_of(key) is not name_of(each.target)), None
    )
    if (
        not is_reset
        or not isinstance(total, Member)
        or total.field in map(name_of, subject.calls.reach(subject.outline.every(End)))
    ):
        return Vote((key.span, "ranked"), None)
    message = f"{key.quoted} is set back in play, and what it is added to decides nothing."
    return Vote((key.span, "ranked"), Diagnostic("set-for-add", message, key.span, f"Is `{total.field.name}` meant?"))


def _sources(subject: Subject, amount: Expression) -> list[Code]:
    """With what a name starts as, if it is added to on the way."""
    sources = subject.sources_of(amount)
    names = set(map(name_of, sources))
    return sources + subject.calls.reach(each.value for each in subject.own(Let) if each.local in names)


def _paid_for(subject: Subject, field: Field, gain: Change) -> Diagnostic | None:
    """It is set to an amount that the lines beside it take from something else."""
    paid = (each for each in deeds_of(subject.outline.block_of(gain.line)) if each.how == "subtract")
    is_paid_for = isinstance(gain.amount, Read) and gain.amount.local in map(
        name_of, walk(each.amount for each in paid)
    )
    message = f"This replaces `{field.name}` with what has just been paid for, and no rule adds to it."
    is_a_bid = not _BIDS.isdisjoint(words_in(field.name))
    found = Diagnostic("set-for-add", message, gain.line.span, "To keep what was there, write `add`.")
    return found if is_paid_for and not is_a_bid else None


def _is_handed_in(subject: Subject, gain: Change, sources: list[Code]) -> bool:
    """Whether an action gives it, and it goes by what was picked, and by nothing that the player holds."""
    owners = [each.field.owner for each in sources if isinstance(each, Member) and each.subject]
    is_of_others = (
        bool(owners) and subject.components.kinds["Player"] not in owners and Everything not in map(type, sources)
    )
    return is_of_others and subject.outline.only_serves(gain.line, subject.outline.action_of)


def _is_a_score(subject: Subject, field: Field) -> bool:
    return field in scoring(subject) or not GOOD_TO_HAVE.isdisjoint(words_in(field.name))


def _one_of_its_rewards(subject: Subject, field: Field, gains: list[Change]) -> Diagnostic | None:
    """A rule sets a score to some prize, where the other rules add theirs."""
    sets = [each for each in gains if each.how == "set" and written(each.amount) != "0"]
    if len(sets) != 1 or all(each.how == "set" for each in gains) or not _is_a_score(subject, field):
        return None
    amount, line = sets[0].amount, sets[0].line
    is_a_prize = subject.possible.value(amount).high > 0 and field not in map(name_of, subject.sources_of(amount))
    is_tested = field in map(name_of, subject.calls.reach(subject.outline.guards(line)))
    is_earned = subject.outline.action_of(line) or any(
        _is_fleeting(subject, each) for each in _sources(subject, amount)
    )
    if not is_a_prize or is_tested or not is_earned:
        return None
    message = f"This replaces `{field.name}`, and the other rules add to it."
    return Diagnostic("set-for-add", message, line.span, "To keep what was there, write `add`.")


def _is_fleeting(subject: Subject, source: Code) -> bool:
    """Whether it is rolled, or is emptied again in play."""
    if not isinstance(source, Member):
        return is_chance(source)
    outline = subject.outline
    resets = (
        each.line for each in subject.changes[source.field] if each.how == "set" and isinstance(each.amount, Constant)
    )
    moves = (each for each in outline.every(Effect) if each.operator in (*ops.PUTS, ops.REMOVE))
    sweeps = (each for each in moves if source.field in map(name_of, operands_of(each.operands[0], ops.CONTENTS)))
    return not all(map(outline.is_preparation, (*resets, *sweeps)))
