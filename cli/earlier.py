"""An earlier version of a game: another copy, the one inside a record, or one from git."""

from __future__ import annotations

import io
import subprocess
import tempfile
import zipfile
from collections.abc import Generator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..dsl.diagnostics import UsageError
from ..dsl.library import Library, choices, project_root
from ..dsl.loading import Selection, archived, select
from ..dsl.sources import Source
from ..interpreter.replaying import is_record
from .files import open_record


@contextmanager
def earlier_version(written: str, now: Selection) -> Generator[Selection]:
    if is_record(Path(written)):
        ruleset = open_record(Path(written)).game.ruleset
        yield _with_todays_templates(archived(ruleset.archive, ruleset.edition), now)
    elif Path(written).exists() or written in choices("game", None):
        yield select(written)
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield _from_git(written, now, Path(folder))


def _with_todays_templates(old: Selection, now: Selection) -> Selection:
    """A record holds none, and without them every card would look changed."""

    class Borrowing(Library):
        def beside(self, source: Source, suffix: str) -> Source | None:
            return now.library.beside(now.library.sources.get(source.name, source), suffix)

    library = Borrowing(old.library.archive)
    library.sources = old.library.sources
    return replace(old, library=library)


def _from_git(revision: str, now: Selection, folder: Path) -> Selection:
    assert now.subject.path is not None
    root = project_root(now.subject.path)
    command = ["git", "-C", str(root), "archive", "--format=zip", "--end-of-options", revision]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        raise UsageError(
            f'"{revision}" is no file, folder or game, and git knows no such revision of {root}.'
        ) from None
    copy = folder / root.name
    zipfile.ZipFile(io.BytesIO(archive)).extractall(copy)
    (copy / ".git").mkdir(exist_ok=True)

    def then(source: Source | None) -> Path | None:
        path = source and source.path
        return copy / path.relative_to(root) if path and path.is_relative_to(root) else path

    if not (subject := then(now.subject)) or not subject.exists():
        raise UsageError(f"{now.subject.shown} was not there in {revision}.")
    variants = [path for each in now.variants if each is not now.subject and (path := then(each)) and path.exists()]
    return select(subject, None if now.mission is now.subject else then(now.mission), variants, now.players)
