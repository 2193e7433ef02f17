"""The records, pictures and pages that commands read and write. Saving a game never destroys anything."""

from __future__ import annotations

import hashlib
import os
import re
import sys
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock, Timeout

from ..dsl.diagnostics import UsageError
from ..dsl.wording import listed
from ..dsl.writing import replace_file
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


_HELD: dict[str, BaseFileLock] = {}


def _is_held(path: Path) -> bool:
    """Takes the file for as long as this process lives, unless another has it."""
    if (name := os.path.normcase(os.path.realpath(path))) not in _HELD:
        # The lock is kept out of the player's folder. With nowhere to keep it, play goes on without.
        with suppress(OSError):
            folder = platformdirs.user_cache_path("rulewright", ensure_exists=True) / "locks"
            lock = FileLock(folder / hashlib.sha256(os.fsencode(name)).hexdigest(), timeout=0)
            try:
                lock.acquire()
            except Timeout:
                return False
            _HELD[name] = lock
    return True


def hold(path: Path) -> Path:
    """Two games that wrote to one record would each spoil the other's."""
    if not _is_held(path):
        raise UsageError(f"Another game is being saved to {path}. Quit that one, or give `--save` another name.")
    return path


def _unused(path: Path) -> Path:
    names = (path if number == 1 else path.with_stem(f"{path.stem}-{number}") for number in count(1))
    return next(each for each in names if not os.path.lexists(each) and _is_held(each))


def default_path(game: Game) -> Path:
    name = re.sub(r"\W+", "-", game.title.lower()).strip("-")[:60] or "game"
    return _unused((Path() if os.access(".", os.W_OK) else Path(tempfile.gettempdir())) / f"{name}.record")


def claim(path: Path) -> Path:
    """Makes way for a record. An earlier record there is kept under another name, and no other file is touched."""
    path = hold(in_a_folder(path))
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


def deliver(text: str | bytes, path: Path | None) -> None:
    """Writes a page or picture as UTF-8, whatever the terminal's own encoding is."""
    content = text.encode() if isinstance(text, str) else text
    if path is None:
        sys.stdout.buffer.write(content)
        sys.stdout.flush()
        return
    path = in_a_folder(path)
    replace_file(path, content)
    say(f"Wrote {path}.")
