"""Code as its author wrote it: its text, the words in its names, and what one condition says about another."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import inf
from pathlib import Path
from typing import NamedTuple

from ...dsl import operators as ops
from ...dsl.model.code import (
    Call,
    Code,
    Everything,
    Expression,
    Member,
    Message,
    Operation,
    Query,
    Read,
    Say,
    Statement,
    is_chance,
    walk,
)
from ...dsl.sources import BUILT_IN
from ...dsl.wording import NUMBER_WORDS, WORD_JOIN
from ..possible.facts import MIRRORS

# The number that an expression always is, if there is one.
Fixed = Callable[[Expression], int | None]


def written(code: Code) -> str:
    return " ".join(code.span.text.split())


def lines_of(block: Iterable[Code]) -> list[tuple[str, int]]:
    """Two blocks with the same lines, nested alike, give the same."""
    return [(written(each), len(each.children())) for each in walk(block) if isinstance(each, Statement)]


def plain(value: Expression) -> Expression:
    """Without what the checker wraps around it to make its type fit."""
    while isinstance(value, Operation) and value.operator in (ops.PRESENT, ops.ONE_OR_NONE):
        value = value.operands[0]
    return value


def operands_of(code: Code | None, *operators: ops.Operator) -> list[Expression]:
    """None unless it is one of these operations."""
    return [plain(each) for each in code.operands] if isinstance(code, Operation) and code.operator in operators else []


def are_same(one: Expression, other: Expression) -> bool:
    """Whether the same is written in two places, and gives the same in both."""
    one, other = plain(one), plain(other)
    is_alike = one.span != other.span and one.type is other.type and written(one) == written(other)
    return is_alike and not any(map(varies, walk([one]))) and not (is_unwritten(one) or is_unwritten(other))


def is_unwritten(value: Expression) -> bool:
    """Whether it is a step of those that the checker makes of one line, as it does of `give`."""
    return any(isinstance(each, Read) and each.local.span is BUILT_IN for each in walk([value]))


def varies(code: Code) -> bool:
    return is_chance(code) or (isinstance(code, Call) and code.routine.role in ("procedure", "phase"))


def parts(condition: Expression, operator: ops.Operator = ops.AND) -> list[Expression]:
    joined = operands_of(condition, operator)
    return [part for each in joined for part in parts(each, operator)] if joined else [condition]


class Comparison(NamedTuple):
    left: Expression
    sign: ops.Operator
    right: Expression


def both_ways(code: Code) -> Iterator[Comparison]:
    if isinstance(code, Operation) and code.operator in ops.COMPARISONS:
        left, right = map(plain, code.operands)
        yield from (
            Comparison(left, code.operator, right),
            Comparison(right, MIRRORS[code.operator], left),
        )


def implies(one: Expression, other: Expression, fixed: Fixed) -> bool:
    """Whether `other` is sure to hold when `one` does. It may say no of one that does."""
    if len(wanted := parts(other)) > 1:
        return all(implies(one, each, fixed) for each in wanted)
    if len(ways := parts(one, ops.OR)) > 1:
        return all(implies(each, other, fixed) for each in ways)
    return any(_follows(known, way, fixed) for known in parts(one) for way in parts(other, ops.OR))


def _follows(one: Expression, other: Expression, fixed: Fixed) -> bool:
    match operands_of(one, ops.ANY), operands_of(other, ops.ANY):
        case [Query(operator=ops.WHERE) as first], [Query(operator=ops.WHERE) as second]:
            is_alike = written(first.source) == written(second.source) or _kind_of(first) == _kind_of(second) != ""
            return is_alike and implies(first.test.body, second.test.body, fixed)
        case _, [Query(operator=ops.WHERE) as some] if _kind_of(some) == "Player":
            # `every` is kept as none that fails the test, and there is always a player.
            for failing in (each for denied in operands_of(one, ops.NOT) for each in operands_of(denied, ops.ANY)):
                if isinstance(failing, Query) and failing.operator is ops.WHERE and _kind_of(failing) == "Player":
                    return any(implies(each, some.test.body, fixed) for each in operands_of(failing.test.body, ops.NOT))
        case _:
            pass
    for left, sign, right in both_ways(one):
        if any(
            each.sign is sign and are_same(each.left, left) and are_same(each.right, right) for each in both_ways(other)
        ):
            return True
    mine, theirs = _bounds(one, fixed), _bounds(other, fixed)
    if mine and theirs:
        return mine[0] == theirs[0] and theirs[1] <= mine[1] and mine[2] <= theirs[2]
    # `every` and `is not` are made of several nodes with the same text.
    return [type(each) for each in walk([one])] == [type(each) for each in walk([other])] and are_same(one, other)


def _kind_of(query: Query) -> str:
    """Of a query over all of a kind that play cannot change."""
    source = query.source
    return source.kind.name if isinstance(source, Everything) and not source.row and not source.kind.is_piece else ""


def _bounds(test: Expression, fixed: Fixed) -> tuple[str, float, float] | None:
    for left, sign, right in both_ways(test):
        if (at := fixed(right)) is not None and fixed(left) is None and not any(map(varies, walk([left]))):
            low = {ops.MORE: at + 1, ops.AT_LEAST: at, ops.EQUAL: at}.get(sign, -inf)
            high = {ops.LESS: at - 1, ops.AT_MOST: at, ops.EQUAL: at}.get(sign, inf)
            counted = operands_of(left, ops.COUNT)
            name = f"count of {written(counted[0])}" if counted else written(left)
            return None if sign is ops.UNEQUAL else (name, max(low, 0) if counted else low, high)
    denied = operands_of(test, ops.NOT)
    for items in operands_of(denied[0] if denied else test, ops.ANY):
        if isinstance((operands_of(items, ops.CONTENTS) or [items])[0], Member):
            return f"count of {written(items)}", 0 if denied else 1, 0 if denied else inf
    return None


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    """Of a name or a sentence: in small letters, and with no plural s."""
    found = re.findall(r"[^\W\d_]+", WORD_JOIN.sub(" ", text).lower())
    return tuple(each.removesuffix("s") if len(each) > 3 and not each.endswith("ss") else each for each in found)


_WORD_LISTS: dict[str, str] = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def vocabulary(*lists: str) -> frozenset[str]:
    """The words of these lists of `words.toml`."""
    return frozenset(word for each in lists for word in words_in(_WORD_LISTS[each]))


def called(value: Expression) -> str:
    """The name that it goes by, if it is a name or a member."""
    match plain(value):
        case Member(field=named) | Read(local=named) | Call(routine=named):
            return named.name
        case _:
            return ""


def whose(value: Read | Member) -> str:
    """What stands before the dot, as written. Empty for a local, and for what belongs to the game."""
    return written(value.subject) if isinstance(value, Member) and value.subject else ""


def said(message: Message | None) -> str:
    """The author's own words, with `{}` for each value."""
    is_written = message is not None and message.span.text[:1] in ('"', "“", "„")
    return (
        "".join(each if isinstance(each, str) else f"{{}} {each.singular}" for each in message.parts)
        if message and is_written
        else ""
    )


GOOD_TO_HAVE = vocabulary("good_to_have")
LIMIT_WORDS = vocabulary("limits")
_SEVERAL = [word for word, number in NUMBER_WORDS.items() if number > 1]
_COUNTED = re.compile(rf"(?i)(?<![\w.,/-])(\d{{1,9}}|{'|'.join(_SEVERAL)}) +(?:(?:more|extra|less|fewer) +)?([^\W\d]+)")


def counted_in(text: str) -> Iterator[tuple[re.Match[str], int, str]]:
    """Each number of a sentence, with the word that it counts."""
    for found in _COUNTED.finditer(text):
        number = int(found[1]) if found[1].isdigit() else NUMBER_WORDS[found[1].lower()]
        yield found, number, "".join(words_in(found[2])[-1:])


def deeds_in(lines: Iterable[Statement]) -> list[Statement]:
    """The lines that do more than speak."""
    return [each for each in lines if not isinstance(each, Say)]
