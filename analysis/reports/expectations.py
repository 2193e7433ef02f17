"""The win rates that an author expects, held against those measured."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...dsl.diagnostics import UsageError
from .statistics import Figures

_RATE = r"\s*(\d*[.,]?\d+)\s*(%?)\s*"


@dataclass(frozen=True)
class Expectation:
    """With no `seat`, it is of every seat."""

    seat: int | None
    low: float
    high: float


def expectation(written: str, players: int, flag: str) -> Expectation:
    if found := re.fullmatch(rf"(?:(\d{{1,9}}):)?{_RATE}(?:\.\.|-){_RATE}", written):
        seat = int(found[1]) if found[1] else None
        low, high = (float(found[at].replace(",", ".")) / (100 if found[3] or found[5] else 1) for at in (2, 4))
        if seat is not None and seat >= players:
            raise UsageError(f"Seats count from 0 to {players - 1}.")
        if low <= high <= 1:
            return Expectation(seat, low, high)
    raise UsageError(f"{flag} takes a range such as 0.4..0.7 or 40%..70%, or 1:0.4..0.7 for one seat.")


def misses(summary: Figures, expectations: Sequence[Expectation]) -> Iterator[str]:
    for setup in summary["setups"]:
        where = f" ({setup['setup']})" * (len(summary["setups"]) > 1)
        for seat, (name, rate) in enumerate(zip(summary["player_names"], setup["win_rate"], strict=True)):
            won = "no finished game" if rate is None else f"{rate:.1%}"
            for each in expectations:
                if each.seat in (None, seat) and (rate is None or not each.low <= rate <= each.high):
                    yield f"{name} wins {won}{where}, which is outside {each.low:.1%} to {each.high:.1%}."
