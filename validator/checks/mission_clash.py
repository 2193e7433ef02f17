"""A mission and a variant each work alone, and cannot be played together.

Lint loads each of your missions with each of your variants, and sets the game up. If one mission has no zone `yard`,
this line of a variant is reported:

    put a Guard in yard
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...dsl.diagnostics import Diagnostic
from ...dsl.library import BUNDLED
from ...dsl.sources import Source
from ..registry import check

CODE = "mission-clash"
# An author who says that two do not go together has made no mistake.
_DECLARED = ("variant-needs", "variant-clash")


class Clash(NamedTuple):
    mission: Source
    variant: Source
    failures: list[Diagnostic]


@check(CODE, "warning", "pairing")
def find(clash: Clash) -> Iterator[Diagnostic]:
    mission, variant, failures = clash
    both = (("with this mission", mission.top), ("and this variant", variant.top))
    names = [each.name.rpartition("/")[2] for each in (mission, variant)]
    for each in failures:
        if (each.severity == "error" and each.code not in _DECLARED) or each.code == "instant-end":
            path = each.span.source.path
            is_bundled = each.span.source not in (mission, variant) and (not path or path.is_relative_to(BUNDLED))
            span = variant.top if is_bundled else each.span
            notes = [("it goes wrong here", each.span)] * is_bundled + [*each.related]
            shown = {span.source, *(place.source for _, place in notes)}
            notes += [note for note in both if note[1].source not in shown]
            message = f"{names[0]} cannot be played with {names[1]}. {each.message}"
            yield Diagnostic(CODE, message, span, each.hint, tuple(notes))
