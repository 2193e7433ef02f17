"""Text for players, with values between braces."""

from __future__ import annotations

import re
from functools import partial

from ..diagnostics import Mistake
from ..model.code import Expression, Message, Slot
from ..model.types import NUMBER
from ..sources import Span
from ..syntax.tree import Node
from ..syntax.trees import placeholder_at
from ..wording import plural
from .conversions import convert
from .scope import Scope


def placeholder(span: Span, scope: Scope) -> tuple[Slot, Expression]:
    written = placeholder_at(span)
    value = scope.check(written[0])
    if not written.maybe(1):
        return Slot(value.type), value
    several = written[2].text if written.maybe(2) else plural(written[1].text)
    return Slot(NUMBER, written[1].text, several), convert(value, NUMBER, scope)


def message(node: Node, scope: Scope) -> Message:
    parts: list[str | Slot] = []
    start, inner = node.span.start + 1, scope.without_effects("a message")

    def filled(position: int, span: Span) -> Expression:
        parts[position], value = placeholder(span, inner)
        return value

    checks: list[partial[Expression]] = []
    for found in re.finditer(r"\\(.)|\{([^{}]*)\}|([{}])|[^\\{}]+", node.text[1:-1]):
        span = Span(node.span.source, start + found.start(), start + found.end())
        if found[3]:
            raise Mistake("syntax", "This brace has no partner.", span, "For a brace in the text itself, write `\\{`.")
        if found[2] is not None:
            checks.append(partial(filled, len(parts), Span(span.source, span.start + 1, span.end - 1)))
        parts.append(found[1] or found[0])
    return Message(node.span, parts, scope.each(*checks))


def message_maybe(node: Node | None, scope: Scope) -> Message | None:
    return node and message(node, scope)
