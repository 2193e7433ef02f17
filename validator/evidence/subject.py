"""One game, mission or variant under examination. What the checks share is worked out once, when first wanted."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property

from ...dsl.diagnostics import Report
from ...dsl.layers import declarations, is_data
from ...dsl.library import SHEET_SUFFIXES
from ...dsl.model.call_graph import CallGraph, call_graph_of
from ...dsl.model.code import Assign, Code, Constant, Expression, Member, walk
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Field, Row
from ...dsl.sources import Source, Span
from ...interpreter.game import Game, compiled_as_needed
from ..possible.flow import find_possible
from ..possible.ledger import Ledger
from ..possible.values import ids_in
from .openings import Openings, try_openings

# What stands on a line before its comment.
_CONTENT = re.compile(r"""^(?:"[^"\n]*"|[^#\n]|(?<=\S)#)+""", re.MULTILINE)
_NOT_FOR_PLAYERS = (
    "term",
    "synonym",
    "include",
    "extends",
    "needs",
    "excludes",
    "follows",
    "default_mission",
    "data",
    "board",
)


class Subject:
    def __init__(self, ruleset: Ruleset, report: Report) -> None:
        self.ruleset, self.report, self.components = ruleset, report, ruleset.components

    @cached_property
    def code(self) -> list[Code]:
        return [*self.ruleset.all_code, *walk([*self.ruleset.commentary(), *self.ruleset.advice()])]

    @cached_property
    def assigned_fields(self) -> set[Field]:
        return {each.target.field for each in self.code if isinstance(each, Assign) and isinstance(each.target, Member)}

    @cached_property
    def game(self) -> Game:
        return compiled_as_needed(self.ruleset, exacting=True)

    @property
    def calls(self) -> CallGraph:
        return call_graph_of(self.ruleset)

    @cached_property
    def possible(self) -> Ledger:
        return find_possible(self.ruleset)

    @cached_property
    def openings(self) -> Openings:
        return try_openings(self.game)

    def rows_of(self, ids: int) -> list[Row]:
        return list(dict.fromkeys(self.components.rows[each] for each in ids_in(ids & self.possible.printed.existing)))

    def named_in(self, code: Iterable[Code]) -> int:
        """The things that the code names outright."""
        ids = 0
        for each in code:
            if isinstance(each, Constant):
                value = self.possible.printed.exactly(each.value, each.type)
                ids |= value.ids | value.item.ids | value.part(0).ids
        return ids

    def items_of(self, value: Expression) -> int:
        """The things that an expression can give, alone or in a list."""
        possible = self.possible.value(value)
        return possible.ids | possible.item.ids

    @cached_property
    def texts(self) -> list[Span]:
        """All that people read: the quoted texts of the rules, and the data without its comments."""
        return [span for source in self.ruleset.sources for span in _texts(source)]


def content(source: Source) -> list[Span]:
    """The lines of a file, less their comments."""
    if source.name.lower().endswith(SHEET_SUFFIXES):
        return [Span(source, *found.span()) for found in re.finditer(".+", source.text)]
    return [Span(source, *found.span()) for found in _CONTENT.finditer(source.text)]


def _texts(source: Source) -> list[Span]:
    if is_data(source):
        return content(source)
    lines = [node for node in declarations(source, Report()) if node.kind not in _NOT_FOR_PLAYERS]
    quoted = [each.span for line in lines for each in line.walk() if each.kind == "STRING"]
    return [span for span in quoted if not re.search(r"\.(ya?ml|[ct]sv).$", span.text)]
