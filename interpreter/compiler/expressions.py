"""Expressions, each as Python text that is safe to put inside another."""

from __future__ import annotations

import re
from collections.abc import Callable

from ...dsl import operators as ops
from ...dsl.limits import COLLECTION_SIZE, LARGEST_NUMBER
from ...dsl.model.code import Call, Constant, Expression, IsKind, Member, Operation, Read, is_chance
from .estimates import caching, has_effects, inlined, longest, unchecked_magnitude
from .folds import FOLDS, fold
from .inlining import inside
from .judgements import judged
from .loops import gathered, is_streamed, sized
from .pycode import Item, kind_test
from .routines import callee_of
from .state_machines import packed
from .unit import EXPRESSIONS, Function

# An operand that a template names twice is first put in a temporary.
_TEMPLATES = {
    **{sign: f"({{0}} {sign} {{1}})" for sign in ("<", "<=", ">", ">=", "==", "!=")},
    "not": "(not {0})",
    "exists": "({0} is not None)",
    "missing": "({0} is None)",
    "divide": "({0} // {1} if {1} else by_zero())",
    "modulo": "({0} % {1} if {1} else by_zero())",
    "any": "(not not {0})",
    "range": "numbers(S, {0}, {1})",
    "contains": "({1} in {0})",
    "occurrences": "{0}.count({1})",
    "one_or_none": "(() if {0} is None else ({0},))",
    "concatenate": "({0} + {1})",
    "without": "without({0}, {1})",
    "to_set": "tuple(sorted(set({0})))",
    "to_map": "to_map({0})",
    "with_entry": "to_map((*{0}, ({1}, {2})))",
    "keys": "tuple(dict({0}))",
    "lookup": "lookup({0}, {1})",
    "index": "({0}[{1} - 1] if 0 < {1} <= len({0}) else None)",
    "part": "{0}[{1}]",
    "zones": "zones_of(s, {0})",
    "fetch": "fetch(s, {0}, {1}, {2})",
    "draw": "draw(S, {0}, {1}, {2}, {3})",
    **{each.name: each.python.replace("!h", "") for each in ops.BUILTINS.values()},
    "sum": "checked(sum({0}))",
}
_CALLS = re.compile(r"(?<!\blen)(?<!\.isdisjoint)(?<!\.get)(?<!\.count)(?<=\w)\(")
_GROWING = ("concatenate", "with_entry", "flatten")
_CONSTANT_TIME = ("any", "count", "first", "last", "index", "part")
# Each is written `(... if it is there else None)`.
_NONE_IF_ABSENT = ("first", "last", "index", "min", "max", "cast")
_SIGNS = {"add": "+", "subtract": "-", "multiply": "*"}


def operands(function: Function, expressions: list[Expression]) -> list[str]:
    """In order: if one of them draws or rolls, those before it are worked out first."""
    if len(expressions) > 1 and has_effects(expressions):
        return [function.hold(function.value(each)) for each in expressions]
    return [function.value(each) for each in expressions]


def _constant(function: Function, constant: Constant) -> str:
    value = constant.value
    if value is None or isinstance(value, int):
        return repr(value) if value is None or value >= 0 else f"({value:d})"
    return function.unit.shared(("constant", repr(value)), lambda: value)


def slot(function: Function, member: Member) -> str:
    base = function.layout.fields[member.field]
    if isinstance(member.subject, Constant):
        return f"s[{base + member.subject.value}]"
    return f"s[{base} + {function.value(member.subject)}]" if member.subject else f"s[{base}]"


def _member(function: Function, member: Member) -> str:
    field, subject = member.field, member.subject
    if field.role == "tracked":
        return slot(function, member)
    if subject is None or isinstance(subject, Constant):
        return _constant(function, Constant(member.span, member.type, field.values[subject.value if subject else 0]))
    assert field.owner is not None
    ids, owner = range(field.owner.ids.stop), function.value(subject)
    if owner.isdigit() and int(owner) in field.values:
        return _constant(function, Constant(member.span, member.type, field.values[int(owner)]))
    text = f"{function.unit.shared(field, lambda: [field.values.get(each) for each in ids])}[{owner}]"
    if function.scan and owner in function.scan.settled:
        with function.into(function.scan.preparation):
            return function.hold(text)
    return text


