"""Builds the scene that a view shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import cast

from ..dsl.model.board import Geometry
from ..dsl.model.ruleset import Ruleset
from ..dsl.model.secrecy import Secrecy
from ..dsl.wording import counted, listed, plural, sentence, spoken
from ..interpreter.runtime.knowledge import family
from ..interpreter.views import Face, ThingView, View
from .framing import cropped, laid_out
from .scene_parts import ON_THE_TABLE, Label, Panel, Row, Scene, Token, ZoneScene, is_a_number

_INLINE_CAPTION, _MOST_FACES = 14, 6
# A larger pile is given by its size and its top, unless it holds only a few sorts of piece, all of them known.
_SMALL_PILE, _FEW_SORTS = 12, 4


def build_scene(
    ruleset: Ruleset, view: View, actor: str = "", options: Collection[str] = (), in_full: bool = False
) -> Scene:
    """`actor` is who is acting, and `options` the names that the seat can pick. `in_full` shortens no card's note."""
    geometry = ruleset.components.geometry
    if not any(each.role == "caption" for each in ruleset.hints):
        view = replace(view, game=_with_its_values(view.game), players=tuple(map(_with_its_values, view.players)))
    view, geometry = cropped(view, geometry, options) if view.zones else laid_out(ruleset, view, geometry)
    builder = _Builder(ruleset, view, actor, in_full, geometry)
    zones = tuple(builder.zone(each, each.name in options) for each in view.zones)
    edges = tuple(Label(each.symbol or "", each.colour, "; ".join(each.captions)) for each in view.edges)
    legend = [*builder.legend(), *(each for each in edges if each.text and each.note)]
    shapes = tuple(kind.name for kind in ruleset.components.kinds["Piece"].children if kind.all_rows)
    names, panels = tuple(each.name for each in view.edges), tuple(builder.panels())
    return Scene(geometry, zones, edges, tuple(dict.fromkeys(legend)), panels, names, shapes, builder.faces())


def _with_its_values(thing: ThingView) -> ThingView:
    """Until a game has captions of its own, its numbers and counts stand in for them."""
    captions: list[str] = []
    for name, value in thing.fields.items():
        if type(value) is int:
            captions.append(f"{spoken(name)}: {value}")
        elif isinstance(value, list) and (items := Counter(map(str, cast("list[object]", value)))):
            captions.append(f"{spoken(name)}: {listed(f'{times} {item}' for item, times in items.items())}")
    return replace(thing, captions=tuple(captions))


def essentials(scene: Scene) -> Scene:
    """For a small screen: the board, and only what the seat is deciding for or picking from."""
    if not scene.zones:
        return scene
    return replace(scene, legend=(), panels=tuple(each for each in scene.panels if each.is_essential))


@lru_cache(maxsize=32)
def _has_clues(ruleset: Ruleset) -> bool:
    return Secrecy(ruleset).has_clues


def _with_all_on_them(things: Iterable[ThingView]) -> Iterator[ThingView]:
    for thing in things:
        yield thing
        yield from _with_all_on_them(thing.pieces)


def _symbol(piece: ThingView) -> str:
    return piece.symbol or ("?" if piece.hidden else piece.name[0])


def _glyph(zone: ThingView) -> tuple[Label, ...]:
    """The top piece and what lies on it, then the others. Those that look alike are counted."""
    if not zone.pieces:
        return (Label(zone.symbol or "", zone.colour),)

    def mark(piece: ThingView) -> Label:
        return Label(_symbol(piece), piece.colour, name=piece.name)

    shown = _with_all_on_them(zone.pieces[::-1])
    return tuple(
        label if count == 1 else replace(label, text=f"{label.text}×{count}", count=count)
        for label, count in Counter(map(mark, shown)).items()
    )


def _note(thing: ThingView) -> str:
    return "; ".join([*thing.captions, *thing.granted])


def _short_note(thing: ThingView, longest: int) -> str:
    """All of its captions, or else the first, if there is room. One that owns piles has a panel for them."""
    return next((each for each in (_note(thing), *thing.captions[:1]) if len(each) <= longest and not thing.piles), "")


