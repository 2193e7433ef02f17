"""One row breaks a pattern that the rest of its table keeps.

It is usually a copy that was only partly changed. Where the other cards have the rank in their names, this is reported:

    Yellow 9: {suit: yellow, rank: 8}

So is the one row with no copies, with no price, with no number for its ability to work with, or with the same place in
two columns; a row that names itself where the others name another; and a zone or piece that two players or enum
members share while each of the others has its own.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import combinations

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Constant, Member
from ...dsl.model.types import FLAG, NUMBER, Field, Kind
from ..evidence.changes import name_of
from ..evidence.reading import operands_of, vocabulary, words_in
from ..evidence.subject import Subject, once
from ..evidence.tables import Cell, columns
from ..registry import Vote, check

_FEWEST = 4
_TESTS = (*ops.COMPARISONS, ops.EXISTS, ops.MISSING, ops.OTHERWISE, ops.MAX_OF)
_PRICES = vocabulary("prices")


@check("odd-row", "warning", "box")
def find(subject: Subject) -> Iterator[Vote]:
    for kind in (each for each in subject.components.kinds.values() if each.is_piece):
        absent = [row for row in kind.rows if not row.copies]
        for row in kind.rows:
            found = Diagnostic(
                "odd-row", f"There are no copies of `{row.name}`.", row.span, "Give it some, or delete it."
            )
            yield Vote((kind.name, row.name), found if absent == [row] else None)
    yield from (*_twin_cells(subject), *_without_its_flag(subject), *_without_its_number(subject))
    for kind, field, cells in columns(subject):
        yield from _free_row(subject, kind, field, cells)
        cells = [each for each in cells if each.value is not None]
        if field.type.present.form in ("number", "thing"):
            for cell, message in (*_unlike_its_name(subject, field, cells), *_odd_link(subject, kind, field, cells)):
                yield Vote(cell.span, Diagnostic("odd-row", message, cell.span, "Was this row copied from another?"))


def _twin_cells(subject: Subject) -> Iterator[Vote]:
    """One row whose two places are the same, such as a parcel that is addressed to where it starts."""
    places = [each for each in columns(subject) if each[1].type.present.is_thing("Zone") and each[1].name != "home"]
    for (kind, one, firsts), (same, other, seconds) in combinations(places, 2):
        twins = [cell for cell in seconds if kind is same and cell.value == one.values[cell.row.id]]
        if len(twins) == 1 and len(firsts) == len(seconds) >= _FEWEST:
            message = f"`{twins[0].row.name}` has the same {one.name} and {other.name}, and no other row does."
            yield Vote(twins[0].span, Diagnostic("odd-row", message, twins[0].span, "Change one of the two."))


def _without_its_flag(subject: Subject) -> Iterator[Vote]:
    """The one "Rush" card that is no `rush`."""
    for kind, field, cells in (each for each in columns(subject) if each[1].type is FLAG):
        named = [row for row in kind.rows if set(words_in(field.name)) - {"is"} <= set(words_in(row.name))]
        odd = [row for row in named if not field.values[row.id]]
        if len(odd) == 1 and len(named) >= _FEWEST and all(each.row in named for each in cells if each.value):
            message = f"`{odd[0].name}` is not marked `{field.name}`, as the others with that in their names are."
            yield Vote(odd[0].span, Diagnostic("odd-row", message, odd[0].span, "Was this row copied from another?"))


def _without_its_number(subject: Subject) -> Iterator[Vote]:
    """A row has an ability that works with a number of its holder's, and does not give that number."""
    components, outline = subject.components, subject.outline
    for ability in subject.ruleset.abilities.values():
        holders: tuple[int, ...] = ability.holders.value if isinstance(ability.holders, Constant) else ()
        rows = [*dict.fromkeys(components.rows[each] for each in holders)]
        uses = defaultdict[Field, list[Member]](list)
        for use in (each for each in _reads_of(subject)[ability.owner] if each.field.type.present is NUMBER):
            uses[use.field].append(use)
        for field, own in uses.items():
            blank = [row for row in rows if (field, row.id) not in components.value_at and not field.values[row.id]]
            is_tested = any(operands_of(outline.parent.get(each), *_TESTS) for each in own)
            if field.role == "printed" and len(blank) == 1 and not is_tested and (rows[1:] or field.type is not NUMBER):
                message = f"`{blank[0].name}` has `{ability.name}`, but no {field.name} for it to work with."
                related = (("it is read here", own[0].span),)
                yield Vote(blank[0].span, Diagnostic("odd-row", message, blank[0].span, "Give it one.", related))


