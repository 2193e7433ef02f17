"""What each name in a ruleset's files stands for.

The typed model settles a name wherever it was understood. On a broken line, or in a definition that was replaced, the
name alone has to do.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from ...dsl import operators as ops
from ...dsl.data.reading import Datum, read_yaml
from ...dsl.data.spreadsheets import read_spreadsheet
from ...dsl.diagnostics import Report
from ...dsl.layers import is_data
from ...dsl.library import SHEET_SUFFIXES
from ...dsl.model.code import Call, Code, Constant, Everything, Local, Member, Operation, Read, Routine, walk
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Field, Kind, Row, Type
from ...dsl.sources import BUILT_IN, Source, Span
from ...dsl.syntax.errors import RESERVED
from ...dsl.syntax.tree import BROKEN, Node
from ...dsl.syntax.trees import declarations
from ...dsl.wording import identifier

_PROSE_KEYS = (
    "title",
    "description",
    "note",
    "source",
    "game",
    "rules",
    "win_rate",
    "plural",
    "map",
    "grid",
    "variants",
)
_WORD = re.compile(r"[^\W\d]\w*")
_QUOTED_OR_WORD = re.compile(r'"(?:\\.|[^"\\\n])*"?|#.*|[^\W\d]\w*')
# What the first name of each sort of line is.
_GROUPS = {
    kind: group
    for group, kinds in {
        "type": "kind enum record named_type row_type pile_type extend",
        "routine": "value procedure phase action call target step_path limit",
        "rule": "rule named_claim",
        "state": "setting",
        "strategy": "strategy",
        "measure": "measure",
    }.items()
    for kind in kinds.split()
}


@dataclass(frozen=True)
class Symbol:
    """The same in every edition of a game. `owner` is the kind, record or rule that it belongs to."""

    group: str
    name: str
    owner: str = ""
    span: Span = field(default=BUILT_IN, compare=False)
    type: Type | None = field(default=None, compare=False)
    thing: Kind | Row | Field | Routine | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Mention:
    span: Span
    symbol: Symbol


class Index:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.components = ruleset, ruleset.components
        self.by_name: dict[str, list[Symbol]] = {}
        self.locals: dict[Source, list[Symbol]] = {}
        self._settled: dict[tuple[Source, int], Symbol] = {}
        self._things: dict[object, Symbol] = {}
        self.mentions = cache(self._mentions)
        self._declare_components()
        self._declare_rules()
        self._read_model()

    def at(self, source: Source, offset: int) -> Mention | None:
        return next((each for each in self.mentions(source) if each.span.start <= offset <= each.span.end), None)

    def of(self, thing: object) -> Symbol:
        return self._things[thing]

    def _declare(self, symbol: Symbol, thing: object = None) -> None:
        known = self.by_name.setdefault(symbol.name, [])
        if symbol not in known:
            known.append(symbol)
        self._things[thing or symbol.thing] = known[known.index(symbol)]
        self._settle(symbol.span, symbol)

    def _declare_components(self) -> None:
        components = self.components
        for kind in components.kinds.values():
            self._declare(Symbol("type", kind.name, "", kind.span, kind.type, kind))
        for record in components.records.values():
            self._declare(Symbol("type", record.name, "", record.span, Type("record", record)), record)
            for each in record.members.values():
                self._declare(Symbol("member", each.name, record.name, each.span, each.type, each))
        for each in (each for each in components.fields if not each.part_of):
            group, owner = ("member", each.owner.name) if each.owner else ("state", "")
            self._declare(Symbol(group, each.name, owner, each.span, each.type, each))
        for routine in [*self.ruleset.routines.values(), *(each.effect for each in self.ruleset.actions.values())]:
            self._declare(Symbol("routine", routine.name, "", routine.span, routine.result, routine))
        for kind in components.kinds.values():
            for row in kind.rows if kind.name != "Pile" else ():
                name, is_listed = identifier(row.name), not (kind.name == "Edge" and "/" in row.name)
                if kind.name == "Action" or name == kind.name:
                    self._things[row] = Symbol("routine" if kind.name == "Action" else "type", name, "", row.span)
                elif is_listed:
                    # Each mission has zones and markers of its own.
                    is_local = kind.type.is_thing("Zone", "Edge") or kind in components.from_mission.values()
                    owner = f"{kind.name} of {row.span.source.name}" if is_local else kind.name
                    self._declare(Symbol("row", name, owner, row.span, kind.type, row))
        for key, kind in components.from_mission.items():
            self._declare(Symbol("key", key, "", kind.span, kind.type), key)

    def _declare_rules(self) -> None:
        for source in (each for each in self.ruleset.sources if not is_data(each)):
            for line in declarations(source, Report()):
                top = line[0] if line.kind == "replace" else line
                if _GROUPS.get(top.kind) in ("rule", "strategy", "measure"):
                    self._declare(Symbol(_GROUPS[top.kind], top[0].text, "", top[0].span), top)
                self._declare_steps(top, "")

    def _declare_steps(self, node: Node, rule: str) -> None:
        if node.kind in ("value", "procedure", "phase", "action"):
            rule = node[0].text
        elif node.kind in ("replace_step", "insert_before", "insert_after"):
            rule = node[0][0].text
        elif node.kind == "step":
            self._declare(Symbol("step", node[0].text, rule, node[0].span), node)
        for each in node.block:
            self._declare_steps(each, rule)

    def _settle(self, span: Span, symbol: Symbol) -> None:
        """The span is the name, or starts or ends with it. Code that the checker made up has neither."""
        text, name = span.text, symbol.name
        if span is BUILT_IN or identifier(text.strip("\"'")) == name or identifier(text.lower()) == name:
            self._settled.setdefault((span.source, span.start), symbol)
        elif text.endswith(name) and text[: -len(name)].rstrip().endswith("."):
            self._settled.setdefault((span.source, span.end - len(name)), symbol)
        elif text.startswith(name) and text[len(name) :].lstrip().startswith("("):
            self._settled.setdefault((span.source, span.start), symbol)

    def _local(self, local: Local) -> Symbol:
        if local not in self._things:
            place = f"{local.span.source.name}:{local.span.start}"
            self._things[local] = symbol = Symbol("local", local.name, place, local.span, local.type)
            self.locals.setdefault(local.span.source, []).append(symbol)
            if local.span.text == local.name:
                self._settle(local.span, symbol)
        return self._things[local]

    def _read_model(self) -> None:
        ruleset = self.ruleset
        routines = [*ruleset.all_routines, *ruleset.preferences.values()]
        routines += [each for scenario in ruleset.scenarios for step in scenario.steps for each in step.operands]
        for local in [each for routine in routines for each in routine.parameters]:
            self._local(local)
        bodies = [line for routine in routines for line in routine.body]
        for code in walk([*ruleset.code(), *ruleset.commentary(), *ruleset.advice(), *bodies]):
            for local in (each for each in vars(code).values() if isinstance(each, Local)):
                self._local(local)
            if symbol := self._things.get(self._meant_by(code)):
                self._settle(code.span, symbol)
        for span, thing in self.components.named_in_data:
            if (symbol := self._things.get(thing)) and not (isinstance(thing, Row) and thing.kind.is_phrase):
                self._settle(span, symbol)

    def _meant_by(self, code: Code) -> object:
        match code:
            case Read():
                return code.local
            case Member():
                return code.field
            case Call():
                return code.routine
            case Everything(row=None):
                return code.kind
            case Constant(value=int(id)) if code.type.present.form in ("thing", "row"):
                return self.components.rows[id]
            case Operation(operator=ops.PART, operands=[subject, Constant(value=int(at))]):
                return list(subject.type.present.record.members.values())[at]
            case _:
                return code

    def _mentions(self, source: Source) -> list[Mention]:
        found: dict[int, Mention] = {}
        for span, parent, line in _names_in_data(source) if is_data(source) else _names_in_rules(source):
            symbol = self._settled.get((source, span.start)) or self._guess(span, parent, line)
            if symbol:
                found[span.start] = Mention(_unquoted(span), self._known(symbol))
        # A name in a phrase is only some of its words.
        for span, thing in (each for each in self.components.named_in_data if each[0].source is source):
            if isinstance(thing, Row) and not thing.kind.is_phrase and thing in self._things:
                if span.start in found and found[span.start].span.end > span.end:
                    del found[span.start]
                if span.text == thing.name:
                    found.setdefault(span.start, Mention(span, self._things[thing]))
        for row in self.components.kinds["Zone"].all_rows:
            for span in self.components.geometry.names_drawn.get(row.name, ()):
                if span.source is source:
                    found[span.start] = Mention(span, self._things[row])
        return [found[start] for start in sorted(found)]

    def _known(self, symbol: Symbol) -> Symbol:
        return next((each for each in self.by_name.get(symbol.name, ()) if each == symbol), symbol)

    def locals_at(self, line: Span, offset: int) -> list[Symbol]:
        """Those named earlier in one definition, the latest first."""
        named = (each for each in self.locals.get(line.source, ()) if line.start <= each.span.start <= offset)
        return sorted(named, key=lambda each: -each.span.start)

    def _guess(self, span: Span, parent: Node | None, line: Span | None) -> Symbol | None:
        name = identifier(_unquoted(span).text)
        is_said_of = parent is not None and parent.kind in ("is", "is_not")
        choices = self.by_name.get(name) or (self.by_name.get(f"is_{name}", []) if is_said_of else [])
        if line is None:
            choices = [each for each in choices if each.group in ("row", "state", "type", "key", "member", "routine")]
            choices = [each for each in choices if each.group != "routine" or each.name in self.ruleset.actions]
            return choices[0] if len(choices) == 1 else None
        is_first = parent is not None and parent.parts[0] is not None and parent[0].span == span
        if parent and parent.kind in ("step_path", "target", "topic") and span.source.text[span.start - 1] == ".":
            rule = parent.rest()[[each.span for each in parent.rest()].index(span) - 1].text
            return next((each for each in choices if each == Symbol("step", name, rule)), None)
        if parent and is_first and (group := _GROUPS.get(parent.kind)) and parent.kind != "extend":
            choices = [each for each in choices if each.group == group]
        elif parent and parent.kind == "parameter" and is_first:
            return None
        elif span.source.text[span.start - 1 : span.start] != ".":
            choices = [each for each in self.locals_at(line, span.start) if each.name == name][:1] or choices
        ranked = sorted(choices, key=lambda each: each.group in ("step", "strategy", "measure", "key"))
        return ranked[0] if ranked else None


def _unquoted(span: Span) -> Span:
    return Span(span.source, span.start + 1, span.end - 1) if span.text[:1] in ("'", '"') else span


def _names_in_rules(source: Source) -> Iterator[tuple[Span, Node | None, Span | None]]:
    """Each name, with the node that holds it and the first line of its definition."""
    for line in declarations(source, Report()):
        for node in line.walk():
            if node.kind == BROKEN:
                end = _end_of_block(node.span)
                for found in _QUOTED_OR_WORD.finditer(source.text, node.span.start, end):
                    if found[0][0] not in '"#' and found[0] not in RESERVED:
                        yield Span(source, *found.span()), None, line.span
            elif node.kind == "perform" and node.text.isidentifier():
                yield node.span, None, line.span
            for part in node.rest():
                if part.kind == "NAME" or (part.kind == "STRING" and node.kind == "rows_listed"):
                    yield part.span, node, line.span
                elif part.kind == "STRING":
                    yield from ((each, None, line.span) for each in _placeholder_names(part.span))


def _end_of_block(line: Span) -> int:
    deeper = re.compile(rf"(\n+[ \t]{{{line.column},}}\S.*)*").match(line.source.text, line.end)
    return deeper.end() if deeper else line.end


def _placeholder_names(string: Span) -> Iterator[Span]:
    text = string.source.text
    for braces in re.compile(r"(?<!\\)\{[^}:]*").finditer(text, string.start, string.end):
        words = _WORD.finditer(text, *braces.span())
        yield from (Span(string.source, *each.span()) for each in words if each[0] not in RESERVED)


def document_of(source: Source) -> Datum:
    report, document = Report(), Datum("empty", source.top)
    with report.attempt():
        document = (read_spreadsheet if source.name.lower().endswith(SHEET_SUFFIXES) else read_yaml)(source, report)
    return document


def _names_in_data(source: Source) -> Iterator[tuple[Span, None, None]]:
    waiting = [document_of(source)]
    while waiting:
        datum = waiting.pop()
        spans = [datum.span] if datum.form == "scalar" else [entry.key for entry in datum.entries.values()]
        for span in spans:
            # An edge is written `hall - yard`.
            ends = re.fullmatch(r"(.+?)\s+(?:-|–|->)\s+(.+)", span.text)
            parts = [ends.span(1), ends.span(2)] if ends else [(0, len(span.text))]
            yield from ((Span(source, span.start + first, span.start + last), None, None) for first, last in parts)
        waiting += [*datum.items, *(entry.value for key, entry in datum.entries.items() if key not in _PROSE_KEYS)]
