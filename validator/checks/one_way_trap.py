"""A one-way edge leads into a part of the board that has no way out, or out of one that has no way in.

On a board whose other edges nearly all go both ways, the arrow is usually a slip:

    edges:
      - hall -> cellar
"""

from __future__ import annotations

from collections.abc import Iterator

import networkx as nx

from ...dsl.diagnostics import Diagnostic
from ...interpreter.board import Board
from ..evidence.subject import Subject
from ..registry import check

_TWO_WAY_FOR_EACH = 5


@check("one-way-trap", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    components = subject.components
    edges, rows = components.geometry.connections, components.rows
    arrows = [(id, each) for id, each in enumerate(edges, components.kinds["Edge"].ids.start) if each.one_way]
    if len(arrows) == 1 and len(edges) > _TWO_WAY_FOR_EACH:
        [(id, edge)] = arrows
        if not nx.has_path(Board(components).graph, edge.end, edge.start):
            message = f"This is the only one-way edge, and nothing leads back to `{rows[edge.start].name}`."
            yield Diagnostic("one-way-trap", message, rows[id].span, "An edge that goes both ways is written `a - b`.")
