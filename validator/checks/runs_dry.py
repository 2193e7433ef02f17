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
from ..registry import Vote, check

# The share of all decisions that it must have been empty for.
_DRY = 0.3


@check("runs-dry", "warning", "deep")
def find(play: DeepPlay) -> Iterator[Vote]:
    decisions = sum(each.state.decisions for each in play.playouts)
    for pile in play.unwatched_decks:
        share = sum(each.watch.dry[pile] for each in play.playouts) / max(decisions, 1)
        if share > _DRY:
            message = f"`{pile.name}` was empty for {share:.0%} of play, and is still drawn from."
            yield Vote(pile.span, Diagnostic("runs-dry", message, pile.span, "Add a `when empty` rule, or an ending."))
