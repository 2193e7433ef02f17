"""What a check is, and the table of them all."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar

from ..dsl.diagnostics import Diagnostic, Severity

# "text" runs even on a ruleset that does not load. "box" and later stages run for other numbers of players too.
Stage = Literal["text", "model", "box", "opening", "deep", "comments"]


class Vote(NamedTuple):
    """A finding that stands only if no other mission or variant of the game has nothing `against` the same thing."""

    about: Hashable
    against: Diagnostic | None


Finding = Diagnostic | Vote
_Find = TypeVar("_Find", bound=Callable[[Any], Iterable[Finding]])


@dataclass(frozen=True)
class Check:
    code: str
    severity: Severity
    stage: Stage
    find: Callable[[Any], Iterable[Finding]]
    explanation: str


CHECKS: dict[str, Check] = {}


def check(code: str, severity: Severity, stage: Stage = "model") -> Callable[[_Find], _Find]:
    def register(find: _Find) -> _Find:
        CHECKS[code] = Check(code, severity, stage, find, inspect.getdoc(sys.modules[find.__module__]) or "")
        return find

    return register
