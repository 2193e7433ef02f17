"""With `--deep`: a game is still going at the cap on decisions.

Usually play has reached a position from which no ending can be met, such as an empty deck that nothing refills. The
record that is saved stops about where that happens. If games are simply long, raise the cap:

    at most 50000 decisions
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..evidence.deep import DeepPlay
from ..evidence.playouts import point_of_no_return
from ..registry import check

_LEAST_PATIENCE = 300


@check("never-ends", "error", "deep")
def find(play: DeepPlay) -> Iterator[Diagnostic]:
    stopped, span = [each for each in play.playouts if each.is_truncated], play.ruleset.routines["Play"].span
    if stopped and play.memory.is_new(span):
        lengths = [each.decisions for each in play.playouts if not each.is_truncated]
        patience = min(play.ruleset.decision_cap, max(_LEAST_PATIENCE, 3 * max(lengths, default=1000)))
        message = f"A game was still going after {play.ruleset.decision_cap:,} decisions."
        hint = "From the end of its record, play did not reach any ending."
        state = point_of_no_return(play.game, stopped[0], patience)
        yield play.with_record(Diagnostic("never-ends", message, span, hint), state, len(stopped))
