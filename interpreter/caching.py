"""Keeps compiled games between runs."""

from __future__ import annotations

import pickle
from pathlib import Path
from typing import Any

from ..dsl.cache import Shelf
from ..dsl.collecting import without_collecting
from ..dsl.loading import Selection, load_ruleset
from ..dsl.model import code
from ..dsl.model.types import Field, Kind, Record, Row
from ..dsl.syntax.trees import keeping_trees
from .compiler import compile_game
from .ir.image import Image, Settings
from .ir.nodes import MOVE, OPAQUE
from .python.engine import Engine

_ENGINE_RECORDS = {each.record.name: each.record for each in (MOVE, OPAQUE)}


def _engine_record(name: str) -> Record:
    return _ENGINE_RECORDS[name]


def _reduced(record: Record) -> Any:
    is_ours = _ENGINE_RECORDS.get(record.name) is record
    return (_engine_record, (record.name,)) if is_ours else record.__reduce_ex__(pickle.HIGHEST_PROTOCOL)


IMAGES = Shelf[Image](
    "images",
    (
        *("dsl.model.", "dsl.data.", "dsl.syntax.tree", "dsl.extension", "dsl.layers", "dsl.terms"),
        *("interpreter.ir.nodes", "interpreter.ir.image", "interpreter.layout"),
    ),
    ("dsl.library.Archive", "dsl.operators.named", "interpreter.caching._engine_record"),
    (code.Routine, code.If, Field, Kind, Row),
    {Record: _reduced},
)


def engine_for(selection: Selection) -> Engine:
    """The key holds the files read so far. Those that they lead to are compared when the entry is opened."""
    chosen = (selection.subject, selection.game, selection.mission, selection.scenarios, *selection.variants)
    names: list[tuple[str, Path | None] | None] = [each and (each.name, each.path) for each in chosen]
    key = (selection.players, names, selection.library.archive, selection.library.roots)
    linked: list[Engine] = []

    def make() -> Image:
        linked.append(Engine(compile_game(load_ruleset(selection), Settings())))
        return linked[0].image

    with without_collecting(), keeping_trees(True):
        image = IMAGES.get(key, make)
        return linked[0] if linked else Engine(image, is_proven=True)
