"""Reads the text of a rulebook from Word, OpenDocument, PDF, HTML or LaTeX."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from .. import disk
from ..limits import UNPACKED_BYTES
from ..sources import Source, decode
from .blocks import Block, row, written_out
from .latex import latex_blocks
from .opening import opened, refuse_size
from .pdf import pdf_blocks

_UNREAD = ["head", "script", "style", "template", "nav", "pre", "code", "del", "s", "strike", "svg", "math"]
_BODY, _WORD = "word/document.xml", {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
_IS_AN_ITEM = "w:pPr/w:numPr or starts-with(w:pPr/w:pStyle/@w:val, 'List')"
_STRUCK = "(struck)"
_HEADINGS = [f"h{rank}" for rank in range(1, 7)]
_REGIONS = ["html", "body", "main", "header", "footer", "aside", "section", "article", "figure", "details", "center"]
_APART = ["p", "div", "ul", "ol", "li", "table", "dl", "dt", "dd", "blockquote", "figcaption", *_HEADINGS, *_REGIONS]
# Word's own styles for lists say how deep they are by their names alone.
_WORD_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        *(
            f"p[style-name='List {name}{f' {depth + 1}' * bool(depth)}'] => {'ul|ol > li > ' * depth}{tag} > li:fresh"
            for name, tag in (("Bullet", "ul"), ("Number", "ol"))
            for depth in range(5)
        ),
    ]
)


def read_document(path: Path) -> Source:
    with opened(path) as raw:
        match path.suffix.lower():
            case ".pdf":
                blocks, unit = pdf_blocks(raw), "page"
            case ".docx":
                blocks, unit = _word(raw), "paragraph"
            case ".odt":
                blocks, unit = _open_document(_less_what_is_struck(raw)), "paragraph"
            case suffix:
                refuse_size(len(raw), UNPACKED_BYTES, "a file of markup")
                blocks, unit = (latex_blocks if suffix == ".tex" else _html)(decode(raw)), "line"
        return written_out(blocks, disk.resolved(path), unit)


def _word(raw: bytes) -> Iterator[Block]:
    mammoth = import_module("mammoth")
    no_picture = mammoth.images.img_element(lambda _: {})  # pyright: ignore[reportUnknownLambdaType]
    page = mammoth.convert_to_html(
        _with_boxes_out_of_lists(raw), style_map=_WORD_STYLES, convert_image=no_picture
    ).value
    return (Block(each.form, each.text, each.level, each.is_numbered) for each in _html(page))


def _with_boxes_out_of_lists(raw: bytes) -> BytesIO:
    """A text box is read after the paragraph that anchors it, which would cut a list in two. It goes after the list."""
    etree = import_module("lxml.etree")
    with ZipFile(BytesIO(raw)) as archive:
        if _BODY not in archive.namelist() or b"txbxContent" not in (body := archive.read(_BODY)):
            return BytesIO(raw)
        root = etree.fromstring(body, etree.XMLParser(resolve_entities=False))
        for run in root.xpath(f"w:body/w:p[{_IS_AN_ITEM}]/w:r[.//w:txbxContent]", namespaces=_WORD):
            last = run.getparent()
            while (following := last.getnext()) is not None and following.xpath(
                f"boolean({_IS_AN_ITEM})", namespaces=_WORD
            ):
                last = following
            last.addnext(own := etree.Element(last.tag))
            own.append(run)
        with ZipFile(moved := BytesIO(), "w") as copy:
            for name in archive.namelist():
                copy.writestr(name, etree.tostring(root) if name == _BODY else archive.read(name))
    return moved


def _html(text: str) -> Iterator[Block]:
    page = import_module("bs4").BeautifulSoup(text, "html5lib")
    for each in page.find_all(_UNREAD):
        each.extract()
    return _element(page.body, 0)


def _element(element: Any, depth: int) -> Iterator[Block]:
    line = element.sourceline or 1
    if element.name in _HEADINGS:
        yield Block("heading", _words(element), int(element.name[1]), place=line)
    elif element.name == "table" and not element.find(["table", "ul", "ol", *_HEADINGS]):
        yield from (Block("line", _words(each), place=line) for each in element.find_all("caption"))
        for each in element.find_all("tr"):
            cells = [(_words(cell), cell.get("colspan", "1")) for cell in each.find_all(["td", "th"])]
            spread = ([text, *[""] * (int(span[:2]) - 1 if span.isdecimal() else 0)] for text, span in cells)
            yield row((text for cell in spread for text in cell), each.sourceline)
    elif (
        element.name == "dl" and element.dd and all(_words(each).strip().isdecimal() for each in element.find_all("dd"))
    ):
        for each in element.find_all("dd"):
            term = each.find_previous("dt") or each
            yield Block("item", f"{_words(term).strip()}: {_words(each)}", depth + 1, place=term.sourceline or line)
    else:
        yield from _contents(element, depth + (element.name in ("ul", "ol")))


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
        return node.get_text().replace("\n", " ")
    inner = "".join(map(_words, node.children))
    # The mark of a footnote would be read as a digit of the number before it.
    return {"br": "\n", "sup": "", "p": f"{inner} "}.get(node.name, inner)


def _less_what_is_struck(raw: bytes) -> Any:
    document = import_module("odfdo").Document(BytesIO(raw))
    struck = "//style:style[style:text-properties[@style:text-line-through-style != 'none']]/@style:name"
    styles = set(map(str, document.content.xpath(struck)))
    for each in document.body.get_elements(".//text:span | .//text:p") if styles else ():
        if each.get_attribute("text:style-name") in styles:
            each.set_attribute("text:style-name", _STRUCK)
    return document.body


def _open_document(element: Any, depth: int = 0) -> Iterator[Block]:
    for child in element.children:
        if child.tag == "text:h":
            yield Block("heading", _typed(child), min(int(child.get_attribute("text:outline-level") or 1), 6))
        elif child.tag == "text:p":
            yield Block("line", _typed(child), depth)
            for box in child.get_elements(".//draw:text-box"):
                yield from _open_document(box, depth)
        elif child.tag == "text:list-item":
            blocks = list(_open_document(child, depth))
            starts = [Block("item", each.text, depth) for each in blocks[:1] if each.form == "line"]
            yield from (*starts, *blocks[len(starts) :])
        elif child.tag == "table:table-row":
            yield row(" ".join(each.text for each in _open_document(cell)) for cell in child.children)
        elif child.tag not in ("text:tracked-changes", "text:table-of-content", "office:annotation"):
            yield from _open_document(child, depth + (child.tag == "text:list"))


def _typed(element: Any) -> str:
    """Without the notes, comments and frames that are anchored in it."""
    if (
        element.tag in ("text:note", "office:annotation", "draw:frame")
        or element.get_attribute("text:style-name") == _STRUCK
    ):
        return ""
    spacing = {"text:s": " ", "text:tab": " ", "text:line-break": "\n"}
    inner = "".join(_typed(each) + (each.tail or "") for each in element.children)
    return spacing.get(element.tag) or (element.text or "") + inner
