"""Printing. Colour goes only to a terminal, and text from a ruleset is never read as markup."""

from __future__ import annotations

import re
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from ..dsl.diagnostics import Diagnostic
from ..dsl.sources import printable


def console(to_errors: bool = False) -> Console:
    return Console(stderr=to_errors, markup=False, highlight=False, emoji=False, soft_wrap=True)


def say(text: str = "") -> None:
    print(printable(text))


def complain(text: str) -> None:
    console(to_errors=True).print(Text.assemble(("error: ", "bold red"), printable(text)))


def warn(text: str) -> None:
    console(to_errors=True).print(Text.assemble(("warning: ", "bold yellow"), printable(text)))


def progress(text: str) -> None:
    """One line that the next replaces, on a terminal only."""
    out = console(to_errors=True)
    if out.is_terminal:
        out.file.write(f"\r\x1b[K{printable(text)[: out.width - 1]}")
        out.file.flush()


def print_diagnostics(diagnostics: Iterable[Diagnostic], to_errors: bool = False) -> None:
    out = console(to_errors)
    for diagnostic in diagnostics:
        text, colour = Text(diagnostic.render() + "\n"), "red" if diagnostic.severity == "error" else "yellow"
        for pattern, style in (
            (r"\A.*", "bold"),
            (re.escape(f"{diagnostic.severity}[{diagnostic.code}]"), f"bold {colour}"),
            (r"(?m)^[ \d]{6} \|", "dim"),
            (r"(?m)(?<= )\^+$", f"bold {colour}"),
            (r"(?m)^  hint:", "cyan"),
        ):
            text.highlight_regex(pattern, style)
        out.print(text)
