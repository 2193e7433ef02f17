"""Makes moves. One whose label cannot change is made once, and is then the same object in every state."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..ir.image import Stage
from ..options import Move
from .lazy import Table

_REMEMBERED, _MADE_AHEAD = 50_000, 400


class MoveTable(Table[Any, Move]):
    """The moves of one stage. The key is the one value, or else the values."""

    def __init__(self, number: int, stage: Stage, earlier: MoveTable | None) -> None:
        only = stage.types[0] if len(stage.types) == 1 else None
        is_few = only and only.form == "thing" and not only.is_piece and len(only.kind.ids) <= _MADE_AHEAD
        # The keys of the moves that are numbered, and their numbers.
        self.few: Sequence[Any] = only.kind.ids if only and is_few else () if stage.types else [()]
        first = earlier.numbers.stop if earlier is not None else 0
        self.numbers = range(first, first + len(self.few))
        super().__init__(self._move, self.few or None)
        self.number, self.stage, self.action = number, stage, stage.action.id if stage.action else -1

    def _move(self, key: Any) -> Move:
        move = Move(self.number, self.action, (key,) if len(self.stage.types) == 1 else key)
        if self.few:
            move.number = self.numbers[self.few.index(key)]
        return move

    def __missing__(self, key: Any) -> Move:
        if len(self) > _REMEMBERED:
            self.clear()
        return self.setdefault(key, self._move(key))

    def among(self, values: tuple[Any, ...], among: tuple[tuple[Any, ...], ...]) -> Move:
        for rivals in among:
            if type(rivals) is not tuple:
                return Move(self.number, self.action, values, among)
        return self[values[0] if len(self.stage.types) == 1 else values]
