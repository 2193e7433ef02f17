"""What one seat may see, as plain data with names in place of ids."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..dsl.model.rules import Hint
from ..dsl.model.types import Field, Type
from .options import Option, Outcome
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


class Viewer:
    def __init__(self, state: State, seat: int | None) -> None:
        self.state, self.store, self.seat = state, state.store, seat
        self.program, self.ruleset = state.game.program, state.game.ruleset
        self.unit = self.program.unit

    def _among(self, seats: int) -> bool:
        return seats == self.unit.layout.everyone if self.seat is None else bool(seats >> self.seat & 1)

    def game(self) -> ThingView:
        hints = [each for each in self.ruleset.hints if each.ids is None]
        return self._described(self.ruleset.title, "game", 0, self.ruleset.components.shared, hints, ())

    def thing(self, id: int) -> ThingView:
        row, layout = self.unit.naming.rows[id], self.unit.layout
        pieces = tuple(map(self.thing, self.store[id])) if id < layout.piles.stop else ()
        if not self._among(self.unit.knowledge.knowers(self.store, id)):
            return ThingView(self.unit.naming.hidden_name(id), family(row.kind).name, True, pieces=pieces)
        hints = [each for each in self.ruleset.hints if each.ids and id in each.ids]
        return self._described(row.name, row.kind.name, id, row.kind.all_members, hints, pieces)

    def _described(
        self, name: str, kind: str, id: int, members: dict[str, Field], hints: list[Hint], pieces: tuple[ThingView, ...]
    ) -> ThingView:
        store, unit = self.store, self.unit
        fields = {
            each.name: self._plain(store[unit.layout.fields[each] + id], each.type)
            for each in members.values()
            if each.role == "tracked" and self._among(unit.knowledge.audience(store, each, id))
        }
        piles = {
            each.name: tuple(map(self.thing, store[each.values[id]]))
            for each in members.values()
            if each.role == "pile"
        }
        granted = tuple(
            unit.naming.names[int(grant[0])] for grant in store[unit.layout.grants] if grant[1] == id and kind != "game"
        )
        shown: dict[str, list[str]] = {"symbol": [], "colour": [], "caption": []}
        for hint in hints:
            if self._may_read(hint, id) and self._applies(hint, id):
                shown[hint.role].append(self.program.words(self.state, hint.text, "show", self.seat, {hint.local: id}))
        symbol, colour = ([None, *shown[role]][-1] for role in ("symbol", "colour"))
        return ThingView(name, kind, False, fields, pieces, piles, granted, symbol, colour, tuple(shown["caption"]))

    def _may_read(self, hint: Hint, id: int) -> bool:
        """A line that reads a secret field is for those who may see it: on this thing, or else on all."""
        return all(
            self._among(self.unit.knowledge.audience(self.store, each, owner))
            for each in self.state.game.hint_secrets[hint]
            for owner in ([id] if hint.ids and id in each.values else each.values)
        )

    def _applies(self, hint: Hint, id: int) -> bool:
        if hint.condition is None:
            return True
        return self.program.evaluate(self.state, self.program.expression(hint.condition, "show", hint.local), id)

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
