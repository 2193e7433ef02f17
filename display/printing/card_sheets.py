"""Lays cards out: on pages to cut up, or as a deck's picture for Tabletop Simulator."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from ...dsl.diagnostics import Diagnostic
from .decks import Card, Decks
from .typesetting import PAPERS, Press, Printed, press

# In millimetres.
SIZES = {"poker": (63.0, 88.0), "mini": (44.0, 68.0), "square": (70.0, 70.0)}
# What a home printer cannot reach, with room for the crop marks.
_MARGIN = 7
# Tabletop Simulator's largest sheet, less the last place, which holds the back; and its widest picture.
_ACROSS, _DOWN, _PIXELS = 10, 7, 4096


@dataclass(frozen=True)
class DeckPicture:
    name: str
    across: int
    down: int
    cards: int
    faces: bytes
    back: bytes


def _designs(cards: list[Card], size: str, machine: Press) -> dict[str, Any]:
    fronts = [
        each.front | {"drawing": each.front["drawing"] and machine.drawing(each.front["drawing"])} for each in cards
    ]
    return {"title": "Cards", "card": SIZES[size], "fronts": fronts, "backs": [each.back for each in cards], "bleed": 0}


def _warnings(decks: Decks, cards: list[Card], data: dict[str, Any], machine: Press) -> Iterator[Diagnostic]:
    smallest = dict[int, float]()
    for note in machine.notes("cards", data | {"pages": (), "mode": "trial"}):
        smallest[note["card"]] = min(note["points"], smallest.get(note["card"], 99))
    for row, points in {cards[at].row: points for at, points in smallest.items()}.items():
        message = f"The text of {row.name} does not fit its card. It is all printed, but at {points:.1f} points."
        yield Diagnostic(
            "does-not-fit",
            message,
            row.span,
            "Shorten it, or choose fewer --columns or a larger --size.",
            severity="warning",
        )
    yield from machine.missing_glyphs([*decks.ruleset.sources, *decks.template.sources])


def on_pages(
    decks: Decks, cards: list[Card], size: str, paper: str, bleed: float, has_backs: bool, fonts: Sequence[Path]
) -> Printed:
    """The page stays upright, and the cards are turned if more then fit. So backs always go by the long edge."""
    width, height = (each + 2 * bleed for each in SIZES[size])
    grids = [
        (int((PAPERS[paper][0] - 2 * _MARGIN) // across), int((PAPERS[paper][1] - 2 * _MARGIN) // down), is_turned)
        for across, down, is_turned in ((width, height, False), (height, width, True))
    ]
    across, down, is_turned = max(grids, key=lambda each: each[0] * each[1])
    every = [at for at, card in enumerate(cards) for _ in range(card.copies)]
    with press(decks.pictures, fonts) as machine:
        data = _designs(cards, size, machine) | {
            "title": f"{decks.ruleset.title}: cards",
            "mode": "pages",
            "paper": PAPERS[paper],
            "bleed": bleed,
            "grid": (across, down),
            "is_turned": is_turned,
            "has_backs": has_backs,
            "pages": [every[at : at + across * down] for at in range(0, len(every), across * down)],
        }
        return Printed(machine.set("cards", data), list(_warnings(decks, cards, data, machine)))


def as_deck_pictures(
    decks: Decks, cards: list[Card], size: str, fonts: Sequence[Path]
) -> tuple[list[DeckPicture], list[Diagnostic]]:
    every, most = [at for at, card in enumerate(cards) for _ in range(card.copies)], _ACROSS * _DOWN - 1
    alike = [list(its) for _, its in groupby(every, lambda at: cards[at].back)]
    found: list[DeckPicture] = []
    with press(decks.pictures, fonts) as machine:
        data = _designs(cards, size, machine) | {"mode": "picture"}
        for lot in (its[at : at + most] for its in alike for at in range(0, len(its), most)):
            across = min(max(len(lot) + 1, 2), _ACROSS)
            down = max(-(-(len(lot) + 1) // across), 2)
            # A whole number of pixels a card, so that the game cuts them where they meet.
            pixels = min(_PIXELS // across, int(_PIXELS // down * SIZES[size][0] / SIZES[size][1]), 750)
            faces, back = machine.set(
                "cards", data | {"grid": (across, down), "pages": [lot]}, "png", pixels * 25.4 / SIZES[size][0]
            )
            found.append(DeckPicture(cards[lot[0]].back["name"], across, down, len(lot), faces, back))
        return found, list(_warnings(decks, cards, data, machine))
