"""YAML as a tree of untyped values with positions. The field that a value fills decides its type."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

from ..diagnostics import Mistake, Report
from ..limits import YAML_DEPTH, YAML_VALUES
from ..sources import Source, Span

_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_ODD_BREAK = re.compile("[\x85\u2028\u2029]")
# A number or a colour, as in `Mission #3`.
_NO_COMMENT = re.compile(r" (#(?:\d.*|[0-9a-fA-F]{6}\b))")


@dataclass(slots=True, eq=False)
class Datum:
    form: Literal["scalar", "empty", "list", "mapping"]
    span: Span
    text: str = ""
    items: list[Datum] = field(default_factory=list["Datum"])
    entries: dict[str, Entry] = field(default_factory=dict[str, "Entry"])
    # How many values it holds, and how deeply, once aliases are expanded.
    size: int = 1
    depth: int = 0

    def get(self, key: str) -> Datum | None:
        entry = self.entries.get(key)
        return entry.value if entry else None

    def text_of(self, key: str) -> str:
        value = self.get(key)
        return value.text if value else ""

    def plain(self) -> Any:
        if self.form == "list":
            return [item.plain() for item in self.items]
        if self.form == "mapping":
            return {key: entry.value.plain() for key, entry in self.entries.items()}
        return self.text if self.form == "scalar" else None


@dataclass(slots=True)
class Entry:
    key: Span
    value: Datum


def read_yaml(source: Source, report: Report) -> Datum:
    document, own = _read_once(source)
    report.found += own.found
    report.doubts += own.doubts
    if isinstance(document, Mistake):
        raise document.with_traceback(None)
    return document


@lru_cache(maxsize=64)
def _read_once(source: Source) -> tuple[Datum | Mistake, Report]:
    """Lint loads one file again for each mission and variant."""
    report = Report()
    try:
        return _read(source, report), report
    except Mistake as mistake:
        return mistake, report


def _read(source: Source, report: Report) -> Datum:
    """Built from the parser's events, so that nesting and aliases are measured before they cost anything."""
    documents: list[Datum] = []
    anchors: dict[str, Datum] = {}
    open_values: list[tuple[Datum, str | None]] = []
    library: Any = yaml
    try:
        for event in library.parse(_spaces_for_tabs(source.text), Loader=_LOADER):
            span = _span(source, event.start_mark, event.end_mark)
            anchor: str | None = getattr(event, "anchor", None)
            if isinstance(event, yaml.CollectionStartEvent):
                form = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
                open_values.append((Datum(form, span), anchor))
                _check_size(span, 0, len(open_values))
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                datum, anchor = open_values.pop()
                if datum.form == "mapping":
                    _pair_up(datum, report)
            elif isinstance(event, yaml.AliasEvent):
                if anchor not in anchors:
                    raise Mistake("yaml", f"Nothing above is marked `&{anchor}`.", span)
                datum, anchor = anchors[anchor], None
            elif isinstance(event, yaml.ScalarEvent):
                datum = _scalar(event, span)
                if not event.style:
                    _doubt_the_comment_after(datum, report)
            else:
                continue
            if anchor:
                anchors[anchor] = datum
            if open_values:
                parent = open_values[-1][0]
                parent.items.append(datum)
                parent.size += datum.size
                parent.depth = max(parent.depth, datum.depth + 1)
                _check_size(span, parent.size, parent.depth)
            else:
                documents.append(datum)
    except yaml.YAMLError as error:
        raise _unreadable(source, error) from None
    if len(documents) > 1 and documents[1].form != "empty":
        raise Mistake("yaml", "A second document starts here.", documents[1].span, "Remove the `---` above it.")
    for later in (each for each in documents[2:] if each.form != "empty"):
        report.warn(
            "dropped-data", "This is a further document, and is not read.", later.span, "Remove each `---` above it."
        )
    return documents[0] if documents else Datum("empty", source.top)


def _doubt_the_comment_after(value: Datum, report: Report) -> None:
    source = value.span.source
    if not value.text.isdecimal() and (lost := _NO_COMMENT.match(source.text, value.span.end)):
        hint = "If it is part of the text, put the text in quotes."
        report.warn("dropped-data", "YAML takes this for a comment.", Span(source, *lost.span(1)), hint)


def _spaces_for_tabs(text: str) -> str:
    """One space for each tab: YAML forbids tabs as indentation, and columns stay where they were."""
    return text.replace("\t", " ")


