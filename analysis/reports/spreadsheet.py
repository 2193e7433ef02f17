"""A summary as CSV."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from typing import Any

from ...dsl.sources import printable
from .summary import Figures


def as_csv(summary: Figures) -> str:
    """One figure a row, which suits a pivot table."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["setup", "figure", "name", "seat", "value", "low", "high"])
    for setup in summary["setups"]:
        writer.writerows(map(_inert, [setup["setup"], *row, None, None][:7]) for row in _csv_rows(summary, setup))
    return out.getvalue()


def _csv_rows(summary: Figures, setup: Figures) -> Iterator[list[Any]]:
    for key in ("games", "finished", "errors", "truncated", "decisions", "ties", "lost_by_all"):
        yield [key, None, None, setup[key]]
    for seat, name in enumerate(summary["player_names"]):
        yield ["win_rate", name, seat, setup["win_rate"][seat], *(setup["win_interval"][seat] or ())]
        if change := setup["win_change"][seat]:
            yield ["win_change", name, seat, change["change"], *change["interval"]]
    if length := setup["length"]:
        yield ["length", None, None, length["mean"], length["min"], length["max"]]
    yield from (
        ["measure", each["name"], each["seat"], each["mean"], each["min"], each["max"]] for each in setup["measures"]
    )
    yield from (["ending", each["reason"], None, each["games"]] for each in setup["endings"])
    yield from (["fault", f"{each['file']}:{each['line']}", None, each["games"]] for each in setup["faults"])
    yield from (["action", name, None, times] for name, times in setup["actions"].items())
    yield from ([key, each["name"], None, each[key]] for key in ("played", "chosen") for each in setup["pieces"])


def _inert(cell: Any) -> Any:
    """A spreadsheet would run a text that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    return "'" * cell.lstrip().startswith(("=", "+", "-", "@")) + " ".join(printable(cell).split())
