"""A rule, message or piece of data uses a name that a `term` line has retired.

Players would read two names for one thing. With `term Knight, formerly "Rider"`, this is reported:

    say "a Rider arrives"

`--fix` writes today's name, unless that would leave "a" or "an" wrong. What may be an ordinary word in its sentence
gets only a warning, and no repair. With `--against`, a rule text is checked in the same way.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ...dsl.diagnostics import Diagnostic
from ...dsl.sources import Span
from ...dsl.wording import in_words
from ..evidence.subject import Subject
from ..registry import check

if TYPE_CHECKING:
    from ..prose.text import Text

_AN_OBJECT = re.compile(r" (the|an?|all|every|your)\b")


@check("former-name", "error", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    terms = subject.ruleset.terms
    defined = [*subject.components.kinds.values(), *subject.components.fields, *subject.ruleset.routines.values()]
    sources = {each for each in subject.ruleset.sources if terms.terms and terms.may_be_in(each)}
    texts = [*subject.texts, *(each.span for each in defined)] if sources else []
    for text in (each for each in texts if each.source in sources):
        for term, place in terms.uses(text):
            yield _as_prose(term.misuse(place.text, place).diagnostic, text)


@check("former-name", "error", "against")
def find_in_prose(text: Text) -> Iterator[Diagnostic]:
    from ..prose.entries import is_irregular_plural

    assert text.game is not None
    # A link's address and a code block are no prose, and keep their spelling.
    read = {offset for each in text.passages for offset in each.words.offsets}
    for term, place in text.game.ruleset.terms.uses(text.whole):
        if place.start in read:
            yield _as_prose(term.misuse(place.text, place, is_irregular_plural(place.text)).diagnostic, text.whole)


def _as_prose(found: Diagnostic, text: Span) -> Diagnostic:
    """Among other words, a name that is in small letters, or takes an object, may be only the English word."""
    word, whole = found.span, text.source.text
    follows_a_word = re.fullmatch(r"[^\W\d] ", whole[max(text.start, word.start - 2) : word.start])
    after = whole[word.end : min(text.end, word.end + 10)]
    if not (follows_a_word or re.match(r" [a-z]", after)):
        return found
    if word.text.isalpha() and (word.text.islower() or (not follows_a_word and _AN_OBJECT.match(after))):
        return replace(found, severity="warning", fix=None)
    return replace(found, fix=found.fix and in_words(found.fix))
