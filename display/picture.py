"""A whole scene as one SVG page: title, briefing, board, legend and panels."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element, indent, tostring

from .picture_board import draw_board
from .picture_canvas import FAINT, INK, NAMESPACE, PAPER, add, clean, ink, wrapped, write
from .picture_legend import Key, add_patterns, draw_key, key_width
from .picture_plan import draw_plan
from .scene_parts import Label, Panel, Scene

_MARGIN, _NARROWEST, _LONGEST_LINE = 20, 600, 860
FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"


@dataclass(frozen=True)
class Heading:
    title: str
    paragraphs: tuple[str, ...] = ()


def draw_picture(scene: Scene, heading: Heading, viewpoint: int | None = None, in_sight: Collection[int] = ()) -> str:
    board = draw_board(scene, viewpoint, in_sight)
    page = _Page(max(board.width, _NARROWEST))
    add(page.root, "title").text = clean(heading.title)
    add_patterns(page.root)
    add(page.root, "rect", width="100%", height="100%", fill=PAPER)
    page.paragraph(heading.title, 20, font_weight="bold")
    for paragraph in heading.paragraphs:
        page.y += 4
        page.paragraph(paragraph, 13)
    page.y += 4
    board.element.set("transform", f"translate(0 {page.y:g})")
    page.root.append(board.element)
    page.y += board.height or 10
    page.legend(board.keys)
    for panel in scene.panels:
        if not panel.repeats_the_board:
            page.panel(panel)
    width, height = f"{page.width:g}", f"{page.y + _MARGIN:g}"
    page.root.attrib |= {"viewBox": f"0 0 {width} {height}", "width": width, "height": height}
    indent(page.root, " ")
    return tostring(page.root, encoding="unicode") + "\n"


@dataclass(frozen=True)
class Parts:
    """The board alone, and each sign of its legend with what it means, for a page to lay out."""

    board: str
    width: float
    height: float
    keys: list[tuple[str, str]]


def draw_parts(scene: Scene, font: str = FONT) -> Parts:
    """A map is drawn as a plan, which takes far less room."""

    def alone(element: Element, width: float, height: float) -> str:
        root = Element("svg", {"xmlns": NAMESPACE, "viewBox": f"0 0 {width:g} {height:g}", "font-family": font})
        root.append(element)
        return tostring(root, encoding="unicode")

    board, signs = draw_plan(scene) if scene.geometry.style == "map" else draw_board(scene), list[tuple[str, str]]()
    for key in board.keys:
        draw_key(sign := Element("g"), replace(key, label=replace(key.label, note="")), 0, 14)
        signs.append((alone(sign, 28, 28), key.label.note))
    return Parts(alone(board.element, board.width, board.height), board.width, board.height, signs)


class _Page:
    def __init__(self, width: float) -> None:
        self.root = Element("svg", {"xmlns": NAMESPACE, "role": "img", "font-family": FONT})
        self.width, self.y = width, float(_MARGIN)

    def paragraph(self, text: str, size: float, margin: float = 0, **style: str) -> None:
        room = min(self.width, _LONGEST_LINE) - 2 * _MARGIN - margin
        for line in wrapped(text, room * (0.92 if "font_weight" in style else 1), size):
            write(self.root, line, _MARGIN + margin, self.y + size * 0.7, size, **style)
            self.y += size * 1.4

    def legend(self, keys: Iterable[Key]) -> None:
        x, is_empty = float(_MARGIN), True
        for key in keys:
            if x > _MARGIN and x + key_width(key) > self.width:
                x, self.y = _MARGIN, self.y + 28
            draw_key(self.root, key, x, self.y + 12)
            x, is_empty = x + key_width(key), False
        self.y += 0 if is_empty else 32

    def panel(self, panel: Panel) -> None:
        self.y += 6
        self.paragraph(panel.title.text, 13, font_weight="bold", fill=ink(panel.title.colour).strong)
        self.paragraph(panel.title.note, 12, 14, fill=FAINT)
        for row in panel.rows:
            items = [*[str(row.size)] * bool(row.size), *(_worded(each, not row.heading) for each in row.items)]
            text = ": ".join(filter(None, (row.heading, ", ".join(items))))
            self.paragraph(text, 12, 14 if panel.title.text else 0, fill=INK)


def _worded(label: Label, in_full: bool) -> str:
    return f"{label.text} ({label.note})" if label.note and (in_full or len(label.note) < 16) else label.text
