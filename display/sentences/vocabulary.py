"""What is known of a game's names before anything is said: which are the library's, and how often each is used."""

from __future__ import annotations

import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from ...dsl.giving_way import home_of
from ...dsl.model.call_graph import call_graph_of
from ...dsl.model.code import Call, Code, Expression, Return, Routine, Say, Statement, walk
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Field
from ..values import Values
from .english import words
from .markup import capitalised, slanted


@cache
def _library() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("library.toml").read_text(encoding="utf-8"))


def is_standard(named: Routine | Field) -> bool:
    return home_of(named.span.source) == "std"


def library_wording(section: str, named: Routine | Field) -> str | None:
    return _library()[section].get(named.name) if is_standard(named) else None


def without_narration(body: list[Statement]) -> list[Code]:
    """All the code but what only the log reads."""
    told = {part for each in walk(body) if isinstance(each, Say) for part in walk([each])}
    return [each for each in walk(body) if each not in told]


class Vocabulary:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.values = ruleset, Values(ruleset)
        self.recursive, self.outside_play = call_graph_of(ruleset).recursive, call_graph_of(ruleset).outside_play
        self.calls = Counter(each.routine for each in ruleset.every(Call))
        # The rules that have been referred to by name, by the marked-up text that did so.
        self.named: dict[str, Routine] = {}

    def name(self, routine: Routine, text: str = "") -> str:
        marked = slanted(text or capitalised(words(routine.name)))
        self.named.setdefault(marked, routine)
        return marked

    def formula(self, value: Routine) -> Expression | None:
        """What a value stands for, if that is one expression which nothing changes."""
        is_plain = len(value.body) == 1 and value not in self.ruleset.modifiers and value not in self.recursive
        return value.body[0].value if is_plain and isinstance(value.body[0], Return) else None
