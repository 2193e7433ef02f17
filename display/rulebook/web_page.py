"""A book's Markdown as one page that loads nothing else."""

from __future__ import annotations

from html import escape
from pathlib import Path
from string import Template
from urllib.parse import unquote

from markdown_it.token import Token

from ..picture import Heading, draw_picture
from ..sentences.markup import BOARD_FENCE, reader
from .book import Book


def as_html(book: Book, markdown: str) -> str:
    tokens, links = reader().parse(markdown), list[str]()
    for at, token in enumerate(tokens):
        if token.type == "fence" and token.info == BOARD_FENCE:
            tokens[at] = Token("html_block", "", 0, content=draw_picture(book.scene(), Heading("")))
        elif token.type == "heading_open" and token.tag == "h2":
            token.attrSet("id", f"part-{len(links)}")
            words = "".join(each.content for each in tokens[at + 1].children or ())
            links.append(f'<a href="#part-{len(links)}">{escape(words)}</a>')
        for image in (each for each in token.children or () if each.type == "image"):
            image.attrSet("src", book.pictures.as_an_address(unquote(str(image.attrGet("src")))))
    _link_rules(tokens)
    page = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    body = reader().renderer.render(tokens, reader().options, {})
    return page.substitute(title=escape(book.ruleset.full_title), links="\n".join(links), body=body)


def _link_rules(tokens: list[Token]) -> None:
    """Each rule that is named leads to its heading."""
    places: dict[str, str] = {}
    for at, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h3":
            token.attrSet("id", f"rule-{at}")
            places[tokens[at + 1].content] = f"#rule-{at}"
    for parts in (each.children or [] for each in tokens):
        for start, name, end in zip(parts, parts[1:], parts[2:], strict=False):
            if (start.type, end.type) == ("em_open", "em_close") and name.content in places:
                start.tag = end.tag = "a"
                start.attrSet("href", places[name.content])
