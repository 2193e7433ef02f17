from __future__ import annotations

import sys
from enum import StrEnum
from typing import Annotated

import typer

from ...dsl.diagnostics import UsageError
from ...dsl.loading import select
from ...dsl.model.prose import PROSE_SUFFIX
from ..arguments import GameName, Mission, Output, Players, Seed, Variants
from ..files import deliver, require_suffix
from ..print_arguments import Fonts, Paper, PaperSize, Strict, finish


class BookFormat(StrEnum):
    MARKDOWN = "markdown"
    HTML = "html"
    PDF = "pdf"


_SUFFIXES = {BookFormat.MARKDOWN: (".md", ".markdown"), BookFormat.HTML: (".html", ".htm"), BookFormat.PDF: (".pdf",)}


def rulebook(
    game: GameName,
    output: Output = None,
    format: Annotated[
        BookFormat | None, typer.Option("--format", help="The default follows the file's name, or is markdown.")
    ] = None,
    aid: Annotated[bool, typer.Option("--aid", help="Print the one-page player aid instead.")] = False,
    example: Annotated[
        list[str] | None,
        typer.Option("--example", metavar="TITLE", help="Print this scenario as a worked example instead."),
    ] = None,
    paper: Paper = PaperSize.A4,
    font: Fonts = None,
    strict: Strict = False,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Seed = None,
) -> None:
    """Print the rulebook of a game, mission or variant."""
    from ...display.rulebook.book import Book
    from ...display.sentences.markup import heading

    require_suffix(output, *(each for own, suffixes in _SUFFIXES.items() if format in (None, own) for each in suffixes))
    format = format or next((own for own, its in _SUFFIXES.items() if output and output.suffix.lower() in its), None)
    if output and output.name.lower().endswith(PROSE_SUFFIX):
        raise UsageError(f"A file that ends in {PROSE_SUFFIX} is an author's own prose. Choose another name.")
    if format is BookFormat.PDF and not output and sys.stdout.isatty():
        raise UsageError("Name a file for the PDF, such as `-o rules.pdf`.")
    if aid and example:
        raise UsageError("Ask for --aid or for --example, and not both.")
    book = Book(select(game, mission, variant or (), players), seed or 0)
    examples = "\n\n".join([heading(1, book.ruleset.full_title), *map(book.example, example or ())]) + "\n"
    text, warnings = examples if example else book.aid() if aid else book.markdown(), book.warnings
    if format is BookFormat.PDF:
        from ...display.printing import pages

        printed = pages.rulebook(book, text, paper.value, font or (), aid)
        deliver(printed.files[0], output)
        warnings = printed.warnings
    elif format is BookFormat.HTML:
        from ...display.rulebook.web_page import as_html

        deliver(as_html(book, text), output)
    else:
        deliver(text, output)
    finish(warnings, strict)
