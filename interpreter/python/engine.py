"""Runs an image: emits its functions, links them to the runtime, and traces their faults back to the rules.

One engine serves many threads. All that depends on a position is kept on the machine that is passed in.
"""

from __future__ import annotations

import threading
import warnings
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from types import TracebackType
from typing import Any, NoReturn

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.model.rules import Action
from ...dsl.sources import BUILT_IN
from ..board import Board
from ..compiler import too_nested
from ..ir.image import OPENING, Image
from ..ir.nodes import Function, Origin, Point
from ..options import Outcome
from ..runtime import faults, operations
from ..runtime.caches import UNKNOWN, Shelves, groups, remember
from ..runtime.chance import Chance
from ..runtime.choices import Choices, MustAsk
from ..runtime.faults import Fault
from ..runtime.knowledge import Knowledge
from ..runtime.labels import Labels
from ..runtime.lazy import Table
from ..runtime.machine import Frame, Machine
from ..runtime.meter import Meter
from ..runtime.moves import MoveTable
from ..runtime.naming import Naming
from ..runtime.pieces import Pieces
from ..runtime.routes import Routes
from ..runtime.sameness import Sameness
from ..runtime.subset import Kept, RuleNumber
from ..runtime.watching import Watcher
from .emitter import emit, is_shallow
from .expressions import Module

Rule = Callable[..., Any]
# One way to take an action: its parameters so far, then the refusal (None if it is open), its values and its mark.
RawWay = tuple[tuple[Any, ...], int | None, tuple[Any, ...], int | None]
MISHAPS = (Fault, RecursionError)
_SAFE_BUILTINS = {each.__name__: each for each in (abs, dict, len, map, max, min, set, sorted, sum, tuple)}
_SHOWN_CALLERS = 6


def _run_through(rule: Rule, machine: Machine, store: list[Any], frame: Frame, _: Any) -> Any:
    """Starts a function that never waits from a frame."""
    return rule(machine, store, *frame[1:])


