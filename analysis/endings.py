"""Names the rule that ended a game, in words that hold for every game that it ends."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..dsl.model.code import Slot
from ..dsl.model.types import Kind, Row, Type
from ..dsl.wording import in_words, plural, with_article
from ..interpreter.game import State


class Ending(NamedTuple):
    """`source` is the name that a record gives the rule's file, since a worker may have no paths."""

    reason: str
    source: str
    line: int


def ending_of(state: State) -> Ending:
    """ "{hero} has fallen" is "a Hero has fallen". A text is kept, since it is the author's own wording."""
    outcome = state.outcome
    assert outcome and state.ended_by
    number, values = state.ended_by
    message, waiting = state.engine.image.messages[number], iter(values)
    rows = state.engine.ruleset.components.rows
    reason = "".join(
        part if isinstance(part, str) else _in_general(part, next(waiting), rows) for part in message.parts
    )
    verdict = "a tie" if outcome.tied else "a win" if outcome.winners else "a loss"
    return Ending(reason or verdict, message.span.source.name, message.span.line)


def _in_general(slot: Slot, value: Any, rows: list[Row]) -> str:
    type = slot.type.present
    # So is a phrase, and any other member of its enum.
    if type.form == "thing" and value is not None and _is_in_words(rows[int(value)].kind):
        return rows[int(value)].name
    if type.form == "text":
        return str(value or "")
    if type.form == "number":
        return f"N {slot.plural}".strip()
    if type.is_collection:
        return f"some {plural(noun)}" if (noun := _noun(type.item.present)) else "…"
    return with_article(noun) if (noun := _noun(type)) else "…"


def _is_in_words(kind: Kind) -> bool:
    return any(each.is_phrase for each in (kind, *kind.children))


def _noun(type: Type) -> str:
    return in_words(type.kind.name) if type.form in ("thing", "row") else ""
