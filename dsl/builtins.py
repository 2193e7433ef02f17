"""The built-in functions. Each has its signature, its description and, if it needs no game, its code."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, Literal, TypeVar

from .limits import COLLECTION_SIZE

Items = tuple[Any, ...]
_Function = TypeVar("_Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Builtin:
    """Types are written as in the language, with T for any type. With no `code`, the compiler has its own way."""

    name: str
    parameters: tuple[tuple[str, str], ...]
    result: str
    description: str
    # How a rulebook says a call of it.
    phrase: str
    sort: Literal["plain", "chance", "board"]
    code: Callable[..., Any] | None = None

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(name for name, _ in self.parameters)})"


BUILTINS: dict[str, Builtin] = {}


def _declare(
    signature: str,
    description: str,
    phrase: str,
    sort: Literal["plain", "chance", "board"],
    code: Callable[..., Any] | None = None,
) -> None:
    head, result = signature.split("): ")
    name, parameters = head.split("(")
    pairs = tuple((each.split(": ")[0], each.split(": ")[1]) for each in parameters.split(", "))
    BUILTINS[name] = Builtin(name, pairs, result, description, phrase, sort, code)


def _plain(signature: str, description: str, phrase: str) -> Callable[[_Function], _Function]:
    def register(code: _Function) -> _Function:
        _declare(signature, description, phrase, "plain", code)
        return code

    return register


_declare("abs(amount: number): number", "The amount without its sign.", "the size of {0}", "plain", abs)
# The compiler writes these out in place.
_declare("count(items: list of T): number", "How many items there are.", "the number of {0}", "plain")
_declare("sum(numbers: list of number): number", "Their total; 0 for none.", "the total of {0}", "plain")
_declare(
    "min(items: list of T): optional T",
    "The lowest number or earliest enum member. Also `min(a, b)`.",
    "the lowest of {0}",
    "plain",
)
_declare(
    "max(items: list of T): optional T",
    "The highest number or latest enum member. Also `max(a, b)`.",
    "the highest of {0}",
    "plain",
)
_declare(
    "first(items: list of T): optional T", "The first item. Of a pile, the bottom one.", "the first of {0}", "plain"
)
_declare("unique(items: list of T): list of T", "The items without repeats.", "{0} (each once)", "plain")
_declare("last(items: list of T): optional T", "The last item. Of a pile, the top one.", "the last of {0}", "plain")


@_plain(
    "take(amount: number, items: list of T): list of T",
    "The first few items, or all if there are fewer.",
    "the first {0} of {1}",
)
def take(amount: int, items: Items) -> Items:
    return items[: max(amount, 0)]


@_plain(
    "drop(amount: number, items: list of T): list of T", "All but the first few items.", "all but the first {0} of {1}"
)
def drop(amount: int, items: Items) -> Items:
    return items[max(amount, 0) :]


@_plain("reversed(items: list of T): list of T", "The items, last first.", "{0} (last first)")
def backwards(items: Items) -> Items:
    return items[::-1]


@_plain("flatten(lists: list of list of T): list of T", "The items of each list, one list after another.", "{0}")
def flatten(lists: Items) -> Items:
    # One item past the limit is enough for the size check that follows to refuse it.
    return tuple(islice(chain.from_iterable(lists), COLLECTION_SIZE + 1))


@_plain("repeated(item: T, times: number): list of T", "A list of the item, that many times.", "{0}, {1} times")
def repeated(item: Any, times: int) -> Items:
    return (item,) * min(times, COLLECTION_SIZE + 1)


@_plain(
    "position(item: T, items: list of T): optional number",
    "Where the item first stands, counting from 1.",
    "the place of {0} among {1}",
)
def position(item: Any, items: Items) -> int | None:
    return items.index(item) + 1 if item in items else None


@_plain(
    "starting_from(item: T, items: list of T): list of T",
    "The items as a ring, read from that one on.",
    "{1}, starting with {0}",
)
def starting_from(item: Any, items: Items) -> Items:
    start = items.index(item) if item in items else 0
    return items[start:] + items[:start]


for _signature, _description, _phrase in (
    ("roll(dice: number): list of number", "Rolls that many six-sided dice.", "a roll of {0} dice"),
    ("random(faces: list of T): T", "One item by chance: a die with those faces.", "a random one of {0}"),
    (
        "peek(deck: pile of T, amount: number): list of T",
        "The top pieces, top first. They stay, and nobody sees them.",
        "the top {1} of {0}",
    ),
):
    _declare(_signature, _description, _phrase, "chance")

for _signature, _description, _phrase in (
    (
        "distance(start: Zone, end: Zone): optional number",
        "The fewest steps between them; none with no route.",
        "the distance from {0} to {1}",
    ),
    (
        "steps_toward(start: Zone, end: Zone): list of Zone",
        "The first step of every shortest route.",
        "the first steps from {0} toward {1}",
    ),
    (
        "routes(start: Zone, end: Zone): list of list of Zone",
        "Every shortest route, each without its start.",
        "the shortest routes from {0} to {1}",
    ),
    (
        "ray(start: Zone, heading: Direction): list of Zone",
        "The zones in a straight line, nearest first.",
        "the zones in a line from {0} going {1}",
    ),
    (
        "rays(start: Zone): list of list of Zone",
        "Every straight line that leaves any cell of the zone.",
        "the straight lines from {0}",
    ),
    ("group(start: Zone): list of Zone", "The zone and all that can be reached from it.", "the zones connected to {0}"),
    (
        "groups(zones: list of Zone): list of list of Zone",
        "The zones, sorted into connected groups.",
        "the connected groups of {0}",
    ),
    (
        "shapes(zone: Zone, pattern: text): list of list of Zone",
        'Each way to lay a shape such as "XX/XX" over the zone.',
        "the ways to lay {1} over {0}",
    ),
    (
        "edges_between(start: Zone, end: Zone): list of Edge",
        "The edges that lead from one to the other.",
        "the borders between {0} and {1}",
    ),
):
    _declare(_signature, _description, _phrase, "board")
