"""A rule, message or piece of data uses a name that a `term` line has retired.

Players would read two names for one thing. With `term Knight, formerly "Rider"`, this is reported:

    say "a Rider arrives"

`--fix` writes today's name, unless that would leave "a" or "an" wrong. With `--against`, a rule text is
checked in the same way.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...dsl.diagnostics import Diagnostic
from ..evidence.subject import Subject
from ..registry import check

if TYPE_CHECKING:
    from ..prose.text import Text


@check("former-name", "error", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    terms = subject.ruleset.terms
    defined = [*subject.components.kinds.values(), *subject.components.fields, *subject.ruleset.routines.values()]
    sources = {each for each in subject.ruleset.sources if terms.terms and terms.may_be_in(each)}
    texts = [*subject.texts, *(each.span for each in defined)] if sources else []
    for text in (each for each in texts if each.source in sources):
        for term, place in terms.uses(text):
            yield term.misuse(place.text, place).diagnostic


@check("former-name", "error", "against")
def find_in_prose(text: Text) -> Iterator[Diagnostic]:
    from ..prose.entries import is_irregular_plural

    assert text.game is not None
    # A link's address and a code block are no prose, and keep their spelling.
    read = {offset for each in text.passages for offset in each.words.offsets}
    for term, place in text.game.ruleset.terms.uses(text.whole):
        if place.start in read:
            yield term.misuse(place.text, place, is_irregular_plural(place.text)).diagnostic
