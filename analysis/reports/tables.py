"""A summary as tables of words, for the terminal and the page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ...dsl.wording import counted, spoken
from .summary import Figures


@dataclass(frozen=True)
class Line:
    cells: list[str]
    # From 0 to 1: the length of its bar, and the interval around it.
    bar: float | None = None
    interval: list[float] | None = None


@dataclass(frozen=True)
class Table:
    title: str
    headings: list[str]
    lines: list[Line] = field(default_factory=list[Line])


def heading(summary: Figures) -> str:
    return ": ".join(filter(None, (summary["game"], summary["mission"])))


def overview(summary: Figures) -> str:
    setups = summary.get("setups", [summary])
    each = f" in each of {len(setups)} set-ups" * (len(setups) > 1)
    words = [f"{counted(summary['games'], 'game')}{each}, from seed {summary['seed']}"]
    words += ["stopped early"] * summary["interrupted"]
    errors, stopped = (sum(setup[key] for setup in setups) for key in ("errors", "truncated"))
    apart = f" Left out of the rates: {errors} that went wrong, and {stopped} stopped at the cap."
    return f"{', '.join(words)}." + apart * bool(errors or stopped)


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def _range(interval: list[float] | None, form: str = ".1%") -> str:
    return "-" if interval is None else f"{interval[0]:{form}} to {interval[1]:{form}}"


def _number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".") if abs(value) < 10 else f"{value:,.1f}".removesuffix(".0")


def _seats(summary: Figures) -> dict[int, str]:
    """Those who always win or lose together are one line."""
    setups = summary.get("setups", [summary])
    is_team = all(
        setup["ties"] + setup["lost_by_all"] + round((rate or 0) * setup["finished"]) == setup["finished"]
        for setup in setups
        for rate in setup["win_rate"]
    )
    if is_team and len(summary["seats"]) > 1 and any(setup["finished"] > setup["ties"] for setup in setups):
        return {0: f"The team ({', '.join(dict.fromkeys(summary['seats']))})"}
    return {
        seat: f"{name} ({bot})"
        for seat, (name, bot) in enumerate(zip(summary["players"], summary["seats"], strict=True))
    }


def tables(summary: Figures) -> list[Table]:
    setups: list[Figures] = summary.get("setups", [summary])
    found = [_wins(summary, setups), *(_side_by_side(summary, setups) if len(setups) > 1 else _alone(summary))]
    faults = [
        Line(
            [
                f"{fault['file']}:{fault['line']}: {fault['message']}",
                *[setup["setup"]] * (len(setups) > 1),
                str(fault["games"]),
                str(fault["seed"]),
            ]
        )
        for setup in setups
        for fault in setup["faults"]
    ]
    faults += [
        Line(
            [
                "Stopped at the cap on decisions",
                *[setup["setup"]] * (len(setups) > 1),
                str(setup["truncated"]),
                str(setup["truncated_seed"]),
            ]
        )
        for setup in setups
        if setup["truncated"]
    ]
    found.append(Table("Games left out", ["", *["Set-up"] * (len(setups) > 1), "Games", "First seed"], faults))
    return [each for each in found if each.lines]


def _wins(summary: Figures, setups: list[Figures]) -> Table:
    is_compared = len(setups) > 1
    table = Table("Wins", ["", "Rate", "95% interval", *["Change", "95% interval"] * is_compared])
    for seat, name in _seats(summary).items():
        for setup in setups:
            rate, interval, change = (setup[key][seat] for key in ("win_rate", "win_interval", "win_change"))
            cells = [f"{name}, {setup['setup']}" if is_compared else name, _percent(rate), _range(interval)]
            moved = [f"{change['change']:+.1%}", _range(change["interval"], "+.1%")] if change else ["", ""]
            table.lines.append(Line(cells + moved * is_compared, rate, interval))
    for setup in (each for each in setups if each["ties"]):
        share = setup["ties"] / setup["finished"]
        name = f"Ties, {setup['setup']}" if is_compared else "Ties"
        table.lines.append(Line([name, _percent(share), "", *["", ""] * is_compared], share))
    return table


def _endings(setup: Figures) -> dict[str, Figures]:
    """Rules that give the same reason are told apart by their places."""
    reasons = Counter(each["reason"] for each in setup["endings"])
    return {
        each["reason"] + f" ({Path(each['file']).name}:{each['line']})" * (reasons[each["reason"]] > 1): each
        for each in setup["endings"]
    }


def _spreads(summary: Figures, setup: Figures) -> dict[str, Figures]:
    named = {
        spoken(each["name"]) + ("" if each["seat"] is None else f", {summary['players'][each['seat']]}"): each
        for each in setup["measures"]
    }
    return ({"decisions in a game": setup["length"]} if setup["length"] else {}) | named


def _uses(setup: Figures) -> tuple[dict[str, float], dict[str, float]]:
    games, cards = max(setup["games"], 1), dict[str, float]()
    for card in setup["cards"]:
        cards[card["name"]] = cards.get(card["name"], 0) + (card["played"] + card["chosen"]) / games
    return {name: times / games for name, times in setup["actions"].items()}, cards


def _alone(summary: Figures) -> Iterator[Table]:
    games, finished = max(summary["games"], 1), summary["finished"]
    yield Table(
        "How games ended",
        ["", "Games", "Share", "First seed"],
        [
            Line(
                [name, str(each["games"]), _percent(each["games"] / finished), str(each["seed"])],
                each["games"] / finished,
            )
            for name, each in _endings(summary).items()
        ],
    )
    keys, spreads = ("mean", "median", "min", "max"), _spreads(summary, summary)
    lines = [Line([name, *(_number(each[key]) for key in keys)]) for name, each in spreads.items()]
    yield Table("Length and measures", ["", "Mean", "Median", "Least", "Most"], lines)
    actions = sorted(_uses(summary)[0].items(), key=lambda each: -each[1])
    most = max((times for _, times in actions), default=0) or 1
    yield Table(
        "Actions", ["", "Times a game"], [Line([name, _number(times)], times / most) for name, times in actions]
    )
    cards = sorted(summary["cards"], key=lambda each: (-each["played"], -each["chosen"]))
    most = max((each["played"] + each["chosen"] for each in cards), default=1)
    yield Table(
        "Cards and pieces, times a game",
        ["", "In an action", "In a choice"],
        [
            Line(
                [each["name"], *(_number(each[key] / games) for key in ("played", "chosen"))],
                (each["played"] + each["chosen"]) / most,
            )
            for each in cards
        ],
    )


def _side_by_side(summary: Figures, setups: list[Figures]) -> Iterator[Table]:
    sections = {
        "How games ended": [
            {name: _percent(each["games"] / setup["finished"]) for name, each in _endings(setup).items()}
            for setup in setups
        ],
        "Length and measures, on average": [
            {name: _number(each["mean"]) for name, each in _spreads(summary, setup).items()} for setup in setups
        ],
        **{
            title: [{name: _number(times) for name, times in _uses(setup)[at].items()} for setup in setups]
            for at, title in enumerate(("Actions, times a game", "Cards and pieces, times a game"))
        },
    }
    for title, columns in sections.items():
        names = dict.fromkeys(name for column in columns for name in column)
        lines = [Line([name, *(column.get(name, "-") for column in columns)]) for name in names]
        yield Table(title, ["", *(setup["setup"] for setup in setups)], lines)
