"""How the rules came by a piece: by saying which it is, or by where it lies.

It matters for a piece that nobody can see. Moving "the Ace" tells everyone where the Ace is. Moving "the top card"
tells nothing, and a shuffled pile stays shuffled.
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum

from .. import operators as ops
from .code import (
    Assign,
    Call,
    Code,
    Constant,
    Everything,
    Expression,
    ForEach,
    Let,
    Local,
    Member,
    Operation,
    Query,
    Read,
    Return,
    Routine,
    walk,
)
from .ruleset import Ruleset

_LOOKED_INTO = 12
_BINDING = frozenset((Let, ForEach, Query, Assign, Call))


class Found(Enum):
    # Everyone can tell which pieces they are, though perhaps not where.
    NAMED = "named"
    # Everyone can tell where they lie, though perhaps not which they are.
    PLACED = "placed"
    # Those of some place that meet a condition.
    SIFTED = "sifted"
    UNKNOWN = "unknown"


Given = Mapping[Local, Found]
_BY_POSITION = (ops.CONTENTS, ops.CONTENTS_OF_ALL, ops.DRAW, ops.PEEK)
_WRAP = (ops.PRESENT, ops.ONE_OR_NONE, ops.LIST)
# These give some of their operands' items, whichever those are.
_PASS_ON = (*_WRAP, ops.INDEX, ops.FIRST, ops.LAST, ops.TAKE, ops.DROP, ops.REVERSED)
_JOIN = (ops.IF, ops.OTHERWISE, ops.CONCATENATE, ops.FLATTEN, ops.PART, ops.UNIQUE)
_SIFT = (ops.CAST, ops.WITHOUT)


def _joined(ways: set[Found]) -> Found:
    if ways == {Found.PLACED, Found.SIFTED}:
        return Found.SIFTED
    return Found.NAMED if not ways else ways.pop() if len(ways) == 1 else Found.UNKNOWN


class Provenance:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        code = [each for each in (*ruleset.all_code, *walk(ruleset.commentary())) if type(each) in _BINDING]
        # All that each name is ever given. A name that is not here comes from a player's choice.
        self._sources: dict[Local, list[Expression]] = {}
        for each in code:
            for local, source in _bindings(each):
                self._sources.setdefault(local, []).append(source)
        self._items = {each.local for each in code if isinstance(each, ForEach)}
        self._lets = {each.local for each in code if isinstance(each, Let)}
        self._known: dict[object, Found] = {}
        self._depth = 0

    def of(self, value: Expression, given: Given | None = None) -> Found:
        """`given` says how some names were come by. For the rest, every way that they can be counts."""
        given = given or {}
        if not any(kind.is_piece or kind.name in ("Place", "Thing") for kind in value.type.kinds()):
            return Found.NAMED
        if isinstance(value, Constant | Everything) or (isinstance(value, Member) and value.field.role == "printed"):
            return Found.NAMED
        if isinstance(value, Read):
            return given.get(value.local) or self._of_all(value.local, self._sources.get(value.local, []), given)
        if isinstance(value, Query):
            return self._of_query(value, given)
        if isinstance(value, Call) and value.routine not in self._ruleset.modifiers:
            inner = dict(zip(value.routine.parameters, self.of_arguments(value, given), strict=True))
            return self._of_all(value.routine, _results(value.routine), inner)
        if not isinstance(value, Operation):
            return Found.UNKNOWN
        if value.operator in _BY_POSITION or value.operator in ops.WHEREABOUTS:
            return Found.PLACED
        if value.operator not in (*_PASS_ON, *_JOIN, *_SIFT):
            return Found.UNKNOWN
        operands = value.operands[:1] if value.operator in _SIFT else value.operands
        found = _joined({self.of(each, given) for each in operands if each.type.holds_things})
        return Found.SIFTED if found is Found.PLACED and value.operator in _SIFT else found

    def _of_all(self, name: Local | Routine, sources: list[Expression], given: Given) -> Found:
        if (key := (name, frozenset(given.items()))) not in self._known:
            self._known[key] = Found.UNKNOWN
            self._depth += 1
            if sources and self._depth < _LOOKED_INTO:
                self._known[key] = _joined({self.of(each, given) for each in sources})
            self._depth -= 1
        return self._known[key]

    def _of_query(self, query: Query, given: Given) -> Found:
        source = self.of(query.source, given)
        if query.operator is ops.EACH:
            return self.of(query.test.body, {**given, query.test.local: source})
        if source is Found.PLACED or source is Found.SIFTED:
            return Found.UNKNOWN if query.operator is ops.SORTED else Found.SIFTED
        return source

    def of_arguments(self, call: Call, given: Given) -> tuple[Found, ...]:
        return tuple(self.of(each, given) for each in call.arguments)

    def when_moved(self, pieces: Expression) -> Found:
        """One piece that a `let` holds has been singled out. The items of a loop have been gone through in turn."""
        found, name = self.of(pieces), _one_name(pieces)
        if name in self._lets:
            return Found.NAMED
        return Found.SIFTED if name in self._items and found is Found.PLACED else found

    def loop_of(self, pieces: Expression) -> Local | None:
        """The name of the `for each` whose one item these are."""
        return name if (name := _one_name(pieces)) in self._items else None


def _one_name(pieces: Expression) -> Local | None:
    while isinstance(pieces, Operation) and pieces.operator in _WRAP and len(pieces.operands) == 1:
        pieces = pieces.operands[0]
    return pieces.local if isinstance(pieces, Read) and not pieces.type.present.is_collection else None


def _bindings(code: Code) -> list[tuple[Local, Expression]]:
    if isinstance(code, Let):
        return [(code.local, code.value)]
    if isinstance(code, ForEach):
        return [(code.local, code.source)]
    if isinstance(code, Query):
        return [(code.test.local, code.source)]
    if isinstance(code, Assign) and isinstance(code.target, Read):
        return [(code.target.local, code.value)]
    return list(zip(code.routine.parameters, code.arguments, strict=True)) if isinstance(code, Call) else []


def _results(routine: Routine) -> list[Expression]:
    return [each.value for each in walk(routine.body) if isinstance(each, Return) and each.value]
