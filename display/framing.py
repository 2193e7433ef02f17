"""Decides how much of a board to draw: the part of a large grid that is in use, or the tiles that have been laid."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from ..dsl.model.board import Cell, Geometry
from ..dsl.model.ruleset import Ruleset
from ..interpreter.views import ThingView, View

# The largest grid that is always drawn whole. It is a little more than a Go board.
_WHOLE = 400
_BESIDE = ((0, -1), (1, 0), (0, 1), (-1, 0))


def cropped(view: View, geometry: Geometry, options: Collection[str]) -> tuple[View, Geometry]:
    """What holds a piece, can be picked or looks unusual, with one cell of margin."""
    if geometry.style != "grid" or geometry.sorts or len(view.zones) <= _WHOLE:
        return view, geometry
    looks = [(each.symbol, each.colour, each.captions) for each in view.zones]
    [(usual, _)] = Counter(looks).most_common(1)
    used = {at for at, each in enumerate(view.zones) if each.pieces or each.name in options or looks[at] != usual}
    for edge, connection in zip(view.edges, geometry.connections, strict=True):
        used.update((connection.start, connection.end) if edge.symbol or edge.colour or edge.captions else ())
    if not used:
        return view, geometry
    columns, rows = (
        range(max(min(axis) - 1, 0), max(axis) + 2)
        for axis in zip(*(geometry.cells[at][0] for at in used), strict=True)
    )
    kept = [at for at, [(x, y)] in enumerate(geometry.cells) if x in columns and y in rows]
    if len(kept) == len(view.zones):
        return view, geometry
    part, edges = _part_of(geometry, kept, (columns.start, rows.start))
    note = f"The board is shown from {view.zones[kept[0]].name} to {view.zones[kept[-1]].name}."
    game = replace(view.game, captions=(note, *view.game.captions))
    zones = tuple(view.zones[at] for at in kept)
    return replace(view, game=game, zones=zones, edges=tuple(view.edges[at] for at in edges)), part


def _part_of(geometry: Geometry, kept: list[int], origin: Cell) -> tuple[Geometry, dict[int, int]]:
    """With the new number of each edge that is left."""
    moved = {cell: (cell[0] - origin[0], cell[1] - origin[1]) for at in kept for cell in geometry.cells[at]}
    part, edges = Geometry("grid", cells=[[each] for each in moved.values()], origin=origin), dict[int, int]()
    numbers = {at: number for number, at in enumerate(kept)}
    for edge, each in enumerate(geometry.connections):
        if each.start in numbers and each.end in numbers:
            edges[edge] = len(edges)
            part.connections.append(replace(each, start=numbers[each.start], end=numbers[each.end]))
    for (cell, heading), (to, edge) in geometry.steps.items():
        if cell in moved and to in moved:
            part.steps[moved[cell], heading] = moved[to], None if edge is None else edges[edge]
    return part, edges


def laid_out(ruleset: Ruleset, view: View, geometry: Geometry) -> tuple[View, Geometry]:
    """Pieces that are shown `at` a spot become the zones of a board, with an empty one beside each."""
    owners = (view.game, *view.players)
    laid = {each.at: each for owner in owners for pile in owner.piles.values() for each in pile if each.at}
    if not laid:
        return view, geometry
    record = next(each.text.arguments[0].type.present for each in ruleset.hints if each.role == "at")
    spots = sorted(
        {*laid, *((x + right, y + down) for x, y in laid for right, down in _BESIDE)}, key=lambda at: at[::-1]
    )
    zones: list[ThingView] = []
    for x, y in spots:
        tile = laid.get((x, y)) or ThingView("", "")
        symbol = tile.symbol or ("" if tile.face else tile.name[:1])
        zones.append(
            replace(tile, name=f"{record}({x}, {y})", symbol=symbol, captions=() if tile.face else tile.captions)
        )

    def without_them(owner: ThingView) -> ThingView:
        piles = {name: tuple(each for each in pile if not each.at) for name, pile in owner.piles.items()}
        return replace(owner, piles=piles)

    left, top = map(min, zip(*spots, strict=True))
    table = Geometry("table", cells=[[(x - left, y - top)] for x, y in spots], origin=(left, top))
    players = tuple(map(without_them, view.players))
    return replace(view, game=without_them(view.game), players=players, zones=tuple(zones)), table
