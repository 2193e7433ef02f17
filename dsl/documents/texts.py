"""Reads the text of a rulebook from Word, OpenDocument, PDF, HTML or LaTeX."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from .. import disk
from ..limits import UNPACKED_BYTES
from ..sources import Source, decode
from .blocks import Block, written_out
from .latex import latex_blocks
from .open_document import open_document_blocks
from .opening import only_pictures, opened, refuse_size
from .pdf import read_pdf
from .web_page import html_blocks

_BODY, _WORD = "word/document.xml", {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
_IS_AN_ITEM = "w:pPr/w:numPr or starts-with(w:pPr/w:pStyle/@w:val, 'List')"
# In twentieths of a point.
_IS_INDENTED = "w:pPr/w:ind[@w:left > 200 or @w:start > 200]"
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
        pictures: list[int] = []
        match suffix := path.suffix.lower():
            case ".pdf":
                (blocks, pictures), unit = read_pdf(raw), "page"
            case ".docx":
                blocks, unit = _word(raw), "paragraph"
            case ".odt":
                blocks, unit = open_document_blocks(raw), "paragraph"
            case _:
                refuse_size(len(raw), UNPACKED_BYTES, "a file of markup")
                blocks, unit = (latex_blocks if suffix == ".tex" else html_blocks)(decode(raw)), "line"
        source = written_out(blocks, disk.resolved(path), unit, pictures)
        if not source.text and unit == "paragraph" and (b"word/media/" in raw or b"Pictures/" in raw):
            raise only_pictures()
        return source


def _word(raw: bytes) -> Iterator[Block]:
    mammoth = import_module("mammoth")
    no_picture = mammoth.images.img_element(lambda _: {})  # pyright: ignore[reportUnknownLambdaType]
    page = mammoth.convert_to_html(_as_it_looks(raw), style_map=_WORD_STYLES, convert_image=no_picture).value
    return (Block(each.form, each.text, each.level, each.is_numbered) for each in html_blocks(page))


def _as_it_looks(raw: bytes) -> BytesIO:
    """The converter would read hidden words, pass over indents, and cut a list in two where a text box is anchored."""
    etree = import_module("lxml.etree")
    with ZipFile(BytesIO(raw)) as archive:
        if _BODY not in archive.namelist():
            return BytesIO(raw)
        root = etree.fromstring(archive.read(_BODY), etree.XMLParser(resolve_entities=False))
        for run in root.xpath("//w:r[w:rPr/w:vanish[not(@w:val = '0' or @w:val = 'false')]]", namespaces=_WORD):
            run.clear()
        for run in root.xpath(f"w:body/w:p[not({_IS_AN_ITEM}) and {_IS_INDENTED}]/w:r[1]", namespaces=_WORD):
            run.insert(0, etree.Element(f"{{{_WORD['w']}}}tab"))
        for run in root.xpath(f"w:body/w:p[{_IS_AN_ITEM}]/w:r[.//w:txbxContent]", namespaces=_WORD):
            last = run.getparent()
            while (after := last.getnext()) is not None and after.xpath(f"boolean({_IS_AN_ITEM})", namespaces=_WORD):
                last = after
            last.addnext(own := etree.Element(last.tag))
            own.append(run)
        with ZipFile(changed := BytesIO(), "w") as copy:
            for name in archive.namelist():
                copy.writestr(name, etree.tostring(root) if name == _BODY else archive.read(name))
    return changed
