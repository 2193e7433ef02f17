"""A message or description speaks of something by a name that the game does not have.

This is what a rename leaves behind when it reaches the rules and the data but not the text. With no Rider in the
game, this is reported:

    say "a Rider arrives"

Only a word with a capital letter after "a", "each", a number or the like counts as a name. If it is not meant as one,
write it in small letters.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.sources import Span
from ...dsl.wording import nearest
from ..evidence.names import WORD, known_words, sentences_of
from ..evidence.subject import Subject
from ..registry import check

_COUNTED = re.compile(r"\b(?:(?i:an?|any|each|every|no|all|one|two|three)|\d+) ([^\W\d_]{3,})\b(?![:'’])")


@check("stray-name", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    ruleset = subject.ruleset
    known = known_words(subject) | set(WORD.findall(f"{ruleset.title} {ruleset.mission_title}".casefold()))
    for text in sentences_of(subject):
        for found in _COUNTED.finditer(text.source.text, text.start, text.end):
            word, span = found[1], Span(text.source, *found.span(1))
            if word.istitle() and word.casefold() not in known and not any(ruleset.terms.uses(span)):
                near = nearest(word, (row.name for row in subject.components.rows), 1)
                hint = f"Did you mean `{near[0]}`?" if near else "If it was renamed, write today's name."
                yield Diagnostic("stray-name", f"Nothing in the game is called `{word}`.", span, hint)
