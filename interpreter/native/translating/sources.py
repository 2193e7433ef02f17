"""The syntax of a Python function, and what translating it needs to know first."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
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
    straight = [name for each in statements if isinstance(each, ast.Assign) for name in _bound_in(*each.targets)]
    bound = Counter(_bound_in(*statements))
    given = {each.arg for each in node.args.args}
    variables = (name for name, times in bound.items() if times + (name in given) > 1 and times > straight.count(name))
    nodes = [each for statement in statements for each in ast.walk(statement)]
    loops = sum(isinstance(each, ast.For | ast.While | ast.comprehension) for each in nodes)
    size = sum(isinstance(each, ast.expr | ast.stmt) for each in nodes) + _SIZE_OF_A_LOOP * loops
    return Source(statements, frozenset(variables), size)


def _bound_in(*nodes: ast.AST) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.comprehension):
            yield from _bound_in(node.iter, *node.ifs)
        else:
            yield from _bound_in(*ast.iter_child_nodes(node))


@cache
def parsed(text: str) -> Sequence[ast.stmt]:
    return ast.parse(text).body
