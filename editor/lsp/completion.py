"""What could be typed next, in rules or in data."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...dsl.data.reading import Datum
from ...dsl.diagnostics import Report
from ...dsl.layers import is_data
from ...dsl.model.code import Routine
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Kind, Type, fits
from ...dsl.operators import BUILTINS
from ...dsl.sources import Source
from ...dsl.syntax.parser import words_expected
from ...dsl.syntax.trees import declarations
from ...dsl.wording import identifier
from ..data_schemas import BOARD_KEYS, Schema, mission_schema, table_schema
from .describing import summary
from .symbols import Index, Symbol, document_of

_CURSOR = "\u2038"
_PIECE_WORDS = ("type", "place", "zone", "zones", "holder")


@dataclass(frozen=True)
class Offer:
    """`sort` is a symbol's group, `keyword` or `function`."""

    text: str
    sort: str
    detail: str = ""


def offers(index: Index | None, source: Source, offset: int) -> tuple[int, list[Offer]]:
    """Where the word being typed starts, and what could stand there."""
    before = source.text[source.text.rfind("\n", 0, offset) + 1 : offset]
    if is_data(source):
        typed = re.search(r"(?:^\s*(?:- )?|[:,] +|[\[{,] *)([^\s:,\[{][^:,\[{]*)?$", before)
        start = offset - len(typed[1] or "") if typed else offset
        found = _in_data(index.ruleset, source, start, offset) if index and typed and "#" not in before else ()
    else:
        typed = re.search(r"\w*$", before)
        start = offset - len(typed[0] if typed else "")
        found = _in_rules(index, source, start, before[: len(before) - (offset - start)])
    return start, list({each.text: each for each in reversed(list(found))}.values())[::-1]


def _offer(symbol: Symbol) -> Offer:
    return Offer(symbol.name, symbol.group, summary(symbol))


def _in_rules(index: Index | None, source: Source, start: int, before: str) -> Iterator[Offer]:
    code = re.sub(r'"(?:\\.|[^"\\])*"', '""', before)
    is_placeholder = bool(re.search(r'"[^"]*\{[^}"]*$', code))
    if not is_placeholder and ("#" in code or code.count('"') % 2):
        return
    tops = [each.span for each in declarations(source, Report()) if each.span.start <= start]
    near = index.locals_at(tops[-1], start) if index and tops else []
    if chain := re.search(r"(?<![\w.])([^\W\d]\w*(?:\.\w+)*)\.$|[)\]]\.$", code):
        yield from _after_dot(index, near, (chain[1] or "").split(".")) if index else ()
        return
    words = {"NAME"} if is_placeholder else words_expected(source, start)
    if "NAME" in words and index and before:
        yield from map(_offer, near)
        everywhere = (each for named in index.by_name.values() for each in named)
        yield from (_offer(each) for each in everywhere if each.group not in ("step", "strategy", "measure", "key"))
        yield from (Offer(name, "function", each.signature) for name, each in BUILTINS.items())
    yield from (Offer(each, "keyword") for each in sorted(words) if each.islower())


def _after_dot(index: Index, near: list[Symbol], chain: list[str]) -> Iterator[Offer]:
    named = [*(each for each in near if each.name == chain[0]), *index.by_name.get(chain[0], ())]
    symbol = named[0] if named else None
    if symbol and len(chain) == 1:
        yield from (_offer(each) for each in _steps(index, symbol))
        yield from (
            (_offer(index.of(row)) for row in symbol.thing.all_rows)
            if _has_rows(symbol) and isinstance(symbol.thing, Kind)
            else ()
        )
    for word in chain[1:]:
        symbol = next((each for each in _members(index, symbol and symbol.type) if each.name == word), None)
    if symbol:
        yield from map(_offer, _members(index, symbol.type))
    else:
        yield from (_offer(each) for named in index.by_name.values() for each in named if each.group == "member")


def _has_rows(symbol: Symbol) -> bool:
    return symbol.name not in ("Edge", "Thing", "Place", "Pile")


def _steps(index: Index, rule: Symbol) -> Iterator[Symbol]:
    every = (each for named in index.by_name.values() for each in named)
    return (each for each in every if each.group == "step" and each.owner == rule.name and rule.group == "routine")


