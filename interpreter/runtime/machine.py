"""The plain data that generated code reads and writes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from ..options import Option, Outcome

Store = list[Any]
# A resume point, then the locals that are in reach there.
Frame = tuple[Any, ...]
# Gives an outcome's label, and the first outcome that is the same as it.
Labeller = Callable[[Any], tuple[Any, str]]
_MASK = 2**64 - 1


class Script(Protocol):
    """Fixes chance results, for replays, scenarios and exact analysis."""

    def choose(self, outcomes: Sequence[Any], label: Labeller, pile: int | None) -> int | None:
        """The index of the outcome, or None to leave it to the generator."""
        ...


class Machine:
    __slots__ = (
        "asked",
        "chances",
        "depth",
        "ended_by",
        "entries",
        "forced",
        "frames",
        "history",
        "memo",
        "offered",
        "outcome",
        "player",
        "script",
        "seed",
        "steps",
        "store",
        "unchecked",
        "witnesses",
    )
    store: Store
    # Innermost first. A list is never changed once the machine has paused, so copies share it.
    frames: list[Frame]
    offered: list[Option]
    player: int
    outcome: Outcome | None
    # The reason of the rule that ended the game: its message's number, and its values.
    ended_by: tuple[int, tuple[Any, ...]] | None
    # The asking site, the actor, the prompt's values, and what is picked so far.
    asked: tuple[Any, ...]
    entries: list[tuple[Any, ...]]
    # Each decision as an Option, and each chance result as a plain string.
    history: list[str]
    # While options are listed or endings checked the store cannot change, so costly answers are kept here.
    memo: dict[Any, Any] | None
    # Whether anything that an ending or invariant reads has changed since they were last checked.
    unchecked: bool
    # By action: what last completed it. That is tried first, when only some way to complete it is needed.
    witnesses: dict[int, Any]
    seed: int
    chances: int
    steps: int
    depth: int
    script: Script | None
    # Given a list, the picks that are made for a player go in it, so that the player may still name them.
    forced: list[Option] | None

    def chance(self, outcomes: Sequence[Any], label: Labeller, pile: int | None = None) -> Any:
        """One of the outcomes, each as likely as the next."""
        index = None if self.script is None else self.script.choose(outcomes, label, pile)
        self.chances += 1
        self.steps -= 20
        outcome, text = label(
            outcomes[random_below(self.seed, self.chances, len(outcomes)) if index is None else index]
        )
        self.history.append(text)
        return outcome


def random_below(seed: int, counter: int, bound: int) -> int:
    """SplitMix64's output at a position in its sequence, scaled to the bound."""
    bits = (seed + counter * 0x9E3779B97F4A7C15) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return (bits ^ (bits >> 31)) * bound >> 64
