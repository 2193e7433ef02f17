"""Questions about the board."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import replace

from ...dsl.model.code import BoardQuery, Lambda, Member, Read
from ..runtime.caches import KeptGroup
from .filters import identity, slots_read, without_one
from .inlining import apply
from .loops import gathered, is_streamed, over
from .rays import board_table
from .state_machines import packed
from .unit import EXPRESSIONS, Function

_FLOOD_STEPS = 50


def _question(function: Function, question: BoardQuery) -> str:
    if is_streamed(function, question):
        return gathered(function, question)
    if question.operator.name in ("ray", "neighbours"):
        return board_table(function, question, with_edges=False)
    if question.operator.name == "group":
        return _group(function, question)
    operands = [function.atom(each) for each in question.operands]
    masks = [_mask(function, test) for test in (question.edges, question.zones)]
    function.weigh(20 + len(function.unit.board.crossings))
    under = function.unit.shared("under", lambda: function.unit.board.under)
    return f"{under}({', '.join(masks)}).{question.operator.name}({', '.join(operands)})"


def _mask(function: Function, test: Lambda | None) -> str:
    """Which edges or zones pass. It is the key under which the board keeps its answers."""
    if test is None:
        return "None"
    ids, body = test.local.type.kind.ids, test.body
    if (
        isinstance(body, Member)
        and isinstance(body.subject, Read)
        and body.subject.local is test.local
        and body.field.owner is test.local.type.kind
    ):
        if body.field.role == "printed":
            return function.unit.shared(("mask", body.field), lambda: tuple(body.field.values[each] for each in ids))
        base = function.layout.fields[body.field]
        return f"tuple(s[{base + ids.start}:{base + ids.stop}])"
    mask = function.hold("[]")
    everything = function.unit.shared(test.local.type.kind, lambda: tuple(ids))
    over(function, everything, len(ids), lambda item: function.line(f"{mask}.append({apply(function, test, item)})"))
    return f"tuple({mask})"


def _group(function: Function, question: BoardQuery) -> str:
    """Where edges run both ways, every member has the same group, so one flood answers for them all."""
    unit, start = function.unit, function.atom(question.operands[0])
    if any(each.one_way for each in unit.board.geometry.connections):
        return _flood(function, question, start)[0]
    if question.zones and not question.edges and (bases := slots_read(unit, question.zones)):
        if not (split := without_one(question.zones)):
            return f"{_kept_group(function, question, start, bases)}.zones"
        # Leaving one zone out changes only a group that touches it.
        kept, gap = _kept_group(function, replace(question, zones=split[0]), start, bases), function.value(split[1])
        neighbours = unit.shared("neighbours", lambda: unit.board.neighbours)
        function.weigh(len(function.layout.zones))
        return function.hold(
            f"{kept}.without({gap}, {start}, {neighbours}) if {gap} in {kept}.touched else {kept}.zones"
        )
    if not unit.has_memos:
        return _flood(function, question, start)[0]
    captured = [function.names[each] for each in function.captured([question.edges, question.zones])]
    key = packed([unit.shared(question, object), *captured])
    known = function.hold(f"{{}} if S.memo is None else S.memo.get({key}) or S.memo.setdefault({key}, {{}})")
    result = function.hold(f"{known}.get({start})")
    with function.if_(f"{result} is None"):
        function.line(f"{result} = {_flood(function, question, start)[0]}")
        with (
            function.if_("S.memo is not None"),
            function.if_(apply(function, question.zones, start) if question.zones else "True"),
        ):
            function.line(f"{known}.update(dict.fromkeys({result}, {result}))")
    return result


def _kept_group(function: Function, question: BoardQuery, start: str, bases: list[int]) -> str:
    """The name of a `KeptGroup` that holds now. A move leaves most groups as they were."""
    assert question.zones is not None
    captured = [function.names[each] for each in function.captured([question.zones])]
    groups = function.unit.shared(("groups", identity(question.zones)), dict[object, KeptGroup])
    kept = function.hold(f"{groups}.get({packed([start, *captured]) if captured else start})")
    with function.if_(f"not {kept} or {kept}.checked_in is not S.memo"):
        with function.if_(f"not {kept} or {kept}.read(s) != {kept}.values"):
            group, touched = _flood(function, question, start)
            group = function.hold(group)
            starts = f"{group} if {apply(function, question.zones, start)} else ({start},)"
            function.line(f"{kept} = KeptGroup(s, {group}, {touched}, {function.unit.constant(tuple(bases))})")
            function.line(f"keep_group({groups}, {kept}, {starts}, {packed(captured)})")
        function.line(f"if S.memo is not None: {kept}.checked_in = S.memo")
    function.weigh(len(function.layout.zones) // 8)
    return kept


def _flood(function: Function, question: BoardQuery, start: str) -> tuple[str, str]:
    """The group, and the zones touched. Written out in place, so that the condition is tried only on those."""
    board, edge, zone = function.unit.board, function.fresh(), function.fresh()
    table = "crossings" if question.edges else "neighbours"
    ways_out = function.unit.shared(table, lambda: getattr(board, table))
    met, found, reached = function.hold(f"{{{start}}}"), function.hold(f"[{start}]"), function.fresh()
    with ExitStack() as blocks:
        blocks.enter_context(function.for_(reached, found, 1))
        function.line(f"S.steps -= {_FLOOD_STEPS}")
        most = max(map(len, board.crossings), default=0)
        blocks.enter_context(
            function.for_(f"{edge}, {zone}" if question.edges else zone, f"{ways_out}[{reached}]", most)
        )
        blocks.enter_context(function.if_(f"{zone} not in {met}"))
        if question.edges:
            blocks.enter_context(function.if_(apply(function, question.edges, edge)))
        function.line(f"{met}.add({zone})")
        if question.zones:
            blocks.enter_context(function.if_(apply(function, question.zones, zone)))
        function.line(f"{found}.append({zone})")
    return f"tuple(sorted({found}))", met


EXPRESSIONS[BoardQuery] = _question
