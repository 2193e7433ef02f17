"""Parses each line of a file with Lark, choosing the start symbol from the line above its block."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, cast

from lark import Token, UnexpectedCharacters, UnexpectedToken

from ..diagnostics import Mistake, Report
from ..limits import EXPRESSION_DEPTH, LINE_CHARACTERS, SYNTAX_ERRORS
from ..sources import Source, Span
from . import errors
from .lines import Line, mixed_margins, outline
from .tables import lark_parser
from .tree import BROKEN, Node

_RETRIES = 20
# Keywords that came after the first release. A line that can be read with them as names is read so, as it always was.
_LATER_WORDS = frozenset(
    "are bottom counts drawn give have one publish random rounded take time types up which".split()  # noqa: SIM905
)

# The start symbol for the block under each kind of line. Other lines have no block.
_BLOCKS = {
    kind: start
    for start, kinds in {
        "member": "kind enum record extend",
        "pile_rule": "pile",
        "clause": "ability rule",
        "phrase_line": "phrase",
        "advice": "strategy",
        "scenario_line": "scenario background",
        "statement": "value procedure phase action replace_step insert_before insert_after pile_rule "
        "before instead after step if else_if else for_each while repeat repeat_times may choose_one "
        "choose_maybe choose_some may_take given",
    }.items()
    for kind in kinds.split()
}


@cache
def _lark() -> Any:
    return lark_parser(_as_keyword)


def _as_keyword(word: Token) -> Token:
    word.type = _keywords().get(word.value, word.type)
    return word


@cache
def _keywords() -> dict[str, str]:
    return {spelling: name for name, spelling in _spellings().items()}


def parse_file(source: Source, report: Report) -> list[Node]:
    return _parse_block(outline(source, report), "declaration", report)


def _parse_block(lines: list[Line], start: str, report: Report) -> list[Node]:
    nodes: list[Node] = []
    for line in lines:
        if len(report.found) >= SYNTAX_ERRORS:
            message = f"I stopped reading here, after {SYNTAX_ERRORS} mistakes. Is this a file of rules?"
            raise Mistake("too-large", message, line.span)
        try:
            node = parse_line(line.span, start)
        except Mistake as mistake:
            report.add(mistake)
            nodes.append(_broken(line, start, report))
            continue
        nodes.append(node)
        owner = _opener(node)
        if owner.kind in _BLOCKS:
            owner.block = _parse_block(line.block, _BLOCKS[owner.kind], report)
        elif line.block:
            nodes += _misplaced_block(line, start, report)
    return nodes


def _opener(line: Node) -> Node:
    """The part of a line that a block under it belongs to."""
    owner = line[0] if line.kind == "replace" else line
    return owner[1] if owner.kind == "step" and owner.maybe(1) else owner


def _misplaced_block(line: Line, start: str, report: Report) -> list[Node]:
    first = line.block[0]
    hint = "Line it up with the line above. To continue a long line, put brackets round the expression."
    hint = mixed_margins(line.span, first.span) or hint
    message = "This line is indented, but the line above it does not open a block."
    report.add(Mistake("indentation", message, first.span, hint))
    return _parse_block(line.block, start, Report(unread_words=report.unread_words))


def _broken(line: Line, start: str, report: Report) -> Node:
    """Stands in for an unreadable line. Its block is still read, for mistakes of its own."""
    words = re.findall(r"\w+", line.span.text)
    if start != "statement" and start != "scenario_line":
        report.unread_words.update(words if {"kind", "enum"} & set(words[:2]) else words[:3])
        report.unread_files |= bool(re.search(r"\.(rules|ya?ml)|^(extends|use|default|variant)\b", line.span.text))
    attempts: list[tuple[Report, list[Node]]] = []
    for inner in dict.fromkeys(_BLOCKS.values()) if start in ("declaration", "member") else ["statement"]:
        trial = Report(unread_words=report.unread_words if inner == "member" else set())
        with trial.attempt():
            attempts.append((trial, _parse_block(line.block, inner, trial)))
    best, block = min(attempts, key=lambda attempt: len(attempt[0].found), default=(Report(), list[Node]()))
    report.found += best.found
    report.unread_words.update(node[0].text for node in block if node.kind in _DEFINING)
    return Node(BROKEN, line.span, block=block if start == "statement" else [])


_DEFINING = ("attribute", "track", "pile", "action", "step")


def parse_line(span: Span, start: str) -> Node:
    if span.end - span.start > LINE_CHARACTERS:
        raise Mistake("too-large", f"A line can be at most {LINE_CHARACTERS:,} characters long.", span)
    try:
        # `Lark.lex` would build a new lexer for every line.
        tokens: list[Token] = list(_lark().parse_interactive(span.text, start=start).lexer_thread.lex(None))
    except UnexpectedCharacters as error:
        raise errors.stray_character(span, cast(Any, error).pos_in_stream) from None
    names = {index for index, token in enumerate(tokens[:-1]) if tokens[index + 1] == ":" and _is_soft(token)}
    later = {index for index, token in enumerate(tokens) if token.value in _LATER_WORDS} - names
    failures: list[errors.Stuck] = []
    for as_names in (names | later, names) if later else (names,):
        result = _read(tokens, start, as_names)
        if not isinstance(result, errors.Stuck):
            return _convert(result, span, 0)
        failures.append(result)
    raise errors.explain(span, tokens, max(failures, key=lambda each: each.index), start, _spellings())


def _read(tokens: list[Token], start: str, names: set[int]) -> Any:
    """The line's tree, or where the first attempt got stuck."""
    result = _feed(tokens, start, names)
    first_failure, retries = result, 0
    # Stuck at or just after a keyword? Then it may be the author's own name for something.
    while isinstance(result, errors.Stuck):
        stuck = result
        for index in (stuck.index, stuck.index - 1):
            if 0 <= index < len(tokens) and index not in names and _is_soft(tokens[index]) and retries < _RETRIES:
                retries += 1
                result = _feed(tokens, start, names | {index})
                if not isinstance(result, errors.Stuck) or result.index > stuck.index:
                    names = names | {index}
                    break
        else:
            return first_failure
    return result


