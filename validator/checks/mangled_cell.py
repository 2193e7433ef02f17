"""A spreadsheet seems to have turned a value such as `1-2` into a date, or into one number.

Format the column as text before you type. For a field that is `written "0-1"`, this date is reported:

    Sling: {range: 46054}
"""

from __future__ import annotations

from ...dsl.diagnostics import Diagnostic
from ..evidence.subject import Subject
from ..registry import check


@check("mangled-cell", "warning", "text")
def find(subject: Subject) -> list[Diagnostic]:
    return [each for each in subject.report.doubts if each.code == "mangled-cell"]
