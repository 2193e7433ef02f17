"""Markdown as plain data, for the templates."""

from __future__ import annotations

from typing import Any
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from ..sentences.markup import BOARD_FENCE, reader
from .pictures import Pictures

Node = dict[str, Any]
# More columns than this go on in another table, under the same names.
_MOST_COLUMNS = 10


def nodes_of(markdown: str, pictures: Pictures) -> list[Node]:
    return _blocks(SyntaxTreeNode(reader().parse(markdown)), pictures)


def _blocks(parent: SyntaxTreeNode, pictures: Pictures) -> list[Node]:
    found: list[Node] = []
    for node in parent.children:
        if node.type in ("heading", "paragraph"):
            level = int(node.tag[1]) if node.type == "heading" else 0
            found.append({"is": node.type, "level": level, "parts": _inline(node, pictures)})
        elif node.type in ("bullet_list", "ordered_list"):
            items = [_blocks(each, pictures) for each in node.children]
            found.append(
                {"is": "list" if node.tag == "ul" else "numbered", "start": node.attrs.get("start", 1), "items": items}
            )
        elif node.type == "table":
            found += _tables(node, pictures)
        elif node.type == "blockquote":
            found.append({"is": "quote", "nodes": _blocks(node, pictures)})
        elif node.type in ("fence", "code_block"):
            found.append({"is": "board" if node.info == BOARD_FENCE else "code", "text": node.content.rstrip()})
        else:
            found.append({"is": "rule"})
    return found


def _tables(table: SyntaxTreeNode, pictures: Pictures) -> list[Node]:
    rows = [row.children for part in table.children for row in part.children]
    others = range(1, len(rows[0]))
    lots = [[0, *others[at : at + _MOST_COLUMNS - 1]] for at in range(0, len(others) or 1, _MOST_COLUMNS - 1)]
    return [
        {
            "is": "table",
            "align": ["right" if "right" in str(rows[0][at].attrs.get("style")) else "left" for at in lot],
            "rows": [[_inline(row[at], pictures) for at in lot] for row in rows],
        }
        for lot in lots
    ]


def _inline(parent: SyntaxTreeNode, pictures: Pictures) -> list[Node | str]:
    parts: list[Node | str] = []
    for node in parent.children:
        if node.type in ("strong", "em"):
            parts.append({"is": node.type, "parts": _inline(node, pictures)})
        elif node.type == "image":
            file = pictures.file_of(unquote(str(node.attrs["src"])))
            parts.append({"is": "image", "file": file, "text": node.content} if file else node.content)
        elif node.type in ("inline", "link"):
            parts += _inline(node, pictures)
        elif node.type in ("code_inline", "hardbreak"):
            parts.append({"is": "code" if node.type == "code_inline" else "break", "text": node.content})
        else:
            parts.append(" " if node.type == "softbreak" else node.content)
    return parts
