"""A number that a text gives for a named thing."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from .numbers import value_of
from .passages import Words

# The stats that say how many there are.
SUPPLY, IN_THE_DECK = "supply", "number in the deck"


@dataclass(frozen=True)
class Stat:
    """With no `subject` it is the game's own, as a hand size is."""

    subject: Words | None
    name: str
    number: Words
    form: Literal["sentence", "list"]
    # "4 different Ogres" may count the sorts, and not the copies.
    may_count_sorts: bool = False
    # The headings above it that name one of several stages of the game.
    stage: tuple[str, ...] = ()
    # In a table, its heading.
    column: Words | None = None
    # Whether the words can mean nothing else.
    is_sure: bool = True

    @property
    def is_a_count(self) -> bool:
        return self.name in (SUPPLY, IN_THE_DECK)

    @property
    def value(self) -> int:
        if (written := self.number.text).lower() == "both":
            return 2
        return -value_of(written[1:]) if written[0] in "-−" else value_of(written)
