"""What a check is, and the table of them all."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar

from ..dsl.diagnostics import Diagnostic, Severity

# "text" runs even on a ruleset that does not load. "box" and later stages run for other numbers of players too.
# "prose" runs on a rule text, and "against" on one that is held against a game.
# "pairing" is given what went wrong with a mission and a variant together.
# "files" is given those meant for a game and not read.
Stage = Literal["text", "model", "box", "opening", "trial", "deep", "comments", "prose", "against", "pairing", "files"]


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
    explanation: str
    finders: dict[Stage, Callable[[Any], Iterable[Finding]]]


CHECKS: dict[str, Check] = {}


def check(code: str, severity: Severity, stage: Stage = "model") -> Callable[[_Find], _Find]:
    def register(find: _Find) -> _Find:
        explanation = inspect.getdoc(sys.modules[find.__module__]) or ""
        CHECKS.setdefault(code, Check(code, severity, explanation, {})).finders[stage] = find
        return find

    return register
