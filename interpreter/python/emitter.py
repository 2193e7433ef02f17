"""Writes one function of the IR as Python.

A function is called as `rule(S, s, arguments...)`, where `S` is the machine and `s` its store. One that can wait is
called as `rule(S, s, frame, answer)`, and returns PAUSED when it has saved its frame.
"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ...dsl.model.types import NOTHING
from ..ir.building import is_atom
from ..ir.nodes import (
    EFFECTS,
    JUMPS,
    MOVES,
    Apply,
    At,
    Block,
    Call,
    For,
    Function,
    Gather,
    If,
    Label,
    Leave,
    Let,
    Load,
    Look,
    Loop,
    Node,
    Restore,
    Return,
    Seq,
    Set,
    Store,
    Suspend,
    Yield,
)
from ..ir.rewriting import walk
from .expressions import Expressions, Module, is_name, needs_names

# The blocks whose ends are reached by simply running on from a statement.
Ends = frozenset[Label]
_NO_ENDS: Ends = frozenset()
# Python nests `elif`s, so a long chain is written in parts. A condition with statements nests further.
_CHAIN, _CHAIN_OF_STATEMENTS = 50, 4
# Python takes 100 indents and 20 loops in one function.
_INDENTS, _INDENTS_FOR_A_LOOP = 95, 6


@dataclass
class _PythonLoop:
    """The blocks that `break` and `continue` leave, and those further out that were left by setting a flag."""

    breaks: Ends
    continues: set[Label] = field(default_factory=set[Label])
    flagged: list[Label] = field(default_factory=list[Label])


def emit(module: Module, function: Function) -> str:
    return _Writer(module, function).source()


def is_shallow(node: Node, room: int = _INDENTS) -> bool:
    """Whether Python is sure to compile it. Each node counts for at least as much as it can be indented."""
    sort, parts = type(node), node.parts
    room -= _INDENTS_FOR_A_LOOP if sort in (For, Loop, Block) else 1 + len(parts) // 2 if sort is If else 1
    return room > 0 and all(is_shallow(each, room) for each in parts if each.size * _INDENTS_FOR_A_LOOP >= room)


class _Writer(Expressions):
    def __init__(self, module: Module, function: Function) -> None:
        super().__init__(module, function.origin)
        self.function, self.lines, self.depth, self.written_origin = function, list[str](), 0, None
        self.loops: list[_PythonLoop] = []
        self.flags: dict[Label, str] = {}
        # What stands among the ends for the end of the innermost loop's body.
        self.round = Label()

    def source(self) -> str:
        function = self.function
        names = [self.name(each) for each in function.resumption or function.parameters]
        arguments = ["f", names[1]] if function.resumption else names
        with self.under(f"def r{function.callee.number}({', '.join(['S', 's', *arguments])})"):
            if function.resumption:
                self.line(f"{names[0]} = f[0]")
            self.run(function.body, _NO_ENDS)
        return "\n".join(self.lines)

    def line(self, text: str) -> None:
        if self.written_origin is not self.origin:
            self.lines.append(self.module.comment(self.origin))
        # An origin inside the text may be the last that a reader of the comments has met.
        self.written_origin = None if "\n" in text else self.origin
        self.lines.append(" " * self.depth + text)

    @contextmanager
    def under(self, head: str) -> Generator[None]:
        self.line(f"{head}:")
        self.depth, count = self.depth + 1, len(self.lines)
        yield
        if len(self.lines) == count:
            self.lines.append(" " * self.depth + "pass")
        self.depth -= 1

    def hold(self, text: str) -> str:
        self.line(f"{(name := self.temporary())} = {text}")
        return name

    def value(self, node: Node, is_test: bool = False) -> str:
        """Writes the statements that it needs, and gives the text that finishes it."""
        sort = type(node)
        if self.is_simple(node):
            return self.simple(node, is_test)
        if sort is Seq and node.parts:
            for part in node.parts[:-1]:
                self.run(part, _NO_ENDS)
            return self.value(node.parts[-1], is_test)
        if sort is At:
            outer, self.origin = self.origin, node.detail
            text, self.origin = self.value(node.parts[0], is_test), outer
            return self.traced(text, node)
        if sort is Look:
            return self.value(node.parts[0], is_test)
        if sort is Gather:
            self.line(f"{(found := self.name(node.detail))} = []")
            self.run(node.parts[0], _NO_ENDS)
            return found if node.type is MOVES else f"tuple({found})"
        if isinstance(node, If) and node.type is not NOTHING:
            self._choice(node, _NO_ENDS, f"{(result := self.temporary())} = ")
            return result
        if sort in (Load, Call) or (sort is Apply and node.detail.result != "nothing"):
            text = self.filled(node, self.operands(node))
            return self.hold(text) if text.count("(") > 40 else text
        self.run(node, _NO_ENDS)
        return "None"

    def operands(self, node: Node) -> list[str]:
        """In order: one that needs statements has those before it worked out first."""
        parts, by_name = node.parts, type(node) is Apply and needs_names(node)
        last = (
            len(parts) if by_name else max((at for at, part in enumerate(parts) if not self.is_simple(part)), default=0)
        )
        texts: list[str] = []
        for at, part in enumerate(parts):
            text = self.value(part)
            is_safe = (
                at >= last
                or is_atom(part)
                or (text.isalnum() and not is_name(part))
                or (is_name(part) and all(map(self.is_simple, parts)))
            )
            texts.append(text if is_safe else self.hold(text))
        return texts

    def deliver(self, node: Node, sink: str, ends: Ends = _NO_ENDS) -> None:
        """`sink` goes before the value: an assignment, or `return`. With none, the value is not wanted."""
        if not sink:
            self.run(node, ends)
        elif isinstance(node, If) and not self.is_simple(node) and node.type is not NOTHING:
            self._choice(node, ends, sink)
        else:
            self.line(sink + self.value(node))

    def run(self, node: Node, ends: Ends) -> None:
        sort, parts = type(node), node.parts
        if not node.has(EFFECTS):
            return
        if sort is Seq or sort is Look:
            for at, part in enumerate(parts, 1):
                self.run(part, ends if at == len(parts) else _NO_ENDS)
        elif sort is At:
            outer, self.origin = self.origin, node.detail
            self.run(parts[0], ends)
            self.origin = outer
        elif sort is Let or sort is Set:
            self.deliver(parts[0], f"{self.name(node.detail)} = ")
        elif isinstance(node, If):
            self._choice(node, ends, "")
        elif sort is For:
            self._for(node, ends)
        elif sort is Loop:
            self._loop("while True", parts[0], ends)
        elif sort is Block:
            self._block(node, ends)
        elif sort is Leave:
            self._leave(node.detail, ends)
        elif sort is Return:
            self.deliver(parts[0], "return ")
        else:
            self._plain(node)

    def _plain(self, node: Node) -> None:
        sort = type(node)
        if sort is Suspend or sort is Restore:
            names = "".join(f"{self.name(each)}, " for each in node.detail.saved)
            if sort is Suspend:
                self.line(f"S.frames.append(({node.detail.number}, {names})); return PAUSED")
            elif names:
                self.line(f"_, {names}= f")
        elif sort is Store:
            value, index = self.operands(node)
            self.line(f"{self.slot(node, index)} = {value}")
        elif sort is Yield:
            self.line("{}.append({})".format(*self.operands(node)))
        elif sort is Apply and node.detail.result == "nothing":
            operands, statements = self.operands(node), node.detail.python.count("\n")
            for text in self.filled(node, operands).rsplit("\n", statements):
                self.line(text)
        elif not (text := self.value(node)).isalnum():
            self.line(text)

    def _choice(self, node: If, ends: Ends, sink: str) -> None:
        chains, nested = [list[tuple[Node, Node]]()], 0
        for arm in node.arms:
            nested += not self.is_simple(arm[0])
            if len(chains[-1]) == _CHAIN or nested > _CHAIN_OF_STATEMENTS:
                chains, nested = [*chains, []], 1
            chains[-1].append(arm)
        if len(chains) == 1:
            self._chain(chains[0], node.parts[-1], ends, sink)
            return
        is_open = self.hold("True")
        for chain in chains:
            with self.under(f"if {is_open}"):
                self.line(f"{is_open} = False")
                self._chain(chain, node.parts[-1] if chain is chains[-1] else f"{is_open} = True", ends, sink)

    def _chain(self, arms: Sequence[tuple[Node, Node]], otherwise: Node | str, ends: Ends, sink: str) -> None:
        for at, (condition, branch) in enumerate(arms):
            if at and not self.is_simple(condition):
                with self.under("else"):
                    self._chain(arms[at:], otherwise, ends, sink)
                return
            with self.under(f"{'elif' if at else 'if'} {self.value(condition, is_test=True)}"):
                self.deliver(branch, sink, ends)
        if isinstance(otherwise, str) or sink or otherwise.has(EFFECTS):
            with self.under("else"):
                self.line(otherwise) if isinstance(otherwise, str) else self.deliver(otherwise, sink, ends)

    def _for(self, loop: Node, ends: Ends) -> None:
        (items, body), names = loop.parts, ", ".join(map(self.name, loop.detail))
        if type(items) is not Load:
            self._loop(f"for {names} in {self.value(items)}", body, ends)
            return
        # Most places are empty, and to test one is quicker than to start a loop.
        with self.under(f"if {(held := self.temporary())} := {self.value(items)}"):
            self._loop(f"for {names} in {held}", body, ends)

    def _loop(self, head: str, body: Node, ends: Ends, is_once: bool = False) -> None:
        self.loops.append(loop := _PythonLoop(ends))
        start, margin = len(self.lines), " " * self.depth
        with self.under(head):
            self.run(body, ends - {self.round} if is_once else frozenset({self.round}))
            if is_once:
                self.line("break")
        self.loops.pop()
        for label in loop.flagged:
            self.lines.insert(start, f"{margin}{self.flags[label]} = False")
            with self.under(f"if {self.flags[label]}"):
                self._leave(label, ends)

    def _block(self, node: Node, ends: Ends) -> None:
        label, body = node.detail, node.parts[0]
        if self.round in ends:
            self.loops[-1].continues.add(label)
        if self.round in ends or _is_left_last(body, label):
            self.run(body, ends | {label})
        else:
            self._loop("while True", body, ends | {label}, is_once=True)

    def _leave(self, label: Label, ends: Ends) -> None:
        if label in ends:
            return
        loop = self.loops[-1]
        if label in loop.continues:
            self.line("continue")
            return
        if label not in loop.breaks:
            self.line(f"{self.flags.setdefault(label, self.temporary())} = True")
            loop.flagged += [label] * (label not in loop.flagged)
        self.line("break")


def _leaves(node: Node, label: Label) -> bool:
    return node.has(JUMPS) and any(type(each) is Leave and each.detail is label for each in walk(node))


def _is_left_last(node: Node, label: Label) -> bool:
    """Whether each way out of a block is its last statement, or lies in a loop that is."""
    sort, parts = type(node), node.parts
    if not node.has(JUMPS) or sort in (Leave, For, Loop):
        return True
    if sort not in (Seq, If, At, Block):
        return not _leaves(node, label)
    earlier, last = (parts[:-1:2], (*parts[1::2], parts[-1])) if sort is If else (parts[:-1], parts[-1:])
    return not any(_leaves(each, label) for each in earlier) and all(_is_left_last(each, label) for each in last)
