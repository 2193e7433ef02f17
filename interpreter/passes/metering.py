"""Counts steps. This is the one place that decides what the author's code costs, in play or outside it.

A step is about six nodes. Short loops and small functions are paid for in advance by what is around them, so that
the usual game does little bookkeeping.
"""

from __future__ import annotations

from typing import Any

from ...dsl import operators as ops
from ...dsl.model.types import NUMBER
from ..ir import primitives as does
from ..ir.building import all_held, apply, do, held, number, seq
from ..ir.image import Image
from ..ir.nodes import JUMPS, WAITS, Apply, At, Call, Callee, Const, For, Gather, Get, If, Load, Loop, Node
from ..ir.rewriting import walk
from ..runtime.operations import size_of
from .facts import Facts, result_of

_NODES_IN_A_STEP = 6
# A loop this short, counting the loops around it, is paid for in advance; so is a function this light.
_PREPAID_ROUNDS, _PREPAID_WEIGHT = 64, 3_000
_SHORT, _CROWD, _HEAVY_BRANCH = 256, 16, 600
# In steps, beyond the items that each goes through.
_COSTS: dict[ops.Operator, int] = {
    **dict.fromkeys((does.PLAIN_MOVE, does.ONE_AMONG, does.MOVE_AMONG), 50),
    **dict.fromkeys(
        (ops.ROLL, ops.ROLL_DIE, does.PICK, does.MIX, ops.DRAW, does.DRAW_EXACTLY, ops.PEEK, does.UNVEIL), 50
    ),
    **dict.fromkeys((ops.DISTANCE, ops.STEPS_TOWARD, ops.RAYS, ops.SHAPES, does.RAY_OF, does.ZONE_OF, ops.ZONES), 20),
    does.SAY: 100,
    does.FEW_UNIQUE: 100,
}
# The steps for each item, where it is more than one.
_PER_ITEM: dict[ops.Operator, int] = {
    **dict.fromkeys((does.PUT_AS, ops.PUT_ACROSS, ops.REMOVE), 30),
    **dict.fromkeys((ops.HIGHEST, ops.LOWEST, ops.SORTED, ops.GROUPED, does.IN_TURN, does.AS_SEEN), 5),
    **dict.fromkeys((does.DISTINCT, does.IN_SEAT_ORDER, ops.CLUE), 20),
    **dict.fromkeys((ops.CONCATENATE, ops.REVEAL, does.SPARE_AMONG, ops.REPEAT, does.HOLDS_NONE), 1),
}
# These compare or hash whole items, as do all that tell which things are the same.
_DEEP = (
    *ops.ORDERINGS,
    ops.MIN,
    ops.MAX,
    ops.MIN_OF,
    ops.MAX_OF,
    ops.TO_MAP,
    ops.FLATTEN,
    ops.TURNED,
    ops.CLUE,
    does.IN_ORDER,
    does.DISTINCT,
)
# The runtime charges these by what they turn out to do. A loop that is paid for in advance would let the debt pile up.
_RUN_UP_DEBTS = (
    *(ops.RANGE, ops.SHAPES, ops.STEPS_TOWARD, ops.DRAW, ops.PEEK),
    *(does.BOUNDED_DEEPLY, does.BOUNDED_LISTS, does.DRAW_EXACTLY),
)
_OF_ALL_PIECES = (does.PUT_AS, ops.PUT_ACROSS, ops.REMOVE, ops.SWAP, ops.SHUFFLE, ops.FETCH)


def meter(image: Image) -> None:
    prepaid: dict[int, int] = {}
    tables: dict[tuple[int, int], list[Any]] = {}
    functions = image.callees_first()
    # The runtime calls these, and pays for nothing.
    handed_over = {
        node.detail
        for each in functions
        for node in walk(each.body)
        if type(node) is Const and type(node.detail) is Callee
    }
    handed_over |= (
        {
            image.functions[image.entries[each]].callee
            for each in (*image.ruleset.refills.values(), *image.ruleset.all_hints)
        }
        if image.in_hand is None
        else {each.callee for each in functions}
    )
    for function in functions:
        body, weight = _Meter(image, Facts(image, function.body, tables), prepaid).weighed(function.body, 1)
        if weight <= _PREPAID_WEIGHT and not function.callee.is_recursive and function.callee not in handed_over:
            function.body, prepaid[function.callee.number] = body, weight
        else:
            function.body = seq(_spend(weight), body)


def _steps(weight: int) -> int:
    return 1 + weight // _NODES_IN_A_STEP


def _spend(weight: int, times: Node | None = None) -> Node:
    steps = number(_steps(weight))
    return do(
        does.SPEND, steps if times is None else times if steps.detail == 1 else apply(does.TIMES, NUMBER, steps, times)
    )


