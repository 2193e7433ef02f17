"""Where the rules reckon with a draw that finds too few cards, so that lint need not."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from .. import operators as ops
from .code import Call, Code, Expression, ForEach, Let, Member, Operation, Read, Repeat, walk
from .ruleset import Ruleset


@lru_cache(maxsize=1)
def may_come_short(ruleset: Ruleset) -> set[Code]:
    """The parts of a `let` value that is then tested or counted, and of what goes on until a pile is used up."""
    every, tests = ruleset.every, (ops.MISSING, ops.EXISTS, ops.ANY, ops.COUNT)
    tested = (each.operands[0] for each in every(Operation) if each.operator in tests)
    names = {each.local for each in tested if isinstance(each, Read)}
    whiles = (each for each in every(Repeat) if getattr(each.condition, "operator", None) is ops.ANY)
    loops = (each for each in (*every(Repeat), *every(ForEach)) if _uses_up_a_pile(ruleset, each.children()[:1]))
    deals = (each.routine.body for each in every(Call) if _uses_up_a_pile(ruleset, each.arguments))
    values = (each.value for each in every(Let) if each.local in names)
    return set(walk(chain(values, whiles, loops, *deals)))


def _uses_up_a_pile(ruleset: Ruleset, amounts: Sequence[Code]) -> bool:
    """Whether one is the size of a pile or a test of that, or a share that is rounded up."""
    given = list(walk(each for each in amounts if isinstance(each, Expression)))
    given += walk(ruleset.settled.get(each.local) for each in given[:] if isinstance(each, Read))
    code = [each for each in given if isinstance(each, Operation)]
    counted = (each.operands[0] for each in code if each.operator in (ops.COUNT, ops.ANY))
    return any(each.operator is ops.DIVIDE_UP for each in code) or any(map(_is_a_hidden_deck, counted))


def _is_a_hidden_deck(items: Expression) -> bool:
    pile = items.operands[0] if isinstance(items, Operation) and items.operator is ops.CONTENTS else None
    return isinstance(pile, Member) and pile.subject is None and pile.field.seen_by == "nobody"
