"""Statements that ask nobody anything."""

from __future__ import annotations

from contextlib import ExitStack

from ...dsl.model.code import (
    Assign,
    Call,
    Do,
    Effect,
    Expression,
    ForEach,
    Grant,
    If,
    Let,
    Member,
    Operation,
    Repeat,
    Return,
    Say,
    Statement,
    Step,
    TakeAction,
    walk,
)
from .estimates import has_effects, longest, reads_secrets
from .expressions import operands, slot
from .routines import moment
from .state_machines import packed
from .unit import STATEMENTS, Function

_EFFECTS = {
    "put": "put(s, {0}, {1}, {2})",
    "put_under": "put(s, {0}, {1}, False, True)",
    "put_across": "put_across(s, {0}, {1})",
    "remove": "remove(s, {0})",
    "swap": "swap(s, {0}, {1})",
    "shuffle": "shuffle(s, {0})",
    "reveal": "reveal(s, {0}, {1})",
    "revoke": "s[{grants}] = revoked(s[{grants}], {0}, {1})",
}


def _let(function: Function, let: Let) -> None:
    function.names[let.local] = function.keep(function.value(let.value), let.local.type)
    if reads_secrets(function, [let.value]):
        function.tainted.add(let.local)


def _assign(function: Function, assign: Assign) -> None:
    value, target = function.value(assign.value), assign.target
    if isinstance(target, Member):
        function.line(f"{slot(function, target)} = {value}")
        function.touch(target.field)
        return
    function.line(f"{function.names[target.local]} = {value}")
    # It may be set under a condition that is secret, whatever it is set to.
    function.tainted.add(target.local)


def _check_supply(function: Function, pieces: Expression) -> None:
    if isinstance(pieces, Operation) and pieces.operator.name == "take" and not has_effects([pieces]):
        amount, items = (function.atom(each) for each in pieces.operands)
        written = function.unit.constant(pieces.operands[1].quoted)
        function.line(f"if len({items}) < {amount}: shortage({amount}, len({items}), {written})")


def _effect(function: Function, effect: Effect) -> None:
    if function.unit.exacting and effect.operator.name.startswith("put"):
        _check_supply(function, effect.operands[0])
    texts = operands(function, effect.operands)
    if effect.operator.name in ("swap", "revoke") or longest(function.unit, effect.operands[0]) == 1:
        function.weigh(50 + len(function.layout.pieces) // 10)
    else:
        texts[0] = function.simple(texts[0])
        moved = f"s[{texts[0]}]" if effect.operator.name == "shuffle" else texts[0]
        function.line(f"S.steps -= {50 + len(function.layout.pieces) // 10} + 30 * len({moved})")
    function.line(_EFFECTS[effect.operator.name].format(*texts, grants=function.layout.grants))
    function.touch()


def _grant(function: Function, grant: Grant) -> None:
    ability, owners = function.atom(grant.ability), function.atom(grant.owners)
    source, actor = (function.atom(each) if each else "None" for each in (grant.source, grant.actor))
    expiry = moment(function.unit, grant.phase, grant.at_end) if grant.phase else None
    grants, owner = f"s[{function.layout.grants}]", function.fresh()
    function.touch()
    with function.for_(owner, owners, None):
        function.line(f"{grants} = sized(S, {grants} + (({ability}, {owner}, {source}, {expiry}, {actor}),))")


def _say(function: Function, say: Say) -> None:
    number, values = function.message(say.message)
    function.weigh(100)
    if say.audience is None and not any(function.layout.can_hide(each.type) for each in say.message.arguments):
        function.line(f"S.entries.append(({number}, {values}))")
        return
    values = function.simple(values)
    audience = f"seats({function.value(say.audience)})" if say.audience else "None"
    hideable = [
        (f"{values}[{at}]", each.type)
        for at, each in enumerate(say.message.arguments)
        if function.layout.can_hide(each.type)
    ]
    if all(type.present.form == "thing" or (type.is_collection and type.item.form == "thing") for _, type in hideable):
        things = packed([f"*{text}" if type.is_collection else text for text, type in hideable])
        secrets = f"tuple(secrets_among(s, {things}))" if hideable else "()"
        if hideable and all(type.is_piece for _, type in hideable):
            known, everyone = function.layout.known, function.layout.everyone
            secrets = (
                f"() if {' and '.join(f's[{known} + {text}] == {everyone}' for text, _ in hideable)} else {secrets}"
            )
    else:
        secrets = f"secrets(s, {function.unit.constant(say.message)}, {values})"
    function.line(f"S.entries.append(({number}, {values}, {audience}, {secrets}))")


def branch(function: Function, statements: list[Statement]) -> None:
    if statements and not (len(statements) == 1 and statements[0].span.text.startswith("else")):
        function.mark(statements[0].span, "branch")
    function.block(statements)


def _if(function: Function, statement: If) -> None:
    with function.if_(function.value(statement.condition)):
        branch(function, statement.then)
    with function.else_():
        branch(function, statement.otherwise)


def _may_remove(body: list[Statement]) -> bool:
    return any(
        isinstance(each, TakeAction)
        or (isinstance(each, Effect | Operation) and each.operator.name in ("remove", "draw", "peek"))
        or (isinstance(each, Call) and each.routine.role in ("procedure", "phase"))
        for each in walk(body)
    )


def _for_each(function: Function, statement: ForEach) -> None:
    local, source = statement.local, statement.source
    items, item = function.atom(source), function.fresh()
    function.names[local] = item
    if reads_secrets(function, [source]):
        function.tainted.add(local)
    skips = local.type.is_thing("Piece") and _may_remove(statement.body)
    spare = function.keep(f"{items} and spare_among(s, {items})", source.type) if skips else ""
    with ExitStack() as blocks:
        blocks.enter_context(function.for_(item, items, longest(function.unit, source), local.type))
        if skips:
            blocks.enter_context(function.if_(f"s[{function.layout.place} + {item}] is not None or {item} in {spare}"))
        branch(function, statement.body)


def _repeat(function: Function, statement: Repeat) -> None:
    with function.forever():
        if statement.condition:
            with function.if_(f"not {function.value(statement.condition)}"):
                function.break_()
        branch(function, statement.body)


def _step(function: Function, step: Step) -> None:
    function.mark(step.span, f"step {function.origin.rule}.{step.name}", is_rule=True)
    function.block(step.body)


def _return(function: Function, statement: Return) -> None:
    result = function.value(statement.value) if statement.value else function.plain_return
    function.line(f"return {'None' if statement.cancels else result}")


STATEMENTS.update(
    {
        Let: _let,
        Assign: _assign,
        Do: lambda function, statement: function.run(function.value(statement.value)),
        Effect: _effect,
        Grant: _grant,
        Say: _say,
        If: _if,
        ForEach: _for_each,
        Repeat: _repeat,
        Step: _step,
        Return: _return,
    }
)