class _Meter:
    def __init__(self, image: Image, facts: Facts, prepaid: dict[int, int]) -> None:
        self.facts, self.prepaid, self.pieces = facts, prepaid, len(image.layout.pieces)
        self.growing: set[object] = set()

    def weighed(self, node: Node, rounds: int) -> tuple[Node, int]:
        """The node with its own charges in it, and the weight that is left for what is around it to pay."""
        sort = type(node)
        if not node.parts and sort is not Call:
            return node, 1
        if sort is For:
            return self._loop(node, rounds)
        if sort is Loop:
            body, weight = self.weighed(node.parts[0], 1)
            return node.with_parts([seq(_spend(weight + 30), body)]), 1
        if sort is Gather:
            self.growing.add(node.detail)
        pairs = [self.weighed(part, rounds) for part in node.parts]
        if sort is If:
            return _choice(node, pairs)
        metered, weights = node.with_parts([part for part, _ in pairs]), [weight for _, weight in pairs]
        if sort is Call:
            return metered, 10 + sum(weights) + self.prepaid.get(node.detail.number, 0)
        if sort is Apply:
            metered, own = self._operation(node, metered)
            if node.detail in _RUN_UP_DEBTS and not self._is_short_range(node):
                metered = seq(do(does.SETTLE_STEPS), metered)
            return metered, 1 + sum(weights) + own * _NODES_IN_A_STEP
        return metered, sum(weights) + (sort is not At)

    def _is_short_range(self, node: Node) -> bool:
        return node.detail is ops.RANGE and (most := self.facts.longest(node)) is not None and most <= _SHORT

    def _loop(self, loop: Node, rounds: int) -> tuple[Node, int]:
        (items, outside), body = self.weighed(loop.parts[0], rounds), loop.parts[1]
        most, is_a_place = (
            self.facts.longest(loop.parts[0]),
            type(result_of(items)) is Load and self.facts.longest(items),
        )
        # A place mostly holds one piece or none. It is paid for as if it held a fair share of them all.
        if is_a_place and 1 + self.pieces // _CROWD <= _CROWD and not _has_loop(body):
            most, rounds = 1 + self.pieces // _CROWD, 1
        if most is not None and most * rounds <= _PREPAID_ROUNDS and not body.has(WAITS):
            body, weight = self.weighed(body, rounds * max(most, 1))
            return loop.with_parts([items, body]), outside + most * (1 + weight)
        body, weight = self.weighed(body, 1)
        is_growing = type(items) is Get and items.detail in self.growing
        # Only a flood goes through a list that grows. It meets each zone once, so a light one can pay afterwards.
        if is_growing and weight <= _PREPAID_WEIGHT and not body.has(JUMPS):
            return seq(loop.with_parts([items, body]), _spend(weight, apply(ops.COUNT, NUMBER, items))), outside + 1
        if is_a_place or is_growing or body.has(WAITS):
            return loop.with_parts([items, seq(_spend(weight), body)]), outside + 1
        counted = held(
            items, lambda items: seq(_spend(weight, apply(ops.COUNT, NUMBER, items)), loop.with_parts([items, body]))
        )
        return counted, outside + 1

    def _operation(self, plain: Node, metered: Node) -> tuple[Node, int]:
        operator = plain.detail
        steps = _COSTS.get(operator, 0) + (50 + self.pieces // 10) * (operator in _OF_ALL_PIECES)
        if operator is ops.SHUFFLE:
            steps += 10 * self.pieces
        elif operator is does.SLOTS:
            steps += (plain.parts[1].detail - plain.parts[0].detail) // 8
        per_item = _PER_ITEM.get(operator, int(operator.has(ops.LINEAR)))
        unknown: list[int] = []
        for index, operand in enumerate(plain.parts if per_item else ()):
            if operand.type.present.inner:
                is_flat = not _is_deep(operator, operand)
                most = (
                    self.facts.longest(operand)
                    if operand.type.present.form != "record"
                    else len(operand.type.present.inner)
                )
                if type(operand) is Const and not is_flat:
                    steps += size_of(operand.detail) * per_item
                elif is_flat and most is not None and most <= _SHORT:
                    steps += most * per_item // (1 if per_item > 1 and most < 8 else 8)
                elif per_item == 1 and is_flat and most is not None and type(result_of(operand)) is Load:
                    steps += most // (2 * _CROWD)
                else:
                    unknown.append(index)
        if not unknown:
            return metered, steps

        def charged(operands: list[Node]) -> Node:
            sizes = (_size_of(operator, operands[index]) for index in unknown)
            return seq(
                *(_spend((per_item - 1) * _NODES_IN_A_STEP, size) for size in sizes), metered.with_parts(operands)
            )

        return all_held(metered.parts, charged), steps


def _choice(choice: Node, pairs: list[tuple[Node, int]]) -> tuple[Node, int]:
    """A heavy branch pays for itself, so that a game is not charged for much that it never runs."""
    for index in (*range(1, len(pairs), 2), len(pairs) - 1):
        branch, weight = pairs[index]
        if weight > _HEAVY_BRANCH:
            payment = _spend(weight) if weight > _PREPAID_WEIGHT else do(does.OWE, number(_steps(weight)))
            pairs[index] = seq(payment, branch), 1
    weights = [weight for _, weight in pairs]
    return choice.with_parts([part for part, _ in pairs]), sum(weights[:-1:2]) + max(*weights[1::2], weights[-1])


def _is_deep(operator: ops.Operator, operand: Node) -> bool:
    compared = operand.type.present.inner[: 1 if operator is ops.LOOKUP else None]
    is_nested = any(each.present.inner for each in compared)
    return is_nested and (operator.has(ops.COMPARES) or operator in _DEEP)


def _size_of(operator: ops.Operator, operand: Node) -> Node:
    type, is_deep = operand.type, _is_deep(operator, operand)
    if is_deep and type.width:
        return number(type.width)
    if is_deep and type.is_collection and type.item.width:
        return apply(does.TIMES, NUMBER, apply(ops.COUNT, NUMBER, operand), number(1 + type.item.width))
    if is_deep and type.is_two_deep:
        return apply(does.SIZE_OF_LISTS, NUMBER, operand)
    return apply(does.SIZE_OF if is_deep or type.form == "optional" else ops.COUNT, NUMBER, operand)


def _has_loop(node: Node) -> bool:
    return type(node) in (For, Loop, Call) or any(map(_has_loop, node.parts))