def _call(function: Function, call: Call) -> str:
    if caching(function.unit, call.routine) == "by its fields":
        return judged(function, call)
    arguments = operands(function, call.arguments)
    if body := inlined(function.unit, call.routine):
        with inside(function, call, [function.simple(each) for each in arguments]):
            text = function.value(body)
            # Whatever can go wrong in it must be traced to the value's own line.
            return function.hold(text) if _CALLS.search(text) else text
    callee = callee_of(function.unit, call.routine)
    kept = caching(function.unit, call.routine)
    # Inside a value whose result is kept anyway, a list seldom comes twice.
    is_inner = function.is_kept and any(each.type.is_collection for each in call.arguments)
    is_fresh = function.last_parameter is not None and function.names.get(function.last_parameter) in arguments
    if kept == "never" or is_inner or (is_fresh and kept == "while looking"):
        return function.call(callee, arguments)
    arguments = [function.simple(each) for each in arguments]
    key, result = (
        function.simple(packed([callee.name[1:], *arguments]) if arguments else callee.name[1:]),
        function.fresh(),
    )
    if kept == "while looking":
        memo, found = "S.memo", f"S.memo.get({key}, UNKNOWN) if S.memo else UNKNOWN"
    else:
        memo = function.unit.shared(("results", callee), dict[object, object])
        found = f"{memo}.get({key}, UNKNOWN)"
    function.line(
        f"if ({result} := {found}) is UNKNOWN: {result} = remember({memo}, {key}, {function.call(callee, arguments)})"
    )
    return result


def _is_kind(function: Function, test: IsKind) -> str:
    return kind_test(function.atom(test.subject), test.kind.ids, test.subject.type.form == "optional")


def _branch(function: Function, expression: Expression, is_marked: bool = False) -> tuple[list[Item], str]:
    """An expression that may not be reached, with the statements that it needs kept aside."""
    with function.into([]) as items:
        if is_marked:
            function.mark(expression.span, "branch")
        return items, function.value(expression)


def _settle(function: Function, result: str, branch: tuple[list[Item], str]) -> None:
    function.items += branch[0]
    function.line(f"{result} = {branch[1]}")


def _short_circuit(function: Function, operation: Operation) -> str:
    left, operator = function.value(operation.operands[0]), operation.operator.name
    left = function.simple(left) if operator == "otherwise" else left
    right = _branch(function, operation.operands[1])
    if not right[0]:
        return (
            f"({right[1]} if {left} is None else {left})"
            if operator == "otherwise"
            else f"({left} {operator} {right[1]})"
        )
    result = function.hold(left)
    with function.if_({"and": result, "or": f"not {result}", "otherwise": f"{result} is None"}[operator]):
        _settle(function, result, right)
    return result


def _conditional(function: Function, operation: Operation) -> str:
    condition = function.value(operation.operands[0])
    written = operation.span.text.startswith("if")
    then, otherwise = (_branch(function, each, written) for each in operation.operands[1:])
    if not then[0] and not otherwise[0]:
        return f"({then[1]} if {condition} else {otherwise[1]})"
    result = function.fresh()
    with function.if_(condition):
        _settle(function, result, then)
    with function.else_():
        _settle(function, result, otherwise)
    return result


def _arithmetic(function: Function, operation: Operation) -> str:
    left, right = operands(function, operation.operands)
    if right == "0" and operation.operator.name != "multiply":
        return left
    text = f"{left} {_SIGNS[operation.operator.name]} {right}"
    if unchecked_magnitude(function.unit, operation) <= LARGEST_NUMBER:
        return f"({text})"
    result = function.fresh()
    return f"({result} if -{LARGEST_NUMBER} <= ({result} := {text}) <= {LARGEST_NUMBER} else overflow())"


def _present(function: Function, operation: Operation) -> str:
    text, result = function.value(operation.operands[0]), function.fresh()
    complaint = f"missing({function.unit.constant(operation.quoted)})"
    inner = operation.operands[0]
    source = inner.operands[0].type if isinstance(inner, Operation) and inner.operator.name in _NONE_IF_ABSENT else None
    if source and text.endswith(" else None)") and not (source.is_collection and source.item.form == "optional"):
        return f"{text.removesuffix('None)')}{complaint})"
    if text.isidentifier():
        return f"({text} if {text} is not None else {complaint})"
    return f"({result} if ({result} := {text}) is not None else {complaint})"


def _contents(function: Function, operation: Operation) -> str:
    if operation.operands[0].type.form != "optional":
        return f"s[{function.value(operation.operands[0])}]"
    place = function.atom(operation.operands[0])
    return f"s[{function.layout.nowhere} if {place} is None else {place}]"


def _row_of(function: Function, operation: Operation) -> str:
    rows = function.unit.shared("rows", lambda: [row.id for row in function.layout.components.rows])
    if operation.operands[0].type.form != "optional":
        return f"{rows}[{function.value(operation.operands[0])}]"
    piece = function.atom(operation.operands[0])
    return f"(None if {piece} is None else {rows}[{piece}])"


def _zone(function: Function, operation: Operation) -> str:
    place, zone = function.hold(_place(function, operation)), function.fresh()
    known = function.unit.shared("zones of places", function.unit.pieces.fixed_zones)
    return f"({zone} if ({zone} := {known}[{place}]) != -1 else zone_of(s, {place}))"


