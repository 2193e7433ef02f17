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
from ...dsl.terms import Term
from ...dsl.wording import in_words
from ..evidence.subject import Subject
from ..registry import check

if TYPE_CHECKING:
    from ..prose.text import Text

_AN_OBJECT = re.compile(r" (the|an?|all|every|your)\b")
_OF_NAMES = re.compile(r"(title|author) *:")


@check("former-name", "error", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    terms = subject.ruleset.terms
    defined = [*subject.components.kinds.values(), *subject.components.fields, *subject.ruleset.routines.values()]
    sources = {each for each in subject.ruleset.sources if terms.terms and terms.may_be_in(each)}
    texts = [*subject.texts, *(each.span for each in defined)] if sources else []
    for text in (each for each in texts if each.source in sources):
        yield from (_misuse(term, place, text) for term, place in terms.uses(text))


@check("former-name", "error", "against")
def find_in_prose(text: Text) -> Iterator[Diagnostic]:
    assert text.game is not None
    # A link's address and a code block are no prose, and keep their spelling.
    read = {offset for each in text.passages for offset in each.words.offsets}
    for term, place in text.game.ruleset.terms.uses(text.whole):
        if place.start in read:
            yield _misuse(term, place, text.whole, is_prose=True)


def _misuse(term: Term, word: Span, text: Span, is_prose: bool = False) -> Diagnostic:
    """Among other words it may be only the English word, or part of somebody's or something's own name."""
    from ..prose.entries import is_irregular_plural

    follows_a_word = re.fullmatch(r"[^\W\d] ", text.source.text[max(text.start, word.start - 2) : word.start])
    after = text.source.text[word.end : min(text.end, word.end + 10)]
    is_in_a_sentence = bool(follows_a_word or re.match(r" [a-z]", after))
    is_plural = (is_prose or is_in_a_sentence) and is_irregular_plural(word.text)
    found = term.misuse(word.text, word, is_plural).diagnostic
    is_a_word = word.text.islower() or (not follows_a_word and _AN_OBJECT.match(after))
    is_a_name = _OF_NAMES.match(word.source.line_text(word.line)) or re.match(r"['’]s [A-Z]", after)
    if is_a_name or (is_in_a_sentence and word.text.isalpha() and is_a_word):
        return replace(found, severity="warning", fix=None)
    return replace(found, fix=in_words(found.fix)) if found.fix and is_in_a_sentence else found
