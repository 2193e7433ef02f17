"""The built-in functions. Each is declared here once, for the checker, the compiler, the editor and the docs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, Literal, TypeVar

from .limits import COLLECTION_SIZE

Items = tuple[Any, ...]
Sort = Literal["plain", "chance", "board"]
_Function = TypeVar("_Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Builtin:
    """Types are written as in the language, with T for any type.

    It runs as `code`, or as the Python `inline` that is written in place of its call. A question about the board
    has neither: the interpreter's `Passage` answers it, in a method of the same name.
    """

    name: str
    parameters: tuple[tuple[str, str], ...]
    result: str
    description: str
    # How a rulebook says a call of it.
    phrase: str
    sort: Sort
    code: Callable[..., Any] | None
    inline: str
    # Whether its result can be longer than what it is given, and so needs its size checked.
    grows: bool

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(name for name, _ in self.parameters)})"


BUILTINS: dict[str, Builtin] = {}


def _declare(
    signature: str,
    description: str,
    phrase: str,
    sort: Sort = "plain",
    code: Callable[..., Any] | None = None,
    inline: str = "",
    grows: bool = False,
) -> None:
    head, result = signature.split("): ")
    name, parameters = head.split("(")
    pairs = tuple((each.split(": ")[0], each.split(": ")[1]) for each in parameters.split(", "))
    BUILTINS[name] = Builtin(name, pairs, result, description, phrase, sort, code, inline, grows)


def _function(signature: str, description: str, phrase: str, grows: bool = False) -> Callable[[_Function], _Function]:
    def register(code: _Function) -> _Function:
        _declare(signature, description, phrase, code=code, grows=grows)
        return code

    return register


# Numbers and lists

_declare("count(items: list of T): number", "How many items there are.", "the number of {0}", inline="len({0})")
_declare(
    "sum(numbers: list of number): number", "Their total; 0 for none.", "the total of {0}", inline="checked(sum({0}))"
)
_declare("abs(amount: number): number", "The amount without its sign.", "the size of {0}", code=abs)
_declare(
    "min(items: list of T): optional T",
    "The lowest number or earliest enum member. Also `min(a, b)`.",
    "the lowest of {0}",
    inline="(min({0}) if {0} else None)",
)
_declare(
    "max(items: list of T): optional T",
    "The highest number or latest enum member. Also `max(a, b)`.",
    "the highest of {0}",
    inline="(max({0}) if {0} else None)",
)
_declare(
    "first(items: list of T): optional T",
    "The first item. Of a pile, the bottom one.",
    "the first of {0}",
    inline="({0}[0] if {0} else None)",
)
_declare(
    "last(items: list of T): optional T",
    "The last item. Of a pile, the top one.",
    "the last of {0}",
    inline="({0}[-1] if {0} else None)",
)
_declare(
    "unique(items: list of T): list of T",
    "The items without repeats.",
    "{0} (each once)",
    inline="tuple(dict.fromkeys({0}))",
)


@_function(
    "take(amount: number, items: list of T): list of T",
    "The first few items, or all if there are fewer.",
    "the first {0} of {1}",
)
def take(amount: int, items: Items) -> Items:
    return items[: max(amount, 0)]


@_function(
    "drop(amount: number, items: list of T): list of T", "All but the first few items.", "all but the first {0} of {1}"
)
def drop(amount: int, items: Items) -> Items:
    return items[max(amount, 0) :]


@_function("reversed(items: list of T): list of T", "The items, last first.", "{0} (last first)")
def backwards(items: Items) -> Items:
    return items[::-1]


@_function(
    "flatten(lists: list of list of T): list of T", "The items of each list, one list after another.", "{0}", grows=True
)
def flatten(lists: Items) -> Items:
    # One item past the limit is enough for the size check that follows to refuse it.
    return tuple(islice(chain.from_iterable(lists), COLLECTION_SIZE + 1))


@_function(
    "position(item: T, items: list of T): optional number",
    "Where the item first stands, counting from 1.",
    "the place of {0} among {1}",
)
def position(item: Any, items: Items) -> int | None:
    return items.index(item) + 1 if item in items else None


@_function(
    "starting_from(item: T, items: list of T): list of T",
    "The items as a ring, read from that one on.",
    "{1}, starting with {0}",
)
def starting_from(item: Any, items: Items) -> Items:
    start = items.index(item) if item in items else 0
    return items[start:] + items[:start]


# Chance

_declare(
    "roll(dice: number): list of number",
    "Rolls that many six-sided dice.",
    "a roll of {0} dice",
    "chance",
    inline="roll(S, {0})",
)
_declare("random(faces: list of T): T", "One item by chance: a die with those faces.", "a random one of {0}", "chance")
_declare(
    "peek(deck: pile of T, amount: number): list of T",
    "The top pieces, top first. They stay, and nobody sees them.",
    "the top {1} of {0}",
    "chance",
    inline="peek(S, {0}, {1})",
)

# The board

_declare(
    "distance(start: Zone, end: Zone): optional number",
    "The fewest steps between them; none with no route.",
    "the distance from {0} to {1}",
    "board",
)
_declare(
    "steps_toward(start: Zone, end: Zone): list of Zone",
    "The first step of every shortest route.",
    "the first steps from {0} toward {1}",
    "board",
)
_declare(
    "ray(start: Zone, heading: Direction): list of Zone",
    "The zones in a straight line, nearest first.",
    "the zones in a line from {0} going {1}",
    "board",
)
_declare(
    "rays(start: Zone): list of list of Zone",
    "Every straight line that leaves any cell of the zone.",
    "the straight lines from {0}",
    "board",
)
_declare(
    "group(start: Zone): list of Zone",
    "The zone and all that can be reached from it.",
    "the zones connected to {0}",
    "board",
)
_declare(
    "shapes(zone: Zone, pattern: text): list of list of Zone",
    'Each way to lay a shape such as "XX/XX" over the zone.',
    "the ways to lay {1} over {0}",
    "board",
)
