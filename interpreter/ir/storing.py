"""An image as bytes. Reading them back makes only the model's and the IR's own data, and calls nothing else."""

from __future__ import annotations

import copyreg
import io
import pickle
import zlib
from typing import Any, cast

from ...dsl.model import code
from ...dsl.model.types import Field, Kind, Record, Row
from .image import Image
from .nodes import MOVE, OPAQUE

_PACKAGE = __name__.partition(".")[0]
_DATA_MODULES = tuple(
    f"{_PACKAGE}.{name}"
    for name in (
        *("dsl.model.", "dsl.data.", "dsl.syntax.tree", "dsl.extension", "dsl.layers", "dsl.terms"),
        *("interpreter.ir.nodes", "interpreter.ir.image", "interpreter.layout"),
    )
)
_MAKERS = {
    "re._compile",
    *(f"builtins.{name}" for name in ("dict", "list", "range", "set")),
    *(f"collections.{name}" for name in ("Counter", "defaultdict")),
    *(f"{module}.{name}" for module in ("pathlib", "pathlib._local") for name in ("PosixPath", "WindowsPath")),
    *(f"{_PACKAGE}.dsl.sources.{name}" for name in ("BUILT_IN", "Span", "shared_source")),
    *(f"{_PACKAGE}.dsl.{name}" for name in ("diagnostics.Report", "library.Archive", "operators.named")),
    *(f"{__name__}.{name}" for name in ("_empty", "_engine_record")),
}
# These lead on to each other without end. Each is written empty, and filled later, so that nothing nests deeply.
_FILLED_LATER = (code.Routine, code.If, Field, Kind, Row)
_ENGINE_RECORDS = {each.record.name: each.record for each in (MOVE, OPAQUE)}


def _empty(sort: type) -> object:
    return object.__new__(cast("type[object]", sort))


def _engine_record(name: str) -> Record:
    return _ENGINE_RECORDS[name]


class _Writer(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self.unfilled: list[object] = []
        self.dispatch_table = {**copyreg.dispatch_table, **dict.fromkeys(_FILLED_LATER, self._later), Record: _reduced}

    def _later(self, value: object) -> tuple[Any, ...]:
        self.unfilled.append(value)
        return _empty, (type(value),)


def _reduced(record: Record) -> Any:
    is_ours = _ENGINE_RECORDS.get(record.name) is record
    return (_engine_record, (record.name,)) if is_ours else record.__reduce_ex__(pickle.HIGHEST_PROTOCOL)


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if f"{module}.{name}" in _MAKERS:
            return super().find_class(module, name)
        found = super().find_class(module, name) if module.startswith(_DATA_MODULES) and "." not in name else None
        if not isinstance(found, type) or found.__module__ != module:
            raise pickle.UnpicklingError(f"An image holds no {module}.{name}.")
        return found


def to_bytes(image: Image) -> bytes:
    writer = _Writer(file := io.BytesIO())
    writer.dump(image)
    while batch := writer.unfilled:
        writer.unfilled = []
        writer.dump([(each, vars(each)) for each in batch])
    writer.dump(None)
    return zlib.compress(file.getvalue(), 1)


def from_bytes(stored: bytes) -> Image:
    """zlib's checksum finds damage."""
    reader = _Reader(io.BytesIO(zlib.decompress(stored)))
    image = reader.load()
    for batch in iter(reader.load, None):
        for each, attributes in batch:
            each.__dict__.update(attributes)
    return image
