"""The syntax of a Python function, and what translating it needs to know first."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

_SIZE_OF_A_LOOP = 45


@dataclass(frozen=True)
class Source:
    statements: Sequence[ast.stmt]
    # Names that a branch or a loop gives another value. Any other can stand for what it is bound to.
    variables: frozenset[str]
    # In nodes. One with a loop counts for more, since a call costs little beside that.
    size: int


@cache
def _functions_in(path: str) -> dict[int, ast.FunctionDef]:
    tree = ast.parse(Path(path).read_bytes())
    inside = [each for node in tree.body for each in (node.body if isinstance(node, ast.ClassDef) else [node])]
    functions = (each for each in inside if isinstance(each, ast.FunctionDef))
    return {min(node.lineno for node in (each, *each.decorator_list)): each for each in functions}


@cache
def source_of(function: Any) -> Source:
    code = function.__code__
    node = _functions_in(code.co_filename)[code.co_firstlineno]
    statements = node.body[1:] if ast.get_docstring(node) else node.body
    assigned = (target for each in statements if isinstance(each, ast.Assign) for target in each.targets)
    straight, nodes = _bound_in(_parts(*assigned)), _parts(*statements)
    bound = Counter(_bound_in(nodes))
    given = {each.arg for each in node.args.args}
    variables = (name for name, times in bound.items() if times + (name in given) > 1 and times > straight.count(name))
    loops = sum(isinstance(each, ast.For | ast.While | ast.comprehension) for each in nodes)
    size = sum(isinstance(each, ast.expr | ast.stmt) for each in nodes) + _SIZE_OF_A_LOOP * loops
    return Source(statements, frozenset(variables), size)


def _parts(*roots: ast.AST) -> list[ast.AST]:
    found = list(roots)
    for node in found:
        if type(node) is not ast.Name and type(node) is not ast.Constant:
            found += ast.iter_child_nodes(node)
    return found


def _bound_in(nodes: list[ast.AST]) -> list[str]:
    """A comprehension's names are its own."""
    own = _parts(*(each.target for each in nodes if type(each) is ast.comprehension))
    return [each.id for each in nodes if type(each) is ast.Name and type(each.ctx) is ast.Store and each not in own]


@cache
def parsed(text: str) -> Sequence[ast.stmt]:
    return ast.parse(text).body
