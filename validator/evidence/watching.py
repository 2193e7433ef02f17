"""What is looked at before each decision of a game that lint plays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ...dsl import operators as ops
from ...dsl.model.code import Do, Effect, If, Operation, Repeat
from ...dsl.model.rules import Ending, Parameter, Requirement
from ...dsl.model.types import NUMBER, Field
from ...interpreter.game import State
from .changes import name_of
from .purses import is_tracked_number, may_go_below_zero
from .reading import LIMIT_WORDS, both_ways, operands_of, said, vocabulary, words_in
from .subject import Subject

_FULL = vocabulary("full")


class Bound(NamedTuple):
    """With no `limit`, the field must stay at or over 0."""

    field: Field
    limit: Field | None


@dataclass
class Watch:
    bounds: list[Bound] = field(default_factory=list[Bound])
    decks: list[Field] = field(default_factory=list[Field])
    deciders: set[int] = field(default_factory=set[int])
    # After how many decisions each was first crossed.
    crossed: dict[Bound, int] = field(default_factory=dict[Bound, int])
    # For how many decisions each was empty.
    dry: Counter[Field] = field(default_factory=Counter[Field])

    # How often each action was on offer with a piece of each row as its first parameter.
    offered: Counter[tuple[int, int]] = field(default_factory=Counter[tuple[int, int]])

    def look(self, state: State) -> None:
        store, slots = state.store, state.engine.layout.fields
        if state.outcome is None:
            self.deciders.add(state.player)
            rows, stages = state.engine.ruleset.components.rows, state.engine.image.stages
            for move in state.moves if state.site.actions else ():
                if (
                    (action := stages[move.stage].action)
                    and move.values
                    and stages[move.stage].types[0].form == "thing"
                ):
                    self.offered[action.id, rows[int(move.values[0])].id] += 1
            self.dry.update(each for each in self.decks if not any(store[pile] for pile in each.values.values()))
        for bound in self.bounds:
            (tracked, limit), base = bound, slots[bound.field]
            if limit is None:
                is_crossed = any(store[base + owner] < 0 for owner in tracked.values)
            else:
                is_crossed = any(
                    store[base + owner] > limit.values[owner if limit.owner else 0] for owner in tracked.values
                )
            if is_crossed:
                self.crossed.setdefault(bound, state.decisions)


def bounds_in(subject: Subject) -> Iterator[Bound]:
    for number in (each for each in subject.components.fields if is_tracked_number(each) and subject.changes[each]):
        seen = subject.possible.read(number)
        if seen.low < 0 and not may_go_below_zero(subject, number) and _is_a_stock(subject, number):
            yield Bound(number, None)
        near = [*subject.components.shared.values(), *(number.owner.all_members.values() if number.owner else ())]
        for limit in (each for each in near if each.role == "printed" and each.type is NUMBER):
            words = set(words_in(limit.name))
            is_its_limit = words - LIMIT_WORDS - _FULL == set(words_in(number.name)) != words
            is_its_limit |= _is_full_at(subject, number, limit)
            if is_its_limit and not _is_meant_to_pass(subject, number, limit):
                yield Bound(number, limit)


def _is_full_at(subject: Subject, number: Field, limit: Field) -> bool:
    """Whether an action requires room under it, and says "full" or the like if there is none."""
    for use in subject.uses[limit]:
        test = subject.outline.parent.get(use, use)
        gate = subject.outline.parent.get(test)
        is_room = any((name_of(left), sign, right) == (number, ops.LESS, use) for left, sign, right in both_ways(test))
        if is_room and isinstance(gate, Requirement):
            return not _FULL.isdisjoint(words_in(f"{said(gate.reason)} {limit.name}"))
    return False


def _is_a_stock(subject: Subject, number: Field) -> bool:
    """A sum or a difference that is simply set may be anything."""
    return any(each.how == "subtract" for each in subject.changes[number])


def _is_meant_to_pass(subject: Subject, number: Field, limit: Field) -> bool:
    """As it is when the game ends at the limit, or when a phase counts rounds."""
    outline = subject.outline
    for use in subject.uses[number]:
        tests = [
            each
            for each in both_ways(outline.parent.get(use, use))
            if each.left is use and name_of(each.right) is limit
        ]
        ends = subject.ends_the_game([each for each in outline.around(use) if isinstance(each, If | Ending)][:1])
        is_waited_for = isinstance(outline.parent.get(outline.parent.get(use, use)), If | Repeat)
        if any(each.sign is ops.MORE or ends or (each.sign is ops.AT_LEAST and is_waited_for) for each in tests):
            return True
    return all(
        home is None or home.role == "phase" for home in (outline.home[each.line] for each in subject.changes[number])
    )


def unwatched_decks(subject: Subject) -> list[Field]:
    """Those that are drawn from in play with no look at the result, and whose emptiness no rule could notice."""
    outline = subject.outline

    def piles(operation: Operation) -> list[Field]:
        return subject.piles_of(operation.operands[0])

    draws = [
        each for each in outline.every(Operation) if each.operator is ops.DRAW and not outline.is_preparation(each)
    ]
    blind = {
        pile for each in draws if any(isinstance(line, Do) for line in outline.around(each)) for pile in piles(each)
    }
    looks = (
        each
        for each in outline.every(Operation)
        if operands_of(outline.parent.get(each), ops.ANY, ops.COUNT) and each.operator is ops.CONTENTS
    )
    watched = {pile for each in looks for pile in piles(each)} | subject.ruleset.refills.keys()
    puts = (each for each in outline.every(Effect) if each.operator in ops.PUTS and not outline.is_preparation(each))
    watched |= {pile for each in puts for pile in subject.piles_of(each.operands[1])}
    thinning = _may_thin_out(subject)
    watched |= {
        pile for each in draws if thinning.intersection(subject.piles_of(each.operands[2])) for pile in piles(each)
    }
    return [each for each in subject.components.fields if each in blind - watched and each.seen_by == "nobody"]


def _may_thin_out(subject: Subject) -> set[Field]:
    """The markets that actions pick from, and the hands that the game goes on until the end of."""
    loops = (each for each in subject.ruleset.routines["Play"].body if isinstance(each, Repeat))
    lasts_by = subject.calls.reach(each.condition for each in loops)
    picked = (pile for each in subject.outline.every(Parameter) for pile in operands_of(each.domain, ops.CONTENTS))
    piles = [pile for each in lasts_by for pile in operands_of(each, ops.CONTENTS)]
    piles += (each for each in picked if not each.children())
    return {field for each in piles for field in subject.piles_of(each)}
