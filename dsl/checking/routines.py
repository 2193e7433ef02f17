"""Values, procedures and phases: first every signature, then the bodies."""

from __future__ import annotations

from functools import partial

from ..diagnostics import AlreadyReported, Mistake
from ..extension import Definition
from ..giving_way import BUILT_INS, first_names
from ..model.code import Local, Return, Routine
from ..model.types import NOTHING
from ..syntax.tree import Node
from .blocks import always_leaves, block, result
from .context import Context
from .scope import Scope


def declare_routine(context: Context, definition: Definition) -> None:
    name = definition.node[0]
    try:
        if (
            name.text in first_names()[BUILT_INS]
            or name.text in context.components.shared
            or name.text in context.kinds
        ):
            raise Mistake(
                "duplicate-name", f"`{name.text}` already means something else.", name.span, "Choose another name."
            )
        context.ruleset.routines[name.text] = _signature(context, definition)
    except (Mistake, AlreadyReported):
        context.report.unread_words.add(name.text)
        raise


def _signature(context: Context, definition: Definition) -> Routine:
    node, scope = definition.node, Scope(context)

    def parameter(written: Node) -> Local:
        return scope.bind(written[0], context.read_type(written[1]))

    role = "value" if node.kind == "value" else "phase" if node.kind == "phase" else "procedure"
    routine = Routine(
        definition.name, role, node[0].span, scope.each(*(partial(parameter, each) for each in node[1].rest()))
    )
    if role != "phase" and node.maybe(2):
        routine.result = context.read_type(node[2])
    elif role == "value":
        context.untyped.add(routine)
    if definition.original:
        scope.original = _signature(context, definition.original)
        context.ruleset.unnamed.append(scope.original)
    scope.routine, scope.pure = routine, "a value" if role == "value" else ""
    context.unchecked[routine] = partial(_check_body, routine, node, scope)
    return routine


def _check_body(routine: Routine, node: Node, scope: Scope) -> None:
    context = scope.context
    inferred, finished = routine in context.untyped, False
    with context.report.attempt():
        if routine.role == "value" and node.maybe(3):
            if node.block:
                hint = "To continue the expression on more lines, put brackets round it."
                raise Mistake("indentation", "This value already has its result after `=`.", node.block[0].span, hint)
            value = result(node[3], scope, None if inferred else routine.result)
            routine.body, routine.result = ([Return(node[3].span, value)], value.type if inferred else routine.result)
        else:
            abandoned = context.report.abandoned
            routine.body = block(node.block, scope)
            complete = context.report.abandoned == abandoned
            if (routine.role == "value" or routine.result != NOTHING) and not always_leaves(routine.body):
                if not complete:
                    raise AlreadyReported
                hint = (
                    "End it with `return`, or write the result after `=`."
                    if routine.role == "value"
                    else "End it with `return`."
                )
                raise Mistake("type", f"`{routine.name}` can finish without giving a result.", routine.span, hint)
        finished = True
    context.untyped.discard(routine)
    if inferred and not finished:
        context.spoiled.add(routine)


def check_bodies(context: Context) -> None:
    while context.unchecked:
        context.unchecked.pop(next(iter(context.unchecked)))()


def check_entry_points(context: Context, game: Node) -> None:
    routines = context.ruleset.routines
    if "Play" not in routines and "Play" not in context.report.unread_words and not context.report.unread_files:
        hint = "A game runs `phase Setup`, if there is one, and then `phase Play`."
        context.report.add(Mistake("no-play", "This game has no `phase Play`.", game.span, hint))
    for routine in context.ruleset.entry_points:
        if routine.role != "phase" or routine.parameters:
            context.report.add(Mistake("type", f"`{routine.name}` must be a phase with no parameters.", routine.span))
