"""With `--deep`: no game used a rule, or reached a victory.

The games are followed by a search for whatever they did not get to. Even that does not find everything, so a rule that
a scenario reaches is left alone. A victory is reported all the same, since a scenario can set up a position that play
never gets to. If set-up takes the Crown out of the deck for good, this is reported:

    if Crown is in me.hand
      me wins

A ranking or a defeat for when time runs out is left alone, as are an ending for when nobody can act and a `when empty`
rule. More `--games` make a false alarm less likely.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.library import is_standard
from ...dsl.model.code import End, If, Member, TakeAction, walk
from ...dsl.model.rules import Ending
from ...dsl.sources import Span
from ..evidence.access import played
from ..evidence.deep import DeepPlay
from ..registry import Vote, check


@check("never-fired", "warning", "deep")
def find(play: DeepPlay) -> Iterator[Vote]:
    ruleset, reached = play.ruleset, play.subject.possible.reached
    ends = {each.span: each for each in play.subject.every(End)}
    ends |= {each.span: each.end for each in ruleset.endings}
    ran = {mark.span for mark, fired in play.fired.items() if fired}
    # What lies inside a rule that never ran needs no message of its own, nor does what plain lint reports.
    inside = {each.span for rule in ruleset.all_routines if rule.span not in ran for each in walk(rule.body)}
    inside |= {rule.span for rule in ruleset.all_routines if rule not in reached}
    precautions = _precautions(play)
    # A fault keeps games from getting to the rules after it, so then only the victories are worth a word.
    faults = sum(bool(each.fault) for each in play.playouts)
    for mark, fired in play.fired.items():
        end = ends.get(mark.span)
        is_victory = end is not None and end.verdict in ("win", "rank")
        is_excused = 4 * faults > len(play.playouts) if is_victory else faults > 0
        is_excused |= mark.span in precautions or (end is not None and _is_a_backstop(play, end))
        if fired or is_excused or is_standard(mark.span.source) or (not is_victory and play.has_scenario(mark)):
            yield Vote(mark, None)
        elif end in reached if is_victory else mark.span not in inside:
            message = (
                "No game reached this victory." if is_victory else f"No game or scenario used the {mark.description}."
            )
            hint = "Check that its condition can be met." + " If it is only rare, write a scenario for it." * (
                not is_victory
            )
            yield Vote(mark, Diagnostic("never-fired", message, mark.span, hint))


def _precautions(play: DeepPlay) -> set[Span]:
    """The rules for an empty deck, the values that only a backstop uses, and changes to those that play never asks."""
    outline = play.subject.outline
    keys = [key for each in outline.every(End) if _is_a_backstop(play, each) for key in each.keys]
    inside = set(play.subject.calls.reach(keys))
    values = (each for each, calls in outline.calls.items() if inside.issuperset(calls))
    in_play = played(play.subject)
    asides = (each for modifiers in play.ruleset.modifiers.values() for each in modifiers if each not in in_play)
    return {each.span for each in (*play.ruleset.refills.values(), *values, *asides)}


def _is_a_backstop(play: DeepPlay, end: End) -> bool:
    """The last line of `Play`, an end after so many rounds, or what happens if someone cannot act."""
    outline, changes = play.subject.outline, play.subject.changes
    if play.ruleset.routines["Play"].body[-1] is end:
        return end.verdict != "win"
    test = outline.parent.get(end)
    if isinstance(test, TakeAction):
        return True
    read = walk([test.condition] if isinstance(test, If | Ending) else [])
    counters = [each.field for each in read if isinstance(each, Member) and each.field.role != "printed"]
    homes = [outline.home[change.line] for each in counters for change in changes[each]]
    is_a_clock = len(counters) == 1 and not counters[0].owner and all(each and each.role == "phase" for each in homes)
    return end.verdict != "win" and is_a_clock and bool(homes)
