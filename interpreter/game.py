"""What a script uses: a game that is ready to start, and its states."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, Literal, Self, overload

from ..dsl.diagnostics import UsageError
from ..dsl.library import Archive
from ..dsl.loading import Reference, archived, select
from ..dsl.model.code import is_chance
from ..dsl.model.ruleset import Edition, Ruleset
from ..dsl.public import public
from ..dsl.syntax.trees import keeping_trees
from .caching import engine_for
from .compiler import compile_game
from .describing import describe_decision, log_lines
from .explaining import refusal, why_not
from .ir.image import Image, Settings
from .lowering.unit import Unit
from .options import Decision, IllegalOption, Move, Option, make_option
from .position import Position
from .python.engine import MISHAPS, Engine
from .python.lazy_engine import LazyEngine
from .records import record_text
from .runtime.faults import PAUSED, GameOver
from .runtime.machine import Frame
from .runtime.scripts import FromHistory, OutOfResults
from .sampling import Sampler
from .strategy import Strategy
from .views import View, build_view

Pairs = tuple[tuple[str, str], ...]
CHANCE = -1


@public("title players player_names start")
class Game:
    """It holds nothing of any one play, so many threads can use it at once."""

    engine_class = Engine

    def __init__(
        self, rules: Ruleset | Image | Engine, coverage: bool = False, exacting: bool = False, optimise: bool = True
    ) -> None:
        rules = compile_game(rules, Settings(coverage, exacting, optimise)) if isinstance(rules, Ruleset) else rules
        self.engine = self.engine_class(rules) if isinstance(rules, Image) else rules
        ruleset = self.engine.ruleset
        self.ruleset, self.title, self.players = ruleset, ruleset.title, ruleset.edition.players
        archive = ruleset.archive
        self._identity = (tuple(sorted(archive.texts.items())), tuple(sorted(archive.links.items())), ruleset.edition)

    @property
    def player_names(self) -> list[str]:
        return [row.name for row in self.ruleset.components.kinds["Player"].rows]

    @cached_property
    def sampler(self) -> Sampler:
        return Sampler(self.engine)

    @cached_property
    def strategy(self) -> Strategy:
        return Strategy(self.sampler)

    @cached_property
    def has_secrets(self) -> bool:
        """Whether one seat can ever know something that another does not."""
        secrecy = self.engine.layout.secrecy
        return secrecy.has_private_knowledge or secrecy.has_private_words

    @cached_property
    def is_open_and_certain(self) -> bool:
        """Whether nothing is hidden from anyone, and nothing is left to chance."""
        secrecy = self.engine.layout.secrecy
        return not (secrecy.hides_anything or secrecy.has_shuffles or any(map(is_chance, self.ruleset.all_code)))

    @overload
    def start(self, seed: int | None = None, chance: Literal["automatic"] = "automatic") -> State: ...
    @overload
    def start(self, seed: int | None = None, *, chance: Literal["exposed"]) -> ExactState: ...
    def start(self, seed: int | None = None, chance: str = "automatic") -> State:
        """Sets up and runs to the first decision. With `chance="exposed"`, chance is asked for as well."""
        if chance not in ("automatic", "exposed"):
            raise ValueError('`chance` is "automatic" or "exposed".')
        state = (State if chance == "automatic" else ExactState)(
            self, secrets.randbelow(10**9) if seed is None else seed
        )
        state.run(self.engine.first_frames)
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, self._identity

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self.__reduce__() == other.__reduce__())

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return f"<Game {self.title} for {self.players}>"


@public("player options apply decision decisions why outcome view log copy sample record odds game seed")
class State(Position):
    """Plain data: it can be copied, compared, hashed and pickled at any decision."""

    __slots__ = ("game",)
    game: Game

    def __init__(self, game: Game, seed: int) -> None:
        """A state before set-up. `Game.start` makes one and runs it to its first decision."""
        super().__init__(game.engine, seed)
        self.game = game

    def options(self) -> list[Option]:
        """What `player` can do now. Empty once the game is over."""
        try:
            return [move.option for move in self.moves]
        except AttributeError:
            return self.offered

    def apply(self, option: str) -> None:
        """Plays an option, or its label, and runs the rules to the next decision."""
        chosen: Any = option
        try:
            index = self.moves.index(move := chosen.move)
        except (AttributeError, ValueError):
            move = self.moves[index := self.index_of(option)]
        frames, engine = self.frames, self.engine
        if len(frames) > 1 or self.decisions + 1 >= engine.decision_cap:
            self.play(index)
            return
        # `play` for one frame, written out: in a small game those two calls would be a tenth of the move.
        self.history.append(index)
        self.decisions += 1
        self.frames = []
        try:
            if engine.resume[frames[0][0]](self, self.store, frames[0], move) is not PAUSED:
                self.run([])
        except GameOver as over:
            self._end(over.outcome)
        except MISHAPS as error:
            raise self._broken(error, []) from None

    def plainly(self) -> State:
        """This decision, in a state that does not stop for chance."""
        return self

    def index_of(self, label: str) -> int:
        offered: list[Any] = self.offered
        if label not in offered:
            raise IllegalOption(refusal(self, label))
        return offered.index(label)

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
        return log_lines(self, self._checked(seat), start)

    def sample(self, seat: int, seed: int) -> Self:
        """A state that the seat cannot tell from this one, with all that it does not know dealt afresh."""
        self._checked(seat)
        return self.game.sampler.redeal(self, seat, seed)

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
        twin.game = self.game
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        names = (name for sort in type(self).__mro__ for name in getattr(sort, "__slots__", ()))
        return {name: getattr(self, name) for name in names if name != "engine"}

    def __setstate__(self, slots: dict[str, Any]) -> None:
        for name, value in slots.items():
            setattr(self, name, value)
        self.engine = self.game.engine

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.game == other.game and self.position() == other.position()

    def __hash__(self) -> int:
        return hash(self.position())

    def __repr__(self) -> str:
        return f"<State of {self.game.title} after {self.decisions} decisions>"


class ExactState(State):
    """At a chance event `player` is CHANCE, and `options()` are its outcomes.

    Rules never pause for chance. So it remembers the last decision's starting point, and runs it again with one more
    result fixed each time.
    """

    __slots__ = ("_odds", "_pending")

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self._odds: dict[Option, Fraction] = {}
        self._pending: tuple[ExactState, list[Frame], Move | None, tuple[int, ...]] | None = None

    def odds(self) -> dict[Option, Fraction]:
        return dict(self._odds)

    @property
    def decision(self) -> Decision | None:
        return Decision(CHANCE, "Chance decides", "") if self._pending else super().decision

    def apply(self, option: str) -> None:
        if self._pending and option not in self._odds:
            raise IllegalOption(f"`{option}` cannot happen here. It can be: {', '.join(self._odds)}.")
        self.play(self.index_of(option))

    def play(self, index: int) -> None:
        if self._pending is None:
            super().play(index)
            return
        (start, frames, answer, results), result = self._pending, self.moves[index].action
        self.become(start)
        self._attempt(start, frames, answer, (*results, ~result))

    def run(self, frames: list[Frame], answer: Any = None) -> None:
        self._attempt(self.copy(), frames, answer, ())

    def _attempt(self, start: ExactState, frames: list[Frame], answer: Move | None, results: tuple[int, ...]) -> None:
        self.script = FromHistory(results)
        try:
            super().run(frames, answer)
        except OutOfResults as event:
            labels = list(map(self.engine.labels.of_chance(self.store, event.outcomes, event.type), event.outcomes))
            # In place of an action, each move holds the index of its first outcome.
            self._odds = {
                make_option(label, Move(-1, labels.index(label), ()), (label,)): Fraction(count, len(labels))
                for label, count in Counter(labels).items()
            }
            self._pending = (start, frames, answer, results)
            self.player, self.moves, self.frames = CHANCE, [each.move for each in self._odds], []
        finally:
            self.script = None

    def plainly(self) -> State:
        plain = State(self.game, self.seed)
        plain.become(self)
        return plain

    def sample(self, seat: int, seed: int) -> Self:
        self._refuse_at_chance("sampled")
        return super().sample(seat, seed)

    def record(self) -> str:
        self._refuse_at_chance("recorded")
        return super().record()

    def _refuse_at_chance(self, what: str) -> None:
        if self._pending:
            raise ValueError(
                f"A state cannot be {what} in the middle of a chance event. Apply one of its outcomes first."
            )

    def become(self, other: Position) -> None:
        assert isinstance(other, ExactState)
        super().become(other)
        self._odds, self._pending = other._odds, other._pending

    def position(self) -> Any:
        if self._pending is None:
            return super().position(), None
        start, _, answer, results = self._pending
        return super().position(), (start.position(), answer and (answer.stage, answer.values), results)


def load(
    game: Reference, mission: Reference | None = None, variants: Iterable[Reference] = (), players: int | None = None
) -> Game:
    """Loads a bundled game by name, or any game by path. With no `players`, the fewest that it allows."""
    with keeping_trees(True):
        return Game(engine_for(select(game, mission, variants, players)))


def compiled_as_needed(ruleset: Ruleset, exacting: bool = False, coverage: bool = False) -> Game:
    """Quick to start and slow to play, for one thread."""
    return Game(LazyEngine(Unit(ruleset, Settings(coverage, exacting, optimise=False))))


@lru_cache(maxsize=16)
def restore(texts: Pairs, links: Pairs, edition: Edition) -> Game:
    """A game from its sources alone, as a record or a pickle carries them."""
    return Game(engine_for(archived(Archive(dict(texts), dict(links)), edition)))
