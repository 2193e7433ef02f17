"""The arguments that several commands share."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class TextOrJson(StrEnum):
    TEXT = "text"
    JSON = "json"


Format = Annotated[TextOrJson, typer.Option("--format", help="How to print it.")]
GAME_HELP = "A bundled game's name, or the path of a game."
Paths = Annotated[
    list[str] | None,
    typer.Argument(help="Games by name, folders or files. The default is this folder.", metavar="[PATH]..."),
]
Mission = Annotated[str | None, typer.Option("--mission", help="A mission's name or path.")]
Variants = Annotated[
    list[str] | None, typer.Option("--variant", help="A variant's name or path. Repeat it for several.")
]
Players = Annotated[int | None, typer.Option("--players", help="How many play. The default is the fewest allowed.")]
Seed = Annotated[int | None, typer.Option("--seed", help="Fixes the dice and shuffles.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="The file to write. The default is standard output.")
]
