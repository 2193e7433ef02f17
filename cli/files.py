"""The records, pictures and pages that commands read and write. Saving a game never destroys anything."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from itertools import count
from pathlib import Path

from ..dsl.diagnostics import UsageError
from ..dsl.wording import listed
from ..interpreter.game import Game
from ..interpreter.replaying import Record, is_record, read_record
from .output import say, warn


def open_record(path: Path) -> Record:
    record = read_record(path)
    if record.cut_short:
        warn(f"{record.name} is cut short. It opens up to its last whole decision.")
    return record


def in_a_folder(path: Path) -> Path:
    """With `~` spelt out. It is refused if its folder is not there."""
    path = Path(os.path.expanduser(path))
    if not os.path.isdir(path.parent):
        raise UsageError(f"There is no folder {path.parent}.")
    return path


def _unused(path: Path) -> Path:
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(each for each in names if not os.path.lexists(each))


def default_path(game: Game) -> Path:
    name = re.sub(r"\W+", "-", game.title.lower()).strip("-")[:60] or "game"
    return _unused((Path() if os.access(".", os.W_OK) else Path(tempfile.gettempdir())) / f"{name}.record")


def claim(path: Path) -> Path:
    """Makes way for a record. An earlier record there is kept under another name, and no other file is touched."""
    path = in_a_folder(path)
    if not os.path.exists(path) or (path.is_file() and path.stat().st_size == 0):
        return path
    if is_record(path):
        say(f"The game that was in {path} is now in {path.rename(_unused(path))}.")
        return path
    raise UsageError(f"{path} exists and is not a record, so I will not write over it.")


def require_suffix(path: Path | None, *suffixes: str) -> None:
    """So that a slip cannot write a picture or a page over someone's rules."""
    if path and path.suffix.lower() not in suffixes:
        raise UsageError(f"The name of this file must end in {listed(suffixes, 'or')}, and {path} does not.")


def deliver(text: str, path: Path | None) -> None:
    """Writes a page or picture as UTF-8, whatever the terminal's own encoding is."""
    if path is None:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.flush()
        return
    path = in_a_folder(path)
    path.write_bytes(text.encode())
    say(f"Wrote {path}.")
