"""Calls of values, procedures, phases, records and built-in functions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from .. import operators as ops
from ..diagnostics import AlreadyReported, Mistake
from ..giving_way import BUILT_INS, first_names, home_of
from ..library import in_the_standard_library
from ..model.code import BoardQuery, Call, Constant, Expression, Operation, Routine
from ..model.types import FLAG, NOTHING, NUMBER, TEXT, Record, Type, counts_of, join, list_of, optional
from ..operators import BUILTINS, Operator
from ..sources import Span
from ..syntax.tree import Node
from ..wording import counted
from .context import countable
from .conversions import as_list, convert, expect, how_to_total, operation, present
from .scope import Scope, expression

# Habits from programming languages, and how the same thing is said here.
_FOREIGN_FUNCTIONS = {
    "original": "In a `replace`, write `original` with no brackets. It is given what this rule was given.",
    **dict.fromkeys(("len", "length", "size"), "Write `count(things)`."),
    **dict.fromkeys(("sort", "sorted"), "Write `things sorted by it`."),
    **dict.fromkeys(("subsets", "combinations"), "Let a player pick: `me chooses 1..3 cards from hand such that ...`."),
    "filter": "Write `things where condition`.",
    "range": "Write `1..6`.",
}


@expression("call")
def call(node: Node, scope: Scope, hint: Type | None) -> Expression:
    word, arguments, context = node[0].text, node.rest(1), scope.context
    routine = context.ruleset.routines.get(word)
    # An author's name hides a newer built-in, but not from the files that come with Rulewright.
    if word in BUILTINS and (word in first_names()[BUILT_INS] or home_of(node.span.source)):
        return _call_builtin(BUILTINS[word], node, scope)
    if routine and routine.role != "action":
        _check_count(node, word, [each.name for each in routine.parameters], len(arguments))
        checks = [
            partial(expect, each, scope, want.type) for each, want in zip(arguments, routine.parameters, strict=True)
        ]
        return call_routine(routine, scope.each(*checks), node, scope)
    if word in context.components.records:
        return _make_record(context.components.records[word], node, scope)
    if word in BUILTINS:
        return _call_builtin(BUILTINS[word], node, scope)
    if word in context.undeclared_routines:
        raise too_early(node.span)
    if routine or word in context.rows:
        hint_text = f"Offer it with `me takes {word}`, or move its steps to a procedure." if routine else ""
        raise Mistake("type", f"`{word}` cannot be called.", node[0].span, hint_text)
    with context.report.attempt():
        advice = _FOREIGN_FUNCTIONS.get(word) or in_the_standard_library(word)
        known = [] if advice else [*context.ruleset.routines, *BUILTINS, *context.components.records]
        raise context.terms.unknown(word, node[0].span, known, f"There is no value or procedure `{word}`.", advice)
    scope.each(*(partial(scope.check, each) for each in arguments if each.kind != "NAME"))
    raise AlreadyReported


def too_early(span: Span) -> Mistake:
    hint = "It can be a constant, a setting, or an attribute declared above. Work out others in `Setup`."
    return Mistake("type", "A default must be known before the game starts.", span, hint)


def call_routine(routine: Routine, arguments: list[Expression], node: Node, scope: Scope) -> Expression:
    _check_count(node, routine.name, [each.name for each in routine.parameters], len(arguments))
    if routine.role != "value":
        scope.require_effects(node.span, f"The {routine.role} `{routine.name}`")
        if node is not scope.call_site:
            message = f"The {routine.role} `{routine.name}` cannot be part of a larger expression."
            raise Mistake("effect", message, node.span, f"Give it a line of its own: `let result = {node.text}`.")
    arguments = [convert(each, want.type, scope) for each, want in zip(arguments, routine.parameters, strict=True)]
    return Call(node.span, scope.context.result_of(routine, node), routine, arguments)


def _check_count(node: Node, name: str, parameters: Sequence[str], given: int) -> None:
    if given != len(parameters):
        message = f"`{name}` takes {counted(len(parameters), 'thing')}, but is given {given}."
        written = f"{name}({', '.join(parameters)})" if parameters else name
        raise Mistake("type", message, node.span, f"Write `{written}`.")


def _make_record(record: Record, node: Node, scope: Scope) -> Expression:
    """Members at the end that have a default may be left out."""
    members, arguments = list(record.members.values()), node.rest(1)
    left_out = members[len(arguments) :]
    if len(arguments) > len(members) or not all(each.values for each in left_out):
        _check_count(node, record.name, list(record.members), len(arguments))
    given = scope.each(
        *(partial(expect, each, scope, want.type) for each, want in zip(arguments, members, strict=False))
    )
    defaults = [Constant(node.span, each.type, each.values[0]) for each in left_out]
    return Operation(node.span, Type("record", record), ops.LIST, [*given, *defaults])


def _call_builtin(builtin: Operator, node: Node, scope: Scope) -> Expression:
    arguments = node.rest(1)
    if builtin.has(ops.CHANCE):
        scope.require_effects(node.span, f"`{builtin.name}`")
    if builtin in ops.OF_SEVERAL and len(arguments) > 1:
        values = [present(each) for each in scope.each(*(partial(scope.check, each) for each in arguments))]
        values = [convert(each, ordered(values[0]).type, scope) for each in values]
        return operation(ops.OF_SEVERAL[builtin], values[0].type, *values, span=node.span)
    _check_count(node, builtin.name, [name for name, _ in builtin.parameters], len(arguments))
    # Its parts are worked out more than once.
    scope = scope.without_effects("`how_near`") if builtin is ops.HOW_NEAR else scope
    given = scope.each(*(partial(scope.check, each) for each in arguments))
    item = NOTHING
    for index, (_, written) in enumerate(builtin.parameters):
        if "T" in written.split():
            given[index], found = _bind_item(given[index], written)
            item = join(item, found) or item
    operands = [
        convert(each, _read(written, item, scope), scope)
        for each, (_, written) in zip(given, builtin.parameters, strict=True)
    ]
    if builtin is ops.COULD_BE:
        convert(operands[0], scope.context.kinds["Piece"].type, scope)
    if builtin in ops.OF_SEVERAL:
        ordered(Expression(arguments[0].span, item))
    result = _read(builtin.result, item, scope)
    if builtin.has(ops.OF_THE_BOARD):
        if sort := scope.context.sort_of(operands[0].type):
            result = _read(builtin.result.replace("Zone", sort.name), item, scope)
        return BoardQuery(node.span, result, builtin, operands)
    return Operation(node.span, result, builtin, operands)


def _bind_item(value: Expression, written: str) -> tuple[Expression, Type]:
    """What T stands for, going by one argument."""
    value = present(value)
    if written == "pile of T":
        if value.type.form != "pile":
            raise Mistake("type", f"{value.quoted} is {value.type.described}, but I need a pile here.", value.span)
        return value, value.type.kind.type
    if written != "T":
        value = as_list(value)
    item = value.type
    if written == "counts of T":
        return value, countable(item.item, value.span)
    for _ in range(written.count("list of")):
        item = item.item if item.is_collection else item
    return value, item


def _read(written: str, item: Type, scope: Scope) -> Type:
    head, _, rest = written.replace(" of ", " ").partition(" ")
    if rest:
        inner = _read(rest, item, scope)
        if head in ("pile", "type"):
            return Type("pile" if head == "pile" else "row", inner.kind)
        return {"list": list_of, "counts": counts_of, "optional": optional}[head](inner)
    return {"T": item, "number": NUMBER, "flag": FLAG, "text": TEXT}.get(head) or scope.context.kinds[head].type


def ordered(value: Expression) -> Expression:
    """The value, if values of its type can be put in order."""
    value = present(value)
    type = value.type
    while type.is_collection:
        type = type.item
    if type.form in ("number", "flag", "nothing") or (type.form == "thing" and type.kind.is_enum):
        return value
    hint = how_to_total(value) or "Only numbers, enum members and lists of them have an order."
    message = f"{value.quoted} is {value.type.described}, which is neither higher nor lower than another."
    raise Mistake("type", message, value.span, hint)