class Engine:
    """Each function is linked when it is first asked for. Play is linked at once if it might not link."""

    pieces_class, knowledge_class, meter_class = Pieces, Knowledge, Meter
    # The format of its games' records.
    record_version = 2

    def __init__(self, image: Image, is_proven: bool = False) -> None:
        self.image, self.ruleset, self.layout = image, image.ruleset, image.layout
        self.board, self.knowledge = Board(self.ruleset.components), self.knowledge_class(self.layout)
        self.naming = Naming(self.knowledge, image.messages)
        self.sameness = Sameness(self.naming)
        self.labels, self.meter = Labels(self.sameness, image.stages), self.meter_class(self.naming)
        self.chance = Chance(self.sameness, self.meter)
        # By number: a function that never waits.
        self.rules = Table(self._rule)
        self.pieces = self.pieces_class(self.sameness, self.chance, self.rules)
        # The marks of coverage that any game has reached.
        self.reached = Kept[int, None]()
        # By point: the function that goes on from it.
        self.resume: list[Rule] = []
        self.move_tables: list[MoveTable] = []
        self._module, self._lock, self._sources = Module(self.move_tables), threading.Lock(), dict[str, list[str]]()
        self._linked: dict[int, Rule] = {}
        self.namespace = self._runtime()

        ruleset, entries, routines = self.ruleset, image.entries, self.ruleset.routines
        self.decision_cap, seats = ruleset.decision_cap, len(self.layout.players)
        reason = f"the game was stopped after {self.decision_cap:,} decisions"
        self.truncation = Outcome((), (1,) * seats, (0,) * seats, reason, truncated=True)
        self.setup: list[Frame] = [(entries[routines["Setup"]],)] if "Setup" in routines else []
        self.opening: Frame = (entries[OPENING],)
        self.play: Frame = (entries[routines["Play"]],)
        self.first_frames = [*self.setup, self.opening, self.play]
        self._keep_up()
        if not is_proven:
            self._prove([frame[0] for frame in self.first_frames])
        self.pieces.refills = {
            pile: (self.number_of(rule), (owner,) if field.owner else ())
            for field, rule in ruleset.refills.items()
            for owner, pile in field.values.items()
        }
        self.starting_store = self.pieces.starting_store()
        self.native_store = self.layout.with_masks(self.starting_store)

    def _runtime(self) -> dict[str, Any]:
        """All that the operators' Python can name."""
        image, meter, tables = self.image, self.meter, self.move_tables
        choices = Choices(self.sameness, self.labels, tables, meter)
        shelves = Shelves(image.shelves)
        helpers = (
            self.knowledge,
            self.naming,
            self.chance,
            self.pieces,
            choices,
            meter,
            Routes(self.board, meter),
            Watcher(self.pieces),
        )
        return {
            **vars(operations),
            **vars(faults),
            **{name: getattr(each, name) for each in helpers for name in each.PRIMITIVES},
            **{f"K{number}": shelf for number, shelf in enumerate(shelves.all)},
            "__builtins__": _SAFE_BUILTINS,
            "MustAsk": MustAsk,
            "UNKNOWN": UNKNOWN,
            "groups": groups,
            "no_actions": self._no_actions,
            "players": self.layout.players,
            "reached": self.reached,
            "remember": remember,
            "shelve": shelves.keep,
        }

    def _prove(self, roots: Sequence[int]) -> None:
        """The native engine has no use for the Python, which takes long to write."""
        if not all(is_shallow(each.body) for each in self._to_link(roots)):
            self._link(roots)

    def _to_link(self, roots: Sequence[int]) -> list[Function]:
        return [self.image.functions[each] for each in self.image.reachable(roots, self._linked)]

    def _points_of(self, new: list[Function]) -> Sequence[Point]:
        """At least theirs."""
        return self.image.points

    def _keep_up(self) -> None:
        """With an image that may have grown."""
        image, tables = self.image, self.move_tables
        self.resume += [self._start] * (len(image.points) - len(self.resume))
        for number in range(len(tables), len(image.stages)):
            tables.append(MoveTable(number, image.stages[number], tables[-1] if number else None))
            self.namespace[f"M{number}"] = tables[-1]

    def _link(self, roots: Sequence[int]) -> None:
        with self._lock:
            image, namespace = self.image, self.namespace
            if not (new := self._to_link(roots)):
                return
            self._keep_up()
            name = f"<rules {len(self._sources)}>"
            try:
                source = "\n".join(emit(self._module, each) for each in new)
                self._sources[name] = source.split("\n")
                # Python warns of tests such as `3 is None`, which a setting's value can leave behind.
                with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                    code = compile(source, name, "exec")
            except (SyntaxError, RecursionError, MemoryError) as error:
                if isinstance(error, SyntaxError) and "too many" not in error.msg:
                    raise
                line = getattr(error, "lineno", None)
                raise too_nested((self._origin(name, line) if line else new[0].origin).span) from None
            namespace.update(self._module.constants)
            exec(code, namespace)
            for callee in (each.callee for each in new if each.callee.is_recursive):
                namespace[f"r{callee.number}"] = operations.guarded(namespace[f"r{callee.number}"])
            rules = {each.callee.number: namespace[f"r{each.callee.number}"] for each in new}
            for point in self._points_of(new):
                if rule := rules.get(point.function):
                    waits = image.functions[point.function].callee.waits
                    self.resume[point.number] = rule if waits else partial(_run_through, rule)
            self._linked.update(rules)

    def _start(self, machine: Machine, store: list[Any], frame: Frame, answer: Any) -> Any:
        """For a frame of a function that has not been linked yet."""
        point = self.image.points[int(frame[0])]
        self._link([point.function])
        return self.resume[point.number](machine, store, frame, answer)

    def _rule(self, number: int) -> Rule:
        self._link([number])
        return self._linked[number]

    def number_of(self, entry: Hashable) -> RuleNumber:
        """For a part of the model that never waits."""
        return RuleNumber(self.image.entries[entry])

    def evaluate(self, machine: Machine, entry: Hashable, *arguments: Any) -> Any:
        return self.work_out(machine, self.image.entries[entry], *arguments)

    def work_out(self, machine: Machine, rule: int, *arguments: Any) -> Any:
        """Runs something that never waits, outside the flow of play. Most callers give it a `machine.looker()`."""
        machine.depth = 0
        try:
            return self.rules[rule](machine, machine.store, *arguments)
        except MISHAPS as error:
            raise self.traced(error, ()) from None

    def refusals(self, machine: Machine, action: Action, actor: int) -> Sequence[RawWay]:
        return self.evaluate(machine, action, actor)

    def _no_actions(self, machine: Machine, site: int, actor: int) -> NoReturn:
        looker, reasons = machine.looker(), list[str]()
        for action in self.image.sites[site].actions[:8]:
            _, message, values, _ = self.refusals(looker, action, actor)[0]
            reasons.append(f"{action.name}: {self.naming.told(machine.store, message or 0, values)}.")
        hint = "\n".join([*reasons, "Say what happens then in an `else`, or add an action that is always open."])
        raise Fault("dead-end", f"{self.naming.names[actor]} has no action to take here.", hint)

    def _origin(self, source: str, line: int) -> Origin:
        comment = next(each for each in reversed(self._sources[source][:line]) if each.startswith("#"))
        return self._module.origins[int(comment[1:])]

    def traced(self, error: Exception, waiting: Sequence[Frame]) -> RuleError:
        """`waiting` are the frames of the rules that were paused around the one that went wrong."""
        origins: list[Origin] = []
        trace: TracebackType | None = error.__traceback__
        while trace:
            if (source := trace.tb_frame.f_code.co_filename) in self._sources:
                origins.insert(0, self._origin(source, trace.tb_lineno))
            trace = trace.tb_next
        fault = error if isinstance(error, Fault) else faults.runaway()
        loops = [(at, each.loop) for at, each in enumerate(origins) if each.loop]
        if fault.code == "endless" and loops:
            origins[: loops[0][0] + 1] = [loops[0][1]]
        points = [self.image.points[int(frame[0])] for frame in waiting]
        origins += [each.origin for each in points if each.number != each.function]
        places = [
            pair for each in origins for pair in ((each.rule, each.span), *each.callers) if pair[1] is not BUILT_IN
        ]
        (rule, span), *callers = dict.fromkeys(places) or [("", BUILT_IN)]
        related = tuple((f"called from `{name}`", where) for name, where in callers[:_SHOWN_CALLERS])
        diagnostic = Diagnostic(fault.code, f"In `{rule}`: {fault.message}", span, fault.hint, related)
        return RuleError(diagnostic, tuple(dict.fromkeys([rule, *(name for name, _ in callers)])))
