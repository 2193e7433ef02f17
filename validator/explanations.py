"""What each code means. A check explains itself; `codes.md` has the codes of loading, play and printing."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

from ..dsl.diagnostics import Severity
from ..dsl.wording import suggestion
from .registry import CHECKS


@dataclass(frozen=True)
class Explanation:
    code: str
    severity: Severity
    # "lint", "deep", "loading", "play" or "printing".
    found_by: str
    text: str

    @property
    def summary(self) -> str:
        return self.text.partition("\n")[0]

    @property
    def cause(self) -> str:
        """The text before its example, less the sentence that leads to that."""
        return re.sub(r"(?s)(?<=\.)\s+[^.]*(\.\w[^.]*)*:\Z", "", self.text.partition("\n\n    ")[0])


@cache
def explanations() -> dict[str, Explanation]:
    import_module(f"{__package__}.checks")
    known: dict[str, Explanation] = {}
    page = Path(__file__).with_name("codes.md").read_text(encoding="utf-8")
    for part, body in re.findall(r"(?ms)^# (\w+)\n(.*?)(?=^# |\Z)", page):
        for code, text in re.findall(r"(?ms)^## (\S+)\n(.*?)(?=^## |\Z)", body):
            known[code] = Explanation(code, "warning" if part == "Printing" else "error", part.lower(), text.strip())
    for code, check in CHECKS.items():
        known[code] = Explanation(
            code, check.severity, "deep" if check.finders.keys() == {"deep"} else "lint", check.explanation
        )
    return dict(sorted(known.items()))


def no_such_code(code: str) -> str:
    return f"There is no code `{code}`. {suggestion(code, explanations(), '`rulewright explain` lists them.')}"


def why_not_optional(code: str) -> str:
    """Empty for a code that can be selected and ignored."""
    if code not in explanations():
        return no_such_code(code)
    if explanations()[code].found_by == "printing":
        return f"`{code}` is not a check of lint: only `sheet`, `cards` and `rulebook` report it."
    return (
        "" if code in CHECKS else f"`{code}` is not a check: a game with it cannot be played, so it is always reported."
    )
