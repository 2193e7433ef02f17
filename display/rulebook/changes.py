"""What a mission or a variant changes, in made sentences, for one that has no prose of its own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...dsl.layers import Layer
from ...dsl.model import code
from ...dsl.model.code import Statement
from ...dsl.model.rules import NO_ID, Clause, Listener
from ...dsl.model.secrecy import is_face_down, is_secret
from ...dsl.model.types import TEXT, Field, Row
from ...dsl.sources import Span
from ...dsl.wording import listed
from ..sentences.english import words
from ..sentences.markup import Bullet, bold, slanted
from ..sentences.rules import Rules, title
from ..sentences.steps import steps, under
from ..values import Values


class Changes:
    def __init__(self, rules: Rules, layers: list[Layer]) -> None:
        self.rules, self.ruleset, self.layers = rules, rules.ruleset, layers
        self.files = {item.span.source.name for layer in layers for item in layer.items}
        self.is_secretive = any(each.role == "mission" for each in layers)

    def holds(self, span: Span) -> bool:
        return span.source.name in self.files

    def to_the_pieces(self, values: Values) -> Iterator[Bullet]:
        """The printed values that it gives to pieces which the game already has."""
        components, changed = self.ruleset.components, dict[Row, dict[str, str]]()
        for (field, id), span in components.value_at.items():
            if not (field.owner and field.owner.is_piece and field.role == "printed" and self.holds(span)):
                continue
            if not self.holds((row := components.rows[id]).span) and not is_secret(field):
                changed.setdefault(row, {})[values.heading(field)] = values.cell(field.values.get(id), field) or "none"
        for row, cells in changed.items():
            yield Bullet(f"{bold(row.name)} has {listed(f'{name} {said}' for name, said in cells.items())}.")

    def special_rules(self) -> list[Bullet]:
        """Abilities by their descriptions, and then every other line that bears on a rule in play."""
        descriptions = self.ruleset.components.kinds["Ability"].members["description"].values
        abilities = [each for each in self.ruleset.abilities.values() if self.holds(each.span)]
        found = {
            each.name: Bullet(f"{bold(title(each.name))}: {text.rstrip('.')}.")
            for each in abilities
            if (text := descriptions[each.id])
        }
        aside, lines = self.rules.vocabulary.outside_play, dict[str, list[Bullet]]()
        for clause, target, gate in sorted(
            self.rules.clauses(), key=lambda each: (each[0].span.source.name, each[0].span.start)
        ):
            if (
                self.holds(clause.span)
                and clause.rule not in found
                and target not in aside
                and not self._is_in_words(clause)
            ):
                lines.setdefault(clause.rule, []).extend(self.rules.clause(self._discreet(clause), target, gate))
        for pile, refill in self.ruleset.refills.items():
            if self.holds(refill.span):
                lines.setdefault(pile.name, []).extend(
                    under("when it is empty and a draw is due", self.rules.body(refill))
                )
        return [*found.values(), *(_named(name, its) for name, its in lines.items() if its)]

    def _is_in_words(self, clause: Clause) -> bool:
        """A phrase is told by the mission's own words."""
        return clause.ability is not None and clause.ability.id == NO_ID

    def _discreet(self, clause: Clause) -> Clause:
        if not isinstance(clause, Listener):
            return clause
        return replace(clause, routine=replace(clause.routine, body=self._without_secrets(clause.routine.body)))

    def _without_secrets(self, body: list[Statement]) -> list[Statement]:
        """Where a mission hides something is not for its players to read."""

        def told(line: Statement) -> Statement:
            if isinstance(line, code.Effect) and is_face_down(line):
                return replace(
                    line, operands=[line.operands[0], _in_words(line.span, "secret place"), line.operands[2]]
                )
            if isinstance(line, code.Assign) and isinstance(line.target, code.Member) and is_secret(line.target.field):
                return replace(line, value=_in_words(line.span, "secret"))
            if isinstance(line, code.If):
                return replace(line, then=list(map(told, line.then)), otherwise=list(map(told, line.otherwise)))
            return (
                replace(line, body=list(map(told, line.body)))
                if isinstance(line, code.ForEach | code.Repeat | code.Step)
                else line
            )

        return list(map(told, body)) if self.is_secretive else body

    def to_the_rules(self) -> Iterator[Bullet]:
        """Endings that it adds, and rules that it replaces, adds steps to or takes out."""
        yield from (self.rules.claimed_ending(each) for each in self.ruleset.endings if self.holds(each.span))
        routines, aside = self.ruleset.routines, self.rules.vocabulary.outside_play
        replaced = [node[0][0].text for layer in self.layers for node in layer.declared("replace")]
        for routine in (routines[name] for name in replaced if name in routines and routines[name] not in aside):
            body = self._without_secrets(routine.body)
            yield (
                self.rules.term(replace(routine, body=body))
                if routine.role != "action"
                else _named(routine.name, self.rules.action(self.ruleset.actions[routine.name]))
            )
        for routine in (each for each in routines.values() if not self.holds(each.span) and each not in aside):
            if added := self._without_secrets(list(self._own_lines(routine.body))):
                yield from under(f"in {slanted(title(routine.name))}", steps(added, self.rules.speaker(routine)))
        for node in (
            each for layer in self.layers for each in (*layer.declared("remove_rule"), *layer.declared("remove_step"))
        ):
            names = [words(each.text) for each in node[0].rest() or [node[0]]]
            yield Bullet(f"the rule “{', '.join(names)}” does not apply.")

    def _own_lines(self, body: list[Statement]) -> Iterator[Statement]:
        for line in body:
            inner = [each for each in line.children() if isinstance(each, Statement)]
            yield from [line] if self.holds(line.span) and not isinstance(line, code.Step) else self._own_lines(inner)


def _named(name: str, lines: list[Bullet]) -> Bullet:
    head = bold(f"{title(name)}:")
    return Bullet(f"{head} {lines[0].text}", lines[0].under) if len(lines) == 1 else Bullet(head, lines)


def _in_words(span: Span, words: str) -> code.Expression:
    return code.Member(span, TEXT, Field(words, span, TEXT, "tracked"), None)
