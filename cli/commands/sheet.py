from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ...dsl.loading import select
from ..arguments import Mission, Players, Seed, Variants
from ..files import deliver, require_suffix
from ..print_arguments import Fonts, Paper, PaperSize, Strict, finish


def sheet(
    game: Annotated[str, typer.Argument(metavar="MISSION", help="A mission's path, or a game with its --mission.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="A .pdf, or a .png or .svg for a forum.")
    ],
    paper: Paper = PaperSize.A4,
    font: Fonts = None,
    strict: Strict = False,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Seed = None,
) -> None:
    """Print a mission's sheet: its story, goals, map and special rules."""
    from ...display.printing import pages
    from ...display.rulebook.book import Book
    from ...display.rulebook.chapters import MISSION

    require_suffix(output, ".pdf", ".png", ".svg")
    book, suffix = Book(select(game, mission, variant or (), players), seed or 0, MISSION), output.suffix.lower()
    printed = pages.sheet(
        book, paper.value, font or (), "png" if suffix == ".png" else "svg" if suffix == ".svg" else "pdf"
    )
    deliver(printed.files[0], output)
    finish(printed.warnings, strict)
