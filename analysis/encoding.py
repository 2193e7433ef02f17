"""A game as numbers for learning agents: one fixed vocabulary for choices, and a fixed vector for what a seat sees."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..dsl.model.types import Field, Type
from ..interpreter.game import Game, State
from ..interpreter.layout import ANYTHING
from ..interpreter.options import Option
from ..interpreter.runtime.knowledge import parts_of, things_in

Word = tuple[int, ...]
_BASE, _WIDEST_SET = 100, 64
_MARKS = ("yes", "no", "none", "end", "hidden", "minus", "hundreds")


class Encoding:
    """Zones are the first tokens, so on a plain board game an action is the index of its cell."""

    def __init__(self, game: Game) -> None:
        self.game, self.engine = game, game.engine
        self.sites = self.engine.image.sites[: self.engine.image.sites_in_play]
        self.layout, components = self.engine.layout, game.ruleset.components
        self.rows, kinds = components.rows, components.kinds
        # Most boards have far more edges than anything else, and most games never pick one.
        picked = [each.item for each in self.sites if each.item]
        picked += [each.local.type for action in game.ruleset.actions.values() for each in action.parameters]
        picks_edges = any(kind.overlaps(kinds["Edge"]) for type in picked for kind in type.kinds())
        things = [id for id in kinds["Thing"].ids if picks_edges or id not in kinds["Edge"].ids]
        self.token_of = {id: at for at, id in enumerate(things)}
        self.marks = {name: len(things) + at for at, name in enumerate(_MARKS)}
        self.zero = len(things) + len(_MARKS)
        self.tokens = [*map(self._name, things), *_MARKS, *map(str, range(_BASE))]
        self.tracked = [(field, owner) for field in self.layout.fields for owner in sorted(field.values)]
        # The rows that a clue can speak of.
        self.faces = sorted({self.rows[piece].id for piece in self.layout.hideable}) if self.layout.clues else []
        self.features = list(self._feature_names())

    def _name(self, id: int) -> str:
        row = self.rows[id]
        return f"{row.name} #{id - row.id + 1}" if row.copies > 1 else row.name

    def members(self, type: Type) -> range:
        """What a collection's items are counted by. Empty if only its size is given."""
        item = type.present.item if type.present.is_collection else type
        is_counted = (
            item is not type and item.form == "thing" and not item.kind.overlaps(self.layout.components.kinds["Piece"])
        )
        return item.kind.ids if is_counted and len(item.kind.ids) <= _WIDEST_SET else range(0)

    def _feature_names(self) -> Iterator[str]:
        layout, players = self.layout, self.game.player_names
        yield from (f"{role} is {name}" for role in ("seat", "decider") for name in players)
        yield from (f"asking {at} in {site.rule}" for at, site in enumerate(self.sites))
        yield "actor"
        yield from (f"picked {token}" for token in self.tokens)
        yield from (
            f"{self._name(piece)}.{part}" for piece in layout.pieces for part in ("place", "zone", "height", "grants")
        )
        yield from (f"hidden in {self._name(place)}" for place in range(layout.piles.stop) if layout.hideable)
        for field, owner in self.tracked:
            name = f"{self._name(owner)}.{field.name}" if field.owner else field.name
            yield from [f"{name} has {self._name(each)}" for each in self.members(field.type)] or [name]
        for value, owner in self.game.ruleset.published_figures:
            yield ".".join([*map(self._name, owner), value.name])
        for at in range(len(layout.hideable) if self.faces else 0):
            parts = ["place", "height", *(f"could be {self.rows[face].name}" for face in self.faces)]
            yield from (f"clued {at + 1} {part}" for part in parts)


