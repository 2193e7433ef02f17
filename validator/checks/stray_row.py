"""A row of a table seems to be a heading, a note or a column that has slipped.

It would become a piece of that name. Here `rank` has lost its indentation, and makes three cards called "rank":

    rows:
      Knight:
      rank: 3

So is a row called `Sum`, and a heading: a row with a name and nothing else, if the others have values and no
rule names it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.library import SHEET_SUFFIXES
from ...dsl.sources import Span
from ...dsl.wording import with_article
from ..evidence.subject import Subject
from ..registry import Vote, check

_OF_ANY_ROW = ("copies", "at", "plural")


@check("stray-row", "warning", "text")
def find(subject: Subject) -> Iterator[Vote]:
    components = subject.components
    for name, table in subject.ruleset.data.tables.items():
        if (kind := components.kinds.get(name)) is None or name == "Edge":
            continue
        columns = {*kind.all_members, *_OF_ANY_ROW} - {"name"}
        given = {key for row in table.rows.values() for key in row.columns}
        for key, row in table.rows.items():
            becomes = f"It makes {with_article(name)} of that name."
            if row.name in columns and (row.name in given or row.columns):
                message = f"`{row.name}` is a column of this table, and here it stands as a row. {becomes}"
                yield Vote(
                    row.span, Diagnostic("stray-row", message, row.span, "Indent it under the row that it belongs to.")
                )
            elif re.fullmatch(r"(?i)totals?|sums?|averages?|in all", row.name):
                message = f"`{row.name}` looks like a row of totals. {becomes}"
                yield Vote(row.span, Diagnostic("stray-row", message, row.span, "Delete the row."))
            elif not row.columns and (row.span.source.name.lower().endswith(SHEET_SUFFIXES) or _is_bare(row.span)):
                filled = [each.columns.keys() for each in table.rows.values() if each.columns]
                is_odd = len(filled) >= len(table.rows) / 2 and any(
                    all(column in each for each in filled) for column in given
                )
                message = f"`{row.name}` has a name and nothing else, like a heading or a note. {becomes}"
                found = Diagnostic("stray-row", message, row.span, "Delete the row, or fill in one of its cells.")
                yield Vote(row.span, found if is_odd and not _is_named(subject, key, row.name) else None)


def _is_bare(name: Span) -> bool:
    """In YAML: with nothing after its colon, and written as a heading is, in several words or in capitals."""
    is_empty = name.source.line_text(name.line).partition("#")[0].strip() == f"{name.text}:"
    return is_empty and bool(re.fullmatch(r"[A-Z ]{4,}|[A-Z]\w*( [a-z]+)* [a-z]+s", name.text))


def _is_named(subject: Subject, key: str, name: str) -> bool:
    if any(each.name == name for _, each in subject.components.named_in_data):
        return True
    return any(each.text == key for line in subject.lines for each in line.walk() if each.kind == "NAME")
