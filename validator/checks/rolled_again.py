"""Each branch rolls a die of its own where one roll seems meant, or one roll serves a whole loop.

The second test here is of a new roll, so a 3 and then a 6 reaches neither branch:

    if sum(roll(1)) >= 5
      say "a hit"
    else if sum(roll(1)) is 3
      say "a graze"

Roll once, with `let die = sum(roll(1))`.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, Expression, ForEach, If, Let, Operation, is_chance, walk
from ..evidence.changes import name_of
from ..evidence.reading import both_ways, written
from ..evidence.subject import Subject
from ..registry import check

_MOST_FACES = 200


@check("rolled-again", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    outline = subject.outline
    for roll in subject.own_operations(ops.ROLL, ops.ROLL_DIE, ops.RANDOM):
        line = outline.nearest(roll, If)
        outer = outline.parent.get(line) if line and roll in walk([line.condition]) else None
        earlier: list[Code] = [outer.condition] if isinstance(outer, If) and outer.otherwise == [line] else []
        for first in (each for each in walk(earlier) if isinstance(each, Operation) and each.operator is roll.operator):
            if written(first) == written(roll) and not _is_a_second_chance(subject, first, roll):
                message, related = (
                    "This is a new roll, and not the one that was just tested.",
                    (("that is here", first.span),),
                )
                yield Diagnostic(
                    "rolled-again", message, roll.span, "Roll once, and name the result with `let`.", related
                )
    for line in (each for each in subject.own(Let) if any(map(is_chance, walk([each.value])))):
        block, at, _ = outline.place_of(line)
        loop = next(iter(block[at + 1 : at + 2]), None)
        if not isinstance(loop, ForEach) or not loop.span.text.startswith("repeat") or outline.waits(loop):
            continue
        reads = [each for each in walk(block[at + 1 :]) if name_of(each) is line.local]
        if reads and set(walk(loop.body)).issuperset(reads):
            message = f"`{line.local.name}` is rolled once, and each pass of the loop uses that same roll."
            yield Diagnostic("rolled-again", message, line.span, "To roll each time, move this line into the loop.")


def _is_a_second_chance(subject: Subject, first: Expression, second: Expression) -> bool:
    """With one roll, the second test could never be passed."""

    def passing(roll: Expression) -> set[int]:
        tests = (each for whole in subject.outline.around(roll) for each in both_ways(whole))
        for _, sign, mark in (each for each in tests if roll in walk([each.left])):
            if sign is not ops.UNEQUAL and (at := subject.fixed(mark)) is not None:
                return {face for face in range(_MOST_FACES) if ops.HOLDS[sign](face, at)}
        return set()

    return set() < passing(second) <= passing(first)