def words_expected(source: Source, offset: int) -> set[str]:
    """The keywords that could stand at a place in a file, and NAME if a name could."""
    start, typed = "declaration", Source(source.name, source.text[:offset] + "_")
    try:
        line = outline(typed, Report())[-1]
        while line.block:
            start, line = _BLOCKS.get(_opener(parse_line(line.span, start)).kind, "statement"), line.block[-1]
        tokens = list(_lark().parse_interactive(line.span.text[:-1], start=start).lexer_thread.lex(None))
        return {_spellings().get(each, each) for each in _expected(tokens, start, set())}
    except (Mistake, IndexError, UnexpectedCharacters, UnexpectedToken):
        return {"NAME"}


def _is_soft(token: Token) -> bool:
    return token.type != "NAME" and token.isidentifier() and token not in errors.RESERVED


def _feed_token(parser: Any, token: Token, is_name: bool) -> None:
    """A keyword that does not fit here is read as a name."""
    as_name = _is_soft(token) and (is_name or token.type not in parser.choices())
    parser.feed_token(token.update(type="NAME") if as_name else token)


def _feed(tokens: list[Token], start: str, names: set[int]) -> Any:
    """The line's tree, or where the parser got stuck."""
    parser = _lark().parse_interactive(start=start)
    index = 0
    try:
        for index, token in enumerate(tokens):
            _feed_token(parser, token, index in names)
        index = len(tokens)
        return parser.feed_eof(tokens[-1] if tokens else None)
    except UnexpectedToken:
        return errors.Stuck(index, lambda: _expected(tokens[:index], start, names))


def _expected(tokens: list[Token], start: str, names: set[int]) -> set[str]:
    parser = _lark().parse_interactive(start=start)
    for index, token in enumerate(tokens):
        _feed_token(parser, token, index in names)
    return parser.accepts()


@cache
def _spellings() -> dict[str, str]:
    return {each.name: each.pattern.value for each in _lark().terminals if each.pattern.type == "str"}


def _convert(tree: Any, line: Span, depth: int) -> Node:
    if isinstance(tree, Token):
        return Node(tree.type, Span(line.source, line.start + (tree.start_pos or 0), line.start + (tree.end_pos or 0)))
    if depth > EXPRESSION_DEPTH:
        message = f"An expression can be nested {EXPRESSION_DEPTH} deep, and this one is deeper."
        raise Mistake("too-large", message, line, "Give its parts names with `let` or `value`.")
    meta = tree.meta
    span = line if meta.empty else Span(line.source, line.start + meta.start_pos, line.start + meta.end_pos)
    parts = tuple(None if child is None else _convert(child, line, depth + 1) for child in tree.children)
    if (kind := str(tree.data)).startswith("item_"):
        return Node(kind.removeprefix("item_"), span, (Node("item", span), *parts))
    return Node(kind, span, parts)
