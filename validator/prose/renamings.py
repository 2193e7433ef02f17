"""Names in a text that look like another name for something that the game has, and that the text never names."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ...dsl.model.types import Row
from .glossary import Glossary, Group, key_of, stems
from .passages import Passage, Words
from .stat import Stat

_NAME = r"[A-Z][\w'’-]*+(?: [A-Z][\w'’-]*+){0,2}"
_NAMES_IN_A_ROW = re.compile(rf"(?<=[a-z:] ){_NAME}(?:, (?:the )?{_NAME}){{1,40}},? and (?:the )?{_NAME}")
_TELLING_STATS = 2


def renamings(passages: list[Passage], stats: list[Stat], game: Glossary) -> Iterator[tuple[Words, Row, Group | None]]:
    said = {word for each in passages for word in stems(each.text)}
    unnamed = [row for row in game.rows if not said >= set(stems(row.name))]
    if unnamed:
        yield from _among_its_group(passages, unnamed, game)
        yield from ((name, row, None) for name, row in _with_its_stats(stats, unnamed, game))


def _among_its_group(passages: list[Passage], unnamed: list[Row], game: Glossary) -> Iterator[tuple[Words, Row, Group]]:
    """A list names all of some group but one, and has one name too many."""
    for names in _lists_of_names(passages):
        strangers = [each for each in names if not game.named(each.text)]
        for group in game.lists if len(strangers) == 1 else ():
            left = [*group.counts.keys() - {game.row_in(group, each.text) for each in names}]
            if len(names) == len(group.counts) > 2 and len(left) == 1 and left[0] in unnamed:
                yield strangers[0], left[0], group
                break


def _lists_of_names(passages: list[Passage]) -> Iterator[list[Words]]:
    for each in passages:
        for run in _NAMES_IN_A_ROW.finditer(each.text):
            yield [each.words.cut(*name.span()) for name in re.compile(_NAME).finditer(each.text, *run.span())]
        if len(each.parts) > 2 and each.parts[0].form == "row":
            yield [cell for row in each.parts[1:] for cell in row.cells[:1]]
        elif names := [(part, re.match(rf"{_NAME}(?=$|:| [(–—-])", part.text)) for part in each.parts]:
            yield [part.words.cut(*name.span()) for part, name in names if name]


def _with_its_stats(stats: list[Stat], unnamed: list[Row], game: Glossary) -> Iterator[tuple[Words, Row]]:
    """Its stats are those of just one row. Where others are described alike and rightly, one stat is enough."""
    strangers: dict[str, list[Stat]] = {}
    right_in = Counter[Words | str]()
    for stat in (each for each in stats if each.subject):
        assert stat.subject is not None
        if rows := [row for each in game.named(stat.subject.text) for row in each.counts]:
            right_in[_series(stat)] += any(stat.value in game.values_of(stat.name, row) for row in rows)
        elif stat.subject.text[0].isupper():
            strangers.setdefault(key_of(stat.subject.text), []).append(stat)
    for told in strangers.values():
        fitting = [row for row in unnamed if _agreements(told, row, game) >= _needed(told, right_in)]
        if len(fitting) == 1 and told[0].subject:
            yield told[0].subject, fitting[0]


def _series(stat: Stat) -> Words | str:
    return stat.column or f"{stat.form} {key_of(stat.name)}"


def _needed(told: list[Stat], right_in: Counter[Words | str]) -> int:
    return 1 if any(right_in[_series(each)] > 1 for each in told) else _TELLING_STATS


def _agreements(told: list[Stat], row: Row, game: Glossary) -> int:
    """None at all if any stat differs."""
    known = [(each, values) for each in told if (values := game.values_of(each.name, row))]
    return len({key_of(each.name) for each, _ in known}) * all(each.value in values for each, values in known)
