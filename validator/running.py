"""Lints what a command is pointed at. If nothing has changed since the same was asked, little is even imported."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..dsl import disk
from ..dsl.cache import Shelf
from .options import Findings, Options

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from contextlib import AbstractContextManager

_RUNS = Shelf[Findings]("runs", ("validator.options",))
# Gives the pool for so many targets, if one is worth having.
Workers = Callable[[int], "AbstractContextManager[Executor | None]"]


def lint_paths(paths: list[str], options: Options, workers: Workers) -> Findings:
    def afresh() -> Findings:
        from .lint import examine
        from .targets import to_lint

        targets = [each for path in paths for each in to_lint(path, options)]
        roots = tuple(disk.resolved(Path(path)) for path in paths if disk.is_folder(Path(path)))
        with workers(len(targets)) as pool:
            return examine(targets, replace(options, roots=roots), pool)

    return _RUNS.get((paths, options, Path.cwd()), afresh) if options.is_cached else afresh()
