from __future__ import annotations

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ...dsl.diagnostics import UsageError
from ...dsl.library import BUNDLED, GAME_FILE, choices, game_folder
from ...dsl.wording import listed
from ...editor.scaffolds import create, name_for, new_game, new_mission, new_variant
from ..output import say

app = typer.Typer(help="Write a starting point for a mission, a variant or a game.", no_args_is_help=True)
_Name = Annotated[str, typer.Argument(metavar="NAME", help='What to call it, such as long-night or "The Long Night".')]
_Game = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="The game's name or path. The default is the one in this folder."),
]


@app.command()
def mission(name: _Name, game: _Game = None) -> None:
    """A mission, and a file for its special rules and scenarios."""
    _write(new_mission(name_for(name, "missions"), _game(game, name)), "lint", "render", "play", "simulate")


@app.command()
def variant(name: _Name, game: _Game = None) -> None:
    """A house rule, with a scenario."""
    _write(new_variant(name_for(name, "variants"), _game(game, name)), "lint", "test", "play")


@app.command()
def game(name: _Name) -> None:
    """A folder with a small game in it."""
    named = name_for(name)
    _write(new_game(named), "lint", "test", "play", subject=named.path)


def _game(given: str | None, name: str) -> str:
    if folder := given or game_folder(Path(name).resolve()):
        return str(folder)
    names = choices("game", None)
    first = [each for each in names if (BUNDLED / each / "templates").is_dir()] or names
    example = f"`--game {name if name in names else first[0]}`"
    raise UsageError(f"Say which game it is for, as in {example}. The bundled ones are {listed(names)}.")


def _write(files: dict[Path, str], *commands: str, subject: Path | None = None) -> None:
    create(files)
    subject = subject or next(iter(files))
    say(f"Wrote {listed(map(str, sorted(files, key=lambda each: each.name != GAME_FILE)))}. Next:")
    for command in commands:
        picture = ["-o", str(subject.with_suffix(".svg"))] * (command == "render")
        say("  " + shlex.join(["rulewright", command, str(subject), *picture]))
