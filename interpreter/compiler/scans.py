"""When every zone of a large board is tried in turn, what each asks about its neighbours is counted for all at once.

A count is a byte of one long number, so adding a zone to all its neighbours' counts is one addition.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from operator import itemgetter

from ...dsl.model.code import (
    BoardQuery,
    Call,
    Code,
    Constant,
    Everything,
    Expression,
    Lambda,
    Local,
    Operation,
    Query,
    Read,
)
from ...dsl.model.rules import Requirement
from .estimates import inlined, reads_state
from .filters import cannot_fail, may_pass_all, needs_a_piece
from .inlining import apply, inside
from .state_machines import packed
from .unit import Function, Unit

LARGE_BOARD, _LARGEST_SCAN, _MOST_IN_A_BYTE = 64, 512, 255


def is_worth_scanning(unit: Unit, domain: Expression) -> bool:
    is_large = LARGE_BOARD < len(unit.layout.zones) <= _LARGEST_SCAN
    is_every_zone = isinstance(domain, Everything) and domain.kind.name == "Zone"
    return is_large and is_every_zone and max(map(len, unit.board.neighbours)) <= _MOST_IN_A_BYTE


def is_fixed(unit: Unit, gate: Code) -> bool:
    """Whether a requirement reads only what is printed, so that the zones which meet it never change."""
    reached = unit.calls.reach([gate.condition]) if isinstance(gate, Requirement) and not gate.waivers else None
    return (
        bool(reached) and not unit.coverage and not any(map(reads_state, reached or ())) and cannot_fail(unit, [gate])
    )


def zones_meeting(function: Function, zone: Local, requirements: list[Requirement]) -> str:
    """Worked out once for each value of the names that the requirements read."""
    unit, conditions = function.unit, [each.condition for each in requirements]
    names = [function.names[each] for each in function.captured(conditions) if each is not zone]
    kept, key = unit.constant(dict[object, object]()), packed(names) if names else "None"
    zones = function.hold(f"{kept}.get({key})")
    with function.if_(f"{zones} is None"):
        found, candidate = function.hold("[]"), function.fresh()
        with function.for_(candidate, unit.constant(unit.layout.zones), 1), ExitStack() as blocks:
            blocks.enter_context(function.binding([(zone, candidate)]))
            for each in conditions:
                blocks.enter_context(function.if_(function.value(each)))
            function.line(f"{found}.append({candidate})")
        function.line(f"{zones} = remember({kept}, {key}, tuple({found}))")
    return zones


def is_scanned(function: Function, zones: Expression) -> bool:
    """Whether these are the neighbours of the zone that a scan is at."""
    if not (function.scan and isinstance(zones, BoardQuery)) or zones.edges or zones.zones:
        return False
    centre, current = zones.operands[0], function.names.get(function.scan.zone)
    return zones.operator.name == "neighbours" and isinstance(centre, Read) and function.names[centre.local] == current


def _ones(unit: Unit) -> str:
    """By place, and for none: a 1 in the byte of each zone that it is a neighbour of."""

    def make() -> dict[int | None, int]:
        graph, elsewhere = unit.board.graph, dict.fromkeys((None, *range(unit.layout.piles.stop)), 0)
        return elsewhere | {zone: sum(1 << 8 * each for each in graph.predecessors(zone)) for zone in graph}

    return unit.shared("ones", make)


def _by_zone(function: Function, total: str) -> str:
    return function.hold(f"{total}.to_bytes({len(function.layout.zones)}, 'little')")


def _inside_call(function: Function, call: Call, attempt: Callable[[Function, Expression], str]) -> str:
    """Makes the attempt on the query that a small value stands for."""
    body = inlined(function.unit, call.routine) if function.scan and not function.unit.coverage else None
    if not isinstance(body, Query) or not all(isinstance(each, Read | Constant) for each in call.arguments):
        return ""
    with inside(function, call, [function.atom(each) for each in call.arguments]):
        return attempt(function, body)


def any_piece_beside(function: Function, items: Expression) -> str:
    """For `any Kind next to zone where ...`, if the tests ask only about the piece. Empty if they do not."""
    unit, scan, tests, source = function.unit, function.scan, list[Lambda](), items
    if isinstance(items, Call):
        return _inside_call(function, items, any_piece_beside)
    while isinstance(source, Query) and source.operator.name == "where" and not source.given:
        tests, source = [source.test, *tests], source.source
    if not (scan and tests and isinstance(source, Operation) and source.operator.name == "contents_of_all"):
        return ""
    if not is_scanned(function, source.operands[0]) or function.captured([*tests]) or not cannot_fail(unit, tests):
        return ""
    pieces = sorted(may_pass_all(unit, tests))
    if not 1 < len(pieces) <= _MOST_IN_A_BYTE or any(
        not {*pieces}.isdisjoint(each.ids) for each in unit.layout.spreading
    ):
        return ""
    places = unit.constant(itemgetter(*(unit.layout.place + each for each in pieces)))
    piece, ones = function.fresh(), function.fresh()
    with function.into(scan.preparation):
        total, placed = function.hold("0"), function.hold(f"[*map({_ones(unit)}.get, {places}(s))]")
        pairs = f"compress(zip({unit.constant(pieces)}, {placed}), {placed})"
        with function.for_(f"{piece}, {ones}", pairs, len(pieces)), ExitStack() as blocks:
            for test in tests:
                blocks.enter_context(function.if_(apply(function, test, piece)))
            function.line(f"{total} += {ones}")
        counts = _by_zone(function, total)
    scan.masks[test := f"({counts}[{function.names[scan.zone]}] > 0)"] = counts
    return test


def count_of_neighbours(function: Function, items: Expression) -> str:
    """For `count(Zone next to zone where ...)`. Empty if it cannot be done in this way."""
    unit, scan = function.unit, function.scan
    if isinstance(items, Call):
        return _inside_call(function, items, count_of_neighbours)
    if not (
        scan and isinstance(items, Query) and items.operator.name == "where" and is_scanned(function, items.source)
    ):
        return ""
    names = {function.names[each] for each in function.captured([items.test])} if not items.given else {""}
    if not names <= {"None", *scan.settled} or not needs_a_piece(unit, items.test):
        return ""
    zone, occupied = function.fresh(), f"compress({unit.constant(function.layout.zones)}, s)"
    with function.into(scan.preparation):
        total = function.hold("0")
        with function.for_(zone, occupied, 1), function.if_(apply(function, items.test, zone)):
            function.line(f"{total} += {_ones(unit)}[{zone}]")
        counts = _by_zone(function, total)
    return f"{counts}[{function.names[scan.zone]}]"