def _holder(function: Function, operation: Operation) -> str:
    owners = function.unit.shared("owners of piles", lambda: function.unit.pieces.pile_owners)
    return f"{owners}.get({_place(function, operation)})"


def _place(function: Function, operation: Operation) -> str:
    return f"s[{function.layout.place} + {function.value(operation.operands[0])}]"


def _cast(function: Function, operation: Operation) -> str:
    subject = function.atom(operation.operands[0])
    return f"({subject} if {kind_test(subject, operation.type.item.kind.ids, True)} else None)"


def _granted(function: Function, operation: Operation) -> str:
    ability, grants = function.value(operation.operands[0]), f"s[{function.layout.grants}]"
    granted = [each.ability for each in function.layout.granting]
    if all(isinstance(each, Constant) and str(each.value) != ability for each in granted):
        return "0"
    return f"(times_granted(S, {grants}, {ability}, {function.value(operation.operands[1])}) if {grants} else 0)"


def _with_grantees(function: Function, operation: Operation) -> str:
    natural, ability = operands(function, operation.operands)
    grants, kind = f"s[{function.layout.grants}]", function.unit.constant(operation.type.item.kind.ids)
    return f"(with_grantees({natural}, {grants}, {ability}, {kind}) if {grants} else {natural})"


def _list(function: Function, operation: Operation) -> str:
    text = packed(operands(function, operation.operands))
    nested = [each.type.present for each in operation.operands if each.type.present.inner]
    # A bundle around one flat list is hardly larger than that list, which has been checked.
    is_small = not nested or (len(nested) == 1 and nested[0].is_collection and not nested[0].item.present.inner)
    return text if is_small else sized(text, operation.type)


def _random(function: Function, operation: Operation) -> str:
    faces = function.atom(operation.operands[0])
    return function.hold(f"random(S, {faces}, labeller(s, {faces}, {function.unit.constant(operation.type)}))")


def _extreme(function: Function, operation: Operation) -> str:
    return f"{operation.operator.name[:3]}({', '.join(operands(function, operation.operands))})"


_SPECIAL: dict[str, Callable[[Function, Operation], str]] = {
    **dict.fromkeys(("and", "or", "otherwise"), _short_circuit),
    **dict.fromkeys(_SIGNS, _arithmetic),
    **dict.fromkeys(("min_of", "max_of"), _extreme),
    "if": _conditional,
    "present": _present,
    "contents": _contents,
    "contents_of_all": gathered,
    "row_of": _row_of,
    "place": _place,
    "zone": _zone,
    "holder": _holder,
    "cast": _cast,
    "granted": _granted,
    "with_grantees": _with_grantees,
    "list": _list,
    "random": _random,
}


def _operation(function: Function, operation: Operation) -> str:
    operator = operation.operator.name
    if operator in _SPECIAL:
        return _SPECIAL[operator](function, operation)
    if operator == "unique" and is_streamed(function, operation.operands[0]):
        return gathered(function, operation.operands[0], once_each=True)
    if operator in FOLDS and is_streamed(function, operation.operands[0]):
        return fold(function, operation)
    texts = operands(function, operation.operands)
    template = _TEMPLATES[operator]
    for position, operand in enumerate(operation.operands):
        if template.count(f"{{{position}}}") > 1:
            texts[position] = function.simple(texts[position])
        if operator not in _CONSTANT_TIME and operand.type.form in ("list", "set", "map"):
            texts[position] = _charged(function, operand, texts[position])
    text = template.format(*texts)
    if is_chance(operation):
        function.weigh(50)
        is_unseen = operator == "draw" and not function.unit.checks_may_see_a_draw(operation.operands[0].type.kind)
        is_between_piles = is_unseen and operation.operands[2].type.form == "pile"
        if operator != "roll" and not is_between_piles:
            function.touch()
        return function.hold(text)
    if operator == "concatenate" and not operation.type.item.present.inner:
        if _is_short(function, operation):
            return text
        # Its operands have been charged for, so only its size is left to check.
        result = function.fresh()
        return f"({result} if len({result} := {text}) <= {COLLECTION_SIZE} else too_many())"
    return sized(text, operation.type) if operator in _GROWING else text


def _is_short(function: Function, items: Expression) -> bool:
    most = longest(function.unit, items)
    return most is not None and most <= 256


def _charged(function: Function, items: Expression, text: str) -> str:
    """Counts the steps that going through a collection takes."""
    if _is_short(function, items):
        function.weigh(10)
        return text
    text = function.simple(text)
    function.line(f"S.steps -= len({text})")
    return text


EXPRESSIONS.update(
    {
        Constant: _constant,
        Read: lambda function, read: function.names[read.local],
        Member: _member,
        Call: _call,
        IsKind: _is_kind,
        Operation: _operation,
    }
)
