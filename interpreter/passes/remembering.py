"""Keeps the results of costly values: for good if play cannot change them, else while the store is only looked at."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model.types import NOTHING
from ..ir import primitives as does
from ..ir.building import all_held, apply, assign, do, get, held, let, number, seq, test, when
from ..ir.image import Image, callees_of
from ..ir.nodes import OPAQUE, Apply, Call, Flood, For, Function, Get, Look, Loop, Node, Var
from ..ir.rewriting import rewritten, walk
from .inlining import SMALL

_MOST_RUNS = 8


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
                node.parts, lambda arguments: _recalled(node.with_parts(arguments), shelves.get(node.detail.number))
            )
        return node

    for function in functions:
        function.body = rewritten(function.body, change)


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


def _recalled(call: Node, shelf: int | None) -> Node:
    result, parts = Var("result", call.type, changes=True), list(call.parts)
    where = [] if shelf is None else [number(shelf)]
    recall, keep = (does.RECALL, does.REMEMBER) if shelf is None else (does.RECALL_FIXED, does.REMEMBER_FIXED)
    parts = parts if where else [number(call.detail.number), *parts]

    def by(key: Node) -> Node:
        afresh = assign(result, apply(keep, call.type, *where, key, call))
        return seq(
            let(result, apply(recall, call.type, *where, key)),
            when(test(does.IS_UNKNOWN, get(result)), afresh),
            get(result),
        )

    return held(parts[0] if len(parts) == 1 else apply(does.TUPLE, OPAQUE, *parts), by, "key")
