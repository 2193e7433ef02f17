"""Makes a function that waits for decisions into one that can stop and go on.

It is cut into numbered blocks inside one loop. To wait, it saves a frame (a point's number, and the variables that
are still needed) and returns; so does each caller in turn. A call that does not come to wait leaves no frame.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...dsl import operators as ops
from ...dsl.model.types import NOTHING, NUMBER
from ..ir import primitives as does
from ..ir.building import ZERO, apply, assign, at, forever, get, let, number, returning, seq, test, when
from ..ir.image import Image
from ..ir.nodes import (
    JUMPS,
    OPAQUE,
    WAITS,
    Ask,
    At,
    Block,
    Call,
    Checkpoint,
    For,
    Function,
    If,
    Label,
    Leave,
    Let,
    Loop,
    Node,
    Origin,
    Point,
    Restore,
    Seq,
    Set,
    Suspend,
    Var,
)
from ..ir.rewriting import free_variables, rewritten

# What follows a pause is written twice, rather than jumped to, if it is no larger than this.
_REPEATED_SIZE = 24


def pause(image: Image) -> None:
    for function in image.callees_first():
        if function.callee.waits:
            _Cutter(image, function).cut()


@dataclass(frozen=True)
class _Rest:
    """All that is left to run, which never comes back, and the variables that it may read."""

    code: Node
    reads: frozenset[Var]

    def after(self, *first: Node) -> _Rest:
        return _Rest(seq(*first, self.code), self.reads.union(free_variables(*first)))


@dataclass(frozen=True)
class _Place:
    origin: Origin
    in_reach: tuple[Var, ...]
    exits: dict[Label, _Rest]
    # Where the decision that is being prepared starts.
    checkpoint: _Rest | None = None


class _Cutter:
    def __init__(self, image: Image, function: Function) -> None:
        self.image, self.function = image, function
        self.next, self.answer = Var("next", NUMBER, changes=True), Var("answer", OPAQUE, changes=True)
        self.label, self.jumps = Label(), 0
        # Those that a decision is answered at, those that are jumped to, and those that are seldom wanted.
        self.answered, self.inner, self.seldom = dict[int, Node](), dict[int, Node](), dict[int, Node]()

    def cut(self) -> None:
        function, own = self.function, self.function.callee.number
        place = _Place(function.origin, tuple(function.parameters), {})
        body = self.then(function.body, _Rest(returning(), frozenset()), place)
        entry = {own: seq(Restore(NOTHING, self.image.points[own]), body.code)}
        blocks = self.answered | entry | dict(reversed(self.inner.items())) | self.seldom
        # A block is left for the test of the next, since most jumps are forward.
        tests = [
            when(test(ops.EQUAL, get(self.next), number(key)), Block(NOTHING, self.label, (code,)))
            for key, code in blocks.items()
        ]
        function.body = forever(seq(*tests)) if self.jumps else seq(*tests)
        function.resumption = [self.next, self.answer]

    def _jump(self, reads: frozenset[Var]) -> tuple[int, _Rest]:
        """To a new block. Its number is negative, to keep apart from the points."""
        self.jumps += 1
        return -self.jumps, _Rest(seq(assign(self.next, number(-self.jumps)), Leave(NOTHING, self.label)), reads)

    def _shared(self, rest: _Rest) -> _Rest:
        """For use in more than one place."""
        if rest.code.size <= _REPEATED_SIZE:
            return rest
        key, jump = self._jump(rest.reads)
        self.inner[key] = rest.code
        return jump

    def _point(self, place: _Place, reads: frozenset[Var], blocks: dict[int, Node], code: Node) -> Point:
        saved = [each for each in place.in_reach if each in reads]
        point = Point(len(self.image.points), self.function.callee.number, saved, place.origin)
        self.image.points.append(point)
        blocks[point.number] = seq(Restore(NOTHING, point), code)
        return point

    def _plain(self, node: Node, place: _Place) -> tuple[Node, frozenset[Var]]:
        """Code that does not wait, though it may leave a block that has been cut up."""
        reads = set(free_variables(node))

        def change(node: Node) -> Node:
            if type(node) is Leave and (rest := place.exits.get(node.detail)):
                reads.update(rest.reads)
                return rest.code
            return node

        node = rewritten(node, change, only_with=JUMPS)
        marked = node.with_parts([at(place.origin, node.parts[0])]) if type(node) is Let else at(place.origin, node)
        return marked, frozenset(reads)

    def then(self, node: Node, rest: _Rest, place: _Place) -> _Rest:
        sort = type(node)
        if not node.has(WAITS):
            code, reads = self._plain(node, place)
            return _Rest(seq(code, rest.code), rest.reads | reads)
        if sort is Seq:
            in_reach = [*place.in_reach, *(part.detail for part in node.parts if type(part) is Let)]
            for part in reversed(node.parts):
                if type(part) is Let:
                    in_reach.pop()
                rest = self.then(part, rest, replace(place, in_reach=tuple(in_reach)) if part.has(WAITS) else place)
            return rest
        if sort is At:
            return self.then(node.parts[0], rest, replace(place, origin=node.detail))
        if sort is Block:
            rest = self._shared(rest)
            return self.then(node.parts[0], rest, replace(place, exits={**place.exits, node.detail: rest}))
        if sort is If:
            return self._choice(node, self._shared(rest), place)
        if sort is Loop or sort is For:
            return self._loop(node, rest, place)
        if sort is Checkpoint:
            return self._checkpoint(node.parts[0], rest, place)
        return self._wait(node, rest, place)

    def _choice(self, node: Node, rest: _Rest, place: _Place) -> _Rest:
        parts, reads = list[Node](), set[Var]()
        for index, part in enumerate(node.parts):
            if index % 2 or index == len(node.parts) - 1:
                branch = self.then(part, rest, place)
                code, read = branch.code, branch.reads
            else:
                code, read = self._plain(part, place)
            parts.append(code)
            reads |= read
        return _Rest(If(NOTHING, None, tuple(parts)), frozenset(reads))

    def _loop(self, loop: Node, rest: _Rest, place: _Place) -> _Rest:
        body, later = loop.parts[-1], rest.reads.union(*(each.reads for each in place.exits.values()))
        if type(loop) is Loop:
            key, again = self._jump(later.union(free_variables(body)))
            self.inner[key] = self.then(body, again, place).code
            return again
        (item,), items, index = loop.detail, Var("items", loop.parts[0].type), Var("index", NUMBER, changes=True)
        key, again = self._jump(later.union(free_variables(body), (items, index)) - {item})
        inside = self.then(body, again, replace(place, in_reach=(*place.in_reach, items, index, item)))
        taken = let(item, apply(ops.PART, item.type, get(items), get(index)))
        onward = seq(taken, assign(index, apply(does.PLUS, NUMBER, get(index), number(1))), inside.code)
        self.inner[key] = when(test(ops.LESS, get(index), apply(ops.COUNT, NUMBER, get(items))), onward, rest.code)
        return again.after(let(items, at(place.origin, loop.parts[0])), let(index, ZERO))

    def _checkpoint(self, body: Node, rest: _Rest, place: _Place) -> _Rest:
        later = rest.reads.union(*(each.reads for each in place.exits.values()))
        key, start = self._jump(later.union(free_variables(body)).intersection(place.in_reach))
        self.inner[key] = self.then(body, rest, replace(place, checkpoint=start)).code
        return start

    def _wait(self, node: Node, rest: _Rest, place: _Place) -> _Rest:
        """An `Ask` or a call, perhaps as the value of a `Let` or a `Set`."""
        target, reads = (node.detail, rest.reads - {node.detail}) if type(node) in (Let, Set) else (None, rest.reads)
        if target:
            rest, node = _Rest(seq(node.with_parts([get(self.answer)]), rest.code), reads), node.parts[0]
        while type(node) is At:
            place, node = replace(place, origin=node.detail), node.parts[0]
        if type(node) is Ask:
            assert place.checkpoint is not None
            reads |= place.checkpoint.reads - {target}
            point = self._point(place, reads, self.answered, rest.code)
            point.again = self._point(place, reads, self.seldom, place.checkpoint.code).number
            return _Rest(Suspend(NOTHING, point), reads)
        if type(node) is Seq:
            *first, last = node.parts
            return self.then(seq(*first, assign(self.answer, last)), rest, place)
        assert type(node) is Call
        rest = self._shared(rest)
        waiting = when(
            test(does.IS_PAUSED, get(self.answer)), Suspend(NOTHING, self._point(place, reads, self.seldom, rest.code))
        )
        return _Rest(
            seq(assign(self.answer, at(place.origin, node)), waiting, rest.code), reads.union(free_variables(node))
        )
