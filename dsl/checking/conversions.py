"""Lets a value stand where another type is wanted: a pile as its pieces, a row as its copies."""

from __future__ import annotations

from .. import operators as ops
from ..diagnostics import AlreadyReported, Mistake
from ..model.code import Call, Constant, Everything, Expression, IsKind, Lambda, Local, Operation, Query, Read
from ..model.types import FLAG, NUMBER, Kind, Type, fits, list_of
from ..sources import Span
from ..syntax.tree import Node
from ..wording import with_article
from .narrowing import narrowed
from .scope import Scope


def expect(node: Node, scope: Scope, want: Type) -> Expression:
    return convert(scope.check(node, want), want, scope)


def expect_maybe(node: Node | None, scope: Scope, want: Type) -> Expression | None:
    return node and expect(node, scope, want)


def operation(operator: ops.Operator, type: Type, *operands: Expression, span: Span | None = None) -> Operation:
    return Operation(span or operands[0].span, type, operator, list(operands))


def read(local: Local, span: Span) -> Read:
    return Read(span, local.type, local)


def number(value: int, span: Span) -> Constant:
    return Constant(span, NUMBER, value)


def present(value: Expression) -> Expression:
    """The value itself, with a check in play that it is not none."""
    return operation(ops.PRESENT, value.type.item, value) if value.type.form == "optional" else value


def as_row(value: Expression) -> Expression | None:
    """A name from a table as its row, whether the row has one copy or many."""
    if value.type.present.form == "row":
        return present(value)
    if isinstance(value, Constant) and value.type.is_thing("Piece"):
        return Constant(value.span, Type("row", value.type.kind), value.value)
    return None


def as_list(value: Expression) -> Expression:
    value = present(value)
    if value.type.is_collection:
        return value
    if value.type.form == "pile":
        return operation(ops.CONTENTS, list_of(value.type.kind.type), value)
    if value.type.form == "map":
        return operation(ops.KEYS, list_of(value.type.parts[0]), value)
    if row := as_row(value):
        return Everything(value.span, list_of(row.type.kind.type), row.type.kind, row)
    hint = f"For the pieces there, write `Piece in {value.span.text}`." if value.type.is_thing("Zone") else ""
    message = f"{value.quoted} is {value.type.described}, but I need several things here."
    raise Mistake("type", message, value.span, hint or "A list of one is written in square brackets.")


def types_of(kind: Kind, span: Span) -> Constant:
    return Constant(span, list_of(Type("row", kind)), tuple(row.id for row in kind.all_rows))


def rows_of(pieces: Expression) -> Expression:
    item = Local("it", pieces.type.item, pieces.span)
    row = operation(ops.ROW_OF, Type("row", item.type.kind), read(item, pieces.span))
    return Query(pieces.span, list_of(row.type), ops.EACH, pieces, Lambda(pieces.span, item, row))


def holds_ability(subject: Expression, named: Constant, scope: Scope) -> Expression:
    ability = scope.context.ruleset.abilities.get(named.value)
    if ability is None:
        raise AlreadyReported
    kind = ability.owner.type.kind
    if subject.type.form != "thing" or not kind.overlaps(subject.type.kind):
        message = f"{ability.name} is an ability of {with_article(kind.name)}, not of {subject.type.described}."
        raise Mistake("type", message, named.span)
    times = Call(named.span, NUMBER, ability.holding, [subject])
    held = operation(ops.MORE, FLAG, times, number(0, named.span))
    return (
        held
        if fits(subject.type, kind.type)
        else operation(ops.AND, FLAG, IsKind(named.span, FLAG, subject, kind), held)
    )


def convert(value: Expression, want: Type, scope: Scope) -> Expression:
    have = value.type
    if fits(have, want):
        return value
    if have.form == "optional" and want.form != "optional" and (want != FLAG or have.item == FLAG):
        return convert(present(value), want, scope)
    if want.form == "optional" and have.form != "optional":
        return convert(value, want.item, scope)
    if want == FLAG and isinstance(value, Constant) and have.is_thing("Ability") and scope.subjects:
        return holds_ability(read(scope.subjects[-1], value.span), value, scope)
    follows_has = want == FLAG and value.span.source.text.endswith("has ", 0, value.span.start)
    if follows_has and have.present.is_thing("Ability"):
        hint = f"Look for it in a list, as in `{value.span.text} is in hero.abilities`."
        raise Mistake("type", f"`has` takes an ability's own name, and {value.quoted} is worked out.", value.span, hint)
    if want.form == "row" and (row := as_row(value)) and fits(row.type, want):
        return row
    if want.is_collection and (have.is_collection or have.form in ("pile", "map") or as_row(value)):
        items = as_list(value)
        if fits(items.type.item, want.item):
            return operation(ops.IN_FORM[want.form], want, items) if want.form in ops.IN_FORM else items
    if want.form == "counts" and have.form in ("thing", "row") and fits(have, want.item):
        return operation(ops.LIST, want, value)
    if (narrower := narrowed(value, scope)) and fits(narrower.type, want):
        return narrower
    message = f"{value.quoted} is {have.described}, but I need {want.described} here."
    raise Mistake("type", message, value.span, _advice(value, want), *copies_of(value, scope))


def copies_of(value: Expression, scope: Scope) -> list[tuple[str, Span]]:
    """For a row or kind that is named as if it were one piece: where it gets its copies."""
    rows = scope.context.rows.get(value.span.text, []) if isinstance(value, Constant | Everything) else []
    return [(f"there are {row.copies} of it", row.span) for row in rows if row.copies != 1]


def how_to_total(value: Expression) -> str:
    """For several things that stand where one number is wanted."""
    have, text = value.type.present, value.span.text
    if have.is_collection and have.item == NUMBER:
        return f"To add them up, write `sum({text})`. To count them, write `count({text})`."
    return f"To count them, write `count({text})`." if have.is_collection or have.form in ("pile", "row") else ""


def _advice(value: Expression, want: Type) -> str:
    have, text = value.type.present, value.span.text
    if want == FLAG:
        if have.is_collection or have.form in ("pile", "row"):
            return f"To ask whether there are any, write `any {text}`."
        return f"Compare it with something, as in `{text} {'> 0' if have == NUMBER else 'is not none'}`."
    if want == NUMBER and (hint := how_to_total(value)):
        return hint
    if want.form == "thing" and have.form == "row":
        return f"There are several of these. Say which one, as in `first({text} in some_place)`."
    if want.form == "row" and have.form == "thing":
        return f"For its row of the table, write `{text}.type`."
    if have.is_collection and fits(have.item, want):
        return f"Take one of them, as in `first({text})`."
    if have.form == want.form == "thing" and want.kind.overlaps(have.kind):
        return f"If it is one, write `{text} as {want}`."
    if want.is_collection and fits(have, want.item):
        return f"A list of one is written `[{text}]`."
    return ""
