"""A ruleset, compiled and ready to start."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, Literal, overload

from ..dsl.library import Archive
from ..dsl.loading import Reference, archived, load_ruleset, select
from ..dsl.model.code import Choose, Say, is_chance
from ..dsl.model.ruleset import Edition, Ruleset
from ..dsl.public import public
from .compiler.program import Program
from .exact import ExactState
from .options import Outcome
from .state import State
from .strategy import Strategy
from .views import Plan, plan_views

Pairs = tuple[tuple[str, str], ...]


@public("title players player_names start")
class Game:
    def __init__(self, ruleset: Ruleset, coverage: bool = False, exacting: bool = False) -> None:
        self.ruleset, self.title, self.players = ruleset, ruleset.title, ruleset.edition.players
        self.program = Program(ruleset, coverage, exacting)
        self.resume, self.decision_cap = self.program.resume, ruleset.decision_cap
        self.starting_store = self.program.unit.pieces.starting_store()
        self.setup, self.opening, self.play = self.program.compile_play()
        self.first_frames = [*self.setup, *[self.opening] * bool(self.program.unit.checked), self.play]
        reason = f"the game was stopped after {self.decision_cap:,} decisions"
        self.truncation = Outcome((), (1,) * self.players, (0,) * self.players, reason, truncated=True)
        archive = ruleset.archive
        self._identity = (tuple(sorted(archive.texts.items())), tuple(sorted(archive.links.items())), ruleset.edition)

    @property
    def player_names(self) -> list[str]:
        return [row.name for row in self.ruleset.components.kinds["Player"].rows]

    @cached_property
    def view_plans(self) -> dict[int | None, Plan]:
        return plan_views(self.program)

    @cached_property
    def strategy(self) -> Strategy:
        return Strategy(self.program)

    @cached_property
    def has_secrets(self) -> bool:
        """Whether one seat can ever know something that another does not."""
        return self.program.unit.layout.has_private_knowledge or any(
            (isinstance(each, Choose) and each.form == "sealed") or (isinstance(each, Say) and each.audience)
            for each in self.ruleset.all_code
        )

    @cached_property
    def is_open_and_certain(self) -> bool:
        """Whether nothing is hidden from anyone, and nothing is left to chance."""
        layout = self.program.unit.layout
        is_chancy = any(map(is_chance, self.ruleset.all_code))
        is_hidden = any(each.seen_by != "everyone" for each in self.ruleset.components.fields)
        return not (self.has_secrets or layout.tracks_secrets or is_chancy or is_hidden)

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
        state.run(self.first_frames)
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, self._identity

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self._identity == other._identity)

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return f"<Game {self.title} for {self.players}>"


def load(
    game: Reference, mission: Reference | None = None, variants: Iterable[Reference] = (), players: int | None = None
) -> Game:
    """Loads a bundled game by name, or any game by path. With no `players`, the fewest that it allows."""
    return Game(load_ruleset(select(game, mission, variants, players)))


@lru_cache(maxsize=16)
def restore(texts: Pairs, links: Pairs, edition: Edition) -> Game:
    """A game from its sources alone, as a record or a pickle carries them."""
    return Game(load_ruleset(archived(Archive(dict(texts), dict(links)), edition)))
