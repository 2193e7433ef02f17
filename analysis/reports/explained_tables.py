"""A summary's explanation as tables of words."""

from __future__ import annotations

from collections.abc import Iterator

from .cells import Line, Table, change_cells, measure_name, number, percent
from .statistics import Figures

_ENDINGS, _NAMES = 6, 3


def explained_tables(summary: Figures) -> Iterator[Table]:
    """Of the first set-up."""
    if not (told := summary["explanation"]):
        return
    whose = f" ({summary['setup']})" * (len(summary["setups"]) > 1)
    yield Table(f"What stands out{whose}", [""], [Line([each["message"]]) for each in told["imbalances"] or ()])
    yield Table(f"Fairness and choice{whose}", ["", "Figure", "95% interval"], list(_fairness(told)))
    yield from _endings(summary, told["endings"][:_ENDINGS], whose)
    yield Table(
        f"What goes with winning{whose}",
        ["", "Used by", "Win rate", "95% interval"],
        [
            Line([each["name"], percent(each["used_share"]), *change_cells(each)], each["change"], each["interval"])
            for each in sorted(told["effects"], key=_sureness)
        ],
        is_of_uses=True,
        is_signed=True,
        note="Users' win rate, less the rest's. It is a correlation: `--without NAME` tests what one side uses.",
    )


def _sureness(effect: Figures) -> float:
    """Least for the one whose interval lies farthest from no change."""
    low, high = effect["interval"]
    return min(-low, high)


def _fairness(told: Figures) -> Iterator[Line]:
    if told["first_seat"]:
        yield Line(["The first seat's win rate, less the others'", *change_cells(told["first_seat"])])
    if skill := told["skill"]:
        yield Line([f"What {skill['stronger']} gains over {skill['weaker']}", *change_cells(skill)])
    if told["lead_changes"]:
        yield Line(["Changes of lead in a game", number(told["lead_changes"]["mean"]), ""])
    if told["forced_share"] is not None:
        yield Line(["Decisions with one option", percent(told["forced_share"]), ""])


def _endings(summary: Figures, endings: list[Figures], whose: str) -> Iterator[Table]:
    def commonest(ending: Figures, key: str) -> str:
        return ", ".join(f"{each['name']} {each['games'] / ending['games']:.0%}" for each in ending[key][:_NAMES])

    columns = [
        {
            "games": str(each["games"]),
            "seed of a typical one": str(each["typical_seed"]),
            "what it names": commonest(each, "named"),
            "where": commonest(each, "zones"),
            "decisions, on average": number(each["length"]["mean"]),
        }
        | {measure_name(summary, measure): number(measure["mean"]) for measure in each["measures"]}
        for each in endings
    ]
    names = dict.fromkeys(name for column in columns for name, cell in column.items() if cell)
    lines = [Line([name, *(column.get(name) or "-" for column in columns)]) for name in names]
    yield Table(f"Games by their ending{whose}", ["", *(each["reason"] for each in endings)], lines)
