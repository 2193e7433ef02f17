"""What a script sees of a decision and of a game's end."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..dsl.public import public


@public("action arguments")
class Option(str):
    """One way to answer a decision. It is its own label, so a plain string with that text will do as well."""

    __slots__ = ("action", "arguments", "entry", "has_more", "values")
    action: str | None
    """The action that it starts, if it starts one."""
    arguments: tuple[str, ...]
    """The label of each thing that it picks."""
    has_more: bool
    """Whether its action goes on to ask for more parameters."""
    entry: int
    values: tuple[Any, ...]


def make_option(
    label: str, values: tuple[Any, ...], arguments: tuple[str, ...], action: str | None = None, entry: int = 0
) -> Option:
    option = Option(label)
    option.values, option.arguments, option.action, option.entry = values, arguments, action, entry
    option.has_more = False
    return option


@dataclass(frozen=True)
class Decision:
    """`actor` is who the seat decides for. `actions` are all that this turn could offer, refused or not."""

    player: int
    prompt: str
    rule: str
    actor: str = ""
    actions: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    """`ranks` and `scores` are by seat. Rank 1 is best, and equal seats share a rank.

    With no winners, the game was `tied`, `truncated` at its cap on decisions, or else lost by all.
    """

    winners: tuple[int, ...]
    ranks: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str
    truncated: bool = False
    tied: bool = False


class IllegalOption(ValueError):
    """The option is not on offer. The state has not changed."""
