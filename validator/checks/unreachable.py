"""A line can never run, or a loop can never go round.

It comes after a line that always leaves the rule or ends the game, usually because of its indentation. This checks only
the first player:

    for each player in Player
      if player.coins >= 10
        say "{player} is rich"
      stop

So is a rule that listens for the moment after one that always ends the game.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import End, ForEach, If, Query, Repeat, Return, Routine, Statement, walk
from ...dsl.model.rules import Listener
from ..evidence.subject import Subject
from ..registry import check


@check("unreachable", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for block in subject.own_blocks:
        at = next((at for at, each in enumerate(block[:-1]) if _leaves(each)), None)
        # The checker adds lines of its own at the end of a rule.
        if (
            at is not None
            and block[at + 1].span.line != block[at].span.line
            and block[at + 1].span.start > block[at].span.start
        ):
            hint, related = "Move it up, or check the indentation.", (("nothing gets past this", block[at].span),)
            yield Diagnostic("unreachable", "This line can never run.", block[at + 1].span, hint, related)
    for loop in (*subject.own(ForEach), *subject.own(Repeat)):
        # A loop over a filter is a way to act on the first that fits.
        is_a_search = (
            isinstance(loop, ForEach)
            and isinstance(loop.source, Query)
            and not any(isinstance(each, If) for each in loop.body)
        )
        if loop.body and isinstance(loop.body[-1], Return | End | If) and _leaves(loop.body[-1]) and not is_a_search:
            message, related = (
                "This loop never goes round a second time.",
                (("it always leaves here", loop.body[-1].span),),
            )
            yield Diagnostic("unreachable", message, loop.span, "Check the indentation of that line.", related)
    for listener in (each for each in subject.own(Listener) if each.timing == "after"):
        if (event := subject.outline.events[listener.routine]).body and _always_ends(subject, event):
            message, hint = f"`{event.name}` always ends the game, so nothing comes after it.", "Is `before` meant?"
            yield Diagnostic("unreachable", message, listener.span, hint, (("it ends here", event.body[-1].span),))


def _always_ends(subject: Subject, event: Routine) -> bool:
    is_replaced = any(each.timing == "instead" for each in subject.ruleset.listeners[event])
    return isinstance(event.body[-1], End) and not is_replaced and Return not in map(type, walk(event.body))


def _leaves(statement: Statement) -> bool:
    if isinstance(statement, If):
        arms = statement.chain()
        return all(block and _leaves(block[-1]) for block in (*(each.then for each in arms), arms[-1].otherwise))
    is_for_ever = isinstance(statement, Repeat) and statement.condition is None
    return is_for_ever or isinstance(statement, Return | End)
