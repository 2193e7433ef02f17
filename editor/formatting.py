"""The one layout for .rules files. It changes only spacing and quotes, and checks that afterwards."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..dsl.diagnostics import Report
from ..dsl.sources import Source
from ..dsl.syntax.lines import Line, outline
from ..dsl.syntax.parser import parse_file
from ..dsl.syntax.tree import Node

_STEP, _WIDTH = "  ", 100
_TOKEN = re.compile(r'"(?:\\.|[^"\\\n])*"|[“„][^“”"\n]*[”“"]|#.*|[0-9]+|\w+|\.\.|[<>]=|\S')
_NO_SPACE_BEFORE, _NO_SPACE_AFTER = {*")]},:.", ".."}, {*"([{.", ".."}


@dataclass
class _Row:
    """One line of the file. `depth` is None for a comment until its neighbours are known."""

    text: str
    written_indent: int
    depth: int | None = None
    starts_a_line: bool = False
    opens_a_block: bool = False
    gap_before: bool = False
    # A comment after the code.
    remark: str = ""


def formatted(source: Source) -> str:
    """Raises RulesetError if the file has a syntax error."""
    report = Report()
    nodes = parse_file(source, report)
    report.raise_errors()
    rows = _rows(source, nodes, outline(source, report))
    _place_comments(rows)
    _set_definitions_apart(rows)
    text = "".join(_written(rows))
    again = parse_file(Source(source.name, text), report)
    if report.found or _meaning(again) != _meaning(nodes) or _comments(text) != _comments(source.text):
        raise AssertionError(f"formatting would change {source.shown}")
    return text


def _written(rows: list[_Row]) -> Iterator[str]:
    """Comments that end neighbouring lines of one block stand in one column, if they fit."""
    runs: list[list[_Row]] = []
    for row in rows:
        above = runs[-1][-1] if runs else None
        if above and above.remark and row.remark and above.depth == row.depth and not row.gap_before:
            runs[-1].append(row)
        else:
            runs.append([row])
    for run in runs:
        margin, column = _STEP * (run[0].depth or 0), max(len(row.text) for row in run)
        fits = all(len(margin) + column + 2 + len(row.remark) <= _WIDTH for row in run)
        for row in run:
            yield "\n" * row.gap_before + f"{margin}{row.text:{column if fits else 1}}  {row.remark}".rstrip() + "\n"


def _meaning(nodes: list[Node]) -> list[tuple[object, ...]]:
    return [
        (each.kind, [part is None for part in each.parts], len(each.block), each.kind.isupper() and each.string)
        for node in nodes
        for each in node.walk()
    ]


def _comments(text: str) -> list[str]:
    return [each.rstrip() for each in _TOKEN.findall(text) if each.startswith("#")]


def _nested(lines: list[Line], depth: int = 0) -> Iterator[tuple[Line, int]]:
    for line in lines:
        yield line, depth
        yield from _nested(line.block, depth + 1)


def _rows(source: Source, nodes: list[Node], lines: list[Line]) -> list[_Row]:
    starts, attached = {line.span.line: (line, depth) for line, depth in _nested(lines)}, _attached(nodes)
    rows: list[_Row] = []
    # For each open bracket, the depth of the row that opened it.
    brackets, is_after_gap = list[int](), False
    for number, start in enumerate(source.line_starts, 1):
        text = source.line_text(number)
        tokens = list(_TOKEN.finditer(source.text, start, start + len(text)))
        if not tokens:
            is_after_gap = True
            continue
        remark = tokens.pop()[0].rstrip() if len(tokens) > 1 and tokens[-1][0].startswith("#") else ""
        row = _Row(_spaced(tokens, attached), len(text[: tokens[0].start() - start].expandtabs(8)), remark=remark)
        if brackets:
            row.depth = brackets[-1] + (tokens[0][0] not in ")]}")
        elif number in starts:
            line, row.depth = starts[number]
            row.starts_a_line, row.opens_a_block = True, bool(line.block)
        row.gap_before, is_after_gap = is_after_gap and bool(rows) and not brackets, False
        for token in tokens:
            if token[0] in "([{":
                brackets.append(row.depth or 0)
            elif token[0] in ")]}":
                brackets.pop()
        rows.append(row)
    return rows


def _attached(nodes: list[Node]) -> set[int]:
    """Where a token follows the one before with no space: the bracket of a call or an index, and what is negated."""
    places: set[int] = set()
    for node in (each for line in nodes for each in line.walk()):
        if node.kind in ("call", "index"):
            places.add(_next_token(node.span.source, node[0].span.end))
        elif node.kind in ("parameters", "choices") and node.parts:
            places.add(node.span.start)
        elif node.kind == "negate":
            places.add(_next_token(node.span.source, node.span.start + 1))
    return places


def _next_token(source: Source, offset: int) -> int:
    return next(each.start() for each in _TOKEN.finditer(source.text, offset) if not each[0].startswith("#"))


def _spaced(tokens: list[re.Match[str]], attached: set[int]) -> str:
    text, before = "", ""
    for token in tokens:
        word = token[0].rstrip()
        is_tight = word in _NO_SPACE_BEFORE or before in _NO_SPACE_AFTER or token.start() in attached
        gap = "" if is_tight or not text else " "
        is_curly = word[0] in "“„" and not word[:-1].endswith("\\")
        text, before = text + gap + (f'"{word[1:-1]}"' if is_curly else word), word
    return text


def _place_comments(rows: list[_Row]) -> None:
    """A comment goes with the line below it, unless it is indented as the end of a block above."""
    below: list[_Row] = []
    for row in reversed(rows):
        below.append(row if row.starts_a_line else below[-1] if below else _Row("", 0, 0))
    open_rows: list[_Row] = []
    for row, following in zip(rows, reversed(below), strict=True):
        if row.starts_a_line:
            open_rows[row.depth or 0 :] = [row]
        elif row.depth is None:
            within = [
                each for each in open_rows if following.written_indent < each.written_indent <= row.written_indent
            ]
            row.depth = max(each.depth or 0 for each in [following, *within])


def _set_definitions_apart(rows: list[_Row]) -> None:
    """A definition with a block has an empty line on each side, beyond its comment. A block starts with none."""
    above: _Row | None = None
    first_comment: _Row | None = None
    had_block = False
    for row in rows:
        if above and above.opens_a_block:
            row.gap_before = False
        if row.depth == 0 and row.text.startswith("#"):
            first_comment = row if row.gap_before else first_comment or row
            row.gap_before |= had_block
            had_block = False
        elif row.depth == 0 and row.starts_a_line:
            top = first_comment if first_comment and not row.gap_before else row
            top.gap_before |= (row.opens_a_block or had_block) and top is not rows[0]
            first_comment, had_block = None, row.opens_a_block
        else:
            first_comment = None
        above = row if row.starts_a_line else above if row.text[0] != "#" else None
