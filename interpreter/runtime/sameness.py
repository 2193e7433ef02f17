"""Which pieces make one option, and the unique label of each option."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from operator import itemgetter
from typing import Any

from ...dsl.model.types import Field, Kind, Type
from ...dsl.wording import spoken
from .knowledge import parts_of
from .lazy import Table
from .machine import Labeller, Store
from .naming import Naming, unknown_to

DONE, NO_CHOICE = "done", "none"
_LABEL = itemgetter(1)


@dataclass(frozen=True, slots=True)
class _Traits:
    """Where to find what can set a piece apart from the other copies of its row."""

    row: int
    read: Callable[[Store], tuple[Any, ...]]
    carriers: tuple[int, ...]
    counters: tuple[int, ...]
    is_simple: bool


def _public_fields(kind: Kind) -> list[Field]:
    return [each for each in kind.all_members.values() if each.role == "tracked" and each.seen_by == "everyone"]


def _are_apart(pairs: Sequence[tuple[Any, str]]) -> bool:
    return len({DONE, NO_CHOICE, *map(_LABEL, pairs)}) == len(pairs) + 2


def _numbered(pairs: list[tuple[Any, str]]) -> list[tuple[Any, str]]:
    used, counts, result = {DONE, NO_CHOICE}, dict[str, int](), list[tuple[Any, str]]()
    for value, label in pairs:
        unique = label
        while unique in used:
            counts[label] = counts.get(label, 1) + 1
            unique = f"{label} #{counts[label]}"
        used.add(unique)
        result.append((value, unique))
    return result


class Sameness:
    def __init__(self, naming: Naming) -> None:
        self.naming, self.knowledge = naming, naming.knowledge
        self.layout, self.rows = naming.knowledge.layout, naming.rows
        self.is_plain = cache(self._is_plain)
        self.named_apart = lru_cache(maxsize=4096)(self._named_apart)
        self._public_fields = Table(_public_fields)
        self._traits = Table(self._traits_of)
        self._place = self.layout.components.kinds["Place"].type
        self._labelled: list[tuple[Any, str]] = list(enumerate(naming.names))
        names = Counter([DONE, NO_CHOICE, *(row.name for row in self.layout.components.kinds["Piece"].all_rows)])
        # Where no two rows share a name, a piece's rivals for its label are its own copies, which stand together.
        self._names_are_unique = max(names.values()) == 1

    def _is_plain(self, type: Type) -> bool:
        """Whether every value of the type always has a label of its own, whatever the state."""
        if type.form in ("number", "flag"):
            return True
        if type.form not in ("thing", "row") or self.layout.can_hide(type):
            return False
        names = [
            self.naming.names[each] for each in type.kind.ids if type.form == "thing" or self.rows[each].id == each
        ]
        return len({*names, DONE, NO_CHOICE}) == len(names) + 2

    def _traits_of(self, piece: int) -> _Traits | None:
        """None for a piece that is never the same as another. Whether two with secrets are alike is a secret."""
        row, layout = self.rows[piece], self.layout
        members = row.kind.all_members.values()
        if row.copies == 1 or any(each.seen_by != "everyone" for each in members):
            return None
        bases = [layout.place, *(layout.fields[each] for each in members if each.role == "tracked")]
        slots = [base + piece for base in (*bases, *([] if layout.covers is None else [layout.covers]))]
        carriers = (piece, *(each.values[piece] for each in members if each.role == "pile"))
        counters = tuple(slot for limit, slot in layout.limits.items() if limit.per.type.kind.overlaps(row.kind))
        return _Traits(row.id, itemgetter(*slots, layout.nowhere), carriers, counters, not carriers[1:] + counters)

    def piece_key(self, store: Store, piece: int, with_place: bool = True) -> Hashable:
        traits = self._traits[piece]
        if traits is None:
            return piece
        key: tuple[Any, ...] = (traits.row, traits.read(store) if with_place else traits.read(store)[1:])
        for position, place in enumerate(traits.carriers):
            if store[place]:
                key += ((position, *[self._carried_key(store, each) for each in store[place]]),)
        for slot in traits.counters:
            key += (store[slot].count(piece),)
        for grant in store[self.layout.grants]:
            if grant[1] == piece:
                key += ((None, grant[0], *grant[2:]),)
        return key

    def _carried_key(self, store: Store, piece: int) -> Hashable:
        is_public = self.knowledge.knowers(store, piece) == self.layout.everyone
        return self.piece_key(store, piece, with_place=False) if is_public else piece

    def key(self, store: Store, value: Any, type: Type, hidden: set[int]) -> Hashable:
        type = type.present
        if value is None or not type.holds_things:
            return value
        if type.form == "thing":
            return self.piece_key(store, value) if value in self.layout.pieces and value not in hidden else value
        return tuple(self.key(store, part, each, hidden) for part, each in parts_of(value, type))

    def distinct(
        self, store: Store, seat: int, values: Sequence[Any], type: Type, picked: Sequence[Any] = ()
    ) -> list[tuple[Any, str]]:
        """One value for each real difference, with its label. Values `picked` unequally often differ."""
        if type.is_piece and not picked and (pairs := self._one_of_each_name(store, seat, values)) is not None:
            return pairs
        text = self.naming.text
        if not values or self.is_plain(type):
            return [(value, text(value, type)) for value in dict.fromkeys(values)]
        if type.is_piece:
            pairs = self._distinct_pieces(store, seat, values, picked)
        else:
            secrets = [each for value in values for each in self.knowledge.secrets_in(store, value, type)]
            hidden, found = unknown_to(seat, secrets), dict[Hashable, Any]()
            for value in values:
                found.setdefault((self.key(store, value, type, hidden), picked.count(value)), value)
            pairs = [(value, text(value, type, hidden)) for value in found.values()]
        return pairs if _are_apart(pairs) else self._told_apart(store, seat, pairs, type)

    def _named_apart(self, pieces: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        """Pieces that nobody can fail to know, each with its name, if no two share one."""
        pairs = tuple((piece, self.naming.names[piece]) for piece in pieces)
        return pairs if _are_apart(pairs) else ()

    def _one_of_each_name(self, store: Store, seat: int, pieces: Sequence[int]) -> list[tuple[Any, str]] | None:
        """The usual case, quickly: the seat knows them all, and those of one name are alike. Otherwise None."""
        names, known = self.naming.names, self.layout.known
        firsts: dict[str, int] = {}
        bit = 1 << seat if self.layout.hideable else 0
        for piece in pieces:
            if bit and not store[known + piece] & bit:
                return None
            if (first := firsts.setdefault(names[piece], piece)) != piece and not (
                (not bit or store[known + first] == store[known + piece]) and self._are_alike(store, first, piece)
            ):
                return None
        return None if DONE in firsts or NO_CHOICE in firsts else [*map(self._labelled.__getitem__, firsts.values())]

    def _are_alike(self, store: Store, first: int, second: int) -> bool:
        one, other = self._traits[first], self._traits[second]
        if one and other and one.is_simple and not (store[first] or store[second] or store[self.layout.grants]):
            return one.row == other.row and one.read(store) == other.read(store)
        return self.piece_key(store, first) == self.piece_key(store, second)

    def _distinct_pieces(
        self, store: Store, seat: int, pieces: Sequence[int], picked: Sequence[int]
    ) -> list[tuple[Any, str]]:
        """Those that the seat knows, and then the others by where they lie."""
        knowers, names, layout = self.knowledge.knowers, self.naming.names, self.layout
        known, everyone, hideable = layout.known, layout.everyone, layout.hideable
        labels = [names[piece] for piece in pieces]
        found: dict[Hashable, tuple[int, int]] = {}
        unseen: set[tuple[tuple[int, int], int]] = set()
        met: set[str] = set()
        repeated = {label for label in labels if label in met or met.add(label)}
        for piece, label in zip(pieces, labels, strict=True):
            seats = knowers(store, piece) if piece in hideable and store[known + piece] != everyone else everyone
            if not seats >> seat & 1:
                unseen.add((self._position(store, piece), piece))
                continue
            key = (self.piece_key(store, piece), picked.count(piece)) if label in repeated else piece
            # Of two alike, give up the one that others already know: the other would tell them more.
            if key not in found or seats.bit_count() > found[key][1].bit_count():
                found[key] = piece, seats
        pairs = [self._labelled[piece] for piece, _ in found.values()]
        return pairs + [(piece, self._hidden_label(piece, *at)) for at, piece in sorted(unseen)] if unseen else pairs

    def _position(self, store: Store, piece: int) -> tuple[int, int]:
        place = store[self.layout.place + piece]
        return place, store[place].index(piece)

    def _hidden_label(self, piece: int, place: int, index: int) -> str:
        return f"{self.naming.hidden_name(piece)} {index + 1} in {self.naming.names[place]}"

    def _told_apart(self, store: Store, seat: int, pairs: list[tuple[Any, str]], type: Type) -> list[tuple[Any, str]]:
        firsts: dict[str, int] = {}
        rivals: dict[int, list[int]] = {}
        for at, (_, label) in enumerate(pairs):
            if (first := firsts.setdefault(label, at)) != at:
                rivals.setdefault(first, [first]).append(at)
        for places in rivals.values() if type.form == "thing" else ():
            for at, words in zip(places, self._differences(store, seat, [pairs[at][0] for at in places]), strict=True):
                pairs[at] = pairs[at][0], pairs[at][1] + words
        return pairs if _are_apart(pairs) else _numbered(pairs)

    def _differences(self, store: Store, seat: int, rivals: list[int]) -> list[str]:
        """For each, its place and its public fields, where they set it apart from the others."""
        layout, shown, kind = self.layout, self.naming.shown, self.rows[rivals[0]].kind
        if min(rivals) not in layout.pieces or max(rivals) not in layout.pieces:
            return [""] * len(rivals)
        if len({self.rows[each].kind for each in rivals}) > 1:
            return [f" ({self.rows[each].kind.name})" for each in rivals]
        places, words = [store[layout.place + each] for each in rivals], [""] * len(rivals)
        if len({*places}) > 1:
            words = [
                " in the box" if each is None else f" in {shown(store, each, self._place, seat)}" for each in places
            ]
        columns = [
            (field, [store[layout.fields[field] + each] for each in rivals]) for field in self._public_fields[kind]
        ]
        differing = [(field, values) for field, values in columns if len({*values}) > 1]
        for at in range(len(rivals)) if differing else ():
            details = (
                f"{spoken(field.name)}: {shown(store, values[at], field.type, seat)}" for field, values in differing
            )
            words[at] += f" ({', '.join(details)})"
        return words

    def label_among(self, store: Store, pieces: Sequence[int], piece: int) -> tuple[Any, str]:
        """The label of a piece drawn from sorted ones."""
        row = self.rows[piece]
        first = pieces[bisect_left(pieces, row.id)]
        if self._names_are_unique and (first == piece or self._are_alike(store, first, piece)):
            return first, row.name
        return self.labeller(store, pieces, self.layout.components.kinds["Piece"].type)(piece)

    def labeller(self, store: Store, outcomes: Sequence[Any], type: Type) -> Labeller:
        """Labels chance results, so that a record can name one and a replay can find it."""
        text, names = self.naming.text, self.naming.names

        def label(outcome: Any) -> tuple[Any, str]:
            name = text(outcome, type)
            if self.is_plain(type):
                return outcome, name
            if type.is_piece:
                rivals, key_of = [each for each in outcomes if names[each] == name], partial(self.piece_key, store)
            else:
                rivals = [each for each in outcomes if text(each, type) == name]
                key_of = partial(self.key, store, type=type, hidden=set())
            wanted, earlier = key_of(outcome), set[Hashable]()
            for each in rivals:
                if (key := key_of(each)) == wanted:
                    return each, f"{name} #{len(earlier) + 1}" if earlier else name
                earlier.add(key)
            return outcome, name

        return label
