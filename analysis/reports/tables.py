"""A summary as tables of words, for the terminal and the page."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...dsl.wording import counted, listed
from .cells import Line, Table, between, change_cells, measure_name, number, percent
from .explained_tables import explained_tables
from .statistics import Figures

_SHARED = "A shared victory counts for each of its winners."


def heading(summary: Figures) -> str:
    return ": ".join(filter(None, (summary["title"], summary["mission_title"])))


def overview(summary: Figures) -> str:
    setups = summary["setups"]
    each = f" in each of {len(setups)} set-ups" * (len(setups) > 1)
    words = [f"{counted(summary['games'], 'game')}{each}, from seed {summary['seed']}"]
    words += ["stopped early"] * summary["interrupted"]
    errors, stopped = (sum(setup[key] for setup in setups) for key in ("errors", "truncated"))
    apart = f" Left out of the rates: {errors} that went wrong, and {stopped} stopped at the cap."
    idle = [name for seat, name in enumerate(summary["player_names"]) if seat in summary["idle_seats"]]
    unasked = f" {listed(idle)} never had a decision to make." if idle else ""
    return f"{', '.join(words)}." + apart * bool(errors or stopped) + unasked


def _seats(summary: Figures) -> dict[int, str]:
    """Those who always win or lose together are one line."""
    setups = summary["setups"]
    if summary["is_team"] and len(summary["seats"]) > 1 and any(setup["finished"] > setup["ties"] for setup in setups):
        return {0: f"The team ({', '.join(dict.fromkeys(summary['seats']))})"}
    return {
        seat: f"{name} ({bot})"
        for seat, (name, bot) in enumerate(zip(summary["player_names"], summary["seats"], strict=True))
    }


def tables(summary: Figures) -> list[Table]:
    details = _side_by_side(summary) if len(summary["setups"]) > 1 else _alone(summary)
    every = (*_wins(summary), *details, *explained_tables(summary), _left_out(summary["setups"]))
    return [each for each in every if each.lines]


def _wins(summary: Figures) -> Iterator[Table]:
    """One table of the seats or, to compare set-ups, one table for each seat."""
    setups, seats = summary["setups"], _seats(summary)
    if len(setups) == 1:
        lines = [_win_line(name, summary, seat) for seat, name in seats.items()]
        ties = [_tie_line("Ties", summary, "")] if summary["ties"] else []
        is_shared = round(sum(summary["win_rate"][seat] or 0 for seat in seats), 6) > 1
        yield Table("Wins", ["", "Rate", "95% interval"], lines + ties, note=_SHARED * is_shared)
        return
    for seat, name in seats.items():
        lines = [_win_line(each["setup"], each, seat, *change_cells(each["win_change"][seat])) for each in setups]
        yield Table(f"Wins: {name}", ["", "Rate", "95% interval", "Change", "95% interval"], lines)
    yield Table("Ties", ["", "Rate"], [_tie_line(each["setup"], each) for each in setups if each["ties"]])


def _win_line(name: str, setup: Figures, seat: int, *more: str) -> Line:
    rate, interval = setup["win_rate"][seat], setup["win_interval"][seat]
    return Line([name, percent(rate), between(interval), *more], rate, interval)


def _tie_line(name: str, setup: Figures, *more: str) -> Line:
    share = setup["ties"] / setup["finished"]
    return Line([name, percent(share), *more], share)


def _left_out(setups: list[Figures]) -> Table:
    is_compared, lines = len(setups) > 1, list[Line]()
    for setup in setups:
        causes = [
            (f"{each['file']}:{each['line']}: {each['message']}", each["games"], each["seed"])
            for each in setup["faults"]
        ]
        if setup["truncated"]:
            causes.append(("Stopped at the cap on decisions", setup["truncated"], setup["truncated_seed"]))
        lines += (
            Line([cause, *[setup["setup"]] * is_compared, str(games), str(seed)]) for cause, games, seed in causes
        )
    return Table("Games left out", ["", *["Set-up"] * is_compared, "Games", "First seed"], lines)


def _endings(setup: Figures) -> dict[str, Figures]:
    """Rules that give the same reason are told apart by their places."""
    reasons = Counter(each["reason"] for each in setup["endings"])
    return {
        each["reason"] + f" ({Path(each['file']).name}:{each['line']})" * (reasons[each["reason"]] > 1): each
        for each in setup["endings"]
    }


def _spreads(summary: Figures, setup: Figures) -> dict[str, Figures]:
    named = {measure_name(summary, each): each for each in setup["measures"]}
    return ({"decisions in a game": setup["length"]} if setup["length"] else {}) | named


def _action_uses(setup: Figures) -> Counter[str]:
    return Counter(setup["actions"])


def _piece_uses(setup: Figures) -> Counter[str]:
    uses = Counter[str]()
    for each in (each for each in setup["pieces"] if each["in_play"]):
        uses[each["name"]] += each["played"] + each["chosen"]
    return uses


def _alone(summary: Figures) -> Iterator[Table]:
    games, finished = max(summary["games"], 1), summary["finished"]
    yield Table(
        "How games ended",
        ["", "Games", "Share", "First seed"],
        [
            Line(
                [name, str(each["games"]), percent(each["games"] / finished), str(each["seed"])],
                each["games"] / finished,
            )
            for name, each in _endings(summary).items()
        ],
    )
    keys, spreads = ("mean", "median", "min", "max"), _spreads(summary, summary)
    lines = [Line([name, *(number(each[key]) for key in keys)]) for name, each in spreads.items()]
    yield Table("Length and measures", ["", "Mean", "Median", "Least", "Most"], lines)
    actions = _action_uses(summary).most_common()
    most = max((times for _, times in actions), default=0) or 1
    yield Table(
        "Actions",
        ["", "Times a game"],
        [Line([name, number(times / games)], times / most) for name, times in actions],
        is_of_uses=True,
    )
    pieces = sorted(
        (each for each in summary["pieces"] if each["in_play"]), key=lambda each: (-each["played"], -each["chosen"])
    )
    most = max((each["played"] + each["chosen"] for each in pieces), default=1)
    yield Table(
        "Cards and pieces, times a game",
        ["", "In an action", "In a choice"],
        [
            Line(
                [each["name"], *(number(each[key] / games) for key in ("played", "chosen"))],
                (each["played"] + each["chosen"]) / most,
            )
            for each in pieces
        ],
        is_of_uses=True,
    )


def _side_by_side(summary: Figures) -> Iterator[Table]:
    setups: list[Figures] = summary["setups"]
    headings = _column_headings([each["setup"] for each in setups])

    def lines(columns: list[dict[str, str]], names: Iterable[str] = ()) -> list[Line]:
        names = names or dict.fromkeys(name for column in columns for name in column)
        return [Line([name, *(column.get(name, "-") for column in columns)]) for name in names]

    endings = [
        {name: percent(each["games"] / setup["finished"]) for name, each in _endings(setup).items()} for setup in setups
    ]
    yield Table("How games ended", headings, lines(endings))
    means = [{name: number(each["mean"]) for name, each in _spreads(summary, setup).items()} for setup in setups]
    yield Table("Length and measures, on average", headings, lines(means))
    for title, uses_in in (("Actions", _action_uses), ("Cards and pieces", _piece_uses)):
        overall, columns = Counter[str](), list[dict[str, str]]()
        for setup in setups:
            overall.update(uses := uses_in(setup))
            columns.append({name: number(times / max(setup["games"], 1)) for name, times in uses.items()})
        most_used = [name for name, _ in overall.most_common()]
        yield Table(f"{title}, times a game", headings, lines(columns, most_used), is_of_uses=True)


def _column_headings(labels: list[str]) -> list[str]:
    """What is swept is named once, in the corner, and each column is headed by its values alone."""
    swept = re.compile(r"(?:^|(?<=, ))([^,=]+)=")
    names = ", ".join(swept.findall(labels[0]))
    return [f"{names} =" if names else "", *(swept.sub("", each) for each in labels)]
