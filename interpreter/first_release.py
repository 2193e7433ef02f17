"""How the first release played, faults and all, for the records that it wrote (format 1).

A record is played on today's engine if that leads to the same position. Only one whose game met a fault stays here.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import takewhile
from typing import Any

from ..dsl import operators as ops
from ..dsl.library import Archive
from ..dsl.loading import archived, load_ruleset
from ..dsl.model import code
from ..dsl.model.rules import Action, Cost, Gate, Listener, Parameter, Requirement
from ..dsl.model.ruleset import Edition
from ..dsl.model.types import Type
from .compiler import REQUIRED, compile_unit
from .game import Game, Pairs
from .ir.image import Settings
from .ir.nodes import Node
from .layout import STAY_MIXED
from .lowering.plans import plan
from .lowering.unit import Unit, changes_game
from .passes.rechecking import recheck
from .passes.remembering import remember
from .passes.sharing import share
from .python.engine import Engine
from .runtime.knowledge import Knowledge
from .runtime.machine import Machine, Store
from .runtime.meter import Meter
from .runtime.pieces import Ids, Pieces

_SCANNED_ZONES = range(65, 513)
# It had no limit on a game's steps or log, and counted fewer steps for some rules.
_LEEWAY = 6


class _Unit(Unit):
    def is_tested(self, action: Action, gate: Gate) -> bool:
        """Between two parameters that were any zone of a large board, `any Kind next to zone` was lost."""
        steps = plan(action)
        before = [*takewhile(lambda each: isinstance(each, Requirement), reversed(steps[: steps.index(gate)]))]
        at = steps.index(gate) - len(before) - 1
        zones = [each for each in steps[max(at, 0) :] if isinstance(each, Parameter) and _is_any_zone(each.domain)]
        is_between = len(zones) > 1 and zones[0] is steps[at] and zones[0].stage == zones[1].stage
        if not (is_between and isinstance(gate, Requirement) and len(self.layout.zones) in _SCANNED_ZONES):
            return True
        asked = [each.operator for each in self.calls.reach([gate.condition]) if isinstance(each, code.Operation)]
        return not (ops.ANY in asked and ops.CONTENTS_OF_ALL in asked)

    def paid_before(self, action: Action, cost: Cost) -> list[Cost]:
        return []

    def fires_for_each_grant(self, listener: Listener) -> bool:
        return False

    def may_change_game(self, statement: code.Statement) -> bool:
        changes = (each for each in code.walk([statement]) if getattr(each, "operator", None) is not ops.PEEK)
        return not isinstance(statement, code.TakeAction) and any(map(changes_game, changes))

    def needs_unveiling(self, types: Sequence[Type]) -> bool:
        return False

    def is_noticed(self, change: Node) -> bool:
        """After a draw from pile to pile, it checked the endings only if they seemed to look at piles."""
        ruleset, layout = self.ruleset, self.layout
        if not change.applies(ops.DRAW) or change.parts[2].type.form != "pile":
            return True
        if ruleset.refills or any(owner in layout.pieces for _, owner in layout.pile_fields.values()):
            return True
        reached = self.calls.reach([*ruleset.endings, *ruleset.invariants])
        for asked in (each for each in reached if isinstance(each, code.Operation) and each.operands):
            type = asked.operands[0].type
            type = (type.item if type.is_collection else type).present
            if asked.operator in (ops.CONTENTS, ops.CONTENTS_OF_ALL) and not type.is_thing("Zone"):
                return True
            if asked.operator in (ops.PLACE, ops.HOLDER) and type.kind.overlaps(change.parts[0].type.kind):
                return True
        return False


def _is_any_zone(domain: code.Expression) -> bool:
    return isinstance(domain, code.Everything) and domain.kind.name == "Zone"


class _Knowledge(Knowledge):
    def as_seen(self, store: Store, pieces: Ids, seat: int) -> Ids:
        return pieces


class _Pieces(Pieces):
    """A bag was a run of neighbours with one mark, which a piece kept wherever it was put."""

    def put(self, store: Store, pieces: Ids, place: int, face_down: bool, under: bool, order: int) -> None:
        super().put(store, pieces, place, face_down, under, STAY_MIXED)

    def _forget(self, store: Store, piece: int) -> None:
        store[self.layout.bag + piece], store[self.layout.known + piece] = 0, self.layout.everyone

    def swap(self, store: Store, first: int, second: int) -> None:
        self._exchange(store, first, second)

    def settle(self, machine: Machine, pile: int, depth: int) -> int:
        store, bag = machine.store, self.layout.bag
        contents: Ids = store[pile]
        end = len(contents) - depth
        if not (mark := store[bag + contents[end - 1]] if self.layout.tracks_secrets else 0):
            return contents[end - 1]
        mixed = sorted(takewhile(lambda each: store[bag + each] == mark, reversed(contents[:end])))
        self.chance.pay(machine, len(mixed))
        mixed.remove(piece := self.chance.piece_among(machine, mixed, pile))
        store[pile], store[bag + piece] = (*contents[: end - len(mixed) - 1], *mixed, piece, *contents[end:]), 0
        return piece


class _Meter(Meter):
    decision_steps, game_steps = _LEEWAY * Meter.decision_steps, _LEEWAY * Meter.game_steps
    log_lines, chance_events = _LEEWAY * Meter.log_lines, _LEEWAY * Meter.chance_events


class _Engine(Engine):
    pieces_class, knowledge_class, meter_class, record_version = _Pieces, _Knowledge, _Meter, 1


class _Game(Game):
    engine_class = _Engine

    def __reduce__(self) -> tuple[Any, ...]:
        return as_first_released, self._identity


@lru_cache(maxsize=16)
def as_first_released(texts: Pairs, links: Pairs, edition: Edition) -> Game:
    unit = _Unit(load_ruleset(archived(Archive(dict(texts), dict(links)), edition)), Settings(optimise=False))
    return _Game(compile_unit(unit, (partial(recheck, moves_pieces=unit.is_noticed), remember, share, *REQUIRED)))
