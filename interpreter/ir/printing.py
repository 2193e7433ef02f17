"""The IR as text, for reading what lowering and the passes made."""

from __future__ import annotations

import reprlib
from collections.abc import Iterator

from ...dsl.model.types import NOTHING
from .image import Image
from .nodes import At, Callee, Const, Flood, For, Function, Get, Label, Node, Origin, Point, Region, Seq, Var

_ONE_LINE = 12


def printed(image: Image) -> str:
    return "\n".join(
        printed_function(each) for each in sorted(image.callees_first(), key=lambda each: each.callee.number)
    )


def printed_function(function: Function) -> str:
    printer, callee = _Printer(), function.callee
    parameters = ", ".join(f"{printer.name(each)}: {each.type}" for each in function.parameters)
    head = f"function {printer.name(callee)}({parameters}): {callee.result}{' waits' * callee.waits}"
    return "\n".join([head, *printer.lines(function.body, 1), ""])


class _Printer:
    def __init__(self) -> None:
        self._numbers: dict[Var | Label, int] = {}

    def name(self, detail: object) -> str:
        if isinstance(detail, Var | Label):
            number = self._numbers.setdefault(detail, len(self._numbers))
            return f"{detail.name if isinstance(detail, Var) else ''}%{number}"
        if isinstance(detail, Callee):
            return f"{detail.name}#{detail.number}"
        if isinstance(detail, Origin):
            return f"{detail.span.source.name}:{detail.span.line}"
        if isinstance(detail, Point):
            return f"{detail.number} [{' '.join(map(self.name, detail.saved))}]"
        return detail.name if isinstance(detail, Region) else reprlib.repr(detail)

    def _head(self, node: Node) -> str:
        if type(node) in (Const, Get):
            return self.name(node.detail)
        details = [*node.detail] if type(node) in (For, Flood) else [] if node.detail is None else [node.detail]
        return " ".join([type(node).__name__.lower(), *map(self.name, details)])

    def _inline(self, node: Node) -> str:
        return (
            self._head(node)
            if type(node) in (Const, Get)
            else f"({' '.join([self._head(node), *map(self._inline, node.parts)])})"
        )

    def lines(self, node: Node, depth: int) -> Iterator[str]:
        if node.size <= _ONE_LINE and not (type(node) is Seq and node.parts):
            yield "  " * depth + self._inline(node)
            return
        yield "  " * depth + self._head(node) + ("" if node.type is NOTHING or type(node) is At else f": {node.type}")
        for part in node.parts:
            yield from self.lines(part, depth + 1)
