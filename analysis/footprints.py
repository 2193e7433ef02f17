"""What changes in a game when a piece is used, from that decision to the next action. It runs on either engine."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from ..dsl.model.types import NUMBER
from ..interpreter.ir.image import Site
from ..interpreter.position import Position
from ..interpreter.python.engine import Engine
from ..interpreter.runtime.lazy import Table

NO_PIECE = -1
BOARD, BOX, KNOWN = "the board", "the box", "what is known"
# In place of a change: the use itself, so that uses are counted.
USED = -1
# Keeps the sums from overflowing, whatever the rules count up to.
_MOST = 1_000_000
# By the stage that began a use, the piece's row, whether it stood alone, and a change: how often, and how much in all.
Footprints = dict[tuple[int, int, bool, int], list[int]]


class Change(NamedTuple):
    """A number `rises` or `falls`, another value `changes`, other pieces `go` to a place, or this one `goes`."""

    how: str
    name: str


@dataclass(slots=True)
class Use:
    """Of the first piece that an action names or, in a game without actions, a choice."""

    stage: int
    seat: int
    site: int
    before: list[Any]
    piece: int
    # Whether its action is still asking for parameters.
    is_open: bool


def no_use() -> Use:
    return Use(0, 0, 0, [], NO_PIECE, False)


class Tracer:
    def __init__(self, engine: Engine) -> None:
        self.layout, self.row_ids, layout = engine.layout, engine.knowledge.row_ids, engine.layout
        numbered, sites = dict[Change, int](), engine.image.sites

        def number(name: str, *hows: str) -> int:
            """Of the first. The others follow it."""
            return min([numbered.setdefault(Change(how, name), len(numbered)) for how in hows])

        # Each run of slots that holds one value: its ends, its change, and whether that has a size.
        self._runs = [(layout.grants, layout.grants + 1, number("abilities", "changes"), False)]
        for base in (layout.known, layout.bag, *layout.clues) if layout.tracks_secrets else ():
            self._runs.append((base + layout.pieces.start, base + layout.pieces.stop, number(KNOWN, "changes"), False))
        for field, base in layout.fields.items():
            owners, is_number = field.owner.ids if field.owner else range(1), field.type is NUMBER
            change = number(field.name, "rises", "falls") if is_number else number(field.name, "changes")
            self._runs.append((base + owners.start, base + owners.stop, change, is_number))
        piles = {pile: field.name for pile, (field, _) in layout.pile_fields.items()}
        places = [*(piles.get(each, BOARD) for each in range(layout.piles.stop)), BOX]
        self._going = [number(each, "go", "goes") for each in places]
        self.changes, self._has_actions = [*numbered], any(each.actions for each in sites)
        self._begins = Table[int, bool](lambda at: self._can_begin(sites[at]), range(len(sites)))

    def _can_begin(self, site: Site) -> bool:
        return (bool(site.actions) and not site.staged) or not self._has_actions

    def follow(self, use: Use, state: Position, stage: int, before: list[Any], into: Footprints) -> None:
        """At each decision. It may end one use and begin the next."""
        if not self._begins[state.asked[0]]:
            use.is_open = use.is_open and state.site.staged is not None
            return
        # If the same seat is asked the same again, nothing but the use has happened in between.
        self.close(use, state, state.player == use.seat and state.asked[0] == use.site, into)
        use.stage, use.seat, use.site, use.before = stage, state.player, state.asked[0], before
        use.piece, use.is_open = NO_PIECE, True

    def close(self, use: Use, state: Position, is_alone: bool, into: Footprints) -> None:
        if use.piece != NO_PIECE:
            for change, size in self._changes(use, state.store).items():
                key = (use.stage, self.row_ids[use.piece], is_alone, change)
                sums = into.get(key) or into.setdefault(key, [0, 0])
                sums[0] += 1
                sums[1] += size

    def _changes(self, use: Use, after: list[Any]) -> dict[int, int]:
        found: dict[int, int] = {USED: 1}
        before, layout = use.before, self.layout
        for start, stop, change, has_size in self._runs:
            for slot in range(start, stop):
                if before[slot] != after[slot]:
                    is_a_fall = has_size and after[slot] < before[slot]
                    size = abs(_bounded(after[slot]) - _bounded(before[slot])) if has_size else 1
                    found[change + is_a_fall] = found.get(change + is_a_fall, 0) + size
        for piece in layout.pieces:
            place = after[layout.place + piece]
            if place != before[layout.place + piece]:
                change = self._going[layout.piles.stop if place is None else place] + (piece == use.piece)
                found[change] = found.get(change, 0) + 1
        return found


def _bounded(number: int) -> int:
    return max(-_MOST, min(number, _MOST))