class _Builder:
    def __init__(self, ruleset: Ruleset, view: View, actor: str, in_full: bool, geometry: Geometry) -> None:
        self.view, self.actor, self.kinds = view, actor, ruleset.components.kinds
        self.in_full, self.geometry = in_full, geometry
        self.is_grid = geometry.style in ("grid", "hexes", "table")
        self.plurals = {row.name: row.plural for row in ruleset.components.kinds["Piece"].all_rows}
        # The piles that a kind has for each row are shown as one.
        shared = ruleset.components.shared.items()
        self.supplies = {name: each.part_of.name for name, each in shared if each.part_of}
        self.has_clues = _has_clues(ruleset)
        self.ranks = {name: rank for rank, name in enumerate(self.plurals)}
        self.on_board = [(zone, piece) for zone in view.zones for piece in _with_all_on_them(zone.pieces)]

    def tally(self, things: Iterable[ThingView], longest_note: int | None = None) -> tuple[Label, ...]:
        """Things that look alike are counted together. What lies on one is named after it."""
        counts: dict[Label, int] = {}
        for thing in things:
            note = _note(thing) if longest_note is None or self.in_full else _short_note(thing, longest_note)
            carried = ", ".join(each.text for each in self.tally(thing.pieces))
            label = Label(
                f"{thing.name} with {carried}" if carried else thing.name,
                thing.colour,
                note,
                thing.name,
                1,
                thing.hidden,
            )
            counts[label] = counts.get(label, 0) + 1
        return tuple(
            label if count == 1 else replace(label, text=self._several(count, label.text), count=count)
            for label, count in counts.items()
        )

    def faces(self) -> tuple[tuple[str, Face], ...]:
        """Those on the table, and in the seat's own piles."""
        view = self.view
        own = () if view.seat is None else view.players[view.seat].piles.values()
        pieces = [*view.game.piles.get("table", ()), *(piece for pile in own for piece in pile)]
        return tuple(dict.fromkeys((each.name, each.face) for each in pieces if each.face))[:_MOST_FACES]

    def _several(self, count: int, name: str) -> str:
        many = self.plurals.get(name) or (plural(name) if name.startswith("hidden ") else name)
        return counted(count, name, many) if many != name and name[0].isalpha() else f"{name} ×{count}"

    def zone(self, zone: ThingView, is_option: bool) -> ZoneScene:
        glyph = _glyph(zone)
        marks = [Label(text, zone.colour) for text in (*filter(None, [zone.symbol]), *zone.captions, *zone.granted)]
        contents = (*marks, *self.tally(zone.pieces, _INLINE_CAPTION))
        tokens = tuple(
            replace(token, count=count, text=token.text if count == 1 else self._several(count, token.text))
            for token, count in Counter(self._tokens(zone.pieces)).items()
        )
        captions = (*zone.captions, *zone.granted)
        return ZoneScene(
            Label(zone.name, zone.colour), glyph, contents, is_option, zone.symbol, captions, tokens, zone.face
        )

    def _tokens(self, pieces: Iterable[ThingView], under: tuple[str, ...] = ()) -> Iterator[Token]:
        for each in pieces:
            note = "; ".join(filter(None, [*(f"on {name}" for name in under[-1:]), "" if each.piles else _note(each)]))
            yield Token(
                each.name,
                _symbol(each),
                each.colour,
                family(self.kinds[each.kind]).name,
                note,
                len(under),
                1,
                each.name,
                each.at,
            )
            yield from self._tokens(each.pieces, (*under, each.name))

    def legend(self) -> Iterator[Label]:
        # Hexes that have corners or sides are drawn large enough for their captions.
        is_large = self.geometry.style == "hexes" and not all(self.geometry.cells)
        parts: dict[Label, list[str]] = {}
        for zone, cells in zip(self.view.zones, self.geometry.cells, strict=True) if self.is_grid else ():
            if zone.captions and not cells:
                parts.setdefault(Label(zone.symbol or "·", zone.colour, _note(zone)), []).append(zone.name)
            elif zone.captions and zone.symbol and not is_large:
                yield Label(zone.symbol, zone.colour, _note(zone))
        # A piece on a corner or a side hides its symbol.
        yield from (replace(label, note=f"{label.note} at {listed(names)}") for label, names in parts.items())
        meanings: dict[Label, dict[str, list[str]]] = {}
        for zone, piece in self.on_board if self.is_grid else ():
            symbol = "#" if piece.symbol and is_a_number(piece.symbol) else _symbol(piece)
            note = ", ".join([piece.name, *piece.captions[:1]])
            meanings.setdefault(Label(symbol, piece.colour, name=piece.name), {}).setdefault(note, []).append(zone.name)
        # Where one symbol has several meanings, each says where it holds.
        labels = [
            Label(mark.text, mark.colour, f"{note} at {listed(zones)}" if len(notes) > 1 else note)
            for mark, notes in meanings.items()
            for note, zones in notes.items()
        ]
        yield from sorted(labels, key=lambda label: label.note)

    def panels(self) -> Iterator[Panel]:
        view = self.view
        notes = [
            Label(f"{piece.name} in {zone.name}", piece.colour, _note(piece))
            for zone, piece in self.on_board
            if not piece.piles and len(_note(piece)) > _INLINE_CAPTION and not self.is_grid
        ]
        if notes:
            yield Panel(Label(""), (Row("", tuple(dict.fromkeys(notes))),), in_detail=True, repeats_the_board=True)
        shared = [Row("", (Label(each),)) for each in view.game.captions]
        small = [
            replace(self._shared_pile(name, pile), place=f"/{name}")
            for name, pile in view.game.piles.items()
            if name != "table" and pile and name not in self.supplies
        ]
        for heading, names in groupby(self.supplies, self.supplies.get):
            if items := self.tally(piece for name in names for piece in view.game.piles[name]):
                small.append(Row(sentence(spoken(heading or "")), items))
        if shared or small:
            yield Panel(Label(""), (*shared, *small), in_detail=bool(self.supplies))
        for seat, player in enumerate(view.players):
            if player.captions or player.granted or any(player.piles.values()):
                yield self._panel(player, is_focus=seat == view.seat, is_player=True)
        owned = [piece for thing in (view.game, *view.players) for pile in thing.piles.values() for piece in pile]
        for piece in sorted([*(piece for _, piece in self.on_board if piece.piles), *owned], key=self._rank):
            if any(piece.piles.values()) or (piece.piles and piece not in owned):
                yield self._panel(piece, is_focus=piece.name == self.actor)
        if loose := [each for each in view.game.piles.get("table", ()) if not any(each.piles.values())]:
            yield Panel(Label(""), (Row(ON_THE_TABLE, self.tally(loose), place="/table"),), in_detail=True)

    def _rank(self, piece: ThingView) -> int:
        """Panels keep their order, wherever their pieces go."""
        return self.ranks.get(piece.name, 0)

    def _shared_pile(self, name: str, pile: tuple[ThingView, ...]) -> Row:
        heading = sentence(spoken(name))
        if all(each.hidden for each in pile) or (len(pile) > _SMALL_PILE and pile[-1].hidden):
            return Row(heading, (), len(pile))
        tally = self.tally(pile, None if len(pile) == 1 else _INLINE_CAPTION if len(pile) <= _SMALL_PILE else 0)
        if len(pile) > _SMALL_PILE and (len(tally) > _FEW_SORTS or any(each.hidden for each in pile)):
            return Row(heading, (Label(f"{pile[-1].name} on top", pile[-1].colour, name=pile[-1].name),), len(pile))
        return Row(heading, tally)

    def _panel(self, owner: ThingView, is_focus: bool, is_player: bool = False) -> Panel:
        # A lone opponent's open cards matter as much as one's own.
        in_detail = is_focus or (is_player and len(self.view.players) == 2)
        return Panel(
            Label(owner.name, owner.colour, _note(owner), owner.name), tuple(self._rows(owner)), in_detail, is_focus
        )

    def _one_by_one(self, pile: tuple[ThingView, ...]) -> tuple[Label, ...]:
        """Clues go by position, so nothing is counted together, and a hidden piece has its number."""
        numbered = (replace(each, name=f"{each.name} {at}") if each.hidden else each for at, each in enumerate(pile, 1))
        return tuple(label for each in numbered for label in self.tally([each]))

    def _rows(self, owner: ThingView) -> Iterator[Row]:
        for name, pile in owner.piles.items():
            if len(pile) > _SMALL_PILE and any(each.hidden for each in pile):
                yield replace(self._shared_pile(name, pile), place=f"{owner.name}/{name}")
            elif plain := [each for each in pile if not any(each.piles.values())]:
                items = self._one_by_one(pile) if self.has_clues and len(pile) <= _SMALL_PILE else self.tally(plain)
                yield Row(sentence(spoken(name)), items, place=f"{owner.name}/{name}")
            for holder in (each for each in pile if any(each.piles.values()) and owner.kind != "Player"):
                cards = [card for inner in holder.piles.values() for card in inner]
                heading = f"{holder.name} ({_note(holder)})" if _note(holder) else holder.name
                # Their order may matter, so only neighbours are counted together.
                labels = tuple(label for _, alike in groupby(cards) for label in self.tally(alike, _INLINE_CAPTION))
                yield Row(heading, labels, place=f"{holder.name}/{next(iter(holder.piles))}", holder=holder.name)
