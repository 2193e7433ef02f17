"""Writes each flood out as loops. Its conditions are tried only on the edges and zones that it touches."""

from __future__ import annotations

from ...dsl import operators as ops
from ...dsl.model.types import NOTHING, list_of
from ..board import Board
from ..ir import primitives as does
from ..ir.building import apply, do, gather, get, held, let, negated, opaque, seq, test, when, yielding
from ..ir.image import Image
from ..ir.nodes import OPAQUE, Call, Const, Flood, For, Node, Var
from ..ir.rewriting import rewritten, walk

_SHORT_TEST = 30


def flood(image: Image) -> None:
    floods = Floods(image)
    for function in image.callees_first():
        function.body = rewritten(function.body, lambda node: floods.written_out(node) if type(node) is Flood else node)


class Floods:
    def __init__(self, image: Image) -> None:
        self.board = Board(image.ruleset.components)

    def written_out(self, flood: Node) -> Node:
        met = Var("met", OPAQUE)
        return held(
            flood.parts[0],
            lambda start: seq(let(met, apply(does.SET_OF, OPAQUE, start)), self.spread(flood, start, get(met))),
        )

    def spread(self, flood: Node, start: Node, met: Node) -> Node:
        """`met` is a set that holds the start, and takes the zones that need not be tried again."""
        (edge, zone), (_, edge_passes, zone_passes) = flood.detail, flood.parts
        is_any_edge, reached = type(edge_passes) is Const and edge_passes.detail, Var("reached", zone.type)
        ways = apply(
            ops.PART,
            list_of(OPAQUE),
            opaque(self.board.neighbours if is_any_edge else self.board.crossings),
            get(reached),
        )

        def onward(found: Node) -> Node:
            noting, adding = do(does.ADD_TO, met, get(zone)), yielding(found, get(zone))
            # To fail a short test again is quicker than to note that it failed.
            is_short = zone_passes.size <= _SHORT_TEST and not any(
                type(each) in (Call, For) for each in walk(zone_passes)
            )
            entering = when(zone_passes, seq(noting, adding)) if is_short else seq(noting, when(zone_passes, adding))
            step = when(
                negated(test(does.IS_IN, get(zone), met)), entering if is_any_edge else when(edge_passes, entering)
            )
            steps = For(NOTHING, (zone,) if is_any_edge else (edge, zone), (ways, step))
            # The loop goes through what has been found, which grows meanwhile.
            return seq(yielding(found, start), For(NOTHING, (reached,), (found, steps)))

        return apply(does.ASCENDING, flood.type, gather(flood.type, onward))
