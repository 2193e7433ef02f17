"""Sets a rulebook, a player aid or a mission's sheet, in the largest type at which it fits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ...dsl.diagnostics import Diagnostic
from ...dsl.model.board import LaidTile
from ...dsl.sources import Source
from ...dsl.wording import counted, listed, sentence
from ..picture import draw_parts
from ..rulebook.book import GOALS, Book
from ..rulebook.chapters import GOAL, MISSION
from ..sentences.markup import paragraph
from .markdown import Node, nodes_of
from .typesetting import FONT, PAPERS, Format, Press, Printed, press

_TURNS = ("upright", "turned right", "turned around", "turned left")
_AID_SIZES = (11, 10, 9, 8.25, 7.5, 7)
# The size of the type, and the height that the map may take. Past these a sheet takes a second page.
_SHEET_FITS = ((11, 150), (10.5, 135), (10, 120), (9.5, 110), (9, 100))
# A map's own units. Smaller than this, its names could not be read.
_LEAST_MILLIMETRES_A_UNIT = 0.145
# A table wider than this has no room in half a page.
_NARROW = 6


def _map(book: Book, machine: Press) -> Node | None:
    scene = book.scene()
    if not (scene.zones or scene.faces):
        return None
    drawn = draw_parts(scene, FONT)
    keys = [{"file": machine.drawing(sign), "text": note} for sign, note in drawn.keys]
    return {"file": machine.drawing(drawn.board), "width": drawn.width, "height": drawn.height, "keys": keys}


def _finished(book: Book, machine: Press, files: list[bytes], *more: Diagnostic) -> Printed:
    written: list[Source] = [
        each.span.source for files in book.ruleset.prose.values() for its in files for each in its[:1]
    ]
    sources = [*filter(None, [book.ruleset.mission]), *book.ruleset.sources, *written]
    return Printed(files, [*book.warnings, *more, *machine.missing_glyphs(sources)])


def _pages(machine: Press, template: str, data: Node) -> int:
    return machine.notes(template, data)[-1]["pages"]


def _too_long(book: Book, what: str, pages: int, hint: str) -> Diagnostic:
    source = book.ruleset.mission or book.ruleset.written.layers[-1].source
    return Diagnostic("does-not-fit", f"{what} takes {counted(pages, 'page')}.", source.top, hint, severity="warning")


def _is_wide(node: Node) -> bool:
    return node["is"] == "table" and len(node["align"]) > _NARROW


def rulebook(book: Book, markdown: str, paper: str, fonts: Sequence[Path], is_an_aid: bool) -> Printed:
    title, *nodes = nodes_of(markdown, book.pictures)
    under = "" if is_an_aid or not nodes or nodes[0]["is"] != "paragraph" else "".join(nodes.pop(0)["parts"])
    # From the heading over the first wide table, the pages have one column.
    first_wide = next((at for at, each in enumerate(nodes) if _is_wide(each)), None)
    split = (
        len(nodes)
        if first_wide is None
        else max((at for at in range(first_wide) if nodes[at]["is"] == "heading"), default=0)
    )
    split -= 0 < split < len(nodes) and nodes[split - 1]["is"] == "heading"
    is_single = first_wide is not None and (is_an_aid or split < len(nodes) / 2)
    with press(book.pictures, fonts) as machine:
        data: Node = {
            "title": "".join(title["parts"]),
            "under": under,
            "paper": PAPERS[paper],
            "margin": 12 if is_an_aid else 22 if is_single else 17,
            "size": 10.5,
            "columns": 1 if is_single else 2,
            "nodes": nodes if is_single else nodes[:split],
            "wide": [] if is_single else nodes[split:],
            "map": _map(book, machine) if any(each["is"] == "board" for each in nodes) else None,
        }
        pages = 1
        # A short aid would fill only half of two columns.
        if is_an_aid and _pages(machine, "book", data | {"columns": 1, "size": _AID_SIZES[0]}) == 1:
            data["columns"] = 1
        for data["size"] in _AID_SIZES if is_an_aid else ():
            if (pages := _pages(machine, "book", data)) == 1:
                break
        long = [_too_long(book, "The player aid", pages, "Write a shorter one under `## Aid`, in the game's prose.")]
        return _finished(book, machine, machine.set("book", data), *long * (pages > 1))


def _tile_plan(tiles: list[LaidTile]) -> Node | None:
    laid = {(each.corner[0] // each.size[0], each.corner[1] // each.size[1]): each for each in tiles}
    if not laid:
        return None
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*laid, strict=True))
    cells = [laid.get((x, y)) for y in rows for x in columns]
    return {
        "columns": len(columns),
        "cells": [each and {"name": each.name, "turn": _TURNS[each.quarters]} for each in cells],
    }


def _sections(book: Book) -> Iterator[tuple[str, Node]]:
    written = {name: blocks for name, blocks in book.chapters[MISSION].sections.items() if blocks}
    # A mission that states no goals has the game's.
    for name, blocks in ({GOALS: list(book.chapters[GOAL].body())} | written).items():
        title = nodes_of(name, book.pictures)[0]["parts"] if name else list[Any]()
        yield name, {"title": title, "nodes": nodes_of("\n\n".join(blocks), book.pictures)}


def sheet(book: Book, paper: str, fonts: Sequence[Path], format: Format) -> Printed:
    ruleset, sections = book.ruleset, dict(_sections(book))
    facts = [f"{sentence(key)}: {text}" for key, text in ruleset.about.items()]
    facts += [book.players, *[f"With {listed(ruleset.variant_titles)}"] * bool(ruleset.variant_titles)]
    with press(book.pictures, fonts) as machine:
        drawn = _map(book, machine)
        is_one_of_many = drawn and any(book.scene(book.seed + at).zones != book.scene().zones for at in (1, 2))
        data: Node = {
            "game": ruleset.title if ruleset.mission_title else "",
            "title": ruleset.mission_title or ruleset.title,
            "under": "  ·  ".join(facts),
            "story": nodes_of("\n\n".join(map(paragraph, ruleset.briefing.split("\n\n"))), book.pictures),
            "first": [sections.pop(GOALS)],
            "later": list(sections.values()),
            "tiles": _tile_plan(ruleset.components.geometry.tiles),
            "map": drawn,
            "caution": "Set-up leaves some of this to chance. The map shows one way that it can fall."
            * bool(is_one_of_many),
            "paper": PAPERS[paper],
            # A picture has no page to keep to.
            "endless": format != "pdf",
        }
        least = min(drawn["height"] * _LEAST_MILLIMETRES_A_UNIT, 200) if drawn else 0
        fits = [
            *((size, max(tallest, least), 1) for size, tallest in _SHEET_FITS),
            (10.5, max(least, 155), 2),
            (10, max(least, 140), 2),
            (9, max(least, 100), 2),
        ]
        pages = 1
        for data["size"], data["tallest"], most in fits if format == "pdf" else [(11, 240, 1)]:
            if (pages := _pages(machine, "sheet", data)) <= most:
                break
        long = [
            _too_long(book, "This sheet", pages, "Nothing is cut. Shorten its story or its rules to get it to two.")
        ]
        return _finished(book, machine, machine.set("sheet", data, format), *long * (pages > 2))
