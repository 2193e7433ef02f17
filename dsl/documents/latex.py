"""Reads the sections, lists, tables and paragraphs of a LaTeX file."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from importlib import import_module
from itertools import groupby
from typing import Any

from .blocks import Block, row
from .opening import refuse_long_text

_RANKS = {"part": 1, "chapter": 1, "section": 2, "subsection": 3, "subsubsection": 4}
_LISTS = ("itemize", "enumerate", "description", "compactitem")
_UNREAD = ("verbatim", "lstlisting", "tikzpicture", "comment")
_WITH_AN_ARGUMENT = ("longtable", "multicols", "minipage")
_SILENT = ("footnote", "includegraphics", "maketitle", "label")
_INSIDE = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+"
_COMMENT = re.compile(r"(?<!\\)%.*")
_UNSEEN = re.compile(
    rf"(?s)\\iffalse\b.*?(?:\\(?:else|fi)\b|$)|\\(?:sout|st|xout)\{{{_INSIDE}\}}|\\c(?:midrule|line)[^{{\n]{{0,20}}\{{[\d-]+\}}"
)
_DEFINITION = re.compile(
    rf"\\(?:(?:re)?newcommand|providecommand|def)\*?\{{?\\(?P<name>[A-Za-z]+)\}}?"
    rf"(?:\[(?P<count>\d)\]|(?:#(?P<last>\d))+)?\s*\{{(?P<body>{_INSIDE})\}}"
)
_USE, _ARGUMENT = re.compile(r"\\([A-Za-z]+)"), re.compile(rf"\s*\{{({_INSIDE})\}}")
# How deep an author's macros are followed into each other.
_ROUNDS = 4


def latex_blocks(text: str) -> Iterator[Block]:
    refuse_long_text(len(text))
    text = _expanded(_UNSEEN.sub(_line_ends, _COMMENT.sub("%", text)))
    nodes = import_module("pylatexenc.latexwalker").LatexWalker(text).get_latex_nodes()[0]
    bodies = [each.nodelist for each in nodes if _environment(each) == "document"]
    return _Reader(text).blocks(bodies[0] if bodies else nodes, 0, False)


def _line_ends(found: re.Match[str]) -> str:
    """What stands for text that is taken out, so that lines keep their numbers and no paragraph ends."""
    return "%\n" * found[0].count("\n")


def _expanded(text: str) -> str:
    """With the author's own macros written out, which the parser does not do."""
    macros = {each["name"]: each for each in _DEFINITION.finditer(text) if each["name"] not in (*_RANKS, "item")}
    text = _DEFINITION.sub(_line_ends, text)
    for _ in range(_ROUNDS if macros else 0):
        pieces, done, size = list[str](), 0, len(text)
        for use in (each for each in _USE.finditer(text) if each[1] in macros and each.start() >= done):
            macro, body, end = macros[use[1]], " ".join(macros[use[1]]["body"].replace("%\n", "").split()), use.end()
            for number in range(1, 1 + int(macro["count"] or macro["last"] or 0)):
                if given := _ARGUMENT.match(text, end):
                    refuse_long_text(len(body) + body.count("#") * len(given[1]))
                    body, end = body.replace(f"#{number}", given[1].replace("\n", " ")), given.end()
            pieces += [text[done : use.start()], body, "{}", "%\n" * text.count("\n", use.start(), end)]
            done, size = end, size + len(body)
            refuse_long_text(size)
        text = "".join([*pieces, text[done:]])
    return text


def _macro(node: Any) -> str:
    return getattr(node, "macroname", "")


def _environment(node: Any) -> str:
    return getattr(node, "environmentname", "").rstrip("*")


def _is_a_group(node: Any) -> bool:
    return hasattr(node, "delimiters") and node.delimiters[0] == "{"


def _body(environment: Any) -> list[Any]:
    """The parser leaves in it the arguments of an environment that it does not know, such as a count of columns."""
    nodes: list[Any] = environment.nodelist
    if _environment(environment) not in _WITH_AN_ARGUMENT:
        return nodes
    return nodes[next((at + 1 for at, each in enumerate(nodes) if _is_a_group(each)), 0) :]


def _flattened(nodes: list[Any]) -> Iterator[Any]:
    """With the braces taken off a group that holds an environment."""
    for node in nodes:
        if _is_a_group(node) and any(map(_environment, node.nodelist)):
            yield from _flattened(node.nodelist)
        else:
            yield node


class _Reader:
    def __init__(self, text: str) -> None:
        self._starts = [0, *(each.end() for each in re.finditer("\n", text))]
        self._converter = import_module("pylatexenc.latex2text").LatexNodes2Text(strict_latex_spaces=True)

    def _words(self, node: Any) -> str:
        if _macro(node) in (*_SILENT, "\\"):
            return "\n" * (_macro(node) == "\\")
        return self._converter.node_to_text(node).replace("\n", " ")

    def _line(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def blocks(self, nodes: list[Any], depth: int, is_numbered: bool) -> Iterator[Block]:
        block = Block("line", "", depth)
        for node in _flattened(nodes):
            macro, environment, line = _macro(node), _environment(node), self._line(node.pos)
            if macro in _RANKS or macro in ("item", "par") or environment:
                yield block
                block = Block("line", "", depth)
            if macro in _RANKS:
                yield Block("heading", self._words(node.nodeargd.argnlist[-1]), _RANKS[macro], place=line)
            elif macro == "item":
                label = "".join(self._words(each).strip("[]") + " " for each in node.nodeargd.argnlist if each)
                block = Block("item", label, max(depth, 1), is_numbered, line)
            elif environment.startswith(("tabular", "longtable")):
                yield from self._rows(_body(node))
            elif environment:
                inner = depth + (environment in _LISTS), environment == "enumerate"
                yield from self.blocks(_body(node), *inner) if environment not in _UNREAD else ()
            elif hasattr(node, "chars"):
                for piece in re.finditer(r"(\n\s*\n)|\S+|\s", node.chars):
                    if piece[1]:
                        yield block
                        block = Block("line", "", depth)
                    block.text += piece[0].replace("\n", " ")
                    block.place = block.place or (self._line(node.pos + piece.start()) if piece[0].strip() else 0)
            else:
                block.text += self._words(node)
                block.place = block.place or (line if block.text.strip() else 0)
        yield block

    def _rows(self, nodes: list[Any]) -> Iterator[Block]:
        for is_end, run in groupby(nodes, lambda each: _macro(each) == "\\"):
            own = [] if is_end else list(run)
            texts = ("\0" if getattr(each, "specials_chars", "") == "&" else self._words(each) for each in own)
            if own:
                yield row("".join(texts).split("\0"), self._line(own[-1].pos))
