"""A number lies far outside the rest of its column.

It is usually a doubled or a stray digit. Among costs of 1 to 6, this is reported:

    Manor: {cost: 55, points: 4}

So is a mission's or a variant's setting that is about ten times the game's own, or a tenth of it.
99, 999 and a large `limit` or `room` are taken to mean "no limit", and are left alone.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.types import NUMBER, Field, Kind, Row
from ...dsl.sources import Span
from ..evidence.reading import LIMIT_WORDS, vocabulary, words_in
from ..evidence.subject import Subject
from ..evidence.tables import Cell, columns, given_values, inner_columns
from ..registry import Vote, check

# How many times the next largest it must be. A boss may well be large, but then it is large in other ways too.
_FAR, _VERY_FAR, _FEWEST = 4, 8, 4
# The commonest coin or card may well outnumber the next several times.
_MANY_TIMES = 10
# Where there are only a few to go by.
_BEYOND_DOUBT = 40
_PRICES = vocabulary("prices")


@check("outlier", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for kind in (each for each in subject.components.kinds.values() if each.is_piece and len(each.rows) > _FEWEST):
        *others, odd = sorted(kind.rows, key=lambda each: each.copies)
        message = f"`{odd.name}` has {odd.copies} copies, and no other {kind.name} over {others[-1].copies}."
        is_far = odd.copies > _MANY_TIMES * others[-1].copies > _MANY_TIMES
        yield _vote(odd.copies_at or odd.span, message, is_far)
    yield from (*_in_lists(subject), *_in_inner_columns(subject), *_of_settings(subject))
    for kind, field, cells in columns(subject):
        yield from (*_among_counts(subject, field, cells), *_among_defaults(kind, field, cells))
        numbers = (
            sorted((each for each in cells if each.value), key=lambda each: abs(each.value))
            if field.type.present is NUMBER
            else []
        )
        if len(numbers) < _FEWEST - 1 or len(kind.rows) < _FEWEST:
            few = [(each.value, each.span) for each in numbers]
            yield from _far_out(f"`{field.name}`", field.name, few, _BEYOND_DOUBT) if few[1:] else ()
            continue
        yield from _too_small(field, numbers)
        yield from _negative_price(field, numbers)
        *others, odd = numbers
        # One slip would hide another.
        is_doubled = _is_doubled(others[-1].value) and len(others) > _FEWEST + 1
        slips = [odd, others.pop()] if is_doubled and others[-1].value > _FAR * abs(others[-2].value) else [odd]
        is_a_boss = _leads_elsewhere(kind, field, odd.row)
        if re.search(r"(?i)\bboss\b", odd.row.span.source.line_text(odd.row.span.line)):
            continue
        # A boss is no measure of the rank and file.
        others = [each for each in others if is_a_boss or not _leads_elsewhere(kind, field, each.row)] or others
        digits = str(abs(odd.value))
        is_a_slip = (digits[-1] == "0" or digits[0] == digits[1:2]) and not is_a_boss
        far = _FAR if is_a_slip and len(numbers) > _FEWEST else _VERY_FAR
        far -= digits[0] == digits[1:2] and far == _FAR and len(numbers) > 2 * _FEWEST
        is_far = (
            abs(odd.value) > far * abs(others[-1].value)
            and abs(odd.value) > 10
            # Where the others are all alike, one may well be special.
            and (is_a_slip or others[0].value != others[-1].value or odd.value > 99)
            and set(digits) != {"9"}
            and LIMIT_WORDS.isdisjoint(words_in(field.name))
        )
        low, high = min(rest := [each.value or 0 for each in cells if each not in slips]), max(rest)
        message = f"`{odd.row.name}` has {field.name} {odd.value}, and the others {low}{f' to {high}' * (high > low)}."
        message += "".join(f" `{each.row.name}` is as far out." for each in slips[1:])
        yield _vote(odd.span, message, is_far)


def _vote(span: Span, message: str, is_far: bool) -> Vote:
    return Vote(span, Diagnostic("outlier", message, span, "Is there a digit too many?") if is_far else None)


def _among_defaults(kind: Kind, field: Field, cells: list[Cell]) -> Iterator[Vote]:
    """Too few rows give a number to compare, but the others have one all the same."""
    if field.type is NUMBER and len(cells) < _FEWEST <= len(kind.rows):
        odd = max(cells, key=lambda each: each.value)
        most = max(field.values[row.id] for row in kind.rows if row is not odd.row)
        if most > 0 and _is_doubled(odd.value):
            message = f"`{odd.row.name}` has {field.name} {odd.value}, and no other over {most}."
            yield _vote(odd.span, message, odd.value > _VERY_FAR * most)


def _of_settings(subject: Subject) -> Iterator[Vote]:
    """What a mission or a variant gives is near the game's own number, but for one digit."""
    for name, given in subject.ruleset.data.settings.items():
        setting = subject.ruleset.written.definitions.get(("state", name))
        usual = setting.node.text.rpartition("= ")[2] if setting else ""
        if not (usual.isdecimal() and given.text.isdecimal() and subject.is_own(given.span)):
            continue
        value, default = int(given.text), int(usual)
        is_long = (value % 10 == 0 or _is_doubled(value)) and 2 < default < 2 * (value // 10) <= 4 * default
        is_short = 0 < _VERY_FAR * value <= default < 100 * value and default >= 10
        # A 1 that is no digit of the usual number is simply the least that there can be.
        is_short &= value > 1 or "1" in usual
        # To say the number in a comment is to mean it.
        is_meant = len(re.findall(rf"\b{value}\b", given.span.source.line_text(given.span.line))) > 1
        if (is_long or is_short) and not is_meant and value not in (100, 1000):
            hint = "Is there a digit too many?" if is_long else "Is a digit missing?"
            message = f"`{name}` is {value} here, and {default} in the game."
            yield Vote(given.span, Diagnostic("outlier", message, given.span, hint))


def _in_lists(subject: Subject) -> Iterator[Vote]:
    """A table of numbers may rise steeply, but not in its middle alone."""
    components = subject.components
    for field in (each for each in components.fields if each.role == "printed" and each.type.parts):
        for id, value in field.values.items() if field.type.form == "counts" or field.type.item is NUMBER else ():
            span = components.value_at.get((field, id), None if field.owner else field.span)
            numbers = _numbers_in(field, value) if span else []
            if span and len(numbers) > _FEWEST:
                *_, second, most = sorted(numbers)
                is_inside = most in numbers[1:-1] or field.type.form == "counts"
                is_far = most > max(10, _FAR * second) and is_inside and _is_doubled(most)
                yield _vote(span, f"`{field.name}` has {most}, and nothing else over {second}.", is_far)


def _numbers_in(field: Field, value: Any) -> list[int]:
    match field.type.form:
        case "counts":
            return [*Counter[int](value).values()]
        case "list":
            return [*value]
        case _:
            return []


def _in_inner_columns(subject: Subject) -> Iterator[Vote]:
    for (field, type), data in inner_columns(subject).items():
        numbers = [(int(each.text), each.span) for each in data if type is NUMBER and each.text.isdecimal()]
        yield from _far_out(f"`{field.name}`", field.name, numbers) if len(numbers) > _FEWEST else ()
    amounts = [
        (int(each.value.text), each.value.span)
        for field, datum in given_values(subject)
        if field.type.form == "counts" and not field.owner and not _PRICES.isdisjoint(words_in(field.name))
        for each in datum.entries.values()
        if each.value.text.isdecimal()
    ]
    yield from _far_out("part of a price", "", amounts) if len(amounts) > _FEWEST else ()


def _far_out(column: str, name: str, numbers: list[tuple[int, Span]], times: int = 0) -> Iterator[Vote]:
    *_, (second, _), (most, span) = sorted(numbers, key=lambda each: each[0])
    times = times or (_FAR - (len(numbers) > 2 * _FEWEST) if _is_doubled(most) else _VERY_FAR)
    is_far = most > max(10, times * second) and set(str(most)) != {"9"} and LIMIT_WORDS.isdisjoint(words_in(name))
    message = f"This is {most}, and no other {column} is over {second}."
    yield _vote(span, message, is_far)


def _is_doubled(number: int) -> bool:
    return bool(re.fullmatch(r"([1-8])\1", str(number)))


def _negative_price(field: Field, numbers: list[Cell]) -> Iterator[Vote]:
    below = [each for each in numbers if each.value < 0]
    if field.name in _PRICES and len(below) == 1 and len(numbers) > _FEWEST:
        message = f"`{below[0].row.name}` has {field.name} {below[0].value}, and no other is below 0."
        yield Vote((below[0].span, "sign"), Diagnostic("outlier", message, below[0].span, "Is the minus sign meant?"))


def _among_counts(subject: Subject, field: Field, cells: list[Cell]) -> Iterator[Vote]:
    entries = [
        (times, item, cell)
        for cell in cells
        if field.type.form == "counts"
        for item, times in Counter[int](cell.value).items()
    ]
    if len(entries) > _FEWEST:
        *_, (next_most, _, _), (most, item, cell) = sorted(entries, key=lambda each: each[0])
        name = subject.components.rows[item].name
        message = f"`{cell.row.name}` has {most} {name}, and no other row over {next_most} of anything."
        is_far = most > max(10, (_FAR + 1) * next_most)
        yield _vote(cell.span, message, is_far)


def _leads_elsewhere(kind: Kind, odd: Field, row: Row) -> bool:
    numbers = (each for each in kind.all_members.values() if each.type.present is NUMBER and each is not odd)
    return any(
        all((field.values[row.id] or 0) > (field.values[other.id] or 0) for other in kind.rows if other is not row)
        for field in numbers
    )


def _too_small(field: Field, numbers: list[Cell]) -> Iterator[Vote]:
    odd, low, high = numbers[0], numbers[1].value, numbers[-1].value
    is_short = any(low <= odd.value * times <= high for times in (10, 100))
    if len(numbers) > _FEWEST + 1 and 0 < _FAR * odd.value < low and low >= 10 and is_short:
        message = f"`{odd.row.name}` has {field.name} {odd.value}, and the others {low} to {high}."
        yield Vote(odd.span, Diagnostic("outlier", message, odd.span, "Is a digit missing?"))
