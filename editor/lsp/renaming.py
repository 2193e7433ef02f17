"""Finds every use of a name across a game's files, and renames it where that changes no meaning."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from ...dsl.diagnostics import Report
from ...dsl.layers import is_data
from ...dsl.library import SHEET_SUFFIXES
from ...dsl.model.types import Row
from ...dsl.sources import BUILT_IN, Source, Span
from ...dsl.syntax.errors import RESERVED
from ...dsl.syntax.trees import declarations
from ...dsl.wording import WORD_JOIN, identifier, plural, with_article
from .project import Loaded, Project, load_as_if
from .symbols import Index, Symbol


class Refused(Exception):
    """Its text says why, for the author."""


@dataclass(frozen=True)
class Edit:
    span: Span
    text: str


def references(project: Project, path: Path, symbol: Symbol) -> list[Span]:
    return sorted(_uses(_editions(project, path, symbol), symbol), key=lambda each: (each.source.shown, each.start))


def _editions(project: Project, path: Path, symbol: Symbol) -> list[Loaded]:
    home = symbol.span.source.path
    return project.all_reading(path, home) if home else [project.reading(path)]


def _indexed(editions: list[Loaded]) -> Iterator[tuple[Index, Source]]:
    return ((each.index, source) for each in editions if each.index for source in each.sources.values())


def _uses(editions: list[Loaded], symbol: Symbol) -> list[Span]:
    first = WORD_JOIN.split(symbol.name)[0].partition("_")[0].lower()
    found = {
        (source.path, each.span.start): each.span
        for index, source in _indexed(editions)
        if first in source.text.lower()
        for each in index.mentions(source)
        if each.symbol == symbol
    }
    return list(found.values())


def check_renameable(path: Path, symbol: Symbol) -> None:
    home = symbol.span.source.path
    if symbol.span is BUILT_IN or (symbol.group == "local" and symbol.span.text != symbol.name):
        raise Refused(f"`{symbol.name}` is part of the language.")
    if home and not Project.is_own(path, home):
        raise Refused(f"`{symbol.name}` belongs to a game that comes with Rulewright, so it cannot be renamed.")
    if symbol.group == "row" and identifier(symbol.span.text.strip("\"'")) != symbol.name:
        raise Refused("This zone is named by its tile or its place. Give it another name under `names:`.")


def rename(project: Project, path: Path, symbol: Symbol, new: str) -> list[Edit]:
    """Raises Refused if the new name would break anything, which is tried before any file is touched."""
    check_renameable(path, symbol)
    new, editions = " ".join(new.split()), _editions(project, path, symbol)
    in_rules, may_have_spaces = identifier(new), symbol.group == "row" and is_data(symbol.span.source)
    if not in_rules.isidentifier() or in_rules in RESERVED or (in_rules != new and not may_have_spaces):
        raise Refused(f"`{new}` cannot be a name. Use letters, digits and `_`, and start with a letter.")
    for index in (each.index for each in editions if each.index and in_rules != symbol.name):
        for other in index.by_name.get(in_rules, ()):
            if other.group not in ("step", "member") or other.owner == symbol.owner or symbol.group == "local":
                raise Refused(f"`{in_rules}` already names something, at {other.span}.")
    uses = _uses(editions, symbol)
    maps = {tuple(each.ruleset.components.geometry.drawn) for each in editions if each.ruleset}
    edits = [each for rows in maps for each in _redrawn(rows, uses, new)]
    covered = [each.span for each in edits]
    for use in (each for each in uses if not any(_overlap(each, row) for row in covered)):
        # A flag `is_hurt` is also written `hero is hurt`.
        edits.append(Edit(use, _spelt(new.removeprefix("is_") if f"is_{use.text}" == symbol.name else new, use)))
    edits += _in_prose(editions, symbol, new, path)
    _try_out(editions, edits)
    return edits


def _overlap(first: Span, second: Span) -> bool:
    return first.source.path == second.source.path and first.start < second.end and second.start < first.end


def _spelt(new: str, place: Span) -> str:
    if place.source.places:
        raise Refused(f"The name is also in {place}, which I cannot edit.")
    is_quoted = place.source.text[place.start - 1 : place.start] in ("'", '"') and place.start > 0
    if not is_data(place.source) and not is_quoted:
        return identifier(new)
    if re.fullmatch(r"\w[\w .!?-]*", new) and " - " not in new and new != "null":
        return new
    if is_quoted or place.source.name.lower().endswith(SHEET_SUFFIXES):
        raise Refused(f"`{new}` would need other quotes at {place}. Pick a plainer name.")
    return json.dumps(new, ensure_ascii=False)


def _redrawn(rows: tuple[Span, ...], uses: list[Span], new: str) -> Iterator[Edit]:
    """The lines of a map, with each column that holds the new name made wide enough for it."""
    cells = [(at, each.start - row.start) for each in uses for at, row in enumerate(rows) if _overlap(each, row)]
    if not cells:
        return
    posts = [found.start() for found in re.finditer(r"\+", rows[0].text)]
    lines = [row.text.ljust(posts[-1] + 1) for row in rows]
    for left, right in reversed(list(pairwise(posts))):
        named = {at for at, column in cells if left < column < right}
        extra = max(0, len(new) + 2 - (right - left - 1)) if named else 0
        for at, line in enumerate(lines):
            inside = line[left + 1 : right]
            inside = f" {new}".ljust(len(inside)) if at in named else inside
            filler = "-" if at % 2 == 0 and "-" in inside else " "
            lines[at] = line[: left + 1] + inside.ljust(right - left - 1 + extra, filler) + line[right:]
    yield from (Edit(row, line.rstrip()) for row, line in zip(rows, lines, strict=True) if row.text != line.rstrip())


def _in_prose(editions: list[Loaded], symbol: Symbol, new: str, path: Path) -> Iterator[Edit]:
    """A capitalised name also stands in messages, descriptions and comments, perhaps as a plural."""
    row = symbol.thing if isinstance(symbol.thing, Row) else None
    old = row.name if row else symbol.name
    if symbol.group not in ("row", "type") or not old[0].isupper():
        return
    forms = {each: plural(new) for each in (f"{old}s", plural(old), row.plural if row else "") if each} | {old: new}
    pattern = re.compile(rf"(?:\b([Aa]n?) )?(?<!\w)({'|'.join(map(re.escape, forms))})(?!\w)")
    sources: dict[Path | None, tuple[Source, list[Span]]] = {}
    for index, source in _indexed(editions):
        if source.path and Project.is_own(path, source.path) and pattern.search(source.text):
            sources.setdefault(source.path, (source, _history(source)))[1].extend(
                each.span for each in index.mentions(source)
            )
    for source, taken in sources.values():
        for found in pattern.finditer(source.text):
            place = Span(source, *found.span(2))
            others = [each for each in taken if _overlap(place, each)]
            is_own_use = others and all(each.text == old for each in others)
            if not others and re.fullmatch(r"[\w .!?'-]+", new):
                yield Edit(place, identifier(forms[found[2]]) if _is_code(place) else forms[found[2]])
            if (
                found[1]
                and (is_own_use or not others)
                and found[1].lower() != (article := with_article(new).split()[0])
            ):
                yield Edit(Span(source, *found.span(1)), article.capitalize() if found[1][0] == "A" else article)


def _is_code(place: Span) -> bool:
    before = re.sub(r'"(?:\\.|[^"\\])*"', "", place.source.line_text(place.line)[: place.column - 1])
    return not is_data(place.source) and not re.search('["#]', before)


def _history(source: Source) -> list[Span]:
    """The former names of `term` lines stay as they are."""
    lines = [] if is_data(source) else declarations(source, Report())
    return [each.span for line in lines if line.kind == "term" for each in line.rest(1)]


def _edited(source: Source, edits: list[Edit]) -> str:
    text = source.text
    for each in sorted(edits, key=lambda each: -each.span.start):
        if each.span.source.path == source.path:
            text = text[: each.span.start] + each.text + text[each.span.end :]
    return text


def _try_out(editions: list[Loaded], edits: list[Edit]) -> None:
    sources = {each.span.source.path: each.span.source for each in edits if each.span.source.path}
    texts = {path: _edited(source, edits) for path, source in sources.items()}
    for edition in editions:
        known = {each.position[:2] for each in edition.diagnostics}
        for each in load_as_if(edition.target, texts).diagnostics if edition.target else ():
            if each.position[:2] not in known:
                raise Refused(f"That would break {each.span}: {each.message}")
