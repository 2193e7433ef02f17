"""What the commands that print share."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..dsl.diagnostics import Diagnostic
from .output import print_diagnostics


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


Paper = Annotated[PaperSize, typer.Option("--paper", case_sensitive=False, help="The size of the pages.")]
Fonts = Annotated[
    list[Path] | None,
    typer.Option("--font", metavar="FILE", help="A font for letters that ours lack. Repeat it for several."),
]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on a warning, such as text that does not fit.")]


def finish(warnings: Sequence[Diagnostic], is_strict: bool) -> None:
    print_diagnostics(warnings, to_errors=True)
    raise typer.Exit(int(is_strict and bool(warnings)))
