"""The arguments that several commands share."""

from __future__ import annotations

from enum import StrEnum
from inspect import signature
from pathlib import Path
from typing import Annotated, Any

import typer


def within(least: int, most: int | None = None) -> dict[str, Any]:
    """An option's bounds. Typer renamed the keywords, and the oldest version allowed lacks the new ones."""
    names = ("ge", "le") if "ge" in signature(typer.Option).parameters else ("min", "max")
    return dict(zip(names, (least, most), strict=True))


class TextOrJson(StrEnum):
    TEXT = "text"
    JSON = "json"


class EngineName(StrEnum):
    NATIVE = "native"
    PYTHON = "python"


Engine = Annotated[
    EngineName,
    typer.Option("--engine", help="What bots' games run on. The answers are the same, and native is faster."),
]
Format = Annotated[TextOrJson, typer.Option("--format", help="How to print it.")]
_GAME_HELP = "A bundled game's name, or the path of a game, mission or variant."
GameName = Annotated[str, typer.Argument(help=_GAME_HELP, metavar="GAME")]
OptionalGameName = Annotated[str | None, typer.Argument(help=_GAME_HELP, metavar="GAME")]
Paths = Annotated[
    list[str] | None,
    typer.Argument(help="Games by name, folders or files. The default is this folder.", metavar="PATH"),
]
Mission = Annotated[str | None, typer.Option("--mission", metavar="NAME", help="A mission's name or path.")]
Variants = Annotated[
    list[str] | None, typer.Option("--variant", metavar="NAME", help="A variant's name or path. Repeat it for several.")
]
Players = Annotated[
    int | None, typer.Option("--players", metavar="N", help="How many play. The default is the fewest allowed.")
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="Fixes the dice and shuffles.")]
Seat = Annotated[
    int | None, typer.Option("--seat", metavar="N", help="Show that seat's secrets too. Seats count from 0.")
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="The file to write. The default is standard output."),
]
