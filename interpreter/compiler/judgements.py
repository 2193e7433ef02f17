"""Calls of a value that says yes or no of some pieces by their own fields. Its answers are kept."""

from __future__ import annotations

from ...dsl.model.code import Call, Expression, Member, Operation
from ...dsl.model.types import Field
from ..runtime.caches import YES, Additions, Judgements
from .estimates import has_effects, longest
from .routines import callee_of
from .unit import Function

_SHORT = 256


def judged(function: Function, call: Call) -> str:
    unit, callee = function.unit, callee_of(function.unit, call.routine)
    code = unit.calls.reach([*call.routine.body, *unit.ruleset.modifiers.get(call.routine, ())])
    fields = list(dict.fromkeys(each.field for each in code if isinstance(each, Member) and each.field.owner))
    blocks = [(unit.layout.fields[each], each.owner.ids) for each in fields if each.owner and each.role == "tracked"]
    cache = unit.shared(("judgements", callee), lambda: Judgements(blocks, unit.layout.start))
    answers = unit.shared(("answers", callee), lambda: unit.constants[cache].answers)
    parts = _with_one_more(function, call.arguments[0])
    operands = [function.atom(each) for each in parts or call.arguments]
    changes = function.hold_throughout(f"(S.memo and S.memo.get({cache})) or {cache}.changes(S)")
    result = function.fresh()
    function.weigh(20)

    def by_the_list(pieces: str) -> None:
        is_changed = f"{changes}[1] and not {changes}[0].isdisjoint({pieces})"
        key = function.hold(f"({pieces}, {changes}[1]) if {is_changed} else {pieces}")
        function.line(f"{result} = {answers}.get({key})")
        function.line(f"if {result} is None: {result} = {answers}[{key}] = {function.call(callee, [pieces])}")

    if not parts:
        by_the_list(operands[0])
        return result
    (pieces, added), whole = operands, f"{operands[0]} + ({operands[1]},)"
    additions = unit.shared(("additions", callee), lambda: Additions(_likenesses(function, fields)))
    tables = unit.shared(("tables", callee), lambda: unit.constants[additions].tables)
    are_unchanged = f"not {changes}[1] or ({added} not in {changes}[0] and {changes}[0].isdisjoint({pieces}))"
    with function.if_(f"({are_unchanged}) and {added} not in {pieces}"):
        known = f"({tables}.get({pieces}) or {additions}.table({pieces}))[{added}]"
        afresh = f"{additions}.note({pieces}, {added}, {function.call(callee, [whole])})"
        function.line(f"{result} = ({known} or {afresh}) == {YES}")
    with function.else_():
        by_the_list(function.hold(whole))
    return result


def _with_one_more(function: Function, items: Expression) -> list[Expression]:
    """The two parts of `some + [one]`, if there are few enough that no size needs checking."""
    if not (isinstance(items, Operation) and items.operator.name == "concatenate") or has_effects([items]):
        return []
    some, more = items.operands
    is_one = isinstance(more, Operation) and more.operator.name == "list" and len(more.operands) == 1
    is_short = (longest(function.unit, some) or _SHORT) < _SHORT
    return [some, more.operands[0]] if isinstance(more, Operation) and is_one and is_short else []


def _likenesses(function: Function, fields: list[Field]) -> list[int]:
    firsts: dict[object, int] = {}
    rows = enumerate(function.layout.components.rows[: function.layout.pieces.stop])
    return [firsts.setdefault((row, *(each.values.get(id) for each in fields)), id) for id, row in rows]
