"""What one seat may see, as plain data with names in place of ids."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from ..dsl import operators as ops
from ..dsl.model.rules import Hint
from ..dsl.model.types import Field, Type
from .ir.image import Image
from .options import Option, Outcome
from .position import Position
from .python.engine import Engine
from .runtime.knowledge import family
from .runtime.lazy import Table
from .runtime.watching import Unseen


@dataclass(frozen=True)
class ThingView:
    """A zone, edge, player or piece. Of a hidden piece, only the kind and what lies on it are given.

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
    hints: list[Hint]
    # Whether play can change nothing about how it looks, and then its symbol, colour and captions once they are known.
    is_fixed: bool
    looks: tuple[str | None, str | None, tuple[str, ...]] | None = None


def _plan(image: Image, id: int | None) -> Plan:
    """None is the game."""
    ruleset = image.ruleset

    def is_fixed(hint: Hint) -> bool:
        may_hide = any(image.layout.secrecy.can_hide(each.type) for each in hint.text.arguments)
        return not may_hide and not hint.each and not image.functions[image.entries[hint]].body.has(ops.READS)

    members = (ruleset.components.shared if id is None else ruleset.components.rows[id].kind.all_members).values()
    own = [each for each in ruleset.hints if (id is None if each.ids is None else id in each.ids)]
    tracked, piles = ([each for each in members if each.role == role] for role in ("tracked", "pile"))
    return Plan(tracked, piles, own, all(map(is_fixed, own)))


_PLANS: WeakKeyDictionary[Engine, Table[int | None, Plan]] = WeakKeyDictionary()


class Viewer:
    def __init__(self, state: Position, seat: int | None) -> None:
        self.engine, self.store, self.seat, self.looker = state.engine, state.store, seat, state.looker(seat)
        self.plans = _PLANS.get(self.engine) or _PLANS.setdefault(self.engine, Table(partial(_plan, self.engine.image)))

    def _among(self, seats: int) -> bool:
        return self.engine.knowledge.includes(seats, self.looker.player)

    def game(self) -> ThingView:
        return self._described(self.engine.ruleset.title, "game", 0, self.plans[None], ())

    def thing(self, id: int) -> ThingView:
        row, layout = self.engine.naming.rows[id], self.engine.layout
        pieces = tuple(map(self.thing, self.store[id])) if id < layout.piles.stop else ()
        if not self._among(self.engine.knowledge.knowers(self.store, id)):
            return ThingView(self.engine.naming.hidden_name(id), family(row.kind).name, True, pieces=pieces)
        plan = self.plans[id]
        # Most of a large board is bare, and looks as it always has.
        if plan.looks and not (plan.tracked or plan.piles or self.store[layout.grants]):
            return ThingView(row.name, row.kind.name, False, {}, pieces, {}, (), *plan.looks)
        return self._described(row.name, row.kind.name, id, plan, pieces)

    def _described(self, name: str, kind: str, id: int, plan: Plan, pieces: tuple[ThingView, ...]) -> ThingView:
        store, engine = self.store, self.engine
        fields = {
            each.name: self._plain(store[engine.layout.fields[each] + id], each.type)
            for each in plan.tracked
            if self._among(engine.knowledge.audience(store, each, id))
        }
        piles = {
            each.name: tuple(
                map(self.thing, engine.knowledge.as_seen(store, store[each.values[id]], self.looker.player))
            )
            for each in plan.piles
        }
        grants = () if plan is self.plans[None] else store[engine.layout.grants]
        granted = tuple([self._granted(grant[0], grant[2]) for grant in grants if grant[1] == id])
        looks = plan.looks or self._looks(plan, id)
        plan.looks = looks if plan.is_fixed else None
        return ThingView(name, kind, False, fields, pieces, piles, granted, *looks)

    def _looks(self, plan: Plan, id: int) -> tuple[str | None, str | None, tuple[str, ...]]:
        shown: dict[str, list[str]] = {"symbol": [], "colour": [], "caption": []}
        for hint in plan.hints:
            for item in (self._values(hint.each, id) or [()])[0] if hint.each else (id,):
                if (values := self._values(hint, item)) is not None:
                    shown[hint.role].append(self.engine.naming.read_by(self.store, hint.text, values, self.seat))
        return [None, *shown["symbol"]][-1], [None, *shown["colour"]][-1], tuple(shown["caption"])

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
