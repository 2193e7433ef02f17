"""Expands what a command is pointed at into the games, missions, variants and scenario files within it."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from ..dsl.diagnostics import UsageError
from ..dsl.library import (
    BUNDLED,
    GAME_FILE,
    SHEET_SUFFIXES,
    SUFFIXES,
    choices,
    files_in,
    game_folder,
    names_its_game,
    refuse_text_files,
)
from ..dsl.wording import suggestion
from .config import Config, Configs
from .prose.markup import TEXT_SUFFIXES, is_text

_NOT_SOURCES = ("build", "site-packages", "node_modules", "scenarios")


def _targets_under(folder: Path, config: Config, with_scenarios: bool) -> Iterator[Path]:
    for parent, children, files in os.walk(folder):
        here = Path(parent)
        children[:] = sorted(each for each in children if _may_hold_rules(here / each, config))
        if GAME_FILE in files:
            for shelf in ("missions", "variants", "scenarios"):
                refuse_text_files(here / shelf)
            yield from (here / GAME_FILE, *files_in("mission", here), *files_in("variant", here))
            yield from sorted((here / "scenarios").glob("*.rules")) if with_scenarios else ()
            children[:] = [each for each in children if each != "data"]
        yield from (here / each for each in sorted(files) if not each.startswith(".") and names_its_game(here / each))


def _may_hold_rules(folder: Path, config: Config) -> bool:
    is_foreign = folder.name.startswith(".") or folder.name in _NOT_SOURCES or os.path.exists(folder / "pyvenv.cfg")
    return not is_foreign and not config.excludes(folder.resolve())


def _config_for(path: Path) -> Config:
    """A folder that is asked for by name is looked at even if the config leaves it out."""
    config = Configs().near(path.resolve())
    return Config(path.resolve(), config.choice) if config.excludes(path.resolve()) else config


def expand(written: str, with_scenarios: bool = False) -> list[Path]:
    """A file stands for itself. A game stands for its rules, then its missions and variants."""
    path = Path(written)
    if not os.path.exists(path) and written in choices("game", None):
        path = BUNDLED / written
    if os.path.isfile(path):
        if path.suffix.lower() not in SUFFIXES + SHEET_SUFFIXES + TEXT_SUFFIXES:
            raise UsageError(
                f"I cannot tell what {written} is. Rules end in .rules or .yaml, and a text in .md, .wiki or .txt."
            )
        return [path]
    if not os.path.isdir(path):
        raise UsageError(f'There is no game, folder or file "{written}". {suggestion(written, choices("game", None))}')
    config, whole = _config_for(path), path.resolve()
    if not os.path.isfile(path / GAME_FILE) and (game := game_folder(whole)):
        return [each for each in expand(str(game), True) if each.is_relative_to(whole)] or [game / GAME_FILE]
    found = dict.fromkeys(_targets_under(path, config, with_scenarios))
    targets = [each for each in found if not config.excludes(each.resolve())]
    if not targets:
        refuse_text_files(path)
        raise UsageError(f"There is no game, mission or variant in {written}. A game is a folder with a {GAME_FILE}.")
    return targets


def _files(written: str) -> list[Path]:
    """Every file of the author's own at or under a path."""
    path = Path(written)
    if not os.path.exists(path):
        raise UsageError(f'There is no folder or file "{written}".')
    config, found = _config_for(path), [path] * os.path.isfile(path)
    for parent, children, files in os.walk(path):
        here = Path(parent)
        children[:] = sorted(each for each in children if each == "scenarios" or _may_hold_rules(here / each, config))
        named = (here / each for each in sorted(files) if not each.startswith("."))
        found += (each for each in named if not config.excludes(each.resolve()))
    return found


def texts(written: str) -> list[Path]:
    if found := list(filter(is_text, _files(written))):
        return found
    raise UsageError(f"--against checks rule texts ({', '.join(TEXT_SUFFIXES)}), and {written} is or holds none.")


def rules_files(written: str) -> list[Path]:
    found = [each for each in _files(written) if each.suffix.lower() == ".rules"]
    if os.path.isfile(written) and not found:
        raise UsageError(f"{written} is not a .rules file.")
    return found
