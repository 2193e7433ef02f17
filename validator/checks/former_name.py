"""former-name: a message or a piece of data still uses a name that a `term` line has retired.

Players would read two names for one thing. With `term Knight, formerly "Rider"`, this is reported:

    say "a Rider arrives"
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic, Report
from ...dsl.layers import declarations, is_data
from ...dsl.model.ruleset import Ruleset
from ...dsl.sources import Source, Span

# What stands on a line of YAML before its comment.
_YAML_CONTENT = re.compile(r"""^(?:"[^"\n]*"|[^#\n]|(?<=\S)#)+""", re.MULTILINE)


def check(ruleset: Ruleset, report: Report) -> Iterator[Diagnostic]:
    terms = {spelling: term for term in ruleset.terms for spelling in term.spellings if spelling}
    if not terms:
        return
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(terms, key=len, reverse=True)))})(?!\w)")
    for source in ruleset.sources:
        for span in _texts(source) if pattern.search(source.text) else ():
            for found in pattern.finditer(source.text, span.start, span.end):
                yield terms[found[0]].misuse(found[0], Span(source, found.start(), found.end())).diagnostic


def _texts(source: Source) -> list[Span]:
    if is_data(source):
        return [Span(source, *found.span()) for found in _YAML_CONTENT.finditer(source.text)]
    lines = [node for node in declarations(source, Report()) if node.kind != "term"]
    return [each.span for line in lines for each in line.walk() if each.kind == "STRING"]
