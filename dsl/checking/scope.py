"""The names in reach at one place in a rule, and the dispatch from a node to the code that checks it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from ..diagnostics import AlreadyReported, Mistake
from ..model.code import Expression, Local, Routine, Statement
from ..model.types import Type
from ..sources import Span
from ..syntax.tree import Node
from .context import Context

ExpressionRule = Callable[["Node", "Scope", "Type | None"], Expression]
StatementRule = Callable[["Node", "Scope"], Statement]
EXPRESSIONS: dict[str, ExpressionRule] = {}
STATEMENTS: dict[str, StatementRule] = {}
_Result = TypeVar("_Result")


def expression(*kinds: str) -> Callable[[ExpressionRule], ExpressionRule]:
    def register(rule: ExpressionRule) -> ExpressionRule:
        EXPRESSIONS.update(dict.fromkeys(kinds, rule))
        return rule

    return register


def statement(*kinds: str) -> Callable[[StatementRule], StatementRule]:
    def register(rule: StatementRule) -> StatementRule:
        STATEMENTS.update(dict.fromkeys(kinds, rule))
        return rule

    return register


@dataclass
class Scope:
    context: Context
    routine: Routine | None = None
    # None marks a name whose own line has a mistake.
    locals: dict[str, Local | None] = field(default_factory=dict[str, "Local | None"])
    # The items whose fields can be named alone, innermost last.
    subjects: tuple[Local, ...] = ()
    # What this place is, when nothing in it may change the game or leave things to chance.
    pure: str = "a condition"
    # The one node here that may call a procedure.
    call_site: Node | None = None
    original: Routine | None = None
    may_cancel: bool = False
    # The conditions that are known to hold here, or to fail.
    assumed: tuple[tuple[Expression, bool], ...] = ()

    def check(self, node: Node, hint: Type | None = None) -> Expression:
        """`hint` only settles which of several things a name means."""
        return EXPRESSIONS[node.kind](node, self, hint)

    def inner(self) -> Scope:
        return self._copy(dict(self.locals))

    def _copy(self, locals: dict[str, Local | None]) -> Scope:
        """As `replace`, which is too slow for every block and condition."""
        copy = object.__new__(Scope)
        copy.__dict__ = {**self.__dict__, "locals": locals}
        return copy

    def without_effects(self, place: str) -> Scope:
        scope = self.inner()
        scope.pure = place
        return scope

    def about(self, subject: Local) -> Scope:
        scope = self.without_effects("a condition")
        scope.subjects += (subject,)
        return scope

    def assuming(self, condition: Expression, truth: bool) -> Scope:
        scope = self._copy(self.locals)
        scope.assumed += ((condition, truth),)
        return scope

    def calling(self, site: Node) -> Scope:
        scope = self._copy(self.locals)
        scope.call_site = site
        return scope

    def bind_item(self, name: Node, items: Expression) -> Local:
        local = self.bind(name, items.type.item)
        self.context.sources[local] = items
        return local

    def bind(self, name: Node, type: Type, changeable: bool = False) -> Local:
        local = Local(name.text, type, name.span, changeable)
        if earlier := self.locals.get(name.text):
            hint = f"Give this one another name, or write `set {name.text} to ...` to change the first."
            message = f"`{name.text}` already names something here."
            first = ("it is first named here", earlier.span)
            self.context.report.add(Mistake("duplicate-name", message, name.span, hint, first))
        self.locals[name.text] = local
        return local

    def adopt(self, locals: Iterable[Local]) -> Scope:
        self.locals.update({local.name: local for local in locals})
        return self

    def require_effects(self, span: Span, what: str) -> None:
        if self.pure:
            hint = (
                "Give it a line of its own in a phase, action or procedure, and keep the result with `let` or `track`."
            )
            raise Mistake("effect", f"{what} cannot happen in {self.pure}, which only looks at the game.", span, hint)

    def each(self, *attempts: Callable[[], _Result]) -> list[_Result]:
        """Runs every attempt, so that a line with two mistakes reports both."""
        results: list[_Result] = []
        for attempt in attempts:
            # As `Report.attempt`, which is too slow for every operand of every line.
            try:
                results.append(attempt())
            except (Mistake, AlreadyReported) as error:
                self.context.report.abandon(error)
        if len(results) < len(attempts):
            raise AlreadyReported
        return results
