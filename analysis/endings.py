"""Names the rule that ended a game, in words that hold for every game that it ends."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from ..dsl.model.code import Message, Slot
from ..dsl.model.ruleset import Ruleset
from ..dsl.model.types import Kind, Row, Type
from ..dsl.wording import in_words, plural, with_article


class Ending(NamedTuple):
    """`source` is the name that a record gives the rule's file, since a worker may have no paths."""

    reason: str
    source: str
    line: int


def telling_places(message: Message, ruleset: Ruleset) -> tuple[int, ...]:
    """Those of its values that the name of the ending may depend on."""
    worded = [each for each in ruleset.components.kinds.values() if _is_in_words(each)]
    types = (each.type.present for each in message.parts if isinstance(each, Slot))
    return tuple(
        at
        for at, type in enumerate(types)
        if type.form == "text" or (type.form == "thing" and any(map(type.kind.overlaps, worded)))
    )


def ending_of(message: Message, ruleset: Ruleset, telling: Sequence[Any], verdict: str) -> Ending:
    """ "{hero} has fallen" is "a Hero has fallen". A text is kept, since it is the author's own wording."""
    values, rows = dict(zip(telling_places(message, ruleset), telling, strict=True)), ruleset.components.rows
    places = count()
    reason = "".join(
        part if isinstance(part, str) else _in_general(part, values.get(next(places)), rows) for part in message.parts
    )
    reason = re.sub(r"(?i)\b(the|an?) (?:an?|some) ", r"\1 ", reason)
    return Ending(reason or verdict, message.span.source.name, message.span.line)


def _in_general(slot: Slot, value: Any, rows: list[Row]) -> str:
    type = slot.type.present
    # So is a phrase, and a member of an enum.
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
    return kind.is_enum or any(each.is_phrase for each in (kind, *kind.children))


def _noun(type: Type) -> str:
    return in_words(type.kind.name) if type.form in ("thing", "row") else ""
