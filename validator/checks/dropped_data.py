"""A part of a YAML file is passed over.

`<<` copies the entries that `*name` stands for, and only the first document of a file is read. Without its `*`, this
is reported:

    Ogre:
      <<: brute
"""

from __future__ import annotations

from ...dsl.diagnostics import Diagnostic
from ..evidence.subject import Subject
from ..registry import check


@check("dropped-data", "warning", "text")
def find(subject: Subject) -> list[Diagnostic]:
    return [each for each in subject.report.doubts if each.code == "dropped-data"]
