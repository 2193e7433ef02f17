"""Python's values laid out in the native engine's memory, and read back from it."""

from __future__ import annotations

import inspect
from array import array
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from operator import attrgetter
from typing import Any

from ..ir.nodes import Callee
from ..runtime import caches, faults
from ..runtime.subset import Kept, RuleNumber, is_shared
from . import words

_SPECIALS = {id(None): words.NONE, id(faults.PAUSED): words.PAUSED, id(caches.UNKNOWN): words.UNKNOWN}
# There is only one engine, and native code makes no labels.
_LEFT_OUT = ("engine", "option")
# The most that is ever asked of one sort of thing in the model.
_ASKED = 12
_SMALL = 1 << 30


class OutOfRange(Exception):
    """What the native engine cannot hold."""


@cache
def slots_of(cls: type) -> tuple[str, ...]:
    """The attributes of a class of the shared code. Those of its bases come first, so that it can stand for them."""
    if fields := getattr(cls, "__dataclass_fields__", None):
        return tuple(fields)
    return tuple(name for base in reversed(inspect.getmro(cls)) for name in vars(base).get("__slots__", ()))


class Block:
    """Values, written one after another from an address."""

    def __init__(self, start: int, texts: dict[str, int]) -> None:
        self.start, self.texts, self.cells = start, texts, array("q")
        self._made: dict[int, tuple[int, Any]] = {}

    @property
    def end(self) -> int:
        return self.start + 8 * len(self.cells)

    def word(self, value: Any) -> int:
        if isinstance(value, int):
            if abs(value) > words.LARGEST:
                raise OutOfRange("its data holds a number of 2 ** 62 or more")
            return self._number(value)
        if found := _SPECIALS.get(id(value)):
            return found
        if isinstance(value, str):
            return self.texts.get(value) or self._text(value)
        if id(value) not in self._made:
            # The value is kept too, so that its id stays its own.
            self._made[id(value)] = self._object(value), value
        return self._made[id(value)][0]

    def _number(self, number: int) -> int:
        return int(number)

    def _text(self, text: str) -> int:
        raise OutOfRange

    def _object(self, value: Any) -> int:
        cls: type = value.__class__
        if tag := words.TAGS.get(cls):
            # Most of a store is small numbers, which are their own words.
            return self.laid(tag, [x if x.__class__ is int and 0 <= x < _SMALL else self.word(x) for x in value])
        slots = [None if name in _LEFT_OUT else getattr(value, name) for name in slots_of(cls)]
        return self.laid(words.OBJECT, [self.word(each) for each in slots])

    def laid(self, tag: int, items: Sequence[int]) -> int:
        at = self.end
        self.cells.append(len(items) | at + 8 << 32)
        self.cells.extend(items)
        return tag | at


class Constants(Block):
    """The start of memory. A thing of the model holds only what the code turns out to ask of it."""

    def __init__(self) -> None:
        super().__init__(0, {})
        self.cells.extend([0] * (words.FIRST_CONSTANT // 8))
        self.cells[words.EMPTY // 8] = words.EMPTY + 8 << 32
        # The rules that are named by a constant, and the constants that play changes.
        self.rules: dict[int, None] = {}
        self.kept, self.shelves = list[int](), list[int]()
        self._alike: dict[Hashable, int] = {}
        self._asked: dict[type, dict[Hashable, Callable[[Any], Any]]] = {str: {"rank": len}}
        self._things: list[tuple[Any, int]] = []

    def _number(self, number: int) -> int:
        if isinstance(number, RuleNumber):
            self.rules[int(number)] = None
        return int(number)

    def _text(self, text: str) -> int:
        """It has its length, and its place in the order of all texts, but no letters."""
        at = self.end
        self.texts[text] = words.TEXT | at
        self.cells.extend([len(text), *[0] * _ASKED])
        self._things.append((text, at))
        return self.texts[text]

    def _object(self, value: Any) -> int:
        cls: type = value.__class__
        if cls is tuple or cls is range:
            return self.shared(words.TAGS[cls], map(self.word, value))
        if cls is Callee:
            return self._number(RuleNumber(value.number))
        if cls is caches.Shelf:
            word = self.laid(words.OBJECT, [0, self.word(()), 0])
        elif issubclass(cls, dict | set):
            word = self._table({} if issubclass(cls, Kept) else value if cls is dict else dict.fromkeys(value))
        elif cls in words.TAGS or is_shared(cls):
            word = super()._object(value)
        else:
            word = self.laid(words.OBJECT, [0] * _ASKED)
            self._things.append((value, word & words.ADDRESS))
        if issubclass(cls, Kept):
            (self.shelves if cls is caches.Shelf else self.kept).append(word)
        return word

    def shared(self, tag: int, items: Iterable[int]) -> int:
        if (key := (tag, *items)) not in self._alike:
            self._alike[key] = self.laid(tag, key[1:])
        return self._alike[key]

    def _table(self, entries: Mapping[Any, Any]) -> int:
        cells = [*map(self.word, entries), *map(self.word, entries.values())]
        at = self.end
        self.cells.extend([len(entries) | at + words.DICT_BYTES << 32, len(entries), 0, *cells])
        return words.DICT | at

    def offset(self, cls: type, question: Hashable, answer: Callable[[Any], Any] | None = None) -> int:
        """Where a thing holds an attribute, or the answer to some other question that is settled before play."""
        if answer is None and is_shared(cls):
            return 8 + 8 * slots_of(cls).index(str(question))
        asked = self._asked.setdefault(cls, {})
        asked.setdefault(question, answer or attrgetter(str(question)))
        assert len(asked) <= _ASKED
        return 8 + 8 * list(asked).index(question)

    def finish(self) -> None:
        """Answers all that was asked of the model's things, which may bring in more of them."""
        for thing, at in self._things:
            for cell, answer in enumerate(self._asked.get(thing.__class__, {}).values(), at // 8 + 1):
                # A type with no items, say, is never asked for them in play.
                with suppress(AssertionError, LookupError):
                    self.cells[cell] = self.word(answer(thing))
        for rank, text in enumerate(sorted(self.texts)):
            self.cells[(self.texts[text] & words.ADDRESS) // 8 + 1] = rank


def read(memory: Sequence[int], word: int, texts: Mapping[int, str]) -> Any:
    """`memory` is by words. Flags come back as numbers, and an object as the tuple of its attributes."""
    if word < words.REFERENCE:
        return word
    at = word & words.ADDRESS
    if word - at in (words.SPECIAL, words.TEXT):
        return texts.get(word)
    length, first = memory[at // 8] & words.ADDRESS, memory[at // 8] >> 35

    def items(first: int) -> tuple[Any, ...]:
        cells = tuple(memory[first : first + length])
        return cells if max(cells, default=0) < words.REFERENCE else tuple(read(memory, each, texts) for each in cells)

    if word - at == words.DICT:
        return dict(zip(items(first), items(first + memory[(at + words.ROOM) // 8]), strict=True))
    return items(first)
