"""A game's endings are for everyone, and they are all defeats, or all victories although one sounds like a defeat.

One of them usually has the wrong word. Together these are reported:

    win when count(fitted) is 3 because "the engine starts"
    win when water >= 12 because "the ship sinks"
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import End, Everything
from ..evidence.reading import said, vocabulary, words_in
from ..evidence.subject import Subject
from ..registry import Vote, check

_OF_DEFEAT = vocabulary(
    "lose lost loss defeat sinks sunk wrecked drowned overrun starved doomed late fails failed collapses"
)


@check("one-outcome", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    ends, play = subject.outline.every(End), subject.ruleset.routines["Play"].span
    verdicts = {each.verdict if _is_for_all(each) else "some" for each in ends}
    if len(ends) < 2 or verdicts not in ({"win"}, {"lose"}):
        yield Vote(play, None)
        return
    gloomy = [each for each in ends if each.verdict == "win" and not _OF_DEFEAT.isdisjoint(words_in(said(each.reason)))]
    if verdicts == {"win"} and not gloomy:
        yield Vote(play, None)
        return
    outcome, other = ("victory", "lost") if verdicts == {"win"} else ("defeat", "won")
    message = f"Every ending is a {outcome}, so this game cannot be {other}."
    yield Vote(
        play, Diagnostic("one-outcome", message, (gloomy or ends)[-1].span, "Is one of them meant the other way?")
    )


def _is_for_all(end: End) -> bool:
    return end.winners is None or isinstance(end.winners, Everything)
