"""Which pieces make one option, and the unique label of each option."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from typing import Any

from ...dsl.model.types import Field, Kind, Type
from ...dsl.wording import spoken
from .knowledge import parts_of
from .machine import Labeller, Store
from .naming import Naming

DONE, NO_CHOICE = "done", "none"


class Sameness:
    def __init__(self, naming: Naming) -> None:
        self.naming, self.knowledge = naming, naming.knowledge
        self.layout, self.rows = naming.knowledge.layout, naming.rows
        self.is_plain = cache(self._is_plain)
        self._traits = cache(self._traits_of)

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

    def _traits_of(self, kind: Kind) -> tuple[list[int], list[Field], list[int], bool]:
        members, layout = kind.all_members.values(), self.layout
        bases = [layout.place, *(layout.fields[each] for each in members if each.role == "tracked")]
        counters = [slot for limit, slot in layout.limits.items() if limit.per.type.kind.overlaps(kind)]
        piles = [each for each in members if each.role == "pile"]
        secretive = any(each.seen_by != "everyone" for each in members)
        return bases + ([] if layout.covers is None else [layout.covers]), piles, counters, secretive

    def piece_key(self, store: Store, piece: int, with_place: bool = True) -> Hashable:
        row = self.rows[piece]
        bases, piles, counters, secretive = self._traits(row.kind)
        # Whether two pieces with secrets are alike is itself a secret.
        if row.copies == 1 or secretive:
            return piece
        key = [row.id, *[store[base + piece] for base in (bases if with_place else bases[1:])]]
        if piles or store[piece]:
            for place in (piece, *(pile.values[piece] for pile in piles)):
                key.append(tuple(self._carried_key(store, each) for each in store[place]))
        key += [store[slot].count(piece) for slot in counters]
        if grants := store[self.layout.grants]:
            key += [(grant[0], *grant[2:]) for grant in grants if grant[1] == piece]
        return tuple(key)

    def _carried_key(self, store: Store, piece: int) -> Hashable:
        is_public = self.knowledge.knowers(store, piece) == self.layout.everyone
        return self.piece_key(store, piece, with_place=False) if is_public else piece

    def key(self, store: Store, value: Any, type: Type, hidden: set[int]) -> Hashable:
        type = type.present
        if value is None or not type.kinds():
            return value
        if type.form == "thing":
            return self.piece_key(store, value) if value in self.layout.pieces and value not in hidden else value
        return tuple(self.key(store, part, each, hidden) for part, each in parts_of(value, type))

    def distinct(
        self, store: Store, seat: int, values: Sequence[Any], type: Type, picked: Sequence[Any] = ()
    ) -> list[tuple[Any, str]]:
        """One value for each real difference, with its label. Values `picked` unequally often differ."""
        text = self.naming.text
        if self.is_plain(type):
            return [(value, text(value, type)) for value in dict.fromkeys(values)]
        secrets = [each for value in values for each in self.knowledge.secrets_in(store, value, type)]
        hidden = {piece for piece, knowers in secrets if not knowers >> seat & 1}
        found: dict[Hashable, Any] = {}
        for value in values:
            key = self.key(store, value, type, hidden), picked.count(value)
            # Of two alike, give up the one that others already know: the other would tell them more.
            if key not in found or (
                secrets and type.form == "thing" and self._fame(store, value) > self._fame(store, found[key])
            ):
                found[key] = value
        if hidden and type.form == "thing":
            seen = [(value, text(value, type)) for value in found.values() if value not in hidden]
            unseen = sorted((self._position(store, value), value) for value in hidden)
            pairs = seen + [(value, self._hidden_label(value, *position)) for position, value in unseen]
        else:
            pairs = [(value, text(value, type, hidden)) for value in found.values()]
        if len({DONE, NO_CHOICE, *(label for _, label in pairs)}) == len(pairs) + 2:
            return pairs
        return self._told_apart(store, seat, pairs, type)

    def _fame(self, store: Store, piece: int) -> int:
        return self.knowledge.knowers(store, piece).bit_count()

    def _position(self, store: Store, piece: int) -> tuple[int, int]:
        place = store[self.layout.place + piece]
        return place, store[place].index(piece)

    def _hidden_label(self, piece: int, place: int, index: int) -> str:
        return f"{self.naming.hidden_name(piece)} {index + 1} in {self.naming.names[place]}"

    def _told_apart(self, store: Store, seat: int, pairs: list[tuple[Any, str]], type: Type) -> list[tuple[Any, str]]:
        rivals: dict[str, list[Any]] = {}
        for value, label in pairs:
            rivals.setdefault(label, []).append(value)
        used, result = {DONE, NO_CHOICE}, list[tuple[Any, str]]()
        counts: Counter[str] = Counter()
        for value, label in pairs:
            if len(rivals[label]) > 1:
                label += self._differences(store, seat, value, rivals[label], type)
            unique = label
            while unique in used:
                counts[label] += 1
                unique = f"{label} #{counts[label] + 1}"
            used.add(unique)
            result.append((value, unique))
        return result

    def _differences(self, store: Store, seat: int, piece: int, rivals: list[int], type: Type) -> str:
        """Its place and its public fields, where they set it apart from its rivals."""
        layout, naming = self.layout, self.naming
        if type.form != "thing" or not all(each in layout.pieces for each in rivals):
            return ""
        kinds, words = {self.rows[each].kind for each in rivals}, ""
        if len(kinds) > 1:
            return f" ({self.rows[piece].kind.name})"
        if len({store[layout.place + each] for each in rivals}) > 1:
            place = store[layout.place + piece]
            words = (
                " in the box"
                if place is None
                else f" in {naming.shown(store, place, layout.components.kinds['Place'].type, seat)}"
            )
        details = [
            f"{spoken(field.name)}: {naming.shown(store, store[layout.fields[field] + piece], field.type, seat)}"
            for field in self.rows[piece].kind.all_members.values()
            if field.role == "tracked" and field.seen_by == "everyone"
            if len({store[layout.fields[field] + each] for each in rivals}) > 1
        ]
        return f"{words} ({', '.join(details)})" if details else words

    def labeller(self, store: Store, outcomes: Sequence[Any], type: Type) -> Labeller:
        """Labels chance results, so that a record can name one and a replay can find it."""
        text, names = self.naming.text, self.naming.names

        def label(outcome: Any) -> tuple[Any, str]:
            name = text(outcome, type)
            if self.is_plain(type):
                return outcome, name
            firsts: dict[Hashable, Any] = {}
            for each in outcomes:
                if (names[each] if type.form == "thing" else text(each, type)) == name:
                    firsts.setdefault(self.key(store, each, type, set()), each)
            key = self.key(store, outcome, type, set())
            rank = list(firsts).index(key)
            return firsts[key], f"{name} #{rank + 1}" if rank else name

        return label
