"""What has been found possible so far, and which rules must be looked at again because of it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from ...dsl.model.code import Code, Expression, Routine
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Field
from .printed import Printed
from .values import IMPOSSIBLE, Possible, join, widened

# Besides these, there is an entry for each tracked value, pile, local that is set again, parameter and result.
ON_THE_BOARD, ON_PIECES, IN_PLAY, REMOVED, PUT_AWAY, GRANTED = ["board", "pieces", "play", "removed", "away", "granted"]
_PATIENCE, _GIVE_UP = 5, 60


class Ledger:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.printed = ruleset, Printed(ruleset)
        # What each expression can give. One that is not here is never worked out.
        self.seen: dict[Expression, Possible] = {}
        # The statements, routines, actions, modifiers and listeners that play can get to.
        self.reached: set[Hashable] = set()
        self._entries: dict[Hashable, Possible] = {}
        self._readers: defaultdict[Hashable, dict[Hashable, None]] = defaultdict(dict)
        self._growth: Counter[Hashable] = Counter()
        self._waiting: dict[Hashable, None] = {}
        self._reader: Hashable = None
        components = ruleset.components
        for field in components.fields:
            if field.role == "tracked":
                self._entries[field] = self.printed.attribute(field, -1)
        by_home: defaultdict[int, int] = defaultdict(int)
        for piece, home in components.homes.items():
            by_home[home] |= 1 << piece
        for home, pieces in by_home.items():
            self.put(pieces, 1 << home, is_move=False)

    def read(self, key: Hashable) -> Possible:
        self._readers[key][self._reader] = None
        return self._entries.get(key, IMPOSSIBLE)

    def grow(self, key: Hashable, value: Possible) -> None:
        old = self._entries.get(key, IMPOSSIBLE)
        new = join(old, value)
        if new != old:
            self._growth[key] += 1
            # Sets of pieces only ever hold pieces that rules have named, so they need no hurrying.
            if self._growth[key] > _PATIENCE and not isinstance(key, str):
                new = widened(old, new, self._growth[key] > _GIVE_UP)
            self._entries[key] = new
            self._waiting.update(self._readers[key])

    def reach(self, rule: Hashable) -> None:
        if rule not in self.reached:
            self.reached.add(rule)
            self._waiting[rule] = None

    def pending(self) -> Iterator[Hashable]:
        """Each rule that has to be looked at, until nothing more is found."""
        while self._waiting:
            for rule in list(self._waiting):
                del self._waiting[rule]
                self._reader = rule
                yield rule
        self._reader = None

    def call(self, routine: Routine, arguments: list[Possible]) -> Possible:
        for parameter, argument in zip(routine.parameters, arguments, strict=True):
            self.grow(parameter, argument)
        self.reach(routine)
        return self.read(routine)

    def _places(self, ids: int) -> list[Field | str]:
        sorts = ((ON_THE_BOARD, "Zone"), (ON_PIECES, "Piece"))
        return [*self.printed.piles_among(ids), *(key for key, kind in sorts if ids & self.printed.ids(kind))]

    def contents(self, places: int) -> int:
        pieces = 0
        for place in self._places(places):
            pieces |= self.read(place).ids
        return pieces

    def put(self, pieces: int, places: int, is_move: bool = True) -> None:
        for place in self._places(places):
            accepted = pieces & self.printed.ids(place.type.kind if isinstance(place, Field) else "Piece")
            for key in (place, IN_PLAY, *[PUT_AWAY] * (is_move and place != ON_THE_BOARD)):
                self.grow(key, Possible(ids=accepted))

    def remove(self, pieces: int) -> None:
        """With all that they may carry."""
        gone = 0
        while pieces & ~gone:
            gone |= pieces
            piles = sum(
                ids for field, ids in self.printed.piles if field.owner and self.printed.ids(field.owner) & gone
            )
            pieces = self.contents(piles | gone)
        self.grow(REMOVED, Possible(ids=gone))

    def swap(self, pieces: int) -> None:
        printed = self.printed
        for places in (printed.ids("Zone"), printed.ids("Piece"), *(ids for _, ids in printed.piles)):
            if self.contents(places) & pieces:
                self.put(pieces, places)

    def value(self, code: Code) -> Possible:
        return self.seen.get(code, IMPOSSIBLE) if isinstance(code, Expression) else IMPOSSIBLE