def _members(index: Index, type: Type | None) -> Iterator[Symbol]:
    while type and type.parts:
        type = type.item
    if type is None or type.of is None:
        return
    type = type.kind.type if isinstance(type.of, Kind) else type
    yield from map(index.of, (type.kind.all_members if isinstance(type.of, Kind) else type.record.members).values())
    kinds = index.components.kinds
    for word in _PIECE_WORDS if type.is_piece else ():
        yield Symbol(
            "member", word, "Piece", type=type if word == "type" else kinds["Zone" if "zone" in word else "Place"].type
        )
    yield from (index.of(each) for each in index.ruleset.routines.values() if _reads_as_member(each, type))


def _reads_as_member(routine: Routine, type: Type) -> bool:
    return routine.role == "value" and len(routine.parameters) == 1 and fits(type, routine.parameters[0].type)


def _in_data(ruleset: Ruleset, source: Source, start: int, offset: int) -> Iterator[Offer]:
    """The game's own JSON Schema says what each place can hold."""
    located = _locate(source, start, offset)
    if located is None:
        return
    document, path, is_key = located
    whole = _schema_of(ruleset, source, document)
    places = _options(whole, whole)
    for step in path:
        inner = [each.get("items") if step is None else _entry(each, step) for each in places]
        places = [option for each in inner if isinstance(each, dict) for option in _options(each, whole)]  # pyright: ignore
    for place in places:
        names: list[Schema] = _options(place.get("propertyNames", {}), whole) if is_key else [place]
        for name in (each for option in names for each in option.get("examples", option.get("enum", ()))):
            if isinstance(name, str):
                yield Offer(name, "row")
        for name, each in place.get("properties", {}).items() if is_key else ():
            if " " not in name:
                yield Offer(f"{name}: ", "member", each.get("description", ""))


def _entry(schema: Schema, key: str) -> Any:
    return schema.get("properties", {}).get(identifier(key), schema.get("additionalProperties"))


def _options(schema: Schema, whole: Schema) -> list[Schema]:
    if "$ref" in schema:
        return _options(whole["$defs"][schema["$ref"].rpartition("/")[2]], whole)
    return [each for option in schema["anyOf"] for each in _options(option, whole)] if "anyOf" in schema else [schema]


def _schema_of(ruleset: Ruleset, source: Source, document: Datum) -> Schema:
    components = ruleset.components
    if "rows" in document.entries:
        tables = [(each.name, spans) for each, spans in components.given_at.items() if isinstance(each, Kind)]
        tables += [(each.name, [span]) for (each, _), span in components.value_at.items() if each.role == "pile"]
        for name in (name for name, spans in tables if any(span.source.path == source.path for span in spans)):
            return table_schema(ruleset, name, with_zones=True)
    if BOARD_KEYS & set(document.entries):
        return table_schema(ruleset, "board", with_zones=True)
    return mission_schema(ruleset, with_zones=True)


def _locate(source: Source, start: int, offset: int) -> tuple[Datum, list[str | None], bool] | None:
    """Finishes the line in each likely way, until the file can be read. None in a path stands for a list's item."""
    text = source.text
    line_start, line_end = text.rfind("\n", 0, start) + 1, (text + "\n").index("\n", offset)
    closers = ""
    for mark in re.findall(r"[\[\]{}]", text[line_start:start]):
        closers = {"[": "]", "{": "}"}[mark] + closers if mark in "[{" else closers[1:]
    endings = [f": x{closers}"] * (not text[line_start:start].strip()) + [
        re.sub(r"^\w*", "", text[offset:line_end]),
        closers,
    ]
    for ending in endings:
        document = document_of(Source(source.name, text[:start] + _CURSOR + ending + text[line_end:]))
        if found := _path_to_cursor(document):
            return document, *found
    return None


def _path_to_cursor(datum: Datum) -> tuple[list[str | None], bool] | None:
    if datum.text == _CURSOR or _CURSOR in datum.entries:
        return [], _CURSOR in datum.entries
    inner = [*((None, each) for each in datum.items), *((key, each.value) for key, each in datum.entries.items())]
    for step, value in inner:
        if found := _path_to_cursor(value):
            return [step, *found[0]], found[1]
    return None
