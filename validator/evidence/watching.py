"""What is looked at before each decision of a game that lint plays."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...dsl import operators as ops
from ...dsl.model.code import Do, Effect, If, Operation, Repeat, walk
from ...dsl.model.rules import Ending, Parameter, Requirement
from ...dsl.model.running_short import may_come_short
from ...dsl.model.types import NUMBER, Field
from ...interpreter.position import Position
from ...interpreter.python.engine import Engine
from ...interpreter.runtime.lazy import Table
from .changes import name_of
from .purses import is_tracked_number, may_go_below_zero
from .reading import LIMIT_WORDS, both_ways, operands_of, said, vocabulary, words_in
from .subject import Subject

_FULL = vocabulary("full")


class Bound(NamedTuple):
    """With no `limit`, the field must stay at or over 0."""

    field: Field
    limit: Field | None


@dataclass(slots=True)
class Seen:
    """In one game."""

    # A mask of the seats that had a decision.
    deciders: int
    # By bound: after how many decisions it was first crossed. By deck: for how many it was empty.
    crossed: list[int | None]
    dry: list[int]
    # The actions that were on offer with a piece as their first parameter, each with that piece's row.
    offered: dict[tuple[int, int], None]


class Watch:
    """Its `look` runs on either engine."""

    def __init__(self, engine: Engine, bounds: Sequence[Bound] = (), decks: Sequence[Field] = ()) -> None:
        self.engine, slots = engine, engine.layout.fields
        self._piles = [tuple(each.values.values()) for each in decks]
        # For each bound: whether it is a ceiling, and each slot with its limit.
        self._limits = [
            (
                bool(limit),
                [
                    (slots[field] + each, limit.values[each if limit.owner else 0] if limit else 0)
                    for each in field.values
                ],
            )
            for field, limit in bounds
        ]
        self._picks_a_thing = Table(self._starts_with_a_thing, range(len(engine.image.stages)))
        self.purpose = repr((self._piles, self._limits))

    def _starts_with_a_thing(self, number: int) -> bool:
        stage = self.engine.image.stages[number]
        return bool(stage.action and stage.types) and stage.types[0].form == "thing"

    def blank(self) -> Seen:
        return Seen(0, [None] * len(self._limits), [0] * len(self._piles), {})

    def look(self, state: Position, seen: Seen) -> None:
        store = state.store
        if state.outcome is None:
            seen.deciders |= 1 << state.player
            for move in state.moves:
                if move.action >= 0 and self._picks_a_thing[move.stage]:
                    seen.offered[move.action, self.engine.knowledge.row_ids[move.values[0]]] = None
            for at, piles in enumerate(self._piles):
                seen.dry[at] += not any(store[pile] for pile in piles)
        for at, (is_ceiling, limits) in enumerate(self._limits):
            if seen.crossed[at] is None and any(
                store[slot] > limit if is_ceiling else store[slot] < 0 for slot, limit in limits
            ):
                seen.crossed[at] = state.decisions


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
            # The most that can be picked at once is no limit on what it adds up to.
            is_its_limit &= not _only_ends_ranges(subject, limit)
            if is_its_limit and not _is_meant_to_pass(subject, number, limit):
                yield Bound(number, limit)


def _only_ends_ranges(subject: Subject, limit: Field) -> bool:
    uses = subject.uses[limit]
    return bool(uses) and all(operands_of(subject.outline.parent.get(each), ops.RANGE) for each in uses)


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
        loop = outline.nearest(use, Repeat)
        ends |= loop is not None and loop in subject.ruleset.routines["Play"].body and use in walk([loop.condition])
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
    watched |= {pile for each in draws if each in may_come_short(subject.ruleset) for pile in piles(each)}
    puts = (each for each in outline.every(Effect) if each.operator in ops.PUTS and not outline.is_preparation(each))
    watched |= {pile for each in puts for pile in subject.piles_of(each.operands[1])}
    thinning = _may_thin_out(subject)
    watched |= {
        pile for each in draws if thinning.intersection(subject.piles_of(each.operands[2])) for pile in piles(each)
    }
    return [each for each in subject.components.fields if each in blind - watched and each.seen_by == "nobody"]


def _may_thin_out(subject: Subject) -> set[Field]:
    """The markets that actions pick from, and the hands that the game goes on until the end of."""
    lasts_by = subject.calls.reach(subject.game_loop_tests)
    picked = (pile for each in subject.outline.every(Parameter) for pile in operands_of(each.domain, ops.CONTENTS))
    piles = [pile for each in lasts_by for pile in operands_of(each, ops.CONTENTS)]
    piles += (each for each in picked if not each.children())
    return {field for each in piles for field in subject.piles_of(each)}
