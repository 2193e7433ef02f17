"""A module while it is being written."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from ...python.engine import Engine
from ...runtime.machine import Script
from ..code import Body, Operand
from ..data import Constants
from ..kinds import Kind, of_constant


@dataclass
class Translated:
    name: str
    result: Kind
    # It is taken to, until it has been written to its end.
    raises: bool = True


@dataclass
class Piece:
    body: Body
    # The code that takes its operands off the stack.
    taking: str
    result: Operand
    operands: list[Operand]


class Module:
    def __init__(self, engine: Engine, inlined_size: int) -> None:
        self.engine, self.constants, self.inlined_size = engine, Constants(), inlined_size
        # What an attribute of one of these classes always is, in native code.
        self.only: dict[type | None, object] = {Engine: engine, Script: None}
        # For `Facts`.
        self.tables: dict[tuple[int, int], list[Any]] = {}
        self.functions: list[str] = []
        self.pieces: dict[Hashable, Piece] = {}
        self.translated: dict[Hashable, Translated] = {}
        # For a variable of a function: the kind that all its values have been found to fit.
        self.widened: dict[tuple[Any, str], Kind] = {}
        # What has been worked out from a constant, by its id. The constant is kept too, so that the id stays its own.
        self.derived: dict[Hashable, tuple[Any, Any]] = {}

    def kind_of(self, constant: Any) -> Kind:
        if (found := self.derived.get(id(constant))) is None:
            found = self.derived[id(constant)] = constant, of_constant(constant)
        return found[1]
