"""Two neighbours have changed places in a list that is otherwise in order.

This is reported:

    pits: [n1, n2, n4, n3, n5, n6]
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.types import NUMBER
from ..evidence.subject import Subject
from ..registry import check

_FEWEST = 6


@check("out-of-order", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    components = subject.components
    for field in (each for each in components.fields if each.role == "printed" and each.type.form == "list"):
        for id, items in field.values.items() if field.type.item is NUMBER or field.type.item.is_thing("Zone") else ():
            names = [str(each) if field.type.item is NUMBER else components.rows[int(each)].name for each in items]
            if (at := _swapped(names)) is not None:
                message = f"`{names[at]}` and `{names[at + 1]}` are the only two of this list that are out of order."
                yield Diagnostic(
                    "out-of-order", message, components.value_at.get((field, id), field.span), "Swap them."
                )


def _swapped(names: list[str]) -> int | None:
    parts: list[Any] = [re.fullmatch(r"(\D*)(\d{1,9})", each) for each in names]
    if len(names) < _FEWEST or None in parts or len({each[1] for each in parts}) > 1 or len(set(names)) < len(names):
        return None
    numbers = [int(each[2]) for each in parts]
    for ordered in (sorted(numbers), sorted(numbers, reverse=True)):
        wrong = [at for at, each in enumerate(numbers) if each != ordered[at]]
        if len(wrong) == 2 and wrong[1] == wrong[0] + 1:
            return wrong[0]
    return None
