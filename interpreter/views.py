"""What one seat may see, as plain data with names in place of ids."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..dsl.model.code import Member
from ..dsl.model.rules import Hint
from ..dsl.model.types import Field, Type
from .compiler.estimates import reads_state
from .compiler.program import Program
from .options import Option, Outcome
from .runtime.lazy import Table
from .runtime.naming import family

if TYPE_CHECKING:
    from .state import State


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


def build_view(state: State, seat: int | None) -> View:
    viewer, kinds = Viewer(state, seat), state.game.ruleset.components.kinds
    players, zones, edges = (tuple(map(viewer.thing, kinds[name].ids)) for name in ("Player", "Zone", "Edge"))
    return View(seat, None if state.outcome else state.player, state.outcome, viewer.game(), players, zones, edges)


def details(state: State, option: Option) -> str:
    """The captions of the one thing that an option picks, as the deciding seat may see them."""
    item = state.site.item
    if item is None or item.present.form not in ("thing", "row") or not option.values or option.values[0] is None:
        return ""
    if item.present.is_thing("Ability"):
        return item.present.kind.members["description"].values[option.values[0]] or ""
    return (
        "; ".join(Viewer(state, state.player).thing(option.values[0]).captions) if item.present.form == "thing" else ""
    )


@dataclass(frozen=True)
class _Showing:
    """A `show` line, compiled. `secrets` are the tracked fields that it reads and not everyone may see."""

    hint: Hint
    applies: Callable[..., Any] | None
    values: list[Callable[..., Any]]
    secrets: list[Field]
    is_fixed: bool


@dataclass
class Plan:
    """What there is to see of one thing, or of the game. It is worked out once for each."""

    tracked: list[Field]
    piles: list[Field]
    showings: list[_Showing]
    # Whether play can change nothing about how it looks, and then its symbol, colour and captions once they are known.
    is_fixed: bool
    looks: tuple[str | None, str | None, tuple[str, ...]] | None = None


def plan_views(program: Program) -> Table[int | None, Plan]:
    """By id; None is the game."""
    unit, ruleset = program.unit, program.unit.ruleset

    def showing(hint: Hint) -> _Showing:
        code = unit.calls.reach([hint])
        read = dict.fromkeys(each.field for each in code if isinstance(each, Member))
        may_hide = any(unit.layout.can_hide(each.type) for each in hint.text.arguments)
        return _Showing(
            hint,
            hint.condition and program.expression(hint.condition, "show", hint.local),
            [program.expression(each, "show", hint.local) for each in hint.text.arguments],
            [each for each in read if each.role == "tracked" and each.seen_by != "everyone"],
            not may_hide and not any(map(reads_state, code)),
        )

    showings = [showing(hint) for hint in ruleset.hints]

    def plan(id: int | None) -> Plan:
        members = (ruleset.components.shared if id is None else unit.naming.rows[id].kind.all_members).values()
        own = [each for each in showings if (id is None if each.hint.ids is None else id in each.hint.ids)]
        tracked, piles = ([each for each in members if each.role == role] for role in ("tracked", "pile"))
        return Plan(tracked, piles, own, all(each.is_fixed for each in own))

    return Table(plan)


class Viewer:
    def __init__(self, state: State, seat: int | None) -> None:
        self.state, self.store, self.seat = state, state.store, seat
        self.program, self.plans = state.game.program, state.game.view_plans
        self.unit = self.program.unit

    def _among(self, seats: int) -> bool:
        return seats == self.unit.layout.everyone if self.seat is None else bool(seats >> self.seat & 1)

    def game(self) -> ThingView:
        return self._described(self.state.game.title, "game", 0, self.plans[None], ())

    def thing(self, id: int) -> ThingView:
        row, layout = self.unit.naming.rows[id], self.unit.layout
        pieces = tuple(map(self.thing, self.store[id])) if id < layout.piles.stop else ()
        if not self._among(self.unit.knowledge.knowers(self.store, id)):
            return ThingView(self.unit.naming.hidden_name(id), family(row.kind).name, True, pieces=pieces)
        plan = self.plans[id]
        # Most of a large board is bare, and looks as it always has.
        if plan.looks and not (plan.tracked or plan.piles or self.store[layout.grants]):
            return ThingView(row.name, row.kind.name, False, {}, pieces, {}, (), *plan.looks)
        return self._described(row.name, row.kind.name, id, plan, pieces)

    def _described(self, name: str, kind: str, id: int, plan: Plan, pieces: tuple[ThingView, ...]) -> ThingView:
        store, unit = self.store, self.unit
        fields = {
            each.name: self._plain(store[unit.layout.fields[each] + id], each.type)
            for each in plan.tracked
            if self._among(unit.knowledge.audience(store, each, id))
        }
        piles = {each.name: tuple(map(self.thing, store[each.values[id]])) for each in plan.piles}
        grants = () if plan is self.plans[None] else store[unit.layout.grants]
        granted = tuple([self._granted(grant[0], grant[2]) for grant in grants if grant[1] == id])
        looks = plan.looks or self._looks(plan, id)
        plan.looks = looks if plan.is_fixed else None
        return ThingView(name, kind, False, fields, pieces, piles, granted, *looks)

    def _looks(self, plan: Plan, id: int) -> tuple[str | None, str | None, tuple[str, ...]]:
        shown: dict[str, list[str]] = {"symbol": [], "colour": [], "caption": []}
        for showing in plan.showings:
            if (text := self._text(showing, id)) is not None:
                shown[showing.hint.role].append(text)
        return [None, *shown["symbol"]][-1], [None, *shown["colour"]][-1], tuple(shown["caption"])

    def _granted(self, ability: int, source: int | None) -> str:
        naming, thing = self.unit.naming, self.unit.layout.components.kinds["Thing"].type
        origin = "" if source is None else f" from {naming.shown(self.store, source, thing, self.seat)}"
        return naming.names[ability] + origin

    def _text(self, showing: _Showing, id: int) -> str | None:
        """A line that reads a secret field is for those who may see it: on this thing, or else on all."""
        for secret in showing.secrets:
            for owner in [id] if showing.hint.ids and id in secret.values else secret.values:
                if not self._among(self.unit.knowledge.audience(self.store, secret, owner)):
                    return None
        if showing.applies and not self.program.evaluate(self.state, showing.applies, id):
            return None
        values = [self.program.evaluate(self.state, each, id) for each in showing.values]
        return self.unit.naming.told(self.store, showing.hint.text, values, self.seat)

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
        return self.unit.naming.shown(self.store, value, type, self.seat)
