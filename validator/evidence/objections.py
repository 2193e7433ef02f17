"""Tries a game's `reject` and `warn of` lines on its data."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.model.code import Everything, Expression, Member
from ...dsl.model.rules import Objection
from ...dsl.sources import Span
from ...dsl.wording import listed, sentence
from ...interpreter.runtime.machine import Machine
from .blame import meant_instead, most_own, places_of
from .subject import Subject

_SET_UPS = 12


def objections(subject: Subject, code: str, is_certain: bool, after_setup: bool) -> Iterator[Diagnostic]:
    lines = [
        each for each in subject.ruleset.objections if (each.is_certain, each.after_setup) == (is_certain, after_setup)
    ]
    # Most are about phrases that the data does not use, and need not even be compiled.
    lines = [each for each in lines if not isinstance(each.items, Everything) or each.items.kind.ids]
    states = subject.openings.states[:_SET_UPS] if after_setup and lines else []
    positions = (
        [each.looker() for each in states] if after_setup else [Machine(subject.game.engine.starting_store).looker()]
    )
    said: dict[Span, Diagnostic] = {}
    messages: set[str] = set()
    for line, position in ((line, position) for line in lines for position in positions):
        try:
            found = list(_Trial(subject, line, position).findings(code))
        except RuleError as error:
            found = [error.diagnostic]
        for each in (each for each in found if each.message not in messages):
            messages.add(each.message)
            said[each.span] = _joined(said[each.span], each) if each.span in said else each
    yield from said.values()


def _joined(first: Diagnostic, second: Diagnostic) -> Diagnostic:
    """One place has room for one finding of each code."""
    return replace(first, message=f"{first.message} {second.message}", hint=f"{first.hint} {second.hint}".strip())


class _Trial:
    def __init__(self, subject: Subject, line: Objection, position: Machine) -> None:
        self.subject, self.line, self.position = subject, line, position
        self.given = line.setting and subject.ruleset.data.settings.get(line.setting.name)

    def _value(self, expression: Expression, *item: Any) -> Any:
        return self.subject.game.engine.evaluate(self.position, expression, *item)

    def findings(self, code: str) -> Iterator[Diagnostic]:
        line = self.line
        if line.setting and not self.given:
            return
        items: list[Any] = list(self._value(line.items)) if line.items else [False]
        for at, item in enumerate(items):
            if line.condition is None or self._value(line.condition, item):
                values = [self._value(each, item) for each in line.reason.arguments]
                message, _, hint = self.subject.game.engine.naming.fill(line.reason, values).partition(". ")
                is_name = line.reason.parts and not isinstance(line.reason.parts[0], str)
                hints = [*self._misspelling(item), hint and f"{hint.removesuffix('.')}."]
                said = f"{(message if is_name else sentence(message)).removesuffix('.')}."
                yield Diagnostic(code, said, self._place(item, at, len(items)), " ".join(filter(None, hints)))

    def _misspelling(self, item: Any) -> list[str]:
        row = self.subject.components.rows[int(item)] if self.line.items and not self.line.setting else None
        if not row or row.kind in self.subject.components.from_mission.values() or not (meant := meant_instead(row)):
            return []
        return [f"`{row.name}` is new. Did you mean {listed((f'`{each.name}`' for each in meant), 'or')}?"]

    def _place(self, item: Any, at: int, items: int) -> Span:
        line, ruleset = self.line, self.subject.ruleset
        if self.given:
            return self.given.items[at].span if line.items and len(self.given.items) == items else self.given.span
        read = [
            each.field for each in self.subject.calls.reach([line.condition or line.reason]) if isinstance(each, Member)
        ]
        if line.items:
            places = places_of(ruleset, ruleset.components.rows[int(item)], read)
        else:
            places = [ruleset.mission.top] if ruleset.mission else []
        return most_own(ruleset, places) or line.span
