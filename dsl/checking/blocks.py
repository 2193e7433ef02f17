"""Blocks of statements, and the statements that steer them."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from .. import operators as ops
from ..diagnostics import AlreadyReported, Mistake
from ..extension import steps_of
from ..model.code import (
    Call,
    Choose,
    Constant,
    Do,
    End,
    Expression,
    ForEach,
    If,
    Let,
    Local,
    Repeat,
    Return,
    Statement,
    Step,
    TakeAction,
)
from ..model.types import FLAG, NOTHING, NUMBER, Type, join, list_of, optional
from ..syntax.tree import BROKEN, Node
from .conversions import convert, expect, number, operation
from .expressions import DRAWS
from .queries import collection
from .scope import STATEMENTS, Scope, statement

_Head = TypeVar("_Head")
GATES = ("require", "cost", "limit")
_NEEDS_BLOCK = ("if", "else_if", "else", "for_each", "while", "repeat", "repeat_times", "may")
_ONLY_LOOKS = (
    "let",
    "assign",
    "increase",
    "decrease",
    "if",
    "for_each",
    "while",
    "repeat",
    "repeat_times",
    "return",
    "step",
)


def block(nodes: list[Node], scope: Scope) -> list[Statement]:
    """Names given in the block stay in `scope`. Pass `scope.inner()` to keep them out."""
    statements: list[Statement] = []
    # The statement that an `else` would belong to; True when that one has a mistake.
    waiting: Statement | bool = False
    for node in nodes:
        previous, waiting = waiting, True
        with scope.context.report.attempt():
            if node.kind in _NEEDS_BLOCK and not node.block:
                hint = "Indent the lines that belong to it."
                scope.context.report.add(
                    Mistake("indentation", "Nothing is indented under this line.", node.span, hint)
                )
            if node.kind in ("else", "else_if"):
                waiting = _otherwise(node, previous, scope)
            else:
                statements.append(_statement(node, scope))
                waiting = statements[-1]
            if isinstance(waiting, If) and always_leaves(waiting.then):
                scope.assumed = (*scope.assumed, (waiting.condition, False))
    return statements


def _statement(node: Node, scope: Scope) -> Statement:
    if node.kind == BROKEN:
        for word in re.findall(r"\w+", node.text)[:6]:
            if word not in scope.context.global_names():
                scope.locals.setdefault(word, None)
        block(node.block, scope.inner())
        raise AlreadyReported
    if node.kind in GATES:
        message = "Costs, limits and requirements go at the top of an action, before it does anything."
        raise Mistake("misplaced", message, node.span, "Elsewhere, use `if`.")
    if node.kind not in _ONLY_LOOKS:
        scope.require_effects(node.span, "This")
    known = tuple(filter(None, scope.locals.values()))
    checked = STATEMENTS[node.kind](node, scope)
    if isinstance(checked, Choose):
        checked.in_reach = (*known, *filter(None, [checked.each]))
    return checked


def _otherwise(node: Node, previous: Statement | bool, scope: Scope) -> Statement | bool:
    if isinstance(previous, If):
        scope = scope.assuming(previous.condition, False)
    branch = [_if(node, scope)] if node.kind == "else_if" else block(node.block, scope.inner())
    while isinstance(previous, Step) and len(previous.body) == 1:
        previous = previous.body[0]
    if isinstance(previous, If | Choose | TakeAction):
        previous.otherwise = branch
        if isinstance(previous, Choose):
            _allow_nothing(previous, node)
    elif previous is not True:
        hint = "It goes straight after the block of an `if`, or after a choice, lined up with it."
        raise Mistake("misplaced", "This `else` belongs to nothing.", node.span, hint)
    return branch[0] if node.kind == "else_if" else False


def _allow_nothing(choice: Choose, node: Node) -> None:
    if choice.form == "sealed":
        raise Mistake(
            "misplaced", "A secret choice cannot have an `else`.", node.span, "Leave out players with no choice."
        )
    if choice.form == "one":
        # What follows the `else` may find that nothing was chosen.
        choice.local.type = optional(choice.local.type)


def headed(
    node: Node, scope: Scope, name: Node | None, head: Callable[[Scope], _Head]
) -> tuple[_Head, list[Statement]]:
    """A line and the block under it. The block is checked even when the line has a mistake."""
    inner, found = scope.inner(), list[_Head]()
    with scope.context.report.attempt():
        found.append(head(inner))
    if name and not found:
        inner.locals[name.text] = None
    body = block(node.block, inner)
    if not found:
        raise AlreadyReported
    return found[0], body


@statement("if")
def _if(node: Node, scope: Scope) -> Statement:
    return If(node.span, *headed(node, scope, None, partial(_guard, node[0])), [])


def _guard(node: Node, scope: Scope) -> Expression:
    condition = expect(node, scope, FLAG)
    scope.assumed = (*scope.assumed, (condition, True))
    return condition


@statement("for_each")
def for_each(node: Node, scope: Scope) -> Statement:
    def head(inner: Scope) -> tuple[Expression, Local]:
        source = collection(node[1], inner, node[0])
        return source, inner.bind_item(node[0], source)

    (source, local), body = headed(node, scope, node[0], head)
    return ForEach(node.span, local, source, body)


@statement("while")
def while_(node: Node, scope: Scope) -> Statement:
    return Repeat(node.span, *headed(node, scope, None, partial(_guard, node[0])))


@statement("repeat")
def repeat(node: Node, scope: Scope) -> Statement:
    return Repeat(node.span, None, block(node.block, scope.inner()))


@statement("repeat_times")
def repeat_times(node: Node, scope: Scope) -> Statement:
    times, body = headed(node, scope, None, lambda inner: expect(node[0], inner, NUMBER))
    rounds = operation(ops.RANGE, list_of(NUMBER), number(1, node.span), times)
    return ForEach(node.span, Local("it", NUMBER, node.span), rounds, body)


@statement("step")
def step(node: Node, scope: Scope) -> Statement:
    if not steps_of(node):
        raise Mistake(
            "indentation", "This step is empty.", node.span, "Put a statement after the colon, or indent some."
        )
    return Step(node[0].span, node[0].text, block(steps_of(node), scope))


def result(node: Node, scope: Scope, want: Type | None) -> Expression:
    """An expression that stands alone, and so may be a call of a procedure."""
    scope = scope.calling(node)
    value = scope.check(node, want)
    if value.type == NOTHING and isinstance(value, Call):
        hint = f"To make it give one, state a type, as in `to {value.routine.name}(...): number`, and `return` it."
        raise Mistake("type", f"`{value.routine.name}` gives no result.", node.span, hint)
    return convert(value, want, scope) if want else value


@statement("let")
def let(node: Node, scope: Scope) -> Statement:
    try:
        stated = scope.context.read_type(node[1]) if node.maybe(1) else None
        value = result(node[2], scope, stated)
        if not stated and (value.type.form == "none" or NOTHING in value.type.parts):
            example = "list of Card" if value.type.parts else "optional Card"
            hint = f"State its type, as in `let {node[0].text}: {example} = ...`."
            raise Mistake("type", f"I cannot tell what `{node[0].text}` will hold.", node.span, hint)
    except (Mistake, AlreadyReported):
        scope.locals[node[0].text] = None
        raise
    local = scope.bind(node[0], stated or value.type, changeable=True)
    if not stated:
        scope.context.sources[local] = value
    return Let(node.span, local, value)


@statement("perform", *DRAWS)
def perform(node: Node, scope: Scope) -> Statement:
    written = node if node.kind in DRAWS else node[0]
    value = scope.calling(written).check(written)
    if node.kind not in DRAWS and not (isinstance(value, Call) and value.routine.role != "value"):
        hint = "Only a phase or procedure can stand alone on a line."
        if isinstance(value, Constant) and value.type.is_thing("Action"):
            hint = f"To offer the action, write `me takes {node.text}`."
        raise Mistake("type", f"{value.quoted} is {value.type.described}, so this line does nothing.", node.span, hint)
    return Do(node.span, value)


@statement("stop", "cancel")
def stop(node: Node, scope: Scope) -> Statement:
    if node.kind == "cancel" and not scope.may_cancel:
        raise Mistake(
            "misplaced", "Only a `before` listener can cancel.", node.span, "To leave this rule, write `stop`."
        )
    if scope.routine and scope.routine.result != NOTHING:
        raise Mistake("type", "This rule must give a result.", node.span, "Write `return` and the result.")
    return Return(node.span, cancels=node.kind == "cancel")


@statement("return")
def return_(node: Node, scope: Scope) -> Statement:
    routine = scope.routine
    assert routine is not None
    if routine in scope.context.untyped:
        value = result(node[0], scope, None)
        both = join(routine.result, value.type)
        if both is None:
            message = f"{value.quoted} is {value.type.described}, but earlier the result is {routine.result.described}."
            raise Mistake("type", message, value.span)
        routine.result = both
        return Return(node.span, value)
    if routine.result == NOTHING:
        hint = "Write `stop`, or state the result's type after the rule's name, as in `: number`."
        hint = "Write `stop`. To give a result, make it a procedure, with `to`." if routine.role == "phase" else hint
        raise Mistake("type", f"`{routine.name}` does not give a result.", node.span, hint)
    return Return(node.span, result(node[0], scope, routine.result))


def always_leaves(statements: list[Statement]) -> bool:
    """Whether no path runs off the end of the block."""
    for each in statements:
        if isinstance(each, Return | End) or (isinstance(each, Repeat) and not each.condition):
            return True
        arms = each.chain() if isinstance(each, If) else []
        if arms and all(always_leaves(arm.then) for arm in arms) and always_leaves(arms[-1].otherwise):
            return True
        if isinstance(each, Step) and always_leaves(each.body):
            return True
    return False
