"""Finds the game, mission or variant that reads a file, and loads it with the editor's unsaved texts."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...dsl.diagnostics import Diagnostic, Report, RulesetError, UsageError
from ...dsl.disk import UNSAVED
from ...dsl.library import GAME_FILE, DiskLibrary, game_folder, mission_with_rules, text_at
from ...dsl.loading import check_ruleset, select
from ...dsl.model.ruleset import Ruleset
from ...dsl.sources import Source
from ...dsl.syntax.trees import declarations
from ...validator.recognising import names_its_game
from ...validator.targets import expand
from .symbols import Index

_LOOKS_LIKE_DATA = re.compile(r"(?m)^(source|game|rows|tiles|map|grid) *:")
_FOLDERS_UP = 3
# Where data, and where rules, are targets in their own right.
_SHELVES = (("missions", "variants"), ("variants", "scenarios"))


@dataclass
class Loaded:
    """As much as could be made of one target. With no `target`, nothing reads the file."""

    target: Path | None
    ruleset: Ruleset | None
    diagnostics: list[Diagnostic]
    sources: dict[Path, Source]

    @cached_property
    def index(self) -> Index | None:
        return self.ruleset and Index(self.ruleset)


def load(target: Path) -> Loaded:
    try:
        selection = select(target)
        ruleset, report = check_ruleset(selection, with_scenarios=True)
    except RulesetError as error:
        return Loaded(target, None, list(error.diagnostics), {})
    except UsageError:
        return Loaded(target, None, [], {})
    sources = {each.path: each for each in selection.library.sources.values() if each.path}
    return Loaded(target, ruleset, report.found, sources)


def load_as_if(target: Path, texts: dict[Path, str]) -> Loaded:
    """With these texts in place of the editor's, for this load alone."""
    before = UNSAVED.set(UNSAVED.get({}) | texts)
    try:
        return load(target)
    finally:
        UNSAVED.reset(before)


def neighbours(path: Path) -> Iterator[Path]:
    """The targets that could read a file: its own game's, and those of the games and missions around it."""
    folders = [*filter(None, [game_folder(path)]), *path.parents[:_FOLDERS_UP]]
    seen: set[Path] = set()
    for folder in folders:
        with suppress(OSError, UsageError):
            entries = [folder] if os.path.isfile(folder / GAME_FILE) else sorted(folder.iterdir())
            for entry in sorted(entries, key=lambda each: path.parent.name not in text_at(each / GAME_FILE)):
                is_target = os.path.isfile(entry / GAME_FILE) or names_its_game(entry)
                found = [each for each in expand(str(entry), True) if each not in seen] if is_target else []
                seen.update(found)
                yield from found


class Project:
    def __init__(self) -> None:
        self._readers: dict[Path, Path | None] = {}
        self._loaded: dict[Path, Loaded] = {}

    def changed(self, on_disk: bool = False) -> None:
        self._loaded.clear()
        self._readers = {path: each for path, each in self._readers.items() if each or not on_disk}

    def target(self, target: Path) -> Loaded:
        if target not in self._loaded:
            self._loaded[target] = load(target)
        return self._loaded[target]

    def reading(self, path: Path) -> Loaded:
        is_rules, text = path.suffix.lower() == ".rules", text_at(path)
        if names_its_game(path) or mission_with_rules(path):
            return self.target(path)
        if not is_rules and not _LOOKS_LIKE_DATA.search(text) and not self._readers.get(path):
            return Loaded(None, None, [], {})
        if path not in self._readers:
            self._readers[path] = next((each for each in self._candidates(path) if self._reads(each, path)), None)
        if reader := self._readers[path]:
            return self.target(reader)
        report, sources = Report(), dict[Path, Source]()
        with suppress(UsageError):
            sources[path] = DiskLibrary().given("file", path)
            if is_rules:
                declarations(sources[path], report)
        return Loaded(None, None, report.found, sources)

    def without_line(self, loaded: Loaded, source: Source, offset: int) -> Loaded:
        """A half-written line of YAML makes its whole file unreadable, and then nothing in it could be offered."""
        if loaded.target is None or source.path is None or not any(each.code == "yaml" for each in loaded.diagnostics):
            return loaded
        text = source.text
        shortened = text[: text.rfind("\n", 0, offset) + 1] + text[(text + "\n").index("\n", offset) :]
        return load_as_if(loaded.target, {source.path: shortened})

    def _candidates(self, path: Path) -> Iterator[Path]:
        if game_folder(path) and (path.name == GAME_FILE or path.parent.name in _SHELVES[path.suffix == ".rules"]):
            yield path
        yield from neighbours(path)

    def _reads(self, target: Path, path: Path) -> bool:
        return path in self.target(target).sources

    def all_reading(self, path: Path, defined_in: Path) -> list[Loaded]:
        """Every target near a file that reads the one in which something is defined."""
        near = [*neighbours(path), *(neighbours(defined_in) if self.is_own(path, defined_in) else ())]
        targets = dict.fromkeys([*filter(None, [self.reading(path).target]), *near])
        return [loaded for each in targets if defined_in in (loaded := self.target(each)).sources]

    @staticmethod
    def is_own(edited: Path, other: Path) -> bool:
        """What comes with Rulewright is not an author's to change, unless they are working on Rulewright."""
        package = Path(__file__).resolve().parents[2]
        return not other.is_relative_to(package) or edited.is_relative_to(package)
