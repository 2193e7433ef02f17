from __future__ import annotations

import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from ...dsl.diagnostics import UsageError
from ...dsl.loading import select
from ...interpreter.game import State, load
from ...interpreter.replaying import is_record
from ..arguments import Mission, Output, Players, Seat, Seed, Variants, within
from ..files import deliver, open_record, require_suffix


def render(
    game: Annotated[
        str,
        typer.Argument(metavar="GAME|RECORD", help="A game's name, or the path of a game, mission, variant or record."),
    ],
    output: Output = None,
    sight: Annotated[
        str | None, typer.Option("--sight", help="Mark what can be seen from this zone.", metavar="ZONE")
    ] = None,
    names: Annotated[
        bool, typer.Option("--names", help="Draw the board alone, with the names to type. The rest may be unfinished.")
    ] = False,
    at: Annotated[
        int | None,
        typer.Option("--at", metavar="N", help="In a record, the moment after this many decisions.", **within(0)),
    ] = None,
    seat: Seat = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Seed = None,
) -> None:
    """Draw a board, a mission or a moment of a record as SVG."""
    from ...display.moments import picture
    from ...display.zone_names import names_picture

    require_suffix(output, ".svg")
    is_a_record = is_record(Path(game)) or game.endswith(".record")
    if names:
        if is_a_record or sight or at is not None:
            raise UsageError("--names draws a game's or a mission's board, with no play and no lines of sight.")
        drawn = names_picture(select(game, mission, variant or (), players))
    elif is_a_record:
        if mission or variant or players is not None or seed is not None:
            raise UsageError("A record has its own mission, variants, players and seed. Leave those out.")
        drawn = picture(_moment(Path(game), at), seat, sight)
    elif at is not None:
        raise UsageError("--at picks a moment of a record. Make one with `play --save`.")
    else:
        drawn = picture(load(game, mission, variant or (), players).start(seed or 0), seat, sight)
    if not output and sys.stdout.isatty():
        raise UsageError("Name a file for the picture, such as `-o board.svg`.")
    deliver(drawn, output)


def _moment(path: Path, at: int | None) -> State:
    record = open_record(path)
    if at is not None and at > len(record.moves):
        raise UsageError(f"--at can be 0 to {len(record.moves)} in this record.")
    return next(islice(record.states(), len(record.moves) if at is None else at, None))
