"""Some zones cannot be reached from the rest of the board by any edge, open or not.

A door or a gap is usually missing from the drawing. Here `cellar` is reported:

    +------+------+--------+
    | hall   yard | cellar |
    +------+------+--------+

A board with no edges at all is left alone, and so is a zone that an action puts its taker in by name, or that a
mission's description calls sealed, bricked up or the like.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

import networkx as nx

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.types import Kind
from ...dsl.wording import listed
from ..evidence.shortcuts import jumps
from ..evidence.subject import Subject
from ..registry import check

_SHOWN = 5
_SEALED = re.compile(
    r"(?i)\b(sealed|shuttered|scenery|collapsed|inaccessible|off.limits|(bricked|boarded|walled).(up|off|in)|no way in"
    r"|(cannot|can['’]t|never) be (entered|reached))\b"
)


@check("cut-off-zone", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    graph, rows = subject.game.engine.board.graph, subject.components.rows
    groups = sorted(map(sorted, nx.weakly_connected_components(graph)), key=len, reverse=True)
    # No edge joins cells to corners or sides, so each sort has a main group of its own.
    sorts: set[Kind] = set()
    for group in groups if subject.components.geometry.connections else ():
        if (sort := rows[group[0]].kind) not in sorts:
            sorts.add(sort)
            continue
        if not {end for _, end in jumps(subject)}.isdisjoint(group) or any(_is_scenery(subject, x) for x in group):
            continue
        names = [f"`{rows[zone].name}`" for zone in group[:_SHOWN]] + ["others"] * (len(group) > _SHOWN)
        message = f"{listed(names)} {'is' if len(group) == 1 else 'are'} cut off from the rest of the board."
        yield Diagnostic("cut-off-zone", message, rows[group[0]].span, "Add a door, a gap or an edge that leads there.")


def _is_scenery(subject: Subject, zone: int) -> bool:
    named = re.compile(rf"(?i)\b{re.escape(subject.components.rows[zone].name)}\b")
    return any(named.search(each) and _SEALED.search(each) for each in re.split(r"[.!?]\s", subject.ruleset.briefing))
