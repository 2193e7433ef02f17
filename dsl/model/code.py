"""Typed expressions and statements."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Literal, cast

from .. import operators as ops
from ..operators import Operator
from ..sources import Span
from .types import NOTHING, Field, Kind, Type


@dataclass(eq=False)
class Local:
    name: str
    type: Type
    span: Span
    changeable: bool = False


@dataclass(eq=False)
class Routine:
    """Anything that is called: a value, procedure, phase, an action's effect, a listener."""

    name: str
    role: Literal["value", "procedure", "phase", "action", "listener", "ability", "scenario", "strategy"]
    span: Span
    parameters: list[Local] = field(default_factory=list[Local])
    result: Type = NOTHING
    body: list[Statement] = field(default_factory=list["Statement"])

    def __repr__(self) -> str:
        return self.name


_SORTS_OF_CODE = {"Code"}


@dataclass(eq=False)
class Code:
    span: Span

    def __init_subclass__(cls) -> None:
        _SORTS_OF_CODE.add(cls.__name__)

    def children(self) -> list[Code]:
        found: list[Code] = []
        for name in _nesting_fields(type(self)):
            value = getattr(self, name)
            if type(value) is list:
                found += cast("list[Code]", value)
            elif value is not None:
                found.append(value)
        return found


@cache
def _nesting_fields(sort: type[Code]) -> list[str]:
    return [each.name for each in fields(sort) if not _SORTS_OF_CODE.isdisjoint(re.findall(r"\w+", str(each.type)))]


def walk(roots: Iterable[Code | None]) -> Iterator[Code]:
    waiting: list[Any] = [root for root in roots if root is not None][::-1]
    while waiting:
        code = waiting.pop()
        yield code
        # The commonest sorts come first, since lint walks the whole model many times.
        sort: type = code.__class__
        if sort is Read or sort is Constant:
            continue
        if sort is Operation:
            waiting += code.operands[::-1]
        elif sort is Member:
            waiting += (code.subject,) if code.subject else ()
        elif sort is Call:
            waiting += code.arguments[::-1]
        else:
            waiting += code.children()[::-1]


def by_sort(code: Iterable[Code]) -> defaultdict[type[Code], list[Any]]:
    found: defaultdict[type[Code], list[Any]] = defaultdict(list)
    for each in code:
        found[type(each)].append(each)
    return found


@dataclass(eq=False)
class Expression(Code):
    type: Type

    @property
    def quoted(self) -> str:
        """How a message refers to it."""
        text = " ".join(self.span.text.split())
        return f"`{text}`" if len(text) <= 60 else "This"


@dataclass(eq=False)
class Constant(Expression):
    value: Any


@dataclass(eq=False)
class Read(Expression):
    local: Local


@dataclass(eq=False)
class Member(Expression):
    field: Field
    subject: Expression | None


@dataclass(eq=False)
class Operation(Expression):
    operator: Operator
    operands: list[Expression]

    def children(self) -> list[Code]:
        return [*self.operands]


def is_chance(code: Code) -> bool:
    return isinstance(code, Operation) and code.operator.has(ops.CHANCE)


def needs_a_guard(code: Code) -> bool:
    """Whether it is of the sort that an author puts after `x is not none and`, or after `n > 0 and`."""
    unsafe = (ops.PRESENT, ops.DIVIDE, ops.DIVIDE_UP, ops.MODULO, ops.RANGE)
    return isinstance(code, Operation) and code.operator in unsafe


@dataclass(eq=False)
class Call(Expression):
    routine: Routine
    arguments: list[Expression]


@dataclass(eq=False)
class Everything(Expression):
    """The things of a kind or, given `row`, the copies of that row."""

    kind: Kind
    row: Expression | None = None
    scope: Literal["play", "spare", "all"] = "play"


def reads_state(code: Code) -> bool:
    if isinstance(code, Member):
        return code.field.role == "tracked"
    if isinstance(code, Everything):
        return code.kind.is_piece and code.scope != "all"
    return isinstance(code, Operation) and code.operator.has(ops.READS)


@dataclass(eq=False)
class IsKind(Expression):
    subject: Expression
    kind: Kind


@dataclass(eq=False)
class Lambda(Code):
    """An expression about one item at a time."""

    local: Local
    body: Expression


@dataclass(eq=False)
class Query(Expression):
    operator: Operator
    source: Expression
    test: Lambda
    # Something that the test reads and that is the same for every item, so it is worked out once.
    given: Let | None = None


