"""Going through code, and making changed copies of it."""

from collections.abc import Callable, Iterable
from typing import Any

from .building import get
from .nodes import (
    At,
    Block,
    Const,
    Flood,
    For,
    Gather,
    Get,
    Label,
    Leave,
    Let,
    Node,
    Origin,
    Return,
    Set,
    Var,
)


def walk(root: Node) -> list[Node]:
    found, waiting = list[Node](), [root]
    while waiting:
        found.append(node := waiting.pop())
        if node.parts:
            waiting += node.parts[::-1]
    return found


def declared_by(node: Node) -> Iterable[Var]:
    sort = type(node)
    return (node.detail,) if sort is Let or sort is Gather else node.detail if sort is For or sort is Flood else ()


def free_variables(*roots: Node) -> list[Var]:
    """Those that the code uses and does not declare, in the order met."""
    used: dict[Var, None] = {}
    own: set[Var] = set()
    for root in roots:
        for node in walk(root):
            if type(node) is Get or type(node) is Set:
                used[node.detail] = None
            else:
                own.update(declared_by(node))
    return [each for each in used if each not in own]


def stands_alone(node: Node) -> bool:
    """Whether it changes no variable from outside, and jumps only within itself."""
    inside, outer = walk(node), set(free_variables(node))
    labels = {each.detail for each in inside if type(each) is Block}
    return not any(
        type(each) is Return
        or (type(each) is Set and each.detail in outer)
        or (type(each) is Leave and each.detail not in labels)
        for each in inside
    )


def rewritten(node: Node, change: Callable[[Node], Node], only_with: int = 0) -> Node:
    """From the leaves up. With `only_with`, what has none of those traits is left alone."""
    if only_with and not node.traits & only_with:
        return node
    return change(node.with_parts([rewritten(part, change, only_with) for part in node.parts]) if node.parts else node)


def copied(node: Node, given: dict[Var, Node], outer: Origin | None = None) -> Node:
    """With its own variables and labels, and atoms in place of those `given`. `outer` is where it is written into."""
    names: dict[Any, Any] = dict(given)

    def renamed(var: Var) -> Var:
        names[var] = get(Var(var.name, var.type, var.changes))
        return names[var].detail

    def copy(node: Node) -> Node:
        sort, detail = type(node), node.detail
        if sort is Const:
            return node
        if sort is Get:
            return names.get(detail, node)
        if sort is Let or sort is Gather:
            detail = renamed(detail)
        elif sort is For or sort is Flood:
            detail = tuple(map(renamed, detail))
        elif sort is Set and detail in names:
            detail = names[detail].detail
        elif sort is Block:
            detail = names[node.detail] = Label()
        elif sort is Leave:
            detail = names.get(detail, detail)
        elif sort is At and outer:
            detail = detail.inside(outer)
        return sort(node.type, detail, tuple([copy(part) for part in node.parts]))

    return copy(node)