def _scalar(event: Any, span: Span) -> Datum:
    text: str = event.value
    if not event.style and text in ("", "~", "null"):
        return Datum("empty", span, text)
    if not event.style and len(text) > 1 and text[0] in "“„‘" and text[-1] in "”“’":
        text = text[1:-1]
    return Datum("scalar", span, text)


def _span(source: Source, start: Any, end: Any) -> Span:
    # A mark's line will not do, since YAML also starts a new one at an odd break.
    return Span(source, start.index, end.index)


def _check_size(span: Span, size: int, depth: int) -> None:
    if depth > YAML_DEPTH:
        raise Mistake("too-large", f"Data can be nested {YAML_DEPTH} deep, and this is deeper.", span)
    if size > YAML_VALUES:
        raise Mistake("too-large", f"A file can hold {YAML_VALUES:,} values, counting each alias in full.", span)


def _pair_up(mapping: Datum, report: Report) -> None:
    inherited: dict[str, Entry] = {}
    for key, value in zip(mapping.items[::2], mapping.items[1::2], strict=True):
        if key.form in ("list", "mapping"):
            report.add(
                Mistake("yaml", "A key must be a word or a number.", key.span, "Put text with braces in quotes.")
            )
        elif key.text == "<<":
            for merged in value.items or [value]:
                if merged.form != "mapping":
                    hint = (
                        f"Write `<<: *{merged.text}`."
                        if merged.text
                        else "`<<` takes the entries of what `*name` names."
                    )
                    report.warn("dropped-data", "`<<` brings in nothing from this.", merged.span, hint)
                inherited = merged.entries | inherited
        elif key.text in mapping.entries:
            first = ("it is first given here", mapping.entries[key.text].key)
            hint = "Keep one of the two, or give them different names."
            report.add(Mistake("duplicate-key", f"`{key.text}` is given twice.", key.span, hint, first))
        else:
            mapping.entries[key.text] = Entry(key.span, value)
    mapping.entries = inherited | mapping.entries
    mapping.items = []


_CAUSES = {
    "mapping values are not allowed": "There is one colon too many here, or the line is indented too far.",
    "could not find expected ':'": "This entry has no colon, or no space after it.",
    "expected ',' or '}'": "This `{` is never closed, or a comma is missing.",
    "expected ',' or ']'": "This `[` is never closed, or a comma is missing.",
    "quoted scalar": "This text has no closing quote, or a stray backslash.",
    "block mapping": "This line does not line up with the entries above it.",
    "block collection": "This line does not line up with the list above it.",
    "cannot start any token": "A value that starts with this character needs quotes.",
}


def _unreadable(source: Source, error: Any) -> Mistake:
    said = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    message = next((cause for sign, cause in _CAUSES.items() if sign in said), "I cannot read this as YAML.")
    opened = any(sign in said for sign in ("flow", "quoted", "simple key"))
    mark = getattr(error, "context_mark" if opened else "problem_mark", None)
    if mark:
        span = _span(source, mark, mark)
    else:
        offset = next((at for at, each in enumerate(source.text) if each < " " and each not in "\t\n"), 0)
        span, message = Span(source, offset, offset + 1), "There is an invisible control character here."
    if mark and (odd := _ODD_BREAK.search(source.text, source.offset(max(span.line - 2, 0), 0), span.end + 1)):
        span, message = Span(source, *odd.span()), "There is an invisible line separator here."
    above = source.offset(max(span.line - 2, 0), 0)
    if "too many" in message and (tight := re.compile(r" *\w+(:)\S").match(source.text, above)) and span.line > 1:
        span, message = Span(source, *tight.span(1)), "This colon needs a space after it."
    hint = "Entries are written `name: value`. Text with a colon in it needs quotes." if "colon" in message else ""
    drawing = re.search(r": *(\|) *\n( +)\S.*(?:\n\2.*)*\n +$", source.text[max(span.start - 10_000, 0) : span.start])
    if drawing and "line up" in message:
        message = "This line starts further left than the first line of the drawing."
        hint = "Write `|2` for `|`. That says that the drawing's margin is 2 spaces further in than its key."
    if not opened and re.search("(?m)^ *\t", source.text):
        hint = "Tabs and spaces are mixed in this file. Indent with spaces alone."
    return Mistake("yaml", message, span, hint)
