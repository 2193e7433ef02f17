"""Reads the sections, lists, tables and paragraphs of a LaTeX file."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from .blocks import Block, row
from .latex_commands import cells_ended_by, macro_of, parsed, shown_in, words_of
from .opening import refuse_long_text

_RANKS = {"part": 1, "chapter": 1, "section": 2, "subsection": 3, "subsubsection": 4}
_TABLES = ("tabular", "longtable", "tblr", "longtblr", "xltabular")
_UNREAD = ("verbatim", "lstlisting", "tikzpicture", "comment")
# An author who defines one of these again only changes its looks.
_KNOWN = (*_RANKS, "item", "itemize", "enumerate", "description")
_INSIDE = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+"
_COMMENT = re.compile(r"(?<!\\)%.*")
_UNSEEN = re.compile(
    rf"(?s)\\iffalse\b.*?(?:\\(?:else|fi)\b|$)|\\(?:sout|st|xout)\{{{_INSIDE}\}}|\\c(?:midrule|line)[^{{\n]{{0,20}}\{{[\d-]+\}}"
)
_DEFINITION = re.compile(
    rf"\\(?:(?:re)?newcommand|providecommand|def)\*?\{{?\\(?P<name>[A-Za-z]+)\}}?"
    rf"(?:\[(?P<count>\d)\](?:\[(?P<default>[^][]*)\])?|(?:#(?P<last>\d))+)?\s*\{{(?P<body>{_INSIDE})\}}"
)
_NEW_ENVIRONMENT = re.compile(
    rf"\\(?:re)?newenvironment\*?\{{(?P<name>\w+)\}}(?:\[(?P<count>\d)\])?"
    rf"[\s%]*\{{(?P<begin>{_INSIDE})\}}[\s%]*\{{(?P<end>{_INSIDE})\}}"
)
_INPUT = re.compile(r"\\(?:input|include|subfile)\s*\{([^{}\\#]+)\}")
_USE, _ARGUMENT = re.compile(r"\\((?:begin|end)\{\w+\}|[A-Za-z]+)"), re.compile(rf"\s*\{{({_INSIDE})\}}")
_OPTION = re.compile(r"\s*\[([^][]*)\]")
_A_LENGTH = re.compile(r"\\[a-z]*(?:sep|skip|indent|kern) *=? *-?[\d.]+ *(?:pt|em|ex|mm|cm|in)\b")
# How deep an author's macros are followed into each other.
_ROUNDS = 4


class _Macro(NamedTuple):
    body: str
    arguments: int
    # Of the first argument, if that may be left out.
    default: str | None


def latex_blocks(text: str) -> Iterator[Block]:
    refuse_long_text(len(text))
    text = _expanded(_UNSEEN.sub(_line_ends, _A_LENGTH.sub("", _COMMENT.sub("%", text))))
    nodes = parsed(text)
    bodies = [each.nodelist for each in nodes if _environment(each) == "document"]
    return _Reader(text).blocks(bodies[0] if bodies else nodes, 0, False)


def inputs_of(text: str) -> list[str]:
    """The files that its body takes in."""
    names = _INPUT.findall(_COMMENT.sub("", text).split("\\begin{document}")[-1])
    return [each if "." in each.rpartition("/")[2] else f"{each}.tex" for each in map(str.strip, names)]


def _line_ends(found: re.Match[str]) -> str:
    """What stands for text that is taken out, so that lines keep their numbers and no paragraph ends."""
    return "%\n" * found[0].count("\n")


def _expanded(text: str) -> str:
    """With the author's own macros written out, which the parser does not do."""
    macros = {
        each["name"]: _Macro(each["body"], int(each["count"] or each["last"] or 0), each["default"])
        for each in _DEFINITION.finditer(text)
    }
    for each in _NEW_ENVIRONMENT.finditer(text):
        macros[f"begin{{{each['name']}}}"] = _Macro(each["begin"], int(each["count"] or 0), None)
        macros[f"end{{{each['name']}}}"] = _Macro(each["end"], 0, None)
    macros = {name: each for name, each in macros.items() if re.findall(r"\w+", name)[-1] not in _KNOWN}
    text = _DEFINITION.sub(_line_ends, _NEW_ENVIRONMENT.sub(_line_ends, text))
    for _ in range(_ROUNDS if macros else 0):
        pieces, done, size = list[str](), 0, len(text)
        for use in (each for each in _USE.finditer(text) if each[1] in macros and each.start() >= done):
            (body, count, default), end = macros[use[1]], use.end()
            body = " ".join(body.replace("%\n", "").split())
            for number in range(1, 1 + count):
                given = (_OPTION if number == 1 and default is not None else _ARGUMENT).match(text, end)
                value, end = (given[1], given.end()) if given else (default or "", end)
                refuse_long_text(len(body) + body.count("#") * len(value))
                body = body.replace(f"#{number}", value.replace("\n", " "))
            pieces += [text[done : use.start()], body, "{}", "%\n" * text.count("\n", use.start(), end)]
            done, size = end, size + len(body)
            refuse_long_text(size)
        text = "".join([*pieces, text[done:]])
    return text


def _environment(node: Any) -> str:
    return getattr(node, "environmentname", "").rstrip("*")


def _flattened(nodes: list[Any]) -> Iterator[Any]:
    """With the braces or the box taken off what holds a heading, an item or an environment."""
    for node in nodes:
        inner = [*_flattened(shown_in(node) or [])]
        yield from inner if any(_environment(each) or macro_of(each) in _KNOWN for each in inner) else [node]


class _Reader:
    def __init__(self, text: str) -> None:
        self._starts = [0, *(each.end() for each in re.finditer("\n", text))]

    def _line(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def blocks(self, nodes: list[Any], depth: int, is_numbered: bool) -> Iterator[Block]:
        block = Block("line", "", depth)
        for node in _flattened(nodes):
            macro, environment, line = macro_of(node), _environment(node), self._line(node.pos)
            if macro in _RANKS or macro in ("item", "par") or environment:
                yield block
                block = Block("line", "", depth)
            if macro in _RANKS:
                yield Block("heading", words_of(node.nodeargd.argnlist[-1]), _RANKS[macro], place=line)
            elif macro == "item":
                label = "".join(words_of(each) + " " for each in node.nodeargd.argnlist if each)
                block = Block("item", label, max(depth, 1), is_numbered, line)
            elif environment.startswith(_TABLES):
                yield from self._rows(node.nodelist)
            elif environment:
                is_a_list = "item" in map(macro_of, _flattened(node.nodelist))
                inner = depth + is_a_list, environment in ("enumerate", "compactenum")
                yield from self.blocks(node.nodelist, *inner) if environment not in _UNREAD else ()
            elif hasattr(node, "chars"):
                for piece in re.finditer(r"(\n\s*\n)|\S+|\s", node.chars):
                    if piece[1]:
                        yield block
                        block = Block("line", "", depth)
                    block.text += piece[0].replace("\n", " ")
                    block.place = block.place or (self._line(node.pos + piece.start()) if piece[0].strip() else 0)
            else:
                block.text += words_of(node)
                block.place = block.place or (line if block.text.strip() else 0)
        yield block

    def _rows(self, nodes: list[Any]) -> Iterator[Block]:
        for is_end, run in groupby(nodes, lambda each: macro_of(each) in ("\\", "tabularnewline")):
            own = [] if is_end else list(run)
            texts = (words_of(each) + "\0" * cells_ended_by(each) for each in own)
            if own:
                yield row("".join(texts).split("\0"), self._line(own[-1].pos))
