"""Expands what a command is pointed at into the games, missions, variants and scenario files within it."""

from __future__ import annotations

import os
import re
from pathlib import Path

from ..dsl.diagnostics import UsageError
from ..dsl.library import BUNDLED, GAME_FILE, choices, files_in, game_folder, refuse_text_files, text_at
from ..dsl.wording import suggestion


def _games_under(folder: Path) -> list[Path]:
    games: list[Path] = []
    for parent, children, files in os.walk(folder):
        children[:] = sorted(
            each for each in children if not each.startswith(".") and each not in ("build", "site-packages")
        )
        if GAME_FILE in files:
            games.append(Path(parent))
            children.clear()
    return games


def _names_its_game(path: Path) -> bool:
    return bool(re.search(r'(?m)^(game:|game "|variant ")', text_at(path)))


def expand(written: str, with_scenarios: bool = False) -> list[Path]:
    """A file stands for itself. A game stands for its rules, then its missions and variants."""
    path = Path(written)
    if not os.path.exists(path) and written in choices("game", None):
        path = BUNDLED / written
    if os.path.isfile(path):
        return [path]
    if not os.path.isdir(path):
        raise UsageError(f'There is no game, folder or file "{written}". {suggestion(written, choices("game", None))}')
    targets: list[Path] = []
    for game in _games_under(path):
        for shelf in ("missions", "variants", "scenarios"):
            refuse_text_files(game / shelf)
        targets += [game / GAME_FILE, *files_in("mission", game), *files_in("variant", game)]
        targets += sorted((game / "scenarios").glob("*.rules")) if with_scenarios else []
    if not targets and (game := game_folder(path.resolve())):
        targets = [each for each in expand(str(game), True) if each.is_relative_to(path.resolve())] or [
            game / GAME_FILE
        ]
    targets = targets or [each for each in sorted(path.iterdir()) if _names_its_game(each)]
    if not targets:
        refuse_text_files(path)
        raise UsageError(f"There is no game, mission or variant in {written}. A game is a folder with a {GAME_FILE}.")
    return targets
