"""Turns a tree of statements into lines of Python. A function that waits becomes a state machine.

Such a function is called as `rule(S, s, frame, v)`, where the frame is a resume point followed by
the locals in reach there. To wait, it appends its frame to `S.frames` and returns PAUSED; so does
each caller in turn. A call that does not wait leaves no frame behind.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...dsl.model.types import NUMBER, Type, list_of
from .pycode import Break, Charge, Checkpoint, Compound, Declare, Item, Line, Origin, Wait

_JUMP = re.compile(r"\bpc = (-\d+)(?:; continue)?")
_LAST_JUMP = re.compile(r"   pc = (-?\d+)(?:; continue)?")
Rendered = tuple[str, Origin]
Locals = list[tuple[str, Type]]


@dataclass
class Point:
    """A place to resume. From `again`, the decision that waits here is asked afresh."""

    function: str
    names: list[str]
    types: list[Type]
    origin: Origin
    again: int | None = None


def packed(names: list[str]) -> str:
    return f"({names[0]},)" if len(names) == 1 else f"({', '.join(names)})"


def _is_used(line: Line, later: list[Item]) -> bool:
    name = re.compile(rf"\b{line.text.split()[0]}\b")
    return any(name.search(text) for text, _ in render(later, 0))


def render(items: list[Item], depth: int, leave: str = "break") -> Iterator[Rendered]:
    margin = " " * depth
    for at, item in enumerate(items):
        if isinstance(item, Line):
            yield from [(margin + item.text, item.origin)] * (not item.is_optional or _is_used(item, items[at + 1 :]))
        elif isinstance(item, Break):
            yield margin + leave, item.origin
        elif isinstance(item, Charge):
            yield f"{margin}S.steps -= {item.weight}{item.times and ' * ' + item.times}", item.origin
            if item.is_tested:
                yield f"{margin}if S.steps < 0: out_of_steps()", item.origin
        elif isinstance(item, Compound):
            head = f"for {item.variable} in {item.text}" if item.keyword == "for" else f"{item.keyword} {item.text}"
            for text, block in ((head, item.body), ("else", item.otherwise)):
                lines = list(render(block, depth + 1, leave if item.keyword == "if" else "break"))
                if lines or block is item.body:
                    yield f"{margin}{text}:{'' if lines else ' pass'}", item.origin
                    yield from lines


def _waits(item: Item) -> bool:
    if isinstance(item, Compound):
        return any(map(_waits, item.body)) or any(map(_waits, item.otherwise))
    return isinstance(item, Wait | Checkpoint)


def _threaded(lines: list[Rendered]) -> list[Rendered]:
    """Drops each block that only jumps on, and sends those who came to it straight to where it led."""
    onward: dict[str, str] = {}
    dropped: set[int] = set()
    for at, (text, _) in enumerate(lines[:-2]):
        if text.startswith("  if pc == -") and lines[at + 2][0].startswith("  if"):
            label, jump = text.split()[-1].rstrip(":"), _JUMP.fullmatch(lines[at + 1][0].strip())
            if jump and _destination(jump[1], onward) != label:
                onward[label] = jump[1]
                dropped |= {at, at + 1}

    def redirect(jump: re.Match[str]) -> str:
        return f"pc = {_destination(jump[1], onward)}; continue" if jump[1] in onward else jump[0]

    return [(_JUMP.sub(redirect, text), origin) for at, (text, origin) in enumerate(lines) if at not in dropped]


def _hot_first(lines: list[Rendered], resumed: list[int]) -> list[Rendered]:
    """Blocks are found by testing each in turn, so in a loop those that follow a decision go first, as they run."""
    blocks: dict[str, list[Rendered]] = {}
    for line in lines:
        if line[0].startswith("  if pc == "):
            blocks[line[0].split()[-1].rstrip(":")] = []
        blocks[next(reversed(blocks))].append(line)
    ordered: list[Rendered] = []
    for label in [*map(str, resumed), *blocks]:
        while label in blocks:
            *block, (last, origin) = blocks.pop(label)
            label = jump[1] if (jump := _LAST_JUMP.fullmatch(last)) else ""
            ordered += [*block, (f"   pc = {label}" + "; continue" * (label not in blocks) if label else last, origin)]
    return ordered


def _destination(label: str, onward: dict[str, str]) -> str:
    while label in onward:
        label = onward[label]
    return label


class StateMachine:
    def __init__(self, name: str, entry: int, points: list[Point]) -> None:
        self.name, self.entry, self.points = name, entry, points
        self.lines: list[Rendered] = []
        self.unpacking: list[Rendered] = []
        self.checkpoint: int | None = None
        self.labels = 0
        # The points inside loops that a decision is answered at.
        self.resumed: list[int] = []

    def render(self, parameters: Locals, items: list[Item], origin: Origin) -> list[Rendered]:
        head = [(f"def {self.name}(S, s, f, v):", origin)]
        unpack = f"{packed(['pc', *(name for name, _ in parameters)])} = f"
        if not any(map(_waits, items)):
            return [*head, (f" {unpack}", origin), *render(items, 1)]
        self.lines.append((f"  if pc == {self.entry}:", origin))
        self._flatten(items, parameters, "")
        self.lines.append(("   return", origin))
        self.lines = _hot_first(_threaded(self.lines), self.resumed)
        choices = [
            (f" {'elif' if index else 'if'} {text}", at) for index, (text, at) in enumerate(self.unpacking[::-1])
        ]
        return [
            *head,
            (" pc = f[0]", origin),
            *choices,
            (f" else: {unpack}", origin),
            (" while True:", origin),
            *self.lines,
        ]

    def _emit(self, text: str, origin: Origin) -> None:
        self.lines.append((f"   {text}", origin))

    def _label(self) -> int:
        """Labels that nothing resumes at are negative, to keep apart from points."""
        self.labels -= 1
        return self.labels

    def _point(self, live: Locals, origin: Origin, again: int | None = None) -> tuple[int, str]:
        """A new resume point, and the frame that saves it."""
        point, names = len(self.points), [name for name, _ in live]
        self.points.append(Point(self.name, names, [type for _, type in live], origin, again))
        self.unpacking.append((f"pc == {point}: {packed(['pc', *names])} = f", origin))
        return point, packed([str(point), *names])

    def _start(self, label: int, origin: Origin, fall_into: bool = True) -> None:
        if fall_into:
            self._emit(f"pc = {label}", origin)
        self.lines.append((f"  if pc == {label}:", origin))

    def _flatten(self, items: list[Item], live: Locals, leave: str) -> None:
        live = list(live)
        for item in items:
            if isinstance(item, Declare):
                live.append((item.name, item.type))
            elif isinstance(item, Checkpoint):
                self.checkpoint, _ = self._point(live, item.origin)
                self._start(self.checkpoint, item.origin)
            elif isinstance(item, Wait):
                self._wait(item, live, is_in_loop=bool(leave))
            elif isinstance(item, Compound) and _waits(item):
                self._compound(item, live, leave)
            else:
                self.lines += render([item], 3, leave)

    def _wait(self, wait: Wait, live: Locals, is_in_loop: bool) -> None:
        point, frame = self._point(live, wait.origin, None if wait.call else self.checkpoint)
        self.resumed += [point] * (is_in_loop and not wait.call)
        pause = f"S.frames.append({frame}); return PAUSED"
        if wait.call:
            self._emit(f"v = {wait.call}", wait.origin)
        self._emit(f"if v is PAUSED: {pause}" if wait.call else pause, wait.origin)
        self._start(point, wait.origin, fall_into=bool(wait.call))

    def _compound(self, item: Compound, live: Locals, leave: str) -> None:
        origin, first, end = item.origin, self._label(), self._label()
        if item.keyword == "if":
            self._emit(f"if not ({item.text}): pc = {first if item.otherwise else end}; continue", origin)
            self._flatten(item.body, live, leave)
            if item.otherwise:
                self._emit(f"pc = {end}", origin)
                self._start(first, origin, fall_into=False)
                self._flatten(item.otherwise, live, leave)
            self._start(end, origin)
            return
        leave = f"pc = {end}; continue"
        if item.keyword == "for":
            assert item.item is not None
            rest = f"rest{-first}"
            self._emit(f"{rest} = {item.text}; at{-first} = 0", origin)
            self._start(first, origin)
            self._emit(f"if at{-first} == len({rest}): {leave}", origin)
            self._emit(f"{item.variable} = {rest}[at{-first}]; at{-first} += 1", origin)
            live = [*live, (rest, list_of(item.item)), (f"at{-first}", NUMBER), (item.variable, item.item)]
        else:
            self._start(first, origin)
        self._flatten(item.body, live, leave)
        self._emit(f"pc = {first}; continue", origin)
        self._start(end, origin, fall_into=False)