@dataclass(eq=False)
class BoardQuery(Expression):
    operator: Operator
    operands: list[Expression]
    edges: Lambda | None = None
    zones: Lambda | None = None


@dataclass(eq=False)
class Slot:
    """A place in a message. With a noun, the number is followed by the right form of it."""

    type: Type
    singular: str = ""
    plural: str = ""


@dataclass(eq=False)
class Message(Code):
    parts: list[str | Slot]
    arguments: list[Expression]


def composed(span: Span, *pieces: str | Expression) -> Message:
    """A message that the language words itself."""
    parts = [each if isinstance(each, str) else Slot(each.type) for each in pieces]
    return Message(span, parts, [each for each in pieces if isinstance(each, Expression)])


@dataclass(eq=False)
class Statement(Code):
    pass


@dataclass(eq=False)
class Let(Statement):
    local: Local
    value: Expression


@dataclass(eq=False)
class Assign(Statement):
    target: Read | Member
    value: Expression


@dataclass(eq=False)
class Do(Statement):
    value: Expression


@dataclass(eq=False)
class Effect(Statement):
    """A change to the pieces or abilities: put, remove, swap, shuffle, reveal, grant, revoke."""

    operator: Operator
    operands: list[Expression]


@dataclass(eq=False)
class Grant(Statement):
    ability: Expression
    owners: Expression
    source: Expression | None
    phase: Routine | None
    at_end: bool
    actor: Expression | None


@dataclass(eq=False)
class Say(Statement):
    message: Message
    audience: Expression | None = None
    # It gives a secret away on purpose.
    is_open: bool = False


@dataclass(eq=False)
class If(Statement):
    condition: Expression
    then: list[Statement]
    otherwise: list[Statement]

    def chain(self) -> list[If]:
        """This and each `else if` after it. A table may have hundreds, which is too deep to follow by recursion."""
        arms: list[If] = [self]
        while len(rest := arms[-1].otherwise) == 1 and isinstance(rest[0], If):
            arms.append(rest[0])
        return arms


@dataclass(eq=False)
class ForEach(Statement):
    local: Local
    source: Expression
    body: list[Statement]


@dataclass(eq=False)
class Repeat(Statement):
    """With no `condition` it goes on for ever."""

    condition: Expression | None
    body: list[Statement]


@dataclass(eq=False)
class Step(Statement):
    name: str
    body: list[Statement]


@dataclass(eq=False)
class Return(Statement):
    value: Expression | None = None
    cancels: bool = False


@dataclass(eq=False)
class End(Statement):
    """`winners` is a list of players. For `rank`, `keys` give what counts, best first."""

    verdict: Literal["win", "lose", "tie", "rank"]
    reason: Message | None
    winners: Expression | None = None
    keys: list[Lambda] = field(default_factory=list[Lambda])
    lowest_first: list[bool] = field(default_factory=list[bool])

    @property
    def is_for_everyone(self) -> bool:
        return self.winners is None or isinstance(self.winners, Everything)


@dataclass(eq=False)
class Choose(Statement):
    """`seat` is the player who decides; a sealed choice is made by `each` of the `choosers`."""

    form: Literal["one", "maybe", "confirm", "some", "arrange", "share", "sealed"]
    seat: Expression
    local: Local
    prompt: Message
    candidates: Expression
    least: Expression | None = None
    most: Expression | None = None
    # A subset's `such that`, or the most that each can be given of a share.
    test: Lambda | None = None
    each: Local | None = None
    choosers: Expression | None = None
    chosen: list[Statement] = field(default_factory=list[Statement])
    otherwise: list[Statement] | None = None
    # The names that a strategy can use about it.
    in_reach: tuple[Local, ...] = ()

    @property
    def is_stepwise(self) -> bool:
        return self.form in ("some", "arrange", "share")


@dataclass(eq=False)
class TakeAction(Statement):
    """`otherwise` runs if no action is taken."""

    actor: Expression
    seat: Expression
    actions: list[str]
    otherwise: list[Statement] | None = None
    # Those of the actions that can be taken at any time. After one, the actor is asked again.
    free: list[str] = field(default_factory=list[str])
    may_decline: bool = False
    prompt: Message | None = None
    # What comes first: the others' chance to act at any time.
    window: list[Statement] = field(default_factory=list[Statement])
    taken: list[Statement] = field(default_factory=list[Statement])
