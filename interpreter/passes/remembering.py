"""Keeps the results of costly values: for good if play cannot change them, else while the store is only looked at."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ...dsl import operators as ops
from ...dsl.model.types import NOTHING
from ..ir import primitives as does
from ..ir.building import all_held, apply, assign, do, get, held, let, number, opaque, seq, test, when
from ..ir.image import Image, callees_of
from ..ir.nodes import (
    MOVE,
    MOVES,
    OPAQUE,
    Apply,
    Call,
    Const,
    Flood,
    For,
    Function,
    Gather,
    Get,
    Look,
    Loop,
    Node,
    Seq,
    Var,
)
from ..ir.rewriting import free_variables, rewritten, stands_alone, walk
from .inlining import SMALL
from .precomputing import IMPURE, leaves_a_trace

_MOST_RUNS, _MOST_THINGS, _FEW_ITEMS = 8, 2, 8
# The most pairs of things for which each gets a place of its own.
_GRID = 4_096


def remember(image: Image) -> None:
    functions, loops = image.callees_first(), dict[int, int]()
    shelves, while_looking, leads_to_memo = dict[int, int](), set[int](), set[int]()
    for function in functions:
        own, callees = function.callee.number, callees_of(function.body)
        loops[own] = sum(map(_is_loop, walk(function.body))) + sum(loops.get(each, 1) for each in callees)
        if function.is_value and loops[own] and not function.callee.traits & ops.READS:
            shelves[own] = len(shelves)
        elif function.is_value and _is_costly(function, loops[own]):
            while_looking.add(own)
        if (
            own in while_looking
            or not leads_to_memo.isdisjoint(callees)
            or any(type(each) is Flood for each in walk(function.body))
        ):
            leads_to_memo.add(own)
    image.shelves = len(shelves)
    afresh = _seldom_repeated([each for each in functions if each.callee.number in shelves])

    def change(node: Node) -> Node:
        if type(node) is Look and not leads_to_memo.isdisjoint(callees_of(node)):
            stop = do(does.STOP_LOOKING)
            looking = seq(node, stop) if node.type is NOTHING else held(node, lambda result: seq(stop, result))
            return seq(do(does.START_LOOKING), looking)
        if (
            type(node) is Call
            and node not in afresh
            and (node.detail.number in shelves or node.detail.number in while_looking)
        ):
            return all_held(
                node.parts,
                lambda arguments: _recalled_call(node.with_parts(arguments), shelves.get(node.detail.number)),
            )
        return node

    for function in functions:
        is_kept = function.callee.number in shelves
        function.body = rewritten(function.body if is_kept else _with_fixed_parts_kept(image, function.body), change)


def _seldom_repeated(shelved: list[Function]) -> set[Node]:
    """The calls by which one kept value hands a list on to another. Keeping the first result is then enough."""
    found, runs = set[Node](), dict[int, int]()
    for function in shelved:
        in_loops = {each for loop in walk(function.body) if type(loop) in (For, Loop, Flood) for each in walk(loop)}
        calls = [each for each in walk(function.body) if type(each) is Call and each not in in_loops]
        calls = [each for each in calls if each.detail.number in runs and not each.detail.is_recursive]
        calls = [each for each in calls if any(type(part) is Get and part.type.is_collection for part in each.parts)]
        # Values that each call the next twice would double the work at every level.
        total = 1 + sum(runs[each.detail.number] for each in calls)
        runs[function.callee.number] = total if total <= _MOST_RUNS else 1
        found.update(calls if total <= _MOST_RUNS else ())
    return found


def _is_loop(node: Node) -> bool:
    return type(node) in (For, Flood) or (type(node) is Apply and node.detail.has(ops.OF_THE_BOARD))


def _is_costly(function: Function, loops: int) -> bool:
    """With no parameters, even one loop gives the same answer each time that it is asked."""
    return loops > 1 and function.body.size > SMALL if function.parameters else loops > 0


def _with_fixed_parts_kept(image: Image, node: Node) -> Node:
    """A costly part of a rule that needs a thing or two, and nothing of the state, is like a value of those."""
    if not node.parts:
        return node
    if not node.has(IMPURE) and (key := _key_of_part(node)):
        shelf, image.shelves = image.shelves, image.shelves + 1
        return _recalled(node, key, shelf)
    return node.with_parts([_with_fixed_parts_kept(image, each) for each in node.parts])


def _key_of_part(node: Node) -> Node | None:
    if type(node) not in (Apply, Call, Gather, Seq) or node.type in (NOTHING, MOVE, MOVES, OPAQUE):
        return None
    inside = walk(node)
    if not any(map(_goes_through_a_list, inside)) or any(type(x) is Apply and leaves_a_trace(x.detail) for x in inside):
        return None
    given = free_variables(node)
    forms = {each.type.present.form for each in given}
    are_few = len(given) <= _MOST_THINGS and (forms <= {"thing", "row"} or (len(given) == 1 and forms == {"number"}))
    if not (given and are_few and stands_alone(node)):
        return None
    return apply(does.TUPLE, OPAQUE, *map(get, given)) if given[1:] else get(given[0])


def _goes_through_a_list(node: Node) -> bool:
    if type(node) is For:
        return type(node.parts[0]) is not Const or len(node.parts[0].detail) > _FEW_ITEMS
    return type(node) is Call and any(each.type.is_collection for each in node.parts)


def _recalled_call(call: Node, shelf: int | None) -> Node:
    parts, function = call.parts, number(call.detail.number)
    if shelf is not None and len(parts) == 1 and not parts[0].type.is_collection:
        return _recalled(call, parts[0], shelf)
    if shelf is not None and _grid_of(parts):
        return _recalled(call, apply(does.TUPLE, OPAQUE, *parts), shelf)
    return _recalled(call, apply(does.KEY, OPAQUE, function, *parts) if parts else function, shelf)


def _grid_of(parts: Sequence[Node]) -> tuple[range, ...] | None:
    if len(parts) != 2 or any(each.type.form not in ("thing", "row") for each in parts):
        return None
    rows, columns = (each.type.kind.ids for each in parts)
    return (rows, columns) if 0 < len(rows) * len(columns) <= _GRID else None


def _recalled(work: Node, key: Node, shelf: int | None) -> Node:
    result, where = Var("result", work.type, changes=True), [] if shelf is None else [number(shelf)]

    def by(recall: ops.Operator, keep: ops.Operator, *key: Node) -> Node:
        afresh = assign(result, apply(keep, work.type, *where, *key, work))
        return seq(
            let(result, apply(recall, work.type, *where, *key)),
            when(test(does.IS_UNKNOWN, get(result)), afresh),
            get(result),
        )

    if key.applies(does.TUPLE) and key.type is OPAQUE and (grid := _grid_of(key.parts)):
        return by(does.RECALL_PAIR, does.REMEMBER_PAIR, opaque(grid), *key.parts)
    ways = (does.RECALL, does.REMEMBER) if shelf is None else (does.RECALL_FIXED, does.REMEMBER_FIXED)
    return held(key, partial(by, *ways), "key")
