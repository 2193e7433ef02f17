"""Reads the text of a rulebook from Word, OpenDocument, PDF, HTML or LaTeX."""

from __future__ import annotations

from pathlib import Path

from .. import disk
from ..limits import UNPACKED_BYTES
from ..sources import Source, decode
from .blocks import written_out
from .latex import inputs_of, latex_blocks
from .open_document import open_document_blocks
from .opening import only_pictures, opened, refuse_size
from .pdf import read_pdf
from .web_page import html_blocks
from .word import word_blocks


def read_document(path: Path) -> Source:
    with opened(path) as raw:
        pictures, taken_in = list[int](), list[str]()
        match suffix := path.suffix.lower():
            case ".pdf":
                (blocks, pictures), unit = read_pdf(raw), "page"
            case ".docx":
                blocks, unit = word_blocks(raw), "paragraph"
            case ".odt":
                blocks, unit = open_document_blocks(raw), "paragraph"
            case _:
                refuse_size(len(raw), UNPACKED_BYTES, "a file of markup")
                text, unit = decode(raw), "line"
                blocks = (latex_blocks if suffix == ".tex" else html_blocks)(text)
                taken_in = inputs_of(text) if suffix == ".tex" else []
        source = written_out(blocks, disk.resolved(path), unit, pictures, taken_in)
        if not source.text and unit == "paragraph" and (b"word/media/" in raw or b"Pictures/" in raw):
            raise only_pictures()
        return source
