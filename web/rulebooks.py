"""A table's goal and rulebook, as plain data for its page."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from ..display.printing.markdown import Node, nodes_of
from ..display.printing.pictures import Pictures
from ..display.rulebook.book import Book
from ..display.rulebook.chapters import GOAL, MISSION
from ..dsl.diagnostics import RuleError, RulesetError, UsageError
from ..dsl.library import BUNDLED, Archive
from ..dsl.loading import archived, select
from ..dsl.model.ruleset import Edition, Ruleset


def paths_of(ruleset: Ruleset) -> dict[str, Path]:
    """Where its files are, or would be if they came with Rulewright. A record's names never lead anywhere else."""
    bundled = {each.name: BUNDLED / each.name for each in ruleset.sources}
    paths = {name: path for name, path in bundled.items() if path.resolve().is_relative_to(BUNDLED.resolve())}
    return paths | {each.name: each.path for each in ruleset.sources if each.path}


def rules_of(archive: Archive, edition: Edition, paths: dict[str, Path]) -> dict[str, list[Node]]:
    book = _from_the_files(archive, edition, paths) or Book(archived(archive, edition))
    parts = {
        "goal": "\n\n".join(book.chapters[GOAL].body()),
        "mission": "\n\n".join(book.chapters[MISSION].body()) if book.ruleset.mission else "",
        "rulebook": book.markdown(),
    }
    return {name: nodes_of(text, Pictures()) for name, text in parts.items()}


def _from_the_files(archive: Archive, edition: Edition, paths: dict[str, Path]) -> Book | None:
    """A record holds no prose. That on disk will do for as long as the rules beside it are the table's."""
    with suppress(KeyError, RulesetError, RuleError, UsageError):
        mission, variants = edition.mission and paths[edition.mission], [paths[each] for each in edition.variants]
        book = Book(select(paths[edition.game], mission, variants, edition.players))
        if set(archive.texts.values()) <= set(book.ruleset.archive.texts.values()):
            return book
    return None
