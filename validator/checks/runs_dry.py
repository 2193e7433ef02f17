"""With `--deep`: a deck runs out in most games, and no rule provides for that.

A draw from an empty pile gives nothing, in silence. If nothing refills this one, or asks whether it is empty, it is
reported:

    pile deck of Card, hidden, shuffled

Add a `when empty` rule under it, or an ending.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..evidence.deep import DeepPlay
from ..evidence.playouts import Player
from ..registry import Vote, check

# The share of all decisions that it must have been empty for.
_DRY = 0.15


@check("runs-dry", "warning", "deep")
def find(play: DeepPlay) -> Iterator[Vote]:
    decisions = sum(each.decisions for each in play.playouts)
    for at, pile in enumerate(play.unwatched_decks):
        share = sum(each.seen.dry[at] for each in play.playouts) / max(decisions, 1)
        if share > _DRY and _is_drawn_from_when_empty(play, at):
            message = f"`{pile.name}` was empty for {share:.0%} of play, and is still drawn from."
            yield Vote(pile.span, Diagnostic("runs-dry", message, pile.span, "Add a `when empty` rule, or an ending."))


def _is_drawn_from_when_empty(play: DeepPlay, deck: int) -> bool:
    """A deck may be dealt out exactly. In the game that set-up is tried in, it is a fault to draw too many."""
    driest = max(play.playouts, key=lambda each: each.seen.dry[deck])
    fault = Player(play.subject.game).play_out(driest.seed).fault
    return fault is not None and fault.code == "shortage"
