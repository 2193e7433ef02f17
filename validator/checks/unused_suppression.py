"""A `# lint: ignore` comment silences nothing.

Left in place, it would hide the next real finding there. If `armour` is read by a rule, this is reported:

    armour: number = 0   # lint: ignore unused because a mission will need it

`--fix` takes the comment out, unless it also names a code that is still needed.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ..explanations import why_not_optional
from ..registry import check
from ..suppressions import Suppressions


@check("unused-suppression", "warning", "comments")
def find(comments: Suppressions) -> Iterator[Diagnostic]:
    for comment in comments.all:
        is_idle = comment.unused == set(comment.codes) and len(comment.codes) == 1
        for code in sorted(each for each in comment.unused if not why_not_optional(each)):
            span, fix = (comment.span, "") if is_idle else (comment.codes[code], None)
            yield Diagnostic(
                "unused-suppression", f"There is no `{code}` here to ignore.", span, "Take it out.", fix=fix
            )
