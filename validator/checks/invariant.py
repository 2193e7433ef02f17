"""In play, or with `--deep`: an `invariant` line no longer holds.

Either a rule is wrong or the claim is. `--deep` saves a record of a short game that breaks it. If healing does not stop
at 0, this is reported:

    invariant every Hero has wounds >= 0
"""

from __future__ import annotations

from ...dsl.diagnostics import Diagnostic
from ..evidence.deep import DeepPlay
from ..registry import check


@check("invariant", "error", "deep")
def find(play: DeepPlay) -> list[Diagnostic]:
    return play.faults(lambda code: code == "invariant")
