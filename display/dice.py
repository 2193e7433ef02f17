"""The dice that a game's log tells of."""

from __future__ import annotations

from functools import lru_cache

from ..dsl import operators as ops
from ..dsl.model.code import Assign, Expression, Let, Local, Member, Message, Operation, Read, Say
from ..dsl.model.ruleset import Ruleset
from ..dsl.model.types import Field
from ..interpreter.game import State


def dice_in(state: State, seat: int | None, start: int = 0) -> list[list[int | str]]:
    """The faces that each line of a seat's log tells of. A roll that the rules do not tell of stays unseen."""
    naming, places = state.engine.naming, _dice_places(state.game.ruleset)
    faces: list[list[int | str]] = []
    for entry in state.heard_by(seat)[start:]:
        message = naming.messages[int(entry[0])]
        faces.append([])
        for at in places.get(message, ()):
            value, type = entry[1][at], message.arguments[at].type
            faces[-1] += (
                value or ()
                if type.present.is_collection
                else [value if type.form == "number" else naming.text(value, type)]
            )
    return faces


@lru_cache(maxsize=32)
def _dice_places(ruleset: Ruleset) -> dict[Message, list[int]]:
    """Where a message names something that holds a `roll`, or a `random` face of a numbered or named die."""

    def is_roll(value: Expression) -> bool:
        type = value.type.present
        is_face = type.form == "number" or (type.form == "thing" and type.kind.is_enum)
        return isinstance(value, Operation) and (
            value.operator in (ops.ROLL, ops.ROLL_DIE) or (value.operator is ops.RANDOM and is_face)
        )

    def holder(value: Expression) -> Local | Field | None:
        return value.local if isinstance(value, Read) else value.field if isinstance(value, Member) else None

    code = ruleset.all_code
    rolled = {
        each.local if isinstance(each, Let) else holder(each.target)
        for each in code
        if isinstance(each, Let | Assign) and is_roll(each.value)
    }
    messages = (each.message for each in code if isinstance(each, Say))
    return {
        each: [at for at, value in enumerate(each.arguments) if is_roll(value) or holder(value) in rolled]
        for each in messages
    }
