"""A picture's legend, and symbols that can be told apart without their colours."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ..dsl.wording import column_name
from .picture_canvas import FAINT, INK, PAPER, RULED, add, badge, ink, width_of, write
from .scene_parts import Label, is_a_number

SIGHT_FILL = "url(#in-sight)"


@dataclass(frozen=True)
class Key:
    """`form` is `badge`, `zone`, `floor`, `tile`, `wall`, `open`, `path`, `marking` or `sight`."""

    form: str
    label: Label
    shape: int = 0


def told_apart(marks: Iterable[Label]) -> dict[Label, str]:
    """A symbol for each, such that none differs from another by its colour alone."""
    sharing: dict[str, list[Label]] = {}
    for mark in dict.fromkeys(marks):
        sharing.setdefault(mark.text, []).append(mark)
    symbols: dict[Label, str] = {}
    for symbol, alike in sharing.items():
        initials = [(each.colour or "")[:1].lower() for each in alike]
        # A digit after a number would make it another number.
        others = [column_name(at) if is_a_number(symbol) else str(at + 1) for at in range(len(alike))]
        endings = initials if len(set(initials)) == len(alike) else others
        symbols |= {each: symbol + ending * (len(alike) > 1) for each, ending in zip(alike, endings, strict=True)}
    return symbols


def key_width(key: Key) -> float:
    return 36 + width_of(key.label.note, 12) + 14


def draw_key(parent: Element, key: Key, x: float, y: float) -> None:
    label = key.label
    if key.form == "badge":
        badge(parent, label.text, label.colour, key.shape, x + 14, y, 10)
    elif key.form in ("zone", "sight"):
        fill = SIGHT_FILL if key.form == "sight" else ink(label.colour).pale
        add(parent, "rect", x=x + 3, y=y - 11, width=22, height=22, fill=fill, stroke=RULED)
        write(parent, label.text, x + 14, y, 14, fill=ink(label.colour).strong, text_anchor="middle")
    elif key.form == "floor":
        add(parent, "rect", x=x + 3, y=y - 11, width=22, height=22, fill=ink(label.colour).pale, stroke=RULED)
        shading(parent, key.shape, x + 3, y - 11, 22)
    elif key.form == "tile":
        add(parent, "rect", x=x + 3, y=y - 9, width=22, height=18, fill=INK)
        add(parent, "path", d=f"M{x + 14:.1f} {y - 7:.1f}l6 7h-4v6h-4v-6h-4z", fill=PAPER)
    elif key.form == "marking":
        add(parent, "path", d=f"M{x:.1f} {y:.1f}h28", stroke=ink(label.colour).strong, stroke_width=6)
    else:
        colour, width, dashes = {"wall": (INK, 4, "none"), "open": (RULED, 1, "7 6"), "path": (FAINT, 2, "2 5")}[
            key.form
        ]
        add(parent, "path", d=f"M{x:.1f} {y:.1f}h28", stroke=colour, stroke_width=width, stroke_dasharray=dashes)
    write(parent, label.note, x + 36, y)


def shading(parent: Element, which: int, left: float, top: float, size: float) -> None:
    """Tells the colours of floors apart in grey. The commonest is left plain, and the others are ruled."""
    offsets = [size * (at + 0.5) / round(size / 11) for at in range(round(size / 11))]
    right, bottom = left + size, top + size
    ways = [
        [f"M{left + each:.1f} {top:.1f}L{left:.1f} {top + each:.1f}" for each in offsets]
        + [f"M{right:.1f} {top + each:.1f}L{left + each:.1f} {bottom:.1f}" for each in offsets],
        [f"M{left:.1f} {top + each:.1f}h{size:g}" for each in offsets],
        [f"M{left + each:.1f} {top:.1f}v{size:g}" for each in offsets],
    ]
    if lines := "".join(line for bit, way in enumerate(ways) if which >> bit & 1 for line in way):
        add(parent, "path", d=lines, stroke=INK, stroke_opacity="0.22", stroke_width="0.8")


def add_patterns(root: Element) -> None:
    hatch = {"width": 9, "height": 9, "patternUnits": "userSpaceOnUse", "patternTransform": "rotate(45)"}
    pattern = add(add(root, "defs"), "pattern", id="in-sight", **hatch)
    add(pattern, "path", d="M0 0v9", stroke="#e8a317", stroke_width=4, stroke_opacity="0.45")
