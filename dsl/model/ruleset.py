"""A whole checked game, for one mission, set of variants and player count."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, product
from typing import Any, TypeVar

from ..data.merging import GameData
from ..extension import Merged
from ..library import Archive
from ..limits import DEFAULT_DECISIONS
from ..sources import Source, Span
from ..terms import Terms
from .board import Geometry
from .code import (
    Assign,
    Choose,
    Code,
    End,
    Expression,
    Let,
    Local,
    Read,
    Routine,
    by_sort,
    walk,
)
from .prose import Passage
from .rules import (
    Ability,
    Action,
    Claim,
    Cost,
    Ending,
    Guess,
    Hint,
    Listener,
    Measure,
    Modifier,
    Objection,
    Pursuit,
    Route,
    Scenario,
    StatedCount,
    Style,
)
from .types import Field, Kind, Record, Row

_Code = TypeVar("_Code", bound=Code)
# The value that a picture asks for what can be seen from a zone.
SIGHT = "seen_from"
_ENTRY_POINTS = ("Setup", "Play")
# The language uses these without their being named.
IMPLIED_NAMES = (*_ENTRY_POINTS, "budget", "spend", "team_speaker", SIGHT, "controller", "abilities")


@dataclass(frozen=True)
class Edition:
    """What was chosen, by the names that the archive gives the files."""

    game: str
    mission: str | None
    variants: tuple[str, ...]
    players: int


@dataclass(eq=False)
class Components:
    kinds: dict[str, Kind] = field(default_factory=dict[str, Kind])
    records: dict[str, Record] = field(default_factory=dict[str, Record])
    # The game's own settings, tracked values and piles.
    shared: dict[str, Field] = field(default_factory=dict[str, Field])
    # By id.
    rows: list[Row] = field(default_factory=list[Row])
    # Where each piece starts. One that is not listed starts out of play.
    homes: dict[int, int] = field(default_factory=dict[int, int])
    # Where the data gives each setting's value, and each kind's rows.
    given_at: dict[Field | Kind, list[Span]] = field(default_factory=dict[Field | Kind, list[Span]])
    # Where the data gives one thing's value, by the id of its row (0 for a setting).
    value_at: dict[tuple[Field, int], Span] = field(default_factory=dict[tuple[Field, int], Span])
    # Each place where the data, or a default, names a row or a column.
    named_in_data: list[tuple[Span, Row | Field]] = field(default_factory=list[tuple[Span, Row | Field]])
    # The settings and attributes that each field's default reads.
    derived: dict[Field, list[Field]] = field(default_factory=dict[Field, list[Field]])
    # The kinds whose rows are up to each mission, by the key that it gives them under.
    from_mission: dict[str, Kind] = field(default_factory=dict[str, Kind])
    geometry: Geometry = field(default_factory=Geometry)

    @property
    def fields(self) -> list[Field]:
        owned = [member for kind in self.kinds.values() for member in kind.members.values()]
        return [*self.shared.values(), *owned]

    def things(self, kind: Kind) -> tuple[int, ...]:
        """The ids of a kind, less those that only stand for a row with no copies."""
        return tuple(each for each in kind.ids if self.rows[each].copies)

    def starting_in(self, pile: Field) -> list[int]:
        return [piece for piece, home in self.homes.items() if home == pile.values[0]]


@dataclass(eq=False)
class Ruleset:
    edition: Edition
    archive: Archive
    components: Components
    terms: Terms
    title: str = ""
    mission_title: str = ""
    briefing: str = ""
    # As the mission states it.
    win_rate: str = ""
    # Its author, difficulty and time, where it states them.
    about: dict[str, str] = field(default_factory=dict[str, str])
    player_counts: range = range(1, 2)
    # The player counts at which another board comes into use.
    board_counts: list[int] = field(default_factory=list[int])
    decision_cap: int = DEFAULT_DECISIONS
    sources: list[Source] = field(default_factory=list[Source])
    mission: Source | None = None
    # What the model was made from, once the layers were merged.
    written: Merged = field(default_factory=Merged)
    data: GameData = field(default_factory=GameData)
    routines: dict[str, Routine] = field(default_factory=dict[str, Routine])
    # Routines with no name of their own: replaced originals, listeners, the lines of scenarios.
    unnamed: list[Routine] = field(default_factory=list[Routine])
    actions: dict[str, Action] = field(default_factory=dict[str, Action])
    abilities: dict[int, Ability] = field(default_factory=dict[int, Ability])
    modifiers: dict[Routine, list[Modifier]] = field(default_factory=dict[Routine, list[Modifier]])
    listeners: dict[Routine, list[Listener]] = field(default_factory=dict[Routine, list[Listener]])
    refills: dict[Field, Routine] = field(default_factory=dict[Field, Routine])
    guesses: dict[Field, Guess] = field(default_factory=dict[Field, Guess])
    # The values whose results everyone knows, whatever secrets they rest on.
    published: list[Routine] = field(default_factory=list[Routine])
    endings: list[Ending] = field(default_factory=list[Ending])
    invariants: list[Claim] = field(default_factory=list[Claim])
    expectations: list[Claim] = field(default_factory=list[Claim])
    objections: list[Objection] = field(default_factory=list[Objection])
    routes: list[Route] = field(default_factory=list[Route])
    stated_counts: list[StatedCount] = field(default_factory=list[StatedCount])
    hints: list[Hint] = field(default_factory=list[Hint])
    # The strategy of all the usual lines comes first. These routines take a strategy's number before all else.
    strategies: list[Style] = field(default_factory=lambda: [Style("")])
    preferences: dict[Action | Choose, Routine] = field(default_factory=dict[Action | Choose, Routine])
    pursuits: list[Pursuit] = field(default_factory=list[Pursuit])
    judge: Routine | None = None
    # Stands in for a judge where the usual strategy has no lines.
    instinct: Routine | None = None
    measures: list[Measure] = field(default_factory=list[Measure])
    scenarios: list[Scenario] = field(default_factory=list[Scenario])
    # By the name of a game's, mission's or variant's own file: the passages of each file of prose. Only if asked for.
    prose: dict[str, list[list[Passage]]] = field(default_factory=dict[str, list[list[Passage]]])

    @property
    def full_title(self) -> str:
        return ": ".join(filter(None, (self.title, self.mission_title)))

    @property
    def briefing_paragraphs(self) -> list[str]:
        facts = " ".join(f"{key.capitalize()}: {text.rstrip('.')}." for key, text in self.about.items())
        return [each for each in (*self.briefing.split("\n\n"), facts) if each]

    @property
    def variant_titles(self) -> list[str]:
        return [each[0].string for each in self.written.declared("variant")]

    @property
    def all_routines(self) -> list[Routine]:
        return [*self.routines.values(), *self.unnamed]

    @property
    def all_hints(self) -> list[Hint]:
        """With those that only list what another is shown for."""
        return [each for hint in self.hints for each in (hint, hint.each) if each]

    @property
    def entry_points(self) -> list[Routine]:
        return [self.routines[name] for name in _ENTRY_POINTS if name in self.routines]

    @property
    def action_conditions(self) -> list[Code]:
        """All that listing the actions works out."""
        return [each for own in self.actions.values() for each in (*own.parameters, *own.gates, *own.prohibitions)]

    def code(self) -> Iterator[Code]:
        """The roots of everything that can run in play."""
        for routine in self.all_routines:
            yield from routine.body
            yield from self.modifiers.get(routine, ())
            yield from self.listeners.get(routine, ())
        yield from (*self.action_conditions, *self.endings, *self.invariants)

    @cached_property
    def all_code(self) -> list[Code]:
        """Every part of `code`. Ask for it only once checking is over."""
        outside = walk([*self.action_conditions, *self.endings, *self.invariants])
        return [*chain.from_iterable(self.code_in.values()), *outside]

    @cached_property
    def code_in(self) -> dict[Routine, list[Code]]:
        """Every part of each routine's lines, modifiers and listeners. Ask for it only once checking is over."""
        return {
            each: list(walk([*each.body, *self.modifiers.get(each, ()), *self.listeners.get(each, ())]))
            for each in self.all_routines
        }

    def every(self, sort: type[_Code]) -> list[_Code]:
        """The parts of `all_code` that are of one sort."""
        return self._by_sort.get(sort, [])

    @cached_property
    def _by_sort(self) -> dict[type[Code], list[Any]]:
        return by_sort(self.all_code)

    @cached_property
    def published_figures(self) -> list[tuple[Routine, tuple[int, ...]]]:
        """Each published value with its arguments: once for the game, or for each player or zone."""
        return [
            (value, owner)
            for value in self.published
            for owner in product(*(each.type.kind.ids for each in value.parameters))
        ]

    @cached_property
    def settled(self) -> dict[Local, Expression]:
        """The value of each `let` name that is never set again."""
        return {each.local: each.value for each in self.every(Let) if each.local not in self.changed_names}

    @cached_property
    def sets_players_apart(self) -> bool:
        """Whether some ending names its winners, or ranks by what each player has and not by one score for all."""
        keys = (key for each in self.every(End) for key in each.keys)
        ranks = any(isinstance(x, Read) and x.local is key.local for key in keys for x in walk([key.body]))
        return ranks or not all(each.is_for_everyone for each in self.every(End))

    @cached_property
    def changed_names(self) -> set[Local]:
        code = [*self.every(Assign), *self.every(Cost), *walk(self.advice())]
        targets = [
            each.target if isinstance(each, Assign) else each.purse for each in code if isinstance(each, Assign | Cost)
        ]
        return {each.local for each in targets if isinstance(each, Read)}

    def commentary(self) -> list[Code]:
        """The roots of what looks at the game and is no part of play."""
        return [*self.expectations, *self.objections, *self.routes, *self.hints, *self.guesses.values()]

    @property
    def advising(self) -> list[Routine]:
        """The routines of the strategies and measures."""
        pursuing = [each for pursuit in self.pursuits for each in (pursuit.worth, pursuit.nearness)]
        routines = [*self.preferences.values(), *pursuing, self.judge, *(each.routine for each in self.measures)]
        return list(filter(None, routines))

    def advice(self) -> list[Code]:
        return [each for routine in self.advising for each in routine.body]
