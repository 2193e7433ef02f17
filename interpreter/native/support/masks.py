"""In a small game with no secrets, a zone holds a bit for each piece that lies in it, in place of their list."""

from typing import Any

from ...runtime.subset import Fixed
from ..words import REFERENCE, TUPLE
from .heap import new
from .instructions import ones, raw, store, trailing_zeros


def pieces_in(contents: Any, lowest: Fixed) -> Any:
    """Of any place: a pile's contents are a list already."""
    if (mask := raw(contents)) >= REFERENCE:
        return contents
    pieces = new(ones(mask), TUPLE)
    for cell in range(raw(pieces) + 8, raw(pieces) + 8 + (ones(mask) << 3), 8):
        store(cell, lowest + trailing_zeros(mask))
        mask &= mask - 1
    return pieces
