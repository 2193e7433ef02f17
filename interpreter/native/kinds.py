"""What is known of a value before it is worked out: from an annotation, from a constant, or from a type of the IR."""

from __future__ import annotations

import collections.abc
import types
import typing
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, reduce
from typing import Any, Literal

from ...dsl.model.types import Type
from ..ir.nodes import MOVE, MOVES, OPAQUE
from ..options import Move
from ..runtime.caches import Shelf

# A `word` is a number or None. A `tuple` has its items straight after its header, and a `list` is any sequence.
# All but `never` and `int` may be None.
Form = Literal["never", "none", "int", "word", "text", "object", "range", "tuple", "list", "dict", "set", "any"]


@dataclass(frozen=True)
class Kind:
    """`item` is a dict's key too. `parts` are a short tuple's items one by one, or else a dict's value."""

    form: Form
    item: Kind | None = None
    parts: tuple[Kind, ...] = ()
    cls: type | None = None

    @cached_property
    def _hash(self) -> int:
        return hash((self.form, self.item, self.parts, self.cls))

    def __hash__(self) -> int:
        return self._hash

    @property
    def is_plain(self) -> bool:
        """Whether two values are equal only if they are the same word."""
        return self.form in ("none", "int", "word", "text", "object")

    @property
    def is_sequence(self) -> bool:
        return self.form in ("range", "tuple", "list")

    @property
    def is_table(self) -> bool:
        return self.form in ("dict", "set")

    @property
    def each(self) -> Kind:
        return self.item or (NEVER if self is NEVER else ANY)

    @property
    def value(self) -> Kind:
        return self.parts[0] if self.parts else ANY

    def at(self, index: int) -> Kind:
        return self.parts[index] if self.is_sequence and -len(self.parts) <= index < len(self.parts) else self.each


NEVER, NONE, INT, WORD, ANY = (Kind(form) for form in ("never", "none", "int", "word", "any"))
TEXT, RANGE = Kind("text", cls=str), Kind("range", INT)
_SHORT = 6


def join(a: Kind, b: Kind) -> Kind:
    if a is b or a == b or b is NEVER:
        return a
    if a is NEVER:
        return b
    forms = {a.form, b.form}
    if forms <= {"none", "int", "word"}:
        return WORD
    if "none" in forms:
        return a if b is NONE else b
    if "any" in forms:
        other = a if b is ANY else b
        return other if other.is_table or other.form == "object" else ANY
    if (a.is_sequence and b.is_sequence) or (a.is_table and a.form == b.form):
        parts = tuple(map(join, a.parts, b.parts)) if len(a.parts) == len(b.parts) else ()
        form = a.form if a.form == b.form else "list" if "list" in forms else "tuple"
        return Kind(form, join(a.each, b.each), parts)
    return ANY


def join_all(kinds: Iterable[Kind]) -> Kind:
    return reduce(join, kinds, NEVER)


def tuple_kind(parts: Iterable[Kind]) -> Kind:
    parts = tuple(parts)
    return Kind("tuple", join_all(parts), parts if len(parts) <= _SHORT else ())


def of_constant(value: Any) -> Kind:
    if value is None or isinstance(value, int | str | range):
        return NONE if value is None else INT if isinstance(value, int) else TEXT if isinstance(value, str) else RANGE
    held: Any = value
    if isinstance(value, tuple | list):
        return tuple_kind(map(of_constant, held))
    if isinstance(value, dict) and not isinstance(value, Shelf):
        return Kind("dict", ANY, (join_all(map(of_constant, held.values())) if held else ANY,))
    return Kind("set", ANY) if isinstance(value, set | frozenset) else Kind("object", cls=held.__class__)


def of_annotation(written: Any, own_class: type | None = None) -> Kind:
    origin, inner = typing.get_origin(written), typing.get_args(written)
    if written is None or written is type(None):
        return NONE
    if (special := getattr(written, "_name", None)) in ("NoReturn", "Self"):
        return NEVER if special == "NoReturn" else Kind("object", cls=own_class)
    if isinstance(written, typing.TypeVar):
        return of_annotation(written.__bound__) if written.__bound__ else ANY
    if origin is typing.Annotated or origin is Literal:
        return TEXT if origin is Literal else of_annotation(inner[0])
    parts = [of_annotation(each, own_class) for each in inner if each is not ... and not isinstance(each, list)]
    if origin is typing.Union or origin is types.UnionType:
        return join_all(parts)
    cls = origin or written
    if cls is Any or not isinstance(cls, type) or cls is object:
        return ANY
    item = parts[0] if parts else ANY
    if issubclass(cls, int | str | range):
        return INT if issubclass(cls, int) else TEXT if issubclass(cls, str) else RANGE
    if issubclass(cls, tuple):
        return tuple_kind(parts) if parts and ... not in inner else Kind("tuple", item)
    if issubclass(cls, dict):
        return Kind("dict", item, (parts[1] if parts else ANY,))
    if issubclass(cls, set):
        return Kind("set", item)
    if issubclass(cls, list) or cls in (collections.abc.Sequence, collections.abc.Iterable):
        return Kind("list", item)
    return ANY if cls.__module__ == "collections.abc" else Kind("object", cls=origin or written)


@cache
def of_attribute(cls: type, name: str) -> Kind:
    found = getattr(cls, name, None)
    getter: Any = (
        found.fget if isinstance(found, property) else found.func if isinstance(found, cached_property) else None
    )  # pyright: ignore
    return of_annotation(hints_of(getter)["return"] if getter else hints_of(cls).get(name, Any), cls)


@cache
def hints_of(declared: Any) -> dict[str, Any]:
    return typing.get_type_hints(declared, include_extras=True)


def of_type(type: Type) -> Kind:
    present = type.present
    if present is MOVE or present is MOVES:
        return _MOVE if present is MOVE else _MOVES
    if present.form in ("number", "flag", "thing", "row", "pile"):
        return INT if type is present else WORD
    if present.is_collection:
        return Kind("tuple", of_type(present.item))
    if present is not OPAQUE and present.form in ("record", "map"):
        return _TUPLE
    return NONE if present.form == "none" else TEXT if present.form == "text" else ANY


_MOVE, _TUPLE = Kind("object", cls=Move), Kind("tuple", ANY)
_MOVES = Kind("list", _MOVE)
