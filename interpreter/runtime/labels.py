"""The labels of moves and of chance results. Play needs none: they are made for people and for records."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from operator import itemgetter
from typing import Any

from ...dsl.model.types import Field, Kind, Type
from ...dsl.wording import spoken
from ..ir.image import Stage
from ..options import DONE, NO_CHOICE, Move, Option, Rivals, make_option
from .knowledge import parts_of, things_in
from .lazy import Table
from .machine import Store
from .naming import unknown_to
from .sameness import Sameness

Pairs = list[tuple[Any, str]]
_HIDDEN = -1


def _public_fields(kind: Kind) -> list[Field]:
    return [each for each in kind.all_members.values() if each.role == "tracked" and each.seen_by == "everyone"]


def _are_apart(pairs: Pairs) -> bool:
    return len({DONE, NO_CHOICE, *map(itemgetter(1), pairs)}) == len(pairs) + 2


def _numbered(pairs: Pairs) -> Pairs:
    used, counts, result = {DONE, NO_CHOICE}, dict[str, int](), list[tuple[Any, str]]()
    for value, label in pairs:
        unique = label
        while unique in used:
            counts[label] = counts.get(label, 1) + 1
            unique = f"{label} #{counts[label]}"
        used.add(unique)
        result.append((value, unique))
    return result


class Labels:
    def __init__(self, sameness: Sameness, stages: Sequence[Stage]) -> None:
        self.sameness, self.naming, self.knowledge, self.stages = sameness, sameness.naming, sameness.knowledge, stages
        self.layout, self.rows = sameness.layout, sameness.rows
        self._public_fields = Table(_public_fields)
        self._types = Table[int, tuple[Type, ...]](lambda stage: stages[stage].types, range(len(stages)))
        self._place = self.layout.components.kinds["Place"].type

    def option(self, store: Store, seat: int, move: Move) -> Option:
        """The move must be on offer to the seat in this store."""
        if not hasattr(move, "option"):
            stage, among = self.stages[move.stage], move.among or ((),) * len(move.values)
            words = tuple(
                self._among(store, seat, rivals, type)[value]
                if isinstance(rivals, Rivals)
                else self.naming.text(value, type)
                for value, type, rivals in zip(move.values, stage.types, among, strict=True)
            )
            label, action = ", ".join(words), stage.action.name if stage.action else None
            if action:
                label = f"{action}({label}{', ...' * stage.has_more})" if words else action
            return make_option(label, move, words, action, stage.has_more)
        return move.option

    def gist(self, store: Store, seat: int, move: Move) -> Hashable:
        """What its label tells the seat, without the words. It is the same however the hidden pieces are dealt."""
        if move.stage < 0 or not self.layout.hideable:
            return move.stage, *move.values
        types = self._types[move.stage]
        return move.stage, *[self._gist_of(store, seat, move.values[at], type, True) for at, type in enumerate(types)]

    def _gist_of(self, store: Store, seat: int, value: Any, type: Type, is_alone: bool) -> Hashable:
        layout, knowledge, type = self.layout, self.knowledge, type.present
        if (
            value is None
            or not layout.secrecy.can_hide(type)
            or (type.form == "thing" and value not in layout.hideable)
        ):
            return value
        if type.form != "thing":
            parts = [self._gist_of(store, seat, part, its, is_alone=False) for part, its in parts_of(value, type)]
            # A label counts the hidden pieces of a list, and does not say where they stand in it.
            return tuple([each for each in parts if each != _HIDDEN or not type.is_collection]), len(parts)
        if knowledge.knows(store, value, seat):
            place = store[layout.place + value]
            return knowledge.row_ids[int(value)], None if place in layout.hideable else place
        return (knowledge.families[value], knowledge.position(store, value, seat)) if is_alone else _HIDDEN

    def _among(self, store: Store, seat: int, rivals: Rivals, type: Type) -> dict[Any, str]:
        if rivals.labels is None:
            things = rivals if type.is_piece else [each for value in rivals for each in things_in(value, type)]
            hidden = unknown_to(seat, self.knowledge.secrets_among(store, things))
            boxed = [
                each for each in rivals if type.is_piece and each in hidden and store[self.layout.place + each] is None
            ]
            pairs = [
                (
                    each,
                    self._hidden(store, seat, each, boxed)
                    if type.is_piece and each in hidden
                    else self.naming.text(each, type, hidden),
                )
                for each in rivals
            ]
            rivals.labels = dict(pairs if _are_apart(pairs) else self._told_apart(store, seat, pairs, type))
        return rivals.labels

    def _hidden(self, store: Store, seat: int, piece: int, boxed: list[int]) -> str:
        place, index = self.knowledge.position(store, piece, seat)
        where = f"{boxed.index(piece) + 1} in the box" if place < 0 else f"{index + 1} in {self.naming.names[place]}"
        return f"{self.naming.hidden_name(piece)} {where}"

    def _told_apart(self, store: Store, seat: int, pairs: Pairs, type: Type) -> Pairs:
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

    def of_chance(self, store: Store, outcomes: Sequence[Any], type: Type) -> Callable[[Any], str]:
        """Labels chance results, so that a record can name one and a replay can find it."""
        text, names, key_of = self.naming.text, self.naming.names, self.sameness.key

        def label(outcome: Any) -> str:
            name = text(outcome, type)
            if self.layout.is_plain(type):
                return name
            wanted, earlier = key_of(store, outcome, type), set[Hashable]()
            for each in outcomes:
                if (names[each] if type.is_piece else text(each, type)) == name:
                    if (key := key_of(store, each, type)) == wanted:
                        break
                    earlier.add(key)
            return f"{name} #{len(earlier) + 1}" if earlier else name

        return label
