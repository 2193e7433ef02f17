"""Short ways to make nodes."""

from collections.abc import Callable, Sequence

from ...dsl import operators as ops
from ...dsl.model.types import FLAG, NOTHING, NUMBER, Type
from ...dsl.operators import Operator
from .nodes import (
    OPAQUE,
    Apply,
    At,
    Block,
    Call,
    Callee,
    Const,
    For,
    Gather,
    Get,
    If,
    Label,
    Leave,
    Let,
    Load,
    Loop,
    Node,
    Origin,
    Region,
    Return,
    Seq,
    Set,
    Store,
    Var,
    Yield,
)

NOOP = Seq(NOTHING)
TRUE, FALSE, ZERO = Const(FLAG, True), Const(FLAG, False), Const(NUMBER, 0)


def number(value: int) -> Const:
    return Const(NUMBER, value)


def opaque(value: object) -> Const:
    return Const(OPAQUE, value)


def get(var: Var) -> Get:
    return Get(var.type, var)


def let(var: Var, value: Node) -> Let:
    return Let(NOTHING, var, (value,))


def assign(var: Var, value: Node) -> Set:
    return Set(NOTHING, var, (value,))


def apply(operator: Operator, type: Type, *operands: Node) -> Apply:
    return Apply(type, operator, operands)


def do(operator: Operator, *operands: Node) -> Apply:
    return Apply(NOTHING, operator, operands)


def test(operator: Operator, *operands: Node) -> Apply:
    return Apply(FLAG, operator, operands)


def load(region: Region, type: Type, index: Node = ZERO) -> Load:
    return Load(type, region, (index,))


def store(region: Region, value: Node, index: Node = ZERO) -> Store:
    return Store(NOTHING, region, (value, index))


def call(callee: Callee, *arguments: Node) -> Call:
    return Call(callee.result, callee, arguments)


def seq(*parts: Node) -> Node:
    flat = [each for part in parts for each in (part.parts if type(part) is Seq else (part,))]
    return (
        flat[0]
        if len(flat) == 1 and type(flat[0]) is not Let
        else Seq(parts[-1].type, None, (*flat,))
        if flat
        else NOOP
    )


def when(condition: Node, then: Node, otherwise: Node = NOOP) -> If:
    return If(NOTHING, None, (condition, then, otherwise))


def either(type: Type, condition: Node, then: Node, otherwise: Node) -> If:
    return If(type, None, (condition, then, otherwise))


def both(first: Node, second: Node) -> If:
    return either(FLAG, first, second, FALSE)


def negated(condition: Node) -> Node:
    return test(ops.NOT, condition)


def for_each(var: Var, items: Node, body: Node) -> For:
    return For(NOTHING, (var,), (items, body))


def forever(body: Node) -> Loop:
    return Loop(NOTHING, None, (body,))


def block(write: Callable[[Node], Node]) -> Block:
    """`write` is given the statement that leaves the block."""
    label = Label()
    return Block(NOTHING, label, (write(Leave(NOTHING, label)),))


def returning(value: Node = NOOP) -> Return:
    return Return(NOTHING, None, (value,))


def gather(type: Type, write: Callable[[Node], Node]) -> Gather:
    found = Var("found", type)
    return Gather(type, found, (write(get(found)),))


def yielding(found: Node, item: Node) -> Yield:
    return Yield(NOTHING, None, (found, item))


def at(origin: Origin, node: Node) -> Node:
    return node if type(node) in (Const, Get, At) or node is NOOP else At(node.type, origin, (node,))


def is_atom(node: Node) -> bool:
    """Whether it costs nothing, and is the same wherever it is written."""
    return type(node) is Const or (type(node) is Get and not node.detail.changes)


def held(value: Node, write: Callable[[Node], Node], name: str = "held") -> Node:
    """`write` may use the value as often as it likes."""
    if is_atom(value):
        return write(value)
    var = Var(name, value.type)
    return seq(let(var, value), write(get(var)))


def all_held(values: Sequence[Node], write: Callable[[list[Node]], Node]) -> Node:
    names = [each if is_atom(each) else get(Var("held", each.type)) for each in values]
    return seq(
        *(let(name.detail, each) for name, each in zip(names, values, strict=True) if name is not each), write(names)
    )
