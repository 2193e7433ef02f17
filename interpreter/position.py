"""A machine with the engine that runs it: all of a state that play itself needs."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any, Self

from ..dsl.diagnostics import Diagnostic, RuleError
from ..dsl.limits import CALL_DEPTH
from .ir.image import Site
from .options import Option, Outcome
from .python.engine import MISHAPS, Engine
from .runtime.faults import PAUSED, GameOver, runaway
from .runtime.machine import Frame, Machine
from .runtime.scripts import FromHistory
from .runtime.subset import IS_NATIVE


class Position(Machine):
    __slots__ = ("engine",)
    engine: Engine

    def __init__(self, engine: Engine, seed: int) -> None:
        """Before set-up, which running the engine's `first_frames` starts."""
        super().__init__((engine.native_store if IS_NATIVE else engine.starting_store).copy(), seed)
        self.engine = engine

    @property
    def offered(self) -> list[Option]:
        """The moves with their labels."""
        return [self.engine.labels.option(self.store, self.player, move) for move in self.moves]

    def play(self, index: int) -> None:
        """Makes one of the `moves`, and runs the rules to the next decision. No text is made."""
        self.history.append(index)
        self.decisions += 1
        self.run(self.frames, self.moves[index])

    def follow(self, history: Iterable[int], from_the_start: bool = False) -> None:
        """Plays a stretch of the history of a game that passed through this position."""
        self.script = script = FromHistory(history)
        try:
            if from_the_start:
                self.run(self.engine.first_frames)
            while script.left:
                self.play(script.left.popleft())
        finally:
            self.script = None

    def run(self, frames: list[Frame], answer: Any = None) -> None:
        """Resumes each frame in turn, innermost first, until one waits for a decision."""
        engine, done, self.frames = self.engine, 0, []
        resume: Any = engine.resume
        try:
            for frame in frames:
                done += 1
                answer = resume[frame[0]](self, self.store, frame, answer)
                if answer is PAUSED:
                    if done < len(frames):
                        self.frames += frames[done:]
                        if len(self.frames) > CALL_DEPTH:
                            raise runaway()
                    if self.decisions >= engine.decision_cap:
                        self._end(engine.truncation)
                    if IS_NATIVE:
                        self._audit_late()
                    return
            self.moves = []
            self.ran_out()
        except GameOver as over:
            self._end(over.outcome)
            if IS_NATIVE:
                self._audit_late()
        except MISHAPS as error:
            raise self._broken(error, frames[done:]) from None

    def _audit_late(self) -> None:
        """With a margin, so that Python is handed any game that it could stop."""
        if self.steps < 0:
            self.engine.meter.audit(self, tenths=9)

    def _broken(self, error: Exception, waiting: list[Frame]) -> RuleError:
        self.moves, self.memo = [], None
        return self.engine.traced(error, self.frames or waiting)

    def _end(self, outcome: Outcome) -> None:
        self.outcome, self.moves, self.frames, self.asked, self.memo = outcome, [], [], (), None

    def ran_out(self) -> None:
        hint = "End the game with `win`, `lose`, `tie` or `rank by`, or put the turns inside `repeat`."
        span = self.engine.ruleset.routines["Play"].span
        raise RuleError(
            Diagnostic("no-ending", "`Play` has finished, but the game has not ended.", span, hint), ("Play",)
        )

    def ask_again(self) -> None:
        """Works the current decision out afresh, after the store was changed from outside the rules."""
        self.unchecked = True
        if self.frames:
            waiting = self.frames[0]
            self.run([(self.engine.image.points[int(waiting[0])].again, *waiting[1:]), *self.frames[1:]])

    @property
    def site(self) -> Site:
        """The place in the rules that is asking."""
        return self.engine.image.sites[int(self.asked[0])]

    @property
    def actor(self) -> int | None:
        """The id of whoever is taking an action."""
        return self.asked[1]

    def heard_by(self, seat: int | None) -> list[Any]:
        mask = 0 if seat is None else 1 << seat
        return [each for each in self.entries if len(each) < 3 or each[2] is None or each[2] & mask]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.become(self)
        return twin

    def become(self, other: Position) -> None:
        self.engine, self.seed, self.chances = other.engine, other.seed, other.chances
        self.store, self.entries, self.history = other.store[:], other.entries[:], other.history[:]
        self.frames, self.moves, self.asked = other.frames, other.moves, other.asked
        self.player, self.outcome, self.is_sample = other.player, other.outcome, other.is_sample
        self.decisions, self.ended_by, self.unchecked = other.decisions, other.ended_by, other.unchecked
        self.steps, self.books, self.more_lines, self.depth = other.steps, other.books, other.more_lines, 0
        self.script = self.forced = self.memo = None

    def position(self) -> Hashable:
        """What decides how the game can go on. Two states are equal when their positions are."""
        return tuple(self.store), tuple(self.frames), self.outcome
