"""An ending seems to have `win` for `lose`, or the wrong winner.

Lint goes by the ending's name and reason, and by whether any other goes the other way. These are reported:

    wrecked: win when water >= 12 because "the ship sinks"
    a player wins when life <= 0

So is a game whose several endings are all defeats.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, End, If, Member, Query, Read, TakeAction, walk
from ...dsl.model.rules import Ending
from ..evidence.access import running
from ..evidence.changes import name_of
from ..evidence.reading import both_ways, called, operands_of, plain, said, vocabulary, words_in, written
from ..evidence.subject import Subject
from ..registry import Vote, check

_OF_OUR_DEFEAT = vocabulary("our_defeat")
_OF_ANY_DEFEAT = vocabulary("our_defeat", "any_defeat")
_RUIN = vocabulary("ruin")
_LIFE, _HURTS = vocabulary("life"), vocabulary("hurts")


@check("wrong-outcome", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    ends = subject.outline.every(End)
    verdicts = {each.verdict if each.is_for_everyone else "some" for each in ends} if len(ends) > 1 else set[str]()
    for end in ends:
        around, message = subject.outline.parent.get(end), ""
        name = around.name if isinstance(around, Ending) else ""
        if end.verdict == "win" and end.is_for_everyone:
            is_gloomy = verdicts == {"win"} and not _OF_ANY_DEFEAT.isdisjoint(words_in(said(end.reason)))
            message = "This sounds like a defeat, and is a victory." * (
                is_gloomy
                or not _OF_OUR_DEFEAT.isdisjoint(words_in(name))
                or _waits_for_ruin(around)
                or _waits_for_a_death(subject, around)
                or (verdicts == {"win"} and _has_worn_down(subject, around))
            )
        elif end.verdict == "win" and _goes_to_the_dead(subject, end):
            message = "Whoever has no life left wins here."
        elif end.verdict == "win" and _goes_to_the_stuck(around, end):
            message = "Whoever is stuck wins here, and no comment says so."
        elif verdicts == {"lose"} and end is ends[-1]:
            message = "Every ending is a defeat, so this game cannot be won."
        yield Vote(
            end.span, Diagnostic("wrong-outcome", message, end.span, "Is it meant the other way?") if message else None
        )


def _waits_for_ruin(around: Code | None) -> bool:
    """Whether it comes when the team's life is gone, or a number with a name of ill omen has risen to a mark."""
    for number, sign, mark in both_ways(around.condition) if isinstance(around, Ending | If) else ():
        if isinstance(number, Member) and not number.subject and number.field.role == "tracked":
            if sign is ops.AT_MOST:
                return _LIFE.issuperset(words_in(number.field.name))
            return sign in (ops.AT_LEAST, ops.MORE) and not _RUIN.isdisjoint(
                words_in(f"{called(number)} {called(mark)}")
            )
    return False


def _waits_for_a_death(subject: Subject, around: Code | None) -> bool:
    """Of one of the pieces that take the actions."""
    actors = {each.me.type for each in subject.ruleset.actions.values() if each.me.type.is_piece}
    tests = operands_of(around.condition, ops.ANY) if isinstance(around, Ending) else []
    fallen = (each.test for each in tests if isinstance(each, Query) and each.test.local.type in actors)
    return any(
        sign is ops.AT_LEAST and _HURTS & {*words_in(called(hurts))} and _LIFE & {*words_in(called(life))}
        for each in fallen
        for hurts, sign, life in both_ways(each.body)
    )


def _has_worn_down(subject: Subject, around: Code | None) -> bool:
    """Whether it waits for a number to run out that actions do not lower. A clock may be outlasted."""
    for number, sign, mark in both_ways(around.condition) if isinstance(around, Ending | If) else ():
        if isinstance(number, Member) and sign is ops.AT_MOST and subject.fixed(mark) == 0:
            takers = [each.line for each in subject.changes[number.field] if each.how == "subtract"]
            by_actions = subject.calls.reach(running(each.effect) for each in subject.ruleset.actions.values())
            is_a_clock = all(subject.fixed(each.amount) == 1 for each in subject.changes[number.field])
            return bool(takers) and set(takers).isdisjoint(by_actions) and (not is_a_clock or _outlasts(subject))
    return False


def _outlasts(subject: Subject) -> bool:
    return isinstance(subject.ruleset.routines["Play"].body[-1], End)


def _goes_to_the_stuck(around: Code | None, end: End) -> bool:
    is_stuck = isinstance(around, TakeAction) and end in (around.otherwise or ()) and not around.may_decline
    is_told = re.search(
        r"(?i)#.*\b(cannot|can't|unable|no (legal )?moves?)\b[^.,]*\bwin(s|ner)?\b", end.span.source.text
    )
    winners = [*map(written, walk([end.winners]))]
    return is_stuck and isinstance(around, TakeAction) and set(winners) == {written(around.actor)} and not is_told


def _goes_to_the_dead(subject: Subject, end: End) -> bool:
    around, winners = subject.outline.parent.get(end), end.winners
    test = (
        winners.test.body
        if isinstance(winners, Query)
        else around.condition
        if isinstance(around, If) and end in around.then
        else None
    )
    for life, sign, bound in both_ways(test) if test else ():
        if (
            isinstance(life, Member)
            and life.subject
            and _LIFE.issuperset(words_in(life.field.name))
            and subject.fixed(bound) == 0
        ):
            is_the_item = (
                isinstance(winners, Query)
                and isinstance(life.subject, Read)
                and name_of(life.subject) is winners.test.local
            )
            is_named = (
                winners is not None
                and not isinstance(winners, Query)
                and written(plain(winners)) == written(life.subject)
            )
            return sign in (ops.AT_MOST, ops.EQUAL) and (is_the_item or is_named)
    return False
