"""A summary, and each game, as CSV."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from typing import Any, TextIO

from ...dsl.sources import printable
from ...interpreter.game import Game
from ..tallies import Tally
from .statistics import Figures

FIRST_COLUMNS = ("setup", "seed", "ending", "decisions", "tied")


def as_csv(summary: Figures) -> str:
    """One figure a row, which suits a pivot table."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["setup", "figure", "name", "seat", "value", "low", "high"])
    for setup in summary["setups"]:
        writer.writerows(map(_inert, [setup["setup"], *row, None, None][:7]) for row in _csv_rows(summary, setup))
    writer.writerows(
        [None, "caveat", each["kind"], None, _inert(each["message"]), None, None] for each in summary["caveats"]
    )
    return out.getvalue()


class GameRows:
    """One game a row, written as they are played."""

    def __init__(self, file: TextIO, games: Sequence[Game], labels: Sequence[str]) -> None:
        self.writer, self.games, self.labels = csv.writer(file, lineterminator="\n"), games, labels
        self.measured = list(dict.fromkeys(key for each in games for key in each.strategy.measured))
        players = games[0].player_names
        measures = (
            name if owner is None else f"{name}, {players[owner] if isinstance(owner, int) else owner}"
            for name, owner in self.measured
        )
        won = (f"won, {each}" for each in players)
        self.writer.writerow(map(_inert, [*FIRST_COLUMNS, *won, *measures]))

    def write(self, tallies: Sequence[Tally]) -> None:
        for same_seed in zip(*(sorted(each.each_game) for each in tallies), strict=True):
            for label, game, played in zip(self.labels, self.games, same_seed, strict=True):
                values = dict(zip(game.strategy.measured, played.measures, strict=False))
                flags = [played.is_tied, *(seat in (played.winners or ()) for seat in range(game.players))]
                result = [None if played.winners is None else int(each) for each in flags]
                row = [label, played.seed, played.ending, played.decisions, *result, *map(values.get, self.measured)]
                self.writer.writerow(map(_inert, row))


def _csv_rows(summary: Figures, setup: Figures) -> Iterator[list[Any]]:
    for key in ("games", "finished", "errors", "truncated", "decisions", "ties", "lost_by_all"):
        yield [key, None, None, setup[key]]
    for seat, name in enumerate(summary["player_names"]):
        yield ["win_rate", name, seat, setup["win_rate"][seat], *(setup["win_interval"][seat] or ())]
        if change := setup["win_change"][seat]:
            yield ["win_change", name, seat, change["change"], *change["interval"]]
    if length := setup["length"]:
        yield ["length", None, None, length["mean"], length["min"], length["max"]]
    for each in setup["measures"]:
        name = ", ".join(filter(None, (each["name"], each["of"])))
        yield ["measure", name, each["seat"], each["mean"], each["min"], each["max"]]
    yield from (["ending", each["reason"], None, each["games"]] for each in setup["endings"])
    yield from (["fault", f"{each['file']}:{each['line']}", None, each["games"]] for each in setup["faults"])
    yield from (["action", name, None, times] for name, times in setup["actions"].items())
    yield from ([key, each["name"], None, each[key]] for key in ("played", "chosen") for each in setup["pieces"])
    if told := setup["explanation"]:
        yield ["forced_share", None, None, told["forced_share"]]
        if changes := told["lead_changes"]:
            yield ["lead_changes", None, None, changes["mean"], changes["min"], changes["max"]]
        for key in (key for key in ("first_seat", "skill") if told[key]):
            yield [key, None, None, told[key]["change"], *told[key]["interval"]]
        yield from (["correlation", each["name"], None, each["change"], *each["interval"]] for each in told["effects"])


def _inert(cell: Any) -> Any:
    """A spreadsheet would run a text that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    return "'" * cell.lstrip().startswith(("=", "+", "-", "@")) + " ".join(printable(cell).split())