@once
def _reads_of(subject: Subject) -> defaultdict[Hashable, list[Member]]:
    found = defaultdict[Hashable, list[Member]](list)
    for each in subject.outline.every(Member):
        found[name_of(each.subject)].append(each)
    return found


def _free_row(subject: Subject, kind: Kind, field: Field, cells: list[Cell]) -> Iterator[Vote]:
    """The one row with no price. Rows that start elsewhere, as a starting card does, need none."""
    given = {each.row for each in cells}
    home, given_at = kind.member("home"), subject.components.value_at
    homes = {row: given_at[home, row.id].text for row in kind.rows if home and (home, row.id) in given_at}
    shops = {homes.get(each.row) for each in cells} - {None}
    blank = [row for row in kind.rows if row not in given and homes.get(row) in shops]
    if len(blank) == 1 and len(cells) >= _FEWEST - 1 and field.name in _PRICES and not field.values[blank[0].id]:
        message = f"`{blank[0].name}` has no {field.name}, and all the others do."
        yield Vote(blank[0].span, Diagnostic("odd-row", message, blank[0].span, "If it is free, say so."))


def _shown(subject: Subject, field: Field, value: int) -> str:
    return str(value) if field.type.present is NUMBER else subject.components.rows[value].name


def _unlike_its_name(subject: Subject, field: Field, cells: list[Cell]) -> Iterator[tuple[Cell, str]]:
    is_number = field.type.present is NUMBER
    if (not is_number and field.type.present.is_thing("Zone", "Pile")) or field.name == "home":
        return
    members = {} if is_number else {words_in(each.name): each.id for each in field.type.present.kind.rows}

    def named(cell: Cell) -> set[int]:
        if is_number:
            return set(map(int, re.findall(r"\b\d{1,9}\b", cell.row.name)))
        return {members[word,] for word in words_in(cell.row.name) if (word,) in members}

    telling = [(each, values) for each in cells if (values := named(each))]
    odd = [each for each, values in telling if each.value not in values]
    if 0 < len(odd) <= max(1, len(telling) // 20) and len(telling) >= _FEWEST - (not is_number):
        for cell in odd:
            shown = _shown(subject, field, cell.value)
            yield (
                cell,
                f"`{cell.row.name}` has {field.name} {shown}, while the others have the {field.name} in their names.",
            )


def _odd_link(subject: Subject, kind: Kind, field: Field, cells: list[Cell]) -> Iterator[tuple[Cell, str]]:
    if not field.type.present.is_thing("Zone", "Piece", "Player"):
        return
    selves = [each for each in cells if each.value == each.row.id]
    if len(selves) == 1 < len(cells) and len(cells) < len(kind.rows):
        yield selves[0], f"The {field.name} of `{selves[0].row.name}` is itself."
    homes = subject.components.homes
    there = [each for each in cells if field.name != "home" and homes.get(each.row.id) == each.value]
    if len(there) == 1 and sum(each.row.id in homes for each in cells) >= _FEWEST:
        yield there[0], f"`{there[0].row.name}` starts at its {field.name}, and none of the others does."
    first_with: dict[int, Cell] = {}
    shared = [each for each in cells if first_with.setdefault(each.value, each) is not each]
    is_one_each = (kind.is_enum and not kind.is_phrase) or kind.name == "Player"
    is_one_each |= field.name == "home" and len(cells) > 5 and subject.components.geometry.style == "grid"
    if len(shared) == 1 and is_one_each and len(cells) > 2 and not selves:
        cell, other = shared[0], first_with[shared[0].value]
        yield (
            cell,
            f"`{cell.row.name}` has the same {field.name} as `{other.row.name}`, while the others each have their own.",
        )
