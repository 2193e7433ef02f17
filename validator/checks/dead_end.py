"""In play, or with `--deep`: someone has to choose or act, and has no option.

`--deep` saves a record of a short game that leads there. With an empty hand, this is reported:

    me chooses a card from me.hand

Say what happens then in an `else` under the line, or add an action that is always open.
"""

from __future__ import annotations

from ...dsl.diagnostics import Diagnostic
from ..evidence.deep import DeepPlay
from ..registry import check


@check("dead-end", "error", "deep")
def find(play: DeepPlay) -> list[Diagnostic]:
    return play.faults(lambda code: code == "dead-end")
