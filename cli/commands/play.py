from __future__ import annotations

import contextlib
import importlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from ...analysis.seating import HUMAN, named_seats, seating, with_enough_seats
from ...analysis.setups import Setup, change
from ...dsl.diagnostics import UsageError
from ...interpreter.game import State
from ..arguments import Engine, EngineName, Mission, OptionalGameName, Players, Seed, Variants
from ..files import claim, hold, open_record
from ..playing.dialogue import Dialogue

_UNDOABLE = 500


def play(
    game: OptionalGameName = None,
    seats: Annotated[
        str, typer.Option("--seats", metavar="WHO,...", help="Who plays each seat, such as human,greedy,mcts:500.")
    ] = "",
    bot: Annotated[
        str | None, typer.Option("--bot", metavar="BOT", help="The bot for every seat that --seats does not name.")
    ] = None,
    save: Annotated[Path | None, typer.Option("--save", metavar="FILE", help="Write a record as play goes on.")] = None,
    resume: Annotated[
        Path | None, typer.Option("--resume", metavar="FILE", help="Go on from a record, and add to it.")
    ] = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Seed = None,
    changes: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change a piece of data.")
    ] = None,
    engine: Engine = EngineName.NATIVE,
) -> None:
    """Play a game in the terminal."""
    named = named_seats(seats)
    same_file = save is None or (resume is not None and save.resolve() == resume.resolve())
    if resume:
        if mission or variant or changes or players is not None or seed is not None:
            raise UsageError("A record has its own mission, variants, players and seed. Leave those out with --resume.")
        states, seated = _resumed(hold(resume) if same_file else resume, named, bot)
    elif game:
        setup = Setup(game, mission, tuple(variant or ()), None, tuple(change(each, "--set") for each in changes or ()))
        loaded = with_enough_seats(setup.load_for, players, named)
        seated = seating(loaded, named, bot or HUMAN, with_people=True)
        states = [loaded.start(seed)]
    else:
        raise UsageError("Name a game to play, or a record with --resume. `rulewright list` shows the games.")
    _enable_line_editing()
    Dialogue(states, seated, resume if same_file or save is None else claim(save), engine).play()


def _resumed(path: Path, named: list[str], bot: str | None) -> tuple[list[State], list[str]]:
    """The moments at which a person decided, for `undo`, and then the last one."""
    record = open_record(path)
    seated = seating(record.game, named if named or bot else record.seats, bot or HUMAN, with_people=True)
    last = len(record.moves)
    moments = enumerate(record.states())
    return [
        state.copy() for at, state in moments if at == last or (at > last - _UNDOABLE and seated[state.player] == HUMAN)
    ], seated


def _enable_line_editing() -> None:
    if sys.stdin is not None and sys.stdin.isatty():
        # Importing it gives `input` its line editing and history.
        with contextlib.suppress(ImportError):
            importlib.import_module("readline")
