"""Reads `rulewright.toml`: which checks to run, and which files to leave alone."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, cast

from ..dsl import disk
from ..dsl.diagnostics import Diagnostic, RulesetError, UsageError
from ..dsl.library import CONFIG_FILE
from ..dsl.sources import Source, Span, decode
from ..dsl.wording import suggestion
from .explanations import why_not_optional

_KEYS = ("select", "ignore", "exclude", "per-file-ignores")


@dataclass(frozen=True)
class Choice:
    """With no `select`, every check runs."""

    select: frozenset[str] | None = None
    ignore: frozenset[str] = frozenset()

    def __repr__(self) -> str:
        """The same in every process, since the cache goes by it."""
        return f"Choice({self.select and sorted(self.select)}, {sorted(self.ignore)})"

    def allows(self, code: str) -> bool:
        return code not in self.ignore and (self.select is None or code in self.select)


def chosen(select: Iterable[str], ignore: Iterable[str]) -> Choice:
    """From the command line, where codes may be repeated or joined by commas."""
    lists = [frozenset(code for each in given for code in re.findall(r"[^,\s]+", each)) for given in (select, ignore)]
    for code in sorted(lists[0] | lists[1]):
        if problem := why_not_optional(code):
            raise UsageError(problem)
    return Choice(lists[0] or None, lists[1])


@dataclass(frozen=True)
class Config:
    folder: Path
    choice: Choice
    exclude: tuple[str, ...] = ()
    per_file: dict[str, list[str]] = field(default_factory=dict[str, list[str]])

    def _matches(self, path: Path, pattern: str) -> bool:
        """A pattern counts from the config's folder, and covers all under a folder that it matches."""
        if not path.is_relative_to(self.folder):
            return False
        inner, pattern = path.relative_to(self.folder), pattern.replace("\\", "/").removeprefix("./").rstrip("/")
        return any(fnmatchcase(each.as_posix(), pattern) for each in (inner, *inner.parents[:-1]))

    def excludes(self, path: Path) -> bool:
        return any(self._matches(path, each) for each in self.exclude)

    def wants(self, path: Path, code: str) -> bool:
        is_ignored = any(code in codes and self._matches(path, each) for each, codes in self.per_file.items())
        return self.choice.allows(code) and not is_ignored


class Configs:
    def __init__(self, given: Choice | None = None) -> None:
        self.given, self.near = given or Choice(), cache(self._near)

    def _near(self, path: Path) -> Config:
        if disk.is_file(path / CONFIG_FILE):
            return _read(path / CONFIG_FILE, self.given)
        is_top = path == path.parent or disk.exists(path / ".git")
        return Config(path, self.given) if is_top else self.near(path.parent)


def _read(path: Path, given: Choice) -> Config:
    source = Source(path.name, decode(disk.content(path)).translate({0x201C: '"', 0x201D: '"'}), path)

    def wrong(word: str, message: str, hint: str = "") -> RulesetError:
        found = re.search(rf"(?m)^[^#\n]*?(?<![\w-])({re.escape(word)})(?![\w-])", source.text)
        return RulesetError(
            [Diagnostic("config", message, Span(source, *found.span(1)) if found else source.top, hint)]
        )

    def table(name: str, value: Any, keys: Iterable[str] | None) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise wrong(name, f"`{name}` must be a table.", f"Write `[{name}]` on a line, and its entries under it.")
        entries = cast("dict[str, Any]", value)
        for key in (each for each in entries if keys is not None and each not in keys):
            hint = "It goes under `[lint]`." if key in _KEYS else suggestion(key, keys or ())
            raise wrong(key, f"`{key}` has no meaning here.", hint)
        return entries

    def words(name: str, value: Any, are_codes: bool = True) -> list[str]:
        items = cast("list[object]", value) if isinstance(value, list) else [value]
        if not all(isinstance(each, str) for each in items):
            raise wrong(name, f"`{name}` must be a list of texts.", f'Write `{name} = ["...", "..."]`.')
        for code in map(str, items if are_codes else ()):
            if problem := why_not_optional(code):
                raise wrong(code, problem)
        return list(map(str, items))

    lint = table("lint", table("", _parsed(source), ["lint"]).get("lint", {}), _KEYS)
    select = frozenset(words("select", lint["select"])) if "select" in lint else None
    ignore = frozenset(words("ignore", lint.get("ignore", []))) - (given.select or frozenset())
    per_file = table("lint.per-file-ignores", lint.get("per-file-ignores", {}), None)
    return Config(
        path.parent,
        Choice(given.select or select, ignore | given.ignore),
        tuple(words("exclude", lint.get("exclude", []), are_codes=False)),
        {pattern: words(pattern, codes) for pattern, codes in per_file.items()},
    )


def _parsed(source: Source) -> dict[str, Any]:
    try:
        return tomllib.loads(source.text)
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).partition(" (at ")
        line, column = [*map(int, re.findall(r"\d+", place)), len(source.line_starts), 1][:2]
        at = source.offset(line - 1, column - 1)
        message = f"I cannot read this as TOML: {cause[:1].lower()}{cause[1:]}."
        hint = 'Texts need quotes, as in `ignore = ["unused"]`.'
        raise RulesetError([Diagnostic("config", message, Span(source, at, at), hint)]) from None
