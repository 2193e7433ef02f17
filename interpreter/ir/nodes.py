"""The nodes of the IR. Every node has a type, and any node may stand inside another.

A node is never changed once made. Its `traits` are those of all that it contains, so a pass can tell at a glance
whether it may be moved or dropped.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from ...dsl import operators as ops
from ...dsl.model.types import Field, Record, Type, list_of
from ...dsl.operators import Operator
from ...dsl.sources import BUILT_IN, Span

# Traits beyond those of operators. SETS is a change that no rule can read from the store: a variable, the log, a count.
SETS, JUMPS, WAITS = 512, 1024, 2048
# What forbids dropping a node whose value is not wanted.
EFFECTS = ops.CHANGES | ops.CHANCE | ops.FAILS | SETS | JUMPS | WAITS


def tuple_of(*types: Type) -> Type:
    members = {str(index): Field(str(index), BUILT_IN, type) for index, type in enumerate(types)}
    return Type("record", Record("", BUILT_IN, members))


# Values that only primitives look inside.
MOVE, OPAQUE = (Type("record", Record(name, BUILT_IN)) for name in ("Move", "Opaque"))
MOVES = list_of(MOVE)


@dataclass(frozen=True)
class Origin:
    """Where code came from. `callers` are the rules that it was written into, innermost first."""

    span: Span
    rule: str
    callers: tuple[tuple[str, Span], ...] = ()
    # The innermost loop around it that might never end.
    loop: Origin | None = None

    def at(self, span: Span) -> Origin:
        return Origin(span, self.rule, self.callers, self.loop)

    def inside(self, outer: Origin) -> Origin:
        """This place, as reached from `outer`."""
        callers = (*self.callers, (outer.rule, outer.span), *outer.callers)
        return Origin(self.span, self.rule, callers, self.loop.inside(outer) if self.loop else outer.loop)


@dataclass(eq=False, slots=True)
class Var:
    """One `Let`, loop or parameter declares it. Only one that `changes` can be `Set`."""

    name: str
    type: Type
    changes: bool = False


@dataclass(eq=False, slots=True)
class Label:
    pass


@dataclass(frozen=True, eq=False)
class Region:
    """A block of the store. Slot `base + index` belongs to the thing with that id."""

    name: str
    base: int
    # Whether moving pieces changes it.
    is_of_pieces: bool = False

    @property
    def is_contents(self) -> bool:
        return self.is_of_pieces and self.name == "contents"


@dataclass(frozen=True, eq=False)
class Callee:
    """What a caller knows of a function."""

    number: int
    name: str
    result: Type
    traits: int
    is_recursive: bool = False

    @property
    def waits(self) -> bool:
        return bool(self.traits & WAITS)


@dataclass(eq=False)
class Point:
    """A place to resume, with the variables that its frame saves. From `again`, its decision is asked afresh."""

    number: int
    function: int
    saved: list[Var]
    origin: Origin
    again: int | None = None


class Node:
    __slots__ = ("detail", "parts", "size", "traits", "type")
    own_traits = 0

    def __init__(self, type: Type, detail: Any = None, parts: tuple[Node, ...] = ()) -> None:
        traits, size = self._traits_of(detail), 1
        for part in parts:
            traits |= part.traits
            size += part.size
        self.type, self.detail, self.parts, self.traits, self.size = type, detail, parts, traits, size

    def _traits_of(self, detail: Any) -> int:
        return self.own_traits

    def has(self, traits: int) -> bool:
        return bool(self.traits & traits)

    def with_parts(self, parts: Sequence[Node]) -> Self:
        parts = tuple(parts)
        return self if parts == self.parts else type(self)(self.type, self.detail, parts)

    def applies(self, *operators: Operator) -> bool:
        return type(self) is Apply and self.detail in operators

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.type, self.detail, self.parts)


class Const(Node):
    """`detail` is the value: a number, an id, a text, a table, or a part of the model."""

    __slots__ = ()


class Get(Node):
    """The variable `detail`."""

    __slots__ = ()


class Let(Node):
    """Declares the variable `detail` for the rest of the `Seq` that it stands in. Parts: its value."""

    __slots__ = ()
    own_traits = SETS


class Set(Node):
    """Changes the variable `detail`. Parts: its value."""

    __slots__ = ()
    own_traits = SETS


class Apply(Node):
    """The operator or primitive `detail`. Parts: its operands, worked out in order."""

    __slots__ = ()

    def _traits_of(self, detail: Operator) -> int:
        return detail.traits


class Load(Node):
    """A slot of the region `detail`. Parts: the index."""

    __slots__ = ()
    own_traits = ops.READS


class Store(Node):
    """Writes a slot of the region `detail`. Parts: the value, then the index."""

    __slots__ = ()
    own_traits = ops.CHANGES


class Call(Node):
    """The function of the callee `detail`. One that waits is a whole statement, or the value of a `Let`."""

    __slots__ = ()

    def _traits_of(self, detail: Callee) -> int:
        return detail.traits


class Seq(Node):
    """Its parts in turn. Its value is the last one's."""

    __slots__ = ()


class If(Node):
    """Parts: a condition and its branch, as many times as needed, and then the branch for when none holds."""

    __slots__ = ()

    @property
    def arms(self) -> list[tuple[Node, Node]]:
        return list(zip(self.parts[:-1:2], self.parts[1::2], strict=True))


class For(Node):
    """Parts: the items, then the body. `detail` is the variables: one for the item, or one for each of its parts."""

    __slots__ = ()


class Loop(Node):
    """Its one part, again and again, until something leaves."""

    __slots__ = ()
    own_traits = ops.FAILS


class Block(Node):
    """Its one part, from which a `Leave` with the label `detail` comes out."""

    __slots__ = ()


class Leave(Node):
    __slots__ = ()
    own_traits = JUMPS


class Return(Node):
    __slots__ = ()
    own_traits = JUMPS


class Gather(Node):
    """The list of all that its one part yields to the variable `detail`."""

    __slots__ = ()


class Yield(Node):
    """Parts: a `Gather`'s variable, or a parameter that was given one; then the item."""

    __slots__ = ()
    own_traits = SETS


class At(Node):
    """Its one part, which came from the origin `detail`."""

    __slots__ = ()


class Look(Node):
    """Its one part, during which the store does not change."""

    __slots__ = ()


class Flood(Node):
    """The zones that can be reached. Parts: the start, an edge's test, a zone's test. `detail` is their variables."""

    __slots__ = ()


class Checkpoint(Node):
    """Its one part works out a decision's options and holds its `Ask`. The decision can be asked afresh from here."""

    __slots__ = ()
    own_traits = WAITS


class Ask(Node):
    """Waits for the move that a seat picks. It is the value of a `Let` or a `Set`."""

    __slots__ = ()
    own_traits = WAITS


class Suspend(Node):
    """Saves the frame of the point `detail`, and returns to wait. Only the pausing pass makes these, and `Restore`."""

    __slots__ = ()
    own_traits = JUMPS


class Restore(Node):
    """Sets the variables that the frame of the point `detail` saved."""

    __slots__ = ()
    own_traits = SETS


@dataclass(eq=False)
class Function:
    callee: Callee
    parameters: list[Var]
    body: Node
    origin: Origin
    # Whether it is one of the author's values, so that the same arguments and store give the same result.
    is_value: bool = False
    # Once paused: the variables for the point to go on from, and for the answer that it is given.
    resumption: list[Var] = field(default_factory=list[Var])