class Sight:
    """One seat's knowledge of one state. Copies are renumbered by what it can see, since their ids tell of the past."""

    def __init__(self, encoding: Encoding, state: State, seat: int) -> None:
        self.encoding, self.state, self.seat, self.store = encoding, state, seat, state.store
        self.layout, self.engine, self.rows = encoding.layout, encoding.game.engine, encoding.rows
        layout, knowers = self.layout, self.engine.knowledge.knowers
        known = [piece for piece in layout.pieces if knowers(self.store, piece) >> seat & 1]
        self.alias: dict[int, int] = {}
        taken: Counter[int] = Counter()
        for piece in sorted(known, key=self._whereabouts):
            row = self.rows[piece].id
            self.alias[piece], taken[row] = row + taken[row], taken[row] + 1

    def _whereabouts(self, piece: int) -> tuple[int, ...]:
        place = self.store[self.layout.place + piece]
        if place is None:
            return (len(self.rows),)
        beneath = self._whereabouts(place) if place in self.layout.pieces else (place,)
        return (*beneath, self.store[place].index(piece))

    def _id(self, thing: int | None) -> int | None:
        return self.alias.get(thing) if thing is not None and thing in self.layout.pieces else thing

    def _number(self, number: int) -> Word:
        marks, size = self.encoding.marks, abs(number)
        higher = (marks["hundreds"], *self._number(size // _BASE)) if size >= _BASE else ()
        return (*[marks["minus"]] * (number < 0), *higher, self.encoding.zero + size % _BASE)

    def _word(self, value: Any, type: Type, unseen: dict[Any, int]) -> Word:
        marks, type = self.encoding.marks, type.present
        if value is None or type.form == "flag":
            return (marks["none" if value is None else "yes" if value else "no"],)
        if type.form == "number":
            return self._number(value)
        if type.form in ("thing", "row", "pile", "text"):
            id = None if type.form == "text" else value if type.form == "row" else self._id(value)
            if id in self.encoding.token_of:
                return (self.encoding.token_of[id],)
            return (marks["hidden"], *self._number(unseen.setdefault(value, len(unseen))))
        parts = (token for part in parts_of(value, type) for token in self._word(*part, unseen))
        return (*parts, *[marks["end"]] * (type.form != "record"))

    def _types(self, option: Option) -> list[Type]:
        site = self.state.site
        if action := site.staged or self.encoding.game.ruleset.actions.get(option.action or ""):
            return [each.local.type for each in action.parameters if each.stage == site.stage]
        return [site.item] if site.item else []

    def words(self) -> dict[Word, Option]:
        """Each option as the tokens that spell it. None is the start of another."""
        encoding, unseen, spelt = self.encoding, dict[Any, int](), dict[Word, Option]()
        for option in self.state.offered:
            action = encoding.game.ruleset.actions.get(option.action or "")
            head = [encoding.token_of[action.id]] if action else []
            pairs = zip(option.values, self._types(option), strict=False)
            word = (*head, *(token for value, type in pairs for token in self._word(value, type, unseen)))
            spelt[word if word and word != (encoding.marks["end"],) else (encoding.marks["end"],) * (1 + len(word))] = (
                option
            )
        return spelt

    def _picked(self) -> Iterable[int]:
        """The earlier stages of this action, or the earlier items of this choice."""
        site, asked = self.state.site, self.state.asked
        if site.staged:
            pairs = list(zip(asked[2], (each.local.type for each in site.staged.parameters), strict=False))
        else:
            pairs = [(value, site.item) for value in asked[3]] if site.item else []
        return (token for value, type in pairs for token in self._word(value, type, {}))

    def observation(self, spelt: Sequence[int]) -> list[float]:
        state, layout, encoding, store = self.state, self.layout, self.encoding, self.store
        seats, is_open = range(encoding.game.players), state.outcome is None
        vector: list[float] = [seat == self.seat for seat in seats]
        vector += [is_open and seat == state.player for seat in seats]
        is_asked = is_open and state.player == self.seat
        vector += [is_asked and at == state.asked[0] for at in range(len(encoding.sites))]
        vector.append(self._ordinal(state.actor) if is_asked else 0)
        picked = Counter([*spelt, *self._picked()] if is_asked else ())
        vector += [picked[token] for token in range(len(encoding.tokens))]
        real = {alias: piece for piece, alias in self.alias.items()}
        grants = Counter(each[1] for each in store[layout.grants])
        for piece in map(real.get, layout.pieces):
            if piece is None or (place := store[layout.place + piece]) is None:
                vector += [0, 0, 0, 0]
            else:
                zone = self.engine.pieces.zone_of(store, piece)
                vector += [self._ordinal(place), self._ordinal(zone), 1 + store[place].index(piece), grants[piece]]
        for place in range(layout.piles.stop) if layout.hideable else ():
            place = real.get(place) if place in layout.pieces else place
            vector.append(0 if place is None else sum(each not in self.alias for each in store[place]))
        for field, owner in encoding.tracked:
            vector += self._field(field, real.get(owner) if field.owner and owner in layout.pieces else owner)
        for value, owner in state.engine.ruleset.published_figures:
            known = [real.get(each) if each in layout.pieces else each for each in owner]
            vector.append(0 if None in known else self.engine.evaluate(state.looker(), value, *known))
        if encoding.faces:
            vector += self._clues()
        return vector + [0] * (len(encoding.features) - len(vector))

    def _clues(self) -> Iterator[float]:
        """The hidden pieces that the seat has been told something of, in the order in which they lie."""
        knowledge, store = self.engine.knowledge, self.store
        for place in range(self.layout.piles.stop):
            for height, piece in enumerate(knowledge.as_seen(store, store[place], self.seat), 1):
                if piece not in self.alias and (told := knowledge.could_be(store, piece, self.seat)) != ANYTHING:
                    yield from (self._ordinal(place), height, *(int(face in told) for face in self.encoding.faces))

    def _ordinal(self, thing: int | None) -> int:
        return 0 if (id := self._id(thing)) is None else id + 1

    def _field(self, field: Field, owner: int | None) -> list[float]:
        type, members = field.type.present, self.encoding.members(field.type)
        is_seen = owner is not None and self.engine.knowledge.audience(self.store, field, owner) >> self.seat & 1
        value = self.store[self.layout.fields[field] + (owner or 0)] if is_seen else None
        if members:
            return [list(things_in(value, type)).count(each) for each in members]
        if value is None or type.form in ("text", "record"):
            return [value is not None]
        if type.form in ("thing", "row", "pile"):
            id = value if type.form == "row" else self._id(value)
            return [0 if id is None else 1 + id - (0 if type.form == "pile" else type.kind.ids.start)]
        return [len(value) if type.parts else value + (field.type.form == "optional")]
