"""What one seat may see, as plain data with names in place of ids."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, proxy

from ..dsl import operators as ops
from ..dsl.diagnostics import RuleError
from ..dsl.model.code import Routine
from ..dsl.model.rules import Hint
from ..dsl.model.types import Field, Type
from ..dsl.wording import listed, spoken
from .layout import ANYTHING
from .options import Option, Outcome
from .position import Position
from .python.engine import Engine
from .runtime.knowledge import family
from .runtime.lazy import Table
from .runtime.watching import Unseen

Face = tuple[tuple[tuple[str | None, str | None], ...], ...]


class Looks(NamedTuple):
    symbol: str | None = None
    colour: str | None = None
    captions: tuple[str, ...] = ()
    could_be: tuple[str, ...] = ()
    at: tuple[int, int] | None = None
    face: Face = ()


@dataclass(frozen=True)
class ThingView:
    """A zone, edge, player or piece. Of a hidden piece: its kind, what lies on it, and what was told of it.

    `fields` are the tracked values that the seat may see. `symbol`, `colour` and `captions` come from
    the ruleset's `show` lines.
    """

    name: str
    kind: str
    hidden: bool = False
    fields: dict[str, Any] = field(default_factory=dict[str, Any])
    pieces: tuple[ThingView, ...] = ()
    piles: dict[str, tuple[ThingView, ...]] = field(default_factory=dict[str, tuple["ThingView", ...]])
    granted: tuple[str, ...] = ()
    symbol: str | None = None
    colour: str | None = None
    captions: tuple[str, ...] = ()
    # Of a hidden piece that something was told of: the names of the rows that fit.
    could_be: tuple[str, ...] = ()
    # From `show ... at` and `show ... face`: a column and a row, and rows of cells, each a symbol and a colour.
    at: tuple[int, int] | None = None
    face: Face = ()


@dataclass(frozen=True)
class View:
    """`game` holds the game's own tracked values, piles and captions. A pile lists its bottom first."""

    seat: int | None
    player: int | None
    outcome: Outcome | None
    game: ThingView
    players: tuple[ThingView, ...]
    zones: tuple[ThingView, ...]
    edges: tuple[ThingView, ...]


def build_view(state: Position, seat: int | None) -> View:
    viewer, kinds = Viewer(state, seat), state.engine.ruleset.components.kinds
    players, zones, edges = (tuple(map(viewer.thing, kinds[name].ids)) for name in ("Player", "Zone", "Edge"))
    return View(seat, None if state.outcome else state.player, state.outcome, viewer.game(), players, zones, edges)


def printed_looks(box: Position, id: int) -> Looks:
    """How a piece is shown to one who holds it, before set-up. A line that makes sense only in play is left out."""
    viewer = Viewer(box, None)
    plan, hints = viewer.plans[id], list[Hint]()
    for hint in plan.hints:
        with suppress(RuleError):
            viewer.looks(replace(plan, hints=[hint]), id)
            hints.append(hint)
    return viewer.looks(replace(plan, hints=hints), id)


def details(state: Position, option: Option) -> str:
    """The captions of the one thing that an option picks, as the deciding seat may see them."""
    item = state.site.item
    if item is None or item.present.form not in ("thing", "row") or not option.values or option.values[0] is None:
        return ""
    if item.present.is_thing("Ability"):
        return item.present.kind.members["description"].values[option.values[0]] or ""
    return (
        "; ".join(Viewer(state, state.player).thing(option.values[0]).captions) if item.present.form == "thing" else ""
    )


@dataclass
class Plan:
    """What there is to see of one thing, or of the game. It is worked out once for each."""

    tracked: list[Field]
    piles: list[Field]
    published: list[Routine]
    hints: list[Hint]
    # The lines whose answers play cannot change, with those answers once they are known.
    fixed: set[Hint]
    answers: dict[Hint, Sequence[Any] | None] = field(default_factory=dict[Hint, Sequence[Any] | None])
    looks: Looks | None = None

    @property
    def is_fixed(self) -> bool:
        return len(self.fixed) == len(self.hints)


