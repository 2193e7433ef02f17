"""Actions, abilities, modifiers, listeners, claims and scenarios."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, get_args

from .. import operators as ops
from ..sources import Span
from .code import Code, End, Expression, Lambda, Let, Local, Member, Message, Operation, Read, Routine, Statement
from .types import Field

NO_ID = -1


@dataclass(eq=False)
class Ability:
    """`holding` counts how many times a thing holds it. `holders` lists all that might.

    The lines of a phrase are an ability too, with NO_ID, that each row of the phrase holds.
    """

    name: str
    span: Span
    id: int
    owner: Local
    holding: Routine
    holders: Expression


@dataclass(eq=False)
class Clause(Code):
    """Something that a named rule or an ability does to a routine, under a condition."""

    rule: str
    ability: Ability | None
    # The routine's parameter that must be the ability's owner, from `for owner`.
    pinned: Local | None
    condition: Expression | None


# In the order that they apply.
ModifierLayer = Literal["set", "add", "subtract", "multiply", "least", "most", "allow", "forbid"]


@dataclass(eq=False)
class Modifier(Clause):
    layer: ModifierLayer
    amount: Expression | None
    overrides: list[str]
    reason: Message | None = None

    @property
    def order(self) -> tuple[int, str]:
        return get_args(ModifierLayer).index(self.layer), self.rule


@dataclass(eq=False)
class Listener(Clause):
    """`routine` takes the event's parameters, and then the ability's owner."""

    timing: Literal["before", "instead", "after"]
    priority: int
    routine: Routine
    seat: Expression | None


@dataclass(eq=False)
class Gate(Code):
    """Something that must hold before an action is offered."""

    name: str
    reason: Message
    waivers: list[Modifier]


@dataclass(eq=False)
class Requirement(Gate):
    condition: Expression


@dataclass(eq=False)
class Cost(Gate):
    """A number or counts. It is paid out of `purse`, or by `payment` (the game's `spend`), and then `transfer` runs."""

    amount: Local
    price: Expression
    budget: Expression
    purse: Read | Member | None
    payment: Expression | None
    # Takes the amount out of counts or of a map's entry, and hands it to whoever is paid.
    transfer: list[Statement] = field(default_factory=list[Statement])

    @property
    def account(self) -> tuple[Field | Local | None, list[Expression]]:
        """What holds the budget (None for the game's own), and the owner and keys that say which part of it."""
        place, keys = self.budget, list[Expression]()
        while isinstance(place, Operation):
            is_keyed = place.operator in (ops.LOOKUP, ops.OCCURRENCES)
            place, keys = place.operands[0], [*place.operands[1:], *keys] if is_keyed else keys
        if isinstance(place, Member):
            return place.field, [*filter(None, [place.subject]), *keys]
        return (place.local, keys) if isinstance(place, Read) else (None, [])


@dataclass(eq=False)
class Limit(Gate):
    times: Expression
    phase: Routine
    per: Expression


@dataclass(eq=False)
class Parameter(Code):
    local: Local
    domain: Expression
    stage: int


@dataclass(eq=False)
class Action:
    """`effect` takes `me`, the parameters, and the names given by `let` among the gates."""

    name: str
    span: Span
    id: int
    me: Local
    seat: Expression
    effect: Routine
    during: str | None = None
    is_any_time: bool = False
    ability: Ability | None = None
    parameters: list[Parameter] = field(default_factory=list[Parameter])
    gates: list[Gate | Let] = field(default_factory=list["Gate | Let"])
    prohibitions: list[Modifier] = field(default_factory=list[Modifier])


@dataclass(eq=False)
class Ending(Code):
    name: str
    condition: Expression
    end: End


def in_order_of_checking(endings: list[Ending]) -> list[Ending]:
    return sorted(endings, key=lambda each: ("lose", "win", "tie", "rank").index(each.end.verdict))


@dataclass(eq=False)
class Claim(Code):
    """An invariant, checked in play, or an expectation, checked by lint."""

    name: str
    condition: Expression
    reason: Message | None


@dataclass(eq=False)
class Objection(Code):
    """Against each of `items` that meets the condition; with none, against the setting or the game as a whole."""

    is_certain: bool
    setting: Field | None
    items: Expression | None
    item: Local
    condition: Expression | None
    reason: Message
    after_setup: bool


@dataclass(eq=False)
class Route(Code):
    """From each start there is a way to each goal. `keys` gives an edge's locks, and any key of a lock opens it."""

    starts: Expression
    goals: Expression
    edges: Lambda | None
    zones: Lambda | None
    keys: Lambda | None
    reason: Message | None
    # It is enough that each goal has a way from one of the starts.
    is_from_any: bool = False
    # To lack it is an error, and not a warning.
    is_needed: bool = True


@dataclass(eq=False)
class StatedCount:
    span: Span
    ids: frozenset[int]
    subject: str
    noun: str
    stated: int
    parts: list[tuple[str, int]]
    where: list[Span]


@dataclass(eq=False)
class Hint(Code):
    """How to show the things with these ids or, with none, the game as a whole: once, or for `each` of some things."""

    ids: range | None
    role: str
    local: Local
    condition: Expression | None
    text: Message
    each: Hint | None = None
    # It is shown to every seat, whatever secret it rests on.
    is_open: bool = False


@dataclass(eq=False)
class Guess(Code):
    """What a sample may put in a field that the seat cannot see."""

    choices: Lambda


@dataclass(eq=False)
class Style:
    """A way for bots to play: one strategy that stands alone, or all the others added up."""

    name: str
    has_preferences: bool = False
    has_judge: bool = False
    is_alone: bool = False

    @property
    def goes_by_instinct(self) -> bool:
        return not (self.has_preferences or self.has_judge or self.is_alone)


@dataclass(eq=False)
class Pursuit:
    """Both routines take a player: how much a step toward the condition is worth now, and how near it is."""

    style: int
    worth: Routine
    nearness: Routine


@dataclass(eq=False)
class Measure:
    """A number that `simulate` reads at the end of each game. Its routine takes a thing if it is one for each."""

    name: str
    routine: Routine


@dataclass(eq=False)
class ScenarioStep:
    """One line. Each routine takes the scenario's `let` names so far, and gives one operand."""

    verb: str
    span: Span
    operands: list[Routine] = field(default_factory=list[Routine])
    action: Action | None = None
    member: Field | None = None
    word: str = ""
    text: str = ""


@dataclass(eq=False)
class Scenario:
    title: str
    span: Span
    steps: list[ScenarioStep]
