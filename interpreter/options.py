"""What a script sees of a decision and of a game's end."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..dsl.public import public

DONE, NO_CHOICE, DECLINE = "done", "none", "no"


class Rivals(tuple[Any, ...]):
    """Values that are on offer together, and whose labels depend on each other and on the state."""

    labels: dict[Any, str] | None = None


class PieceRivals(Rivals):
    pass


class Move:
    """What an option is, apart from its label: a stage of the image, the id of the action that it starts, its values.

    `among` holds what each value was picked from, where that matters to the label.
    """

    __slots__ = ("action", "among", "number", "option", "stage", "values")
    stage: int
    action: int
    values: tuple[Any, ...]
    among: tuple[tuple[Any, ...], ...]
    # Its place among the few moves that are the same in every state, or -1.
    number: int
    # Set once it has been labelled.
    option: Option

    def __init__(
        self, stage: int, action: int, values: tuple[Any, ...], among: tuple[tuple[Any, ...], ...] = ()
    ) -> None:
        self.stage, self.action, self.values, self.among, self.number = stage, action, values, among, -1


@public("action arguments")
class Option(str):
    """One way to answer a decision. It is its own label, so a plain string with that text will do as well."""

    __slots__ = ("action", "arguments", "has_more", "move", "values")
    action: str | None
    """The action that it starts, if it starts one."""
    arguments: tuple[str, ...]
    """The label of each thing that it picks."""
    has_more: bool
    """Whether its action goes on to ask for more parameters."""
    move: Move
    values: tuple[Any, ...]


def make_option(
    label: str, move: Move, arguments: tuple[str, ...], action: str | None = None, has_more: bool = False
) -> Option:
    option = Option(label)
    option.move, option.values, option.arguments = move, move.values, arguments
    option.action, option.has_more, move.option = action, has_more, option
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
