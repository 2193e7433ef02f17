"""Writes files so that a crash never leaves one half there. Nothing else opens a file to write it."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
import signal
import time
from collections.abc import Generator
from contextlib import contextmanager, suppress
from pathlib import Path

_DRAFT_SECONDS = 60


def append_to_file(path: Path, content: bytes, permissions: int = 0o666, lasting: bool = True) -> None:
    """`permissions` are for a file that is not there yet. What is `lasting` must outlive a power cut."""
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, permissions)) as file:
        file.write(content)
        file.flush()
        if lasting and path.is_file():
            os.fsync(file.fileno())


def replace_file(path: Path, content: bytes, permissions: int = 0o666, lasting: bool = True) -> None:
    """In one step, or not at all. A file that is there already keeps its permissions, and a link stays a link."""
    if path.exists() and not path.is_file():
        # A pipe or a terminal has nothing to lose.
        return append_to_file(path, content)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".rulewright-{secrets.token_hex(8)}.draft")
    with _uninterrupted():
        try:
            if target.exists() and not os.access(target, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            append_to_file(draft, content, 0o600 if target.exists() else permissions, lasting)
            if target.exists():
                shutil.copymode(target, draft)
            os.replace(draft, target)
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        finally:
            with suppress(OSError):
                draft.unlink()
    if lasting:
        _sweep(target.parent)


@contextmanager
def _uninterrupted() -> Generator[None]:
    """Ctrl-C, a closed window or a `kill` takes effect afterwards."""
    if os.name != "posix":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _sweep(folder: Path) -> None:
    """Clears up after a power cut, or a process that was killed outright."""
    with suppress(OSError):
        for draft in folder.glob(".rulewright-*.draft"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()
