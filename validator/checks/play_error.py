"""With `--deep`: a rule goes wrong in a game.

It may use something that is none, divide by zero, overfill a pile or loop for ever. The message is the one that a
player would get, and a record of a short game that leads there is saved. With an empty hand, this is reported:

    add first(me.hand).rank to me.score
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...dsl.diagnostics import Diagnostic
from ..evidence.deep import DeepPlay
from ..registry import check


@check("play-error", "error", "deep")
def find(play: DeepPlay) -> Iterator[Diagnostic]:
    for fault in play.faults(lambda code: code not in ("invariant", "dead-end")):
        yield replace(fault, code="play-error")
