"""Figures that say why: how each ending comes about, what goes with winning, and how much is left to decide."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ...interpreter.game import Game
from ..endings import Ending
from ..explanations import ANYONE, Used
from ..tallies import Measured, Tally
from .statistics import Figures, Rate, difference, mean_change, rounded, spread

# With fewer games on either side than this, an interval is too rough to show.
FEWEST = 5


def explanation(game: Game, seats: Sequence[str], tally: Tally) -> Figures:
    """`skill` and `imbalances` take games of their own, so whoever plays those fills them in."""
    decisions = sum(length * times for length, times in tally.lengths.items())
    is_contest = not is_team(tally, game)
    return {
        "forced_share": rounded(tally.explanation.forced / decisions) if decisions else None,
        "first_seat": _first_seat(tally, game.players) if is_contest and len(set(seats)) == 1 else None,
        "lead_changes": spread(tally.explanation.lead_changes) if is_contest else None,
        "skill": None,
        "imbalances": None,
        "endings": [
            _ending(game, tally, ending) for ending in sorted(tally.endings, key=lambda it: (-tally.endings[it], it))
        ],
        "effects": sorted(_effects(game, tally), key=lambda each: (-abs(each["change"]), each["name"])),
    }


def is_team(tally: Tally, game: Game) -> bool:
    """Whether all have always won or lost together, and not only because nobody got ahead."""
    together = all(is_tied or len(winners) in (0, game.players) for winners, is_tied in tally.results)
    return together and (game.players == 1 or not game.ruleset.sets_players_apart)


def measure_figures(game: Game, counts: Mapping[Measured, int]) -> list[Figures]:
    values = {key: Counter[int]() for key in game.strategy.measured}
    for (name, owner, value), times in counts.items():
        values[name, owner][value] += times
    return [
        {"name": name, "seat": None if type(owner) is str else owner, "of": owner if type(owner) is str else None}
        | figures
        for (name, owner), its in values.items()
        if (figures := spread(its))
    ]


def _first_seat(tally: Tally, players: int) -> Figures | None:
    """Its win rate less that of the others on average."""
    margins = Counter[float]()
    for (winners, _), times in sorted(tally.results.items()):
        margins[(0 in winners) - len(set(winners) - {0}) / (players - 1)] += times
    return mean_change(margins)


def _ending(game: Game, tally: Tally, ending: Ending) -> Figures:
    told, rows, measures = tally.explanation, game.ruleset.components.rows, Counter[Measured]()

    def of(counts: Counter[tuple[Ending, int]]) -> Counter[int]:
        return Counter({value: times for (its, value), times in sorted(counts.items()) if its == ending})

    def by_name(counts: Counter[tuple[Ending, int]]) -> list[Figures]:
        return [{"name": rows[row].name, "games": times} for row, times in of(counts).most_common()]

    for (its, at, value), times in told.measured.items():
        if its == ending:
            measures[*game.strategy.measured[at], value] += times
    lengths = of(told.lengths)
    length = spread(lengths) or {}
    typical = min(lengths, key=lambda each: abs(each - length["median"]))
    return {
        "reason": ending.reason,
        "games": tally.endings[ending],
        "typical_seed": tally.examples[ending, typical][0],
        "length": length,
        "named": by_name(told.named),
        "zones": by_name(told.zones),
        "measures": measure_figures(game, measures),
    }


def users_and_rest(tally: Tally, game: Game, what: Used) -> list[tuple[Rate, Rate]]:
    """For each seat, or for the team: its wins and games with the thing used, and without."""
    uses, strata = tally.explanation.uses, list[tuple[Rate, Rate]]()
    for seat in [ANYONE] if is_team(tally, game) else range(game.players):
        wins, games = uses[what, seat, True], tally.explanation.uses_by(what, seat)
        strata.append(((wins, games), (tally.wins(max(seat, 0)) - wins, tally.finished - games)))
    return strata


def _effects(game: Game, tally: Tally) -> Iterator[Figures]:
    """The win rate of a seat or team that used a thing, less that of one that did not."""
    uses, rows = tally.explanation.uses, game.ruleset.components.rows
    things: list[Used] = [*game.ruleset.actions, *sorted({what for what, _, _ in uses if isinstance(what, int)})]
    for what in things:
        strata = users_and_rest(tally, game, what)
        users, everyone = sum(games for (_, games), _ in strata), tally.finished * len(strata)
        if FEWEST <= users <= everyone - FEWEST and (change := difference(strata)):
            name, kind = (what, "action") if isinstance(what, str) else (rows[what].name, rows[what].kind.name)
            yield {"name": name, "kind": kind, "used_share": rounded(users / everyone), **change}
