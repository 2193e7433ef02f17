"""A part of a YAML file is passed over.

Only the first document of a file is read, and in `title: Mission #3` a comment begins at the `#`. `<<` copies the
entries that `*name` stands for. Without its `*`, this is reported:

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
