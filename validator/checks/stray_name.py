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
from ...dsl.layers import is_data
from ...dsl.sources import Span
from ...dsl.wording import nearest, plural
from ..evidence.names import WORD, known_words, prose_words, sentences_of
from ..evidence.subject import Subject
from ..registry import check

_COUNTED = re.compile(r"\b(?:(?i:an?|any|each|every|no|all|one|two|three)|\d+) ([^\W\d_]{3,})\b(?![:'’])")


@check("stray-name", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    ruleset = subject.ruleset
    known = known_words(subject) | set(WORD.findall(f"{ruleset.title} {ruleset.mission_title}".casefold()))
    for text in (each for each in sentences_of(subject) if not _is_in_title_case(each)):
        for found in _COUNTED.finditer(text.source.text, text.start, text.end):
            word, span = found[1], Span(text.source, *found.span(1))
            if (
                word.istitle()
                and known.isdisjoint((word.casefold(), plural(word).casefold()))
                and not any(ruleset.terms.uses(span))
            ):
                near = nearest(word, (row.name for row in subject.components.rows), 1)
                hint = f"Did you mean `{near[0]}`?" if near else "If it was renamed, write today's name."
                yield Diagnostic("stray-name", f"Nothing in the game is called `{word}`.", span, hint)


def _is_in_title_case(text: Span) -> bool:
    words = [each[0] for each in prose_words(text) if each[0].isalpha()]
    return not is_data(text.source) and len(words) > 2 and all(each[0].isupper() for each in words)
