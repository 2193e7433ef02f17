"""Keeps compiled games in the user's cache folder, under the hash of their sources and of Rulewright's own code."""

from __future__ import annotations

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from ..dsl.loading import Selection, load_ruleset
from ..dsl.writing import replace_file
from .compiler import compile_game
from .ir.image import Image, Settings
from .ir.storing import from_bytes, to_bytes

_KEPT_FILES, _KEPT_BYTES = 500, 200_000_000


def image_of(selection: Selection) -> Image:
    """An entry that is stale or damaged is made again, and a folder that cannot be written is done without."""
    path = platformdirs.user_cache_path("rulewright") / "images" / _key(selection)
    # Bytes that are not an image's can raise anything.
    with suppress(Exception):
        image = from_bytes(path.read_bytes())
        if library := selection.library.retraced(image.ruleset.archive, image.ruleset.sources):
            selection.library = library
            path.touch()
            return image
    image = compile_game(load_ruleset(selection), Settings())
    with suppress(OSError, RecursionError):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        replace_file(path, to_bytes(image))
        _prune(path.parent)
    return image


def _key(selection: Selection) -> str:
    """Of the files read so far. Those that they lead to are compared when the entry is opened."""
    chosen = (selection.subject, selection.game, selection.mission, selection.scenarios, *selection.variants)
    names = [each and (each.name, each.path) for each in chosen]
    described = repr((_code_mark(), selection.players, names, selection.library.archive))
    return hashlib.sha256(described.encode()).hexdigest()


@cache
def _code_mark() -> str:
    package, digest = Path(__file__).parent.parent, hashlib.sha256(sys.version.encode())
    for pattern in ("dsl/**/*.py", "dsl/**/*.lark", "interpreter/**/*.py"):
        for path in sorted(package.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def _prune(folder: Path) -> None:
    """Drops those that have gone unused longest."""
    entries = sorted(os.scandir(folder), key=lambda each: -each.stat().st_mtime)
    size = 0
    for count, entry in enumerate(entries):
        size += entry.stat().st_size
        if count >= _KEPT_FILES or size > _KEPT_BYTES:
            os.unlink(entry)
