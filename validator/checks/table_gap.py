"""A table has no entry for a level, a die face or a number of players that the rules look up.

The game would stop the first time that it comes up. This is reported, since a die also has a 4:

    let loot = {1: 0, 2: 0, 3: 1, 5: 2, 6: 3}[sum(roll(1))] + 1

It covers maps, lists read by position, and rows found by a number. A lookup that allows for a missing entry, with
`otherwise` or `is none`, is left alone.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Constant, Everything, Expression, Let, Member, Operation, Query, Read
from ...dsl.sources import Span
from ...dsl.wording import listed
from ..evidence.subject import Subject
from ..possible.values import ids_in
from ..registry import check

_MOST_KEYS = 100


class _Table(NamedTuple):
    name: str
    span: Span
    keys: set[Any]


@check("table-gap", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for lookup in _relied_on(subject):
        key, tables = _tables(subject, lookup)
        wanted = _keys(subject, key) if key else set[int]()
        # A table that lacks most keys, or a key that most tables lack, is guarded in some way that is not seen here.
        common = {each for each in wanted if 2 * sum(each in table.keys for table in tables) >= len(tables)}
        for table in tables:
            missing = sorted((common if len(tables) > 1 else wanted) - table.keys)
            if key and missing and (len(tables) > 1 or 2 * len(missing) <= len(wanted)):
                names = [
                    str(each) if key.type.form == "number" else subject.components.rows[each].name for each in missing
                ]
                message = f"{table.name} has no entry for {listed(names, 'or')}."
                hint = "Add it, or say what happens without it, with `otherwise`."
                yield Diagnostic("table-gap", message, table.span, hint, (("it is looked up here", lookup.span),))


def _relied_on(subject: Subject) -> list[Operation]:
    """The operations whose result is used without a test for none, at once or through a `let`."""
    operations = subject.every(Operation)
    lets = {each.local: each.value for each in subject.every(Let)}

    def operands(*operators: ops.Operator) -> dict[Expression, None]:
        firsts = (each.operands[0] for each in operations if each.operator in operators)
        return dict.fromkeys(lets.get(each.local, each) if isinstance(each, Read) else each for each in firsts)

    tested = {" ".join(each.span.text.split()) for each in operands(ops.EXISTS, ops.MISSING, ops.OTHERWISE)}
    used = [each for each in operands(ops.PRESENT) if " ".join(each.span.text.split()) not in tested]
    return [each for each in used if isinstance(each, Operation)]


def _keys(subject: Subject, key: Expression) -> set[int]:
    value = subject.possible.value(key)
    if key.type.form == "thing" and key.type.kind.is_enum:
        return set(ids_in(value.ids))
    is_known = key.type.form == "number" and value.dense and 0 <= value.high - value.low < _MOST_KEYS
    return set(range(int(value.low), int(value.high) + 1)) if is_known else set()


def _tables(subject: Subject, lookup: Operation) -> tuple[Expression | None, list[_Table]]:
    if lookup.operator is ops.FIRST:
        return _rows_by_column(subject, lookup.operands[0])
    if lookup.operator not in (ops.LOOKUP, ops.INDEX):
        return None, []
    table, key = lookup.operands
    while isinstance(table, Operation) and table.operator in (ops.TO_MAP, ops.PRESENT):
        table = table.operands[0]

    def keys(value: Any) -> set[Any]:
        entries: tuple[Any, ...] = value or ()
        return {each[0] for each in entries} if lookup.operator is ops.LOOKUP else set(range(1, len(entries) + 1))

    if isinstance(table, Constant):
        return key, [_Table("This table", table.span, keys(table.value))]
    if not isinstance(table, Member) or table.field.role != "printed":
        return None, []
    field, given = table.field, subject.components.value_at
    if table.subject is None:
        return key, [_Table(f"`{field.name}`", given.get((field, 0), field.span), keys(field.values[0]))]
    rows = [row for row in subject.rows_of(subject.items_of(table.subject)) if field.values.get(row.id)]
    return key, [
        _Table(f"`{field.name}` of {row.name}", given.get((field, row.id), row.span), keys(field.values[row.id]))
        for row in rows
    ]


def _rows_by_column(subject: Subject, rows: Expression) -> tuple[Expression | None, list[_Table]]:
    """For `first(Kind where column is key)`."""
    if not isinstance(rows, Query) or not isinstance(rows.source, Everything) or rows.operator is not ops.WHERE:
        return None, []
    test, kind = rows.test.body, rows.source.kind
    column, key = test.operands if isinstance(test, Operation) and test.operator is ops.EQUAL else (test, test)
    if column is key or not isinstance(column, Member) or column.field.role != "printed":
        return None, []
    where = subject.components.given_at.get(kind) or [kind.span]
    return key, [_Table(f"The table of {kind.name}", where[-1], {column.field.values[each] for each in kind.ids})]
