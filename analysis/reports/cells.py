"""Tables of words, and how figures are written in them."""

from __future__ import annotations

from dataclasses import dataclass

from ...dsl.wording import spoken
from .statistics import Figures


@dataclass(frozen=True)
class Line:
    cells: list[str]
    # From 0 to 1, or in a signed table from -1: the length of its bar, and the interval around it.
    bar: float | None = None
    interval: list[float] | None = None


@dataclass(frozen=True)
class Table:
    title: str
    headings: list[str]
    lines: list[Line]
    # Whether it has a line for each action or piece. Those are long, with the most telling first.
    is_of_uses: bool = False
    is_signed: bool = False
    note: str = ""


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def between(interval: list[float] | None, form: str = ".1%") -> str:
    return "-" if interval is None else f"{interval[0]:{form}} to {interval[1]:{form}}"


def number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".") if abs(value) < 10 else f"{value:,.1f}".removesuffix(".0")


def change_cells(change: Figures | None) -> tuple[str, str]:
    return (f"{change['change']:+.1%}", between(change["interval"], "+.1%")) if change else ("", "")


def measure_name(summary: Figures, measure: Figures) -> str:
    whose = measure["of"] if measure["seat"] is None else summary["player_names"][measure["seat"]]
    return spoken(measure["name"]) + (f", {whose}" if whose else "")
