"""A file in a game's folder is never read.

Its rules or rows look like part of the game, and are not. If `game.rules` lacks this line, `combat.rules` is reported:

    include "combat.rules"

Files beside `game.rules` and under `data/` are looked at.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl.diagnostics import Diagnostic
from ...dsl.library import GAME_FILE, SHEET_SUFFIXES, SUFFIXES, names_its_game
from ...dsl.sources import Source
from ..evidence.subject import Subject
from ..registry import Vote, check


@check("unused-file", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    read = {source.path for source in subject.ruleset.sources if source.path}
    yield from (Vote(path, None) for path in read)
    for folder in (path.parent for path in read if path.name == GAME_FILE):
        for path in sorted([*folder.glob("*.rules"), *folder.glob("data/*")]):
            is_ours = path.suffix.lower() in SUFFIXES + SHEET_SUFFIXES and not path.name.startswith((".", "~"))
            if is_ours and path.resolve() not in read and not names_its_game(path):
                hint = f'Add `include "{path.name}"`' if path.suffix == ".rules" else "Name it in a `from` line"
                span = Source(path.name, "", path).top
                yield Vote(path, Diagnostic("unused-file", "Nothing reads this file.", span, f"{hint}, or delete it."))
