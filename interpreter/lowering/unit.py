"""One game while it is being lowered."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.call_graph import call_graph_of
from ...dsl.model.provenance import Provenance
from ...dsl.model.rules import Action, Cost, Gate, Listener
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.secrecy import is_secret
from ...dsl.model.types import Field, Type
from ..board import Board
from ..ir.building import NOOP, opaque
from ..ir.image import Image, Settings
from ..ir.nodes import SETS, WAITS, Callee, Const, Function, Node, Origin, Region, Var
from ..layout import Layout

LOOKS = ops.READS | ops.FAILS | SETS
ACTS = LOOKS | ops.CHANGES | ops.CHANCE
_Entry = TypeVar("_Entry")


class Study(NamedTuple):
    """What lint adds to coverage."""

    # Each is marked for whether it ever comes to something, and ever to nothing.
    probed: Container[code.Expression] = ()
    # Further entries, for a search to steer by.
    goals: Iterable[code.Routine] = ()


NO_STUDY = Study()


class Unit:
    def __init__(self, ruleset: Ruleset, settings: Settings, study: Study = NO_STUDY) -> None:
        self.ruleset, self.settings, self.study = ruleset, settings, study
        layout = self.layout = Layout(ruleset)
        self.image, self.secrecy = Image(ruleset, layout, settings), layout.secrecy
        self.board, self.calls, self.provenance = Board(ruleset.components), call_graph_of(ruleset), Provenance(ruleset)
        self.kinds = ruleset.components.kinds
        self.expiries = {(each.phase, each.at_end) for each in layout.granting}
        self.callees: dict[Hashable, Callee] = {}
        self._unwritten: dict[int, Callable[[list[Var]], Node]] = {}
        self._tables: dict[Hashable, Const] = {}
        self._numbers: dict[Hashable, int] = {}
        # The size of each value that can be streamed through, or None.
        self.stream_sizes: dict[code.Routine, int | None] = {}

        self.contents, self.place = Region("contents", 0, True), Region("place", layout.place, True)
        self.covers = None if layout.covers is None else Region("covers", layout.covers, True)
        self.known = Region("known", layout.known, True)
        self.fields = {field: Region(_name_of(field), base) for field, base in layout.fields.items()}
        self.missed = {field: Region(f"missed {_name_of(field)}", base) for field, base in layout.missed.items()}
        self.limits = {limit: Region(f"limit {at}", slot) for at, (limit, slot) in enumerate(layout.limits.items())}
        self.grants, self.replacing = Region("grants", layout.grants), Region("replacing", layout.replacing)
        self.sealed, self.marks = Region("sealed", layout.sealed), Region("marks", layout.marks, True)
        self.active, self.started = Region("active", layout.active), Region("started", layout.started)

    @cached_property
    def reading(self) -> set[code.Routine]:
        """The routines whose results play can change."""
        return self.calls.leading_to(code.reads_state)

    @cached_property
    def failing(self) -> set[code.Routine]:
        def may_fail(each: code.Code) -> bool:
            return isinstance(each, code.Operation | code.BoardQuery) and each.operator.has(ops.FAILS | ops.GROWS)

        return self.calls.leading_to(may_fail) | self.calls.callers_of([*self.calls.recursive, *self.ruleset.modifiers])

    @cached_property
    def guarded(self) -> set[code.Routine]:
        """The routines that may be safe to call only once something else is known to hold."""
        return self.calls.leading_to(code.needs_a_guard) | self.calls.callers_of(self.calls.recursive)

    @cached_property
    def near_secrets(self) -> set[code.Routine]:
        """The routines that may look at something which a seat cannot see."""

        def is_near(each: code.Code) -> bool:
            is_hideable = isinstance(each, code.Expression) and self.secrecy.can_hide(each.type)
            return is_hideable or (isinstance(each, code.Member) and is_secret(each.field))

        return self.calls.leading_to(is_near)

    def table(self, key: Hashable, make: Callable[[], Any]) -> Const:
        if key not in self._tables:
            self._tables[key] = opaque(make())
        return self._tables[key]

    def numbered(self, entries: list[_Entry], entry: _Entry) -> int:
        if entry not in self._numbers:
            self._numbers[entry] = len(entries)
            entries.append(entry)
        return self._numbers[entry]

    def function(
        self,
        key: Hashable,
        origin: Origin,
        parameters: Sequence[Var],
        result: Type,
        traits: int,
        write: Callable[[list[Var]], Node],
    ) -> Callee:
        """The function for `key`. The first request queues it to be written."""
        if key not in self.callees:
            is_recursive = (key[0] if isinstance(key, Specialised) else key) in self.calls.recursive
            callee = self.callees[key] = Callee(len(self.image.points), origin.rule, result, traits, is_recursive)
            self.image.add(Function(callee, list(parameters), NOOP, origin))
            self._unwritten[callee.number] = write
        return self.callees[key]

    def write_queued(self) -> None:
        while self._unwritten:
            self.write(next(reversed(self._unwritten)))

    def write(self, number: int) -> None:
        function = self.image.functions[number]
        if write := self._unwritten.pop(number, None):
            function.body = write(function.parameters)

    def traits_of(self, routine: code.Routine) -> int:
        if routine.role not in ("value", "ability"):
            return ACTS | WAITS * (routine in self.calls.pausing)
        return ops.FAILS | ops.READS * (routine in self.reading) | SETS * self.settings.coverage

    # What the rules mean, where a record of the first release needs another answer.

    def is_tested(self, action: Action, gate: Gate) -> bool:
        return True

    def paid_before(self, action: Action, cost: Cost) -> list[Cost]:
        """The action's earlier costs that may come out of the same purse."""
        earlier = [each for each in action.gates[: action.gates.index(cost)] if isinstance(each, Cost)]
        return [each for each in earlier if each.account[0] is cost.account[0]]

    def fires_for_each_grant(self, listener: Listener) -> bool:
        return listener.timing != "instead"

    def may_change_game(self, statement: code.Statement) -> bool:
        """Whether the endings are checked after this line of a phase. An action checks them itself."""
        is_plain_turn = isinstance(statement, code.TakeAction) and not (statement.otherwise or statement.taken)
        return not is_plain_turn and any(map(changes_game, code.walk([statement])))

    def needs_unveiling(self, types: Sequence[Type]) -> bool:
        return any(each.is_piece and self.secrecy.can_hide(each) for each in types)


class Specialised(tuple[Any, ...]):
    """The key of a routine's function for one seat's eyes: the routine, and how each argument was come by."""


def changes_game(each: code.Code) -> bool:
    return (
        isinstance(each, code.Do | code.Effect | code.Grant | code.TakeAction)
        or (isinstance(each, code.Assign) and isinstance(each.target, code.Member))
        or (isinstance(each, code.Call) and each.routine.role in ("procedure", "phase"))
        or (isinstance(each, code.Operation) and each.operator in ops.FROM_A_PILE)
    )


def _name_of(field: Field) -> str:
    return f"{field.owner.name}.{field.name}" if field.owner else field.name
