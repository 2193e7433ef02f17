"""Compiles a ruleset's functions, links them to the runtime, and traces their errors back to the rules."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, compress, islice
from types import TracebackType
from typing import Any, NoReturn

from ...dsl.diagnostics import Diagnostic, RulesetError
from ...dsl.limits import STEPS
from ...dsl.model.code import Expression, Local, Routine
from ...dsl.model.rules import Action
from ...dsl.model.ruleset import Ruleset
from ...dsl.sources import BUILT_IN, Span
from ..runtime import caches, faults, operations
from ..runtime.choices import Choices, MustAsk, in_order, without
from ..runtime.faults import Fault, RuleError
from ..runtime.machine import Frame, Machine
from . import actions as actions
from . import board as board
from .endings import opening
from .offers import refusals
from .pycode import Origin
from .routines import callee_of
from .state_machines import Point
from .unit import Callee, Function, Unit

_PIECE_MOVES = "put put_across remove swap shuffle draw peek fetch spare_among zone_of zones_of"
_SAFE_BUILTINS = {
    each.__name__: each for each in (abs, dict, filter, id, len, map, max, min, set, sorted, sum, tuple, zip)
}
_SHOWN_CALLERS = 6
# One way to take an action: its parameters so far, then the refusal (None if it is open), its values and its mark.
RawWay = tuple[tuple[Any, ...], int | None, tuple[Any, ...], int | None]


class Program:
    """Functions are compiled in batches, each when it is first asked for."""

    def __init__(self, ruleset: Ruleset, coverage: bool = False, exacting: bool = False) -> None:
        """In an `exacting` program it is a fault to draw or take more pieces than there are."""
        unit = self.unit = Unit(ruleset, coverage, exacting)
        self.reached: set[int] = set()
        self.resume: list[Callable[..., Any]] = []
        # By the file name that each batch is compiled under: where each of its lines came from.
        self._origins: dict[str, list[Origin]] = {}
        self._constants_linked = 0
        self._namespace: dict[str, Any] = {
            **vars(operations),
            **vars(caches),
            **vars(faults),
            **{name: getattr(unit.pieces, name) for name in _PIECE_MOVES.split()},
            "__builtins__": _SAFE_BUILTINS,
            "choices": Choices(unit.sameness),
            "MustAsk": MustAsk,
            "chain": chain,
            "compress": compress,
            "distinct": unit.sameness.distinct,
            "named_apart": unit.sameness.named_apart,
            "labeller": unit.sameness.labeller,
            "in_order": in_order,
            "without": without,
            "no_actions": self._no_actions,
            "partial": partial,
            "players": unit.layout.players,
            "reached": self.reached,
            "resume": self.resume,
            "reveal": unit.knowledge.reveal,
            "seats": unit.knowledge.seats,
            "secrets": unit.naming.secrets,
            "secrets_among": unit.knowledge.secrets_among,
            "told": unit.naming.told,
        }
        if exacting:
            self._namespace["draw"] = unit.pieces.draw_exactly

    def compile_play(self) -> tuple[list[Frame], Frame, Frame]:
        """The frames that start set-up (none or one), open the game, and start play."""
        unit, routines = self.unit, self.unit.ruleset.routines
        setup = [self.frame(routines["Setup"])] if "Setup" in routines else []
        opened: Frame = (opening(unit).entry,)
        play = self.frame(routines["Play"])
        unit.pieces.refills = {pile: self.callable(rule) for pile, rule in unit.ruleset.refills.items()}
        if unit.coverage:
            self._compile_everything()
        self._link()
        return setup, opened, play

    def _compile_everything(self) -> None:
        """A rule that nothing calls is still a rule that no scenario reached."""
        for routine in self.unit.ruleset.all_routines:
            callee_of(self.unit, routine)
        for action in self.unit.ruleset.actions.values():
            refusals(self.unit, action)

    def _link(self) -> None:
        unit = self.unit
        try:
            while unit.unwritten:
                unit.unwritten.pop()()
        except RecursionError:
            raise _too_nested(unit.ruleset.routines["Play"].span) from None
        if not unit.lines:
            return
        source, batch = "\n".join(text for text, _ in unit.lines), f"<rules {len(self._origins)}>"
        origins = self._origins[batch] = [origin for _, origin in unit.lines]
        self._namespace.update(islice(reversed(unit.constants.items()), len(unit.constants) - self._constants_linked))
        self._constants_linked = len(unit.constants)
        try:
            # Python warns of tests such as `3 is None`, which a setting's value can leave behind.
            with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                exec(compile(source, batch, "exec"), self._namespace)
        except (SyntaxError, RecursionError, MemoryError) as error:
            if isinstance(error, SyntaxError) and "too many" not in error.msg:
                raise
            raise _too_nested(origins[(getattr(error, "lineno", None) or 1) - 1].span) from None
        for name in unit.recursive:
            self._namespace[name] = operations.guarded(self._namespace[name])
        self.resume += [self._namespace[point.function] for point in unit.points[len(self.resume) :]]
        unit.lines, unit.recursive = [], []

    def _linked(self, callee: Callee) -> Callable[..., Any]:
        self._link()
        return self._namespace[callee.name]

    def frame(self, routine: Routine, *arguments: Any) -> Frame:
        callee = callee_of(self.unit, routine, as_entry=True)
        self._link()
        return (callee.entry, *arguments)

    def point(self, frame: Frame) -> Point:
        return self.unit.points[int(frame[0])]

    def callable(self, routine: Routine) -> Callable[..., Any]:
        """For a routine that never waits."""
        return self._linked(callee_of(self.unit, routine))

    def expression(self, expression: Expression, rule: str, *locals: Local) -> Callable[..., Any]:
        def write(function: Function) -> None:
            function.names.update(zip(locals, function.parameters, strict=True))
            function.line(f"return {function.value(expression)}")

        return self._linked(
            self.unit.function(expression, Origin(expression.span, rule), [each.type for each in locals], False, write)
        )

    def refusals(self, machine: Machine, action: Action, actor: int) -> list[RawWay]:
        return self.evaluate(machine, self._linked(refusals(self.unit, action)), actor)

    def evaluate(self, machine: Machine, function: Callable[..., Any], *arguments: Any) -> Any:
        """Runs something that never waits, outside the flow of play."""
        machine.steps, machine.depth = STEPS, 0
        try:
            return function(machine, machine.store, *arguments)
        except MISHAPS as error:
            raise self.traced(error, ()) from None

    def _no_actions(self, machine: Machine, site: int, actor: int) -> NoReturn:
        unit, reasons = self.unit, list[str]()
        for action in unit.sites[site].actions:
            _, message, values, _ = self.refusals(machine, action, actor)[0]
            reasons.append(
                f"{action.name}: {unit.naming.told(machine.store, unit.messages[message or 0], values, None)}."
            )
        hint = "\n".join([*reasons[:8], "Say what happens then in an `else`, or add an action that is always open."])
        raise Fault("dead-end", f"{unit.naming.names[actor]} has no action to take here.", hint)

    def traced(self, error: Exception, waiting: Sequence[Frame]) -> RuleError:
        """`waiting` are the frames of the rules that were paused around the one that went wrong."""
        origins: list[Origin] = []
        trace: TracebackType | None = error.__traceback__
        while trace:
            if batch := self._origins.get(trace.tb_frame.f_code.co_filename):
                origins.insert(0, batch[trace.tb_lineno - 1])
            trace = trace.tb_next
        fault = error if isinstance(error, Fault) else faults.runaway()
        looping = next((at for at, each in enumerate(origins) if each.loop), None)
        if fault.code == "endless" and looping is not None:
            loop = origins[looping]
            origins[: looping + 1] = [
                Origin(loop.loop or loop.span, (loop.callers or ((loop.rule, loop.span),))[-1][0])
            ]
        unstarted = {callee.entry for callee in self.unit.callees.values()}
        origins += [self.point(frame).origin for frame in waiting if frame[0] not in unstarted]
        places = [
            pair for each in origins for pair in ((each.rule, each.span), *each.callers) if pair[1] is not BUILT_IN
        ]
        (rule, span), *callers = dict.fromkeys(places) or [("", BUILT_IN)]
        related = tuple((f"called from `{name}`", where) for name, where in callers[:_SHOWN_CALLERS])
        diagnostic = Diagnostic(fault.code, f"In `{rule}`: {fault.message}", span, fault.hint, related)
        return RuleError(diagnostic, tuple(dict.fromkeys([rule, *(name for name, _ in callers)])))


MISHAPS = (Fault, RecursionError)


def _too_nested(span: Span) -> RulesetError:
    hint = "Move the inner part to a value or procedure of its own."
    return RulesetError([Diagnostic("too-large", "Too many loops and conditions are nested here.", span, hint)])
