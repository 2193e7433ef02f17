"""A pile, kind or row does not hold as many as an `expect ... holds` line says.

A total and its list are edited at different times, and drift apart. With 51 cards listed, this is reported:

    expect deck holds 52 cards

Totals can be nested, as when a kind and each of its rows have one. A wrong part is then reported once, at the
innermost total that shows it, and stated parts that do not add up to their whole are shown as a sum. A game's total
does not bind a mission or variant that adds or removes such pieces; it can state its own.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.layers import is_data
from ...dsl.model.rules import StatedCount
from ...dsl.wording import counted
from ..registry import check
from ..subject import Subject

_SHOWN_PARTS = 30


@check("stated-count", "error", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    report, counts = subject.report, subject.ruleset.stated_counts
    # A list that has a mistake of its own is not complete, so its total says nothing.
    spoiled = {each.span.source for each in report.found if each.code != "former-name" and is_data(each.span.source)}
    for count in () if report.unread_files else counts:
        if _gap(count) and not any(span.source in spoiled for span in count.where):
            parts = _parts(count, counts)
            if sum(map(_gap, parts)) != _gap(count):
                yield _mismatch(count, parts)


def _gap(count: StatedCount) -> int:
    return count.stated - len(count.ids)


def _parts(whole: StatedCount, counts: list[StatedCount]) -> list[StatedCount]:
    """The largest stated totals within it that do not overlap."""
    parts: list[StatedCount] = []
    for part in sorted((each for each in counts if each.ids < whole.ids), key=lambda each: -len(each.ids)):
        if all(part.ids.isdisjoint(each.ids) for each in parts):
            parts.append(part)
    return sorted(parts, key=counts.index)


def _mismatch(count: StatedCount, parts: list[StatedCount]) -> Diagnostic:
    found, gap = len(count.ids), _gap(count)
    message = f"{count.stated} {count.noun} were stated for `{count.subject}`, but {found} were found."
    hint = (
        f"{counted(abs(gap), 'is', 'are')} {'missing' if gap > 0 else 'over'}: correct the list or the stated number."
    )
    if parts and sum(len(each.ids) for each in parts) == found:
        stated = " + ".join(f"{each.stated} {each.subject}" for each in parts)
        hint += f"\nIts stated parts make {stated} = {sum(each.stated for each in parts)}"
    elif 1 < len(count.parts) <= _SHOWN_PARTS:
        hint += f"\n{' + '.join(f'{amount} {name}' for name, amount in count.parts)} = {found}"
    related = tuple((f"the {found} are listed here", span) for span in count.where)
    return Diagnostic("stated-count", message, count.span, hint, related)
