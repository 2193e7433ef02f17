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
    for source in ruleset.sources:
        if any(ruleset.terms.uses(Span(source, 0, len(source.text)))):
            for term, place in (each for span in _texts(source) for each in ruleset.terms.uses(span)):
                yield term.misuse(place.text, place).diagnostic


def _texts(source: Source) -> list[Span]:
    if is_data(source):
        return [Span(source, *found.span()) for found in _YAML_CONTENT.finditer(source.text)]
    lines = [node for node in declarations(source, Report()) if node.kind != "term"]
    return [each.span for line in lines for each in line.walk() if each.kind == "STRING"]
