"""Reads the headings, lists, tables and paragraphs of HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from .blocks import Block, row
from .opening import Unreadable

_UNREAD = ["head", "script", "style", "template", "nav", "pre", "code", "del", "s", "strike", "svg", "math"]
_HEADINGS = [f"h{rank}" for rank in range(1, 7)]
_REGIONS = ["html", "body", "main", "header", "footer", "aside", "section", "article", "figure", "details", "center"]
_APART = ["p", "div", "ul", "ol", "li", "table", "dl", "dt", "dd", "blockquote", "figcaption", *_HEADINGS, *_REGIONS]
_HIDDEN = re.compile(r"display: *none|line-through")
_INDENTED = re.compile(r"(margin|padding)-left: *0*\.?[1-9]")
# Google Docs writes a list that is inside another beside it, and says how deep it is in its class.
_DEPTH = re.compile(r"lst-kix_\w+-(\d)")
# Word writes an item as a paragraph, with its bullet typed out.
_WORDS_ITEM, _WORDS_BULLET = re.compile(r"mso-list: *l\d+\s+level([1-9])"), re.compile(r"mso-list:\s*Ignore")
_STRUCK_CLASS = re.compile(r"(?:^|(?<=[}>]))\s*\w*\.([\w-]+)\s*\{[^{}]*line-through")


def html_blocks(text: str) -> Iterator[Block]:
    page = import_module("bs4").BeautifulSoup(text, "html5lib")
    if page.body is None:
        raise Unreadable("It holds only frames, and no text of its own.", "Lint the pages that it shows.")
    struck = {name for sheet in page.find_all("style") for name in _STRUCK_CLASS.findall(sheet.string or "")}
    unseen = (*page.body.find_all(style=[_HIDDEN, _WORDS_BULLET]), *page.body.find_all(class_=struck.__contains__))
    for each in (*page.find_all(_UNREAD), *unseen):
        each.extract()
    return _element(page.body, 0)


def _element(element: Any, depth: int) -> Iterator[Block]:
    line = element.sourceline or 1
    if element.name in _HEADINGS:
        yield Block("heading", _words(element), int(element.name[1]), place=line)
    elif element.name == "table" and not element.find(["table", "ul", "ol", *_HEADINGS]):
        yield from (Block("line", _words(each), place=line) for each in element.find_all("caption"))
        yield from _rows(element)
    elif (
        element.name == "dl" and element.dd and all(_words(each).strip().isdecimal() for each in element.find_all("dd"))
    ):
        for each in element.find_all("dd"):
            term = each.find_previous("dt") or each
            yield Block("item", f"{_words(term).strip()}: {_words(each)}", depth + 1, place=term.sourceline or line)
    elif stated := _DEPTH.search(" ".join(element.get("class", ()))):
        yield from _contents(element, int(stated[1]) + 1)
    elif stated := _WORDS_ITEM.search(element.get("style", "")):
        yield Block("item", _words(element), int(stated[1]), place=line)
    else:
        is_indented = element.name == "p" and not depth and _INDENTED.search(element.get("style", ""))
        yield from _contents(element, depth + bool(is_indented or element.name in ("ul", "ol", "dd")))


def _rows(table: Any) -> Iterator[Block]:
    """A cell that is merged with others leaves theirs empty."""
    taken_until: dict[int, int] = {}
    for number, each in enumerate(table.find_all("tr")):
        texts: list[str] = []
        for cell in each.find_all(["td", "th"]):
            while taken_until.get(len(texts), 0) > number:
                texts.append("")
            down, across = (int(n[:2]) if (n := cell.get(way, "")).isdecimal() else 1 for way in ("rowspan", "colspan"))
            taken_until |= {len(texts) + at: number + down for at in range(across)}
            texts += [_words(cell), *[""] * (across - 1)]
        width = max((at + 1 for at, end in taken_until.items() if end > number), default=0)
        yield row([*texts, *[""] * (width - len(texts))], each.sourceline)


def _contents(element: Any, depth: int) -> Iterator[Block]:
    blocks, words, line = list[Block](), list[str](), element.sourceline or 1
    for child in [*element.children, None]:
        is_apart = child is None or child.name in _APART or bool(child.name and child.find(_APART))
        if not is_apart:
            words.append(_words(child))
            continue
        blocks += [Block("line", "".join(words), depth, place=line)] * bool("".join(words).strip())
        blocks += _element(child, depth) if child is not None else ()
        words = []
    if element.name == "li" and blocks and blocks[0].form == "line":
        blocks[0] = Block("item", blocks[0].text, max(depth, 1), element.parent.name == "ol", blocks[0].place)
    yield from blocks


def _words(node: Any) -> str:
    if node.name is None:
        return re.sub(r"\n\s*", " ", node.get_text())
    inner = "".join(map(_words, node.children))
    # The mark of a footnote would be read as a digit of the number before it.
    return {"br": "\n", "sup": "", "p": f"{inner} "}.get(node.name, inner)
