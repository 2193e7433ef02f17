"""The game's own `warn of` line says that this data is probably not what was meant.

It is `reject`, for what can be played all the same. With a monster that wakes too late, this is reported:

    warn of all Monster when from_round > last_round because "{it} never wakes"
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..evidence.objections import objections
from ..evidence.subject import Subject
from ..registry import check


@check("doubtful", "warning", "box")
def find(subject: Subject) -> Iterator[Diagnostic]:
    return objections(subject, "doubtful", is_certain=False, after_setup=False)


@check("doubtful", "warning", "opening")
def find_after_setup(subject: Subject) -> Iterator[Diagnostic]:
    return objections(subject, "doubtful", is_certain=False, after_setup=True)
