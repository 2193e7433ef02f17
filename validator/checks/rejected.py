"""The game's own `reject` line says that this data cannot work.

A game knows what a mission or a new card must not do, and says so in its own words. The message stands where the data
gives the thing. With a card of rank 14, this is reported:

    reject all Card when rank > 13 because "{it} ranks above a king"
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..evidence.objections import objections
from ..evidence.subject import Subject
from ..registry import check


@check("rejected", "error", "box")
def find(subject: Subject) -> Iterator[Diagnostic]:
    return objections(subject, "rejected", is_certain=True, after_setup=False)


@check("rejected", "error", "opening")
def find_after_setup(subject: Subject) -> Iterator[Diagnostic]:
    return objections(subject, "rejected", is_certain=True, after_setup=True)
