"""A rule text gives one stat twice, with different values.

Players cannot tell which to use. The second of these lines is reported:

    Ogres have 3 Health.
    An Ogre has Health 4.

Sentences with a condition, and all under a heading such as "Variants" or "Example", are left alone. So are two
tables, which may each be for another number of players.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...dsl.diagnostics import Diagnostic
from ..registry import check

if TYPE_CHECKING:
    from ..prose.stats import Stat
    from ..prose.text import Text


@check("conflicting-stat", "warning", "prose")
def find(text: Text) -> Iterator[Diagnostic]:
    from ..prose.glossary import key_of
    from ..prose.stats import SUPPLY

    earlier: dict[tuple[str, str], Stat] = {}
    for stat in text.stats:
        if stat.subject and not stat.may_count_sorts and (stat.subject.text[0].isupper() or stat.name == SUPPLY):
            first = earlier.setdefault((key_of(stat.subject.text), key_of(stat.name)), stat)
            if first.value != stat.value and "sentence" in (first.form, stat.form):
                message = f"The {stat.name} of {stat.subject.text} is {stat.value} here, and {first.value} above."
                yield Diagnostic(
                    "conflicting-stat", message, stat.number.span, "", (("it is stated here", first.number.span),)
                )
