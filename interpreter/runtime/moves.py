"""Makes moves. One whose label cannot change is made once, and is then the same object in every state."""

from __future__ import annotations

from typing import Any

from ..ir.image import Stage
from ..options import Move
from .lazy import Table

_REMEMBERED, _MADE_AHEAD = 50_000, 400


class MoveTable(Table[Any, Move]):
    """The moves of one stage. The key is the one value, or else the values."""

    def __init__(self, number: int, stage: Stage) -> None:
        only = stage.types[0] if len(stage.types) == 1 else None
        is_few = only and only.form == "thing" and not only.is_piece and len(only.kind.ids) <= _MADE_AHEAD
        super().__init__(self._move, only.kind.ids if only and is_few else None)
        self.number, self.stage, self.action = number, stage, stage.action.id if stage.action else -1

    def _move(self, key: Any) -> Move:
        return Move(self.number, self.action, (key,) if len(self.stage.types) == 1 else key)

    def __missing__(self, key: Any) -> Move:
        if len(self) > _REMEMBERED:
            self.clear()
        return self.setdefault(key, self._move(key))

    def among(self, values: tuple[Any, ...], among: tuple[tuple[Any, ...], ...]) -> Move:
        for rivals in among:
            if type(rivals) is not tuple:
                return Move(self.number, self.action, values, among)
        return self[values[0] if len(self.stage.types) == 1 else values]
