"""The arguments of the commands that have bots play many games."""

from __future__ import annotations

from typing import Annotated

import typer

from ..analysis.batch_workers import MOST_JOBS
from .arguments import within

Bot = Annotated[str, typer.Option("--bot", metavar="BOT", help="random, greedy or mcts:N, for each seat not named.")]
Seats = Annotated[
    str, typer.Option("--seats", metavar="BOT,...", help="The bot in each seat, such as mcts:500,greedy/rush,random.")
]
Changes = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Change a piece of data.")]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", help="How many cores to use. The default is all.", **within(1, MOST_JOBS)),
]
