"""A `# lint:` comment cannot be read, or names a code that cannot be ignored.

It silences nothing, although it looks as if it does. This is reported:

    # lint: ignore unsued because a mission will need it
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..explanations import why_not_optional
from ..registry import check
from ..suppressions import Suppressions


@check("bad-suppression", "warning", "comments")
def find(comments: Suppressions) -> Iterator[Diagnostic]:
    for comment in comments.all:
        if not comment.codes:
            hint = "Write `# lint: ignore CODE because REASON`, or `ignore-file` for the whole file."
            yield Diagnostic("bad-suppression", "I cannot read this comment.", comment.span, hint)
        for code, span in comment.codes.items():
            if problem := why_not_optional(code):
                yield Diagnostic("bad-suppression", problem, span)
