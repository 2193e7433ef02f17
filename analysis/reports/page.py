"""One HTML page with a simulation's tables, charts and heat maps. It loads nothing and runs nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from ...dsl.model.board import DIRECTIONS, Geometry
from ...dsl.sources import printable
from ...interpreter.game import Game
from ..simulation import Simulation
from ..tallies import Tally
from .statistics import Figures
from .tables import heading, overview, tables

_BARS, _MOST_MAPS, _MOST_ENDINGS = 24, 8, 12
_Segment = tuple[float, float, float, float]


@dataclass(frozen=True)
class _Zone:
    name: str
    cells: Sequence[tuple[int, int]]
    value: float
    heat: float


@dataclass(frozen=True)
class _Map:
    title: str
    unit: str
    zones: list[_Zone]
    geometry: Geometry

    @property
    def size(self) -> tuple[int, int]:
        cells = [cell for zone in self.zones for cell in zone.cells]
        return max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1

    @property
    def walls(self) -> list[_Segment]:
        if self.geometry.style != "map":
            return []
        sides = [(at, offset) for at, offset in enumerate(DIRECTIONS.values()) if 0 in offset]
        return [
            (
                x + (1 + dx - abs(dy)) / 2,
                y + (1 + dy - abs(dx)) / 2,
                x + (1 + dx + abs(dy)) / 2,
                y + (1 + dy + abs(dx)) / 2,
            )
            for zone in self.zones
            for x, y in zone.cells
            for at, (dx, dy) in sides
            if ((x, y), at) not in self.geometry.steps
        ]

    @property
    def paths(self) -> list[_Segment]:
        connections = self.geometry.connections if self.geometry.style == "graph" and self.geometry.drawable else ()
        return [(*self.zones[each.start].cells[0], *self.zones[each.end].cells[0]) for each in connections]


def _maps(game: Game, tally: Tally) -> list[_Map]:
    geometry, rows = game.ruleset.components.geometry, game.ruleset.components.rows
    # Zones that have no position are laid out in rows.
    places = geometry.cells if geometry.drawable else [[(at % 6, at // 6)] for at in range(len(geometry.cells))]
    if geometry.outlines:
        # Each hex, corner and side is a square at about its middle.
        middles = [[2 * sum(axis) // len(axis) for axis in zip(*each, strict=True)] for each in geometry.outlines]
        squeeze, (left, top) = 2 if geometry.style == "hexes" else 1, map(min, zip(*middles, strict=True))
        places = [[(x - left, (y - top) // squeeze)] for x, y in middles]

    def heat_map(title: str, unit: str, counts: Mapping[int, int], per: int) -> _Map:
        most = max(counts.values())
        zones = [
            _Zone(rows[at].name, cells, counts.get(at, 0) / per, counts.get(at, 0) / most)
            for at, cells in enumerate(places)
        ]
        return _Map(title, unit, zones, geometry)

    by_kind: dict[str, dict[int, int]] = {}
    for (kind, zone), times in sorted(tally.standing.items()):
        by_kind.setdefault(kind, {})[zone] = times
    # Pieces that never move or leave make a dull map.
    moving = [kind for kind, counts in by_kind.items() if any(each % tally.glances for each in counts.values())]
    kinds = sorted(moving, key=lambda kind: -len(by_kind[kind]))
    maps = [heat_map("Zones picked", "times a game", tally.picked, tally.games)] if tally.picked else []
    return maps + [
        heat_map(kind, "pieces there on average", by_kind[kind], tally.glances) for kind in kinds[:_MOST_MAPS]
    ]


def _histogram(lengths: Counter[int], low: int, high: int) -> list[tuple[str, int, float]]:
    """Each bar's range, its games, and its height from 0 to 1."""
    width = -(-(high - low + 1) // _BARS)
    bars = Counter[int]()
    for length, games in lengths.items():
        bars[(length - low) // width] += games
    starts = range(low, high + 1, width)
    labels = [f"{start}" if width == 1 else f"{start} to {start + width - 1}" for start in starts]
    return [(label, bars[at], bars[at] / max(bars.values())) for at, label in enumerate(labels)]


def as_html(simulation: Simulation, summary: Figures, command: str, link: str = "") -> str:
    """With a seed, `command` plays one game of the first set-up, and `link` leads to it."""
    lengths = [length for tally in simulation.tallies for length in tally.lengths]
    low, high = min(lengths, default=0), max(lengths, default=0)
    setups = [
        {
            "label": figures["setup"],
            "bars": tally.lengths and _histogram(tally.lengths, low, high),
            "maps": _maps(game, tally),
        }
        for figures, game, tally in zip(summary["setups"], simulation.job.games, simulation.tallies, strict=True)
    ]
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
    )
    page = environment.from_string(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return printable(
        page.render(
            title=heading(summary),
            overview=overview(summary),
            caveats=summary["caveats"],
            tables=tables(summary),
            setups=setups,
            low=low,
            high=high,
            command=command,
            link=link,
            typical=summary["explanation"]["endings"][:_MOST_ENDINGS],
        )
    )
