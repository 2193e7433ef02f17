from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...dsl.diagnostics import RuleError, UsageError
from ...dsl.wording import counted
from ..arguments import Seat
from ..files import open_record
from ..playing.screen import Screen


def replay(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A record, as `play --save` writes it.")],
    seat: Seat = None,
) -> None:
    """Play a record again, and print what happened."""
    record = open_record(file)
    if seat is not None and not 0 <= seat < record.game.players:
        raise UsageError(f"Seats count from 0 to {record.game.players - 1}.")
    screen, state = Screen(), None
    try:
        for each in record.states():
            state = each
    except RuleError:
        # What led up to a fault is what its record is for.
        if state is not None:
            screen.introduce(state, f"The rules go wrong at decision {state.decisions}.")
            screen.news(state, seat)
            screen.say()
        raise
    assert state is not None
    screen.introduce(state, f"{counted(state.decisions, 'decision')}.")
    screen.news(state, seat)
    screen.table(state, seat)
    screen.result(state)
