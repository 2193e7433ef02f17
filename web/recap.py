"""The lines of a seat's log that it has still to take in, with the cards that they tell of."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..display.dice import dice_in
from ..interpreter.game import State
from ..interpreter.runtime.naming import unknown_to
from ..interpreter.views import Viewer
from .limits import LOG_LINES

# The most lines whose cards are drawn, and the most cards for each.
_MOST_LINES, _MOST_CARDS = 40, 8


def log_of(state: State, seat: int | None, before: State | None) -> tuple[list[dict[str, Any]], int]:
    """The lines, and how many at the end are news. `before` is where the seat last decided."""
    heard = state.heard_by(seat)
    entries = heard[-LOG_LINES:]
    news = len(heard) - len(before.heard_by(seat)) if before else len(entries)
    start = max(len(entries) - news, 0)
    swept = _swept(before, state) if before else set[int]()
    # The cards that others laid in the same way, just before the seat's own, belong to what has been swept up.
    while 0 < start < len(entries) and entries[start - 1][0] == entries[start][0]:
        if swept.isdisjoint(_pieces(state, entries[start - 1], seat)):
            break
        start -= 1
    lines = zip(state.log(seat, -LOG_LINES), dice_in(state, seat, -LOG_LINES), strict=True)
    log: list[dict[str, Any]] = [{"text": text, "dice": dice} for text, dice in lines]
    for at in range(max(start, len(log) - _MOST_LINES), len(log)):
        if cards := _cards(state, entries[at], seat):
            log[at]["cards"] = cards
    return log, len(log) - start


def _swept(before: State, state: State) -> set[int]:
    """The cards that lay in open piles, and have moved on."""
    layout, secret_piles = state.engine.layout, state.engine.knowledge.secret_piles
    lying = ((each, pile) for pile in layout.pile_fields if pile not in secret_piles for each in before.store[pile])
    return {each for each, pile in lying if each in layout.hideable and state.store[layout.place + each] != pile}


def _pieces(state: State, entry: Any, seat: int | None) -> Iterator[int]:
    """Those that the seat was told by name."""
    hidden = unknown_to(seat, entry[3] if entry[2:] else ())
    for value, argument in zip(entry[1], state.engine.naming.messages[int(entry[0])].arguments, strict=True):
        type = argument.type.present
        is_several = type.is_collection and type.item.is_piece
        items: Any = value or () if is_several else [value] if type.is_piece else ()
        yield from (each for each in items if each is not None and each not in hidden)


def _cards(state: State, entry: Any, seat: int | None) -> list[dict[str, str | None]]:
    """Only what is printed on them: where a card has gone since, and what it has become, may be secret."""
    layout, rows = state.engine.layout, state.engine.naming.rows
    cards = [each for each in _pieces(state, entry, seat) if each in layout.hideable][:_MOST_CARDS]
    return [{"text": rows[each].name, "colour": Viewer(state, seat).printed_colour(rows[each].id)} for each in cards]
