"""Which pieces of the IR are cheap, and safe to work out even where they would not be asked for."""

from typing import Any

from ...dsl import operators as ops
from ..ir import primitives as does
from ..ir.building import both
from ..ir.nodes import EFFECTS, Apply, At, Block, Const, For, Get, If, Leave, Load, Node, Return, Seq, Set, Var
from ..ir.rewriting import free_variables, walk
from .kinds import of_type

_TESTS = (ops.NOT, ops.EXISTS, ops.MISSING, does.BETWEEN, does.NONZERO, does.PLUS, does.MINUS)
_LARGEST, _FEW = 24, 8


def bare(node: Node) -> Node:
    return bare(node.parts[0]) if type(node) is At else node


def is_harmless(node: Node) -> bool:
    """It reads only the store and tables, at places near those that are real, and follows no reference."""
    node = bare(node)
    sort, parts = type(node), node.parts
    if sort is Const or sort is Get:
        return True
    if node.size > _LARGEST:
        return False
    if sort is Load or node.applies(does.PLAIN_MOVE):
        return _is_an_id(parts[-1])
    if node.applies(ops.PART):
        return type(parts[0].detail) is tuple and type(parts[0]) is Const and _is_an_id(parts[1])
    if members_by_id(node):
        return is_harmless(parts[0]) and is_harmless(parts[1])
    if node.applies(ops.ANY, ops.COUNT):
        # What lies at a real place is always a list.
        return type(bare(parts[0])) is Load and bare(parts[0]).detail.base == 0 and _is_a_place(bare(parts[0]).parts[0])
    is_plain = node.applies(*ops.COMPARISONS) and all(of_type(each.type).form in ("int", "word") for each in parts)
    is_simple = (sort is If and len(parts) == 3) or (sort is Apply and node.detail in _TESTS) or is_plain
    return is_simple and all(map(is_harmless, parts))


def members_by_id(node: Node) -> list[tuple[int, ...]]:
    """The printed lists, if this asks whether a thing is in the one of some owner, and they span less than a word."""
    lists = bare(node.parts[0]) if node.applies(ops.CONTAINS) and node.parts[1].type.present.form == "thing" else node
    if lists is node or not lists.applies(ops.PART) or type(lists.parts[0]) is not Const:
        return []
    table: Any = lists.parts[0].detail
    rows: list[Any] = [each or () for each in table] if isinstance(table, tuple) else []  # pyright: ignore
    ids = [each for row in rows for each in row]
    return rows if ids and None not in ids and max(ids) - min(ids) < 62 else []


def _is_an_id(node: Node) -> bool:
    return type(node) is Const or (type(node) is Get and node.type.form in ("thing", "row", "pile"))


def _is_a_place(node: Node) -> bool:
    return _is_an_id(node) and node.type.is_thing("Zone")


def simple_test(node: Node) -> tuple[Node, Node] | None:
    """Its test and its branch, if it is an `if` with no `else` whose test is harmless."""
    parts = bare(node).parts
    is_simple = type(bare(node)) is If and len(parts) == 3 and not parts[2].has(EFFECTS) and is_harmless(parts[0])
    return (parts[0], bare(parts[1])) if is_simple else None


def whole_test(node: Node) -> tuple[Node, Node] | None:
    """The same, with any such `if` that is all of its branch."""
    if (found := simple_test(node)) and (inner := whole_test(found[1])):
        return both(found[0], inner[0]), inner[1]
    return found


def steady_test(body: Node) -> tuple[Node, Node] | None:
    """The same of a loop's body, if no round can change what a later one tests, or end the loop."""
    found = simple_test(body)
    if (
        not found
        or is_one_more(found[1])
        or body.has(ops.CHANGES)
        or any(each.changes for each in free_variables(found[0]))
    ):
        return None
    inside = walk(body)
    own = {each.detail for each in inside if type(each) is Block}
    leaves = any(type(each) is Return or (type(each) is Leave and each.detail not in own) for each in inside)
    return None if leaves else found


def run_counted(block: Node) -> tuple[Node, Node, Var] | None:
    """The loop, its test and its count, if all that a block does is to count zones until one fails a simple test."""
    loop = bare(block.parts[0])
    if type(loop) is not For or len(loop.detail) > 1 or not loop.detail[0].type.is_thing("Zone"):
        return None
    if type(choice := bare(loop.parts[1])) is not If or len(choice.parts) != 3:
        return None
    test, then, otherwise = map(bare, choice.parts)
    is_a_run = is_one_more(then) and type(otherwise) is Leave and otherwise.detail is block.detail
    return (loop, test, then.detail) if is_a_run and is_harmless(test) else None


def short_search(block: Node) -> tuple[Node, Node, Var] | None:
    """The loop, its test and its flag, if all that a block does is to tell whether any of a few fixed things passes."""
    loop = bare(block.parts[0])
    if type(loop) is not For or type(loop.parts[0]) is not Const or len(loop.detail) > 1:
        return None
    if not (0 < len(loop.parts[0].detail) <= _FEW and (found := simple_test(loop.parts[1]))):
        return None
    test, then = found
    if list(map(type, then.parts)) != [Set, Leave] or type(then) is not Seq or then.parts[1].detail is not block.detail:
        return None
    flag, value = then.parts[0].detail, then.parts[0].parts[0]
    return (loop, test, flag) if value.detail is True and flag.type.form == "flag" else None


def is_one_more(node: Node) -> bool:
    if type(node) is not Set or not node.parts[0].applies(does.PLUS):
        return False
    count, step = node.parts[0].parts
    return count.detail is node.detail and type(step) is Const and step.detail == 1
