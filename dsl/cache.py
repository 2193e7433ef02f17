"""Results kept in the user's cache folder. An entry that is stale or damaged is made again in silence."""

from __future__ import annotations

import copyreg
import hashlib
import io
import os
import pickle
import sys
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import platformdirs

from . import disk
from .writing import replace_file

_Kept = TypeVar("_Kept")
Looker = Callable[[str, str], str]
_KEPT_FILES, _KEPT_BYTES = 2000, 200_000_000
_PACKAGE = __name__.partition(".")[0]
_ALWAYS_READ = {
    "re._compile",
    *(f"builtins.{name}" for name in ("dict", "list", "range", "set")),
    *(f"collections.{name}" for name in ("Counter", "defaultdict")),
    *(f"{module}.{name}" for module in ("pathlib", "pathlib._local") for name in ("PosixPath", "WindowsPath")),
    *(f"{_PACKAGE}.dsl.sources.{name}" for name in ("BUILT_IN", "Places", "Span", "shared_source")),
    *(f"{_PACKAGE}.dsl.{name}" for name in ("diagnostics.Diagnostic", "diagnostics.Report", "cache._empty")),
}


@dataclass(frozen=True)
class Shelf(Generic[_Kept]):
    """Reading an entry makes only the classes of `modules`, and calls only `makers`, so reading runs no code."""

    name: str
    modules: tuple[str, ...]
    makers: tuple[str, ...] = ()
    # Classes that lead on to each other without end. Each is written empty and filled later, so nothing nests deeply.
    filled_later: tuple[type, ...] = ()
    reducers: Mapping[type, Callable[[Any], Any]] = field(default_factory=dict[type, Callable[[Any], Any]])

    def get(self, key: object, make: Callable[[], _Kept]) -> _Kept:
        return self.make(key, make) if (kept := self.find(key)) is None else kept

    def find(self, key: object, look: Looker = disk.look_again) -> _Kept | None:
        """`key` is known by its `repr`."""
        path = self._path(key)
        # Bytes that are not an entry's can raise anything.
        with suppress(Exception):
            if (kept := self.from_bytes(path.read_bytes(), look)) is not None:
                with suppress(OSError):
                    path.touch()
            return kept

    def make(self, key: object, make: Callable[[], _Kept]) -> _Kept:
        """A folder that cannot be written is done without."""
        path = self._path(key)
        with disk.noting() as looks:
            made = make()
        with suppress(OSError, RecursionError):
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            replace_file(path, self.to_bytes(looks, made), lasting=False)
            # Listing the folder costs more than writing a small entry, so it is done for one key in sixteen.
            if path.name.startswith("0"):
                _prune(path.parent)
        return made

    def _path(self, key: object) -> Path:
        name = hashlib.sha256(repr((_code_mark(), key)).encode()).hexdigest()
        return platformdirs.user_cache_path("rulewright") / self.name / name

    def to_bytes(self, looks: disk.Looks, made: _Kept) -> bytes:
        def later(value: object) -> tuple[Any, ...]:
            unfilled.append(value)
            return _empty, (type(value),)

        writer, unfilled = pickle.Pickler(file := io.BytesIO(), pickle.HIGHEST_PROTOCOL), list[object]()
        writer.dispatch_table = {**copyreg.dispatch_table, **dict.fromkeys(self.filled_later, later), **self.reducers}
        writer.dump(looks)
        writer.dump(made)
        while batch := [(each, vars(each)) for each in unfilled]:
            unfilled.clear()
            writer.dump(batch)
        writer.dump(None)
        return zlib.compress(file.getvalue(), 1)

    def from_bytes(self, stored: bytes, look: Looker = disk.look_again) -> _Kept | None:
        """None if the disk has changed since. zlib's checksum finds damage."""
        reader = _Reader(self, io.BytesIO(zlib.decompress(stored)))
        looks: disk.Looks = reader.load()
        if any(look(*each) != seen for each, seen in looks.items()):
            return None
        kept = reader.load()
        for batch in iter(reader.load, None):
            for each, attributes in batch:
                each.__dict__.update(attributes)
        disk.note(looks)
        return kept


def _empty(sort: type[object]) -> object:
    return object.__new__(sort)


class _Reader(pickle.Unpickler):
    def __init__(self, shelf: Shelf[Any], file: io.BytesIO) -> None:
        super().__init__(file)
        self.modules = tuple(f"{_PACKAGE}.{each}" for each in shelf.modules)
        self.makers = _ALWAYS_READ | {f"{_PACKAGE}.{each}" for each in shelf.makers}

    def find_class(self, module: str, name: str) -> Any:
        if f"{module}.{name}" in self.makers:
            return super().find_class(module, name)
        found = super().find_class(module, name) if module.startswith(self.modules) and "." not in name else None
        if not isinstance(found, type) or found.__module__ != module:
            raise pickle.UnpicklingError(f"An entry holds no {module}.{name}.")
        return found


@cache
def _code_mark() -> str:
    """Of the code that makes the entries, and of where it lies, since they name its bundled files."""
    package = Path(__file__).parent.parent
    digest = hashlib.sha256(repr((sys.version, package)).encode())
    for part in ("schemas", "dsl", "interpreter", "validator", "analysis", "balance"):
        for folder, children, files in os.walk(package / part):
            children[:] = sorted(set(children) - {"__pycache__"})
            for name in sorted(files):
                digest.update(Path(folder, name).read_bytes())
    return digest.hexdigest()


def _prune(folder: Path) -> None:
    """Drops those that have gone unused longest."""
    entries = sorted(os.scandir(folder), key=lambda each: -each.stat().st_mtime)
    size = 0
    for count, entry in enumerate(entries):
        size += entry.stat().st_size
        if count >= _KEPT_FILES or size > _KEPT_BYTES:
            os.unlink(entry)
