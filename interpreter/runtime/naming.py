"""Values as words: in messages, and as the labels of options and chance results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import Any

from ...dsl.model.code import Message, Slot
from ...dsl.model.types import Type
from ...dsl.wording import counted, listed, sentence, with_article
from .knowledge import Knowledge, family, parts_of
from .lazy import Table
from .machine import Store
from .subset import Fixed

# The most that stands between two items, or before one, and the most digits of a number.
_JOINING, _DIGITS = 6, 20


class Naming:
    PRIMITIVES = ("secrets", "told")

    def __init__(self, knowledge: Knowledge, messages: Sequence[Message]) -> None:
        self.knowledge, self.messages = knowledge, messages
        self.rows = knowledge.layout.components.rows
        self.names = [row.name for row in self.rows]
        self._hideable_parts, self._widths = Table(self._find_hideable_parts), Table(self._width_of)
        self._own_lengths = Table(self._own_length)
        self._types = Table[int, list[Type]](lambda message: [each.type for each in messages[message].arguments])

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
        if type.form == "counts" and type.item.form == "thing":
            return listed(f"{times} {self.names[item]}" for item, times in Counter[int](value).items()) or "nothing"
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

    def secrets(self, store: Store, message: int, values: Sequence[Any]) -> tuple[tuple[int, int], ...]:
        found: list[tuple[int, int]] = []
        for position, type in self._hideable_parts[message]:
            found += self.knowledge.secrets_in(store, values[position], type)
        return tuple(found)

    def _find_hideable_parts(self, message: int) -> list[tuple[int, Type]]:
        can_hide, arguments = self.knowledge.layout.secrecy.can_hide, self.messages[message].arguments
        return [(position, each.type) for position, each in enumerate(arguments) if can_hide(each.type)]

    def _own_length(self, message: int) -> int:
        return sum(len(each if isinstance(each, str) else each.plural) for each in self.messages[message].parts)

    def _width_of(self, type: Type) -> int:
        """The most characters that one value can take, or 0 if that depends on the value."""
        if type.form in ("thing", "row", "pile"):
            ids = self.knowledge.layout.piles if type.form == "pile" else type.kind.ids
            return _JOINING + max((len(self.names[each]) for each in ids), default=0)
        return 0 if type.inner or type.form == "text" else _JOINING if type.form == "flag" else _DIGITS

    def length(self, value: Any, type: Type) -> int:
        """About the most characters that a value's text can have. It costs far less than the text."""
        type = type.present
        if value is None or self._widths[type]:
            return self._widths[type]
        if type.is_collection and (width := self._widths[type.item.present]):
            return width * len(value)
        return _JOINING + (
            len(value) if type.form == "text" else sum(self.length(part, its) for part, its in parts_of(value, type))
        )

    def length_of(self, message: Fixed, values: Sequence[Any]) -> int:
        total = self._own_lengths[message]
        for value, type in zip(values, self._types[message], strict=True):
            total += self.length(value, type)
        return total

    def told(self, store: Store, message: int, values: Sequence[Any], seat: int | None = None) -> str:
        """The message as a seat, or an onlooker, may read it now."""
        return self.fill(self.messages[message], values, unknown_to(seat, self.secrets(store, message, values)))

    def read_by(self, store: Store, message: Message, values: Sequence[Any], seat: int | None) -> str:
        """`told`, for a message that has no number."""
        pairs = zip(values, message.arguments, strict=True)
        secrets = [each for value, part in pairs for each in self.knowledge.secrets_in(store, value, part.type)]
        return self.fill(message, values, unknown_to(seat, secrets))

    def shown(self, store: Store, value: Any, type: Type, seat: int | None) -> str:
        if type.form == "thing" and value not in self.knowledge.layout.hideable:
            return self.names[int(value)]
        return self.text(value, type, unknown_to(seat, self.knowledge.secrets_in(store, value, type)))


def unknown_to(seat: int | None, secrets: Iterable[tuple[int, int]]) -> set[int]:
    return {piece for piece, knowers in secrets if seat is None or not knowers >> seat & 1}
