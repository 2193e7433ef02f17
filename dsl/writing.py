"""Writes files so that a crash never leaves one half there."""

from __future__ import annotations

import os
import shutil
from pathlib import Path


def append_to_file(path: Path, content: bytes, permissions: int = 0o666) -> None:
    """`permissions` are for a file that is not there yet."""
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, permissions)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def replace_file(path: Path, content: bytes, permissions: int = 0o666) -> None:
    """In one step. A file that is there already keeps its permissions."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        draft.unlink(missing_ok=True)
        append_to_file(draft, content, permissions)
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
