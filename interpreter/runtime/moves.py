"""Makes moves. One whose label cannot change is made once, and is then the same object in every state."""

from __future__ import annotations

from typing import Any

from ..ir.image import Stage
from ..options import Move

_REMEMBERED = 50_000


class MoveTable(dict[Any, Move]):
    """The moves of one stage. The key is the one value, or else the values."""

    def __init__(self, number: int, stage: Stage) -> None:
        self.number, self.stage, self.action = number, stage, stage.action.id if stage.action else -1

    def __missing__(self, key: Any) -> Move:
        if len(self) > _REMEMBERED:
            self.clear()
        return self.setdefault(key, Move(self.number, self.action, (key,) if len(self.stage.types) == 1 else key))

    def among(self, values: tuple[Any, ...], among: tuple[tuple[Any, ...], ...]) -> Move:
        if {*map(type, among)} != {tuple}:
            return Move(self.number, self.action, values, among)
        return self[values[0] if len(values) == 1 else values]
