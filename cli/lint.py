from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

from ..dsl.wording import counted
from ..validator.formats import FORMATS
from ..validator.lint import lint as find_mistakes
from ..validator.targets import expand
from .arguments import Mission, Paths, Players, Variants
from .output import print_diagnostics, say


class LintFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    SARIF = "sarif"


def lint(
    paths: Paths = None,
    format: Annotated[LintFormat, typer.Option("--format", help="How to print the findings.")] = LintFormat.TEXT,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
) -> None:
    """Find mistakes in games, with their missions and variants."""
    targets = [target for path in paths or ["."] for target in expand(path)]
    if mission or variant:
        targets = [target for target in targets if target.parent.name not in ("missions", "variants")] or targets
    found = find_mistakes(targets, mission, variant or (), players)
    errors = sum(each.severity == "error" for each in found)
    if format in FORMATS:
        print(FORMATS[format](found))
    else:
        print_diagnostics(found)
        warnings = f" and {counted(len(found) - errors, 'warning')}" * (len(found) > errors)
        say(f"Found {counted(errors, 'error')}{warnings}." if found else "No mistakes found.")
    raise typer.Exit(1 if errors or (strict and found) else 0)
