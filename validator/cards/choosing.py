"""Tells which of the tables in a file are decks, and not logs, summaries or cards that were cut."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from ...dsl import disk
from ...dsl.diagnostics import Mistake
from ...dsl.library import DiskLibrary, with_its_sheet
from ...dsl.sources import Source
from ...dsl.wording import listed
from ..prose.glossary import key_of
from .sheet import Sheet
from .tables import Table, tables_in, without_names

_NO_DECK = re.compile(
    r"(?i)copy of .*|(.*[ (_-])?((change ?)?log|changes|history|notes?|to ?do|summary|totals|stats|analysis|budget|"
    r"(play)?test\w*|read ?me|legend|key|keywords|glossary|ideas|cuts?|cut cards|old|archive|unused|removed|backlog|"
    r"backup|lookups?)\)?"
)


def decks_in(written: Path) -> tuple[list[Sheet], list[str]]:
    """Also gives a line for what it leaves out."""
    file, asked = with_its_sheet(str(written))
    path = disk.resolved(Path(file))
    library, top = DiskLibrary(), Source(path.name, "", path).top
    pages = {asked: False} if asked else _pages(path)
    shown = [name for name, is_hidden in pages.items() if not is_hidden] or [*pages]
    wanted = [name for name in shown if not _NO_DECK.fullmatch(name)] or shown
    tables, others = list[tuple[str, Table]](), [name for name in shown if name not in wanted]
    for name in wanted:
        source = library.read(path, top, name * (len(pages) > 1) or asked)
        own = tables_in(source) or without_names(source) * (len(wanted) == 1)
        top = source.top if len(wanted) == 1 else top
        tables += (((each.title if own[1:] else "") or name, each) for each in own)
        others += [name] * (not own)
    if not tables:
        hint = "One row must hold the headings. Head the column of names `Name`."
        raise Mistake("data-shape", "I cannot tell which column of this table holds the names.", top, hint)
    sheets = {Sheet(table, title, at): table for at, (title, table) in enumerate(tables, 1)}
    if not (decks := _decks_among([each for each in sheets if each.rows.cards])):
        _, first = tables[0]
        raise Mistake("data-shape", "No row under these headings has a name.", first.headings[first.name].span)
    others += (each.title or f"the table at {each.counted_at}" for each in sheets if each not in decks)
    left_out = [f"The sheet {name} is hidden, and was left out." for name in pages if name not in shown]
    left_out += [f"Taken for no deck, and left out: {listed(others)}."] * bool(others)
    left_out += [f"{one} and {other} name the same cards, and both were counted." for one, other in _twins(decks)][:1]
    return decks if decks[1:] else [Sheet(sheets[decks[0]])], left_out


def _pages(path: Path) -> dict[str, bool]:
    """The sheets of a workbook, each with whether it is hidden."""
    if path.suffix.lower() not in (".xlsx", ".ods"):
        return {"": False}
    from ...dsl.documents.opening import Unreadable
    from ...dsl.documents.workbooks import filled_sheets

    try:
        return filled_sheets(path) or {"": False}
    except Unreadable:
        # Reading it says why.
        return {"": False}


def _decks_among(sheets: list[Sheet]) -> list[Sheet]:
    """One that is like no counted one, but has numbers, is a deck that a rulebook may or may not count in."""
    names = {each: {key_of(name) for name in each.by_name} for each in sheets}
    sorts = {each: {key_of(each.title), *(key_of(name) for name, _ in each.decks())} for each in sheets}

    def goes_over_others(sheet: Sheet) -> bool:
        """As a summary by type does, or a list of what to print."""
        known = [sorts[each] for each in sheets if each is not sheet]
        earlier = [names[each] for each in sheets[: sheets.index(sheet)] if _traits(each) != _traits(sheet)]
        return 2 * len(names[sheet] & set[str]().union(*known, *earlier)) > len(names[sheet])

    own = [each for each in sheets if not goes_over_others(each) and not _NO_DECK.fullmatch(each.title)] or sheets
    counted = [each for each in own if each.columns.count is not None]
    usual = set[str]().union(*map(_traits, counted))
    sure = [each for each in own if not counted or each in counted or _traits(each) & usual]
    for each in (each for each in own if each not in sure):
        each.rows.doubtful.update(row[each.columns.name] for row in each.rows.cards)
    return [each for each in own if each in sure or each.numbers]


def _twins(decks: list[Sheet]) -> Iterator[tuple[str, str]]:
    """They may be the decks of two players, or two drafts of one."""
    for one, other in combinations(decks, 2):
        if 2 * len(one.by_name.keys() & other.by_name.keys()) > max(len(one.by_name), len(other.by_name)):
            yield one.title, other.title


def _traits(sheet: Sheet) -> set[str]:
    return {sheet.columns.headings[at].text.casefold() for at in sheet.columns.traits}
