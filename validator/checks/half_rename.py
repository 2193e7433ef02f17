"""One name is used but not defined, and another of the same sort is defined but not used.

That is the mark of a rename done halfway, and it is found without any `term` line. If the table of figures has a
Knight that nothing mentions, this is reported, with the Knight's row:

    remove Rider in hall

Finish the rename, or declare `term Knight, formerly "Rider"` and let `--fix` finish it.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...dsl.diagnostics import Diagnostic, Report, in_reading_order
from ...dsl.layers import declarations, is_data
from ...dsl.library import is_standard
from ...dsl.sources import Span
from ...dsl.wording import identifier, nearest
from ..names import folded
from ..registry import check
from ..subject import Subject, content


@check("half-rename", "error", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    uses: dict[str, list[Diagnostic]] = {}
    for each in in_reading_order(subject.report.found):
        if each.code == "unknown-name" and each.choices:
            uses.setdefault(folded(each.span.text), []).append(each)
    unused = _unused_definitions(subject) if uses else {}
    for found in uses.values():
        written = found[0].span.text
        fitting = set(unused).intersection(*({identifier(name) for name in each.choices} for each in found))
        alike = sorted(name for name in fitting if name[0].isupper() == written[:1].isupper())
        near = nearest(written, alike, 1)
        # With a used name that is nearly the same, this is more likely a slip.
        if not near and (len(alike) != 1 or (len(found) == 1 and nearest(written, found[0].choices))):
            continue
        name, span = unused[(near or alike)[0]]
        for each in found:
            defined = (f"`{name}` is defined here, and never used", span)
            if near and len(found) == 1:
                yield replace(each, related=(defined,))
                continue
            message = f"`{each.span.text}` is used but not defined, and `{name}` is defined but not used."
            hint = "If one was renamed to the other, finish the rename."
            yield Diagnostic("half-rename", message, each.span, hint, (defined,))


def _unused_definitions(subject: Subject) -> dict[str, tuple[str, Span]]:
    """By the name that rules use. Rows count only in a table whose other rows are mostly named somewhere."""
    components, counts = subject.components, _mentions(subject)
    members = [member for record in components.records.values() for member in record.members.values()]
    defined = [*components.kinds.values(), *components.records.values(), *components.fields, *members]
    named = [each for each in [*defined, *subject.ruleset.routines.values()] if counts[folded(each.name)] <= 1]
    unused = [(each.name, each.span) for each in named if each.name not in ("Setup", "Play")]
    for kind in components.kinds.values():
        rows = [row for row in kind.rows if kind.name not in ("Pile", "Edge", "Action")]
        lonely = [(row.name, row.span) for row in rows if counts[folded(row.name)] <= 1]
        unused += lonely if len(lonely) <= max(1, len(rows) // 3) else []
    return {identifier(name): (name, span) for name, span in unused if not is_standard(span.source)}


def _mentions(subject: Subject) -> Counter[str]:
    """How often each name stands in the rules and the data. Prose and comments do not count."""
    counts: Counter[str] = Counter()
    for source in subject.ruleset.sources:
        if is_data(source):
            counts.update(folded(each) for line in content(source) for each in re.split(r"[:,;|\t\[\]{}]", line.text))
            continue
        lines = [node for node in declarations(source, Report()) if node.kind != "term"]
        for node in (each for line in lines for each in line.walk() if each.kind in ("NAME", "STRING")):
            placeholders = " ".join(re.findall(r"\{[^}:]*", node.text))
            counts.update(map(folded, [node.text, *re.findall(r"\w+", placeholders)]))
    return counts
