"""Values as words: in messages, and as the labels of options and chance results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import Any

from ...dsl.model.code import Message, Slot
from ...dsl.model.types import Kind, Type
from ...dsl.wording import counted, listed, sentence, with_article
from .knowledge import Knowledge
from .lazy import Table
from .machine import Store


@lru_cache(maxsize=1024)
def family(kind: Kind) -> Kind:
    """The widest of the author's kinds above this one: all that the back of a piece gives away."""
    return next((each for each in kind.lineage if each.parent and each.parent.name == "Piece"), kind)


class Naming:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.rows = knowledge.layout.components.rows
        self.names = [row.name for row in self.rows]
        self._hideable_parts = Table(self._find_hideable_parts)

    def hidden_name(self, piece: int) -> str:
        return f"hidden {family(self.rows[piece].kind).name}"

    def text(self, value: Any, type: Type, hidden: Container[int] = (), prose: bool = False) -> str:
        """In prose, one of a row's several copies is "a Pawn" when it stands in a list."""
        type = type.present
        if value is None:
            return "none"
        if type.form == "thing" and value in hidden:
            return with_article(self.hidden_name(value))
        if type.form in ("thing", "row", "pile"):
            return self.names[int(value)]
        if type.form == "flag":
            return "yes" if value else "no"
        if type.form == "map":
            key, item = type.parts
            return (
                ", ".join(f"{self.text(a, key, hidden)}: {self.text(b, item, hidden)}" for a, b in value) or "nothing"
            )
        if type.form == "record":
            parts = (self.text(part, each, hidden) for part, each in zip(value, type.inner, strict=True))
            return f"{type.record.name}({', '.join(parts)})"
        if not type.is_collection:
            return str(value)
        if type.item.is_piece or type.item.form == "row":
            return listed(self._tally(value, hidden if type.item.form == "thing" else (), prose)) or "nothing"
        words = [self.text(item, type.item, hidden, prose) for item in value]
        if type.item.is_collection:
            words = [f"[{word}]" for word in words]
        return (listed(words) if prose and type.item.form != "number" else ", ".join(words)) or "nothing"

    def _tally(self, pieces: Sequence[int], hidden: Container[int], prose: bool) -> Iterable[str]:
        for row, amount in Counter(self.rows[piece] for piece in pieces if piece not in hidden).items():
            if amount > 1:
                yield counted(amount, row.name, row.plural)
            else:
                yield with_article(row.name) if prose and row.copies > 1 and row.plural != row.name else row.name
        for name, amount in sorted(Counter(self.hidden_name(piece) for piece in pieces if piece in hidden).items()):
            yield counted(amount, name)

    def fill(self, message: Message, values: Sequence[Any], hidden: Container[int] = ()) -> str:
        words: list[str] = []
        waiting = iter(values)
        for part in message.parts:
            if isinstance(part, str):
                words.append(part)
            elif part.singular:
                words.append(counted(next(waiting), part.singular, part.plural))
            else:
                words.append(self.text(next(waiting), part.type, hidden, prose=True))
        return "".join(words)

    def capitalised(self, message: Message, text: str) -> str:
        """A zone's name keeps its spelling, since players type it."""
        first = message.parts[0] if message.parts else ""
        return text if isinstance(first, Slot) and first.type.present.is_thing("Zone", "Edge") else sentence(text)

    def secrets(self, store: Store, message: Message, values: Sequence[Any]) -> tuple[tuple[int, int], ...]:
        found: list[tuple[int, int]] = []
        for position, type in self._hideable_parts[message]:
            found += self.knowledge.secrets_in(store, values[position], type)
        return tuple(found)

    def _find_hideable_parts(self, message: Message) -> list[tuple[int, Type]]:
        can_hide = self.knowledge.layout.can_hide
        return [(position, each.type) for position, each in enumerate(message.arguments) if can_hide(each.type)]

    def told(self, store: Store, message: Message, values: Sequence[Any], seat: int | None) -> str:
        """The message as a seat, or an onlooker, may read it now."""
        return self.fill(message, values, unknown_to(seat, self.secrets(store, message, values)))

    def shown(self, store: Store, value: Any, type: Type, seat: int | None) -> str:
        if type.form == "thing" and value not in self.knowledge.layout.hideable:
            return self.names[int(value)]
        return self.text(value, type, unknown_to(seat, self.knowledge.secrets_in(store, value, type)))


def unknown_to(seat: int | None, secrets: Iterable[tuple[int, int]]) -> set[int]:
    return {piece for piece, knowers in secrets if seat is None or not knowers >> seat & 1}
