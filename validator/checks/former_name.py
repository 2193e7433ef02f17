"""A rule, message or piece of data uses a name that a `term` line has retired.

Players would read two names for one thing. With `term Knight, formerly "Rider"`, this is reported:

    say "a Rider arrives"

`--fix` writes today's name, unless that would leave "a" or "an" wrong.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..registry import check
from ..subject import Subject


@check("former-name", "error", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    terms = subject.ruleset.terms
    defined = [*subject.components.kinds.values(), *subject.components.fields, *subject.ruleset.routines.values()]
    for text in [*subject.texts, *(each.span for each in defined)] if terms.terms else ():
        for term, place in terms.uses(text):
            yield term.misuse(place.text, place).diagnostic
