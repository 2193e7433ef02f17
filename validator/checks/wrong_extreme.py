"""The highest is picked where the name or the comment says the lowest, or the other way round.

These are reported:

    let weakest = first(Monster with highest health)
    rank by highest score, highest penalties

`best` and `winner` are taken to mean the highest, unless the game says somewhere that the lowest is best.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Code, End, Expression, ForEach, Let, Member, Query, Return, Routine, Say, walk
from ...dsl.sources import Source, Span
from ..evidence.changes import name_of
from ..evidence.courses import changes_in_play
from ..evidence.reading import called, deeds_in, operands_of, said, vocabulary, words_in, written
from ..evidence.remarks import comment_above
from ..evidence.subject import Subject
from ..registry import check

_HIGH, _LOW, _BEST = vocabulary("highest"), vocabulary("lowest"), vocabulary("best")
_NEAR, _FAR, _BAD = vocabulary("nearest"), vocabulary("farthest"), vocabulary("bad_to_have")
_TOTALS, _MOST_AND_LEAST = vocabulary("totals"), vocabulary("of_a_count")
_PRICES = vocabulary("prices", "efforts")
# "The most that can be paid" is the least of several bounds.
_LIMITS = vocabulary("lower_bounds", "limits") - vocabulary("extremes")
_HINT = "Is it meant the other way?"


@check("wrong-extreme", "warning")
def find(subject: Subject) -> Iterator[Diagnostic]:
    for pick in (each for each in subject.own(Query) if each.operator in (ops.HIGHEST, ops.LOWEST)):
        is_highest, key = pick.operator is ops.HIGHEST, set(words_in(written(pick.test.body)))
        if written(pick.test.body).startswith("-") or " - " in written(pick.test.body):
            continue
        name, comment = set(words_in(_name_given(subject, pick))), set(words_in(_comment_on(subject, pick)))
        if "distance" in key:
            same, opposite = (_FAR, _NEAR) if is_highest else (_NEAR, _FAR)
            told = name | comment
        elif _BAD.isdisjoint(key):
            same, opposite = (_HIGH, _LOW) if is_highest else (_LOW, _HIGH)
            told = (name or comment) | set(words_in(_said_of(subject, pick))) & _MOST_AND_LEAST
            if not is_highest and _PRICES.isdisjoint(key) and _LOW.isdisjoint(_all_words(pick.span.source)):
                opposite |= _BEST
        else:
            continue
        if (words := told & opposite) and same.isdisjoint(name | comment | told):
            message = f"This picks the {'highest' if is_highest else 'lowest'}, and is spoken of as `{min(words)}`."
            yield Diagnostic("wrong-extreme", message, pick.span, _HINT)
    for pick in subject.own_operations(ops.MIN, ops.MAX):
        line, home = subject.outline.parent.get(_outermost(subject, pick)), subject.outline.home[pick]
        name = line.local.name if isinstance(line, Let) else home.name if home and isinstance(line, Return) else ""
        same, opposite = (_HIGH, _LOW) if pick.operator is ops.MAX else (_LOW, _HIGH)
        if (words := opposite.intersection(words_in(name)) - _LIMITS) and same.isdisjoint(words_in(name)):
            message = f"This gives the {'highest' if same is _HIGH else 'lowest'}, and is spoken of as `{min(words)}`."
            yield Diagnostic("wrong-extreme", message, pick.span, _HINT)
    for first, second in (pair for block in subject.own_blocks for pair in pairwise(block)):
        if isinstance(first, ForEach) and isinstance(second, ForEach) and _is_rewarded_and_fined(first, second):
            message = "The same are picked here as just above, where the amount has the other sign."
            yield Diagnostic("wrong-extreme", message, second.children()[0].span, _HINT)
    for end in subject.own(End):
        if _is_a_part_of_its_tie_break(subject, end):
            message = f"{end.keys[1].body.quoted} counts {end.keys[0].body.quoted} in, and here only breaks ties."
            yield Diagnostic("wrong-extreme", message, end.keys[0].span, "Are the two in the wrong order?")
        for key, is_lowest in zip(end.keys, end.lowest_first, strict=True):
            words = words_in(called(key.body))
            is_told = not _HIGH.isdisjoint(words_in(said(end.reason))) or _is_praised(end.span, words)
            is_bad = (
                not _BAD.isdisjoint(words[-1:])
                or _is_deducted(subject, end, key.body)
                or _is_made_of_penalties(subject, key.body)
            )
            if is_bad and not is_lowest and not is_told:
                message = f"{key.body.quoted} sounds like a bad thing, and here the highest wins."
                yield Diagnostic("wrong-extreme", message, key.span, _HINT)


def _is_rewarded_and_fined(first: ForEach, second: ForEach) -> bool:
    def shape(loop: ForEach) -> tuple[str, bool]:
        text = " ".join(written(each) for each in deeds_in(loop.body))
        plain = re.sub(r"\b(add|subtract|to|from)\b|-?\d+", "", text)
        return plain, bool(re.search(r"\bsubtract\b|-\d", text))

    picked = [each.children()[0] for each in (first, second)]
    (one, is_a_loss), (other, is_too) = shape(first), shape(second)
    return _is_a_pick(picked[0]) and written(picked[0]) == written(picked[1]) and one == other and is_a_loss != is_too


def _is_a_part_of_its_tie_break(subject: Subject, end: End) -> bool:
    if len(end.keys) < 2 or _TOTALS.isdisjoint(words_in(called(end.keys[1].body))):
        return False
    first, second = (
        {each.field for each in subject.calls.reach([key.body]) if isinstance(each, Member)} for key in end.keys[:2]
    )
    return bool(first) and first < second


def _outermost(subject: Subject, value: Code) -> Code:
    """With what the checker, or an `otherwise`, wraps round it."""
    outer = subject.outline.parent.get(value)
    return _outermost(subject, outer) if outer and operands_of(outer, ops.PRESENT, ops.OTHERWISE) else value


def _is_deducted(subject: Subject, end: End, key: Expression) -> bool:
    """Whether the score that it breaks ties for takes it off."""
    differences = (operands_of(each, ops.SUBTRACT) for each in subject.calls.reach([end.keys[0].body]))
    terms = (factor for each in differences if each for factor in operands_of(each[1], ops.MULTIPLY) or each[1:])
    return key is not end.keys[0].body and isinstance(key, Member) and key.field in map(name_of, terms)


def _is_made_of_penalties(subject: Subject, key: Expression) -> bool:
    made = changes_in_play(subject, key.field) if isinstance(key, Member) else []
    names = ([*words_in(written(each.amount))][-1:] if each.how == "add" else [] for each in made)
    return bool(made) and not any(map(_BAD.isdisjoint, names))


def _name_given(subject: Subject, pick: Query) -> str:
    line = subject.outline.nearest(pick, Let, Return, ForEach)
    home = subject.outline.home[pick]
    given: list[Code] = line.children()[:1] if line else []
    if [each for each in walk(given) if _is_a_pick(each)] != [pick] or " except " in written(given[0]):
        return ""
    return line.local.name if isinstance(line, Let | ForEach) else home.name if home else ""


def _is_a_pick(code: Code) -> bool:
    return isinstance(code, Query) and code.operator in (ops.HIGHEST, ops.LOWEST)


def _comment_on(subject: Subject, pick: Query) -> str:
    """Above its line or, if it is the only pick of a short rule, above that."""
    home: Routine | None = subject.outline.home[pick]
    is_alone = home is not None and [each for each in walk(home.body) if _is_a_pick(each)] == [pick]
    return comment_above(pick.span) or (comment_above(home.span) if home and is_alone else "")


def _said_of(subject: Subject, pick: Query) -> str:
    """In the loop that goes through those picked."""
    loop = subject.outline.parent.get(pick)
    lines = walk(loop.body) if isinstance(loop, ForEach) else ()
    return " ".join(said(each.message) for each in lines if isinstance(each, Say))


@lru_cache(maxsize=16)
def _all_words(source: Source) -> set[str]:
    return set(words_in(" ".join(re.findall(r'(?m)#.*$|"[^"\n]*"', source.text))))


def _is_praised(span: Span, words: tuple[str, ...]) -> bool:
    """Whether a comment speaks of the most of it."""
    return bool(words) and bool(re.search(rf"(?i)#.*\b(most|highest) (\w+ )?{re.escape(words[-1])}", span.source.text))
