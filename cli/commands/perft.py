from __future__ import annotations

from typing import Annotated

import typer

from ...interpreter.game import load
from ...interpreter.perft import perft as count_sequences
from ..arguments import Engine, EngineName, GameName, Mission, Players, Seed, Variants, within


def perft(
    game: GameName,
    depth: Annotated[int, typer.Option("--depth", metavar="N", help="How many decisions.", **within(0))],
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Seed = 0,
    engine: Engine = EngineName.NATIVE,
) -> None:
    """Count the sequences of exactly so many decisions. Chance follows the seed."""
    print(count_sequences(load(game, mission, variant or (), players).start(seed), depth, engine == EngineName.NATIVE))
