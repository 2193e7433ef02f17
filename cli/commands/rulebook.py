from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

from ...interpreter.game import load
from ..arguments import GameName, Mission, Output, Players, Seed, Variants
from ..files import deliver, require_suffix


class BookFormat(StrEnum):
    MARKDOWN = "markdown"
    HTML = "html"


_SUFFIXES = {BookFormat.MARKDOWN: (".md", ".markdown"), BookFormat.HTML: (".html", ".htm")}


def rulebook(
    game: GameName,
    output: Output = None,
    format: Annotated[
        BookFormat | None, typer.Option("--format", help="The default follows the file's name, or is markdown.")
    ] = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Seed = None,
) -> None:
    """Print a player's reference for a game, mission or variant."""
    from ...display.rulebook.book import as_html, as_markdown

    require_suffix(output, *(each for own, suffixes in _SUFFIXES.items() if format in (None, own) for each in suffixes))
    is_html = format is BookFormat.HTML or (output and output.suffix.lower() in _SUFFIXES[BookFormat.HTML])
    deliver((as_html if is_html else as_markdown)(load(game, mission, variant or (), players), seed or 0), output)
