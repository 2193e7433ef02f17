"""One game's generated module while it is being written, and one function within it.

Nothing from a ruleset is ever written into the source but whole numbers. Names and texts are
reached through `Unit.constant`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from ...dsl.model.call_graph import call_graph_of
from ...dsl.model.code import (
    Assign,
    BoardQuery,
    Call,
    Choose,
    Code,
    Expression,
    Lambda,
    Let,
    Local,
    Member,
    Message,
    Operation,
    Query,
    Read,
    Routine,
    walk,
)
from ...dsl.model.rules import Action
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Field, Kind, Type
from ...dsl.sources import Span
from ..board import Board
from ..layout import Layout
from ..runtime.knowledge import Knowledge
from ..runtime.naming import Naming
from ..runtime.pieces import Pieces
from ..runtime.sameness import Sameness
from .pycode import Declare, Item, Line, Origin, Wait, Writer
from .state_machines import Point, Rendered, StateMachine, packed, render

Caching = Literal["never", "while looking", "by its fields", "for good"]


@dataclass(frozen=True)
class Site:
    """A place in the rules that asks for a decision."""

    rule: str
    prompt: Message | None
    actions: tuple[Action, ...] = ()
    item: Type | None = None
    # The action whose later parameters are being asked.
    staged: Action | None = None
    stage: int = 0
    choice: Choose | None = None
    # What the generated code calls each of the choice's names in reach.
    names: tuple[str, ...] = ()

    def action_of(self, name: str | None) -> Action | None:
        """The action that an option starts, or carries on."""
        return self.staged or next((each for each in self.actions if each.name == name), None)

    def types_of(self, name: str | None) -> list[Type]:
        """The types of the values of an option."""
        if action := self.action_of(name):
            return [each.local.type for each in action.parameters if each.stage == self.stage]
        return [self.item] if self.item else []


@dataclass(frozen=True)
class Mark:
    """A rule or a branch whose use coverage reports."""

    span: Span
    description: str
    is_rule: bool


@dataclass(frozen=True)
class Callee:
    """`entry` is the first resume point of a function that can wait."""

    name: str
    entry: int | None


@dataclass(frozen=True)
class Scan:
    zone: Local
    preparation: list[Item]
    # The names whose values are the same for every zone.
    settled: set[str]
    # For each test that was worked out for all zones at once: by its text, the table that is true where it passes.
    masks: dict[str, str] = field(default_factory=dict[str, str])


class Unit:
    def __init__(self, ruleset: Ruleset, coverage: bool, exacting: bool) -> None:
        self.ruleset, self.coverage, self.exacting = ruleset, coverage, exacting
        self.layout, self.board, self.calls = Layout(ruleset), Board(ruleset.components), call_graph_of(ruleset)
        self.knowledge = Knowledge(self.layout)
        self.naming = Naming(self.knowledge)
        self.sameness = Sameness(self.naming)
        self.pieces = Pieces(self.sameness)
        self.constants: dict[str, Any] = {}
        self.points: list[Point] = []
        self.sites: list[Site] = []
        self.messages: list[Message] = []
        self.marks: list[Mark] = []
        self.lines: list[Rendered] = []
        self.recursive: list[str] = []
        self.callees: dict[Hashable, Callee] = {}
        self.unwritten: list[Callable[[], None]] = []
        self._shared: dict[Hashable, str] = {}
        # The code generator's answers about routines, worked out once each.
        self.inline_sizes: dict[Routine, int | None] = {}
        self.lengths: dict[Local, int | None] = {}
        self.secretive: dict[Routine, bool] = {}
        self.caching: dict[Routine, Caching] = {}
        self.checked = [*ruleset.endings, *ruleset.invariants]
        self.checked_fields = {each.field for each in self.calls.reach(self.checked) if isinstance(each, Member)}
        self.has_memos = any(isinstance(each, Query | BoardQuery) for each in self.calls.reach(_looking(ruleset)))

    @cached_property
    def settled(self) -> dict[Local, Expression]:
        """The value of each `let` name that is never set again."""
        code = self.ruleset.all_code
        targets = [each.target for each in code if isinstance(each, Assign)]
        changed = {each.local for each in targets if isinstance(each, Read)}
        return {each.local: each.value for each in code if isinstance(each, Let) and each.local not in changed}

    def checks_may_see_a_draw(self, kind: Kind) -> bool:
        """A draw goes from pile to pile. Only what looks at piles, or asks where such pieces are, could tell."""
        if self.ruleset.refills or any(owner in self.layout.pieces for _, owner in self.layout.pile_fields.values()):
            return True
        asked = [each for each in self.calls.reach(self.checked) if isinstance(each, Operation) and each.operands]
        places = [each.operands[0].type for each in asked if each.operator.name in ("contents", "contents_of_all")]
        pieces = [each.operands[0].type for each in asked if each.operator.name in ("place", "holder")]
        only_zones = all((each.item if each.is_collection else each).present.is_thing("Zone") for each in places)
        return not only_zones or any(kind.overlaps(each.present.kind) for each in pieces)

    @cached_property
    def call_counts(self) -> Counter[Routine]:
        return Counter(each.routine for each in self.ruleset.all_code if isinstance(each, Call))

    @cached_property
    def outside_play(self) -> set[Routine]:
        """The values that only `expect`, `show`, `strategy` and `measure` lines use. Coverage leaves them out."""
        ruleset = self.ruleset
        if not self.coverage:
            return set()
        aside = {
            each.routine
            for each in self.calls.reach([*ruleset.commentary(), *ruleset.advice()])
            if isinstance(each, Call)
        }
        bodies = {id(each) for routine in aside for each in (*routine.body, *ruleset.modifiers.get(routine, ()))}
        others = [each for each in ruleset.code() if id(each) not in bodies]
        return aside - {each.routine for each in self.calls.reach(others) if isinstance(each, Call)}

    def constant(self, value: Any) -> str:
        self.constants[name := f"k{len(self.constants)}"] = value
        return name

    def shared(self, key: Hashable, make: Callable[[], Any]) -> str:
        if key not in self._shared:
            self._shared[key] = self.constant(make())
        return self._shared[key]

    def function(
        self, key: Hashable, origin: Origin, types: list[Type], waits: bool, write: Callable[[Function], None]
    ) -> Callee:
        """The function for `key`. The first request queues it to be written."""
        if key not in self.callees:
            callee = self.callees[key] = Callee(f"r{len(self.callees)}", len(self.points) if waits else None)
            if waits:
                self.points.append(Point(callee.name, [], types, origin))
            self.unwritten.append(lambda: self._write(callee, origin, types, write))
        return self.callees[key]

    def _write(self, callee: Callee, origin: Origin, types: list[Type], write: Callable[[Function], None]) -> None:
        function = Function(self, origin, [f"a{index}" for index in range(len(types))])
        write(function)
        if callee.entry is None:
            head = f"def {callee.name}({', '.join(['S', 's', *function.parameters])}):"
            self.lines += [(head, origin), *render(function.items, 1)]
        else:
            parameters = list(zip(function.parameters, types, strict=True))
            self.lines += StateMachine(callee.name, callee.entry, self.points).render(
                parameters, function.items, origin
            )

    def numbered(self, table: list[Any], entry: Any) -> int:
        table.append(entry)
        return len(table) - 1


def _looking(ruleset: Ruleset) -> list[Code]:
    """The calls and floods that listing options or checking endings can lead to."""
    code = walk([*ruleset.action_conditions, *ruleset.endings, *ruleset.invariants])
    return [
        each
        for each in code
        if isinstance(each, Call) or (isinstance(each, BoardQuery) and each.operator.name == "group")
    ]


EXPRESSIONS: dict[type[Code], Callable[[Function, Any], str]] = {}
STATEMENTS: dict[type[Code], Callable[[Function, Any], None]] = {}


class Function(Writer):
    """`S` is the machine and `s` its store. Writing an expression may first write statements."""

    def __init__(self, unit: Unit, origin: Origin, parameters: list[str]) -> None:
        super().__init__(origin, len(unit.layout.pieces))
        self.unit, self.layout, self.parameters = unit, unit.layout, parameters
        self.names: dict[Local, str] = {}
        # What `stop` returns: a `before` listener hands back the event's parameters.
        self.plain_return = "None"
        # Whether this is a value whose results are kept for good.
        self.is_kept = False
        # The one parameter that a later stage lists. No value of it comes twice, so nothing about it is worth keeping.
        self.last_parameter: Local | None = None
        self.is_unrolled = False
        # False in a value that only claims, captions and strategies use.
        self.is_in_play = True
        self.scan: Scan | None = None
        # In a function that changes nothing: the temporaries that are worked out as it starts, by their text.
        self.at_entry: dict[str, str] | None = None
        self._top = self.items
        # The locals that were worked out from something that not every seat knows.
        self.tainted: set[Local] = set()

    def value(self, expression: Expression) -> str:
        return EXPRESSIONS[type(expression)](self, expression)

    def block(self, statements: Iterable[Code]) -> None:
        for statement in statements:
            with self.at_span(statement.span):
                STATEMENTS[type(statement)](self, statement)

    def hold(self, text: str) -> str:
        """A new temporary with this value. It does not survive a pause."""
        self.line(f"{(name := self.fresh())} = {text}")
        return name

    def hold_throughout(self, text: str) -> str:
        """For something that cannot go wrong, and stays the same until the store changes."""
        if self.at_entry is None:
            return self.hold(text)
        if text not in self.at_entry:
            self.at_entry[text] = self.fresh()
            self._top.insert(0, Line(f"{self.at_entry[text]} = {text}", self.origin))
        return self.at_entry[text]

    def simple(self, text: str) -> str:
        """Something that is cheap to write twice."""
        return text if text.isalnum() else self.hold(text)

    def atom(self, expression: Expression) -> str:
        return self.simple(self.value(expression))

    def keep(self, text: str, type: Type) -> str:
        """A new local with this value, saved across pauses until its block ends."""
        self.items.append(Declare(name := self.hold(text), type))
        return name

    @contextmanager
    def binding(self, names: Iterable[tuple[Local, str]]) -> Generator[None]:
        outer, self.names = self.names, self.names | dict(names)
        yield
        self.names = outer

    @contextmanager
    def scanning(self, zone: Local) -> Generator[None]:
        """For a loop over every zone of a large board, before which tables about them all may be worked out."""
        outer, self.scan = self.scan, Scan(zone, [], set(self.names.values()))
        with self.into([]) as inside:
            yield
        self.items += [*self.scan.preparation, *inside]
        self.scan = outer

    def touch(self, changed: Field | None = None) -> None:
        """Call beside each change to a tracked value or, with none named, to the pieces or grants."""
        if self.unit.checked and (changed is None or changed in self.unit.checked_fields):
            self.line("S.unchecked = True")

    @contextmanager
    def remembering(self) -> Generator[None]:
        """For code that only looks at the store."""
        if self.unit.has_memos:
            self.line("S.memo = {}")
        yield
        if self.unit.has_memos:
            self.line("S.memo = None")

    def captured(self, tests: Sequence[Code | None]) -> list[Local]:
        """The locals from outside that the conditions read."""
        own = {each.local for each in walk(tests) if isinstance(each, Lambda | Let)}
        return list(
            dict.fromkeys(each.local for each in walk(tests) if isinstance(each, Read) and each.local not in own)
        )

    def call(self, callee: Callee, arguments: list[str]) -> str:
        """For a function that can wait, this waits here, and gives the name of the result."""
        if callee.entry is None:
            return f"{callee.name}({', '.join(['S', 's', *arguments])})"
        self.add(Wait(self.origin, f"{callee.name}(S, s, {packed([str(callee.entry), *arguments])}, None)"))
        return "v"

    def run(self, text: str) -> None:
        if not text.isalnum():
            self.line(text)

    def mark(self, span: Span, description: str, is_rule: bool = False) -> None:
        if self.unit.coverage and self.is_in_play:
            self.line(f"reached.add({self.unit.numbered(self.unit.marks, Mark(span, description, is_rule))})")

    def message(self, message: Message) -> tuple[int, str]:
        """The message's number, and its values."""
        return self.unit.numbered(self.unit.messages, message), packed([self.value(each) for each in message.arguments])

    def seat(self, player: Expression) -> str:
        return f"({self.value(player)} - {self.layout.players.start})"
