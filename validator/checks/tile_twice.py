"""A layout needs the same piece of cardboard twice.

A tile that names its `back` is a printed one, and the box has one of it. With `back: 1V` on the tile 1R, this is
reported:

    layout:
      - [1R, 1V]
"""

from __future__ import annotations

from ...dsl.diagnostics import Diagnostic
from ..evidence.subject import Subject
from ..registry import check


@check("tile-twice", "warning", "text")
def find(subject: Subject) -> list[Diagnostic]:
    return [each for each in subject.report.doubts if each.code == "tile-twice"]
