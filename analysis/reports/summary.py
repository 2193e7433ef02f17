"""Turns tallies into figures. This is the JSON, and every other format is made from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from typing import Any

from ...interpreter.game import Game
from ..endings import Ending
from ..simulation import Simulation
from ..tallies import Fault, Tally

Figures = dict[str, Any]
_Z = 1.959964


def wilson(wins: int, games: int) -> list[float] | None:
    """Wilson's 95% interval, which stays sound near 0% and 100%."""
    if not games:
        return None
    middle, half = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return [_rounded(max(0, min(1, (middle + sign * half) / (games + _Z**2)))) for sign in (-1, 1)]


def paired_change(gained: int, lost: int, pairs: int) -> Figures | None:
    """With Bonett and Price's 95% interval for paired proportions."""
    if not pairs:
        return None
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    half = _Z * sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    interval = [_rounded(max(-1, min(1, up - down + sign * half))) for sign in (-1, 1)]
    return {"change": _rounded((gained - lost) / pairs), "interval": interval}


def _rounded(number: float) -> float:
    return round(float(number), 6)


def spread(counts: Counter[int]) -> Figures | None:
    if not counts:
        return None
    values, total = sorted(counts), counts.total()
    ranks = list(accumulate(counts[each] for each in values))

    def at(rank: int) -> int:
        return next(value for value, reached in zip(values, ranks, strict=True) if reached > rank)

    mean = _rounded(sum(value * times for value, times in counts.items()) / total)
    return {"mean": mean, "median": (at((total - 1) // 2) + at(total // 2)) / 2, "min": values[0], "max": values[-1]}


def summarise(simulation: Simulation, labels: Sequence[str]) -> Figures:
    """The first set-up's figures stand at the top. `setups` has them all."""
    job, ruleset = simulation.job, simulation.job.games[0].ruleset
    setups = [
        {"setup": label, **_figures(game, tally)}
        for label, game, tally in zip(labels, job.games, simulation.tallies, strict=True)
    ]
    head = {
        "title": ruleset.title,
        "mission_title": ruleset.mission_title or None,
        "player_names": job.games[0].player_names,
        "seats": list(job.seats),
        "seed": simulation.seeds.start,
        "interrupted": simulation.done < len(simulation.seeds),
    }
    return head | setups[0] | {"setups": setups}


def _figures(game: Game, tally: Tally) -> Figures:
    seats, finished, components = range(game.players), tally.finished, game.ruleset.components
    paths = {source.name: source.shown for source in game.ruleset.sources}
    used = {components.rows[each].kind for each in (*tally.played, *tally.chosen)}
    pieces = [row for row in components.kinds["Piece"].all_rows if row.kind in used and row.copies]
    measures: dict[tuple[str, int | None], Counter[int]] = {}
    for (name, seat, value), times in tally.measures.items():
        measures.setdefault((name, seat), Counter())[value] = times

    def occurrences(rule: Ending | Fault, games: int) -> Figures:
        file = paths.get(rule.source, rule.source)
        return {"file": file, "line": rule.line, "games": games, "seed": tally.examples[rule][0]}

    return {
        "games": tally.games,
        "finished": finished,
        "errors": tally.faults.total(),
        "truncated": tally.truncated,
        "decisions": tally.decisions,
        "idle_seats": [seat for seat in seats if tally.decisions and not tally.decided[seat]],
        "win_rate": [tally.wins(seat) / finished if finished else None for seat in seats],
        "win_interval": [wilson(tally.wins(seat), finished) for seat in seats],
        "win_change": [paired_change(tally.swings[seat, 1], tally.swings[seat, -1], tally.paired) for seat in seats],
        "ties": sum(times for (_, tied), times in tally.results.items() if tied),
        "lost_by_all": tally.results[(), False],
        "length": spread(tally.lengths),
        "endings": [
            {"reason": ending.reason, **occurrences(ending, times)}
            for ending, times in sorted(tally.endings.items(), key=lambda each: (-each[1], each[0]))
        ],
        "faults": [
            {"code": fault.code, "message": tally.examples[fault][1], **occurrences(fault, times)}
            for fault, times in sorted(tally.faults.items())
        ],
        "truncated_seed": tally.examples[None][0] if tally.truncated else None,
        "actions": {name: tally.actions[name] for name in game.ruleset.actions},
        "pieces": [
            {"name": row.name, "kind": row.kind.name, "played": tally.played[row.id], "chosen": tally.chosen[row.id]}
            for row in pieces
        ],
        "measures": [
            {"name": measure.name, "seat": seat, **(spread(measures[measure.name, seat]) or {})}
            for measure in game.ruleset.measures
            for seat in (None, *seats)
            if (measure.name, seat) in measures
        ],
    }