def _plan(engine: Engine, id: int | None) -> Plan:
    """None is the game."""
    image, ruleset = engine.image, engine.ruleset

    def is_fixed(hint: Hint) -> bool:
        # An engine that compiles as it goes has no body to look at until it is asked for the function.
        engine.rules[engine.number_of(hint)]
        may_hide = any(image.layout.secrecy.can_hide(each.type) for each in hint.text.arguments)
        return not may_hide and not hint.each and not image.functions[image.entries[hint]].body.has(ops.READS)

    members = (ruleset.components.shared if id is None else ruleset.components.rows[id].kind.all_members).values()
    own = [each for each in ruleset.hints if (id is None if each.ids is None else id in each.ids)]
    tracked, piles = ([each for each in members if each.role == role] for role in ("tracked", "pile"))
    published = [
        each
        for each in ruleset.published
        if (id in each.parameters[0].type.kind.ids if each.parameters else id is None)
    ]
    return Plan(tracked, piles, published, own, set(filter(is_fixed, own)))


_PLANS: WeakKeyDictionary[Engine, Table[int | None, Plan]] = WeakKeyDictionary()


class Viewer:
    def __init__(self, state: Position, seat: int | None) -> None:
        self.engine, self.store, self.seat, self.looker = state.engine, state.store, seat, state.looker(seat)
        self.plans = _PLANS.get(self.engine) or _PLANS.setdefault(
            self.engine, Table(partial(_plan, proxy(self.engine)))
        )

    def _among(self, seats: int) -> bool:
        return self.engine.knowledge.includes(seats, self.looker.player)

    def game(self) -> ThingView:
        return self._described(self.engine.ruleset.title, "game", 0, self.plans[None], ())

    def thing(self, id: int) -> ThingView:
        row, layout = self.engine.naming.rows[id], self.engine.layout
        pieces = tuple(map(self.thing, self.store[id])) if id < layout.piles.stop else ()
        if not self._among(self.engine.knowledge.knowers(self.store, id)):
            return self._hidden(id, pieces)
        plan = self.plans[id]
        # Most of a large board is bare, and looks as it always has.
        if plan.looks and not (plan.tracked or plan.piles or plan.published or self.store[layout.grants]):
            return ThingView(row.name, row.kind.name, False, {}, pieces, {}, (), *plan.looks)
        return self._described(row.name, row.kind.name, id, plan, pieces)

    def _hidden(self, piece: int, pieces: tuple[ThingView, ...]) -> ThingView:
        naming, told = self.engine.naming, self.engine.knowledge.could_be(self.store, piece, self.looker.player)
        name, kind = naming.hidden_name(piece), family(naming.rows[piece].kind)
        if told == ANYTHING:
            return ThingView(name, kind.name, True, pieces=pieces)
        rows = [row for row in kind.all_rows if row.copies]
        fitting, known, captions = [row for row in rows if row.id in told], dict[str, Any](), list[str]()
        for member in kind.members.values():
            if member.role != "printed" or member.type.present.inner:
                continue
            left, every = (dict.fromkeys(member.values[row.id] for row in each) for each in (fitting, rows))
            if len(left) == 1 < len(every):
                known[member.name] = self._plain(next(iter(left)), member.type)
            if len(left) < len(every):
                captions.append(self._what_is_known(member, [*left], [each for each in every if each not in left]))
        colours = {self.printed_colour(row.id) for row in fitting}
        looks = Looks(
            None, None if len(colours) > 1 else colours.pop(), tuple(captions), tuple(row.name for row in fitting)
        )
        return ThingView(name, kind.name, True, known, pieces, {}, (), *looks)

    def printed_colour(self, id: int) -> str | None:
        """None if play can change it."""
        plan = self.plans[id]
        hints = [each for each in plan.hints if each.role == "colour"]
        return self.looks(replace(plan, hints=hints), id).colour if plan.fixed.issuperset(hints) else None

    def _what_is_known(self, member: Field, left: list[Any], ruled_out: list[Any]) -> str:
        is_denied = len(left) > max(len(ruled_out), 1)
        words = listed(
            (self.engine.naming.text(each, member.type) for each in (ruled_out if is_denied else left)), "or"
        )
        is_named = member.type.present.form == "thing"
        return " ".join(filter(None, ["" if is_named else spoken(member.name), "not" if is_denied else "", words]))

    def _described(self, name: str, kind: str, id: int, plan: Plan, pieces: tuple[ThingView, ...]) -> ThingView:
        store, engine = self.store, self.engine
        fields = {
            each.name: self._plain(store[engine.layout.fields[each] + id], each.type)
            for each in plan.tracked
            if self._among(engine.knowledge.audience(store, each, id))
        }
        for value in plan.published:
            fields[value.name] = engine.evaluate(self.looker, value, *[id] * len(value.parameters))
        piles = {
            each.name: tuple(
                map(self.thing, engine.knowledge.as_seen(store, store[each.values[id]], self.looker.player))
            )
            for each in plan.piles
        }
        grants = () if plan is self.plans[None] else store[engine.layout.grants]
        granted = tuple([self._granted(grant[0], grant[2]) for grant in grants if grant[1] == id])
        looks = plan.looks or self.looks(plan, id)
        plan.looks = looks if plan.is_fixed else None
        return ThingView(name, kind, False, fields, pieces, piles, granted, *looks)

    def looks(self, plan: Plan, id: int) -> Looks:
        shown: dict[str, Any] = {"captions": ()}
        for hint in plan.hints:
            for item in (self._values(hint.each, id) or [()])[0] if hint.each else (id,):
                values = plan.answers[hint] if hint in plan.answers else self._values(hint, item)
                if hint in plan.fixed:
                    plan.answers[hint] = values
                if values is None:
                    continue
                if hint.role == "at":
                    shown["at"] = values[0]
                elif hint.role == "face":
                    shown["face"] = tuple(tuple(map(self._cell, row)) for row in values[0] or ())
                elif hint.role == "caption":
                    shown["captions"] += (self.engine.naming.read_by(self.store, hint.text, values, self.seat),)
                else:
                    shown[hint.role] = self.engine.naming.read_by(self.store, hint.text, values, self.seat)
        return Looks(**shown)

    def _cell(self, value: int | None) -> tuple[str | None, str | None]:
        if value is None or isinstance(value, bool):
            return "#" if value else None, None
        member = self.thing(value)
        return member.symbol or member.name[0], member.colour

    def _granted(self, ability: int, source: int | None) -> str:
        naming, thing = self.engine.naming, self.engine.layout.components.kinds["Thing"].type
        origin = "" if source is None else f" from {naming.shown(self.store, source, thing, self.seat)}"
        return naming.names[ability] + origin

    def _values(self, hint: Hint, shown: Any) -> Sequence[Any] | None:
        """A line is left out for a seat that could not work it out from what it knows."""
        try:
            return self.engine.evaluate(self.looker, hint, shown)
        except Unseen:
            return None

    def _plain(self, value: Any, type: Type) -> Any:
        type = type.present
        if value is None or type.form in ("number", "flag", "text"):
            return value
        if type.is_collection:
            return [self._plain(item, type.item) for item in value]
        if type.form == "map":
            return {str(self._plain(key, type.parts[0])): self._plain(item, type.item) for key, item in value}
        if type.form == "record":
            return {
                name: self._plain(part, each.type)
                for part, (name, each) in zip(value, type.record.members.items(), strict=True)
            }
        return self.engine.naming.shown(self.store, value, type, self.seat)
