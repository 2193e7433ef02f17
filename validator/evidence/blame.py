"""Finds the line of the author's own that a finding is about."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ...dsl.diagnostics import Diagnostic
from ...dsl.giving_way import home_of
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Field, Row
from ...dsl.sources import BUILT_IN, Source, Span
from ...dsl.wording import nearest

# Short names differ a lot by one slip: Amie and Amy are half alike.
_ALIKE = 0.5


def most_own(ruleset: Ruleset, places: Iterable[Span | None]) -> Span | None:
    """The first in a file of the author's; or else in the mission, or else anywhere."""
    known = [each for each in places if each and each is not BUILT_IN]
    return min(known, key=lambda each: (bool(home_of(each.source)), each.source is not ruleset.mission), default=None)


def places_of(ruleset: Ruleset, row: Row, fields: Iterable[Field]) -> list[Span | None]:
    """Where the data gives these values of a row, the row itself, and each use of its name."""
    components = ruleset.components
    values = [] if row.kind.is_phrase else [components.value_at.get((each, row.id)) for each in fields]
    return [*values, row.span, *(span for span, named in components.named_in_data if named is row)]


def meant_instead(row: Row, likeness: float = _ALIKE) -> list[Row]:
    """For a row that a later file adds to a table: the earlier rows that it may be a misspelling of."""
    family = next((each for each in row.kind.lineage if each.parent and each.parent.name == "Piece"), None)
    if family is None or family.all_rows[0].span.source is row.span.source:
        return []
    earlier = {each.name: each for each in family.all_rows if each.span.source is not row.span.source}
    return [earlier[name] for name in nearest(row.name, earlier, likeness=likeness) if name[0] == row.name[0]]


def brought_home(found: Diagnostic, target: Source) -> Diagnostic:
    """An error that an author's file causes in one of Rulewright's own is shown in the author's."""
    if found.severity != "error" or home_of(target) or not home_of(found.span.source):
        return found
    own = next((span for _, span in found.related if span is not BUILT_IN and not home_of(span.source)), target.top)
    others = tuple(each for each in found.related if each[1] is not own)
    return replace(found, span=own, related=(("it goes wrong here", found.span), *others), fix=None)
