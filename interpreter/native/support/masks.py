"""In a small game with no secrets, a zone holds a bit for each piece that lies in it, in place of their list."""

from typing import Any

from ...runtime.subset import Fixed
from ..words import REFERENCE, TUPLE
from .heap import new, reserved
from .instructions import items_of, ones, raw, store
from .sequences import list_bits


def pieces_in(contents: Any, lowest: Fixed) -> Any:
    """Of any place: a pile's contents are a list already."""
    if (mask := raw(contents)) >= REFERENCE:
        return contents
    bits, pieces = reserved(8), new(ones(mask), TUPLE)
    store(bits, mask)
    list_bits(bits, 8, lowest, items_of(pieces))
    return pieces


def in_zone(self: Any, slots: list[Any], zone: int) -> tuple[int, ...]:
    """In place of `Pieces.in_zone`."""
    return pieces_in(slots[zone], self.layout.pieces.start)
