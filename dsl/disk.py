"""Every look that loading and lint take at the disk. A cached result stands while each of its looks gives the same."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Generator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar

from .limits import DOCUMENT_BYTES, FILE_BYTES

# By the name of the look and its path: what was seen, as text.
Looks = dict[tuple[str, str], str]
_Seen = TypeVar("_Seen")
_UNSTEADY = "changed while it was being read"

# What an editor holds in place of the files on disk.
UNSAVED: ContextVar[dict[Path, str]] = ContextVar("unsaved")
_NOTED: ContextVar[Looks | None] = ContextVar("noted", default=None)
_LOOKS: dict[str, Callable[[Path], Any]] = {}


@contextmanager
def noting() -> Generator[Looks]:
    """Collects the looks taken inside it. They count for any `noting` around it too."""
    token = _NOTED.set(looks := Looks())
    try:
        yield looks
    finally:
        _NOTED.reset(token)
        note(looks)


def note(looks: Looks) -> None:
    if (noted := _NOTED.get()) is not None:
        for look, seen in looks.items():
            noted[look] = seen if noted.get(look, seen) == seen else _UNSTEADY


def look_again(name: str, path: str) -> str:
    try:
        return _summary(_LOOKS[name](Path(path)))
    except OSError as error:
        return _summary(error)


def _summary(seen: object) -> str:
    return hashlib.sha256(seen).hexdigest() if isinstance(seen, bytes) else repr(seen)


def _noted(look: Callable[[Path], _Seen]) -> Callable[[Path], _Seen]:
    def noted(path: Path) -> _Seen:
        if _NOTED.get() is None:
            return look(path)
        try:
            seen = look(path)
        except OSError as error:
            note({(look.__name__, str(path)): _summary(error)})
            raise
        note({(look.__name__, str(path)): _summary(seen)})
        return seen

    _LOOKS[look.__name__] = look
    return noted


@_noted
def exists(path: Path) -> bool:
    return os.path.exists(path)


@_noted
def is_file(path: Path) -> bool:
    return os.path.isfile(path)


@_noted
def is_folder(path: Path) -> bool:
    return os.path.isdir(path)


@_noted
def is_link(path: Path) -> bool:
    return os.path.islink(path)


@_noted
def resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))


@_noted
def names_in(folder: Path) -> list[str]:
    """In order. Empty for what is not a folder that can be listed."""
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


@_noted
def content(path: Path) -> bytes:
    """Enough to tell whether the file is too large."""
    if (text := UNSAVED.get({}).get(path)) is not None:
        return text.encode(errors="replace")
    with path.open("rb") as file:
        return file.read(FILE_BYTES + 1)


@_noted
def document(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(DOCUMENT_BYTES + 1)


def entries(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder)]
