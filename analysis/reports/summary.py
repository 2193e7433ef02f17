"""Turns tallies into figures. This is the JSON, and every other format is made from it."""

from __future__ import annotations

from collections.abc import Sequence

from ...dsl.diagnostics import Diagnostic
from ...interpreter.game import Game
from ..endings import Ending
from ..simulation import Simulation
from ..tallies import Fault, Tally
from .caveats import caveats
from .explaining import explanation, is_team, measure_figures
from .statistics import Figures, paired_change, spread, wilson


def summarise(simulation: Simulation, labels: Sequence[str], mistakes: Sequence[Diagnostic] = ()) -> Figures:
    """The first set-up's figures stand at the top. `setups` has them all. `mistakes` are lint's errors."""
    job, ruleset = simulation.job, simulation.job.games[0].ruleset
    setups = [
        {
            "setup": label,
            **_figures(game, tally),
            "explanation": explanation(game, job.seats, tally) if job.explains else None,
        }
        for label, game, tally in zip(labels, job.games, simulation.tallies, strict=True)
    ]
    head = {
        "title": ruleset.title,
        "mission_title": ruleset.mission_title or None,
        "player_names": job.games[0].player_names,
        "seats": list(job.seats),
        "is_team": all(map(is_team, simulation.tallies, job.games)),
        "seed": simulation.seeds.start,
        "interrupted": simulation.done < len(simulation.seeds),
    }
    return head | setups[0] | {"setups": setups, "caveats": list(caveats(simulation, setups, mistakes))}


def _figures(game: Game, tally: Tally) -> Figures:
    seats, finished, components = range(game.players), tally.finished, game.ruleset.components
    paths = {source.name: source.shown for source in game.ruleset.sources}
    used = {components.rows[each].kind for each in (*tally.played, *tally.chosen)}
    pieces = [row for row in components.kinds["Piece"].all_rows if row.kind in used and row.copies]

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
            {
                "name": row.name,
                "kind": row.kind.name,
                "played": tally.played[row.id],
                "chosen": tally.chosen[row.id],
                "in_play": bool(tally.played[row.id] + tally.chosen[row.id] + tally.present[row.id]),
            }
            for row in pieces
        ],
        "measures": measure_figures(game, tally.measures),
    }
