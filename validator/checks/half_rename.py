"""One name is used but not defined, and another of the same sort is defined but not used.

That is the mark of a rename done halfway, and it is found without any `term` line. If the table of figures has a
Knight that nothing mentions, this is reported, with the Knight's row:

    remove Rider in hall

Finish the rename, or declare `term Knight, formerly "Rider"` and let `--fix` finish it.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...dsl.diagnostics import Diagnostic, Report, in_reading_order
from ...dsl.layers import is_data
from ...dsl.library import is_standard
from ...dsl.model.ruleset import IMPLIED_NAMES
from ...dsl.sources import Span
from ...dsl.syntax.trees import declarations
from ...dsl.wording import identifier, listed, nearest
from ..evidence.names import folded, is_named_in
from ..evidence.subject import Subject, content
from ..registry import check

_MOST_SUSPECTS = 3


@check("half-rename", "error", "text")
def find(subject: Subject) -> Iterator[Diagnostic]:
    uses: dict[str, list[Diagnostic]] = {}
    for each in in_reading_order(subject.report.found):
        if each.code == "unknown-name" and each.choices:
            uses.setdefault(folded(each.span.text), []).append(each)
    unused = _unused_definitions(subject) if uses else {}
    optional = _held_by_rows(subject) if uses else set[Span]()
    fitting = {key: _fitting(found, unused, optional) for key, found in uses.items()}
    claims = Counter(name for names in fitting.values() for name in names)
    for key, found in uses.items():
        written = found[0].span.text
        # A definition that would fit several unknown names says nothing about any of them.
        suspects = [unused[name] for name in fitting[key] if claims[name] == 1]
        related = tuple((f"`{name}` is defined here, and never used", span) for name, span in suspects)
        # One use of something that is nearly another name is more likely a slip.
        is_slip = len(found) == 1 and nearest(written, found[0].choices)
        names = listed((f"`{name}`" for name, _ in suspects), "or")
        for each in found if 0 < len(suspects) <= _MOST_SUSPECTS else ():
            message = f"`{each.span.text}` is used but not defined, and {names} is defined but not used."
            hint = "If one was renamed to the other, finish the rename."
            yield (
                replace(each, related=related)
                if is_slip
                else Diagnostic("half-rename", message, each.span, hint, related)
            )


def _fitting(uses: list[Diagnostic], unused: dict[str, tuple[str, Span]], optional: set[Span]) -> list[str]:
    """Of several, those that ought to be named somewhere come first, and then those in a file that has a use."""
    written = uses[0].span.text
    allowed = set(unused).intersection(*({identifier(name) for name in each.choices} for each in uses))
    alike = sorted(name for name in allowed if name[0].isupper() == written[:1].isupper())
    files = {each.span.source for each in uses}
    needed = [each for each in alike if unused[each][1] not in optional]
    nearby = [each for each in needed or alike if unused[each][1].source in files]
    return nearest(written, alike, 1) or nearby or needed


def _unused_definitions(subject: Subject) -> dict[str, tuple[str, Span]]:
    """By the name that rules use. Rows count only in a table whose other rows are mostly named somewhere."""
    components, counts = subject.components, _mentions(subject)
    members = [member for record in components.records.values() for member in record.members.values()]
    defined = [*components.kinds.values(), *components.records.values(), *components.fields, *members]
    # An action is offered without being named.
    called = [each for each in subject.ruleset.routines.values() if each.role != "action"]
    named = [each for each in [*defined, *called] if counts[folded(each.name)] <= 1]
    unused = [
        (each.name, each.span)
        for each in named
        if each.name not in IMPLIED_NAMES and not _has_other_use(each.name, each.span)
    ]
    for kind in components.kinds.values():
        rows = [row for row in kind.rows if kind.name not in ("Pile", "Edge", "Action")]
        lonely = [(row.name, row.span) for row in rows if counts[folded(row.name)] <= 1]
        unused += lonely if len(lonely) <= max(1, len(rows) // 3) or kind.name == "Ability" else []
    return {identifier(name): (name, span) for name, span in unused if not is_standard(span.source)}


def _held_by_rows(subject: Subject) -> set[Span]:
    """An ability of a row works without being named anywhere."""
    rules = (each for each in subject.ruleset.sources if not is_data(each))
    lines = (node for source in rules for node in declarations(source, Report()) if node.kind == "ability")
    return {node[0].span for node in lines if node[1].text not in subject.components.kinds}


def _has_other_use(name: str, span: Span) -> bool:
    return any(is_named_in(shelf, name, span) for shelf in ("variants", "missions", "scenarios"))


def _mentions(subject: Subject) -> Counter[str]:
    """How often each name stands in the rules and the data. Prose and comments do not count."""
    counts: Counter[str] = Counter()
    for source in subject.ruleset.sources:
        if is_data(source):
            counts.update(folded(each) for line in content(source) for each in re.split(r"[:,;|\t\[\]{}]", line.text))
            continue
        lines = [node for node in declarations(source, Report()) if node.kind not in ("term", "synonym")]
        for node in (each for line in lines for each in line.walk() if each.kind in ("NAME", "STRING")):
            placeholders = " ".join(re.findall(r"\{[^}:]*", node.text))
            counts.update(map(folded, [node.text, *re.findall(r"\w+", placeholders)]))
    return counts
