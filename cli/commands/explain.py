from __future__ import annotations

from typing import Annotated

import typer

from ...dsl.diagnostics import UsageError
from ...validator.explanations import explanations, no_such_code
from ..output import say


def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="CODE", help="As a message gives it in brackets. With none, all are listed.")
    ] = None,
) -> None:
    """Say what a code means, why it matters and how to mend it."""
    known = explanations()
    if code is None:
        for each in known.values():
            say(f"{each.code:<19} {each.severity:<8} {each.summary}")
        return
    # It may have been copied whole, as `error[unused]:`.
    code = code.rpartition("[")[2].strip("]: ").lower().replace("_", "-")
    if code not in known:
        raise UsageError(no_such_code(code))
    say(f"{code} ({known[code].severity})\n\n{known[code].text}")
