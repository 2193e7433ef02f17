"""Questions about the board."""

from __future__ import annotations

from contextlib import ExitStack

from ...dsl.model.code import BoardQuery, Lambda, Member, Read
from .loops import apply, board_table, gathered, is_streamed, over, sized
from .unit import EXPRESSIONS, Function


def _question(function: Function, question: BoardQuery) -> str:
    if is_streamed(function, question):
        return gathered(function, question)
    if question.operator in ("ray", "neighbours"):
        return board_table(function, question, with_edges=False)
    if question.operator == "group":
        return _flood(function, question)
    operands = [function.atom(each) for each in question.operands]
    masks = [_mask(function, test) for test in (question.edges, question.zones)]
    function.weigh(20 + len(function.unit.board.crossings))
    under = function.unit.shared("under", lambda: function.unit.board.under)
    answer = f"{under}({', '.join(masks)}).{question.operator}({', '.join(operands)})"
    return sized(answer, question.type) if question.operator == "routes" else answer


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
            return function.unit.shared(
                ("mask", body.field), lambda: tuple(body.field.values[each] for each in ids)
            )
        base = function.layout.fields[body.field]
        return f"tuple(s[{base + ids.start}:{base + ids.stop}])"
    mask = function.hold("[]")
    everything = function.unit.shared(test.local.type.kind, lambda: tuple(ids))
    over(
        function,
        everything,
        len(ids),
        lambda item: function.line(f"{mask}.append({apply(function, test, item)})"),
    )
    return f"tuple({mask})"


def _flood(function: Function, question: BoardQuery) -> str:
    """Written out in place, so that the condition is tried only on the zones that the flood touches."""
    board, start = function.unit.board, function.atom(question.operands[0])
    crossings = function.unit.shared("crossings", lambda: board.crossings)
    found, waiting = function.hold(f"{{{start}}}"), function.hold(f"[{start}]")
    edge, zone = function.fresh(), function.fresh()
    with function.forever():
        with function.if_(f"not {waiting}"):
            function.break_()
        ways = function.hold(f"{crossings}[{waiting}.pop()]")
        with ExitStack() as blocks:
            blocks.enter_context(
                function.for_(f"{edge}, {zone}", ways, max(map(len, board.crossings), default=0))
            )
            blocks.enter_context(function.if_(f"{zone} not in {found}"))
            for test, item in ((question.edges, edge), (question.zones, zone)):
                if test:
                    blocks.enter_context(function.if_(apply(function, test, item)))
            function.line(f"{found}.add({zone}); {waiting}.append({zone})")
    return f"tuple(sorted({found}))"


EXPRESSIONS[BoardQuery] = _question
