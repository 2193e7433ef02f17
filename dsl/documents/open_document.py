"""Reads the headings, lists, tables and paragraphs of an OpenDocument text."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from typing import Any

from .blocks import Block, row

IS_STRUCK = "@style:text-line-through-style != 'none' or @style:text-line-through-type != 'none'"
# What is struck out or hidden, and the mark of a footnote, which would be read as a digit of the number before it.
_IS_UNREAD = f"""style:text-properties[{IS_STRUCK} or @text:display = 'none'
    or starts-with(@style:text-position, 'super') or number(substring-before(@style:text-position, '%')) > 0]"""
_IS_INDENTED = "style:paragraph-properties[number(translate(@fo:margin-left, 'cimnpt', '')) > 0]"
_ASIDES = ("text:tracked-changes", "text:table-of-content", "office:annotation")
_DEEPEST = 5


def open_document_blocks(raw: bytes) -> Iterator[Block]:
    document = import_module("odfdo").Document(BytesIO(raw))
    return _Reader(document.content, document.styles).blocks(document.body, 0)


class _Reader:
    def __init__(self, content: Any, named_styles: Any) -> None:
        def styles(test: str, part: Any = content, holder: str = "") -> set[str]:
            return set(map(str, part.xpath(f"{holder}//style:style[{test}]/@style:name")))

        unread = styles(_IS_UNREAD, named_styles, "//office:styles")
        own = content.get_elements("//style:style[@style:parent-style-name]")
        heirs = {each.name for each in own if each.get_attribute("style:parent-style-name") in unread}
        self._unread, self._indented = styles(_IS_UNREAD) | unread | heirs, styles(_IS_INDENTED)
        # Word's own styles for lists say how deep they are by their names alone.
        named = {f"List_20_{sort}_20_{at}": at for sort in ("Bullet", "Number") for at in range(2, _DEEPEST + 1)}
        self._depths = named | {
            each: at for name, at in named.items() for each in styles(f"@style:parent-style-name = '{name}'")
        }

    def blocks(self, element: Any, depth: int) -> Iterator[Block]:
        for child in element.children:
            if child.tag == "text:h":
                yield Block("heading", self._typed(child), min(int(child.get_attribute("text:outline-level") or 1), 6))
            elif child.tag == "text:p":
                style = child.get_attribute("text:style-name")
                yield Block("line", self._typed(child), max(depth, self._depths.get(style, style in self._indented)))
                for box in child.get_elements(".//draw:text-box"):
                    yield from self.blocks(box, depth)
            elif child.tag == "text:list-item":
                blocks = list(self.blocks(child, depth))
                starts = [Block("item", each.text, each.level) for each in blocks[:1] if each.form == "line"]
                yield from (*starts, *blocks[len(starts) :])
            # A table that holds lists or headings only lays out the page.
            elif child.tag == "table:table-row" and not child.get_elements(".//text:list | .//text:h"):
                yield row(" ".join(each.text for each in self.blocks(cell, 0)) for cell in child.children)
            elif child.tag not in _ASIDES and child.get_attribute("text:display") != "none":
                yield from self.blocks(child, depth + (child.tag == "text:list"))

    def _typed(self, element: Any) -> str:
        """Without the notes, comments and frames that are anchored in it."""
        is_anchored = element.tag in ("text:note", "office:annotation", "draw:frame")
        if is_anchored or element.get_attribute("text:style-name") in self._unread:
            return ""
        spacing = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
        inner = "".join(self._typed(each) + (each.tail or "") for each in element.children)
        return spacing.get(element.tag) or (element.text or "") + inner
