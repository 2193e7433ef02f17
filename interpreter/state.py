"""A game at one moment."""

from __future__ import annotations

from collections.abc import Hashable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Self

from ..dsl.diagnostics import Diagnostic, UsageError
from ..dsl.limits import CALL_DEPTH, STEPS
from ..dsl.public import public
from .compiler.program import MISHAPS
from .compiler.unit import Site
from .describing import describe_decision
from .explaining import refusal, why_not
from .options import Decision, IllegalOption, Option, Outcome
from .records import record_text
from .runtime.faults import PAUSED, GameOver, RuleError, runaway
from .runtime.machine import Frame, Machine
from .runtime.naming import unknown_to
from .sampling import redeal
from .views import View, build_view

if TYPE_CHECKING:
    from .game import Game


@public("player options apply decision decisions why outcome view log copy sample record odds game seed")
class State(Machine):
    """Plain data: it can be copied, compared, hashed and pickled at any decision."""

    __slots__ = ("decisions", "game", "is_sample")
    game: Game
    decisions: int
    is_sample: bool
    stops_for_chance = False

    def __init__(self, game: Game, seed: int) -> None:
        """A state before set-up. `Game.start` makes one and runs it to its first decision."""
        self.game, self.seed = game, seed
        self.store = game.starting_store.copy()
        self.frames, self.offered, self.entries, self.history = [], [], [], []
        self.player = self.chances = self.decisions = self.steps = self.depth = 0
        self.outcome = self.ended_by = self.script = self.forced = self.memo = None
        self.asked, self.is_sample, self.unchecked, self.witnesses = (), False, True, {}

    def options(self) -> list[Option]:
        """What `player` can do now. Empty once the game is over."""
        return self.offered[:]

    def apply(self, option: str) -> None:
        """Plays an option, or its label, and runs the rules to the next decision."""
        offered: list[Any] = self.offered
        try:
            chosen = offered[offered.index(option)]
        except ValueError:
            raise IllegalOption(refusal(self, option)) from None
        self.history.append(chosen)
        self.decisions = count = self.decisions + 1
        frames, game = self.frames, self.game
        if len(frames) > 1 or count >= game.decision_cap or self.stops_for_chance:
            self.run(frames, chosen)
            return
        # `run` for one frame, written out: in a small game that call would be a twentieth of the move.
        self.frames, self.steps = [], STEPS
        try:
            if game.resume[frames[0][0]](self, self.store, frames[0], chosen) is not PAUSED:
                self.run([])
        except GameOver as over:
            self._end(over.outcome)
        except MISHAPS as error:
            raise self._broken(error, []) from None

    def run(self, frames: list[Frame], answer: Any = None) -> None:
        """Resumes each frame in turn, innermost first, until one waits for a decision."""
        game, done = self.game, 0
        resume: Any = game.resume
        self.frames, self.steps = [], STEPS
        try:
            for frame in frames:
                done += 1
                answer = resume[frame[0]](self, self.store, frame, answer)
                if answer is PAUSED:
                    if done < len(frames):
                        self.frames += frames[done:]
                        if len(self.frames) > CALL_DEPTH:
                            raise runaway()
                    if self.decisions >= game.decision_cap:
                        self._end(game.truncation)
                    return
            self.offered = []
            self.ran_out()
        except GameOver as over:
            self._end(over.outcome)
        except MISHAPS as error:
            raise self._broken(error, frames[done:]) from None

    def _broken(self, error: Exception, waiting: list[Frame]) -> RuleError:
        self.offered, self.memo = [], None
        return self.game.program.traced(error, self.frames or waiting)

    def _end(self, outcome: Outcome) -> None:
        self.outcome, self.offered, self.frames, self.asked, self.memo = outcome, [], [], (), None

    def ran_out(self) -> None:
        hint = "End the game with `win`, `lose`, `tie` or `rank by`, or put the turns inside `repeat`."
        span = self.game.ruleset.routines["Play"].span
        raise RuleError(
            Diagnostic("no-ending", "`Play` has finished, but the game has not ended.", span, hint), ("Play",)
        )

    def ask_again(self) -> None:
        """Works the current decision out afresh, after the store was changed from outside the rules."""
        if self.frames:
            waiting, *outer = self.frames
            self.run([(self.game.program.point(waiting).again, *waiting[1:]), *outer])

    @property
    def site(self) -> Site:
        """The place in the rules that is asking."""
        return self.game.program.unit.sites[int(self.asked[0])]

    @property
    def actor(self) -> int | None:
        """The id of whoever is taking an action."""
        return self.asked[1]

    @property
    def decision(self) -> Decision | None:
        """What is being asked, in the words that `player` may read. None once the game is over."""
        return describe_decision(self) if self.frames else None

    def odds(self) -> dict[Option, Fraction]:
        """The probability of each outcome of an exposed chance event. Empty at a player's decision."""
        return {}

    def why(self, action: str) -> str | None:
        """Why `player` cannot take an action, such as "Move" or "Move(hall)". None if they can."""
        return why_not(self, action)

    def view(self, seat: int | None) -> View:
        """All that a seat may see. None is an onlooker."""
        return build_view(self, self._checked(seat))

    def log(self, seat: int | None = None, start: int = 0) -> list[str]:
        """What has happened, as a seat was told it. `start` skips that many of its lines."""
        unit, seat = self.game.program.unit, self._checked(seat)
        lines: list[str] = []
        for each in self.heard_by(seat)[start:]:
            message, hidden = unit.messages[int(each[0])], unknown_to(seat, each[3] if each[2:] else ())
            lines.append(unit.naming.capitalised(message, unit.naming.fill(message, each[1], hidden)))
        return lines

    def heard_by(self, seat: int | None) -> list[Any]:
        mask = 0 if seat is None else 1 << seat
        return [each for each in self.entries if len(each) < 3 or each[2] is None or each[2] & mask]

    def sample(self, seat: int, seed: int) -> Self:
        """A state that the seat cannot tell from this one, with all that it does not know dealt afresh."""
        self._checked(seat)
        return redeal(self, seat, seed)

    def record(self) -> str:
        """The game so far, as the text of a record."""
        return record_text(self)

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None and seat not in range(self.game.players):
            raise UsageError(f"Seats count from 0 to {self.game.players - 1}, so there is no seat {seat!r}.")
        return seat

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.become(self)
        return twin

    def become(self, other: State) -> None:
        self.game, self.seed, self.chances, self.decisions = (other.game, other.seed, other.chances, other.decisions)
        self.store, self.entries, self.history = other.store[:], other.entries[:], other.history[:]
        self.frames, self.offered, self.asked = other.frames, other.offered, other.asked
        self.player, self.outcome, self.is_sample = other.player, other.outcome, other.is_sample
        self.witnesses, self.ended_by = other.witnesses.copy(), other.ended_by
        self.steps, self.depth, self.unchecked = 0, 0, True
        self.script = self.forced = self.memo = None

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def position(self) -> Hashable:
        """What decides how the game can go on. Two states are equal when their positions are."""
        return tuple(self.store), tuple(self.frames), self.outcome

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.game == other.game and self.position() == other.position()

    def __hash__(self) -> int:
        return hash(self.position())

    def __repr__(self) -> str:
        return f"<State of {self.game.title} after {self.decisions} decisions>"
