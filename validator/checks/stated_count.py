"""stated-count: a pile, kind or row does not hold as many as an `expect ... holds` line says.

A total and its list are edited at different times, and drift apart. With 51 cards listed, this is reported:

    expect deck holds 52 cards
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic, Report
from ...dsl.layers import is_data
from ...dsl.model.ruleset import Ruleset
from ...dsl.wording import counted

_SHOWN_PARTS = 30


def check(ruleset: Ruleset, report: Report) -> Iterator[Diagnostic]:
    # A list that has a mistake of its own is not complete, so its total says nothing.
    spoiled = {each.span.source for each in report.found if each.code != "former-name" and is_data(each.span.source)}
    for count in () if report.unread_files else ruleset.stated_counts:
        found = sum(amount for _, amount in count.parts)
        if found == count.stated or any(span.source in spoiled for span in count.where):
            continue
        message = f"{count.stated} {count.noun} were stated for `{count.subject}`, but {found} were found."
        gap = f"{counted(abs(count.stated - found), 'is', 'are')} {'missing' if found < count.stated else 'over'}"
        hint = f"{gap}: correct the list or the stated number."
        if 1 < len(count.parts) <= _SHOWN_PARTS:
            hint += f"\n{' + '.join(f'{amount} {name}' for name, amount in count.parts)} = {found}"
        related = tuple((f"the {found} are listed here", span) for span in count.where)
        yield Diagnostic("stated-count", message, count.span, hint, related)
