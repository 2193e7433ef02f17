"""One difference, and how a list of them is printed."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Literal

from ...dsl.sources import Span
from ...dsl.wording import counted

Sort = Literal["renamed", "number", "changed", "added", "removed", "replaced", "reworded"]
_HEADINGS: dict[Sort, str] = {
    "renamed": "Renamed",
    "number": "Numbers",
    "changed": "Other data",
    "added": "Added",
    "removed": "Removed",
    "replaced": "Replaced",
    "reworded": "Reworded",
}


@dataclass(frozen=True)
class Change:
    """`lines` show a changed rule or sentence, each starting with - or +."""

    sort: Sort
    what: str
    before: str = ""
    after: str = ""
    old: Span | None = None
    new: Span | None = None
    lines: tuple[str, ...] = ()

    @property
    def summary(self) -> str:
        if self.lines or not (self.before or self.after):
            return self.what
        values = f"{self.before or 'not stated'} -> {self.after or 'not stated'}"
        return f"{self.what}: {values}" if self.what else values


def in_order(changes: list[Change]) -> list[Change]:
    return sorted(changes, key=lambda each: list(_HEADINGS).index(each.sort))


def as_text(changes: list[Change]) -> str:
    lines: list[str] = []
    for sort, heading in _HEADINGS.items():
        own = [each for each in changes if each.sort == sort]
        lines += [heading] * bool(own)
        for each in own:
            place = f"({each.new or each.old})" if each.new or each.old else ""
            lines += [f"  {each.summary}  {place}".rstrip() if each.summary else f"  {place[1:-1]}"]
            lines += (f"    {line}" for line in each.lines)
        lines += [""] * bool(own)
    return "\n".join([*lines, f"{counted(len(changes), 'change')}." if changes else "No change in meaning."])


def as_json(changes: list[Change]) -> str:
    def place(span: Span | None) -> dict[str, object] | None:
        return span and {"file": span.source.shown, "line": span.line}

    rows = [
        {"change": each.sort, "what": each.what, "before": each.before, "after": each.after}
        | {"old": place(each.old), "new": place(each.new)}
        for each in changes
    ]
    return json.dumps(rows, indent=2)
