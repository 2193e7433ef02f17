"""The ways in which data may write a phrase, such as "kill {amount} {breeds}"."""

from __future__ import annotations

from dataclasses import dataclass

# Data may put these anywhere, or leave them out.
ARTICLES = ("the", "a", "an")


@dataclass(frozen=True)
class Words:
    """One spelling of each word in turn. Optional words may set a `flag` by being there."""

    spellings: tuple[frozenset[str], ...]
    is_optional: bool = False
    flag: str = ""


@dataclass(frozen=True)
class Blank:
    """The value of a member. If it is a list, commas or `joins` stand between its items."""

    member: str
    joins: tuple[str, ...] = ("and",)
    takes_counts: bool = True


@dataclass(frozen=True)
class Wording:
    """`shown` is how a message offers it."""

    parts: tuple[Words | Blank, ...]
    shown: str

    @property
    def is_one_blank(self) -> bool:
        return [*map(type, self.parts)] == [Blank]

    @property
    def single_words(self) -> list[str]:
        """Those that are the whole of it, if one can be."""
        needed = [each for each in self.parts if isinstance(each, Blank) or not each.is_optional]
        is_one = len(needed) == 1 and isinstance(needed[0], Words) and len(needed[0].spellings) == 1
        return sorted(needed[0].spellings[0]) if is_one and isinstance(needed[0], Words) else []
