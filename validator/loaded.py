"""Lint's errors in a ruleset that is already loaded, and in that edition alone."""

from __future__ import annotations

from collections.abc import Sequence

from ..dsl.diagnostics import Diagnostic, Report
from ..dsl.model.ruleset import Ruleset
from ..dsl.sources import Source
from . import checks as checks
from .config import Choice, Configs
from .evidence.subject import Subject
from .examination import Examination
from .options import Options
from .registry import CHECKS
from .verdict import Verdict


def errors_in(ruleset: Ruleset, own: Sequence[Source]) -> list[Diagnostic]:
    """As lint would give them, so less those that a comment or a config file silences."""
    result, subject = Examination(), Subject(ruleset, Report(), own)
    choice = Choice(frozenset(code for code, check in CHECKS.items() if check.severity == "error"))
    result.read = {each.path: each for each in ruleset.sources if each.path}
    for stage in ("text", "model"):
        result.run(stage, subject, choice)
    if not result.run("box", subject, choice):
        result.run("opening", subject, choice)
    return [each for each in Verdict(result, Options(), Configs(None)).findings() if each.severity == "error"]
