"""Reads a Word document through mammoth, after spelling out in it what only its looks say."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib import import_module
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZipFile

from .blocks import Block
from .web_page import html_blocks

_BODY = "word/document.xml"
_SPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
}
_W = f"{{{_SPACES['w']}}}"
# The mark of a footnote would be read as a digit of the number before it.
_IS_UNSEEN = """w:rPr/*[self::w:vanish or self::w:strike or self::w:dstrike or @w:val = 'superscript']
    [not(@w:val = '0' or @w:val = 'false')]"""
# The converter passes over these, with the words in them.
_WRAPPERS = ("fldSimple", "moveTo", "customXml", "dir", "bdo")
# In twentieths of a point: the least indent that shows, and the usual one.
_SLIGHT, _STEP = 200, 360
_DEEPEST, _LONGEST_LINEAGE = 6, 10
_STYLE_MAP = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        *(
            f"p.{name}{depth + 1} => {'ul|ol > li > ' * depth}{tags}:fresh"
            for name, tags in (("ul", "ul > li"), ("ol", "ol > li"), ("under", "ul|ol > li > p"))
            for depth in range(_DEEPEST)
        ),
    ]
)


class _Layout(NamedTuple):
    """Of a paragraph. `tag` is that of its list, if it is an item, and `rank` is its level there."""

    left: int = 0
    tag: str = ""
    rank: int = 0

    def is_inside(self, other: _Layout) -> bool:
        return self.left > other.left if abs(self.left - other.left) >= _SLIGHT else self.rank > other.rank


def word_blocks(raw: bytes) -> Iterator[Block]:
    mammoth = import_module("mammoth")
    no_picture = mammoth.images.img_element(lambda _: {})  # pyright: ignore[reportUnknownLambdaType]
    page = mammoth.convert_to_html(_as_it_looks(raw), style_map=_STYLE_MAP, convert_image=no_picture).value
    return (replace(each, place=0) for each in html_blocks(page))


def _as_it_looks(raw: bytes) -> BytesIO:
    etree = import_module("lxml.etree")
    with ZipFile(BytesIO(raw)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    if _BODY not in parts:
        return BytesIO(raw)
    root, styles, numbering = (
        etree.fromstring(parts.get(name, b"<none/>"), etree.XMLParser(resolve_entities=False))
        for name in (_BODY, "word/styles.xml", "word/numbering.xml")
    )
    etree.strip_tags(root, *(_W + each for each in _WRAPPERS))
    for formula in _all(root, "//w:p/m:oMath"):
        text, formula.tag = "".join(_all(formula, ".//m:t/text()")), f"{_W}r"
        formula.clear()
        _added(formula, "t").text = text
    unseen = set(_all(styles, f"w:style[{_IS_UNSEEN}]/@w:styleId"))
    for run in _all(root, "//w:r"):
        if _all(run, _IS_UNSEEN) or unseen.intersection(_all(run, "(w:rPr/w:rStyle | ../w:pPr/w:pStyle)/@w:val")):
            run.clear()
    looks = _Looks(styles, numbering)
    for holder in _all(root, "//w:body | //w:tc | //w:sdtContent | //w:txbxContent"):
        _nest(holder, looks)
    with ZipFile(changed := BytesIO(), "w") as copy:
        for name, content in (parts | {_BODY: etree.tostring(root)}).items():
            copy.writestr(name, content)
    return changed


def _nest(holder: Any, looks: _Looks) -> None:
    """The converter passes over indents, and would cut a list in two at a remark, or where a text box is anchored."""
    items, boxes = list[_Layout](), list[Any]()
    for each in [*holder]:
        if each.tag == f"{_W}p" and not _all(each, ".//w:t"):
            continue
        own = looks.layout_of(each)
        if own.tag:
            items = [*filter(own.is_inside, items[: _DEEPEST - 1]), own]
        else:
            items = [item for item in items if own.left >= max(item.left - _SLIGHT / 2, _SLIGHT)]
        if items:
            _restyle(each, f"{own.tag or 'under'}{len(items)}")
            boxes += _all(each, "w:r[.//w:txbxContent]")
            continue
        for run in _all(each, "w:r[1]") if own.left > _SLIGHT and holder.tag != f"{_W}tc" else ():
            run[:0] = [run.makeelement(f"{_W}tab") for _ in range(min(1 + own.left // _STEP, _DEEPEST))]
        if boxes:
            each.addprevious(anchor := each.makeelement(f"{_W}p"))
            anchor[:], boxes = boxes, []
    if boxes:
        _added(holder, "p").extend(boxes)


class _Looks:
    def __init__(self, styles: Any, numbering: Any) -> None:
        self._styles = {each.get(f"{_W}styleId"): each for each in _all(styles, "w:style")}
        abstract = {each.get(f"{_W}abstractNumId"): each for each in _all(numbering, "w:abstractNum")}
        # By list and level. A list's own levels come after those that it takes over.
        self._levels = {
            (each.get(f"{_W}numId"), level.get(f"{_W}ilvl")): level
            for each in _all(numbering, "w:num")
            for source in (abstract.get(_said([each], "w:abstractNumId/@w:val"), each), each)
            for level in _all(source, ".//w:lvl")
        }

    def layout_of(self, paragraph: Any) -> _Layout:
        styles, name = list[Any](), _said([paragraph], "w:pPr/w:pStyle/@w:val")
        while name in self._styles and len(styles) < _LONGEST_LINEAGE:
            styles.append(self._styles[name])
            name = _said(styles[-1:], "w:basedOn/@w:val")
        name = _said(styles, "w:name/@w:val").lower()
        if name.startswith("heading"):
            return _Layout()
        number, rank = (_said([paragraph, *styles], f"w:pPr/w:numPr/w:{each}/@w:val") for each in ("numId", "ilvl"))
        level = [self._levels[key] for key in [(number, rank or "0")] if key in self._levels]
        left = _said([paragraph, *level, *styles], "w:pPr/w:ind/@w:left | w:pPr/w:ind/@w:start")
        # Word's own styles for lists may say what they are by their names alone.
        named = re.fullmatch(r"list (bullet|number) ?(\d?)", name)
        form = _said(level, "w:numFmt/@w:val") or (named[1] if named else "decimal" * bool(level))
        # An item with a blank mark is a further paragraph of the one before.
        is_marked = not level or _said(level, "w:lvlText/@w:val") != " "
        tag = ("ul" if form == "bullet" else "ol") if form and is_marked else ""
        return _Layout(_whole(left), tag, _whole(rank) or max(_whole(named[2]) - 1, 0) if named else _whole(rank))


def _restyle(paragraph: Any, style: str) -> None:
    for each in _all(paragraph, "w:pPr"):
        paragraph.remove(each)
    _added(_added(paragraph, "pPr"), "pStyle").set(f"{_W}val", style)


def _added(parent: Any, tag: str) -> Any:
    parent.append(child := parent.makeelement(_W + tag))
    return child


def _said(elements: list[Any], path: str) -> str:
    """By the first of them that says anything."""
    return next((str(found) for each in elements for found in _all(each, path)), "")


def _whole(text: str) -> int:
    return int(text[:6]) if text.isdecimal() else 0


def _all(element: Any, path: str) -> list[Any]:
    return _compiled(path)(element)


@cache
def _compiled(path: str) -> Any:
    return import_module("lxml.etree").XPath(path, namespaces=_SPACES)
